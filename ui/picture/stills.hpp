// Pictures of any step of a trace, with no debugger around it.
#pragma once

#include <string>
#include <vector>

#include "ui/picture/canvas.hpp"

namespace segstep::ui {

struct Shot {
    View view;
    Palette palette;
    Layers layers;
    std::optional<float> width;  // with a panel, which takes what the view leaves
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

}  // namespace segstep::ui
