// Finds how to call one function, by trying each spelling of its arguments in each layout on plain pairs.
#pragma once

#include "core/code/loaded_file.hpp"

namespace segstep {

// A fit of one half is chance. From `telling_fit` up, the answers have to do with whether the segments cross. No wrong
// layout of a right function comes near `good_fit`.
inline constexpr double telling_fit = 0.65, good_fit = 0.9;

struct MeasuredCall {
    Call call;
    HitReading reading;
    double fit = 0;              // the share of plain pairs that it gets right
    double fit_if_endless = 0;   // the same, if one of the segments is meant as a ray or a line
    double fit_at_best = 0;      // of other shapes, if its common faults are overlooked
    bool is_suggested = false;   // by the names of its parameters
    bool ignores_place = false;  // a pair gets the same answer somewhere else, as it must if the layout is right
    std::string doubt;           // why it may fit only by undoing a fault

    [[nodiscard]] double evidence() const { return std::max({fit, fit_if_endless, fit_at_best}); }
    [[nodiscard]] bool is_confirmed() const { return evidence() >= good_fit; }
};

struct CallSearch {
    std::vector<MeasuredCall> plausible;  // the best first
    std::string problem;                  // why there is none
    bool came_close = false;              // some call was made that a collision test might take
    bool call_may_help = true;            // or else the problem is in the function
    std::vector<Call> guesses;            // that might be meant if the function is badly broken, the likeliest first
    bool has_tried = false;               // some spelling of its arguments
    bool has_answered = false;            // to one of those
};

// Why a function is tried. A glance is for one that is not named as a test, in a file where a test has been found.
enum class Occasion : std::uint8_t { invitation, search, glance };

CallSearch search_calls(LoadedFile& file, const FileFunction& function, Occasion occasion);

std::string is_hit_text(const LoadedFile& file, const HitReading& reading);
bool are_all_alike(std::span<const Outcome> outcomes);
bool may_come_from_arguments(std::string_view error);

}  // namespace segstep
