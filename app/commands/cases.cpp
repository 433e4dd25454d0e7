#include "app/commands/commands.hpp"
#include "app/flags.hpp"
#include "core/cases/hard_cases.hpp"
#include "core/report/rows.hpp"

namespace segstep::app {
namespace {

int run(const Arguments& arguments, Console& console) {
    const Format format = chosen_format(arguments);
    const std::uint64_t count = arguments.count("--count").value_or(400);
    HardCases cases(arguments.choice<Precision>("--precision").value_or(Precision::f64),
                    arguments.count("--seed").value_or(1));

    std::vector<Column> columns;
    for (const char* name : {"x1", "y1", "x2", "y2", "u1", "v1", "u2", "v2", "relation", "ex", "ey"}) {
        columns.push_back({name, Column::Style::exact});
    }
    columns.push_back({"hazard", Column::Style::text});
    RowWriter rows(columns, format, console.sink());
    for (std::uint64_t i = 0; i < count; ++i) {
        const auto [pair, hazard] = cases.next();
        const auto& [a, b] = pair;
        const std::optional<Point> point = common_point(pair);
        rows.write({a.start.x, a.start.y, a.end.x, a.end.y, b.start.x, b.start.y, b.end.x, b.end.y,
                    text_of(name(relation_of(pair))), point ? Value(point->x) : Value(),
                    point ? Value(point->y) : Value(), text_of(hazard)});
    }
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
            .run = run};
}

}  // namespace segstep::app
