// No work is lost, and no file is written over by mistake.
#include <doctest/doctest.h>
#include <sys/resource.h>

#include <csignal>

#include "core/model/shape_text.hpp"
#include "core/system/utf16.hpp"
#include "tests/containing.hpp"
#include "tests/ui/driver.hpp"
#include "ui/features/playground/playground.hpp"
#include "ui/shell/files/opening.hpp"
#include "ui/shell/tools/editing.hpp"

using namespace segstep;
using namespace test;

namespace {

constexpr std::string_view neighbours = "POLYGON((0 0,4 0,4 4,0 4,0 0))\nPOLYGON((4 0,8 0,8 4,4 4,4 0))\n";

// Gives the second vertex of the first path on screen another x.
void move_second_vertex(Driver& app, const std::string& x) {
    app.workspace().selected = Vertex{0, 1};
    type_selected(app.workspace(), &Point::x, x);
    app.wait(1);
    app.rest();
}

void die_after(const Scratch& state, const std::function<void(Driver&)>& work) {
    Driver app;
    app.debugger.host.autosave_folder = state.path();
    work(app);
    app.wait(1);
}

void offer(Driver& app, const Scratch& state) {
    app.debugger.host.autosave_folder = state.path();
    app.debugger.display.recoverable = autosave_to_offer(state.path());
    app.move({9, 9});
}

}  // namespace

TEST_CASE("recovered edits name their file, and keep its folder, its encoding, the step and the bookmarks") {
    const Scratch state, home;
    const auto in_utf16 = [](std::string_view text) { return *utf16_from_utf8(std::string(text), "\xFF\xFE"); };
    write_file(home / "plots.wkt", in_utf16(neighbours));
    die_after(state, [&](Driver& app) {
        open_file(app.debugger, home / "plots.wkt");
        app.rest();
        move_second_vertex(app, "5");
        app.keys({"Home", "Right", "B", "Right"});
    });
    Driver app;
    offer(app, state);
    CHECK(app.shows("Edits to plots.wkt from 20"));
    app.click("Recover");
    CHECK(app.step_number() == 3);
    CHECK(app.workspace().bookmarks() == std::vector<StepIndex>{1});
    app.keys({"Ctrl+S"});
    app.click("Save");
    CHECK(content_of(home / "plots-edited.wkt") ==
          in_utf16("POLYGON((0 0,5 0,4 4,0 4,0 0))\nPOLYGON((5 0,8 0,8 4,4 4,5 0))\n"));
    CHECK(std::filesystem::is_empty(state.path()));
}

TEST_CASE("the autosaves of version 1.1 open, and one that is damaged is set aside for the next") {
    const Scratch state;
    write_file(state / "plots.wkt@2026-01-01-1200-0a0a0a.edited", neighbours);
    std::filesystem::last_write_time(state / "plots.wkt@2026-01-01-1200-0a0a0a.edited",
                                     std::filesystem::file_time_type::clock::now() - std::chrono::days(99));
    write_file(state / "cut.wkt@2026-01-01-1200-0b0b0b.edited", neighbours.substr(0, 20));
    Driver app;
    offer(app, state);
    app.click("Recover");
    CHECK(app.notice() == Containing{".damaged"});
    app.click("Recover");
    CHECK(app.title().starts_with("plots.wkt"));
    CHECK(app.trace().scene()->segment_count() == 8);
}

TEST_CASE("an autosave that fails part way leaves the last whole one") {
    const Scratch state;
    die_after(state, [&](Driver& app) {
        app.open("plots.wkt", neighbours);
        move_second_vertex(app, "5");
        std::signal(SIGXFSZ, SIG_IGN);
        rlimit usual{};
        ::getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tiny{20, usual.rlim_max};
        ::setrlimit(RLIMIT_FSIZE, &tiny);
        move_second_vertex(app, "6");
        ::setrlimit(RLIMIT_FSIZE, &usual);
        CHECK(app.notice() == Containing{"Autosave is off"});
    });
    Driver app;
    offer(app, state);
    app.click("Recover");
    CHECK(app.trace().scene()->points()[1] == Point{5, 0});
    CHECK_FALSE(app.debugger.display.recoverable);
}

TEST_CASE("an edited sample and an edited playground outlive a window that dies") {
    const Scratch state;
    die_after(state, [](Driver& app) {
        move_second_vertex(app, "123");
        app.keys({"P"});
        app.fill("v2", "1e2");
    });
    Driver app;
    offer(app, state);
    app.click("Recover");
    CHECK(app.workspace().numbers_as_typed()[7] == "1e2");
    app.click("Recover");
    CHECK(app.title().starts_with("Lasso"));
    CHECK(app.trace().scene()->points()[1].x == 123);
}

TEST_CASE("so does a playground of other shapes, with its settings") {
    const Scratch state;
    die_after(state, [](Driver& app) {
        app.clipboard = "circle 0 0 5 triangle 4 4 9 4 4 9";
        app.keys({"Ctrl+V"});
        app.fill("first r", "0.1");
        app.set("A touch of areas should be a", "miss");
    });
    Driver app;
    offer(app, state);
    app.click("Recover");
    CHECK(pair_text(app.workspace().only_shapes()) == "circle 0 0 0.1 and triangle 4 4 9 4 4 9");
    CHECK(app.workspace().document().settings.touch_of_areas == Touch::miss);
}

TEST_CASE("an edit in the playground is there after leaving it, or an undo away from another pair") {
    Driver app;
    app.keys({"P"});
    app.fill("v2", "1e2");
    app.keys({"P", "P"});
    CHECK(app.workspace().numbers_as_typed()[7] == "1e2");
    app.keys({"P", "Left", "P"});
    CHECK(app.workspace().shown_step()->given.line2.end.y != 100);
    app.keys({"Ctrl+Z"});
    CHECK(app.workspace().shown_step()->given.line2.end.y == 100);
}

TEST_CASE("a file opened at one path moves a shared vertex in its neighbour too") {
    Driver app;
    write_file(app.folder / "plots.wkt", neighbours);
    prepare_file({.file = app.folder / "plots.wkt", .options = {.path = 0}}, nullptr)(app.debugger);
    app.rest();
    CHECK(app.trace().scene()->paths().size() == 1);
    CHECK(app.shows("This path has no fault by itself"));
    move_second_vertex(app, "5");
    app.keys({"Ctrl+S"});
    app.click("Save");
    CHECK(content_of(app.folder / "plots-edited.wkt") == Containing{"POLYGON((5 0,8 0,8 4,4 4,5 0))"});
}

TEST_CASE("after a file is refused, the menu reads the open one again") {
    Driver app;
    app.open("good.csv", two_loops);
    app.open("bad.csv", "x,y\n1,oops\n");
    app.click("File menu");
    app.click("Read again as...");
    app.click("Read");
    CHECK(app.title().starts_with("good.csv"));
    CHECK(app.notice().find("oops") == std::string::npos);
}

TEST_CASE("an export does not replace the open file, and the dialog stays to say so") {
    Driver app;
    const auto file = app.open("trail.csv", two_loops);
    app.click("File menu");
    app.click("Export menu");
    app.click("Steps as CSV...");
    app.type(file.string());
    app.click("Save");
    CHECK(app.shows("trail.csv is open here"));
    CHECK(content_of(file) == two_loops);
}

TEST_CASE("a ring of one point is a fault that can be deleted") {
    Driver app;
    app.open("plots.wkt", "POLYGON((0 0,4 0,4 4,0 0),(3 1,3 1,3 1,3 1))");
    CHECK(app.shows("Fault 1 of 1"));
    app.click("Remove the empty ring");
    app.keys({"Ctrl+S"});
    app.click("Save");
    CHECK(content_of(app.folder / "plots-edited.wkt") == "POLYGON((0 0,4 0,4 4,0 0))");
}

TEST_CASE("the window asks before it saves a GeoPackage over its original") {
    Driver app;
    const auto csv = app.folder / "plots.csv", file = app.folder / "plots.gpkg";
    write_file(csv, "WKT,name\n\"POLYGON((0 0,4 0,4 4,0 0))\",West\n");
    REQUIRE(std::system(("ogr2ogr " + file.string() + ' ' + csv.string()).c_str()) == 0);
    open_file(app.debugger, file);
    app.rest();
    for (const double x : {5, 6}) {
        move_second_vertex(app, std::to_string(x));
        app.keys({"Ctrl+S"});
        app.type(file.string());
        CHECK(app.shows("plots.gpkg is the original"));
        app.click("Save");
        INFO(app.notice());
        CHECK_FALSE(app.workspace().unsaved());
        CHECK(read_file(file).scene->points()[1] == Point{x, 0});
    }
}

TEST_CASE("an edited pair is an undo away in another sample, and is offered after quitting") {
    const Scratch state;
    die_after(state, [](Driver& app) {
        app.sample("Worked example");
        app.fill("v2", "1e2");
        app.sample("Vertical wall");
        app.keys({"Ctrl+Z"});
        CHECK(app.workspace().shown_step()->given.line2.end.y == 100);
        app.keys({"Ctrl+Q"});
        CHECK(app.debugger.host.quitting);
    });
    Driver app;
    offer(app, state);
    app.click("Recover");
    CHECK(app.workspace().shown_step()->given.line2.end.y == 100);
}
