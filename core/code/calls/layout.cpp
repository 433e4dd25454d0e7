#include "core/code/calls/layout.hpp"

#include <fmt/format.h>

#include "core/code/calls/identifiers.hpp"

namespace segstep {
namespace {

constexpr char slot_mark = '\x01';  // no source text has it
constexpr std::array<std::size_t, 8> end_by_end{0, 1, 2, 3, 4, 5, 6, 7}, starts_first{0, 1, 4, 5, 2, 3, 6, 7};

constexpr Layout every_layout[] = {
    {end_by_end},
    {end_by_end, true, true},
    {end_by_end, true, false},
    {end_by_end, false, true},
    {{0, 2, 1, 3, 4, 6, 5, 7}},
    {{0, 2, 4, 6, 1, 3, 5, 7}},
    {starts_first},
    {starts_first, true, true},
    {{1, 0, 3, 2, 5, 4, 7, 6}},
};

}  // namespace

std::string slot(std::size_t index) {
    return {slot_mark, static_cast<char>('0' + index)};
}

std::string with_each(char mark, std::string_view form, const std::function<std::string()>& replacement) {
    std::string text;
    for (const char c : form) text += c == mark ? replacement() : std::string(1, c);
    return text;
}

const std::vector<std::vector<std::size_t>>& argument_sizes() {
    static const std::vector<std::vector<std::size_t>> sizes{
        {1, 1, 1, 1, 1, 1, 1, 1}, {2, 2, 2, 2}, {4, 4}, {4, 2, 2}, {2, 2, 4}, {4, 1, 1, 1, 1}, {1, 1, 1, 1, 4}};
    return sizes;
}

bool Layout::is_move(std::size_t index) const {
    const std::size_t point = order[index] / 2;
    return (point == 1 && first_is_move) || (point == 3 && second_is_move);
}

std::string Layout::filled(std::string_view text) const {
    std::string result;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != slot_mark) {
            result += text[at];
            continue;
        }
        const auto index = static_cast<std::size_t>(text[++at] - '0');
        result += number_names[order[index]];
        if (is_move(index)) result += fmt::format(" - {}", number_names[order[index] - 2]);
    }
    return result;
}

Pair Layout::slots_for(const Pair& pair) const {
    const PairNumbers numbers = numbers_of(pair);
    PairNumbers slots{};
    for (std::size_t i = 0; i < slots.size(); ++i)
        slots[i] = numbers[order[i]] - (is_move(i) ? numbers[order[i] - 2] : 0);
    return pair_from_numbers(slots);
}

Pair Layout::pair_in(const Pair& slots) const {
    const PairNumbers given = numbers_of(slots);
    PairNumbers numbers{};
    for (std::size_t i = 0; i < given.size(); ++i)
        numbers[order[i]] = given[i] + (is_move(i) ? numbers[order[i] - 2] : 0);  // a start comes before its move
    return pair_from_numbers(numbers);
}

std::span<const Layout> layouts() {
    return std::span(every_layout).first(std::size(every_layout) - 1);
}

const Layout& layout_suggested_by(const SlotNames& names) {
    // Beside cx, dx is the x of a point D.
    const bool has_point_c = std::ranges::any_of(names, [](const std::string& name) { return has_word(name, {"cx"}); });
    const auto agreement = [&](const Layout& layout) {
        int count = 0;
        for (std::size_t i = 0; i < names.size(); ++i) {
            count += axis_of(names[i]) == "xy"[layout.order[i] % 2] ? 1 : 0;
            count += (names_a_move(names[i]) && !has_point_c) == layout.is_move(i) ? 1 : 0;
        }
        return count;
    };
    return *std::ranges::max_element(every_layout, {}, agreement);
}

}  // namespace segstep
