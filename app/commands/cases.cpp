#include <fmt/format.h>

#include "app/commands/commands.hpp"
#include "app/flags.hpp"
#include "core/generator/pair_generator.hpp"
#include "core/report/rows.hpp"

namespace segstep::app {
namespace {

std::vector<Column> columns_for(Format format) {
    using enum Column::Style;
    if (format == Format::table) {
        return {{"hazard", text}, {"relation", text}, {"ex"}, {"ey"}, {"x1 y1 x2 y2 u1 v1 u2 v2", text}};
    }
    return {{"x1"}, {"y1"}, {"x2"}, {"y2"}, {"u1"}, {"v1"}, {"u2"}, {"v2"}, {"relation"}, {"ex"}, {"ey"}, {"hazard"}};
}

Row row_for(const HardCase& hard, Format format) {
    const auto& [a, b] = hard.pair;
    const std::optional<Point> point = common_point(hard.pair);
    const Value relation = text_of(name(relation_of(hard.pair)));
    const Value ex = point ? Value(point->x) : Value();
    const Value ey = point ? Value(point->y) : Value();
    if (format != Format::table) {
        return {a.start.x, a.start.y, a.end.x,  a.end.y, b.start.x, b.start.y,
                b.end.x,   b.end.y,   relation, ex,      ey,        text_of(hard.hazard)};
    }
    // Aligned, eight exact numbers would fill 200 columns. Like this they also paste into `segstep pair`.
    const std::string ends = fmt::format("{} {} {} {} {} {} {} {}", a.start.x, a.start.y, a.end.x, a.end.y, b.start.x,
                                         b.start.y, b.end.x, b.end.y);
    return {text_of(hard.hazard), relation, ex, ey, ends};
}

int run_cases(const Arguments& arguments, Console& console) {
    const Format format = chosen_format(arguments);
    const std::uint64_t count = arguments.count("--count").value_or(400);
    PairGenerator cases(arguments.count("--seed").value_or(1),
                        {arguments.choice<Precision>("--precision").value_or(Precision::f64)});
    RowWriter rows(columns_for(format), format, console.sink());
    for (std::uint64_t i = 0; i < count; ++i) rows.write(row_for(cases.next_case(), format));
    rows.finish();
    return success;
}

}  // namespace

Command cases_command() {
    return {.name = "cases",
            .summary = "Print hard pairs and their answers, for your own function",
            .details =
                "Add your function's answer to each row as a column named hit, and segstep check judges it. A "
                "seed gives the same pairs on every machine.",
            .examples = {"segstep cases --format csv | ./my_function | segstep check -",
                         "segstep cases --precision f32 --seed 7 --count 10000 --format json"},
            .options = {{{"--precision", "NAME", "f64 (default), or f32 for numbers that a float holds"},
                         {"--seed", "N", "Another seed gives other pairs (1)"},
                         {"--count", "N", "How many pairs (400)"},
                         format_flag()}},
            .run = run_cases};
}

}  // namespace segstep::app
