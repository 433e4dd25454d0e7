#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <utility>

#include "app/commands/commands.hpp"
#include "app/flags.hpp"
#include "app/tracing.hpp"
#include "core/causes/shape_words.hpp"
#include "core/causes/verdict_words.hpp"
#include "core/judge/margin.hpp"
#include "core/judge/verdict.hpp"
#include "core/query/faults.hpp"
#include "core/report/rows.hpp"
#include "core/text/numbers.hpp"
#include "core/text/sentences.hpp"
#include "core/trace/trace.hpp"

namespace segstep::app {
namespace {

struct Result {
    Counts counts;
    Faults faults;
    std::vector<Settings> reproducing;  // of a log with verdicts
};

auto named_counts(const Counts& c) {
    return std::array{std::pair{"paths", c.paths},     std::pair{"segments", c.segments}, std::pair{"steps", c.steps},
                      std::pair{"hits", c.hits},       std::pair{"loops", c.loops},       std::pair{"missed", c.missed},
                      std::pair{"phantom", c.phantom}, std::pair{"untested", c.untested}};
}

std::string method_text(const Settings& settings) {
    return fmt::format("{} {}", method_name(settings), name(settings.precision));
}

std::string method_in_words(const Settings& settings) {
    return fmt::format("{} in {}s", method_name(settings), plain_name(settings.precision));
}

std::string what_was_checked(const Trace& trace) {
    const Settings& settings = trace.settings();
    if (trace.subject().has_shapes() && trace.predicate().askable() != nullptr && settings.function == nullptr &&
        settings.method != Method::exact) {
        return fmt::format(
            "Checked {}the usual method for each {}pair, in {}s.",
            settings.method == Settings{}.method ? "" : fmt::format("{} where it fits, and ", name(settings.method)),
            settings.method == Settings{}.method ? "" : "other ", plain_name(settings.precision));
    }
    if (trace.predicate().askable() != nullptr)
        return fmt::format("Checked {}{}{}.", trace.predicate().formulas() != nullptr ? "the method " : "",
                           method_in_words(trace.settings()), trace.schedule().description());
    if (trace.size() == 0) return "The log holds no comparison.";
    const auto arithmetic = trace.predicate().method_with_same_points();
    return arithmetic ? fmt::format("The log's verdicts and points are those of {}.", method_in_words(*arithmetic))
                      : "Checked the log's own verdicts.";
}

bool compares_nothing(const Trace& trace) {
    return trace.size() == 0 && !trace.subject().chooses_its_pairs();
}

std::string why_no_step(const Trace& trace) {
    const bool may_expire = trace.schedule().closes_loops() && trace.subject().has_times() && trace.head_count() > 2;
    return std::string("Nothing was checked: no two segments were compared.") +
           (may_expire ? " If they all expire too soon, see --time-unit and --lifetime." : "");
}

std::string segments_text(const Trace& trace, FrameIndex frame, SegmentIndex seg1, SegmentIndex seg2) {
    return trace.subject().label_of(frame, seg1, seg2) + trace.subject().frame_text(frame);
}

std::string wrong_step_text(const Trace& trace, const Faults& faults) {
    const StepIndex index = *faults.first_failing;
    const Step step = trace.step(index);
    const std::string place = trace.subject().place_in_code(index);
    const std::string where = segments_text(trace, trace.schedule().frame_of(index), step.seg1, step.seg2) +
                              (place.empty() ? "" : ", at " + place);
    return wrapped(fmt::format(
               "The first wrong verdict{} is step {}, {} {}:", faults.first_wrong == index ? "" : " that fails",
               index + 1, step.shapes ? "which compares" : "where AB and CD are", where)) +
           wrapped(advice_for(step).empty() ? sentence(step) : fmt::format("{} {}", sentence(step), advice_for(step)),
                   2) +
           fmt::format("See it with --step {} in the window, or list all with trace --where wrong.\n", index + 1);
}

std::string untested_text(const Trace& trace, const Untested& first) {
    const auto& [seg1, seg2, relation] = first.crossing;
    const ShapePair pair = trace.subject().shapes(first.frame, seg1, seg2);
    const auto segments = pair.segments();
    const std::string truth =
        segments ? fmt::format("they {} at {}", name(relation), short_text(common_point(*segments).value()))
                 : truth_clause(pair, relation);
    return wrapped(
        fmt::format("The first untested pair is {}: {}, and the log never compares them. List all with untested.",
                    segments_text(trace, first.frame, seg1, seg2), truth));
}

std::string causes_text(const Faults& faults, Format format) {
    std::vector<std::string> parts;
    parts.reserve(faults.by_cause.size());
    for (const auto& [cause, count] : faults.by_cause) {
        parts.push_back(format == Format::table ? fmt::format("{} {}", grouped(count), name(cause))
                                                : fmt::format("\"{}\":{}", name(cause), count));
    }
    return format == Format::table ? fmt::format("By cause: {}.", fmt::join(parts, ", "))
                                   : fmt::format("{{{}}}", fmt::join(parts, ","));
}

// A hit can be right and its point far off. No distance counts as wrong, so this only says where to look.
std::string furthest_point_text(const Trace& trace, Progress* progress) {
    StepIndex furthest = 0;
    double distance = 0;
    const std::span<const LogRow> rows = trace.predicate().recorded_answers();
    for (std::size_t step = 0; step < rows.size(); ++step) {
        if (!rows[step].hit || !rows[step].has_point || !trace.log()->is_of_segments(rows[step])) continue;
        report(progress, static_cast<double>(step) / static_cast<double>(trace.size()));
        if (const double off = point_distance(trace.step(step)).value_or(0); off > distance) {
            furthest = step;
            distance = off;
        }
    }
    if (distance == 0) return {};
    const auto fault = trace.predicate().wrong_points();
    return '\n' +
           wrapped(paragraph_of(
               {fmt::format("The least exact logged point is that of step {}, off by {:.3g}.", furthest + 1, distance),
                fault ? fault->explanation.evidence : "", fault ? fault->explanation.statistics : ""}));
}

void write_for_people(const Trace& trace, const Result& result, Console& console) {
    const std::size_t width =
        grouped(std::max({result.counts.steps, result.counts.segments, result.counts.untested})).size();
    for (const auto& [name, count] : named_counts(result.counts)) {
        const bool is_about_paths = std::ranges::count(std::array{"paths", "segments", "loops"}, std::string(name)) > 0;
        if (is_about_paths && trace.subject().has_shapes()) continue;
        const std::string_view label = name == segstep::name(Verdict::phantom) ? plain_name(Verdict::phantom) : name;
        console.write(fmt::format("{:<10}{:>{}}\n", label, grouped(count), width));
    }
    if (!trace.predicate().answers_at_once())
        console.write(fmt::format("{:<10}{:>{}}\n", "crashed", grouped(result.counts.crashed), width));
    if (result.counts.invalid > 0)
        console.write(fmt::format("{:<10}{:>{}}\n", "invalid", grouped(result.counts.invalid), width));
    const Faults& faults = result.faults;
    console.write('\n' + wrapped(what_was_checked(trace)));
    if (compares_nothing(trace)) {
        console.write(wrapped(why_no_step(trace)));
    } else if (!faults.first_wrong) {
        console.write("No verdict is wrong.\n");
    }
    if (!faults.by_cause.empty()) console.write(wrapped(causes_text(faults, Format::table)));
    if (faults.failing == 0 && (faults.first_wrong || result.counts.untested > 0))
        console.write("Under --allow and --where, none of this fails the check.\n");
    if (faults.first_failing) console.write('\n' + wrong_step_text(trace, faults));
    console.write(furthest_point_text(trace, console.begin("measuring")));
    if (faults.first_untested) console.write('\n' + untested_text(trace, *faults.first_untested));
}

void write_for_scripts(const Result& result, Format format, const Sink& sink) {
    std::vector<Column> columns;
    Row row;
    for (const auto& [name, count] : named_counts(result.counts)) {
        columns.push_back({name});
        row.emplace_back(count);
    }
    columns.insert(columns.end(),
                   {{"first_wrong"}, {"reproduced_by"}, {"crashed"}, {"invalid"}, {"causes"}, {"failing"}});
    row.push_back(number_of(result.faults.first_wrong));
    row.push_back(text_of(result.reproducing.empty() ? "" : method_text(result.reproducing.front())));
    row.insert(row.end(), {result.counts.crashed, result.counts.invalid, JsonText{causes_text(result.faults, format)},
                           result.faults.failing});
    write_row(columns, row, format, sink);
}

int run_check(const Arguments& arguments, Console& console) {
    const Format format = chosen_format(arguments);
    const AllowedFaults allowances{allowed_causes(arguments, {"invalid", "untested", "empty-layer"}),
                                   arguments.text("--where")};
    const Opened document = open_document(arguments, console);
    refuse_empty_log(document);
    if (!allowances.allows("empty-layer") && !allowances.allows("untested")) refuse_empty_layers(document);
    const Trace trace = trace_of(document, console);
    Result result{check(trace, console.begin("checking"))};
    result.faults = find_faults(trace, result.counts, allowances, console.begin("searching"));
    result.reproducing = trace.reproducing_methods();

    if (format == Format::table) {
        write_for_people(trace, result, console);
    } else {
        write_for_scripts(result, format, console.sink());
        if (compares_nothing(trace)) console.note(why_no_step(trace));
    }
    return result.faults.failing > 0 ? found_faults : success;
}

}  // namespace

Command check_command() {
    return {.name = "check",
            .summary = "Count the verdicts that exact arithmetic says are wrong",
            .details =
                "Of a log, it judges your own code's verdicts, and counts the pairs that meet and were never "
                "tested. The exit status is 1 if a verdict is wrong or a pair untested, unless --allow has its cause, "
                "or \"untested\".",
            .examples = {"segstep check trail.csv --method slope", "segstep check lasso.jsonl --format json"},
            .options = {{file_argument(),
                         allow_flag(),
                         {"--where", "EXPR", "Fail only on what this is true of"},
                         format_flag()},
                        settings_flags(),
                        read_flags()},
            .run = run_check};
}

}  // namespace segstep::app
