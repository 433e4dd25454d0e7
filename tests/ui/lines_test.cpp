// Stepping into a comparison.
#include <fmt/format.h>

#include "tests/trace/scenes.hpp"
#include "tests/ui/driver.hpp"
#include "ui/features/playground/playground.hpp"
#include "ui/shell/canvas_picture.hpp"

using namespace segstep;
using namespace test;

namespace {

// A line of the worked example: what the inspector gains there, and what its figure says.
struct ExpectedLine {
    std::string numbers;
    std::string figure;
};

std::vector<ExpectedLine> lines_of_worked_example(Method method) {
    const std::vector<std::string> ranges{"xi = 419.026 is inside", "yi = 310.495 is inside"};
    switch (method) {
        case Method::slope:
        case Method::nudge:
            return {{"(319-303)/(427-412)", "rise 16"},         {"303 - 1.06667*412", "y = 1.06667x - 136.467"},
                    {"(322-298)/(408-431)", "run -23"},         {"298 - (-1.04348)*431", "b2 = 747.739 at x = 0"},
                    {"-(-136.467-747.739)/", "xi = 419.026"},   {"-136.467 + 1.06667*419.026", "yi = 310.495"},
                    {"(412-419.026)*(419.026-427)", ranges[0]}, {"(303-310.495)*(310.495-319)", ranges[1]},
                    {"(431-419.026)*(419.026-408)", ranges[0]}, {"(298-310.495)*(310.495-322)", ranges[1]}};
        case Method::parametric:
            return {{"(427-412)*(322-298) - (319-303)*(408-431)", "area d = 728"},
                    {"((431-412)*(322-298) - ", "t = 0.468407"},
                    {"((431-412)*(319-303) - ", "u = 0.520604"},
                    {"412 + 0.468407*(427-412)", "xi = 419.026"},
                    {"303 + 0.468407*(319-303)", "yi = 310.495"},
                    {"0.468407 >= 0", "t = 0.468407 is not before 0"},
                    {"0.468407 <= 1", "t = 0.468407 is not past 1"},
                    {"0.520604 >= 0", "u = 0.520604 is not before 0"},
                    {"0.520604 <= 1", "u = 0.520604 is not past 1"}};
        case Method::orient:
        case Method::exact:
            return {{"(427-412)*(298-303)", "o1 = -379: - side"}, {"(427-412)*(322-303)", "o2 = 349: + side"},
                    {"(408-431)*(303-298)", "o3 = 341: + side"},  {"(408-431)*(319-298)", "o4 = -387: - side"},
                    {"min(412,427)", "the x ranges meet"},        {"min(303,319)", "the y ranges meet"},
                    {"-379 <= 0", "CD reaches across AB"},        {"341 <= 0", "AB reaches across CD"}};
        case Method::determinant:
            return {{"(412-427)*(298-322)", "area d = 728"},
                    {"412*319 - 303*427", "twice this area: c1 = 2047"},
                    {"431*322 - 298*408", "twice this area: c2 = 17198"},
                    {"(2047*(431-408)", "xi = 419.026"},
                    {"(2047*(298-322)", "yi = 310.495"},
                    {"min(412,427)", ranges[0]},
                    {"min(303,319)", ranges[1]},
                    {"min(431,408)", ranges[0]},
                    {"min(298,322)", ranges[1]}};
        default: return {};  // the rest are not for segments
    }
}

bool has_polygon_of_loop(Driver& app) {
    return std::ranges::any_of(picture_for_window(app.debugger, 1).shapes, [&](const ui::Drawn& shape) {
        const auto* polygon = std::get_if<Polygon>(&shape);
        return polygon != nullptr && polygon->colour == faded(palette_of(Theme::dark).loop, 0.3F);
    });
}

}  // namespace

TEST_CASE("Down goes through each method's run, shows each line's figure, and hides what it has not reached") {
    Driver app;
    app.sample("Worked example");
    for (const Method method : all_methods()) {
        app.choose("Method", name(method));
        const std::vector<ExpectedLine> lines = lines_of_worked_example(method);
        REQUIRE_FALSE(lines.empty());
        for (std::size_t current = 0; current < lines.size(); ++current) {
            INFO(name(method), ", line ", current + 1);
            app.keys({"Down"});
            CHECK(app.title().ends_with(fmt::format("0 loops - line {}/{} - segstep", current + 1, lines.size())));
            CHECK(app.canvas_shows(lines[current].figure));
            for (std::size_t line = 0; line < lines.size(); ++line)
                CHECK(app.shows(lines[line].numbers) == (line <= current));
            const bool last = current + 1 == lines.size();
            for (const char* verdict : {"Hit.", "correct"}) CHECK(app.shows(verdict) == last);
        }
        app.keys({"Down", "Up"});
        CHECK_FALSE(app.shows("Hit."));
        app.keys({"Escape"});
        CHECK(app.shows("Hit."));
        CHECK(app.title().ends_with("0 loops - segstep"));
    }
}

TEST_CASE("resting on a line draws its figure, and hides nothing") {
    Driver app;
    app.sample("Worked example");
    app.move(app.rect_of("m2 = (v2-v1)/(u2-u1)").centre());
    app.rest();
    CHECK(app.canvas_shows("rise 24"));
    CHECK(app.shows("Hit."));
    app.move({5, 5});
    app.rest();
    CHECK_FALSE(app.canvas_shows("rise 24"));
}

TEST_CASE("a loop closes in three moves, and the lines run on into the next step and back") {
    Driver app;
    app.open("trail.csv", two_loops);
    app.choose("Method", "orient");
    app.keys({"N", "Up", "Up", "Up"});
    CHECK(app.title() == "trail.csv - step 3/6 - 2 loops - line 8/10 - segstep");
    CHECK(app.shows("Hit."));
    CHECK_FALSE(has_polygon_of_loop(app));
    app.keys({"Down"});
    CHECK(app.canvas_shows("cut off"));
    CHECK_FALSE(has_polygon_of_loop(app));
    app.keys({"Down"});
    CHECK(app.canvas_shows("area = 55"));
    CHECK(has_polygon_of_loop(app));
    app.keys({"Down"});
    CHECK(app.title() == "trail.csv - step 4/6 - 2 loops - line 1/8 - segstep");
    app.keys({"Up", "Right"});
    CHECK(app.title() == "trail.csv - step 4/6 - 2 loops - segstep");
}

TEST_CASE("Play goes by lines from within a run, or when asked to") {
    Driver app;
    app.open("trail.csv", two_loops);
    app.set("pace", "by lines");
    app.keys({"Space"});
    app.wait(2100);
    CHECK(app.title().ends_with("step 1/6 - 2 loops - line 3/12 - segstep"));
}

TEST_CASE("a rounded value has its exact one beside it, and the test that turned is marked") {
    Driver app;
    app.sample("Off in the last digit");
    CHECK(app.shows("off by 3e-14"));
    CHECK(app.shows("with no rounding, this test passes"));
    app.keys({"Up", "Up"});
    CHECK_FALSE(app.shows("with no rounding, this test passes"));
}

TEST_CASE("the nudge is a line, magnified when it is small, and a slider sets it") {
    Driver app;
    app.sample("Nudged away");
    app.keys({"Down"});
    CHECK(app.shows("this move pulls the segments apart"));
    CHECK(app.canvas_shows("before"));
    const Rect slider = app.rect_of("nudge slider");
    app.click({slider.max.x - 3, slider.centre().y});
    CHECK(app.trace().settings().nudge == 18);
    CHECK(app.canvas_shows("moved by 18"));
    CHECK_FALSE(app.canvas_shows("before"));
    CHECK(app.shows("Settings: nudge 18"));
}

TEST_CASE("presenting shows only the canvas and the run, large, with all four tests on a screen of 1280x720") {
    Driver app;
    app.keys({"Escape"});
    for (const Method method : all_methods()) {
        app.choose("Method", name(method));
        app.keys({"F5"});
        for (std::size_t line = 0; line < app.workspace().playhead().run().lines.size(); ++line) {
            INFO(name(method), ", line ", line + 1);
            app.keys({"Down"});
            const auto is_test = [](const Shown& item) { return item.text == "✓4" || item.text == "?4"; };
            const auto last_test = std::ranges::find_if(app.shown, is_test);
            REQUIRE(last_test != app.shown.end());
            CHECK(last_test[1].rect.max.y <= 720);
            CHECK(last_test->rect.max.y - last_test->rect.min.y >= 22);
        }
        CHECK_FALSE(app.shows("File menu"));
        CHECK_FALSE(app.shows("timeline"));
        app.keys({"Escape", "Escape"});
    }
}

TEST_CASE("the verdict map agrees with the method in every cell, and on the lattice a float test's border is ragged") {
    Driver app;
    app.sample("The ragged edge of a float");
    app.keys({"M"});
    const auto wrong_cells = [&] {
        const VerdictMap* map = app.workspace().states.of<PlaygroundState>().map.get();
        REQUIRE(map->grain() == 1);
        int wrong = 0;
        for (int i = 0; i < 80 * 40; ++i) {
            const Px pixel{static_cast<float>(i % 80) * 10 + 0.5F, std::floor(static_cast<float>(i) / 80) * 10 + 0.5F};
            Pair pair = app.workspace().shown_step()->given;
            pair.line1.start = app.workspace().view.to_world(pixel);
            const Step step = compare(pair, app.trace().settings());
            using enum VerdictMap::Cell;
            REQUIRE(map->at(pixel) == (step.verdict == Verdict::right ? (step.hit ? hit : no_hit)
                                       : step.hit                     ? phantom
                                                                      : missed));
            wrong += step.verdict != Verdict::right ? 1 : 0;
        }
        return wrong;
    };
    CHECK(wrong_cells() > 100);
    app.choose("Method", "exact");
    CHECK(wrong_cells() == 0);
    app.keys({"V"});
    CHECK(app.workspace().states.of<PlaygroundState>().map.get() == nullptr);
}
