// Steps in bulk, and the scan that finds the candidates among them without an index.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "core/index/chains.hpp"
#include "segstep/trace.hpp"

namespace segstep {

// Consecutive steps, in which one head is compared with consecutive older segments, newest first.
struct Batch {
    SegmentIndex head = 0;
    SegmentRange older;
    StepIndex first_step = 0;

    [[nodiscard]] StepRange steps() const { return {first_step, first_step + older.size()}; }
    [[nodiscard]] StepIndex step_of(SegmentIndex segment) const { return first_step + (older.end - 1 - segment); }
    [[nodiscard]] SegmentIndex segment_at(StepIndex step) const {
        return older.end - 1 - static_cast<SegmentIndex>(step - first_step);
    }
    [[nodiscard]] Batch within(StepRange range) const {
        const StepRange kept{std::max(range.begin, first_step), std::min(range.end, steps().end)};
        if (kept.empty()) return {head};
        return {head, {segment_at(kept.end - 1), segment_at(kept.begin) + 1}, kept.begin};
    }
};

// The least range that holds the older segments of all the batches.
inline SegmentRange older_of(std::span<const Batch> batches) {
    SegmentRange all{std::numeric_limits<SegmentIndex>::max(), 0};
    for (const Batch& batch : batches) {
        all = {std::min(all.begin, batch.older.begin), std::max(all.end, batch.older.end)};
    }
    return all;
}

// A step that a cheap test could not rule out.
struct Candidate {
    StepIndex step = 0;
    SegmentIndex seg1 = 0;
    SegmentIndex seg2 = 0;
    bool operator==(const Candidate&) const = default;
};

// Looks at every step, several at a time, with the widest vectors that this processor has.
// Appends, in order, the steps of `batches` that may be a hit or a pair that meets, for any method. No batch may be
// empty. Batches share the work of reading their older segments, so it pays to give many at once.
void vector_scan(const Scene& scene, const Settings& settings, std::span<const Batch> batches,
                 std::vector<Candidate>& found, const Progress* progress);

}  // namespace segstep
