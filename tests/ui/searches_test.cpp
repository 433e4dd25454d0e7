#include "core/trace/trace.hpp"
#include "tests/ui/driver.hpp"

using namespace segstep;
using namespace test;

namespace {

StepIndex comparisons_by(const Driver& app, Search search) {
    return app.workspace().analysis().costs().at(static_cast<std::size_t>(search)).comparisons;
}

}  // namespace

TEST_CASE("each step of a search says why it comes now, and going back shows the same") {
    for (const char* sample : {"Boxes: sweep and prune", "Grid", "Sweep line"}) {
        INFO(sample);
        Driver app;
        app.sample(sample);
        app.keys({"Home"});
        const SearchRun& run = *app.trace().schedule().search();
        REQUIRE(app.trace().size() > 3);
        CHECK(app.trace().size() * 2 < comparisons_by(app, Search::all));
        for (StepIndex step = 0; step < app.trace().size(); ++step) {
            CHECK(app.shows(run.why_now(step)));
            app.keys({"Right"});
        }
        app.keys({"End", "Left"});
        CHECK(app.shows(run.why_now(app.trace().size() - 2)));
    }
}

TEST_CASE("the samples that defeat a search do so") {
    for (const char* sample : {"Boxes: the worst case", "Grid: the worst case", "Sweep line: the worst case"}) {
        INFO(sample);
        Driver app;
        app.sample(sample);
        CHECK(app.trace().size() == comparisons_by(app, Search::all));
        if (app.trace().settings().search == Search::boxes) CHECK(comparisons_by(app, Search::sweep) == 7);
        if (app.trace().settings().search == Search::sweep) CHECK(check(app.trace()).hits == app.trace().size());
    }
}

TEST_CASE("two clicks ask why a search skipped a pair, and the toolbar changes the search") {
    Driver app;
    app.sample("Sweep line");
    const auto click_segment = [&](SegmentIndex index) {
        const auto [start, end] = app.trace().scene()->segment(index);
        app.click(app.on_screen({start.x * 0.9 + end.x * 0.1, start.y * 0.9 + end.y * 0.1}));
    };
    click_segment(2);
    CHECK(app.notice().starts_with("Segment 3."));
    click_segment(9);
    CHECK(app.shows("3 ended at (240, 340), before 10 started"));
    app.choose("Which pairs", "all pairs");
    CHECK(app.trace().size() == 45);
}
