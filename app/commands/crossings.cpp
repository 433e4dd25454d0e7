#include <fmt/format.h>
#include <string>

#include "app/commands/commands.hpp"
#include "app/flags.hpp"
#include "core/query/contact_fields.hpp"
#include "core/query/tokens.hpp"
#include "core/text/numbers.hpp"
#include "core/trace/trace.hpp"

namespace segstep::app {
namespace {

// A map says itself which of its lines are rings.
bool may_be_rings(const Document& document) {
    return document.kind == FileKind::literal || (!document.source && document.kind != FileKind::gpx &&
                                                  document.kind != FileKind::segstep && !document.scene->has_times());
}

// To find no fault in them would pass any polygon that is not known to be one.
void refuse_unknown_rings(const Document& document) {
    if (!document.scene->has_polygons() && may_be_rings(document))
        throw Error(document.name +
                    " has no polygon, so nothing would be checked; if its points make rings, use --as ring");
}

void say_why_none(const Document& document, const ContactSelection& selection, bool for_people, Console& console) {
    const Scene& scene = *document.scene;
    const bool wants_faults = selection.rows == ContactRows::faults;
    const bool may_be_ring = may_be_rings(document);
    if (wants_faults && !scene.has_polygons()) {
        console.note(std::string("only polygons have faults, and this file has none") +
                     (may_be_ring ? "; if its points make a ring, use --as ring" : ""));
    } else if (selection.near) {
        console.note(fmt::format("found no {} at ({}, {})", wants_faults ? "fault" : "crossing",
                                 exact_text(selection.near->point.x), exact_text(selection.near->point.y)));
    } else if (const auto crossed =
                   may_be_ring && !wants_faults && !selection.where ? crossed_by_closing_edge(scene) : std::nullopt) {
        console.note(
            fmt::format("found no crossing, but an edge from the path's end to its start would cross segment {}; if it "
                        "is a ring, use --as ring",
                        *crossed + 1));
    } else if (for_people) {
        console.note(wants_faults ? "found no fault" : "found no crossing");
    }
}

int run_crossings(const Arguments& arguments, Console& console) {
    const Format format = chosen_format(arguments, {Format::geojson, Format::wkt});
    const std::optional<std::string> near = arguments.text("--near");
    if (near == "-" && arguments.text("FILE") == "-") throw Error("only one of FILE and --near can be standard input");
    ContactSelection selection{.among = arguments.has("--self") ? Among::same_path : Among::all_paths,
                               .rows = arguments.has("--faults") ? ContactRows::faults : ContactRows::contacts,
                               .places_in_words = arguments.has("--faults") || near || arguments.has("--id")};
    if (near) selection.near = named_place(text_or_standard_input(*near));
    const Opened document = open_document(arguments, console);
    if (!subject_of(document)->has_paths()) {
        throw Error(document.name +
                    " holds comparisons, not paths; for the pairs that meet, try\n"
                    "  segstep trace FILE --where 'relation != \"apart\"'");
    }
    if (arguments.choice<Precision>("--precision") == Precision::f32) {
        console.note("crossings uses the file's coordinates as they are, whatever the precision");
    }

    const Scene& scene = *document.scene;
    if (const auto text = arguments.text("--where")) selection.where = contact_condition(*text, scene);
    const bool asks_about_faults =
        std::ranges::count(tokens_of(arguments.text("--where").value_or("")), "fault", &Token::spelling) > 0;
    if (asks_about_faults && selection.rows == ContactRows::contacts) selection.rows = ContactRows::contacts_and_faults;
    if (arguments.has("--fail") && selection.rows != ContactRows::contacts) refuse_unknown_rings(document);
    selection.crs = document.crs;

    std::uint64_t count = 0;
    if (!arguments.has("--count")) {
        count = write_crossings(scene, selection, format, console.sink(), console.begin("searching"));
    } else if (selection.rows == ContactRows::faults || selection.near || selection.where) {
        selection.for_each(scene, [&](const Contact&) { ++count; }, console.begin("searching"));
    } else {
        count = count_crossings(scene, selection.among, console.begin("searching"));
    }
    if (arguments.has("--count")) console.write(std::to_string(count) + '\n');
    if (count == 0) say_why_none(document, selection, format == Format::table && !arguments.has("--count"), console);
    return count > 0 && arguments.has("--fail") ? found_faults : success;
}

}  // namespace

Command crossings_command() {
    return {.name = "crossings",
            .summary = "List every pair of segments that meets, exactly",
            .details =
                "Each row gives the common point and both segments' places in the file. Neighbours are listed "
                "only where they run back over each other, as a spike. Of polygons, `fault` says what is wrong: kink, "
                "rings, split, unclosed, collapsed, stray-hole, nested-hole, nested-shell or intrusion. A border that "
                "neighbours share is no fault. The settings change nothing "
                "here.",
            .examples = {"segstep crossings parcel.geojson --self", "segstep crossings parcel.geojson --faults --fail"},
            .options = {{file_argument(),
                         {"--self", "", "Keep only pairs within one path"},
                         {"--faults", "", "Keep only the faults of polygons"},
                         {"--near", "TEXT", "Keep only the place that a message names; - reads it"},
                         {"--where", "EXPR", "Keep only the rows for which this is true"},
                         {"--count", "", "Print only the number of pairs"},
                         {"--fail", "", "Exit with 1 if there are any"},
                         format_flag({Format::geojson, Format::wkt})},
                        settings_flags(),
                        read_flags()},
            .run = run_crossings};
}

}  // namespace segstep::app
