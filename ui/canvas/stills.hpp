// Pictures of any step of a trace, with no debugger around it.
#pragma once

#include <string>
#include <vector>

#include "ui/canvas/canvas.hpp"

namespace segstep::ui {

// How a picture for a file is laid out: the canvas, its key below, and perhaps a panel beside them.
struct Shot {
    Shot(Px whole, bool has_panel, const Palette& colours);

    Px size;
    float unit;  // text and marks grow with a large picture
    View view;   // of the size that is left to the canvas, and still to be aimed
    Palette palette;
    Layers layers;
    std::vector<Layer> added;  // for Stills

    [[nodiscard]] Picture of(const CanvasContent& content) const;
};

class Stills {
public:
    static constexpr StepIndex most_frames = 1000;

    // Finds all that is marked on the canvas. The trace must outlive this.
    Stills(const Trace& trace, Progress* progress);
    [[nodiscard]] const std::vector<std::string>& left_out() const { return left_out_; }  // in words

    [[nodiscard]] Picture at(const Cursor& cursor, const Shot& shot, Progress* progress) const;

    // A frame for each step, which stays longer at a hit or a wrong verdict.
    [[nodiscard]] std::string gif(StepRange steps, const Shot& shot, Progress* progress) const;
    static void require_fit_for_gif(const Trace& trace, StepRange steps);  // throws Error

private:
    const Trace& trace_;
    std::vector<Untested> untested_;
    std::vector<StepIndex> wrong_;
    SceneContacts contacts_;
    std::vector<std::string> left_out_;
};

// Widens a picture of the canvas to `width`, with the panel at its right. The run is the content's, if it has one.
void add_side_panel(Picture& picture, float width, const CanvasContent& content, const Palette& palette);

}  // namespace segstep::ui
