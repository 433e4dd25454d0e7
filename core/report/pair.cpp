#include "core/report/pair.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/explain/working.hpp"
#include "core/methods/description.hpp"
#include "core/report/rows.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

std::string ends_text(const Segment& s, Precision precision) {
    return fmt::format("({}, {}) to ({}, {})", exact_text(s.start.x, precision), exact_text(s.start.y, precision),
                       exact_text(s.end.x, precision), exact_text(s.end.y, precision));
}

// On one line where that fits, and otherwise with the equals signs under each other.
std::string equation(const Working::Line& line, std::size_t indent) {
    const std::string formula = fmt::format("{:{}}{} = {}", "", indent, line.name, line.formula);
    const std::string filled = " = " + line.filled;
    const std::string result = " = " + line.shown;
    const std::size_t margin = indent + line.name.size();
    const auto gap_after = [&](std::size_t width) {
        return width + filled.size() + result.size() <= paragraph_width ? "" : '\n' + std::string(margin, ' ');
    };
    return formula + gap_after(formula.size()) + filled + gap_after(margin) + result + '\n' +
           wrapped(line.remark, margin + 3);
}

std::string test_text(const Working::Test& test, std::size_t number) {
    const std::string heading =
        fmt::format("  {} {}  {}: {}", number, test.passed ? "pass" : "FAIL", test.meaning, test.condition);
    constexpr std::size_t indent = 10;
    const std::string numbers =
        test.product.name.empty() ? wrapped(test.filled, indent) : equation(test.product, indent);
    return heading + '\n' + numbers + wrapped(test.failure, indent);
}

void write_grid(std::span<const Variation> variations, const Sink& sink) {
    std::vector<Column> columns{{"method", Column::Style::text}, {"", Column::Style::text}};
    for (const std::string_view order : order_names) columns.push_back({std::string(order), Column::Style::text});
    RowWriter rows(columns, Format::table, sink);
    for (const Variation& variation : variations) {
        const Settings& settings = variation.orders[0].settings;
        Row row{text_of(name(settings.method)), text_of(name(settings.precision))};
        for (std::size_t order = 0; order < order_names.size(); ++order) {
            const Step& step = variation.orders[order];
            const bool wrong = step.verdict != Verdict::right;
            row.emplace_back(
                fmt::format("{}{}{}", step.hit ? "hit" : "no", wrong ? "!" : "", variation.flips(order) ? "*" : ""));
        }
        rows.write(row);
    }
    rows.finish();
    sink("\nLine 1 is AB and line 2 is CD.  ! wrong  * flips with the order\n");
}

}  // namespace

std::string worked_text(const Step& step) {
    const Settings& settings = step.settings;
    const Working working = work_through(step);
    std::string text = fmt::format("Line 1  {}\nLine 2  {}\n", ends_text(step.given.line1, settings.precision),
                                   ends_text(step.given.line2, settings.precision));
    text += fmt::format("Method  {} in {}\n{}", name(settings.method), name(settings.precision),
                        wrapped(describe(settings.method).summary, 8));
    if (!working.nudges.empty()) text += "\nNudge\n";
    for (const std::string& nudge : working.nudges) text += wrapped(nudge, 2);
    for (const Working::Stage& stage : working.stages) {
        text += fmt::format("\n{}\n", stage.title);
        for (const Working::Line& line : stage.lines) text += equation(line, 2);
    }
    text += "\nFour tests\n";
    for (std::size_t i = 0; i < working.tests.size(); ++i) text += test_text(working.tests[i], i + 1);

    text += fmt::format("\n{}  (relation {}, verdict {}{}{})\n", step.hit ? "HIT" : "NO HIT", name(step.relation),
                        name(step.verdict), step.cause == Cause::none ? "" : ", cause ", name(step.cause));
    return text + wrapped(sentence(step)) + wrapped(point_error(step));
}

void write_step(const Step& step, Format format, const Sink& sink) {
    std::vector<Column> columns;
    Row row;
    for (const Field& field : step_fields(step.settings.method)) {
        columns.push_back({field.name});
        row.push_back(field.read(step));
    }
    write_row(columns, row, format, sink);
}

void write_variations(std::span<const Variation> variations, Format format, const Sink& sink) {
    if (format == Format::table) return write_grid(variations, sink);

    // The methods' own values would need different columns in each row.
    std::vector<Field> fields = step_fields(Method::exact);
    std::erase_if(fields,
                  [](const Field& f) { return f.group == FieldGroup::position || f.group == FieldGroup::value; });
    std::vector<Column> columns{{"method"}, {"precision"}, {"order"}, {"flips"}};
    for (const Field& field : fields) columns.push_back({field.name});

    RowWriter rows(columns, format, sink);
    for (const Variation& variation : variations) {
        for (std::size_t order = 0; order < order_names.size(); ++order) {
            const Step& step = variation.orders[order];
            Row row{text_of(name(step.settings.method)), text_of(name(step.settings.precision)),
                    text_of(order_names[order]), variation.flips(order)};
            for (const Field& field : fields) row.push_back(field.read(step));
            rows.write(row);
        }
    }
    rows.finish();
}

}  // namespace segstep
