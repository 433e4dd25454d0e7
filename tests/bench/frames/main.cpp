// How long a frame of the real window takes, painting included, for a million segments and for a thousand.
#include <fmt/format.h>

#include <chrono>

#include "app/window/glfw_window.hpp"
#include "tests/bench/measure.hpp"
#include "tests/bench/workloads.hpp"
#include "ui/features/samples/samples.hpp"
#include "ui/shell/files/opening.hpp"
#include "ui/shell/navigation.hpp"

namespace segstep::bench {
namespace {

using namespace ui;

constexpr int frames = 120;

using Motion = void (*)(Debugger&, int frame);

constexpr std::pair<const char*, Motion> motions[] = {
    {"stepping", [](Debugger& d, int) { step_once(d, Direction::forward); }},
    {"scrubbing",
     [](Debugger& d, int frame) {
         const Trace& trace = d.workspace->trace();
         go_to(d, at_step(trace, trace.size() / frames * static_cast<StepIndex>(frame)));
     }},
    {"panning", [](Debugger& d, int frame) { d.workspace->view.pan({frame < frames / 2 ? 3.0F : -3.0F, 0}); }},
    {"zooming", [](Debugger& d, int) {  // in to 300 times, on the head
         View& view = d.workspace->view;
         view.zoom(view.to_screen(d.workspace->shown_step()->given.line2.end).narrow(), 1.05L);
     }}};

// Wall time, so that whatever the background threads take from the window's counts too.
double mean_frame(app::GlfwWindow& window, Debugger& debugger, const Traced& scene, Motion motion) {
    const auto frame = [&] {
        window.screen().invalidate();
        window.paint();
        window.present();
    };
    show(debugger, scene, Origin::file);
    go_to(debugger, at_step(*scene.trace, scene.trace->size() / 2));
    for (int i = 0; i < 4; ++i) {
        settle(debugger);
        frame();
    }
    const auto start = std::chrono::steady_clock::now();
    for (int i = 0; i < frames; ++i) {
        motion(debugger, i);
        frame();
    }
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count() / frames;
}

void run() {
    Debugger debugger;
    open_welcome(debugger);
    app::GlfwWindow window(debugger, {1280, 720}, true, true);
    print_header();
    for (const Mode mode : {Mode::pairs, Mode::trail}) {
        const Traced small = traced({.scene = walk(1000), .settings = {.mode = mode}}, nullptr);
        const Traced large = traced({.scene = walk(1'000'000), .settings = {.mode = mode}}, nullptr);
        for (const auto& [doing, motion] : motions) {
            const double few = mean_frame(window, debugger, small, motion);
            const double many = mean_frame(window, debugger, large, motion);
            print_row(fmt::format("a frame while {}, {}", doing, name(mode)), as_time(many),
                      "1,000 segments " + as_time(few), many / few, at_most(3));
        }
    }
}

}  // namespace
}  // namespace segstep::bench

int main() {
    try {
        segstep::bench::run();
    } catch (const std::exception& error) {
        std::fputs(error.what(), stderr);
        return 1;
    }
}
