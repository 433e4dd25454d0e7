#include "app/commands/commands.hpp"
#include "app/flags.hpp"

namespace segstep::app {
namespace {

int run_loops(const Arguments& arguments, Console& console) {
    const Format format = chosen_format(arguments, {Format::geojson, Format::wkt});
    const Opened document = open_document(arguments, console);
    if (document.log) {
        console.note("a log has comparisons but no trail, so it has no loops");
    } else if (document.settings.mode == Mode::pairs) {
        console.note("no loop closes in pairs mode; try --mode trail");
    }
    write_loops(Trace(document, console.begin("tracing")), format, console.sink(), document.crs);
    return success;
}

}  // namespace

Command loops_command() {
    return {.name = "loops",
            .summary = "List the loops that a trail closes",
            .details =
                "In trail mode a hit closes a loop: the polygon from the crossing, along the trail, and back to "
                "the crossing. geojson and wkt give those polygons.",
            .examples = {"segstep loops trail.csv --min-area 100", "segstep loops trail.csv --format geojson"},
            .options = {{file_argument(), format_flag({Format::geojson, Format::wkt})}, settings_flags(), read_flags()},
            .run = run_loops};
}

}  // namespace segstep::app
