#include "core/formats/literal/literals.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/formats/input/cells.hpp"
#include "core/formats/input/path_builder.hpp"

namespace segstep {
namespace {

constexpr std::size_t max_literal_bytes = 16U << 20;  // the parsed text takes fifty times as much

// Of x, y and z, the one that never changes. z is preferred, and may be absent or NaN.
std::optional<std::size_t> constant_axis(const PointRuns& found) {
    for (const std::size_t axis : {2, 1, 0}) {
        std::optional<double> first;
        const auto differs = [&](const WrittenPoint& point) {
            if (axis < 2 && point.axes[2] == nullptr) return true;
            if (point.axes[axis] == nullptr || std::isnan(point.axes[axis]->value)) return false;
            first = first.value_or(point.axes[axis]->value);
            return first != point.axes[axis]->value;
        };
        if (std::ranges::none_of(found.runs, [&](const PointRun& run) { return std::ranges::any_of(run, differs); }))
            return axis;
    }
    return std::nullopt;
}

class LiteralReader {
public:
    LiteralReader(Reading& reading, PointRuns found)
        : reading_(reading), shape_(reading.options.shape), found_(std::move(found)) {}

    void read() {
        if (found_.problem) reading_.input.fail(found_.problem->line, found_.problem->cause);
        if (found_.runs.empty()) reading_.input.fail(0, "there are no two points in it that belong together");
        choose_axes();
        if (shape_ && shape_ != PathShape::segments && are_all_segments()) join_runs();
        Remark taken = chosen_shape();
        taken.fact = fmt::format("read {} as {}", counted(found_.point_count(), "point"), taken.fact);
        reading_.note_guess(taken);

        PathBuilder paths(reading_, shape_);
        std::uint32_t rings = 0;
        for (const PointRun& run : found_.runs) {
            PathOrigin origin{.place = {.line = run.front().line()}};
            if (!shape_ && is_closed(run)) origin.polygon = {.geometry = rings++};
            paths.start_path(std::move(origin));
            std::uint32_t vertex = 0;
            for (const WrittenPoint& point : run) paths.add(value_of(point), no_time, ++vertex);
        }
        if (!found_.has_one_tuple_per_line) reading_.note_count("ignored", found_.other_numbers, "other number");
        paths.finish();
    }

private:
    void choose_axes() {
        const auto dropped = constant_axis(found_);
        if (!dropped) {
            reading_.input.fail(
                found_.runs.front().front().line(),
                "these points have three axes that all change; segstep works in a plane, so leave one out");
        }
        axes_ = {*dropped == 0 ? 1U : 0U, *dropped == 2 ? 1U : 2U};
        if (found_.runs.front().front().axes[2] != nullptr)
            reading_.note(fmt::format("left out {}, which never changes", "xyz"[*dropped]));
    }

    [[nodiscard]] Point value_of(const WrittenPoint& point) const {
        const auto on = [&](std::size_t axis) {
            const Term& number = *point.axes[axes_[axis]];
            if (!std::isfinite(number.value))
                reading_.input.fail(number.line, not_a_coordinate(axis == 0 ? "x" : "y", number.text));
            return number.value;
        };
        return {on(0), on(1)};
    }

    [[nodiscard]] bool is_closed(const PointRun& run) const {
        return run.size() > 3 && value_of(run.front()) == value_of(run.back());
    }
    [[nodiscard]] bool are_all_segments() const {
        return std::ranges::all_of(found_.runs, [](const PointRun& run) { return run.size() == 2; });
    }

    void join_runs() {
        PointRun all;
        for (const PointRun& run : found_.runs) all.insert(all.end(), run.begin(), run.end());
        found_.runs = {std::move(all)};
    }

    [[nodiscard]] Remark chosen_shape() const {
        const std::size_t count = found_.runs.size();
        if (shape_ == PathShape::segments) return {counted(found_.point_count() / 2, "segment")};
        if (shape_) return {counted(count, shape_ == PathShape::ring ? "ring" : "path")};
        if (are_all_segments())
            return {counted(count, "segment"), "if they make one line, ", count > 1 ? "use --as path or ring" : "",
                    true};
        if (std::ranges::all_of(found_.runs, [&](const PointRun& run) { return is_closed(run); }))
            return {counted(count, "ring")};
        return {counted(count, "path"), "if not, ", "use --as ring or segments", true};
    }

    Reading& reading_;
    std::optional<PathShape> shape_;
    PointRuns found_;
    std::array<std::size_t, 2> axes_{};
};

}  // namespace

bool holds_literals(std::string_view start) {
    if (start.find_first_of("([{<=:\xEF") == std::string_view::npos) return false;
    const Term text = parse_brackets(start);
    const PointRuns found = find_point_runs(text);
    if (found.runs.empty())
        return found.problem &&
               std::ranges::any_of(text.terms,
                                   [](const Term& term) { return term.is_group() && term.terms.size() > 1; }) &&
               std::ranges::none_of(text.terms, &Term::is_number);
    const WrittenPoint& first = found.runs.front().front();
    if (first.bracket == '\0' && first.axes[0]->label.empty() && found.point_count() != 4) return false;
    // Rows such as (x, y, time) are a table's.
    if (found.has_one_tuple_per_line) return first.axes[2] != nullptr && constant_axis(found);
    return 4 * found.point_count() >= found.other_numbers;
}

bool holds_bare_coordinates(std::string_view text, std::optional<PathShape> shape) {
    const Term parsed = parse_brackets(text);
    const std::vector<Term>& numbers = parsed.terms;
    if (numbers.size() < 4 || numbers.size() % 2 == 1 || !std::ranges::all_of(numbers, &Term::is_number)) return false;
    // Commas between semicolons or tabs are decimal.
    if (contains(text, ',') && text.find_first_of(";\t") != std::string_view::npos) return false;
    const auto first_line = static_cast<std::size_t>(std::ranges::count(numbers, numbers.front().line, &Term::line));
    const auto commas = static_cast<std::size_t>(std::ranges::count(text, ','));
    if (first_line == numbers.size()) return shape || numbers.size() == 8 || 2 * commas == numbers.size();
    if (first_line != 4 || 2 * commas == numbers.size()) return false;
    for (std::size_t i = 1; i < numbers.size(); ++i) {
        if ((numbers[i].line == numbers[i - 1].line) == (i % 4 == 0)) return false;
    }
    return numbers.size() % 4 == 0 && (numbers.size() == 8 || shape == PathShape::segments);
}

void read_literals(Reading& reading) {
    Input& input = reading.input;
    while (input.rest().size() <= max_literal_bytes && input.read_more()) {
    }
    if (input.rest().size() > max_literal_bytes) {
        input.fail(
            0,
            "this is source code or program output of more than the limit of 16 MiB; write it as a table or as JSON");
    }
    reading.document.kind = FileKind::literal;
    const Term text = parse_brackets(input.rest());
    LiteralReader(reading, find_point_runs(text)).read();
}

}  // namespace segstep
