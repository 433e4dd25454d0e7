#include "tests/ui/driver.hpp"
#include "ui/shell/files/opening.hpp"

using namespace segstep;
using namespace test;

namespace {

constexpr std::string_view bow_tie =
    R"({"type":"Polygon","name":"kept","coordinates":[[[0.0,0.0,7],[10.0,0.0,7],[0.0,10.0,7],[10.0,10.0,7],[0.0,0.0,7]]]})";

}  // namespace

TEST_CASE("a kink is repaired by dragging, and exported with only that vertex changed") {
    Driver app;
    app.open("ring.geojson", bow_tie);
    CHECK(app.shows("Fault 1 of 1"));
    app.keys({"E", "G"});
    app.drag(app.on_screen({10, 10}), app.on_screen({-2.1, 4.05}));
    CHECK(app.shows("No faults."));
    app.keys({"Ctrl+E"});
    app.type((app.folder / "mended.geojson").string());
    std::string expected(bow_tie);
    CHECK(content_of(app.folder / "mended.geojson") == expected.replace(expected.find("10.0,10.0"), 9, "-2,4"));
    CHECK_FALSE(app.workspace().unsaved());
}

TEST_CASE("an edited map counts as saved only once it is written back, which Ctrl+S offers") {
    Driver app;
    app.keys({"Ctrl+E"});
    CHECK(app.notice().starts_with("only a map"));
    app.open("ring-edited.geojson", bow_tie);
    app.keys({"E"});
    app.drag(app.on_screen({10, 10}), app.on_screen({-2, 4}));
    app.keys({"Ctrl+Shift+S"});
    app.type("ring-edited.segstep");
    CHECK(std::filesystem::exists(app.folder / "ring-edited.segstep"));
    CHECK(app.workspace().unsaved());
    app.keys({"Ctrl+S", "Enter"});
    CHECK(app.shows("ring-edited.geojson exists"));
    app.click("Save");
    CHECK(content_of(app.folder / "ring-edited.geojson") != bow_tie);
    CHECK_FALSE(app.workspace().unsaved());
}

TEST_CASE("a vertex can be typed, inserted and deleted, and each of those undone") {
    Driver app;
    app.open("ring.geojson", bow_tie);
    const auto points = [&] { return app.trace().scene()->points(); };
    app.keys({"E"});
    app.click(app.on_screen({0, 0}));
    app.fill("x", "0.1");
    CHECK(points().front() == Point{0.1, 0});
    CHECK(points().back() == Point{0.1, 0});
    app.keys({"Insert"});
    CHECK(points().size() == 6);
    app.keys({"Delete"});
    CHECK(points().size() == 5);
    app.keys({"Ctrl+Z", "Ctrl+Z", "Ctrl+Z"});
    CHECK(points().front() == Point{0, 0});
    CHECK_FALSE(app.workspace().unsaved());
}

TEST_CASE("a ring stays closed when its seam is dragged or deleted, and through undo and redo") {
    Driver app;
    app.open("ring.geojson", bow_tie);
    const auto seam = [&] {
        const auto points = app.trace().scene()->points();
        CHECK(points.front() == points.back());
        return points.front();
    };
    app.keys({"E", "G"});
    app.drag(app.on_screen({0, 0}), app.on_screen({-2.1, 4.05}));
    CHECK(seam() == Point{-2, 4});
    app.keys({"Delete"});
    CHECK(seam() == Point{10, 0});
    app.keys({"Ctrl+Z", "Ctrl+Z"});
    CHECK(seam() == Point{0, 0});
    app.keys({"Ctrl+Y"});
    CHECK(seam() == Point{-2, 4});
}

TEST_CASE("one path can be chosen, and an edit to it reaches the whole scene") {
    Driver app;
    app.open("lines.wkt", "MULTILINESTRING ((0 0, 9 9), (0 9, 4 8, 9 0))");
    app.table("Paths");
    app.click("feature 1, ring 2");
    CHECK(app.trace().head_count() == 2);
    app.keys({"E"});
    app.click(app.on_screen({4, 8}));
    app.keys({"Delete"});
    app.click("all");
    CHECK(app.trace().scene()->points().size() == 4);
}

TEST_CASE("the playground snaps to vertical and to parallel, takes typed numbers, and returns") {
    Driver app;
    const std::string before = app.title();
    app.clipboard = "Vector2(412f, 303f), Vector2(427, 319); (431, 298) (408, 322)";
    app.keys({"Ctrl+V"});
    app.choose("Method", "slope");
    app.drag(app.on_screen({427, 319}), app.on_screen({412.2, 319}));
    CHECK(app.shows("AB is vertical"));
    app.drag(app.on_screen(app.workspace().shown_step()->given.line1.end), app.on_screen({400.6, 315.1}));
    CHECK(app.shows("as for parallel lines"));
    app.fill("v2", "1e2");
    CHECK(app.workspace().shown_step()->given.line2.end == Point{408, 100});
    app.keys({"P"});
    CHECK(app.title() == before);
}

TEST_CASE("larger text leaves a dragged pair in view") {
    Driver app;
    app.click("Samples menu");
    app.click("Worked example");
    app.drag(app.on_screen({427, 319}), app.on_screen({412, 325}));
    for (int i = 0; i < 10; ++i) app.keys({"Ctrl++"});
    for (const Point end : app.workspace().shown_step()->given.ends()) CHECK(app.workspace().view.place(end));
}

TEST_CASE("each sample shows the cause that it claims, and every cause has one") {
    Driver app;
    std::uint32_t causes = 0;
    for (const Sample& sample : samples()) {
        INFO(sample.name);
        const bool has_shapes = subject_of(sample.make())->has_shapes();
        app.click("Samples menu");
        if (has_shapes) app.click("Circles, boxes and polygons menu");
        app.click(sample.name);
        CHECK(app.title().starts_with(sample.name));
        CHECK(app.workspace().shown_step()->cause == sample.shows);
        CHECK(app.shows("The decimals as typed meet") == (sample.name == "Decimals are not doubles"));
        if (!has_shapes) causes |= 1U << static_cast<unsigned>(sample.shows);
    }
    CHECK(causes == (1U << static_cast<unsigned>(Cause::unexplained)) - 1);
}
