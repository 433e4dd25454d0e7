// Circles, boxes and polygons in the window.
#include "core/model/shape_text.hpp"
#include "tests/containing.hpp"
#include "tests/ui/driver.hpp"
#include "ui/canvas/shape_drawing.hpp"
#include "ui/features/playground/playground.hpp"

using namespace segstep;
using namespace segstep::test;

namespace {

class WithShapes : public Driver {
public:
    explicit WithShapes(std::string text) {
        clipboard = std::move(text);
        keys({"Ctrl+V"});
    }

    [[nodiscard]] std::string pair() const { return pair_text(workspace().only_shapes()); }
    void drag_point(Point from, Point to) { drag(on_screen(from), on_screen(to)); }
    [[nodiscard]] VerdictMap::Cell mapped_at(Point point) const {
        return workspace().states.of<PlaygroundState>().map->at(workspace().view.to_screen(point).narrow());
    }
};

}  // namespace

TEST_CASE("pasted shapes open in the playground, with their gap, and go a line at a time") {
    WithShapes app("circle 0 0 5 and box 4 4 9 9");
    CHECK(app.shows("the circle and the box are 0.657 apart"));
    CHECK(app.canvas_shows("0.657 apart"));
    CHECK_FALSE(app.key_shows("AB"));
    app.keys({"Down"});
    CHECK(app.has_text("The nearest x in the box"));
    CHECK(app.canvas_shows("nx = 4"));
    CHECK_FALSE(app.shows("apart"));
    CHECK_FALSE(app.shows("d2 <= r2"));
    app.keys({"Down", "Down"});
    app.fill("first x", "1");
    CHECK(app.canvas_shows("dx = 3"));
}

TEST_CASE("a shape is moved by its inside and resized by its handles, and each drag can be undone") {
    WithShapes app("circle 0 0 200 box 300 100 700 400");
    app.keys({"G"});  // so that a pixel's error is snapped away
    app.drag_point({500, 200}, {600, 300});
    CHECK(app.pair() == "circle 0 0 200 and box 400 200 800 500");
    app.drag_point({400, 200}, {900, 100});
    CHECK(app.pair() == "circle 0 0 200 and box 800 100 900 500");
    app.drag_point({200, 0}, {0, 100});
    CHECK(app.pair() == "circle 0 0 100 and box 800 100 900 500");
    app.keys({"Ctrl+Z", "Ctrl+Z", "Ctrl+Z"});
    CHECK(app.pair() == "circle 0 0 200 and box 300 100 700 400");
}

TEST_CASE("a polygon gains and loses vertices, and is never left crossing itself") {
    WithShapes app("point 600 200 polygon 0 0 400 0 400 400 0 400");
    app.keys({"G"});
    app.drag_point({400, 200}, {500, 200});
    CHECK(app.pair() == "point 600 200 and polygon 0 0 400 0 500 200 400 400 0 400");
    app.click(app.on_screen({0, 0}));
    app.keys({"Insert"});
    CHECK(app.pair() == Containing{"polygon 0 0 200 0 400 0"});
    app.keys({"Delete"});
    CHECK(app.pair() == Containing{"polygon 0 0 400 0 500 200"});
    app.drag_point({500, 200}, {-100, 200});
    CHECK(app.notice() == Containing{"The polygon cannot go there: it crosses itself"});
    CHECK_FALSE(flaw_in(app.workspace().only_shapes().second));
    app.fill("second shape", "0 0, 4 4, 4 0, 0 4");
    CHECK(app.notice() == Containing{"the polygon is not valid"});
}

TEST_CASE("two segments become other shapes, and the choice of methods follows") {
    Driver app;
    app.click("Method");
    CHECK((app.has_text("determinant") && !app.has_text("clamp")));
    app.keys({"Escape", "P"});
    app.choose("first kind", "triangle");
    app.choose("second kind", "box");
    CHECK(app.has_text("Edge 1 of the first shape"));
    app.choose("Method", "exact");
    CHECK(app.has_text("With no rounding"));
    app.table("Methods");
    CHECK((app.has_text("swapped") && !app.has_text("slope")));
    app.keys({"Ctrl+Z", "Ctrl+Z"});
    CHECK(app.key_shows("AB"));
}

TEST_CASE("a touch of areas has a setting of its own") {
    WithShapes app("box 0 0 1 1 box 1 0 2 1");
    CHECK(app.has_text("Hit."));
    app.set("A touch of areas should be a", "miss");
    CHECK(app.has_text("False hit."));
    CHECK(app.workspace().document().settings.touch == Touch::hit);
}

TEST_CASE("the verdict map moves the smaller shape, and shows the round corners") {
    WithShapes app("box 0 0 100 60 circle -30 30 20");
    app.keys({"V"});
    CHECK(app.key_shows("with the circle centred there:"));
    CHECK(app.mapped_at({-17, 30}) == VerdictMap::Cell::hit);
    CHECK(app.mapped_at({-17, -17}) == VerdictMap::Cell::no_hit);
    app.keys({"V"});
    CHECK(app.key_shows("with the box centred there:"));
}

TEST_CASE("a click where two shapes of a list meet goes to their step") {
    Driver app;
    app.click("Samples menu");
    app.click("Circles, boxes and polygons menu");
    app.click("Tunnelling");
    CHECK(app.has_text("No hit."));
    app.click(app.on_screen({150, 110}));
    CHECK(app.step_number() == 3);
    CHECK(app.has_text("Hit."));
}

TEST_CASE("a circle's outline passes through its true point at any zoom") {
    const Shape circle = shapes_in_text("circle 0 0 5").front();
    for (int power = 1; power <= 16; ++power) {
        View view;
        view.centre_on({3, 4}, std::pow(Wide(10), power));
        Sheet sheet(view, palette_of(Theme::dark), 1);
        REQUIRE(draw_shape(sheet, circle, {rgb(0xffffff)}));
        float nearest = 1000;
        for (const ui::Drawn& drawn : std::move(sheet).finish().shapes) {
            const Px middle = view.size() * 0.5F;
            if (const auto* disc = std::get_if<Disc>(&drawn))
                nearest = std::abs(length(disc->centre - middle) - disc->radius);
            if (const auto* lines = std::get_if<Lines>(&drawn)) {
                for (const Stroke& stroke : lines->strokes) nearest = std::min(nearest, distance(middle, stroke));
            }
        }
        CHECK_MESSAGE(nearest < 0.5F, "at 1e", power, " pixels a unit");
    }
}
