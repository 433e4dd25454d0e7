#include <fmt/format.h>

#include "app/commands/commands.hpp"
#include "app/flags.hpp"
#include "app/tracing.hpp"
#include "core/text/numbers.hpp"

namespace segstep::app {
namespace {

int run_trace(const Arguments& arguments, Console& console) {
    const Format format = chosen_format(arguments, {Format::doctest});
    StepSelection selection{.from = arguments.index<StepIndex>("--from").value_or(0),
                            .limit = arguments.count("--limit"),
                            .fields = arguments.list("--fields")};
    if (selection.limit == 0U && arguments.has("--fail")) arguments.refuse("--limit", "at least 1 with --fail");
    const Opened document = open_document(arguments, console);
    const Trace trace = trace_of(document, console);
    if (const auto where = arguments.text("--where")) selection.where.emplace(*where, trace);
    if (arguments.has("--from") && selection.from >= trace.size()) {
        console.note(fmt::format("--from is past the end: the trace has {}", counted(trace.size(), "step")));
    }
    const std::uint64_t rows =
        write_steps(trace, selection, format, console.sink(), console.begin(selection.where ? "searching" : "writing"));
    return rows > 0 && arguments.has("--fail") ? found_faults : success;
}

}  // namespace

Command trace_command() {
    return {
        .name = "trace",
        .summary = "List the comparisons, a step a row",
        .details =
            "A table shows the main fields; csv and json show all of them. EXPR is arithmetic, comparisons, "
            "&&, ||, !, abs(), isnan() and isinf() over a step's fields, and wrong, missed and phantom (a false hit).",
        .examples = {"segstep trace trail.csv --where wrong",
                     "segstep trace trail.csv --where 'hit && abs(m1) > 100' --fields step,m1,b1",
                     "segstep trace trail.csv --from 120 --limit 1 --format doctest"},
        .options = {{file_argument(),
                     {"--from", "N", "Start at this step"},
                     {"--limit", "N", "Print at most this many rows"},
                     {"--where", "EXPR", "Print only the steps for which this is true"},
                     {"--fields", "A,B,...", "Print these fields"},
                     {"--fail", "", "Exit with 1 if any row is printed"},
                     format_flag({Format::doctest})},
                    settings_flags(),
                    read_flags()},
        .run = run_trace};
}

}  // namespace segstep::app
