// The figures of the user's own variables. Each shows the quantity that the variable means, under the variable's name.
// A wrong value is drawn in the colour of faults, beside what it should be.
#include <fmt/format.h>

#include "core/judge/measures.hpp"
#include "core/text/numbers.hpp"
#include "ui/canvas/figures.hpp"

namespace segstep::ui {
namespace {

class VariableFigure {
public:
    VariableFigure(const Easel& of_line, const Variable& variable)
        : sheet_(of_line.sheet),
          pair_(of_line.step.given),
          meaning_(*variable.meaning),
          figure_(meaning_.figure),
          text_(variable.equation()),
          which_(figure_.from < 2 ? Which::line1 : Which::line2),
          line_{.values = {variable}, .figure = {.line = which_}},
          easel_{sheet_, of_line.step, of_line.run, line_} {}

    void draw() {
        using enum QuantityFigure::Kind;
        switch (figure_.kind) {
            case none: return;
            case point: return place(meaning_.held, meaning_.exact);
            case coordinate: return level();
            case leg: return change_on_axis();
            case arrow:
                return way({end(figure_.from).x + meaning_.held.x, end(figure_.from).y + meaning_.held.y},
                           end(figure_.to));
            case length:
                if (!meaning_.sketch.empty()) sheet_.line(between(), ink(), 2);
                return beside(between());
            case slope: return rise_and_run();
            case intercept: return at_x_of_zero();
            case ruler: return share();
            case parallelogram: return draw_area_of_directions(easel_, text_, ink());
            case moment: return triangle_with({}, "the origin");
            case side: return triangle_with(end(figure_.third), "");
            case straddle: whole_line(); return easel_.caption(text_, ink());
        }
    }

private:
    [[nodiscard]] bool is_off() const { return meaning_.is_wrong || !meaning_.should_be.empty(); }
    [[nodiscard]] Colour ink() const { return is_off() ? sheet_.palette.wrong : sheet_.palette.text; }
    [[nodiscard]] Point end(std::size_t number) const {
        return meaning_.sketch.empty() ? pair_.ends()[number] : meaning_.sketch[number];
    }
    [[nodiscard]] Segment between() const { return {end(figure_.from), end(figure_.to)}; }
    [[nodiscard]] double held() const { return meaning_.is_negated ? -meaning_.held.x : meaning_.held.x; }
    [[nodiscard]] double exact() const { return meaning_.is_negated ? -meaning_.exact.x : meaning_.exact.x; }

    void whole_line() const {
        if (const auto whole = sheet_.view.clip_line(easel_.segment())) sheet_.line(*whole, easel_.colour(), 1.5F);
    }

    void show_right_place(Point right, Px toward) const {
        const auto at = !meaning_.should_be.empty() && is_finite(right) ? sheet_.view.place(right) : std::nullopt;
        if (!at) return;
        sheet_.mark(Mark::ring, *at, 7, sheet_.palette.hit);
        sheet_.label(*at, toward, "should be here", sheet_.palette.hit);
    }

    void place(Point own, Point right, Px toward = {0, -1}) const {
        easel_.dot(own, toward, text_, ink());
        show_right_place(right, toward * -1);
    }

    void beside(const Segment& segment) const {
        const auto stroke =
            is_finite(segment.start) && is_finite(segment.end) ? sheet_.view.clip(segment) : std::nullopt;
        if (!stroke) return easel_.caption(text_, ink());
        const Px heading = direction(stroke->to - stroke->from);
        sheet_.label((stroke->from + stroke->to) * 0.5F, {heading.y, -heading.x}, text_, ink());
    }

    void pointing(const Segment& segment, Colour colour) const {
        const auto stroke = is_finite(segment.end) ? sheet_.view.clip(segment) : std::nullopt;
        if (!stroke) return;
        sheet_.add_on_top(Lines{{*stroke}, colour, 2 * sheet_.unit});
        if (length(stroke->to - stroke->from) > 16 * sheet_.unit)
            sheet_.arrowhead(stroke->to, direction(stroke->to - stroke->from), colour);
    }

    void way(Point own, Point right, std::optional<Point> start = {}) const {
        const Point from = start.value_or(end(figure_.from));
        beside({from, own});
        pointing({from, own}, ink());
        if (!meaning_.should_be.empty() && sheet_.line(Segment{from, right}, faded(sheet_.palette.hit, 0.35F), 9))
            show_right_place(right, {1, 1});
    }

    // The change in x leaves the start, and the change in y arrives at the end, so that the two make a triangle.
    void change_on_axis() const {
        const auto [from, to] = between();
        const Point corner{to.x, from.y};
        if (figure_.axis == Axis::x) return way({from.x + held(), from.y}, corner);
        way({corner.x, corner.y + held()}, to, corner);
    }

    void level() const {
        const bool is_x = figure_.axis == Axis::x;
        const Measures measures(pair_);
        const bool is_crossing = figure_.from == QuantityFigure::crossing;
        const Point near = !is_crossing          ? end(figure_.from)
                           : measures.cross != 0 ? point_along(pair_.line1, measures.t)
                                                 : end(0);
        const auto at = [&](double value) { return is_x ? Point{value, near.y} : Point{near.x, value}; };
        if (std::isfinite(held())) draw_band(sheet_, figure_.axis, held(), held(), ink(), 1);
        place(at(held()), at(exact()), is_x ? Px{1, -1} : Px{-1, 1});
    }

    void rise_and_run() const {
        easel_.caption(text_, ink());
        draw_rise_and_run(easel_);
        if (meaning_.should_be.empty() || !std::isfinite(held())) return;
        const auto [from, to] = between();
        sheet_.line(Segment{from, {to.x, from.y + held() * (to.x - from.x)}}, ink(), 2);
    }

    void at_x_of_zero() const {
        whole_line();
        if (const auto axis = sheet_.view.clip_line({{0, 0}, {0, 1}})) sheet_.line(*axis, sheet_.palette.text, 1.5F);
        place({0, held()}, {0, exact()}, {1, 0});
    }

    void share() const {
        const auto whole = sheet_.view.clip_line(between());
        const Px heading = whole ? direction(whole->to - whole->from) : Px{1, 0}, across{heading.y, -heading.x};
        place(point_along(between(), held()), point_along(between(), exact()), across * -1);
        draw_ticks(easel_, between(), across, meaning_.is_negated ? -1 : 1);
    }

    void triangle_with(Point third, const std::string& name) const {
        if (!name.empty()) easel_.dot(third, {-1, -1}, name, sheet_.palette.text);
        const Point centre{(between().start.x + between().end.x + third.x) / 3,
                           (between().start.y + between().end.y + third.y) / 3};
        const auto at = sheet_.view.place(centre);
        at ? sheet_.label(*at, {0, -1}, text_, ink()) : easel_.caption(text_, ink());
        easel_.area({between().start, between().end, third}, easel_.colour(), "");
        if (name.empty() && meaning_.sketch.empty()) draw_sides(easel_, meaning_.is_negated);
    }

    Sheet& sheet_;
    const Pair& pair_;
    const Meaning& meaning_;
    const QuantityFigure& figure_;
    std::string text_;
    Which which_;
    RunLine line_;  // as a built-in method would have it, for the parts that the figures share
    Easel easel_;
};

}  // namespace

void draw_variables(const Easel& easel) {
    constexpr std::size_t most_drawn = 4;  // both changes of both segments
    // A wrong one comes first, so that its label has its pick of the room.
    std::size_t drawn = 0;
    for (const bool is_wrong : {true, false}) {
        for (const Variable& variable : easel.line.drawn) {
            if (variable.meaning->is_wrong == is_wrong && drawn++ < most_drawn) VariableFigure(easel, variable).draw();
        }
    }
}

}  // namespace segstep::ui
