// A segment's reach is the box outside which the method reports no hit for it. Every search that skips steps relies
// on this.
#pragma once

#include "core/methods/methods.hpp"
#include "core/methods/table.hpp"

namespace segstep {

// Whether the method hits only where the two segments' reaches meet.
inline bool hits_within_reach(const Settings& settings) {
    return methods::with(settings.method, []<class M>(M) { return methods::HasReach<M>; });
}

// At least the segment's box as the method sees it, so two segments that meet are always within reach.
// The index asks in its innermost loop, where a call would cost a tenth of a check.
[[gnu::always_inline]] inline Box reach_of(const Segment& segment, const Settings& settings) {
    const Segment given = rounded(segment, settings.precision);
    return methods::with(settings.method, [&]<class M>(M) {
        if constexpr (methods::HasReach<M>) {
            return M::reach(given, settings);
        } else {
            return box_of(given);
        }
    });
}

}  // namespace segstep
