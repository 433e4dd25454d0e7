#include "core/formats/input/shape_cell.hpp"

#include "core/formats/input/cells.hpp"
#include "core/text/ascii.hpp"
#include "segstep/shape.hpp"

namespace segstep {
namespace {

void append_shape_words(std::string_view text, std::string_view separators, std::vector<std::string_view>& words) {
    for (std::size_t at = 0; (at = text.find_first_not_of(separators, at)) != std::string_view::npos;) {
        std::string_view word = text.substr(at, text.find_first_of(separators, at) - at);
        at += word.size();
        if (word.ends_with(',')) word.remove_suffix(1);
        if (word.starts_with(',')) word.remove_prefix(1);
        if (!word.empty()) words.push_back(word);
    }
}

}  // namespace

void ShapeCell::split(std::string_view name, std::string_view text) {
    column = name;
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n{\"'"), text.size()));
    kind = text.substr(0, text.find_first_of(" \t\r\n,;:([\"'"));
    text.remove_prefix(kind.size());
    numbers.clear();
    constexpr std::string_view separators = ", \t\r\n;:()[]{}\"'";
    const bool is_in_brackets = text.find_first_of("([") != std::string_view::npos && !contains(text, ';');
    const bool has_only_commas = trimmed(text).find_first_of(" \t;") == std::string_view::npos;
    append_shape_words(text, separators.substr(is_in_brackets || has_only_commas ? 0 : 1), numbers);
}

bool starts_as_shape(std::string_view text) {
    constexpr std::size_t examined_bytes = 200;  // enough for indented JSON
    ShapeCell cell;
    text = text.substr(0, examined_bytes);
    cell.split("", text);
    const bool is_wkt = contains(text, "((") || (contains(text, '(') && std::ranges::all_of(cell.kind, is_upper));
    const bool is_a_kind =
        from_name<ShapeKind>(lowered(cell.kind)) || is_one_of(cell.kind, {"rect", "rectangle", "aabb"});
    return is_a_kind && !is_wkt && !cell.numbers.empty() &&
           (looks_like_number(cell.numbers[0]) || is_one_of(cell.numbers[0], {"x", "null", "nan"}));
}

}  // namespace segstep
