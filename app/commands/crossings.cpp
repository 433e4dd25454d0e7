#include <string>

#include "app/commands/commands.hpp"
#include "app/flags.hpp"

namespace segstep::app {
namespace {

int run_crossings(const Arguments& arguments, Console& console) {
    const Format format = chosen_format(arguments, {Format::geojson, Format::wkt});
    const Among among = arguments.has("--self") ? Among::same_path : Among::all_paths;
    const Opened document = open_document(arguments, console);
    if (document.log) {
        throw Error(document.name +
                    " holds comparisons, not paths; for the pairs that meet, try\n"
                    "  segstep trace FILE --where 'relation != \"apart\"'");
    }
    if (arguments.choice<Precision>("--precision") == Precision::f32) {
        console.note("crossings uses the file's coordinates as they are, whatever the precision");
    }

    std::uint64_t count = 0;
    if (arguments.has("--count")) {
        count = count_crossings(*document.scene, among, console.begin("searching"));
        console.write(std::to_string(count) + '\n');
    } else {
        const std::vector<Crossing> crossings = find_crossings(*document.scene, among, console.begin("searching"));
        count = crossings.size();
        write_crossings(*document.scene, crossings, format, console.sink(), console.begin("writing"));
        if (count == 0 && format == Format::table) console.note("found no crossing");
    }
    return count > 0 && arguments.has("--fail") ? found_faults : success;
}

}  // namespace

Command crossings_command() {
    return {.name = "crossings",
            .summary = "List every pair of segments that meets, exactly",
            .details =
                "Each row gives the common point and both segments' places in the file. Neighbours are listed "
                "only where they run back over each other, as a spike. The settings change nothing here.",
            .examples = {"segstep crossings parcel.geojson --self", "segstep crossings parcel.geojson --count --fail"},
            .options = {{file_argument(),
                         {"--self", "", "Keep only pairs within one path"},
                         {"--count", "", "Print only the number of pairs"},
                         {"--fail", "", "Exit with 1 if there are any"},
                         format_flag({Format::geojson, Format::wkt})},
                        settings_flags(),
                        read_flags()},
            .run = run_crossings};
}

}  // namespace segstep::app
