#include "app/commands/commands.hpp"
#include "app/flags.hpp"
#include "core/query/expression.hpp"
#include "core/trace/trace.hpp"

namespace segstep::app {
namespace {

int run_untested(const Arguments& arguments, Console& console) {
    const Format format = chosen_format(arguments);
    const Opened document = open_document(arguments, console);
    if (!subject_of(document)->chooses_its_pairs())
        throw Error(document.name + " holds paths, not comparisons; for the pairs that meet, try crossings");
    if (arguments.text("--allow").value_or("empty-layer") != "empty-layer") arguments.refuse("--allow", "empty-layer");
    if (!arguments.has("--allow")) refuse_empty_layers(document);
    const Trace trace(document, console.begin("tracing"));
    const auto text = arguments.text("--where");
    const auto where = text ? std::optional(untested_condition(*text, trace)) : std::nullopt;
    std::vector<Untested> pairs = trace.subject().untested(document.settings, console.begin("searching"));
    if (where)
        std::erase_if(pairs, [&](const Untested& pair) { return !where->matches(step_for(trace.subject(), pair)); });
    write_untested(trace, pairs, format, console.sink());
    if (document.log->path_frames.empty())
        console.note("the log has no paths or shapes, so nothing is known to be due");
    return success;
}

}  // namespace

Command untested_command() {
    return {
        .name = "untested",
        .summary = "List the pairs that meet, and that a log never compares",
        .details =
            "A path's layer, against and want say which of its pairs are due. Touches are due only under --touch hit.",
        .examples = {"segstep untested game.jsonl", "segstep untested game.jsonl --where 'name1 == \"bullet 7\"'"},
        .options = {{file_argument(),
                     {"--where", "EXPR", "Print only the pairs for which this is true"},
                     {"--allow", "empty-layer", "Go on though a path is against an empty layer"},
                     format_flag()},
                    settings_flags(),
                    read_flags()},
        .run = run_untested};
}

}  // namespace segstep::app
