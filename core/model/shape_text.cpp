#include "core/model/shape_text.hpp"

#include <fmt/format.h>

#include "core/text/ascii.hpp"
#include "core/text/numbers.hpp"
#include "segstep/error.hpp"

namespace segstep {

namespace {

// JSON has no word for infinity or NaN, and many parsers read -0 as the integer 0.
std::string number_in_json(double number, Precision precision) {
    if (!std::isfinite(number)) return '"' + exact_text(number) + '"';
    return number == 0 && std::signbit(number) ? "-0.0" : exact_text(number, precision);
}

std::string plural_of(ShapeKind kind) {
    return fmt::format("{}{}", noun_of(kind), kind == ShapeKind::box ? "es" : "s");
}

}  // namespace

std::string shape_text(const Shape& shape, Precision precision) {
    std::string text(name(shape.kind()));
    for (const double number : shape.numbers()) text.append(" ").append(exact_text(number, precision));
    return text;
}

std::string shape_json(const Shape& shape, Precision precision) {
    std::string numbers;
    for (const double number : shape.numbers())
        numbers.append(numbers.empty() ? "" : ",").append(number_in_json(number, precision));
    return fmt::format(R"({{"{}":[{}]}})", name(shape.kind()), numbers);
}

Value shape_value(const Shape& shape) {
    return JsonText{shape_json(shape), shape_text(shape)};
}

std::string pair_text(const ShapePair& pair, Precision precision) {
    return shape_text(pair.first, precision) + " and " + shape_text(pair.second, precision);
}

std::string_view noun_of(ShapeKind kind) {
    return kind == ShapeKind::convex ? "convex polygon" : name(kind);
}

std::string kinds_text(ShapeKinds kinds) {
    if (kinds[0] == kinds[1]) return "two " + plural_of(kinds[0]);
    return fmt::format("a {} and a {}", noun_of(kinds[0]), noun_of(kinds[1]));
}

std::string called(ShapeKinds kinds, std::size_t which) {
    return fmt::format("the {}{}",
                       kinds[0] != kinds[1] ? ""
                       : which == 0         ? "first "
                                            : "second ",
                       noun_of(kinds[which]));
}

std::string both_called(ShapeKinds kinds) {
    return kinds[0] == kinds[1] ? "the " + plural_of(kinds[0]) : called(kinds, 0) + " and " + called(kinds, 1);
}

ShapeKind kind_named(std::string_view word) {
    const std::span<const std::string_view> kinds = names(ShapeKind{});
    const auto found = std::ranges::find_if(kinds, [&](std::string_view kind) { return same_word(kind, word); });
    if (found != kinds.end()) return static_cast<ShapeKind>(found - kinds.begin());
    if (is_one_of(word, {"rect", "rectangle", "aabb"}))
        throw Error(fmt::format("{} is no kind of shape: write box, with the least x and y and then the greatest",
                                in_quotes(word)));
    throw Error(fmt::format("{} is no kind of shape: write {}", in_quotes(word), alternatives(kinds)));
}

std::vector<Shape> shapes_in_text(std::string_view text) {
    constexpr std::string_view separators = " \t\r\n,;:()[]{}\"";
    std::vector<Shape> read;
    std::optional<ShapeKind> kind;
    std::vector<double> numbers;
    for (std::size_t at = text.find_first_not_of(separators); at != std::string_view::npos;) {
        const std::string_view word = text.substr(at, text.find_first_of(separators, at) - at);
        at = text.find_first_not_of(separators, at + word.size());
        if (const auto number = parse_number(word); number && kind) {
            numbers.push_back(*number);
        } else if (kind && !is_letter(word[0])) {
            throw Error(fmt::format("{} is not a number", in_quotes(word)));
        } else if (!kind || !same_word(word, "and")) {
            const ShapeKind next = kind_named(word);
            if (kind) read.emplace_back(*kind, numbers);
            numbers.clear();
            kind = next;
        }
    }
    if (kind) read.emplace_back(*kind, numbers);
    return read;
}

}  // namespace segstep
