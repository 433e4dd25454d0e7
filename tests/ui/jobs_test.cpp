// Each job has a screen of its own, on a desktop, on a phone and in front of a class.
#include "core/judge/margin.hpp"
#include "tests/containing.hpp"
#include "tests/ui/driver.hpp"
#include "ui/features/maps/maps.hpp"
#include "ui/features/replay/path_figures.hpp"
#include "ui/shell/canvas_picture.hpp"

using namespace segstep;
using namespace test;

namespace {

// North has a spike at (5, 9), and South two vertices in the wrong order.
constexpr std::string_view two_fields_with_faults = R"({"type":"FeatureCollection","features":[
{"type":"Feature","properties":{"name":"North","crop":"barley"},"geometry":{"type":"Polygon","coordinates":[[[0,0],[10,0],[10,6],[5,6],[5,9],[5,6],[0,6],[0,0]]]}},
{"type":"Feature","properties":{"name":"South","crop":"oats"},"geometry":{"type":"Polygon","coordinates":[[[0,-2],[4,-2],[7,-1],[6,-1],[10,-2],[10,-8],[0,-8],[0,-2]]]}}]})";

void check_four_tests_are_seen(const Driver& app) {
    for (const char* line : {"m1 = (y2-y1)/(x2-x1)", "b2 = v1 - m2*u1", "yi = b1 + m1*xi", "(v1-yi)*(yi-v2) >= 0"})
        CHECK_MESSAGE(app.rect_of(line).max.y <= app.size.y, line);
}

}  // namespace

TEST_CASE("the first screen has at most 15 controls, and m, b, xi, yi and the four tests in view") {
    Driver app;
    CHECK(std::ranges::count_if(app.shown, &Shown::is_control) <= 15);
    check_four_tests_are_seen(app);
    for (const char* word : {"ulp", "f64", "Searches", "Methods", "Line 1", "off by"})
        CHECK_FALSE_MESSAGE(app.shows(word), word);
    app.click("Details");
    CHECK(app.shows("The true point is"));
    app.click("Details");
    for (const Sample& sample : samples()) {
        INFO(sample.name);
        open_sample(app.debugger, sample);
        app.rest();
        if (app.shows("m1 = ")) check_four_tests_are_seen(app);
        for (const char* word : {"ulp", "f32", "f64", "hantom", "ine 1", "ine 2", "twin"})
            CHECK_FALSE_MESSAGE(app.shows(word), word);
    }
}

TEST_CASE("a crossing of the expired tail is pointed out as it is drawn") {
    Driver app;
    app.move({100, 300});
    app.button(true);
    for (const Px at : {Px{300, 310}, {310, 200}}) app.move(at);
    app.wait(1500);
    app.move({190, 210});
    app.wait(1000);
    CHECK(app.notice().empty());
    app.move({200, 400});
    CHECK(app.trace().loops().empty());
    CHECK(app.notice() == Containing{"expired"});
    CHECK(app.canvas_shows("too late"));
}

TEST_CASE("a search leads with its state, plays slowly, and leaves a new drawing the usual method") {
    Driver app;
    app.sample("Sweep line");
    CHECK(app.shows("Next in the queue of events"));
    CHECK_FALSE(app.shows("Four tests"));
    app.keys({"Space"});
    app.wait(3200);
    CHECK(app.step_number() == 4);
    app.keys({"F5", "Page Down"});
    CHECK(app.step_number() == 5);
    CHECK(app.shows("On the sweep line"));
    CHECK(app.shows("where all pairs would take 45"));
    app.keys({"F5", "Down"});
    CHECK(app.shows("Four tests"));
    app.keys({"D"});
    app.start_loop();
    CHECK(app.trace().settings() == Settings{.mode = Mode::trail});
}

TEST_CASE("presenting names the method, and a clicker or a tap goes by lines") {
    Driver app;
    app.keys({"F5", "Page Down", "Page Down"});
    CHECK(app.shows("by the method nudge"));
    CHECK(app.title() == Containing{"line 2/12"});
    app.click(Px{500, 100});
    app.click("Next ›");
    CHECK(app.title() == Containing{"line 4/12"});
    app.click(Px{40, 100});
    app.keys({"Page Up"});
    CHECK(app.title() == Containing{"line 2/12"});
    app.click("Leave");
    app.sample("Worked example");
    app.keys({"F5", "Right", "Right", "Left"});
    CHECK(app.title() == Containing{"line 1/10"});
}

TEST_CASE("on a phone the panes are stacked, each control is 40 pixels, and a finger scrolls") {
    Driver app;
    app.size = {390, 720};
    for (const Sample& sample : samples()) {
        open_sample(app.debugger, sample);
        app.rest();
        CHECK(app.screen().canvas().size().x == 390);
        CHECK(app.screen().canvas().size().y > 180);
        for (const Shown& item : app.shown) {
            INFO(sample.name, ": ", item.text);
            if (item.is_control) CHECK(std::min(item.rect.size().x, item.rect.size().y) >= 40);
            if (item.is_control) CHECK(item.rect.max.x <= 390);
        }
    }
    open_welcome(app.debugger);
    app.rest();
    const Rect before = app.rect_of("Four tests");
    CHECK(before.size().y == 16);
    CHECK(app.rect_of("Hit.").min.y > app.screen().canvas().max.y);
    app.move({200, 650});
    app.post(Pinch{{0, -100}});
    app.rest();
    CHECK(app.rect_of("Four tests").min.y == doctest::Approx(before.min.y - 100).epsilon(0.01));
}

TEST_CASE("a map shows its faults and no arithmetic, a click a feature's attributes, and a button the repair") {
    Driver app;
    app.open("fields.geojson", two_fields_with_faults);
    for (const char* word : {"Four tests", "Play", "timeline", "Next hit", "Method"})
        CHECK_FALSE_MESSAGE(app.shows(word), word);
    CHECK(app.shows("barley"));
    CHECK(app.key_shows("the repair removes"));
    CHECK_FALSE(app.workspace().unsaved());
    app.click("Remove the spike");
    app.keys({"F"});
    app.click(app.on_screen({5, -5}));
    CHECK(app.shows("oats"));
    CHECK_FALSE(app.shows("barley"));
    app.keys({"W"});
    app.click("Swap the two vertices");
    CHECK(app.shows("No faults."));
    app.keys({"Ctrl+S", "Enter"});
    CHECK(content_of(app.folder / "fields-edited.geojson") == Containing{"[4,-2],[6,-1],[7,-1],[10,-2]"});
    app.keys({"Ctrl+Z", "Ctrl+Z"});
    CHECK(faults_of(app.workspace()).size() > 1);
}

TEST_CASE("after a ring is deleted, W goes on to the next fault") {
    Driver app;
    std::string ties;
    for (const char* y : {"0", "2", "4"})
        ties += std::string("POLYGON((0 ") + y + "0,9 " + y + "9,9 " + y + "0,0 " + y + "9,0 " + y + "0))\n";
    app.open("ties.wkt", ties);
    app.keys({"W", "F"});
    app.right_click(app.on_screen({9, 29}));
    app.click("Delete its whole path");
    app.keys({"W"});
    REQUIRE(shown_fault(app.workspace()) != nullptr);
    CHECK(point_of(*app.trace().scene(), *shown_fault(app.workspace())).y == 44.5);
}

TEST_CASE("a right click offers what applies there, and a right drag only pans") {
    Driver app;
    app.open("trail.csv", two_loops);
    app.right_click(app.on_screen({14, -20}));
    CHECK(app.has_text("Fit all"));
    CHECK_FALSE(app.has_text("Copy as test"));
    app.keys({"Escape"});
    app.right_click(app.on_screen({5, 0}));
    CHECK(app.step_number() == 3);
    CHECK_FALSE(app.has_text("Delete the vertex"));
    app.click("Copy as test");
    CHECK(app.clipboard == Containing{"TEST_CASE"});
    app.move({300, 300});
    app.post(ButtonChange{Button::right, true});
    app.move({340, 300});
    app.post(ButtonChange{Button::right, false});
    app.rest();
    CHECK_FALSE(app.has_text("Fit all"));
}

TEST_CASE("the timeline has a ruler, and the wheel zooms it") {
    Driver app;
    CHECK(app.has_text("50"));
    const Rect bar = app.rect_of("timeline");
    app.move({bar.min.x + 1, bar.centre().y});
    app.post(WheelTurn{{0, 8}});
    app.rest();
    CHECK(app.has_text("15"));
    app.click({bar.max.x - 2, bar.centre().y});
    CHECK(app.step_number() < 30);
}

TEST_CASE("the Paths table keeps its counts while one path is looked at alone, and exports them") {
    Driver app;
    app.open("trials.csv",
             "trial,t,x,y\na,0,0,0\na,1,9,0\nb,0,0,0\nb,250,10,0\nb,500,10,10\nb,750,4,10\nb,1000,6,-10\n");
    choose_path(app.debugger, 0);
    app.rest();
    CHECK(figures_of(app.workspace(), 1).loops == 1U);
    CHECK(app.has_text("54.9878"));
    app.click("File menu");
    app.click("Export menu");
    app.click("Paths as CSV...");
    app.keys({"Enter"});
    CHECK(content_of(app.folder / "trials-paths.csv") == Containing{",1,54.98779"});
}

TEST_CASE("the file browser narrows to what is typed, and stays open for a file that is not there") {
    Driver app;
    write_file(app.folder / "other.wkt", "LINESTRING(0 0,1 1)");
    app.open("trail.csv", two_loops);
    app.keys({"Ctrl+O"});
    CHECK(app.has_text("other.wkt"));
    app.type("TRAI");
    CHECK(app.shows("There is no file"));
    CHECK_FALSE(app.has_text("other.wkt"));
    app.keys({"T"});
    CHECK_FALSE(app.debugger.preferences.light_theme);
}

TEST_CASE("Escape closes a submenu with its menu, and the canvas works again") {
    Driver app;
    app.click("File menu");
    app.click("Export menu");
    app.keys({"Escape"});
    app.start_loop();
    CHECK(app.trace().loops().size() == 1);
    CHECK(app.workspace().origin() == Origin::recording);
}

TEST_CASE("a stroke that goes on past its loop ends at the step that closed it") {
    Driver app;
    app.start_loop();
    app.move({220, 450});
    app.button(false);
    CHECK(app.has_text("Hit."));
    CHECK(app.notice().starts_with("Your trail closed a loop"));
}

TEST_CASE("a stroke's remark does not hide an error") {
    Driver app;
    app.start_loop();
    app.move({220, 450});
    complain(app.debugger, "the drawing cannot be kept");
    app.button(false);
    CHECK(app.notice() == "the drawing cannot be kept");
}

TEST_CASE("a spike is drawn although it ends where it began, and a map's picture names its fault") {
    Driver app;
    app.open("fields.geojson", two_fields_with_faults);
    app.keys({"Shift+W", "F"});
    const Px on_spike = app.workspace().view.to_screen({5, 8}).narrow();
    CHECK(std::ranges::any_of(picture_for_window(app.debugger, 1).shapes, [&](const ui::Drawn& shape) {
        const auto* lines = std::get_if<Lines>(&shape);
        return lines != nullptr && lines->width > 1 && std::ranges::any_of(lines->strokes, [&](const Stroke& stroke) {
                   return distance(on_spike, stroke) < 1;
               });
    }));
    CHECK(content_of_canvas(app.debugger).caption->back().starts_with("South"));
}

TEST_CASE("a false hit is marked where the code put it, or else in the gap") {
    Driver app;
    app.open("hits.jsonl", R"({"a":[0,0,8,0],"b":[4,2,4,6],"hit":true})");
    CHECK(app.key_shows("the gap between them"));
    CHECK(mark_of(*app.workspace().shown_step()) == Point{4, 1});
}
