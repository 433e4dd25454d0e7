#include "core/explain/working.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cctype>

#include "core/explain/margin.hpp"
#include "core/methods/description.hpp"
#include "core/methods/methods.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

// What a name stands for in this step's formulas.
std::optional<double> value_of(std::string_view name, const Step& step) {
    const auto& [a, b] = step.used;
    const std::pair<std::string_view, double> ends[] = {{"x1", a.start.x}, {"y1", a.start.y}, {"x2", a.end.x},
                                                        {"y2", a.end.y},   {"u1", b.start.x}, {"v1", b.start.y},
                                                        {"u2", b.end.x},   {"v2", b.end.y}};
    for (const auto& [end, value] : ends) {
        if (end == name) return value;
    }
    const auto own = value_names(step.settings.method);
    for (std::size_t i = 0; i < own.size(); ++i) {
        if (own[i] == name) return step.values[i];
    }
    if (step.point && name == "xi") return step.point->x;
    if (step.point && name == "yi") return step.point->y;
    return std::nullopt;
}

struct Filled {
    std::string text;
    std::string_view first_not_finite;
};

Filled fill(std::string_view formula, const Step& step) {
    Filled filled;
    for (std::size_t at = 0; at < formula.size();) {
        std::size_t end = at;
        while (end < formula.size() && std::isalnum(static_cast<unsigned char>(formula[end])) != 0) ++end;
        const std::string_view word = formula.substr(at, std::max(end, at + 1) - at);
        if (const auto value = value_of(word, step)) {
            const bool after_operator =
                at > 0 && formula[at - 1] != '(' && formula[at - 1] != '[' && !formula.substr(0, at).ends_with(", ");
            const std::string number = telling_text(word, step);
            filled.text += after_operator && number.starts_with('-') ? "(" + number + ")" : number;
            if (!std::isfinite(*value) && filled.first_not_finite.empty()) filled.first_not_finite = word;
        } else {
            filled.text += word;
        }
        at += word.size();
    }
    return filled;
}

// Why a value is inf or NaN although all that went into it was finite.
std::string origin_of_non_finite(std::string_view name, const Step& step) {
    if (name == "m1" || name == "m2") {
        const Segment& line = name == "m1" ? step.used.line1 : step.used.line2;
        if (line.start == line.end) return fmt::format("0/0: line {} is a single point", name[1]);
        if (line.start.x == line.end.x) return fmt::format("division by zero: line {} is vertical", name[1]);
    }
    if (name == "xi" && value_of("m1", step) && value_of("m1", step) == value_of("m2", step)) {
        return value_of("b1", step) == value_of("b2", step) ? "0/0: the slopes and intercepts are equal"
                                                            : "division by zero: equal slopes, as for parallel lines";
    }
    if (value_of("d", step) == 0.0) return "division by zero: d is 0, as for parallel lines";
    return fmt::format("overflow: too large for {}", segstep::name(step.settings.precision));
}

Working::Line line_of(const MethodDescription::Formula& formula, const Step& step) {
    const Filled filled = fill(formula.text, step);
    Working::Line line{formula.name, formula.text, filled.text, value_of(formula.name, step).value_or(0)};
    if (!formula.name.empty()) line.shown = telling_text(formula.name, step);
    if (!std::isfinite(line.value) && filled.first_not_finite.empty()) {
        line.remark = origin_of_non_finite(formula.name, step);
    }
    return line;
}

void add_nudge(std::vector<std::string>& nudges, int line, const Segment& given, const Segment& used) {
    if (given == used) return;
    const bool vertical = given.end.x != used.end.x;
    const auto axis = vertical ? &Point::x : &Point::y;
    const char letter = (line == 1 ? "xy" : "uv")[vertical ? 0 : 1];
    nudges.push_back(fmt::format("Line {} is {}, so the nudge moves {}2 from {} by {}.", line,
                                 vertical ? "vertical" : "horizontal", letter, short_text(given.end.*axis),
                                 short_text(used.end.*axis - given.end.*axis)));
}

}  // namespace

std::string telling_text(std::string_view name, const Step& step) {
    static const std::vector<std::string_view> kins[] = {
        {"x1", "x2", "u1", "u2", "xi"}, {"y1", "y2", "v1", "v2", "yi"}, {"m1", "m2"}, {"b1", "b2"}};
    const double value = value_of(name, step).value();
    double nearest = (name == "t" || name == "u") && value != 1 ? std::abs(value - 1) : infinity;
    for (const auto& kin : kins) {
        if (std::ranges::find(kin, name) == kin.end()) continue;
        for (const std::string_view other : kin) {
            const double gap = std::abs(value_of(other, step).value_or(value) - value);
            if (gap > 0) nearest = std::min(nearest, gap);
        }
    }
    // Enough for two digits of the difference.
    const double digits = std::floor(std::log10(std::abs(value))) - std::floor(std::log10(nearest)) + 2;
    if (!(digits > 6) || !std::isfinite(value)) return short_text(value);
    const std::string rough = fmt::format("{:.{}g}", value, static_cast<int>(std::min(digits, 17.0)));
    const std::string exact = exact_text(value, step.settings.precision);
    return rough.size() < exact.size() ? rough : exact;
}

Working work_through(const Step& step) {
    const MethodDescription& method = describe(step.settings.method);
    Working working;
    add_nudge(working.nudges, 1, step.given.line1, step.used.line1);
    add_nudge(working.nudges, 2, step.given.line2, step.used.line2);
    for (const auto& stage : method.stages) {
        working.stages.push_back({stage.title});
        for (const auto& formula : stage.formulas) working.stages.back().lines.push_back(line_of(formula, step));
    }
    for (std::size_t i = 0; i < working.tests.size(); ++i) {
        const auto& test = method.tests[i];
        working.tests[i] = {
            line_of(test.formula, step), test.condition, fill(test.condition, step).text, test.meaning, step.tests[i],
            failure_text(step, i)};
    }
    return working;
}

std::optional<double> point_distance(const Step& step) {
    if (!step.point || (step.relation != Relation::cross && step.relation != Relation::touch)) return std::nullopt;
    const Point computed = *step.point, truth = *common_point(step.given);
    if (!is_finite(computed)) return infinity;
    if (computed == rounded(truth, step.settings.precision)) return 0;
    return std::hypot(computed.x - truth.x, computed.y - truth.y);
}

std::string point_error(const Step& step) {
    const auto distance = point_distance(step);
    if (!distance || !is_finite(*step.point)) return {};
    if (distance == 0) return "(xi, yi) is the true point, correctly rounded.";
    const Point computed = *step.point, truth = *common_point(step.given);
    const Precision precision = step.settings.precision;
    return fmt::format("(xi, yi) is off by {:.3g}: {} in x, {} in y.", *distance,
                       distance_text(computed.x, truth.x, precision), distance_text(computed.y, truth.y, precision));
}

}  // namespace segstep
