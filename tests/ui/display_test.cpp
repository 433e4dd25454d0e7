// What stands around the canvas: notes, switches, buttons, and how they scale.
#include "tests/ui/driver.hpp"
#include "ui/canvas/words.hpp"
#include "ui/picture/markers.hpp"
#include "ui/shell/canvas_picture.hpp"
#include "ui/shell/commands.hpp"

using namespace segstep;
using namespace test;

TEST_CASE("no two commands share a label, and each key of version 1.1 still has one") {
    for (const Command& row : commands())
        CHECK_MESSAGE(std::ranges::count(commands(), row.label, &Command::label) == 1, row.label);
    for (const char* chord : {"Ctrl+N",
                              "Ctrl+O",
                              "Ctrl+Shift+O",
                              "Ctrl+S",
                              "Ctrl+Shift+S",
                              "Ctrl+E",
                              "Ctrl+Q",
                              "Ctrl+Z",
                              "Ctrl+Y",
                              "Ctrl+Shift+Z",
                              "Ctrl+C",
                              "Ctrl+V",
                              "Ctrl+,",
                              "Ctrl++",
                              "Ctrl+=",
                              "Ctrl+-",
                              "Ctrl+0",
                              "Ctrl+G",
                              "Ctrl+Shift+G",
                              "Insert",
                              "Delete",
                              "Backspace",
                              "Shift+Delete",
                              "+",
                              "=",
                              "-",
                              "F1",
                              "F5",
                              "Space",
                              "Escape",
                              "Down",
                              "Up",
                              "Right",
                              "Left",
                              "Page Down",
                              "Page Up",
                              "Shift+Page Down",
                              "Shift+Page Up",
                              "Home",
                              "End",
                              "Shift+J",
                              "Shift+N",
                              "Shift+W",
                              "Shift+C"})
        CHECK_MESSAGE(is_bound(chord), chord);
    for (const char letter : std::string("IDELPGFZMKYVOTSHXJNWCRB")) CHECK_MESSAGE(is_bound({&letter, 1}), letter);
}

TEST_CASE("a note stands off the canvas, and has a control where the command line has a flag") {
    const Document guessed = read_text("x,y,time\n0,0,0\n0,0,16\n5,5,32\n", "a (b); --x.csv");
    CHECK(guessed.note == "took times to be in ms (if not, use --time-unit s); dropped 1 repeated point");
    CHECK(note_for_window(guessed) == "took times to be in ms; dropped 1 repeated point");
    Driver app;
    app.open("trail.csv", two_loops);
    CHECK_FALSE(app.shows("--"));
    CHECK(app.rect_of("Took times to be in ms").min.y > app.screen().canvas().max.y);
    app.click("Read again as...");
    app.choose("time unit", "s");
    app.click("Read");
    CHECK(app.trace().scene()->time_of(1) == 100'000);
}

TEST_CASE("an error goes once a later change has succeeded") {
    Driver app;
    app.fill("lifetime", "soon");
    app.keys({"Right"});
    CHECK(app.shows("is not a number"));
    app.fill("lifetime", "500");
    CHECK_FALSE(app.shows("is not a number"));
}

TEST_CASE("Play stops at a wrong verdict if that is ticked") {
    Driver app;
    app.open("trail.csv", two_loops);
    app.choose("Method", "slope");
    app.keys({"Home", "Space"});
    app.wait(1500);
    CHECK(app.workspace().shown_step()->verdict == Verdict::missed);
    CHECK_FALSE(app.debugger.playback.playing);
    CHECK(app.notice().starts_with("Paused at a wrong answer. Play goes on"));
}

TEST_CASE("an unusual setting shows, and a new drawing does not inherit a sample's") {
    Driver app;
    app.sample("Ends that should not count");
    CHECK(app.shows("Settings: a touch is no hit"));
    app.keys({"Ctrl+N"});
    CHECK(app.trace().settings() == Settings{.mode = Mode::trail});
}

TEST_CASE("leaving the playground returns to the tab that was left") {
    Driver app;
    app.table("Loops");
    app.keys({"P", "P"});
    CHECK(app.debugger.display.page == "Loops");
}

TEST_CASE("a button that would do nothing looks disabled") {
    Driver app;
    CHECK(look_of(app.debugger, command("Next hit")).enabled);
    CHECK_FALSE(look_of(app.debugger, command("Next wrong answer")).enabled);
    app.keys({"End"});
    CHECK_FALSE(look_of(app.debugger, command("Next step")).enabled);
    CHECK(look_of(app.debugger, command("Previous step")).enabled);
}

TEST_CASE("the inspector's rows stand still while stepping") {
    Driver app;
    app.keys({"Home"});
    const float top = app.rect_of("Four tests").min.y;
    for (int i = 0; i < 40; ++i) {
        app.keys({"Right"});
        CHECK(app.rect_of("Four tests").min.y == top);
    }
}

TEST_CASE("each switch of the View menu changes the canvas") {
    Driver app;
    app.keys({"Left"});
    const auto shapes = [&] {
        return std::ranges::count_if(picture_for_window(app.debugger, 1).shapes,
                                     [](const ui::Drawn& shape) { return !std::holds_alternative<Label>(shape); });
    };
    for (const char* id : {"Extensions", "Bands", "The path still to come", "Markers"}) {
        const auto before = shapes();
        perform(app.debugger, command(id));
        CHECK(shapes() < before);
    }
    const auto before = shapes();
    perform(app.debugger, command("Vertices"));
    CHECK(shapes() > before + 10);
}

TEST_CASE("markers never lie on each other") {
    std::vector<Point> points(900);
    for (int i = 0; i < 900; ++i) points[i] = {i * 0.37, 100 + i % 7 * 3.0};
    View view;
    view.show_pixels();
    const std::vector<Px> places = Markers(points).in(view, 18);
    CHECK(places.size() > 10);
    for (const Px a : places) CHECK(std::ranges::count_if(places, [&](Px b) { return length(a - b) < 18; }) == 1);
}

TEST_CASE("a sample's tail expires before its first turn closes") {
    Driver app;
    app.sample("A tail that expires (synthetic)");
    const std::vector<Crossing>& crossings = app.workspace().analysis().crossings()->list;
    REQUIRE(crossings.size() == 2);
    CHECK(why(app.trace(), crossings[0].seg1, crossings[0].seg2).reason == Reason::expired);
    CHECK(app.trace().loops().size() == 1);
}

TEST_CASE("on a display of twice the density all is twice the size, and clicks still land") {
    Driver app;
    const Rect plain = app.rect_of("Try this pair");
    app.size = {2560, 1440};
    app.density = 2;
    app.rest();
    const Rect dense = app.rect_of("Try this pair");
    CHECK(dense.max.y - dense.min.y == 2 * (plain.max.y - plain.min.y));
    CHECK(dense.min.x == doctest::Approx(2 * plain.min.x).epsilon(0.03));
    app.click("Try this pair");
    CHECK(app.workspace().origin() == Origin::pair);
}

TEST_CASE("Cancel stops long work, and leaves the cursor where it was") {
    std::string table = "x,y\n";
    for (int i = 0; i <= 300'000; ++i) table += std::to_string(i) + "," + std::to_string(i % 2) + "\n";
    Driver app;
    app.open("zigzag.csv", table);
    app.choose("Method", "parametric");
    app.post(KeyPress{"W"});
    for (int i = 0; i < 6; ++i) app.frame(100);
    REQUIRE(app.shows("Looking for a wrong answer"));
    app.move(app.rect_of("Cancel").centre());
    for (const bool down : {true, false}) {
        app.post(ButtonChange{Button::left, down});
        app.frame();
    }
    REQUIRE_FALSE(activity(app.debugger));
    CHECK(app.step_number() == 1);
}

TEST_CASE("a file's name keeps its emoji through the save dialog") {
    Driver app;
    app.open("οδός-București-Ґанок-€-🙂.csv", two_loops);
    app.keys({"Ctrl+S", "End"});
    app.post(Character{U'🐍'});
    app.keys({"Enter"});
    CHECK(std::filesystem::exists(app.folder / "οδός-București-Ґанок-€-🙂.segstep🐍"));
}
