#include <doctest/doctest.h>

#include <algorithm>
#include <set>

#include "core/find/search_costs.hpp"
#include "core/query/expression.hpp"
#include "core/trace/trace.hpp"
#include "tests/containing.hpp"
#include "tests/real_data.hpp"
#include "tests/trace/scenes.hpp"

using namespace segstep;
using namespace test;

namespace {

constexpr std::array searches{Search::boxes, Search::grid, Search::sweep};

using PairsOfSegments = std::set<std::pair<SegmentIndex, SegmentIndex>>;

PairsOfSegments hits_of(const Trace& trace) {
    PairsOfSegments hits;
    for_each_finding(trace, {0, trace.size()}, Direction::forward, [&](const Finding& finding) {
        const ScheduledPair at = trace.schedule().at(finding.step);
        hits.emplace(at.seg1, at.seg2);
        return true;
    });
    return hits;
}

// Upright segments, shared ends, overlaps, and many through points that are no doubles.
std::shared_ptr<Scene> loose_on_a_grid(std::uint64_t seed) {
    Random random(seed);
    auto scene = std::make_shared<Scene>();
    const int side = 2 + static_cast<int>(seed % 5);
    while (scene->segment_count() < 40) {
        scene->start_path();
        for (int end = 0; end < 2; ++end) scene->add_point({random.whole(0, side), random.whole(0, side)});
    }
    return scene;
}

void check_searches(const std::shared_ptr<Scene>& scene, Settings settings) {
    const PairsOfSegments meeting = hits_of(Trace(scene, settings));
    for (const std::string_view search : names(Search{}).subspan(1)) {
        CAPTURE(search);
        settings.search = *from_name<Search>(search);
        const Trace trace(scene, settings);
        CHECK(hits_of(trace) == meeting);
        PairsOfSegments compared;
        for (const auto [older, newer] : trace.schedule().search()->pairs()) {
            if (older < newer && !scene->are_neighbours(older, newer)) compared.emplace(older, newer);
        }
        CHECK(compared.size() == trace.size());
    }
}

}  // namespace

TEST_CASE("every search finds the pairs that all finds, and compares none twice") {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        CAPTURE(seed);
        check_searches(loose_on_a_grid(seed), {.method = Method::exact, .cell = std::array{1.0, 0.1, 1.5}[seed % 3]});
        for (const SceneStyle shape : shapes) {
            const Precision precision = seed % 2 == 0 ? Precision::f64 : Precision::f32;
            if (seed < 8) check_searches(random_scene(shape, precision, 50, seed), {Method::exact, precision});
        }
    }
    check_searches(random_scene(SceneStyle::pixel_walk, Precision::f64, 3000, 1), {Method::exact});
}

TEST_CASE("seeking a search's state equals stepping to it, and the state explains the pair") {
    for (std::uint64_t seed = 0; seed < 10; ++seed) {
        const auto scene = loose_on_a_grid(seed);
        for (const Search search : searches) {
            INFO(seed, " ", name(search));
            const Settings settings{.method = Method::exact, .search = search, .cell = 1};
            const Trace stepped(scene, settings), sought(scene, settings);
            const SearchRun& run = *stepped.schedule().search();
            std::vector<SearchState> states(stepped.size());
            for (StepIndex step = 0; step < stepped.size(); ++step) states[step] = run.state_at(step);
            Random random(seed);
            for (int i = 0; i < 100; ++i) {
                const StepIndex step = random.below(stepped.size());
                const SearchState& state = states[step];
                CHECK(sought.schedule().search()->state_at(step) == state);
                const auto [older, newer] = run.pairs()[step];
                CHECK(why(stepped, newer, older).step == step);
                const auto a = std::ranges::find(state.active, older), b = std::ranges::find(state.active, newer);
                if (search == Search::grid) {
                    CHECK(std::ranges::count(state.cells_of_head, state.cell) == 1);
                    CHECK(box_of(scene->segment(older)).meets(state.cell));
                } else if (search == Search::boxes || run.why_now(step) == Containing{"became neighbours"}) {
                    REQUIRE(std::max(a, b) != state.active.end());
                    CHECK((search == Search::boxes || std::abs(a - b) == 1));
                }
            }
        }
    }
}

TEST_CASE("a search says why a pair comes now, and what kept another apart") {
    const auto scene =
        scene_of({{{0, 0}, {10, 1}}, {{1, 4}, {4, 4}}, {{2, 8}, {9, 0}}, {{3, 9}, {6, 9}}, {{20, 0}, {21, 1}}});
    const Trace sweep(scene, {.search = Search::sweep}), boxes(scene, {.search = Search::boxes}),
        grid(scene, {.search = Search::grid, .cell = 5});
    CHECK(why(sweep, 0, 1).sentence == Containing{"1 and 2 became neighbours on the sweep line when 2 started."});
    CHECK(why(sweep, 0, 2).sentence == Containing{"1 and 3 became neighbours on the sweep line when 2 ended."});
    CHECK(why(sweep, 0, 3).reason == Reason::skipped);
    CHECK(why(sweep, 0, 3).sentence == Containing{"when segment 4 started, 2 lay between them"});
    CHECK(why(sweep, 0, 4).sentence == Containing{"1 ended at (10, 1), before 5 started at (20, 0)"});
    CHECK(why(boxes, 0, 1).sentence == Containing{"3 apart in y"});
    CHECK(why(boxes, 0, 4).sentence == Containing{"The box around segment 1 ends at x = 10"});
    CHECK(why(grid, 0, 2).sentence ==
          Containing{"3 passes through the grid cell from (0, 0) to (5, 5), which also holds segment 1."});
    CHECK(why(grid, 0, 3).sentence == Containing{"No cell of the grid holds both. The cells are 5 wide."});

    const StepIndex foresees = why(sweep, 0, 2).step.value_or(0);
    CHECK(sweep.schedule().search()->state_at(foresees - 1).coming_crossings.empty());
    CHECK(sweep.schedule().search()->state_at(foresees).coming_crossings.size() == 1);
    CHECK(sweep.schedule().search()->state_at(foresees).active == std::vector<SegmentIndex>{0, 2, 3});
}

TEST_CASE("expressions and a growing scene work under a search") {
    const auto scene = random_scene(SceneStyle::pixel_walk, Precision::f64, 300, 4);
    Trace trace(scene, {.search = Search::sweep});
    for (const Point point : {Point{-90, -90}, {90, 90}}) scene->add_point(point);
    CHECK(trace.catch_up() == 0);
    CHECK(trace.size() == Trace(scene, trace.settings()).size());
    for (const char* text : {"m1 > 1 && seg2 > 9", "hit && x1 < u1"}) {
        const Expression expression(text, trace);
        std::vector<StepIndex> found, expected;
        for_each_match(trace, expression, {0, trace.size()}, Direction::forward, [&](StepIndex step) {
            found.push_back(step);
            return true;
        });
        for (StepIndex step = 0; step < trace.size(); ++step) {
            if (expression.matches(trace.step(step))) expected.push_back(step);
        }
        CHECK_FALSE(found.empty());
        CHECK(found == expected);
    }
}

TEST_WITH_SHARED("each search finds the 493 meeting pairs of a real minute") {
    for (const SearchCost& cost : search_costs(read_file(real_data("sapimouse.csv")).scene, {Method::exact}, nullptr)) {
        CHECK(cost.hits == 493);
        CHECK((cost.search == Search::all ? cost.comparisons == 1'886'653 : cost.saved > 0.98));
    }
}
