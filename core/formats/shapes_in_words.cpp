#include "core/formats/shapes_in_words.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/exact/shape_outline.hpp"
#include "core/model/shape_text.hpp"
#include "core/text/ascii.hpp"
#include "core/text/numbers.hpp"
#include "segstep/error.hpp"

namespace segstep {
namespace {

// No other format that segstep reads begins with one of these words and then a number.
bool names_only_a_shape(std::string_view word) {
    return is_one_of(word, {"circle", "capsule", "box", "triangle", "convex", "ray", "rect", "rectangle", "aabb"});
}

// Gives its first two words or numbers, and those of the rest that begin with a letter.
std::vector<std::string_view> telling_words(std::string_view text) {
    constexpr std::string_view separators = " \t\r\n,;:()[]{}\"";
    std::vector<std::string_view> words;
    for (std::size_t at = text.find_first_not_of(separators); at != std::string_view::npos;) {
        const std::string_view word = text.substr(at, text.find_first_of(separators, at) - at);
        if (words.size() < 2 || is_letter(word[0])) words.push_back(word);
        if (words.size() == 1 && !names_only_a_shape(word) && !from_name<ShapeKind>(lowered(word))) return {};
        at = text.find_first_not_of(separators, at + word.size());
    }
    return words;
}

}  // namespace

bool is_pair_of_shapes(std::string_view text) {
    const std::vector<std::string_view> words = telling_words(text);
    if (words.size() < 2 || !parse_number(words[1])) return false;
    if (std::ranges::any_of(words, [](std::string_view word) { return is_one_of(word, {"circle", "capsule"}); }))
        return true;
    if (contains(text, '(')) return false;
    if (std::ranges::any_of(words, names_only_a_shape)) return true;
    try {
        return shapes_in_text(text).size() == 2;
    } catch (const Error&) {
        return words.size() == 3 && !same_word(words[0], words[2]) &&
               (is_one_of(words[0], {"point", "polygon"}) || from_name<ShapeKind>(lowered(words[2])));
    }
}

ShapePair read_pair_of_shapes(std::string_view text) {
    const std::vector<Shape> shapes = shapes_in_text(text);
    if (shapes.size() != 2)
        throw Error(fmt::format("that is {}, and a pair is two, such as: circle 0 0 5 box 4 4 9 9",
                                counted(shapes.size(), "shape")));
    ShapePair pair(shapes[0], shapes[1]);
    require_no_flaw(pair);
    return pair;
}

}  // namespace segstep
