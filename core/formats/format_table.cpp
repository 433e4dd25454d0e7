#include "core/formats/format_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "core/formats/gdal/gdal.hpp"
#include "core/formats/geo/gpx.hpp"
#include "core/formats/geo/source_lines.hpp"
#include "core/formats/geo/wkb.hpp"
#include "core/formats/json/json_paths.hpp"
#include "core/formats/json/json_values.hpp"
#include "core/formats/literal/literals.hpp"
#include "core/formats/literal/message.hpp"
#include "core/formats/literal/svg_path.hpp"
#include "core/formats/native/segstep_file.hpp"
#include "core/formats/refusals.hpp"
#include "core/formats/svg/svg_file.hpp"
#include "core/formats/table/tables.hpp"

namespace segstep {
namespace {

// Recognising

// Text that neither --x nor a header claims for a table, and that is no JSON.
bool is_free_text(Clues& clues) {
    return clues.options().x.empty() && !clues.is_strictly_json() && !clues.table_names_axes();
}

bool is_message(Clues& clues) {
    return is_free_text(clues) && clues.start().size() < 4096 &&
           (place_in_message(clues.start()) || names_only_edges(clues.start()));
}

bool may_hold_svg(Clues& clues) {
    return (clues.starts_as_xml() || is_free_text(clues)) && !contains(clues.start(), "<gpx");
}

bool is_svg_path(Clues& clues) {
    return may_hold_svg(clues) && (holds_svg_path(clues.start()) || contains(clues.start(), "<svg "));
}

// [[x1, y1, x2, y2], ...] is otherwise points with more columns.
bool is_json_of_segments(Clues& clues) {
    const std::string_view text = clues.first_text(), first = text.substr(0, text.find(']'));
    return clues.options().shape == PathShape::segments && clues.options().x.empty() && clues.starts_as_json() &&
           !contains(text, '"') && std::ranges::count(first, ',') == 3;
}

bool is_literal(Clues& clues) {
    if (is_json_of_segments(clues)) return true;
    if (clues.starts_as_xml() || !is_free_text(clues) || clues.table_holds_lists()) return false;
    const std::string_view text = clues.first_text();
    const auto wkt = find_wkt(text, WktSearch::any);
    if (wkt && is_surely_wkt(text.substr(*wkt))) return false;
    if (contains(text, "\"coordinates\"") || is_json_log(text.substr(std::min(text.find("{\""), text.size()))))
        return false;
    const std::size_t whole_lines = text.size() < trimmed_front(clues.start()).size() ? text.rfind('\n') : text.size();
    return holds_literals(text) || holds_bare_coordinates(text.substr(0, whole_lines), clues.options().shape);
}

bool is_log_in_json(Clues& clues) {
    if (!clues.is_json()) return false;
    if (!is_geojson(clues.start()) && is_json_log(clues.start())) return true;
    const std::string_view whole = clues.whole_json();  // a very long path may come before the first row
    return whole.size() > clues.start().size() && !is_geojson(whole) && is_json_log(whole);
}

bool is_wkt(Clues& clues) {
    if (clues.is_json()) return find_wkt(clues.start(), WktSearch::not_points).has_value();
    const bool is_in_rows_of_points =
        clues.wkt() && clues.table_names_axes() && clues.wkt() < clues.table().value_or(TableLayout{}).body;
    return clues.wkt() && !is_in_rows_of_points;
}

bool is_wkb(Clues& clues) {
    const bool has_axes = clues.is_json() ? after_key(clues.start(), "x").has_value() : !is_free_text(clues);
    return !has_axes && holds_wkb(clues.first_text());
}

bool holds_only_wkt_points(Clues& clues) {
    const auto at = find_wkt(clues.start(), WktSearch::any);
    return at && (!clues.table() || (clues.options().x.empty() && trimmed(clues.start().substr(0, *at)).empty()));
}

bool is_table_of_pairs(Clues& clues) {
    const auto& table = clues.table();
    return table && names_pairs(table->heading.names) && clues.options().x.empty();
}

// Reading

template <void (*read)(Reading&)>
OpenLog by(Reading& reading, Clues& /*clues*/) {
    read(reading);
    return {};
}

OpenLog read_log(Reading& reading, std::unique_ptr<LogReader> reader) {
    if (reading.options.path) reading.input.fail(0, "--path does not apply to a comparison log");
    reading.input.stream();
    reader->read_rows();
    const bool took_unended_row = reader->finish();
    return {std::move(reader), took_unended_row};
}

const TableLayout& enter_table(Reading& reading, Clues& clues) {
    const auto& layout = clues.table();
    if (!layout) refuse_unknown(reading.input);
    reading.input.pass(layout->body);
    reading.input.stream();
    reading.note_count("skipped", layout->title_lines, "line", "above the table");
    return *layout;
}

void read_geojson(Reading& reading) {
    read_source_lines(reading, FileKind::geojson);
}

// Looks at the first geometry, to spare reading the rest of a file that will be refused.
void refuse_deep_wkt(const Input& input) {
    const std::string_view start = input.rest().substr(0, 1U << 20);
    int depth = 0;
    for (const char& c : start.substr(find_wkt(start, WktSearch::any).value_or(0))) {
        if (c == '(' && ++depth > max_nesting) input.fail_at({&c, 1}, too_deep);
        if (c == ')' && --depth == 0) return;
    }
}

void read_wkt(Reading& reading) {
    refuse_deep_wkt(reading.input);
    refuse_too_many_points(reading.input, [](char /*before*/, char c) { return c == ','; });
    reading.input.read_all();
    read_source_lines(reading, FileKind::wkt);
}

void read_wkb(Reading& reading) {
    reading.input.read_all();
    reading.input.replace_text(with_wkt_for_wkb(reading.input));
    reading.document.converted = true;
    read_wkt(reading);
}

OpenLog read_other_json(Reading& reading, Clues& clues) {
    if (after_key(clues.start(), "hit")) reading.note(R"(ignored "hit": a log calls its segments "a" and "b")");
    read_json_paths(reading);
    return {};
}

void refuse_message(Reading& reading) {
    const auto place = place_in_message(reading.input.rest());
    if (!place) reading.input.fail(0, edges_are_no_place);
    reading.input.fail(0, fmt::format("this is a message that names the place {}, and no geometry; give it to "
                                      "`crossings FILE --near`, or paste it over the open file",
                                      short_text(place->point)));
}

void refuse_foreign(Reading& reading) {
    reading.input.fail(0, advice_on_foreign(reading.input.rest()));
}

OpenLog read_unnamed_rows(Reading& reading, Clues& clues) {
    const auto around = clues.options().x.empty() ? text_around_json(reading.input) : std::nullopt;
    if (around) reading.input.fail_at(around->where, around->cause);
    read_table(reading, enter_table(reading, clues));
    return {};
}

constexpr auto input_formats = std::to_array<InputFormat>({
    {"a .segstep file", [](Clues& clues) { return is_segstep(clues.start()); }, by<read_segstep>},
    {"a map that GDAL reads", [](Clues& clues) { return needs_gdal(clues.start()); }, by<read_through_gdal>},
    {"an archive or a page", [](Clues& clues) { return !advice_on_foreign(clues.start()).empty(); },
     by<refuse_foreign>},
    {"SVG", [](Clues& clues) { return is_svg(clues.start()); }, by<read_svg>},
    {"SVG", [](Clues& clues) { return holds_svg(clues.start()) && may_hold_svg(clues); }, by<read_svg_within_text>},
    {"SVG path data", is_svg_path, by<read_svg_paths>},
    {"GPX", [](Clues& clues) { return clues.starts_as_xml(); }, by<read_gpx>},
    {"a message", is_message, by<refuse_message>},
    {"source code or output", is_literal, by<read_literals>},
    {"a comparison log", is_log_in_json,
     [](Reading& reading, Clues&) { return read_log(reading, json_log_reader(reading)); }},
    {"GeoJSON", [](Clues& clues) { return clues.is_json() && is_geojson(clues.whole_json()); }, by<read_geojson>},
    {"WKT", is_wkt, by<read_wkt>},
    {"WKB", is_wkb, by<read_wkb>},
    {"JSON", [](Clues& clues) { return clues.is_json(); }, read_other_json},
    {"a comparison log", is_table_of_pairs,
     [](Reading& reading, Clues& clues) {
         return read_log(reading, table_log_reader(reading, enter_table(reading, clues)));
     }},
    {"a table", [](Clues& clues) { return clues.table_names_axes(); },
     [](Reading& reading, Clues& clues) {
         read_table(reading, enter_table(reading, clues));
         return OpenLog{};
     }},
    {"WKT", holds_only_wkt_points, by<read_wkt>},
    {"GPX", [](Clues& clues) { return !clues.table() && clues.first_text().starts_with('<'); }, by<read_gpx>},
    {"a table", [](Clues&) { return true; }, read_unnamed_rows},
});

}  // namespace

const InputFormat& format_of(Clues& clues) {
    return *std::ranges::find_if(input_formats, [&](const InputFormat& format) { return format.recognise(clues); });
}

}  // namespace segstep
