// Prints the longest time, in seconds, from saving a source file until the open trace has its new verdicts. The
// debugger is woken when it asks to be, as the window does it. Arguments: a file of points, and the source, which is
// appended to.
#include <fmt/format.h>

#include <chrono>
#include <fstream>
#include <thread>

#include "ui/features/functions/users_code.hpp"
#include "ui/shell/files/opening.hpp"

int main(int argc, char** argv) try {
    using namespace segstep;
    using Milliseconds = std::chrono::duration<double, std::milli>;
    if (argc != 3) return 2;
    const auto now_ms = [start = std::chrono::steady_clock::now()] {
        return Milliseconds(std::chrono::steady_clock::now() - start).count();
    };
    ui::Debugger debugger;
    ui::open_file(debugger, argv[1]);
    ui::settle(debugger);
    ui::open_function(debugger, {argv[2]});
    double longest_ms = 0;
    for (int save = 0; save < 5; ++save) {
        ui::settle(debugger);
        ui::tick(debugger, now_ms());  // so that the save just misses a look at the file
        const auto before = debugger.workspace->trace().settings().function->shared_from_this();
        const double saved_ms = now_ms();
        std::ofstream(argv[2], std::ios::app) << '\n';
        while (debugger.workspace->trace().settings().function == before.get()) {
            std::this_thread::sleep_for(Milliseconds(ui::ms_until_tick(debugger)));
            ui::tick(debugger, now_ms());
        }
        longest_ms = std::max(longest_ms, now_ms() - saved_ms);
    }
    fmt::print("{}\n", longest_ms / 1000);
} catch (const std::exception& error) {
    std::fprintf(stderr, "save_timer: %s\n", error.what());
    return 1;
}
