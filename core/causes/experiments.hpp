// Experiments on one wrong answer: the same pair, changed in one way at a time.
#pragma once

#include <optional>

#include "core/causes/profile.hpp"

namespace segstep {

struct Inquest {
    Examiner& examiner;
    const Profile& profile;
    const Trial& trial;

    [[nodiscard]] double roundoff() const;

    // Each gives nothing unless its evidence is there.
    [[nodiscard]] std::optional<Diagnosis> by_kind() const;
    [[nodiscard]] std::optional<Diagnosis> by_scale() const;
    [[nodiscard]] std::optional<Diagnosis> by_overflow() const;  // of whole numbers
    [[nodiscard]] std::optional<Diagnosis> by_band() const;
    [[nodiscard]] std::optional<Diagnosis> by_rounding() const;
};

// A pair that should get the same answer, and does. It differs by its order, by a few ulps or by a round number,
// whichever suits the cause.
std::optional<Pair> find_twin(Examiner& examiner, const Trial& trial, Cause cause);

}  // namespace segstep
