#include "ui/picture/view.hpp"

#include <doctest/doctest.h>

#include "core/exact/distance.hpp"
#include "ui/picture/grid.hpp"

using namespace segstep;
using namespace ui;

TEST_CASE("far from the origin, the wheel zooms until neighbouring doubles are pixels apart") {
    const Point far{16399659.76235549, -199438.8133075837};
    View view;
    view.centre_on(far, 1);
    for (int i = 0; i < 300; ++i) view.zoom(view.size() * 0.5F, 1.3L);
    CHECK(view.place(far) == view.size() * 0.5F);
    CHECK(view.to_screen({far.x, std::nextafter(far.y, 0)}).narrow().y - view.size().y / 2 == doctest::Approx(256));
    view.pan({3, 0});  // much less than an ulp
    CHECK(view.place(far)->x - view.size().x / 2 == doctest::Approx(3));
}

TEST_CASE("a line is drawn in its true place when its ends are 1e300 pixels away") {
    View view;
    view.centre_on({1, 1}, 40 / ulp_at(1, Precision::f64));
    const auto stroke = view.clip(Segment{{-1e290, -1e290}, {1e290, 1e290}});
    REQUIRE(stroke);
    CHECK(distance(*view.place({1, 1}), *stroke) < 0.01F);
    CHECK(distance(*view.place({1, std::nextafter(1.0, 2)}), *stroke) ==
          doctest::Approx(40 / std::sqrt(2)).epsilon(0.001));
}

TEST_CASE("snapping gives the double that the grid's decimal reads as") {
    View view;
    view.centre_on({0.31, 0.68}, 320);
    CHECK(point_under(view, view.size() * 0.5F, true) == Point{0.3, 0.7});
}
