// What is known of the user's test of two kinds of shape, from trials of ordinary size, and the cause that follows for
// a wrong answer. The trials were either asked for or taken from a log's rows.
#pragma once

#include <array>
#include <string>

#include "core/causes/evidence/evidence.hpp"
#include "core/causes/shapes/trait_search.hpp"

namespace segstep {

class ShapeEvidence {
public:
    // The runner is null if the code cannot be asked. With one, these throw ShapeRunner::GaveUp.
    ShapeEvidence(ShapeKinds kinds, std::span<const ShapeTrial> trials, ShapeRunner* runner);
    [[nodiscard]] Explanation explanation_of(const ShapeTrial& wrong, ShapeRunner* runner) const;

    // Wrong verdicts on plain pairs hide the finer faults.
    [[nodiscard]] bool is_wrong_on_plain_pairs() const;

    // Counts what is special about a pair, and so distracts from the cause that it is to show.
    [[nodiscard]] std::size_t count_special_features(const ShapeTrial& trial) const;

private:
    void look_for_changed_answers(std::span<const ShapeTrial* const> clear, ShapeRunner& runner);
    void set_aside_those_mended_by_size(std::vector<const ShapeTrial*>& clear, ShapeRunner& runner);
    [[nodiscard]] Explained by_size(const ShapeTrial& wrong, ShapeRunner& runner) const;
    [[nodiscard]] Explained by_trait(const ShapeTrial& wrong) const;
    [[nodiscard]] Explained by_contact(const ShapeTrial& wrong) const;
    [[nodiscard]] Explanation as_plain_pair(const ShapeTrial& wrong, ShapeRunner* runner) const;
    [[nodiscard]] Explanation of_verdict(const ShapeTrial& wrong, ShapeRunner* runner) const;

    std::string_view noun_;
    ShapeTraits traits_;
    std::array<TraitFindings, 2> findings_;  // for pairs that are apart, and that meet
    Tally zero_sizes_, touches_, changed_answers_;
    Tally mended_by_size_;  // of the clear trials
    bool works_when_larger_ = false;
};

}  // namespace segstep
