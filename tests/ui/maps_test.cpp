#include <doctest/doctest.h>
#include <fmt/format.h>

#include <fstream>

#include "tests/typed_texts.hpp"
#include "tests/ui/driver.hpp"
#include "ui/features/maps/maps.hpp"
#include "ui/shell/files/opening.hpp"

using namespace segstep;
using namespace test;

namespace {

// West and East share a border, but East's corner reaches into West. South has a second part with no area.
constexpr std::string_view plots = R"({"type":"FeatureCollection","bbox":[0,-9,20,10],"features":[
{"type":"Feature","properties":{"name":"West"},"geometry":{"type":"Polygon","coordinates":[[[0,0],[10,0],[10.125,5.0625],[10,10],[0,10],[0,0]]]}},
{"type":"Feature","properties":{"name":"East"},"geometry":{"type":"Polygon","coordinates":[[[10,0],[20,0],[20,10],[10,10],[8,5],[10,0]]]}},
{"type":"Feature","properties":{"name":"South"},"geometry":{"type":"MultiPolygon","coordinates":[[[[0,-2],[4,-2],[4,-4],[0,-2]]],[[[6,-9],[8,-9],[9,-9],[6,-9]]]]}}]})";

void save_under(Driver& app, const std::filesystem::path& file) {
    app.keys({"Ctrl+Shift+S"});
    const bool exists = std::filesystem::exists(file);
    app.type(file.string());
    if (exists) app.click("Save");
}

}  // namespace

TEST_CASE("coordinates as people have them are read from the clipboard") {
    for (const auto& [text, segments, crossings, as_ring] : typed_texts()) {
        INFO(text);
        Driver app;
        app.clipboard = text;
        app.keys({"Ctrl+V"});
        if (as_ring) {
            app.click("File menu");
            app.click("Read again as...");
            app.choose("shape", "ring");
            app.click("Read");
        }
        if (app.workspace().origin() == Origin::pair) {
            CHECK(segments == 2);
            CHECK((app.workspace().shown_step()->relation == Relation::apart) == crossings.empty());
            continue;
        }
        std::string found;
        for (const auto& [seg1, seg2, relation] : app.workspace().analysis().crossings()->list)
            found += fmt::format("{},{},{};", seg1 + 1, seg2 + 1, name(relation));
        CHECK(app.trace().head_count() == segments);
        CHECK(found == crossings);
    }
}

TEST_CASE("a pasted message goes to its fault, and the file stays") {
    Driver app;
    app.open("map.wkt",
             "LINESTRING (5 -1, 5 11)\nPOLYGON ((0 0, 10 10, 10 0, 0 10, 0 0))\nPOLYGON ((8 -48, 9 -46.5, 9 -48, 8 "
             "-46.5, 8 -48))\n");
    for (const auto& [text, point] : typed_places()) {
        app.clipboard = text;
        app.keys({"Ctrl+V"});
        CHECK(app.title().starts_with("map.wkt"));
        REQUIRE(shown_fault(app.workspace()) != nullptr);
        CHECK(point_of(*app.trace().scene(), shown_fault(app.workspace())->crossing) == point);
    }
}

TEST_CASE("a map opens at its first fault, W goes round them, and the table sorts") {
    Driver app;
    app.open("plots.geojson", plots);
    CHECK(app.shows("Fault 1 of"));
    CHECK_FALSE(app.shows("Hit."));
    CHECK(app.shows("West"));
    app.keys({"Shift+W"});
    CHECK(app.shows("South, part 2, ring 1"));
    app.keys({"W"});
    CHECK(shown_fault(app.workspace()) == faults_of(app.workspace()).data());

    const Rect header = app.rect_of("faults header");
    for (int i = 0; i < 2; ++i) app.click(header.min + Px{15, 8});
    app.click(header.min + Px{15, 28});
    CHECK(shown_fault(app.workspace())->fault == MapFault::intrusion);
}

TEST_CASE("a map is repaired by snapping a vertex and deleting a ring, and saved under its own name") {
    Driver app;
    const auto file = app.open("plots.geojson", plots);
    app.keys({"E", "F"});
    app.drag(app.on_screen({8, 5}), app.on_screen({10.125, 5.0625}) + Px{3, 2});
    CHECK(faults_of(app.workspace()).size() == 2);
    app.drag(app.on_screen({10.125, 5.0625}), app.on_screen({14, 5}));
    CHECK(app.trace().scene()->points_of(0)[2].x > 13);
    CHECK(app.trace().scene()->points_of(0)[2] == app.trace().scene()->points_of(1)[4]);
    app.keys({"Insert"});
    CHECK(app.trace().head_count() == 18);
    app.keys({"Delete"});
    CHECK(app.trace().head_count() == 16);
    app.keys({"Ctrl+Z", "Ctrl+Z", "Ctrl+Z"});
    app.click(app.on_screen({8, -9}));
    app.click("Delete its whole path");
    CHECK(app.shows("No faults."));

    save_under(app, file);
    std::string expected(plots);
    expected.replace(expected.find("[8,5]"), 5, "[10.125,5.0625]").replace(expected.find("[0,-9,"), 6, "[0,-4,");
    expected.erase(expected.find(",[[[6,-9]"), std::string_view(",[[[6,-9],[8,-9],[9,-9],[6,-9]]]").size());
    CHECK(content_of(file) == expected);
}

TEST_CASE("an unclosed ring is closed with a button") {
    Driver app;
    const auto file = app.open("ring.wkt", "POLYGON ((0 0, 4 0, 4 4))");
    app.click("Close the ring");
    CHECK(app.shows("No faults."));
    save_under(app, file);
    CHECK(content_of(file) == "POLYGON ((0 0, 4 0, 4 4, 0 0))");
}

TEST_CASE("no file is replaced by text of another format") {
    for (const std::string_view content :
         {two_loops,
          std::string_view("010200000002000000000000000000F03F000000000000004000000000000008400000000000001040")}) {
        Driver app;
        const auto file = app.open("data.txt", content);
        save_under(app, file);
        CHECK(app.shows("data.txt cannot be written"));
        CHECK(content_of(file) == content);
    }
}

TEST_CASE("saving over a file that has changed on disk asks first") {
    Driver app;
    app.open("trail.csv", two_loops);
    const auto file = app.folder / "trail.segstep";
    save_under(app, file);
    app.keys({"Ctrl+S"});
    CHECK(app.notice().starts_with("Saved"));
    std::ofstream(file) << "theirs";
    std::filesystem::last_write_time(file, std::filesystem::last_write_time(file) + std::chrono::seconds(1));
    app.keys({"Ctrl+S"});
    CHECK(app.shows("trail.segstep has changed on disk"));
    CHECK(content_of(file) == "theirs");
    app.click("Replace it");
    CHECK(content_of(file).starts_with("segstep recording"));
}

TEST_CASE("edits of a file outlive a window that dies, with the file's properties") {
    const Scratch state;
    {
        Driver app;
        app.debugger.host.autosave_folder = state.path();
        app.open("plots.geojson", plots);
        app.keys({"E", "F"});
        app.drag(app.on_screen({8, 5}), app.on_screen({10.125, 5.0625}));
    }
    Driver app;
    app.debugger.display.recoverable = autosave_to_offer(state.path());
    app.move({9, 9});
    app.click("Recover");
    INFO(app.notice());
    CHECK(app.title().starts_with("plots.geojson"));
    CHECK(faults_of(app.workspace()).size() == 2);
    CHECK(app.shows("South, part 2"));
    CHECK(app.workspace().unsaved());
}
