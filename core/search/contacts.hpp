// The steps where something happens: the method says hit, or the segments meet. All others are right and apart.
#pragma once

#include <cstdint>
#include <vector>

#include "segstep/trace.hpp"

namespace segstep {

struct Contact {
    StepIndex step = 0;
    bool hit = false;
    Relation relation = Relation::apart;
    bool operator==(const Contact&) const = default;
};

// The index finds every pair that meets, but only the hits within reach. A log has no index.
enum class Lookup : std::uint8_t { index, every_step };

// Appends the contacts in `range`, in order, on this thread. Returns false if it gave up for their number.
bool find_contacts(const Trace& trace, StepRange range, Lookup lookup, std::vector<Contact>& found,
                   const Progress* progress);

}  // namespace segstep
