// Building the traces of the searches, and seeking in them.
#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/text/numbers.hpp"
#include "core/trace/trace.hpp"
#include "segstep/search.hpp"
#include "tests/bench/measure.hpp"
#include "tests/bench/peers/peers.hpp"
#include "tests/bench/rows.hpp"
#include "tests/bench/workloads.hpp"

namespace segstep::bench {
namespace {

constexpr std::array listed_searches{Search::boxes, Search::grid, Search::sweep};

// To a step, with all that the window shows of it.
double slowest_seek(const Trace& trace) {
    constexpr StepIndex samples = 200;
    std::vector<std::function<void()>> seeks;
    seeks.reserve(samples + 1);
    for (StepIndex i = 0; i <= samples; ++i) {
        seeks.emplace_back([&trace, step = (trace.size() - 1) * i / samples] {
            (void)trace.step(step);
            (void)trace.schedule().search()->state_at(step);
            (void)trace.schedule().search()->why_now(step);
        });
    }
    return std::ranges::max(best_seconds(seeks, 2));
}

void sweep_row(const std::shared_ptr<Scene>& scene) {
    const auto cgal = cgal_sweep(scene->points());
    std::uint64_t ours = 0, theirs = 0;
    const std::vector<double> seconds =
        best_seconds({[&] { ours = check(Trace(scene, {.method = Method::exact, .search = Search::sweep})).hits; },
                      [&] { theirs = cgal(); }},
                     2);
    require_agreement(ours == theirs, "the sweep");
    print_row("`sweep` of the walk, with exact verdicts", as_time(seconds[0]), "CGAL's sweep " + as_time(seconds[1]),
              seconds[0] / seconds[1], at_most(2));
}

// Every segment crosses every other.
void refusal_row() {
    const auto scene = std::make_shared<Scene>();
    for (int i = 0; i < 100'000; ++i) {
        scene->start_path();
        scene->add_point({0, 1.0 * i});
        scene->add_point({1e5, -1e-5 * i * i});
    }
    double slowest = 0;
    for (const Search search : listed_searches) {
        bool refused = false;
        const auto attempt = [&] {
            try {
                const Trace trace(scene, {.search = search});
            } catch (const Error&) {
                refused = true;
            }
        };
        slowest = std::max(slowest, best_seconds({attempt}, 1)[0]);
        require_agreement(refused, "a refusal");
    }
    print_row("refusing a search of 5e9 steps, the slowest", as_time(slowest), "3 s", slowest / 3, at_most(1));
}

}  // namespace

void search_rows() {
    const auto large = walk(million), small = walk(million / 10);
    double memory = 0, seek = 0;
    for (const Search search : listed_searches)
        memory = std::max(memory, added_mebibytes([&] { const Trace trace(walk(million), {.search = search}); }));
    for (const Search search : listed_searches) {
        const Settings settings{.search = search};
        const std::vector<double> seconds =
            best_seconds({[&] { const Trace trace(large, settings); }, [&] { const Trace trace(small, settings); }}, 3);
        const Trace trace(large, settings);
        seek = std::max(seek, slowest_seek(trace));
        print_row(fmt::format("`{}` of 1e6 segments ({} steps)", name(search), grouped(trace.size())),
                  as_time(seconds[0]), "1e5 segments " + as_time(seconds[1]), seconds[0] / seconds[1], at_most(15));
    }
    print_row("the same, most memory, with the scene", as_memory(memory), "500 MiB", memory / 500, at_most(1));
    print_row("the same, the slowest of 603 seeks", as_time(seek), "a frame, 16.7 ms", seek * 60, at_most(1));
    sweep_row(large);
    refusal_row();
}

}  // namespace segstep::bench
