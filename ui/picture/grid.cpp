#include "ui/picture/grid.hpp"

#include <fmt/format.h>

#include "core/exact/distance.hpp"
#include "core/methods/methods.hpp"
#include "core/text/numbers.hpp"

namespace segstep::ui {
namespace {

constexpr Wide line_spacing = 32;    // pixels, at least
constexpr Wide lattice_spacing = 5;  // likewise

// 1, 2 or 5 times a power of ten.
struct Interval {
    int digit;
    int exponent;

    [[nodiscard]] Wide size() const { return digit * std::pow(Wide(10), exponent); }

    // Through text, so that three tenths is the double that 0.3 reads as.
    [[nodiscard]] std::optional<double> times(Wide count) const {
        return parse_number(fmt::format("{:.0f}e{}", count * digit + 0, exponent));
    }
};

Interval interval_of_at_least(Wide size) {
    const int exponent = static_cast<int>(std::floor(std::log10(size)));
    for (const int digit : {1, 2, 5}) {
        if (Interval{digit, exponent}.size() >= size) return {digit, exponent};
    }
    return {1, exponent + 1};
}

struct Ticks {
    std::vector<double> values;
    bool lattice = false;
    std::size_t first_round = 0;  // counting from this one keeps the same ticks labelled while the view is panned
};

Ticks ticks_between(double low, double high, Wide scale, Precision precision, std::size_t period) {
    Ticks ticks;
    const double least = low <= 0 && high >= 0 ? 0 : std::min(std::abs(low), std::abs(high));
    const double ulp = ulp_at(least, precision);
    const Interval interval = interval_of_at_least(line_spacing / scale);
    ticks.lattice = ulp * scale >= lattice_spacing;
    const Wide first = std::ceil(low / (ticks.lattice ? ulp : interval.size()));
    ticks.first_round = static_cast<std::size_t>(std::ceil(first / period) * period - first) % period;
    for (int i = 0; i < 2000; ++i) {
        const auto value = ticks.lattice ? static_cast<double>((first + i) * ulp) : interval.times(first + i);
        if (!value || *value > high) break;
        if (!ticks.lattice || rounded(*value, precision) == *value) ticks.values.push_back(*value);
    }
    return ticks;
}

// Returns where the lattice's lines are, if this axis shows it.
std::vector<float> draw_axis(Sheet& sheet, bool is_x, Precision precision) {
    const View& view = sheet.view;
    const Box visible = view.visible();
    const auto axis = is_x ? &Point::x : &Point::y;
    const std::size_t period = interval_of_at_least(line_spacing / view.scale()).digit == 2 ? 5 : 2;
    const Ticks ticks = ticks_between(visible.min.*axis, visible.max.*axis, view.scale(), precision, period);

    Lines lines{{}, sheet.dim(sheet.palette.trail, 0.055F), 1};
    std::vector<float> places;
    Rect previous;
    for (std::size_t i = 0; i < ticks.values.size(); ++i) {
        const double value = ticks.values[i];
        const WidePx wide = view.to_screen({value, value});
        if (std::abs(is_x ? wide.x : wide.y) > 1e5) continue;
        const float at = std::floor(is_x ? wide.narrow().x : wide.narrow().y) + 0.5F;
        const Stroke stroke = is_x ? Stroke{{at, 0}, {at, view.size().y}} : Stroke{{0, at}, {view.size().x, at}};
        if (value == 0) {
            sheet.add_paper(Lines{{stroke}, sheet.dim(sheet.palette.trail, 0.2F), 1});
        } else {
            lines.strokes.push_back(stroke);
        }
        if (ticks.lattice) places.push_back(at);
        if (i % period != ticks.first_round && ticks.values.size() > 3) continue;

        Label label{{},
                    exact_text(value, ticks.lattice ? precision : Precision::f64),
                    sheet.dim(sheet.palette.muted, 0.8F),
                    sheet.text_height()};
        label.corner = is_x ? Px{at + 3.5F, view.size().y - label.height - 2} : Px{4, at + 1.5F};
        const Rect rect{label.corner, label.corner + label.size() + Px{14, 14} * sheet.unit};
        const bool fits = rect.min.x >= 0 && rect.min.y >= 0 &&
                          (is_x ? rect.max.x <= view.size().x : rect.max.y <= view.size().y - 4);
        if (!fits || rect.overlaps(previous)) continue;
        previous = rect;
        sheet.label_exactly(std::move(label));
    }
    sheet.add_paper(std::move(lines));
    return places;
}

}  // namespace

void draw_grid(Sheet& sheet, Precision precision) {
    const std::vector<float> columns = draw_axis(sheet, true, precision);
    const std::vector<float> rows = draw_axis(sheet, false, precision);
    if (columns.size() * rows.size() <= 4000) {
        Lines dots{{}, sheet.dim(sheet.palette.trail, 0.45F), 3};
        for (const float x : columns) {
            for (const float y : rows) dots.strokes.push_back({{x - 1.5F, y}, {x + 1.5F, y}});
        }
        sheet.add_paper(std::move(dots));
    }
    if (columns.empty() && rows.empty()) return;
    sheet.explain(Mark::none, {},
                  fmt::format("a {} can hold no number between {}grid lines", plain_name(precision),
                              rows.empty()      ? "the upright "
                              : columns.empty() ? "the level "
                                                : "the "));
}

Point point_under(const View& view, Px pointer, bool snap_to_grid) {
    const Interval interval = snap_to_grid ? interval_of_at_least(line_spacing / view.scale())
                                           : Interval{1, static_cast<int>(std::floor(std::log10(1 / view.scale())))};
    const auto snapped = [&](double value) {
        const Wide count = std::round(value / interval.size());
        return std::abs(count) < 1e16 ? interval.times(count).value_or(value) : value;
    };
    const Point point = view.to_world(pointer);
    return {snapped(point.x), snapped(point.y)};
}

}  // namespace segstep::ui
