// A picture being drawn. Labels and the inset are placed last, when it is known where all the geometry lies.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "ui/picture/palette.hpp"
#include "ui/picture/view.hpp"

namespace segstep::ui {

using Mark = KeyEntry::Mark;

class Sheet {
public:
    // A second view of one place.
    struct Inset {
        std::string title;
        Point of;
        std::function<void(View&)> aim;
        std::function<void(Sheet&)> draw;
    };

    // `text_scale` is 1 at the ordinary text size. Line widths and marks grow with it.
    Sheet(const View& shown, const Palette& colours, float text_scale)
        : view(shown), palette(colours), unit(text_scale), picture_{shown.size(), colours.canvas} {}

    const View& view;
    const Palette& palette;
    const float unit;

    void add(Drawn shape) { shapes_.push_back(std::move(shape)); }
    void add_paper(Drawn shape) { picture_.add(std::move(shape)); }        // beneath all else
    void add_on_top(Drawn shape) { on_top_.push_back(std::move(shape)); }  // of all that is added later
    void line(const Stroke& stroke, Colour colour, float width) { add(Lines{{stroke}, colour, width * unit}); }
    bool line(const Segment& segment, Colour colour, float width);  // returns whether it is in view
    void guide(const Stroke& stroke, Colour colour);                // a dashed line, which a label covers at need
    void outline(const std::vector<Px>& corners, Colour colour, float width);
    void arrowhead(Px tip, Px heading, Colour colour);
    void mark(Mark mark, Px centre, float radius, Colour colour, std::string meaning = {});
    void explain(Mark mark, Colour colour, std::string meaning);  // in the key

    // An arrow at the edge of the canvas, toward a point that is out of view.
    void point_toward(Point target, std::string text, Colour colour);

    // A colour between the background and `colour`. Unlike a translucent one, it does not add up where lines meet.
    [[nodiscard]] Colour dim(Colour colour, float strength) const { return mix(palette.canvas, colour, strength); }
    [[nodiscard]] float text_height() const { return std::round(14 * unit); }

    // Puts text beside a point, on the side `toward` if it can, or on the point if that is no direction. It covers no
    // geometry and no other label. With no room it is left out, so ask for the most important first.
    void label(Px beside, Px toward, std::string text, Colour colour);
    void label_exactly(Label label) { fixed_labels_.push_back(std::move(label)); }  // or not at all
    void inset(Inset wanted) { inset_ = inset_.value_or(std::move(wanted)); }       // the first that is asked for

    Picture finish() &&;

private:
    struct WantedLabel {
        Label label;
        Px beside, toward;
    };
    class Placer;

    Picture picture_;
    std::vector<Drawn> shapes_, on_top_;
    std::vector<Stroke> guides_;
    std::vector<WantedLabel> labels_;
    std::vector<Label> fixed_labels_;
    std::optional<Inset> inset_;
};

// The key in as many rows as it takes at this width.
Picture picture_of_key(const std::vector<KeyEntry>& key, float width, const Palette& palette, float unit);

}  // namespace segstep::ui
