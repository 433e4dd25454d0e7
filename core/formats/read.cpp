#include "core/formats/read.hpp"

#include <fmt/core.h>

#include "core/formats/geo/gpx.hpp"
#include "core/formats/geo/source_lines.hpp"
#include "core/formats/json/json_paths.hpp"
#include "core/formats/json/json_values.hpp"
#include "core/formats/native/segstep_file.hpp"
#include "core/formats/table/tables.hpp"
#include "core/model/edits.hpp"

namespace segstep {
namespace {

using namespace std::string_view_literals;

std::string_view start_of(const Input& input) {
    return input.rest().substr(0, 1U << 20);
}

// A title in brackets, such as [run 3] or [2024-06-25], is not.
bool is_clearly_json(std::string_view text) {
    if (text.starts_with('\x1E')) return true;
    if (text.empty() || !contains("[{", text.front())) return false;
    const std::string_view inside = trimmed_front(text.substr(1));
    if (inside.empty() || contains("[]{}\"", inside.front())) return true;
    return text.front() == '[' && contains(inside, ',') &&
           looks_like_number(trimmed(inside.substr(0, inside.find(','))));
}

bool is_clearly_xml(std::string_view text) {
    return text.starts_with("<?xml") || (text.starts_with('<') && contains(text, "<gpx"));
}

// What to say of a file that users often have, and that has to be converted first.
std::string_view advice_on_foreign(std::string_view text) {
    if ((text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) &&
        std::ranges::count(text.substr(0, 16), '\0') > 2) {
        return "this is UTF-16 text; save it as UTF-8";
    }
    if (text.starts_with("\x1F\x8B")) return "this is compressed with gzip; unpack it first";
    if (text.starts_with("PK\x03\x04")) return "this is a zip file or a workbook; unpack it, or save the sheet as CSV";
    if (text.starts_with("SQLite format") || text.starts_with("\0\0\x27\x0A"sv)) {
        return "this is a GeoPackage or a shapefile; export it as GeoJSON";
    }
    return "";
}

[[noreturn]] void refuse_unknown(const Input& input, std::string_view text) {
    for (const std::string_view line_or_polygon : {"01020000", "01030000", "01050000", "01060000"}) {
        if (contains(text, line_or_polygon))
            input.fail(0, "this is WKB in hexadecimal; export it as WKT, with ST_AsText");
    }
    const std::string_view first = take_line(text);
    input.fail_at(first, fmt::format("found no coordinates at or below {}; segstep reads tables of x and y, JSON, "
                                     "GeoJSON, WKT, GPX, comparison logs and .segstep files",
                                     in_quotes(first)));
}

// As when a program prints a greeting before its log, or a logger puts a level before each row.
void refuse_text_around_json(const Input& input, std::string_view text) {
    const std::string_view start = text;
    for (int count = 0; count < 20 && !text.empty(); ++count) {
        if (count > 0 && is_clearly_json(trimmed_front(text))) {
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

OpenLog read_log(Reading& reading, std::unique_ptr<LogReader> reader) {
    if (reading.options.path) reading.input.fail(0, "--path does not apply to a comparison log");
    reading.input.stream();
    reader->read_rows();
    const bool took_unended_row = reader->finish();
    return {std::move(reader), took_unended_row};
}

OpenLog read_json(Reading& reading) {
    Input& input = reading.input;
    if (!is_geojson(start_of(input)) && is_json_log(start_of(input)))
        return read_log(reading, json_log_reader(reading));
    JsonValues::refuse_deep_start(input);
    refuse_too_many_points(
        input, [](char before, char c) { return (before >= '0') & (before <= '9') & ((c == ']') | (c == '}')); });
    if (after_key(start_of(input), "drawing")) {
        refuse_too_many_points(input, [in_xs = false](char before, char c) mutable {
            const bool ends_x = in_xs && is_digit(before) && (c == ',' || c == ']');
            in_xs = c == '[' ? before == '[' : in_xs && c != ']';
            return ends_x;
        });
    }
    input.read_all();
    if (is_geojson(input.rest())) {
        read_source_lines(reading, FileKind::geojson);
    } else if (input.size() > start_of(input).size() && is_json_log(input.rest())) {  // after a very long path
        return read_log(reading, json_log_reader(reading));
    } else if (find_wkt(start_of(input), WktSearch::not_points)) {
        read_source_lines(reading, FileKind::wkt);
    } else {
        if (after_key(start_of(input), "hit")) reading.note(R"(ignored "hit": a log calls its segments "a" and "b")");
        read_json_paths(reading);
    }
    return {};
}

// Looks at the first geometry, to spare reading the rest of a file that will be refused.
void refuse_deep_wkt(const Input& input) {
    const std::string_view start = start_of(input);
    int depth = 0;
    for (const char& c : start.substr(find_wkt(start, WktSearch::any).value_or(0))) {
        if (c == '(' && ++depth > max_nesting) input.fail_at({&c, 1}, too_deep);
        if (c == ')' && --depth == 0) return;
    }
}

OpenLog read_wkt(Reading& reading) {
    refuse_deep_wkt(reading.input);
    refuse_too_many_points(reading.input, [](char /*before*/, char c) { return c == ','; });
    reading.input.read_all();
    read_source_lines(reading, FileKind::wkt);
    return {};
}

OpenLog read_rows(Reading& reading, const TableLayout& layout) {
    reading.input.pass(layout.body);
    reading.input.stream();
    reading.note_count("skipped", layout.title_lines, "line", "above the table");
    if (names_pairs(layout.heading.names) && reading.options.x.empty()) {
        return read_log(reading, table_log_reader(reading, layout));
    }
    read_table(reading, layout);
    return {};
}

// A zero byte shows UTF-16, and WKT a row of data.
bool could_be_name(std::string_view cell) {
    return !contains(cell, '\0') && !find_wkt(cell, WktSearch::not_points);
}

OpenLog read_by_kind(Reading& reading) {
    Input& input = reading.input;
    while (trimmed_front(input.rest()).empty()) {
        if (!input.read_more()) input.fail(0, "the file is empty");
    }
    if (is_segstep(input.rest())) {
        read_segstep(reading);
        return {};
    }
    const std::string_view text = trimmed_front(input.rest());
    if (is_clearly_json(after_remarks(text).substr(0, 1U << 16))) return read_json(reading);
    if (is_clearly_xml(text)) {
        read_gpx(reading);
        return {};
    }

    const auto wkt = reading.options.x.empty() ? find_wkt(start_of(input), WktSearch::not_points) : std::nullopt;
    const auto table = find_table(input.rest(), reading.options);
    const bool has_names = table && table->names_axes && std::ranges::all_of(table->heading.names, could_be_name);
    if (wkt && !(has_names && *wkt < table->body)) return read_wkt(reading);
    if (!has_names) {
        if (const auto advice = advice_on_foreign(text); !advice.empty()) input.fail(0, advice);
        std::string_view rest = text;
        if (contains("[{", text.front()) && (!table || (text.front() == '{' && contains(take_line(rest), ':')))) {
            return read_json(reading);
        }
        if (reading.options.x.empty()) refuse_text_around_json(input, text);
    }
    if (table) return read_rows(reading, *table);
    if (find_wkt(start_of(input), WktSearch::any)) return read_wkt(reading);
    if (text.starts_with('<')) {
        read_gpx(reading);
        return {};
    }
    refuse_unknown(input, text);
}

void keep_one_path(Reading& reading, PathIndex path) {
    Document& document = reading.document;
    const Scene& all = *document.scene;
    if (path >= all.paths().size()) {
        reading.input.fail(0, fmt::format("--path is {}, but the file has {}", std::uint64_t{path} + 1,
                                          counted(all.paths().size(), "path")));
    }
    if (all.paths().size() == 1) return;
    document.scene = std::make_shared<Scene>(only_path(all, path));
    document.step.reset();  // steps were numbered through all the paths
    document.bookmarks.clear();
}

Document read_whole(Reading reading) {
    read_document(reading);
    return std::move(reading.document);
}

}  // namespace

OpenLog read_document(Reading& reading) {
    Document& document = reading.document;
    document.name = reading.input.name();
    OpenLog log = read_by_kind(reading);
    const bool has_columns =
        document.kind == FileKind::points || document.kind == FileKind::trials || document.kind == FileKind::strokes;
    if (!has_columns && !(reading.options.x + reading.options.y).empty())
        reading.note("ignored --x and --y, which choose a table's columns");
    if (document.log) return log;
    if (reading.options.path) keep_one_path(reading, *reading.options.path);
    if (document.kind == FileKind::segstep) return log;
    if (document.geographic) {
        document.settings.method = Method::exact;
    } else if (document.scene->has_times()) {
        document.settings.mode = Mode::trail;
    }
    return log;
}

Document read_file(const std::filesystem::path& file, const ReadOptions& options, Progress* progress) {
    return read_whole({Input(file, progress), options});
}

Document read_text(std::string text, const std::string& name, const ReadOptions& options, Progress* progress) {
    return read_whole({Input(std::move(text), name, progress), options});
}

}  // namespace segstep
