#include "app/arguments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <sstream>

#include "core/text/numbers.hpp"
#include "segstep/error.hpp"

namespace segstep::app {

std::optional<std::string> Arguments::text(const std::string& option) const {
    return has(option) ? std::optional(given_.at(option)) : std::nullopt;
}

std::vector<std::string> Arguments::list(const std::string& option) const {
    std::vector<std::string> words;
    std::istringstream stream(text(option).value_or(""));
    for (std::string word; std::getline(stream >> std::ws, word, ',');) words.push_back(word);
    return words;
}

std::vector<std::string> Arguments::several(const std::string& option) const {
    return several_.contains(option) ? several_.at(option) : std::vector<std::string>();
}

std::optional<double> Arguments::number(const std::string& option) const {
    if (!has(option)) return std::nullopt;
    const std::optional<double> value = parse_number(given_.at(option));
    if (!value || !std::isfinite(*value)) refuse(option, "a finite number");
    return value;
}

std::optional<std::uint64_t> Arguments::count(const std::string& option) const {
    if (!has(option)) return std::nullopt;
    return whole(option, 0, UINT64_MAX);
}

std::uint64_t Arguments::whole(const std::string& option, std::uint64_t least, std::uint64_t most) const {
    const std::string& digits = given_.at(option);
    std::uint64_t value = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (error == std::errc::result_out_of_range || value > most) refuse(option, "at most " + grouped(most));
    if (error != std::errc() || end != digits.data() + digits.size() || value < least) {
        refuse(option, fmt::format("a whole number from {}", least));
    }
    return value;
}

std::size_t Arguments::position(const std::string& option, std::span<const std::string_view> words) const {
    const auto found = std::ranges::find(words, given_.at(option));
    if (found == words.end()) refuse(option, alternatives(words));
    return found - words.begin();
}

void Arguments::refuse(const std::string& option, std::string_view expected) const {
    throw Error(fmt::format("{} must be {}, not \"{}\"", option, expected, given_.at(option)));
}

}  // namespace segstep::app
