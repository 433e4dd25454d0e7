#include "core/formats/pasted_text.hpp"

#include <fmt/format.h>

#include <cmath>
#include <vector>

#include "core/formats/geo/geo_formats.hpp"
#include "core/formats/input/cells.hpp"
#include "core/formats/literal/literals.hpp"
#include "core/formats/literal/message.hpp"
#include "core/formats/log/log_reader.hpp"
#include "core/formats/shapes_in_words.hpp"
#include "core/formats/svg/svg_file.hpp"
#include "core/system/from_chars.hpp"

namespace segstep {
namespace {

struct Number {
    double value;
    std::string_view digits;
    bool is_label;  // as in `line 1:` or `p[0] =`
};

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
        const std::size_t end = from_chars(text.data() + i, text.data() + text.size(), value).ptr - text.data();
        const char next = at(text.find_first_not_of("] ", end));
        numbers.push_back({value, text.substr(i, end - i), next == ':' || next == '='});
        if (!std::isfinite(value)) {
            throw Error(fmt::format("{} is out of range", in_quotes(numbers.back().digits)));
        }
        i = end;
    }
    return numbers;
}

bool has_key_of_shape(std::string_view text) {
    return std::ranges::any_of(names(ShapeKind{}),
                               [&](std::string_view kind) { return contains(text, fmt::format("{{\"{}\"", kind)); });
}

bool is_a_file(std::string_view text) {
    const auto wkt = find_wkt(text, WktSearch::not_points);
    if ((wkt && is_surely_wkt(text.substr(*wkt))) || is_geojson(text) || text.starts_with("segstep ")) return true;
    if (is_svg(text) || holds_svg(text) || holds_svg_path(text) || holds_wkb(text)) return true;
    if (contains(text, "<gpx") || (is_json_log(text) && (contains(text, "\"hit\"") || has_key_of_shape(text))))
        return true;
    const auto table = find_table(text, {});
    return table && table->names_axes && !names_pairs(table->heading.names) && !table->heading.first_rows.empty() &&
           std::ranges::count_if(table->heading.first_rows.front(), looks_like_number) >= 2;
}

std::string with_plain_minus(std::string text) {
    for (std::size_t at = 0; (at = text.find(typeset_minus, at)) != std::string::npos;)
        text.replace(at, typeset_minus.size(), 1, '-');
    return text;
}

// Eight numbers are no pair if some are counts, third axes or parts of expressions.
bool is_not_one_pair(const std::vector<Number>& numbers, std::string_view text) {
    const Term parsed = parse_brackets(text);
    const PointRuns found = find_point_runs(parsed);
    const bool has_other_numbers =
        found.point_count() > 1 && found.point_count() != 4 && found.runs[0][0].axes[0]->label.empty();
    return numbers.size() != 8 || found.problem || (has_other_numbers && holds_literals(text));
}

PastedPair as_pair(const std::vector<Number>& numbers) {
    const auto point = [&](std::size_t i) { return Point{numbers[i].value, numbers[i + 1].value}; };
    PastedPair pasted{{{point(0), point(2)}, {point(4), point(6)}}, {}};
    for (std::size_t i = 0; i < pasted.decimals.size(); ++i) pasted.decimals[i] = numbers[i].digits;
    return pasted;
}

}  // namespace

std::string without_fence(const std::string& text) {
    std::string_view inside = trimmed(text);
    if (!inside.starts_with("```") || !inside.ends_with("```")) return text;
    take_line(inside);
    return std::string(inside.substr(0, inside.rfind("```")));
}

Pasted read_pasted(const std::string& text, const std::string& name, const ReadOptions& options) {
    std::string content = without_fence(text);
    if (trimmed(content).empty()) throw Error(name + " holds no text");
    if (const std::string words = with_plain_minus(content.substr(0, longest_pair_of_shapes));
        content.size() <= longest_pair_of_shapes && is_pair_of_shapes(words))
        return read_pair_of_shapes(words);
    if (const auto place = place_in_message(content)) return place->point;
    if (content.size() > longest_message) return read_text(std::move(content), name, options);

    const std::string plain = with_plain_minus(content);
    if (names_only_edges(plain)) throw Error(std::string(edges_are_no_place));
    if (options.shape || is_a_file(content)) return read_text(std::move(content), name, options);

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
    if (!is_not_one_pair(numbers, plain)) return as_pair(numbers);
    if (numbers.size() == 2) return Point{numbers[0].value, numbers[1].value};
    if (numbers.size() == 3 && contains(plain, '(')) return named_place(plain).point;
    if (!contains(trimmed(plain), '\n') && !contains(plain, '[') && !holds_literals(plain) &&
        !holds_bare_coordinates(plain, {})) {
        throw Error(fmt::format(
            "{} holds {}; segstep takes eight for two segments, two for a place, points in brackets, a map or a table",
            name, counted(numbers.size(), "number")));
    }
    return read_text(std::move(content), name, options);
}

}  // namespace segstep
