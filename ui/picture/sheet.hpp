// A picture being drawn: the view, the colours, and where labels already stand.
#pragma once

#include <string>
#include <vector>

#include "ui/picture/palette.hpp"
#include "ui/picture/view.hpp"

namespace segstep::ui {

class Sheet {
public:
    // `text_scale` is 1 at the ordinary text size. Line widths and marks grow with it.
    Sheet(const View& shown, const Palette& colours, float text_scale);

    const View& view;
    const Palette& palette;
    const float unit;

    void add(Shape shape) { picture_.add(std::move(shape)); }
    void add_on_top(Shape shape) { on_top_.push_back(std::move(shape)); }  // of all else, labels too
    void line(const Stroke& stroke, Colour colour, float width);
    void dashed(const Stroke& stroke, Colour colour, float width = 1);
    void outline(const std::vector<Px>& corners, Colour colour, float width);
    void arrowhead(Px tip, Px heading, Colour colour);
    void diamond(Px centre, float radius, Colour colour);  // the sign of a wrong verdict

    // An arrow at the edge of the canvas, toward a point that is out of view.
    void point_toward(Point target, std::string text, Colour colour);

    // A colour between the background and `colour`. Unlike a translucent one, it does not add up where lines meet.
    [[nodiscard]] Colour dim(Colour colour, float strength) const { return mix(palette.canvas, colour, strength); }
    [[nodiscard]] float text_height() const { return std::round(14 * unit); }

    // Puts text beside a point, on the side `toward` if it can, and never over another label or off the canvas. With
    // no room, the label is left out: ask for the most important first.
    void label(Px beside, Px toward, std::string text, Colour colour);
    void label_on(Px centre, std::string text, Colour colour);  // or beside it, if that place is taken
    void keep_clear(const Rect& rect) { taken_.push_back(rect); }
    void keep_clear(const Stroke& stroke) { lines_.push_back(stroke); }  // if there is room elsewhere

    Picture finish() &&;

private:
    bool try_label(Label& label, Px centre, bool avoid_lines);

    Picture picture_;
    std::vector<Label> labels_;
    std::vector<Shape> on_top_;
    std::vector<Rect> taken_;
    std::vector<Stroke> lines_;
};

}  // namespace segstep::ui
