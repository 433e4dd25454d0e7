#include "core/formats/literal/message.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <vector>

#include "core/exact/portable.hpp"
#include "core/formats/literal/brackets.hpp"
#include "core/text/ascii.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

bool mentions_an_error(std::string_view lower_case) {
    return std::ranges::any_of(
        std::array{"intersect", "exception", "conflict", "invalid", "error", "near point", "noded", "cross",
                   "duplicate", "nested", "too few", "outside", "disconnected", "not closed", "overlap"},
        [&](const char* word) { return contains(lower_case, word); });
}

void collect_numbers(const Term& group, std::vector<const Term*>& numbers) {
    for (const Term& term : group.terms) {
        if (term.is_number()) numbers.push_back(&term);
        collect_numbers(term, numbers);
    }
}

double half_last_digit(std::string_view number) {
    const std::size_t e = std::min(number.find_first_of("eE"), number.size());
    const std::size_t mark = std::min(number.find_first_of(".,"), e - 1);
    const double exponent = e < number.size() ? parse_number(number.substr(e + 1)).value_or(0) : 0;
    return portable::pow(10, exponent - static_cast<double>(e - 1 - mark)) / 2;
}

// Two numbers, or three with z, and no others.
std::optional<NamedPlace> only_point(std::string_view text) {
    const Term parsed = parse_brackets(text);
    std::vector<const Term*> numbers;
    collect_numbers(parsed, numbers);
    if (numbers.size() < 2 || numbers.size() > 3) return std::nullopt;
    const Term& x = *numbers[0];
    const Term& y = *numbers[1];
    const std::string_view between(x.text.end(), y.text.begin());
    if (!std::isfinite(x.value) || !std::isfinite(y.value) ||
        std::ranges::count_if(between, is_letter) > std::ssize(y.label) + 1)
        return std::nullopt;
    // Printing drops zeros at the end, so the longer number shows how many digits were kept.
    return NamedPlace{{x.value, y.value}, std::min(half_last_digit(x.text), half_last_digit(y.text))};
}

std::optional<NamedPlace> place_in_line(std::string_view line) {
    const std::string folded = lowered(line);
    for (const std::string_view marker : {"near point", " at ", "["}) {
        const std::size_t at = folded.rfind(marker);
        if (at == std::string::npos || !mentions_an_error(std::string_view(folded).substr(0, at + marker.size())))
            continue;
        if (marker == "[" && folded.find_first_of("=[") < at && !contains(folded, "exception"))
            continue;  // a list in code
        if (const auto place = only_point(line.substr(at))) return place;
    }
    return std::nullopt;
}

}  // namespace

std::optional<NamedPlace> place_in_message(std::string_view text) {
    text = trimmed_front(text);
    if (text.size() > longest_message) text = text.substr(0, std::min(text.find('\n'), longest_message));
    while (!text.empty()) {
        if (const auto place = place_in_line(take_line(text))) return place;
    }
    return std::nullopt;
}

bool names_only_edges(std::string_view text) {
    if (text.size() > longest_message) return false;
    const std::string folded = lowered(text);
    const Term parsed = parse_brackets(folded);
    std::vector<const Term*> numbers;
    collect_numbers(parsed, numbers);
    const auto is_count = [](const Term* number) { return std::ranges::all_of(number->text, is_digit); };
    const auto is_tuple = [](const Term& term) {
        return term.terms.size() > 1 && term.terms[0].is_number() && term.terms[1].is_number();
    };
    return mentions_an_error(folded) && (contains(folded, "edge") || contains(folded, "segment")) &&
           numbers.size() >= 2 && numbers.size() < 8 && !contains(trimmed(folded), '\n') &&
           std::ranges::all_of(numbers, is_count) && std::ranges::none_of(parsed.terms, is_tuple);
}

NamedPlace named_place(std::string_view text) {
    if (const auto place = place_in_message(text)) return *place;
    if (names_only_edges(text)) throw Error(std::string(edges_are_no_place));
    if (const auto place = only_point(text.substr(0, longest_message))) return *place;
    throw Error(fmt::format("{} names no place; give x and y, or a message that holds them", in_quotes(trimmed(text))));
}

}  // namespace segstep
