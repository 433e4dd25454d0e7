// The pairs on which calls are tried. They are the same on every run, and their numbers are whole and small, so that
// every type of number holds them and no usual formula rounds much.
#pragma once

#include <span>
#include <vector>

#include "core/code/calls/layout.hpp"

namespace segstep {

struct Probe {
    explicit Probe(const Pair& given);
    explicit Probe(bool shapes_meet) : meets(shapes_meet), is_plain(true) {}

    Pair pair;
    double t = 0;  // where the lines meet, as a share of each segment
    double u = 0;
    bool meets = false;
    bool is_plain = false;  // only these count towards a fit

    [[nodiscard]] Point crossing() const;
};
using Probes = std::vector<Probe>;

// Numbers for the slots, among which every layout finds some pairs that cross. One run of these ranks all layouts.
std::span<const Pair> screening_slots();
const Probes& screening_probes(const Layout& layout);  // what those numbers mean in it

// Plain pairs, of which every other one crosses. The last `moved_copies` are the first ones again, somewhere else.
const Probes& measuring_probes();
inline constexpr std::size_t moved_copies = 32;

// Parallel, collinear and touching pairs, for which a function may have results of their own.
const Probes& special_probes();

}  // namespace segstep
