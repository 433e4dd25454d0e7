// The part of the plane that the canvas shows. It stays true from the largest double down to single ulps.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "segstep/geometry.hpp"
#include "segstep/settings.hpp"
#include "ui/picture/shapes.hpp"

namespace segstep::ui {

// Wide enough for the pixels in a subnormal, and for the distance between the largest doubles.
using Wide = long double;

// A position that may be far outside the canvas. It becomes floats only after clipping.
struct WidePx {
    Wide x = 0;
    Wide y = 0;
    [[nodiscard]] Px narrow() const { return {static_cast<float>(x), static_cast<float>(y)}; }
};

class View {
public:
    [[nodiscard]] Px size() const { return size_; }
    [[nodiscard]] Wide scale() const { return scale_; }          // pixels a unit
    [[nodiscard]] const Box& fitted() const { return fitted_; }  // empty once the view has been moved
    [[nodiscard]] bool y_up() const { return y_up_; }

    [[nodiscard]] WidePx to_screen(Point p) const;
    [[nodiscard]] std::optional<Px> place(Point p) const;                 // if it is on the canvas
    [[nodiscard]] std::optional<Rect> place_of(const View& other) const;  // of its canvas, unless that is far off
    [[nodiscard]] Point to_world(Px p) const;
    [[nodiscard]] Box box_of(const Rect& rect) const;  // rounded outward
    [[nodiscard]] Box visible() const { return box_of({{}, size_}); }
    [[nodiscard]] Wide extent(const Box& box) const;  // its longer side, in pixels

    // The part that is on or near the canvas: of a segment, of the whole line through it, and of a polygon.
    [[nodiscard]] std::optional<Stroke> clip(const Segment& segment) const;
    [[nodiscard]] std::optional<Stroke> clip_line(const Segment& segment) const;
    [[nodiscard]] std::vector<Px> clip(std::span<const Point> polygon) const;
    [[nodiscard]] std::vector<Px> clip_on_screen(std::vector<WidePx> corners) const;

    void resize(Px size);   // a fitted view stays fitted
    void rescale(Px size);  // the same, and any other still shows all that it did
    void set_y_up(bool y_up) { y_up_ = y_up; }
    void fit(const Box& box, float share = 0.86F);
    void centre_on(Point p, Wide scale);
    void show_pixels();  // one unit a pixel, with the origin at the top left
    void pan(Px by);
    void zoom(Px at, Wide factor);

    bool operator==(const View&) const = default;

private:
    [[nodiscard]] std::optional<Stroke> clip(const Segment& segment, bool whole_line) const;
    void shift(Wide dx, Wide dy);

    // The centre is anchor + offset, since it has to lie between doubles when they are many pixels apart.
    Point anchor_;
    Wide offset_x_ = 0;
    Wide offset_y_ = 0;
    Wide scale_ = 1;
    Px size_{880, 450};
    bool y_up_ = false;
    Box fitted_;
    float fitted_share_ = 1;
};

}  // namespace segstep::ui
