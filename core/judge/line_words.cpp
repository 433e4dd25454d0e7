#include "core/judge/line_words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/exact/distance.hpp"
#include "core/judge/diagram.hpp"
#include "core/judge/digits.hpp"
#include "core/judge/margin.hpp"
#include "core/judge/non_finite.hpp"
#include "core/text/numbers.hpp"
#include "core/text/sentences.hpp"

namespace segstep {
namespace {

// A zero is shown without its sign, which would only puzzle.
std::string number_in_words(double value) {
    return value_in_words(value + 0);
}

// "m1 = 1.06667", or "o1 is infinite".
std::string variable_in_words(const RunLine& line) {
    const double value = *line.number_set();
    return fmt::format("{} {} {}", line.values.front().name, std::isfinite(value) ? "=" : "is", number_in_words(value));
}

std::string comparison_with_nan(std::string_view variable) {
    return fmt::format("{} is not a number (nan), and nan fails every comparison.", variable);
}

// Puts one line of a built-in method into words, by the figure that it draws.
class MethodLineWriter {
public:
    MethodLineWriter(const Run& run, const RunLine& line, const Step& step)
        : run_(run),
          line_(line),
          step_(step),
          figure_(line.figure),
          segment_(segment_of(step.used, figure_.line)),
          letters_(letters_of(figure_.line)),
          start_(letters_[0]),
          end_(letters_[1]),
          axis_(letter_of(figure_.axis)) {}

    [[nodiscard]] LineWords of_formula() const {
        const std::string title(line_.meaning);
        const std::optional<double> value = line_.number_set();
        if (!value) return {title, ""};
        if (!std::isfinite(*value)) return {title, why_not_finite(step_, line_.values.front().name)};
        return {title, finite_value(*value) + effect_of_rounding()};
    }

    [[nodiscard]] LineWords of_test() const {
        const bool passed = *line_.passed;
        auto [question, words] = question_and_reason();
        if (const bool* exactly = std::get_if<bool>(&line_.values.back().exact);
            exactly != nullptr && *exactly != passed)
            words += *exactly ? " With no rounding, this test would pass." : " With no rounding, this test would fail.";
        return {fmt::format("Test {}: {}? {}", line_.test_number, question, passed ? "Yes" : "No"), words};
    }

private:
    using Kind = Figure::Kind;

    [[nodiscard]] const RunLine* line_of(const Figure& figure) const {
        const auto found = std::ranges::find(run_.lines, figure, &RunLine::figure);
        return found != run_.lines.end() ? &*found : nullptr;
    }

    [[nodiscard]] std::string finite_value(double value) const {
        const std::string is = variable_in_words(line_);
        switch (figure_.kind) {
            case Kind::nudge: return nudge(value);
            case Kind::slope:
                return fmt::format("From {} to {}, y changes by {} while x changes by {}. So {}.", start_, end_,
                                   number_in_words(segment_.end.y - segment_.start.y),
                                   number_in_words(segment_.end.x - segment_.start.x), is);
            case Kind::intercept: return intercept(value);
            case Kind::crossing: return crossing(value);
            case Kind::parallelogram:
                if (value == 0)
                    return is + ": they span no area, as when the lines are parallel or a segment is a single point.";
                return fmt::format("They span a parallelogram of area {}, so {}. For parallel lines it would be 0.",
                                   short_text(std::abs(value)), is);
            case Kind::moment:
                return triangle(fmt::format("{}, {} and the origin", start_, end_), value, "which way round they go");
            case Kind::side: {
                const char third = letter_of(other_than(figure_.line), figure_.at_end);
                return triangle(fmt::format("{}, {} and {}", start_, end_, third), value,
                                fmt::format("on which side of {} the end {} lies", letters_, third));
            }
            case Kind::ruler:
                return fmt::format("Count 0 at {} and 1 at {}. On that scale, the two lines meet at {}.", start_, end_,
                                   is);
            default: return is + '.';
        }
    }

    [[nodiscard]] std::string nudge(double value) const {
        const double before = along(figure_.axis, segment_of(step_.given, figure_.line).end);
        const std::string_view lies = figure_.axis == Axis::x ? "vertical" : "horizontal";
        if (value == before) {
            return fmt::format("{} is {}, but the move is too small to change a {}. {} stays at {} = {}.", letters_,
                               lies, plain_name(step_.settings.precision), end_, axis_, number_in_words(value));
        }
        return fmt::format("{} is {} at {} = {}. {} moves by {} in {}, so that {} is tilted from here on.", letters_,
                           lies, axis_, number_in_words(before), end_, short_text(value - before), axis_, letters_);
    }

    [[nodiscard]] std::string intercept(double value) const {
        std::string words = fmt::format("Drawn on to x = 0, {} would be at y = {}.", letters_, number_in_words(value));
        const RunLine* slope = line_of({Kind::slope, figure_.line});
        if (slope == nullptr) return words;
        return fmt::format("{} So {} lies on y = {}x {} {}.", words, letters_, number_in_words(*slope->number_set()),
                           value < 0 ? '-' : '+', short_text(std::abs(value)));
    }

    [[nodiscard]] std::string crossing(double value) const {
        if (figure_.axis == Axis::y && is_finite(*step_.point)) {
            return fmt::format("The two lines meet at y = {1}. So the point (xi, yi) is ({0}, {1}).",
                               number_in_words(step_.point->x), number_in_words(value));
        }
        return fmt::format("Drawn on without end, the lines through AB and CD meet at {} = {}.", axis_,
                           number_in_words(value));
    }

    [[nodiscard]] std::string triangle(const std::string& corners, double value, std::string_view sign_tells) const {
        if (value == 0)
            return fmt::format("{}, which means that {} lie on one line.", variable_in_words(line_), corners);
        return fmt::format("{}: twice the area of the triangle of {}. Its sign tells {}.", variable_in_words(line_),
                           corners, sign_tells);
    }

    [[nodiscard]] std::string effect_of_rounding() const {
        if ((figure_.kind == Kind::crossing || figure_.kind == Kind::ruler) && !shares_of(step_.used))
            return " But they are parallel, so this number comes from rounding alone.";
        const auto rounding = rounding_in(line_, step_.settings.precision);
        return rounding && rounding->visible ? fmt::format(" But that is rounded: it {}.", rounding->brief) : "";
    }

    // The title is the question alone here.
    [[nodiscard]] LineWords question_and_reason() const {
        const auto range = range_test(step_, line_.test_number - 1);
        switch (figure_.kind) {
            case Kind::in_range:
                return {fmt::format("is {} between {} and {}", range->name, start_, end_), in_range(*range)};
            case Kind::on_ruler:
                return {fmt::format("do the lines meet at or {} {}", figure_.at_end ? "before" : "after",
                                    figure_.at_end ? end_ : start_),
                        on_ruler(*range)};
            case Kind::ranges_meet: return {fmt::format("do the {} ranges meet", axis_), ranges_meet()};
            case Kind::straddle:
                return {fmt::format("does {} reach the line through {} and {}", letters_of(other_than(figure_.line)),
                                    start_, end_),
                        straddle()};
            default: return {std::string(line_.meaning), line_.filled};
        }
    }

    // Two ends that differ get enough digits to show it.
    [[nodiscard]] std::string extent_of(double from, double to) const {
        if (from == to) return fmt::format("stays at {} = {}", axis_, number_in_words(from));
        const bool look_alike = short_text(from) == short_text(to);
        const auto text = [&](double value, double other) {
            return look_alike ? distinct_text(value, std::array{other}, step_.settings.precision)
                              : number_in_words(value);
        };
        return fmt::format("runs from {} = {} to {}", axis_, text(from, to), text(to, from));
    }

    [[nodiscard]] std::string extent_of(const Segment& segment) const {
        return extent_of(along(figure_.axis, segment.start), along(figure_.axis, segment.end));
    }

    [[nodiscard]] std::string in_range(const RangeTest& range) const {
        if (std::isnan(range.value)) return comparison_with_nan(range.name);
        const std::string extent = fmt::format("{} {}", letters_, extent_of(segment_));
        if (std::isinf(range.value))
            return fmt::format("{}, but {} is infinite, so it is outside that range.", extent, range.name);
        const std::string value = fmt::format("{} = {}", range.name, number_in_words(range.value));
        if (!range.outside())
            return fmt::format("{}, and {} is {}.{}", extent, value,
                               range.low == range.high ? "just that" : "in that range", product(range));
        const bool looks_inside = short_text(range.value) == short_text(range.nearest_bound());
        return fmt::format("{}, but {} is outside that by {}.{}", extent, looks_inside ? range.name : value,
                           distance_text(range.value, range.nearest_bound(), step_.settings.precision), product(range));
    }

    // Some methods test a range by the sign of a product.
    [[nodiscard]] std::string product(const RangeTest& range) const {
        const std::optional<double> value = line_.number_set();
        if (!value) return {};
        const std::string& name = line_.values.front().name;
        if (std::isnan(*value)) return ' ' + why_not_finite(step_, name);
        if (std::isinf(*value)) {
            return fmt::format(" {} is too large for a {} and becomes {} infinity.", name,
                               plain_name(step_.settings.precision), *value < 0 ? "minus" : "plus");
        }
        if (range.outside() && *line_.passed)
            return fmt::format(" {} is too small for a {} and becomes 0, which passes.", name,
                               plain_name(step_.settings.precision));
        return fmt::format(" So {}, which is {}negative.", variable_in_words(line_), *value < 0 ? "" : "not ");
    }

    [[nodiscard]] std::string on_ruler(const RangeTest& range) const {
        if (std::isnan(range.value)) return comparison_with_nan(range.name);
        const double bound = figure_.at_end ? range.high : range.low;
        const std::string at_bound =
            fmt::format("{}, its value at {}", short_text(bound), figure_.at_end ? end_ : start_);
        if (range.value == bound) return fmt::format("{} is exactly {}.", range.name, at_bound);
        const std::string_view than = range.value < bound ? "less than" : "more than";
        if (std::isinf(range.value))
            return fmt::format("{} is {} infinity, which is {} {}.", range.name, range.value < 0 ? "minus" : "plus",
                               than, at_bound);
        if (short_text(range.value) == short_text(bound))
            return fmt::format("{} is {} {} {}.", range.name,
                               distance_text(range.value, bound, step_.settings.precision), than, at_bound);
        return fmt::format("{} = {} is {} {}.", range.name, short_text(range.value), than, at_bound);
    }

    [[nodiscard]] std::string ranges_meet() const {
        const Box a = box_of(step_.used.line1), b = box_of(step_.used.line2);
        const double from = std::max(along(figure_.axis, a.min), along(figure_.axis, b.min)),
                     to = std::min(along(figure_.axis, a.max), along(figure_.axis, b.max));
        return fmt::format(
            "AB {}, and CD {}. {}.", extent_of(step_.used.line1), extent_of(step_.used.line2),
            from > to    ? fmt::format("That leaves a gap of {}", distance_text(from, to, step_.settings.precision))
            : from == to ? "They have one value in common"
                         : "Those ranges overlap");
    }

    [[nodiscard]] std::string straddle() const {
        const RunLine* first = line_of({Kind::side, figure_.line});
        const RunLine* second = line_of({.kind = Kind::side, .line = figure_.line, .at_end = true});
        if (first == nullptr || second == nullptr) return line_.filled;
        for (const RunLine* side : {first, second}) {
            if (std::isnan(*side->number_set())) return comparison_with_nan(side->values.front().name);
        }
        const std::string values = fmt::format("{} and {}.", variable_in_words(*first), variable_in_words(*second));
        if (first->number_set() == 0.0 || second->number_set() == 0.0)
            return values + " A 0 puts an end on the line itself, and that counts.";
        const std::string_view other = letters_of(other_than(figure_.line));
        return fmt::format("{} Their signs {}, which puts {} and {} on {} of the line.", values,
                           *line_.passed ? "differ" : "are the same", other[0], other[1],
                           *line_.passed ? "opposite sides" : "the same side");
    }

    const Run& run_;
    const RunLine& line_;
    const Step& step_;
    Figure figure_;
    Segment segment_;  // the figure's, after any nudge
    std::string_view letters_;
    char start_, end_, axis_;
};

// "t = 0.4 is how far along AB the two lines meet."
std::string meaning_in_words(const Variable& variable) {
    const Meaning& meaning = *variable.meaning;
    const std::string name = variable.name == "return" ? "The result" : variable.name;
    if (!meaning.should_be.empty())
        return fmt::format("{} stands for {}. It is {}, and should be {}.", name, meaning.words, variable.shown,
                           meaning.should_be);
    if (!is_finite(meaning.exact))
        return fmt::format("{} stands for {}. For this pair there is no such value, and it is {}.", name, meaning.words,
                           variable.shown);
    return fmt::format("{} = {} is {}.", name, variable.shown, meaning.words);
}

LineWords words_for_source_line(const RunLine& line) {
    constexpr std::size_t most_explained = 2;  // the card has room for no more
    std::string words;
    std::size_t explained = 0;
    for (const Variable& variable : line.values) {
        if (variable.meaning && (++explained <= most_explained || variable.meaning->is_wrong))
            words = paragraph_of({words, meaning_in_words(variable)});
    }
    if (words.empty() && !line.involving.empty()) words = fmt::format("After this line, {}.", line.involving);
    if (!line.decision.empty()) words = paragraph_of({words, fmt::format("So {}.", line.decision)});
    const auto result = std::ranges::find(line.values, "return", &Variable::name);
    if (result != line.values.end() && !result->meaning)
        words = paragraph_of({words, fmt::format("It returns {}.", result->shown)});
    return {place_text(line), words.empty() ? "This line has no value to show." : words};
}

std::string words_for_cut(const Step& step) {
    const bool has_point = step.has_arithmetic() && step.point && is_finite(*step.point);
    return fmt::format(
        "The hit closes a loop{}. The trail before that point is cut off, and so is the rest of CD, the newest "
        "segment.",
        has_point ? " at " + short_text(*step.point) : "");
}

}  // namespace

LineWords words_for_line(const Run& run, std::size_t index, const Step& step) {
    const RunLine& line = run.lines.at(index);
    if (line.diagram)
        return {line.diagram->title + (!line.passed ? "" : *line.passed ? " Yes" : " No"), line.diagram->words};
    if (line.figure.kind == Figure::Kind::cut) return {std::string(line.meaning), words_for_cut(step)};
    if (line.figure.kind == Figure::Kind::polygon) {
        return {std::string(line.meaning),
                fmt::format("What is left is a polygon, from the crossing along the trail and back. Its area is {}.",
                            value_in_words(line.number_set().value_or(0)))};
    }
    if (!line.file.empty() || !step.has_arithmetic()) return words_for_source_line(line);
    const MethodLineWriter writer(run, line, step);
    return line.passed ? writer.of_test() : writer.of_formula();
}

}  // namespace segstep
