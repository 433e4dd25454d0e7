// Times some traces, and is built both natively and for the page. A line has the work, its answer and its seconds.
#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <functional>

#include "segstep/search.hpp"
#include "tests/bench/workloads.hpp"

using namespace segstep;

namespace {

void time_row(const char* work, const std::function<std::uint64_t()>& answer) {
    std::uint64_t given = 0;
    double best = infinity;
    for (int round = 0; round < 5; ++round) {
        const std::clock_t start = std::clock();
        given = answer();
        best = std::min(best, static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
    fmt::print("{}\t{}\t{}\n", work, given, best);
}

}  // namespace

// In whole pixels, since the two C libraries round sines differently.
int main() try {
    const auto large = bench::pixel_walk(bench::million / 4), small = bench::pixel_walk(20'000);
    const auto hits = [](const auto& scene, const Settings& settings) {
        return [=] { return check(Trace(scene, settings)).hits; };
    };
    time_row("`check` of 250,000 segments, trail", hits(large, {.mode = Mode::trail}));
    time_row("`check` of 250,000 segments, pairs", hits(large, {}));
    time_row("the same by `sweep`", hits(large, {.search = Search::sweep}));
    time_row("crossings of the same", [&] { return find_crossings(*large).size(); });
    time_row("scan of 2e8 steps, `parametric`", hits(small, {Method::parametric}));
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
