#include <fmt/format.h>

#include <algorithm>

#include "app/commands/commands.hpp"
#include "app/flags.hpp"
#include "core/report/rows.hpp"
#include "core/subjects/subject.hpp"
#include "core/text/numbers.hpp"

namespace segstep::app {
namespace {

FrameIndex frame_numbered(double number, const Document& document) {
    if (!subject_of(document)->chooses_its_pairs())
        throw Error(fmt::format("--frame is for logs, and {} is not one", document.name));
    const std::vector<LogFrame>& frames = document.log->frames;
    const auto found = std::ranges::find(frames, std::optional(number), &LogFrame::number);
    if (found == frames.end()) throw Error(fmt::format("{} has no frame {}", document.name, exact_text(number)));
    return static_cast<FrameIndex>(found - frames.begin());
}

int run_why(const Arguments& arguments, Console& console) {
    const Format format = chosen_format(arguments);
    const SegmentIndex seg1 = *arguments.index<SegmentIndex>("SEG1");
    const SegmentIndex seg2 = *arguments.index<SegmentIndex>("SEG2");
    const std::optional<double> frame = arguments.number("--frame");
    const Opened document = open_document(arguments, console);
    const Trace trace(document, console.begin("tracing"));
    const Why answer = why(trace, seg1, seg2, frame ? std::optional(frame_numbered(*frame, document)) : std::nullopt);

    if (format == Format::table) {
        const std::string step = answer.step ? fmt::format(", at step {}", *answer.step + 1) : "";
        console.write(fmt::format("{}{}\n{}", name(answer.reason), step, wrapped(answer.sentence)));
    } else {
        write_row({{"reason"}, {"step"}, {"sentence"}, {"culprit"}, {"early_ms"}},
                  {text_of(name(answer.reason)), number_of(answer.step), answer.sentence, number_of(answer.culprit),
                   answer.early_ms ? Value(*answer.early_ms) : Value()},
                  format, console.sink());
    }
    return success;
}

}  // namespace

Command why_command() {
    return {
        .name = "why",
        .summary = "Say why two segments or shapes were or were not compared",
        .details =
            "The reason is compared, neighbours, other-path, cut, expired, stopped, skipped or, in a log, not-logged. "
            "segstep crossings gives the numbers of the segments that meet.",
        .examples = {"segstep why trail.csv 37 52", "segstep why lasso.jsonl 1 6 --frame 7"},
        .options = {{file_argument(),
                     positional("SEG1", "A segment's or a shape's number, from 1"),
                     positional("SEG2", "Another"),
                     {"--frame", "N", "In a log, the frame (the first that has both)"},
                     format_flag()},
                    settings_flags(),
                    read_flags()},
        .run = run_why};
}

}  // namespace segstep::app
