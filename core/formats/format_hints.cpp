#include "core/formats/format_hints.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "core/formats/geo/geo_formats.hpp"
#include "core/formats/input/cells.hpp"
#include "core/formats/json/json_paths.hpp"
#include "core/formats/json/json_values.hpp"

namespace segstep {
namespace {

// The slower tests look at only this much of the start.
constexpr std::size_t first_text_bytes = 1U << 16;

// A cell with a zero byte is UTF-16, and one that holds WKT, x=1 or x: 1 is data. Neither names a column.
bool could_be_name(std::string_view cell) {
    const std::size_t colon = cell.rfind(':');
    if (colon != std::string_view::npos &&
        looks_like_number(trimmed(cell.substr(colon + 1, cell.find_first_of(")]}", colon) - colon - 1))))
        return false;
    return !contains(cell, '\0') && !find_wkt(cell, WktSearch::not_points) && !contains(cell, '=');
}

// Whether arrays of numbers are written as JSON has them, and not as Python, numpy or C do.
bool has_only_json_tokens(std::string_view text) {
    int depth = 0;
    char last = ',';
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char c = text[i];
        if (is_space(c) || c == '\x1E') continue;
        const bool follows_value = last == ']' || last == '"' || (is_word_part(last) && is_space(text[i - 1]));
        const bool starts_value = c == '[' || c == '-' || is_word_part(c);
        if (depth > 0 && follows_value && starts_value) return false;
        if (contains("(;", c) || (last == '{' && c != '"' && c != '}') || (last == '.' && !is_digit(c)) ||
            (last == ',' && c == ']'))
            return false;
        if (is_digit(last) && lower(c) == 'f' && text[i - 1] == last) return false;
        if (c == '"') i = std::min(text.find('"', i + 1), text.size());
        depth += c == '[' ? 1 : c == ']' ? -1 : 0;
        last = c;
    }
    return true;
}

}  // namespace

bool starts_as_json(std::string_view text) {
    if (text.starts_with('\x1E')) return true;
    if (text.empty() || !contains("[{", text.front())) return false;
    const std::string_view inside = trimmed_front(text.substr(1));
    if (inside.empty() || contains("[]{}\"", inside.front())) return true;
    return text.front() == '[' && contains(inside, ',') &&
           looks_like_number(trimmed(inside.substr(0, inside.find(','))));
}

std::string_view FormatHints::first_text() const {
    return trimmed_front(reading_.input.rest()).substr(0, first_text_bytes);
}

std::string_view FormatHints::whole_json() {
    Input& input = reading_.input;
    if (std::exchange(read_json_, true)) return input.rest();
    JsonValues::refuse_deep_start(input);
    refuse_too_many_points(
        input, [](char before, char c) { return (before >= '0') & (before <= '9') & ((c == ']') | (c == '}')); });
    if (after_key(start(), "drawing")) {
        refuse_too_many_points(input, [in_xs = false](char before, char c) mutable {
            const bool ends_x = in_xs && is_digit(before) && (c == ',' || c == ']');
            in_xs = c == '[' ? before == '[' : in_xs && c != ']';
            return ends_x;
        });
    }
    input.read_all();
    return input.rest();
}

bool FormatHints::starts_as_json() const {
    return segstep::starts_as_json(after_comments(trimmed_front(reading_.input.rest())).substr(0, first_text_bytes));
}

bool FormatHints::is_strictly_json() const {
    const std::string_view text = after_comments(first_text());
    return starts_as_json() && (contains(text, "\":") || contains(text, "\" :") || has_only_json_tokens(text));
}

bool FormatHints::is_json() {
    const auto fits_nothing_else = [&] {
        std::string_view text = first_text();
        if (!contains("[{", text.front()) || wkt()) return false;
        const bool has_key = text.front() == '{' && contains(take_line(text), ':');
        return !table_names_axes() && (!table() || has_key);
    };
    if (!is_json_) is_json_ = starts_as_json() || fits_nothing_else();
    return *is_json_;
}

bool FormatHints::starts_as_xml() const {
    const std::string_view text = first_text();
    return text.starts_with("<?xml") || (text.starts_with('<') && contains(start(), "<gpx"));
}

std::optional<std::size_t> FormatHints::wkt() const {
    return options().x.empty() ? find_wkt(start(), WktSearch::not_points) : std::nullopt;
}

// The columns are chosen from the first rows, and one trial's row can be longer than all that has been read.
void FormatHints::read_long_row() {
    Input& input = reading_.input;
    if (contains(start(), '\0') || wkt()) return;
    const auto is_cut = [&] {
        return input.rest().size() >= start_bytes / 2 &&
               input.rest().find_first_of("\r\n", start_bytes / 2) == std::string_view::npos;
    };
    while (is_cut() && input.read_more()) {
    }
}

const std::optional<TableLayout>& FormatHints::table() {
    if (std::exchange(searched_for_table_, true)) return table_;
    read_long_row();
    return table_ = find_table(reading_.input.rest(), options());
}

bool FormatHints::table_names_axes() {
    const auto& layout = table();
    return layout && layout->names_axes && std::ranges::all_of(layout->heading.names, could_be_name);
}

bool FormatHints::table_holds_lists() {
    const auto& layout = table();
    if (!layout || layout->heading.first_rows.empty()) return false;
    const bool has_header =
        std::ranges::any_of(layout->heading.names, [](const std::string& name) { return !name.empty(); }) &&
        std::ranges::none_of(layout->heading.names,
                             [](const std::string& name) { return name.find_first_of("[({=") != std::string::npos; });
    std::string_view body = reading_.input.rest().substr(layout->body);
    const bool quoted = contains(take_line(body), '"');
    const auto is_samples = [&](const std::string& cell) {
        std::vector<std::string_view> items;
        return looks_like_list(cell) && split_list(cell, items) &&
               (has_header || quoted || (items.size() > 4 && layout->delimiter != ' '));
    };
    return std::ranges::any_of(layout->heading.first_rows, [&](const std::vector<std::string>& row) {
        return std::ranges::count_if(row, is_samples) >= 2 ||
               (has_header && std::ranges::any_of(row, holds_json_points));
    });
}

}  // namespace segstep
