#include "core/text/numbers.hpp"
#include "tests/ui/driver.hpp"
#include "ui/features/breakpoints/breakpoints.hpp"

using namespace segstep;
using namespace test;

TEST_CASE("with no file, a sample opens at the step that closes its first loop") {
    const Driver app;
    CHECK(app.workspace().cursor().step == app.trace().loops().front().step);
    CHECK(app.debugger.display.tool == Tool::draw);
    CHECK(app.has_text("Hit."));
}

TEST_CASE("the keys step both ways, and the title follows") {
    Driver app;
    app.open("trail.csv", two_loops);
    CHECK(app.title() == "trail.csv - step 1/6 - 2 loops - segstep");
    app.keys({"Right", "Right"});
    const Cursor stepped = app.workspace().cursor();
    CHECK(app.shows("segments 1 and 4"));
    app.keys({"End"});
    CHECK(app.step_number() == 6);
    app.keys({"Shift+N"});
    CHECK(app.workspace().cursor() == stepped);
    app.keys({"Page Down"});
    CHECK(app.shows("Segment 5 is compared with nothing"));
    CHECK(app.step_number() == 3);
    app.keys({"Left"});
    CHECK(app.workspace().cursor() == stepped);
    app.keys({"Home", "Ctrl+G"});
    app.type("5");
    CHECK(app.step_number() == 5);
}

TEST_CASE("another mode, method or lifetime keeps the cursor and bookmarks on their pair") {
    Driver app;
    app.open("trail.csv", two_loops);
    app.keys({"End", "B"});
    const auto check_place = [&](StepIndex step, StepIndex of) {
        CHECK(app.step_number() == step);
        CHECK(app.trace().size() == of);
        CHECK(app.shows("segments 5 and 8"));
        CHECK(app.workspace().bookmarks() == std::vector{step - 1});
    };
    app.fill("lifetime", "400");
    check_place(6, 6);
    app.choose("Method", "slope");
    check_place(6, 8);
    app.fill("lifetime", "inf");
    check_place(6, 9);
    app.set("Which pairs", "all pairs");
    check_place(17, 28);
}

TEST_CASE("W goes to a wrong verdict and explains it") {
    Driver app;
    app.open("trail.csv", two_loops);
    app.choose("Method", "slope");
    app.keys({"Home", "W"});
    CHECK(app.has_text("Missed."));
    CHECK(app.shows("division by zero: CD is vertical"));
}

TEST_CASE("a click on a crossing says why there was no hit, and a bad lifetime changes nothing") {
    Driver app;
    app.open("trail.csv", two_loops);
    app.fill("lifetime", "350");
    CHECK(app.trace().loops().empty());
    app.click(app.on_screen({5, 0}));
    CHECK(app.shows("expired 50 ms too early"));
    app.fill("lifetime", "soon");
    CHECK(app.debugger.display.notice->is_error);
    CHECK(app.trace().settings().lifetime_ms == 350);
}

TEST_CASE("rows and the timeline can be clicked, and a number copies every digit") {
    Driver app;
    app.open("trail.csv", two_loops);
    app.table("Loops");
    app.click(short_text(app.trace().loops()[1].area));
    CHECK(app.step_number() == 6);
    const Rect bar = app.rect_of("timeline");
    app.click({bar.min.x + (bar.max.x - bar.min.x) * 0.6F, bar.centre().y});
    CHECK(app.step_number() == 4);
    app.click("0.25");
    CHECK(app.clipboard == "0.25");
    app.keys({"End"});
    app.click(short_text(app.workspace().shown_step()->values[5]));
    CHECK(parse_number(app.clipboard) == app.workspace().shown_step()->values[5]);
}

TEST_CASE("the filter and breakpoints take expressions, and refuse a bad one") {
    Driver app;
    app.open("trail.csv", two_loops);
    app.table("Steps");
    app.fill("filter", "hit");
    CHECK(app.workspace().analysis().matches() == std::vector<StepIndex>{2, 5});
    app.fill("filter", "hit = 1");
    CHECK(app.shows("fields: step"));
    app.table("Breakpoints");
    app.fill("breakpoint", "seg9 == 7");
    CHECK(app.shows("seg9"));
    CHECK(app.shows("fields: step"));
    CHECK(app.debugger.states.of<Breakpoints>().list.empty());
    app.fill("breakpoint", "seg2 == 7");
    app.keys({"C"});
    CHECK(app.step_number() == 4);
    app.keys({"End", "Shift+C"});
    CHECK(app.step_number() == 4);
}

TEST_CASE("a rectangle stops Continue at a hit inside it, in both directions") {
    Driver app;
    app.open("trail.csv", two_loops);
    app.keys({"R"});
    app.drag(app.on_screen({2, -3}), app.on_screen({8, 3}));
    app.keys({"C"});
    CHECK(app.step_number() == 3);
    app.keys({"End", "Shift+C"});
    CHECK(app.step_number() == 3);
}

TEST_CASE("play keeps the recorded pace, pauses on a hit if asked, and can count steps") {
    Driver app;
    app.open("trail.csv", two_loops);
    app.keys({"Space"});
    app.wait(250);
    CHECK(app.workspace().cursor().head == 4);
    app.keys({"H"});
    app.wait(1000);
    CHECK(app.step_number() == 6);
    CHECK_FALSE(app.debugger.playback.playing);
    app.set("pace", "by steps");
    app.keys({"H", "Home", "Space"});
    app.wait(150);
    CHECK(app.step_number() == 4);
}

TEST_CASE("a trace of more steps than 32 bits count can be stepped at its end") {
    std::string table = "x,y\n";
    for (int i = 0; i <= 100'000; ++i) table += std::to_string(i) + "," + std::to_string(i % 2) + "\n";
    Driver app;
    app.open("zigzag.csv", table);
    app.table("Steps");
    app.keys({"End", "Left"});
    CHECK(app.shows("Step 4,999,850,000 of 4,999,850,001"));
    app.click("4999850001");
    CHECK(app.step_number() == 4'999'850'001);
    CHECK(app.workspace().analysis().backdrop() != nullptr);
    app.choose("Method", "parametric");
    CHECK(app.shows("not scanned"));
}

TEST_CASE("an idle window makes no frames") {
    Driver app;
    for (int i = 0; i < 10; ++i) app.frame(1000);
    CHECK_FALSE(app.frame(1000));
    CHECK(app.screen().ms_until_update(app.debugger.host.now_ms) == infinity);
}

TEST_CASE("the current row stays in view when the table has room for fewer rows") {
    Driver app;
    app.open("trail.csv", two_loops);
    app.set("Which pairs", "all pairs");
    app.table("Steps");
    app.keys({"Ctrl+G"});
    app.type("27");
    for (int i = 0; i < 5; ++i) app.keys({"Ctrl++"});
    CHECK(std::ranges::count(app.shown, "27", &Shown::text) == 1);
}

TEST_CASE("a control explains itself once the pointer has rested on it") {
    const std::pair<std::string_view, std::string_view> tips[] = {{"lifetime", "How long a segment lives"},
                                                                  {"tables divider", "Drag to resize the panes"},
                                                                  {"trace header", "Click a row to go to its step"}};
    Driver app;
    app.table("Steps");
    for (const auto& [control, tip] : tips) {
        app.move(app.rect_of(control).centre());
        app.wait(200);
        CHECK_FALSE(app.shows(tip));
        app.wait(400);
        CHECK(app.shows(tip));
    }
}
