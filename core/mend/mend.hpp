// Searches the lines that ran for a small edit that ends a fault, and proves it by a hunt on new pairs.
#pragma once

#include "core/hunt/hunt.hpp"
#include "core/predicates/function.hpp"

namespace segstep {

struct Fix {
    Cause cause = Cause::none;  // that it ends
    Patch patch;
    std::shared_ptr<const Function> function;  // a copy with the patch in it
    Hunt hunt;                                 // of that copy, with another seed
};

struct Mending {
    std::optional<Fix> fix;
    std::size_t candidates_tried = 0;
    std::string obstacle;  // why nothing could be tried, if so
};

// How far to search. Both are bounded by counts, and not by the clock.
enum class Effort : std::uint8_t { one_mistake, two_mistakes };

// `found` is the hunt of the settings' function, with these options. Each of the `aims` is one of its failures, and
// they are tried in turn.
Mending mend(const Settings& settings, const HuntOptions& options, const Hunt& found, std::span<const Failure> aims,
             Effort effort, Progress* progress);

std::span<const Failure> gravest_of(const Hunt& hunt);

// Each failure that the fix ends gets its lines, and the first of those becomes its line.
void give_fix(Hunt& found, const Fix& fix);
// Looks for a fix of a serious failure, and gives it to that.
void add_quick_fix(Hunt& found, const Settings& settings, const HuntOptions& options, Progress* progress);

}  // namespace segstep
