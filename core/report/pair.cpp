#include "core/report/pair.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/judge/margin.hpp"
#include "core/judge/non_finite.hpp"
#include "core/judge/verdict.hpp"
#include "core/methods/listing.hpp"
#include "core/model/shape_text.hpp"
#include "core/predicates/predicate.hpp"
#include "core/report/rows.hpp"
#include "core/shape_methods/shape_method.hpp"
#include "core/text/escapes.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

std::string ends_text(const Segment& s, Precision precision) {
    return exact_text(s.start, precision) + " to " + exact_text(s.end, precision);
}

// On one line where that fits, and otherwise with the equals signs under each other.
std::string equation(const RunLine& line, std::size_t indent) {
    const Variable& set = line.values.front();
    const std::string formula = fmt::format("{:{}}{} = {}", "", indent, set.name, line.formula);
    const std::string filled = " = " + line.filled;
    const std::string result = " = " + set.shown;
    const std::size_t margin = indent + set.name.size();
    const auto gap_after = [&](std::size_t width) {
        return width + filled.size() + result.size() <= paragraph_width ? "" : '\n' + std::string(margin, ' ');
    };
    return formula + gap_after(formula.size()) + filled + gap_after(margin) + result + '\n';
}

std::string worked_line(const RunLine& line, const Step& step) {
    std::size_t indent = 5;
    std::string text;
    if (line.passed) {
        indent = 10;
        const char* const outcome = *line.passed ? "pass" : step.verdict == Verdict::missed ? "FAIL" : "no  ";
        text = fmt::format("  {} {}  {}{}\n", line.test_number, outcome, line.meaning,
                           line.formula.empty() ? "" : ": " + line.condition);
        text += line.formula.empty() ? wrapped(line.condition, indent) + wrapped(line.filled, indent)
                                     : equation(line, indent);
    } else {
        text = equation(line, 2);
    }
    const auto rounding = rounding_in(line, step.settings.precision);
    const bool is_not_finite = !line.passed && !std::isfinite(*line.number_set());
    return text + wrapped(is_not_finite ? why_not_finite(step, line.values.front().name) : line.remark, indent) +
           (rounding && rounding->visible ? wrapped(rounding->brief, indent) : "") +
           (line.mark.empty() ? "" : wrapped("<- " + line.mark, indent));
}

// The variables so far, in the order in which they were first set.
class Scope {
public:
    void set(const std::string& name, const Value& value) {
        const auto found = std::ranges::find(names_, name, &Column::name);
        if (found != names_.end()) {
            values_[found - names_.begin()] = value;
        } else {
            names_.push_back({name});
            values_.push_back(value);
        }
    }
    [[nodiscard]] JsonText json() const { return {json_object(names_, values_)}; }

private:
    std::vector<Column> names_;
    Row values_;
};

std::string values_text(const RunLine& line, Precision precision) {
    std::string text;
    const auto rounding = rounding_in(line, precision);
    for (const Variable& set : line.values) {
        const bool is_first = text.empty();
        text += fmt::format("{}{} = {}", is_first ? "" : ", ", set.name, set.shown);
        if (const auto& meaning = set.meaning)
            text += fmt::format(" (means {}{}{})", meaning->quantity, meaning->should_be.empty() ? "" : ", should be ",
                                meaning->should_be);
        if (is_first && rounding) text += fmt::format(" ({})", rounding->brief);
    }
    if (!line.decision.empty()) text += (text.empty() ? "" : "; ") + line.decision;
    return line.mark.empty() ? text : fmt::format("{}{}<- {}", text, text.empty() ? "" : "  ", line.mark);
}

// Gives an object with a value for each of the user's variables that has a meaning.
Value of_each_meant(const RunLine& line, const std::function<Value(const Meaning&)>& value_for) {
    Scope scope;
    for (const Variable& variable : line.meant) scope.set(variable.name, value_for(*variable.meaning));
    return scope.json();
}

Value exact_value_of(const Meaning& meaning) {
    using enum QuantityFigure::Kind;
    if (!is_finite(meaning.exact)) return {};
    if (meaning.figure.kind != point && meaning.figure.kind != arrow) return meaning.exact.x;
    return JsonText{fmt::format("[{},{}]", exact_text(meaning.exact.x), exact_text(meaning.exact.y))};
}

void write_grid(std::span<const Variation> variations, const Sink& sink) {
    std::vector<Column> columns{{"method", Column::Style::text}, {"", Column::Style::text}};
    const auto orders = order_names_for(variations.front().orders[0].pair().kinds());
    for (const std::string_view order : orders) columns.push_back({std::string(order), Column::Style::text});
    RowWriter rows(columns, Format::table, sink);
    for (const Variation& variation : variations) {
        const Settings& settings = variation.orders[0].settings;
        Row row{text_of(method_name(settings)), text_of(plain_name(settings.precision))};
        for (std::size_t order = 0; order < variation.orders.size(); ++order) {
            const Step& step = variation.orders[order];
            const bool wrong = step.verdict != Verdict::right;
            row.emplace_back(fmt::format("{}{}{}",
                                         step.verdict == Verdict::crashed ? "crash"
                                         : step.hit                       ? "hit"
                                                                          : "no",
                                         wrong ? "!" : "", variation.flips(order) ? "*" : ""));
        }
        rows.write(row);
    }
    rows.finish();
    sink(fmt::format("\nEach column is an order of the {}.  ! wrong  * flips with the order\n",
                     variations.front().orders[0].shapes ? "shapes or their points" : "ends"));
}

std::string worked_line_of_shapes(const RunLine& line) {
    if (line.passed)
        return fmt::format("  {}  {}\n{}", *line.passed ? "yes" : "no ", line.condition, wrapped(line.filled, 7));
    if (!line.filled.empty()) return equation(line, 2);
    if (!line.formula.empty() && line.formula == line.values[0].shown) return wrapped(line.text, 2);
    return wrapped(line.text, 2) + wrapped(values_in_a_row(line), 5);
}

std::string heading_for_segments(const Step& step) {
    return fmt::format("AB      {}\nCD      {}\n", ends_text(step.given.line1, step.settings.precision),
                       ends_text(step.given.line2, step.settings.precision));
}

std::string heading_for_shapes(const Step& step) {
    const auto row = [&](std::string_view label, const Shape& shape) {
        return wrapped(shape_text(shape, step.settings.precision), 8).replace(0, label.size(), label);
    };
    return row("First", step.shapes->first) + row("Second", step.shapes->second);
}

bool is_of_built_in_method(const Step& step) {
    return !step.logged && step.settings.function == nullptr;
}

}  // namespace

std::string worked_text(const Step& step, const Predicate& predicate) {
    const Settings& settings = step.settings;
    const bool is_built_in = is_of_built_in_method(step);
    std::string text = step.shapes ? heading_for_shapes(step) : heading_for_segments(step);
    text += fmt::format("Method  {} in {}s\n",
                        is_built_in ? std::string(name(settings.method)) : printable(predicate.name()),
                        plain_name(settings.precision));
    if (is_built_in) text += wrapped(summary_of(settings.method, step.pair().kinds()), 8);

    const Run run = is_built_in ? predicate.askable()->runs_of(step, nullptr).run : Run{};
    std::string_view stage;
    for (const RunLine& line : run.lines) {
        if (std::exchange(stage, line.stage) != line.stage) text += fmt::format("\n{}\n", stage);
        text += step.shapes ? worked_line_of_shapes(line) : worked_line(line, step);
        if (step.shapes && !line.mark.empty()) text += wrapped("<- " + line.mark, 7);
    }

    text += fmt::format("\n{}  (relation {}, verdict {}{}{})\n", step.hit ? "HIT" : "NO HIT", name(step.relation),
                        plain_name(step.verdict), step.cause == Cause::none ? "" : ", cause ", name(step.cause));
    return text + wrapped(sentence(step)) + wrapped(point_error(step));
}

void write_run(const Run& run, const Step& step, Format format, const Sink& sink) {
    if (format == Format::table) {
        RowWriter rows({{"line"}, {"text", Column::Style::text}, {"values", Column::Style::text}}, format, sink);
        for (const RunLine& line : run.lines)
            rows.write({std::uint64_t{line.number}, std::string(2 * std::size_t{line.depth}, ' ') + line.text,
                        values_text(line, step.settings.precision)});
        return rows.finish();
    }
    RowWriter rows({{"line"}, {"file"}, {"text"}, {"values"}, {"exact"}, {"mark"}, {"means"}, {"decision"}}, format,
                   sink);

    Scope values, exact;
    for (const RunLine& line : run.lines) {
        for (const Variable& set : line.values) {
            values.set(set.name, set.value);
            exact.set(set.name, set.exact);
        }
        rows.write({std::uint64_t{line.number}, text_of(line.file), line.text,
                    is_of_built_in_method(step) ? values.json() : line.scope,
                    is_of_built_in_method(step) ? exact.json() : of_each_meant(line, exact_value_of),
                    text_of(line.mark), is_of_built_in_method(step) ? Value() : of_each_meant(line, &Meaning::quantity),
                    text_of(line.decision)});
    }
    rows.finish();
}

void write_step(const Step& step, const Predicate& predicate, Format format, const Sink& sink) {
    std::vector<Column> columns;
    Row row;
    for (const Field& field : step_fields(predicate, step.pair().kinds())) {
        columns.push_back({field.name});
        row.push_back(field.read(step));
    }
    write_row(columns, row, format, sink);
}

void write_variations(std::span<const Variation> variations, Format format, const Sink& sink) {
    if (format == Format::table) return write_grid(variations, sink);

    // The methods' own values would need different columns in each row.
    const Step& first = variations.front().orders[0];
    std::vector<Field> fields =
        first.shapes ? step_fields(*shape_methods({}), first.shapes->kinds()) : step_fields(Method::exact);
    std::erase_if(fields,
                  [](const Field& f) { return f.group == FieldGroup::position || f.group == FieldGroup::value; });
    std::vector<Column> columns{{"method"}, {"precision"}, {"order"}, {"flips"}};
    for (const Field& field : fields) columns.push_back({field.name});

    RowWriter rows(columns, format, sink);
    for (const Variation& variation : variations) {
        for (std::size_t order = 0; order < variation.orders.size(); ++order) {
            const Step& step = variation.orders[order];
            Row row{text_of(method_name(step.settings)), text_of(name(step.settings.precision)),
                    text_of(order_names_for(step.pair().kinds())[order]), variation.flips(order)};
            for (const Field& field : fields)
                row.push_back(!step.has_arithmetic() && field.group == FieldGroup::test ? Value() : field.read(step));
            rows.write(row);
        }
    }
    rows.finish();
}

}  // namespace segstep
