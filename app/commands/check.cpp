#include <fmt/core.h>

#include <array>
#include <utility>

#include "app/commands/commands.hpp"
#include "app/flags.hpp"
#include "core/judge/margin.hpp"
#include "core/report/rows.hpp"
#include "core/text/numbers.hpp"
#include "core/trace/source.hpp"

namespace segstep::app {
namespace {

struct Result {
    Counts counts;
    std::optional<StepIndex> first_wrong;
    std::vector<Settings> reproducing;  // of a log with verdicts
};

auto named_counts(const Counts& c) {
    return std::array{std::pair{"paths", c.paths},     std::pair{"segments", c.segments}, std::pair{"steps", c.steps},
                      std::pair{"hits", c.hits},       std::pair{"loops", c.loops},       std::pair{"missed", c.missed},
                      std::pair{"phantom", c.phantom}, std::pair{"untested", c.untested}};
}

bool is_users_own(const Trace& trace) {
    return has_logged_verdicts(trace) && trace.size() > 0;
}

std::optional<StepIndex> first_wrong(const Trace& trace, Progress* progress) {
    std::optional<StepIndex> first;
    const auto until_wrong = [&](const Finding& finding) {
        if (finding.verdict != Verdict::right) first = finding.step;
        return !first;
    };
    for_each_finding(trace, {0, trace.size()}, Direction::forward, until_wrong, progress);
    return first;
}

std::string method_text(const Settings& settings) {
    return fmt::format("{} {}", method_name(settings), name(settings.precision));
}

std::string what_was_checked(const Trace& trace, const Result& result) {
    if (!is_users_own(trace)) {
        if (has_logged_verdicts(trace)) return "The log holds no comparison.";
        const std::string mode =
            trace.scene() != nullptr ? fmt::format(", in {} mode", name(trace.settings().mode)) : "";
        return fmt::format("Checked the method {}{}.", method_text(trace.settings()), mode);
    }
    if (result.reproducing.empty()) return "No built-in method gives all of the log's verdicts.";
    std::string methods;
    for (const Settings& settings : result.reproducing)
        methods += (methods.empty() ? "" : ", ") + method_text(settings);
    return fmt::format("The log's verdicts are those of: {}.", methods);
}

std::string wrong_step_text(const Trace& trace, StepIndex index) {
    const Step step = trace.step(index);
    std::string where = fmt::format("segments {} and {}", step.seg1 + 1, step.seg2 + 1);
    if (const Log* log = trace.log()) {
        const LogRow& row = log->rows[index];
        if (const auto frame = log->frames[row.frame].number) where += " of frame " + exact_text(*frame);
        if (row.at != 0) where += ", at " + log->sources[row.at];
    }
    return wrapped(fmt::format("The first wrong verdict is step {} ({}):", index + 1, where)) +
           wrapped(sentence(step), 2) +
           fmt::format("See it with --step {} in the window, or list all with trace --where wrong.\n", index + 1);
}

std::string untested_text(const Log& log, const Untested& first) {
    const LogFrame& frame = log.frames[first.frame];
    const auto& [seg1, seg2, relation] = first.crossing;
    const Point point = common_point({frame.segments[seg1], frame.segments[seg2]}).value();
    return wrapped(
        fmt::format("The first untested pair is segments {} and {}{}: they {} at {}, and the log never "
                    "compares them.",
                    seg1 + 1, seg2 + 1, frame.number ? " of frame " + exact_text(*frame.number) : "", name(relation),
                    short_text(point)));
}

// A hit can be right and its point far off. No distance counts as wrong, so this only says where to look.
std::string furthest_point_text(const Trace& trace, Progress* progress) {
    StepIndex furthest = 0;
    double distance = 0;
    const auto& rows = trace.log()->rows;
    for (StepIndex step = 0; step < trace.size(); ++step) {
        if (!rows[step].hit || !rows[step].has_point) continue;
        report(progress, static_cast<double>(step) / static_cast<double>(trace.size()));
        if (const double off = point_distance(trace.step(step)).value_or(0); off > distance) {
            furthest = step;
            distance = off;
        }
    }
    if (distance == 0) return {};
    return '\n' + wrapped(fmt::format("The least exact logged point is that of step {}, off by {:.3g}.", furthest + 1,
                                      distance));
}

void write_for_people(const Trace& trace, const Result& result, Console& console) {
    const std::size_t width =
        grouped(std::max({result.counts.steps, result.counts.segments, result.counts.untested})).size();
    for (const auto& [name, count] : named_counts(result.counts)) {
        console.write(fmt::format("{:<10}{:>{}}\n", name, grouped(count), width));
    }
    if (trace.settings().function != nullptr)
        console.write(fmt::format("{:<10}{:>{}}\n", "crashed", grouped(result.counts.crashed), width));
    console.write('\n' + wrapped(what_was_checked(trace, result)));
    console.write(result.first_wrong ? '\n' + wrong_step_text(trace, *result.first_wrong) : "No verdict is wrong.\n");
    if (is_users_own(trace)) console.write(furthest_point_text(trace, console.begin("measuring")));
    if (result.counts.untested > 0) {
        console.write('\n' +
                      untested_text(*trace.log(), find_untested(*trace.log(), console.begin("searching")).front()));
    }
}

void write_for_scripts(const Result& result, Format format, const Sink& sink) {
    std::vector<Column> columns;
    Row row;
    for (const auto& [name, count] : named_counts(result.counts)) {
        columns.push_back({name});
        row.emplace_back(count);
    }
    columns.insert(columns.end(), {{"first_wrong"}, {"reproduced_by"}, {"crashed"}});
    row.push_back(number_of(result.first_wrong));
    row.push_back(text_of(result.reproducing.empty() ? "" : method_text(result.reproducing.front())));
    row.emplace_back(result.counts.crashed);
    write_row(columns, row, format, sink);
}

int run_check(const Arguments& arguments, Console& console) {
    const Format format = chosen_format(arguments);
    const Opened document = open_document(arguments, console);
    const Trace trace(document, console.begin("tracing"));
    Result result{check(trace, console.begin("checking"))};
    if (result.counts.missed + result.counts.phantom + result.counts.crashed > 0) {
        result.first_wrong = first_wrong(trace, console.begin("searching"));
    }
    if (is_users_own(trace)) result.reproducing = trace.reproducing_methods();

    if (format == Format::table) {
        write_for_people(trace, result, console);
    } else {
        write_for_scripts(result, format, console.sink());
    }
    return result.first_wrong || result.counts.untested > 0 ? found_faults : success;
}

}  // namespace

Command check_command() {
    return {.name = "check",
            .summary = "Count the verdicts that exact arithmetic says are wrong",
            .details =
                "Of a log, it judges your own code's verdicts, and counts the pairs that meet and were never "
                "tested. The exit status is 1 if a verdict is wrong or a pair untested.",
            .examples = {"segstep check trail.csv --method slope", "segstep check lasso.jsonl --format json"},
            .options = {{file_argument(), format_flag()}, settings_flags(), read_flags()},
            .run = run_check};
}

}  // namespace segstep::app
