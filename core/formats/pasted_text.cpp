#include "core/formats/pasted_text.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cmath>
#include <optional>
#include <vector>

#include "core/formats/geo/source_lines.hpp"
#include "core/formats/input/cells.hpp"
#include "core/formats/log/log_reader.hpp"

namespace segstep {
namespace {

constexpr auto npos = std::string_view::npos;
constexpr std::size_t longest_snippet = 4096;

struct Number {
    double value;
    std::string_view digits;
    bool is_label;  // as in `line 1:` or `p[0] =`
};

bool is_word_part(char c) {
    return is_letter(c) || is_digit(c) || c == '_';
}

// The digits in x1 and Vector2 are parts of words, and the dash in 1-2 is no sign.
std::vector<Number> numbers_in(std::string_view text) {
    std::vector<Number> numbers;
    const auto at = [&](std::size_t i) { return i < text.size() ? text[i] : '\0'; };
    for (std::size_t i = 0; i < text.size();) {
        const std::size_t first = at(i) == '-' ? i + 1 : i;
        const bool starts = is_digit(at(first)) || (at(first) == '.' && is_digit(at(first + 1)));
        if (!starts || (i > 0 && is_word_part(text[i - 1]))) {
            ++i;
            continue;
        }
        double value = infinity;  // stays so if out of range
        const std::size_t end = std::from_chars(text.data() + i, text.data() + text.size(), value).ptr - text.data();
        const char next = at(text.find_first_not_of("] ", end));
        numbers.push_back({value, text.substr(i, end - i), next == ':' || next == '='});
        if (!std::isfinite(value)) {
            throw Error(fmt::format("the clipboard: {} is out of range", in_quotes(numbers.back().digits)));
        }
        i = end;
    }
    return numbers;
}

// GEOS, JTS and PostGIS say "Self-intersection at or near point X Y", "Self-intersection[X Y]" or "... at X Y".
std::optional<Point> place_in_message(std::string_view text) {
    std::string folded(text);
    std::ranges::transform(folded, folded.begin(), lower);
    std::size_t at = folded.find("near point");
    if (at == npos && (contains(folded, "intersection") || contains(folded, "topologyexception"))) {
        at = std::min(folded.find("intersection["), folded.rfind(" at "));
    }
    if (at == npos) return std::nullopt;
    std::string_view rest = text.substr(at);
    const auto numbers = numbers_in(take_line(rest));
    if (numbers.size() < 2 || numbers.size() >= 8) return std::nullopt;
    return Point{numbers[0].value, numbers[1].value};
}

bool is_a_file(std::string_view text) {
    if (find_wkt(text, WktSearch::not_points) || is_geojson(text) || text.starts_with("segstep ")) return true;
    if (contains(text, "<gpx") || (is_json_log(text) && contains(text, "\"hit\""))) return true;
    const auto table = find_table(text, {});
    return table && table->names_axes && !names_pairs(table->heading.names) && !table->heading.first_rows.empty() &&
           std::ranges::count_if(table->heading.first_rows.front(), looks_like_number) >= 2;
}

// Chats and READMEs put code between lines of backticks.
std::string without_fence(const std::string& text) {
    std::string_view inside = trimmed(text);
    if (!inside.starts_with("```") || !inside.ends_with("```")) return text;
    take_line(inside);
    return std::string(inside.substr(0, inside.rfind("```")));
}

std::string with_plain_minus(std::string text) {
    constexpr std::string_view minus = "\u2212";
    for (std::size_t at = text.find(minus); at != npos; at = text.find(minus, at))
        text.replace(at, minus.size(), 1, '-');
    return text;
}

PastedPair as_pair(const std::vector<Number>& numbers) {
    const auto point = [&](std::size_t i) { return Point{numbers[i].value, numbers[i + 1].value}; };
    PastedPair pasted{{{point(0), point(2)}, {point(4), point(6)}}, {}};
    for (std::size_t i = 0; i < pasted.decimals.size(); ++i) pasted.decimals[i] = numbers[i].digits;
    return pasted;
}

}  // namespace

Pasted read_pasted(const std::string& text) {
    const std::string name = "the clipboard";
    std::string content = without_fence(text);
    if (trimmed(content).empty()) throw Error("the clipboard holds no text");
    if (content.size() > longest_snippet) return read_text(std::move(content), name);

    const std::string plain = with_plain_minus(content);
    if (const auto place = place_in_message(plain)) return *place;
    if (is_a_file(content)) return read_text(std::move(content), name);

    std::vector<Number> numbers = numbers_in(plain);
    if (numbers.size() > 8) std::erase_if(numbers, [](const Number& number) { return number.is_label; });
    // Cells copied from a spreadsheet may have decimal commas, which are not punctuation.
    std::string pointed = plain;
    if (contains(plain, '\t') || (contains(plain, ';') && !contains(plain, ", ") && numbers.size() != 8)) {
        for (std::size_t i = 1; i + 1 < pointed.size(); ++i) {
            if (pointed[i] == ',' && is_digit(pointed[i - 1]) && is_digit(pointed[i + 1])) pointed[i] = '.';
        }
        if (!contains(plain, '.') && !contains(plain, '(') && pointed != plain) numbers = numbers_in(pointed);
    }
    if (numbers.size() == 8) return as_pair(numbers);
    if (numbers.size() == 2) return Point{numbers[0].value, numbers[1].value};
    if (!contains(trimmed(plain), '\n') && !contains(plain, '[')) {
        throw Error(
            fmt::format("the clipboard holds {}; paste eight for two segments, two for a place, or WKT, "
                        "GeoJSON or a table",
                        counted(numbers.size(), "number")));
    }
    return read_text(std::move(content), name);
}

}  // namespace segstep
