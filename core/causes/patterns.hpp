// Patterns in a body of trials, whether they were asked for or found in a log. A pattern must fit every wrong trial,
// and be borne out by the right ones.
#pragma once

#include <functional>
#include <optional>
#include <span>

#include "core/causes/trial.hpp"

namespace segstep {

struct Pattern {
    Cause cause = Cause::unexplained;
    std::string evidence;
    std::function<bool(const Trial&)> covers;  // a wrong trial
};

// These are for trials that are clear of rounding and of special shapes. `noun` is what the sentence calls one of them.
std::optional<Pattern> fit_extents(std::span<const Trial> trials, std::string_view noun, const Settings& settings);
std::optional<Pattern> fit_order(std::span<const Trial> trials, std::string_view noun);
std::optional<Pattern> fit_threshold(std::span<const Trial> trials, std::string_view noun);
std::optional<Pattern> fit_point(std::span<const Trial> trials, std::string_view noun, bool whole_numbers);

}  // namespace segstep
