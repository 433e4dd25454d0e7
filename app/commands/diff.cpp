#include <fmt/format.h>

#include <algorithm>

#include "app/commands/commands.hpp"
#include "app/flags.hpp"
#include "app/tracing.hpp"
#include "core/text/numbers.hpp"

namespace segstep::app {
namespace {

int run_diff(const Arguments& arguments, Console& console) {
    const Format format = chosen_format(arguments);
    const Opened earlier = open_document(arguments, console, "OLD"), later = open_document(arguments, console, "NEW");
    const Trace before = trace_of(earlier, console), after = trace_of(later, console);
    const std::vector<Difference> found = differences(before, after, console.begin("comparing"));
    write_differences(before, after, found, format, console.sink());
    const auto count = [&](Change change) {
        return static_cast<std::uint64_t>(std::ranges::count(found, change, &Difference::change));
    };
    if (format == Format::table) {
        console.write(fmt::format("\n{} fixed, {} broken, {} still wrong, {} gone.\n", grouped(count(Change::fixed)),
                                  grouped(count(Change::broken)), grouped(count(Change::still)),
                                  grouped(count(Change::gone))));
    }
    return count(Change::broken) > 0 ? found_faults : success;
}

}  // namespace

Command diff_command() {
    Option earlier = file_argument(), later = file_argument();
    earlier.name = "OLD";
    earlier.help = "The log or trace before a change";
    later.name = "NEW";
    later.help = "The one after it";
    return {.name = "diff",
            .summary = "Say which verdicts a change has fixed, and which it broke",
            .details =
                "Pairs are matched by their coordinates. One that is wrong in NEW alone is broken, and makes the exit "
                "status 1.",
            .examples = {"segstep diff before.jsonl after.jsonl"},
            .options = {{earlier, later, format_flag()}, settings_flags(), read_flags()},
            .run = run_diff};
}

}  // namespace segstep::app
