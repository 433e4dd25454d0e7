#include "app/commands/commands.hpp"
#include "app/flags.hpp"
#include "core/trace/trace.hpp"

namespace segstep::app {
namespace {

int run_loops(const Arguments& arguments, Console& console) {
    const Format format = chosen_format(arguments, {Format::geojson, Format::wkt});
    Opened document = open_document(arguments, console);
    const bool method_is_named =
        arguments.has("--method") || arguments.has("--nudge") || code_request(arguments) || document.names_method;
    if (!method_is_named) document.settings.method = Method::exact;
    const Trace trace(document, console.begin("tracing"));
    if (!trace.schedule().closes_loops()) {
        console.note(!trace.subject().has_paths() ? "a log has comparisons but no trail, so it has no loops"
                                                  : "no loop closes in pairs mode; try --mode trail");
    }
    write_loops(trace, format, console.sink(), document.crs);
    if (trace.schedule().closes_loops() && trace.loops().empty() &&
        count_crossings(*document.scene, Among::same_path) > 0)
        console.note(
            "the trail meets itself but closes no loop; see --lifetime and --min-area, or ask `why` of a pair that "
            "`crossings` lists");
    return success;
}

}  // namespace

Command loops_command() {
    return {.name = "loops",
            .summary = "List the loops that a trail closes",
            .details =
                "In trail mode a hit closes a loop: the polygon from the crossing, along the trail, and back to "
                "the crossing. geojson and wkt give those polygons. The hits are exact, unless a flag or a .segstep "
                "file names a method.",
            .examples = {"segstep loops trail.csv --min-area 100", "segstep loops trail.csv --format geojson"},
            .options = {{file_argument(), format_flag({Format::geojson, Format::wkt})}, settings_flags(), read_flags()},
            .run = run_loops};
}

}  // namespace segstep::app
