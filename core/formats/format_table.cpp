// Every kind of file that segstep reads, in the order in which they are recognised.
#include "core/formats/read.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/formats/format_hints.hpp"
#include "core/formats/gdal/gdal.hpp"
#include "core/formats/geo/geo_formats.hpp"
#include "core/formats/json/json_paths.hpp"
#include "core/formats/json/json_values.hpp"
#include "core/formats/literal/literals.hpp"
#include "core/formats/literal/message.hpp"
#include "core/formats/native/segstep_file.hpp"
#include "core/formats/shapes_in_words.hpp"
#include "core/formats/svg/svg_file.hpp"
#include "core/formats/table/tables.hpp"
#include "core/model/shape_edits.hpp"

namespace segstep {
namespace {

// Recognising

// What to do with a file that has to be unpacked or opened elsewhere; or empty.
std::string_view advice_on_archive_or_page(std::string_view start) {
    if (start.starts_with("\x1F\x8B")) return "this is compressed with gzip; unpack it first";
    if (start.starts_with("PK\x03\x04")) return "this is a zip file or a workbook; unpack it, or save the sheet as CSV";
    constexpr std::size_t head_bytes = 300;  // our pages name their generator within these
    if (start.starts_with("<!doctype html>") && contains(start.substr(0, head_bytes), R"(content="segstep")"))
        return "this is a page that segstep made; open it by itself in a browser, where File > Save gives its points";
    return "";
}

// Text that neither --x nor a header claims for a table, and that is no JSON.
bool is_free_text(FormatHints& hints) {
    return hints.options().x.empty() && !hints.is_strictly_json() && !hints.table_names_axes();
}

bool is_message(FormatHints& hints) {
    return is_free_text(hints) && hints.start().size() < longest_message &&
           (place_in_message(hints.start()) || names_only_edges(hints.start()));
}

bool may_hold_svg(FormatHints& hints) {
    return (hints.starts_as_xml() || is_free_text(hints)) && !contains(hints.start(), "<gpx");
}

bool is_svg_path(FormatHints& hints) {
    return may_hold_svg(hints) && (holds_svg_path(hints.start()) || contains(hints.start(), "<svg "));
}

// [[x1, y1, x2, y2], ...] is otherwise points with more columns.
bool is_json_of_segments(FormatHints& hints) {
    const std::string_view text = hints.first_text(), first = text.substr(0, text.find(']'));
    return hints.options().shape == PathShape::segments && hints.options().x.empty() && hints.starts_as_json() &&
           !contains(text, '"') && std::ranges::count(first, ',') == 3;
}

bool is_literal(FormatHints& hints) {
    if (is_json_of_segments(hints)) return true;
    if (hints.starts_as_xml() || !is_free_text(hints) || hints.table_holds_lists()) return false;
    const std::string_view text = hints.first_text();
    const auto wkt = find_wkt(text, WktSearch::any);
    if (wkt && is_surely_wkt(text.substr(*wkt))) return false;
    if (contains(text, "\"coordinates\"") || is_json_log(text.substr(std::min(text.find("{\""), text.size()))))
        return false;
    const std::size_t whole_lines = text.size() < trimmed_front(hints.start()).size() ? text.rfind('\n') : text.size();
    return holds_literals(text) || holds_bare_coordinates(text.substr(0, whole_lines), hints.options().shape);
}

bool is_log_in_json(FormatHints& hints) {
    if (!hints.is_json()) return false;
    if (!is_geojson(hints.start()) && is_json_log(hints.start())) return true;
    const std::string_view whole = hints.whole_json();  // a very long path may come before the first row
    return whole.size() > hints.start().size() && !is_geojson(whole) && is_json_log(whole);
}

bool is_wkt(FormatHints& hints) {
    if (hints.is_json()) return find_wkt(hints.start(), WktSearch::not_points).has_value();
    const bool is_in_rows_of_points =
        hints.wkt() && hints.table_names_axes() && hints.wkt() < hints.table().value_or(TableLayout{}).body;
    return hints.wkt() && !is_in_rows_of_points;
}

bool is_wkb(FormatHints& hints) {
    const bool has_axes = hints.is_json() ? after_key(hints.start(), "x").has_value() : !is_free_text(hints);
    return !has_axes && holds_wkb(hints.first_text());
}

bool holds_only_wkt_points(FormatHints& hints) {
    const auto at = find_wkt(hints.start(), WktSearch::any);
    return at && (!hints.table() || (hints.options().x.empty() && trimmed(hints.start().substr(0, *at)).empty()));
}

bool is_table_of_pairs(FormatHints& hints) {
    const auto& table = hints.table();
    return table && names_pairs(table->heading.names) && hints.options().x.empty();
}

bool is_table_of_shapes(FormatHints& hints) {
    return !hints.is_strictly_json() && !hints.starts_as_xml() && hints.table() && hints.table()->shape_columns;
}

// Refusing

void refuse_message(Reading& reading) {
    const auto place = place_in_message(reading.input.rest());
    if (!place) reading.input.fail(0, edges_are_no_place);
    reading.input.fail(0, fmt::format("this is a message that names the place {}, and no geometry; give it to "
                                      "`crossings FILE --near`, or paste it over the open file",
                                      short_text(place->point)));
}

void refuse_archive_or_page(Reading& reading) {
    reading.input.fail(0, advice_on_archive_or_page(reading.input.rest()));
}

// As when a program prints a greeting before its log, or a logger puts a level before each row.
void refuse_text_around_json(const Input& input) {
    constexpr int lines_searched = 20;
    const std::string_view start = trimmed_front(input.rest());
    std::string_view text = start;
    for (int count = 0; count < lines_searched && !text.empty(); ++count) {
        if (count > 0 && starts_as_json(trimmed_front(text))) {
            std::string_view above = start;
            input.fail_at(start, fmt::format("{} is not JSON, but what starts on line {} is; remove the text above it",
                                             in_quotes(take_line(above)), input.line_at(trimmed_front(text))));
        }
        const std::string_view line = take_line(text);
        const std::string_view object = line.substr(std::min(line.find("{\""), line.size()));
        if (is_json_log(object) || contains(object, "\"coordinates\"")) {
            input.fail_at(line, fmt::format("{} stands before JSON; remove the text around it",
                                            in_quotes(line.substr(0, line.size() - object.size()))));
        }
    }
}

[[noreturn]] void refuse_unknown(const Input& input) {
    std::string_view text = trimmed_front(input.rest());
    const std::string_view first = take_line(text);
    if (count_line_ends(text) >= max_title_lines) {
        input.fail_at(first, fmt::format("found no coordinates in the first {} lines, which is the limit for what may "
                                         "stand above a table's header; remove the lines above it",
                                         max_title_lines));
    }
    input.fail_at(
        first,
        fmt::format("found no coordinates at or below {}; segstep reads tables of x and y, points in brackets, JSON, "
                    "maps, GPX, comparison logs and .segstep files",
                    in_quotes(first)));
}

// Reading

template <void (*read)(Reading&)>
OpenLog read_with(Reading& reading, FormatHints& /*hints*/) {
    read(reading);
    return {};
}

OpenLog read_log(Reading& reading, std::unique_ptr<LogReader> reader) {
    if (reading.options.path) reading.input.fail(0, "--path does not apply to a comparison log");
    reading.input.stream();
    reader->read_rows();
    reader->finish();
    return reader;
}

void read_one_pair(Reading& reading) {
    while (reading.input.rest().size() <= longest_pair_of_shapes && reading.input.read_more()) {
    }
    if (reading.options.path) reading.input.fail(0, "--path does not apply to a pair of shapes");
    try {
        reading.document.log = list_of_pairs(std::array{read_pair_of_shapes(reading.input.rest())});
    } catch (const Error& error) {
        reading.input.fail(0, error.what());
    }
    reading.document.kind = FileKind::log;
}

const TableLayout& skip_to_rows(Reading& reading, FormatHints& hints) {
    const auto& layout = hints.table();
    if (!layout) refuse_unknown(reading.input);
    reading.input.pass(layout->body);
    reading.input.stream();
    reading.note_count("skipped", layout->title_lines, "line", "above the table");
    return *layout;
}

OpenLog read_table_log(Reading& reading, FormatHints& hints) {
    return read_log(reading, table_log_reader(reading, skip_to_rows(reading, hints)));
}

OpenLog read_other_json(Reading& reading, FormatHints& hints) {
    if (after_key(hints.start(), "hit")) reading.note(R"(ignored "hit": a log calls its segments "a" and "b")");
    read_json_paths(reading);
    return {};
}

OpenLog read_named_rows(Reading& reading, FormatHints& hints) {
    read_table(reading, skip_to_rows(reading, hints));
    return {};
}

OpenLog read_unnamed_rows(Reading& reading, FormatHints& hints) {
    if (hints.options().x.empty()) refuse_text_around_json(reading.input);
    return read_named_rows(reading, hints);
}

constexpr auto input_formats = std::to_array<InputFormat>({
    {"a .segstep file", [](FormatHints& hints) { return is_segstep(hints.start()); }, read_with<read_segstep>},
    {"a map that GDAL reads", [](FormatHints& hints) { return gdal_kind(hints.start()) != nullptr; },
     read_with<read_through_gdal>},
    {"an archive or a page", [](FormatHints& hints) { return !advice_on_archive_or_page(hints.start()).empty(); },
     read_with<refuse_archive_or_page>},
    {"SVG", [](FormatHints& hints) { return is_svg(hints.start()); }, read_with<read_svg>},
    {"a comparison log", is_table_of_shapes, read_table_log},
    {"SVG", [](FormatHints& hints) { return holds_svg(hints.start()) && may_hold_svg(hints); },
     read_with<read_svg_within_text>},
    {"SVG path data", is_svg_path, read_with<read_svg_paths>},
    {"GPX", [](FormatHints& hints) { return hints.starts_as_xml(); }, read_with<read_gpx>},
    {"a pair of shapes", [](FormatHints& hints) { return is_pair_of_shapes(hints.start()); }, read_with<read_one_pair>},
    {"a message", is_message, read_with<refuse_message>},
    {"source code or output", is_literal, read_with<read_literals>},
    {"a comparison log", is_log_in_json,
     [](Reading& reading, FormatHints&) { return read_log(reading, json_log_reader(reading)); }},
    {"GeoJSON", [](FormatHints& hints) { return hints.is_json() && is_geojson(hints.whole_json()); },
     read_with<read_geojson>},
    {"WKT", is_wkt, read_with<read_wkt>},
    {"WKB", is_wkb, read_with<read_wkb>},
    {"JSON", [](FormatHints& hints) { return hints.is_json(); }, read_other_json},
    {"a comparison log", is_table_of_pairs, read_table_log},
    {"a table", [](FormatHints& hints) { return hints.table_names_axes(); }, read_named_rows},
    {"WKT", holds_only_wkt_points, read_with<read_wkt>},
    {"GPX", [](FormatHints& hints) { return !hints.table() && hints.first_text().starts_with('<'); },
     read_with<read_gpx>},
    {"a table", [](FormatHints&) { return true; }, read_unnamed_rows},
});

}  // namespace

const InputFormat& format_of(FormatHints& hints) {
    return *std::ranges::find_if(input_formats, [&](const InputFormat& format) { return format.recognise(hints); });
}

}  // namespace segstep
