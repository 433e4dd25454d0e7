// Names the causes of a log's wrong verdicts about shapes, from a sample of its rows for each two kinds.
#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "core/causes/shapes/shape_evidence.hpp"

namespace segstep {

class LoggedShapeTrials {
public:
    explicit LoggedShapeTrials(const Settings& settings) : settings_(settings) {}

    void add(const ShapePair& pair, bool hit, Precision precision);  // not while another thread reads
    [[nodiscard]] bool wants_right_misses(ShapeKinds kinds) const;
    [[nodiscard]] Diagnosis diagnosis_of(const ShapePair& pair, bool hit, Precision precision) const;

private:
    static constexpr std::size_t most_of_a_sort = 2000;  // so that a long log costs a small part of a second

    struct Sample {
        ShapeTrials trials;
        std::array<std::array<std::size_t, 2>, 2> kept{};  // by hit, and then by wrong
        mutable std::optional<ShapeEvidence> evidence;     // made when first needed after a change
    };

    [[nodiscard]] ShapeTrial trial_in_row(const ShapePair& pair, bool hit, Precision precision) const;

    Settings settings_;
    std::map<ShapeKinds, Sample> samples_;
    mutable std::mutex mutex_;
};

}  // namespace segstep
