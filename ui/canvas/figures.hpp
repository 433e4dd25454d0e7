// The figure of each line of a run, by its subject. Each draws one idea, and labels it with the line's own numbers.
#pragma once

#include <optional>

#include "core/judge/run.hpp"
#include "ui/picture/sheet.hpp"

namespace segstep::ui {

inline Colour colour_of(Which line, const Palette& palette) {
    return line == Which::line1 ? palette.line1 : palette.line2;
}

// One line's figure being drawn.
struct Easel {
    Sheet& sheet;
    const Step& step;
    const Run& run;
    const RunLine& line;

    [[nodiscard]] const Segment& segment() const { return segment_of(step.used, line.figure.line); }
    [[nodiscard]] Colour colour() const { return colour_of(line.figure.line, sheet.palette); }
    [[nodiscard]] Colour outcome_colour() const;
    [[nodiscard]] const Variable& set_by(const Figure& figure) const;  // what the line with that figure computed
    [[nodiscard]] std::string result() const { return equation(line.values.front()); }
    static std::string equation(const Variable& variable) { return variable.name + " = " + variable.shown; }

    void area(std::initializer_list<Point> corners, Colour colour, const std::string& text) const;
    void dot(Point at, Px toward, const std::string& text, Colour colour) const;  // or an arrow toward it
    void caption(const std::string& text, Colour colour) const;                   // for what has no place
};

// Across the whole canvas. Returns it, unless it is out of view.
std::optional<Rect> draw_band(Sheet& sheet, Axis axis, double low, double high, Colour colour, float opacity);

// line_figures.cpp
void draw_nudge(const Easel& easel);
void draw_rise_and_run(const Easel& easel);
void draw_slope(const Easel& easel);
void draw_intercept(const Easel& easel);
void draw_crossing(const Easel& easel);

// range_figures.cpp
void draw_in_range(const Easel& easel);
void draw_ranges_meet(const Easel& easel);
void draw_ticks(const Easel& easel, const Segment& segment, Px across, double at_end = 1);  // from 0 to that number
void draw_ruler(const Easel& easel);

// area_figures.cpp
void draw_area_of_directions(const Easel& easel, const std::string& caption, Colour ink);
void draw_sides(const Easel& easel, bool is_negated = false);  // the whole line, with a sign on each side of it
void draw_parallelogram(const Easel& easel);
void draw_moment(const Easel& easel);
void draw_side(const Easel& easel);
void draw_straddle(const Easel& easel);

// variable_figures.cpp
void draw_variables(const Easel& easel);

}  // namespace segstep::ui
