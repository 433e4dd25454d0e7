// Sifts candidates on a few pairs first, and ranks those that are left on many. Only the best then need a whole hunt.
#pragma once

#include "core/hunt/hunt.hpp"
#include "core/mend/screening_pairs.hpp"
#include "core/mend/switched_copy.hpp"

namespace segstep {

class Screening {
public:
    // The first of these counts wrong answers that are serious, then those on exact contacts, and then the slight ones.
    struct Score {
        std::array<std::size_t, 3> wrong{};
        std::size_t touches = 0;  // of the second, those where segments that are not parallel touch
        std::size_t crashes = 0;
    };
    struct Ranked {
        RunnableCandidate runnable;
        Score score;
        Severity aim = Severity::serious;
        bool switches_a_test_off = false;

        [[nodiscard]] auto rank() const {
            return std::tuple(score.wrong[0], runnable.candidate.edits, score.wrong[1], score.crashes,
                              aim == Severity::slight ? score.wrong[2] : 0, switches_a_test_off,
                              runnable.candidate.size);
        }
    };

    // `original` is the function as it is, in a copy that ends an endless loop.
    Screening(const Settings& settings, ScreeningPairs pairs, const RunnableCandidate& original,
              const Progress* progress);

    [[nodiscard]] bool fails_on_plain_pairs() const { return fails_on_plain_pairs_; }
    [[nodiscard]] bool fails_on(const ShapePair& pair) const;

    // Gives those that get the failure's pair and every plain pair right, and that do better than the original on a
    // sample of all sorts. The best comes first.
    [[nodiscard]] std::vector<Ranked> best_of(RunnableCandidates candidates, const Failure& failure) const;
    // Gives a few that mend a part of what is wrong, each in another way. A second edit may mend the rest.
    [[nodiscard]] FixCandidates partly_right(const RunnableCandidates& candidates, const Failure& failure) const;

private:
    [[nodiscard]] bool is_wrong(const ShapePair& pair, const Answer& answer, bool point_counts = true) const;
    [[nodiscard]] bool is_an_improvement(const Ranked& scored) const;
    void weed_out_dead_tests(std::vector<Ranked>& ranked) const;
    [[nodiscard]] bool ever_stops(const RunnableCandidate& probe) const;
    void add_to(Score& score, std::size_t first, std::span<const Answer> answers) const;
    [[nodiscard]] std::vector<ShapePair> failing_copies_of(const Failure& failure) const;
    [[nodiscard]] RunnableCandidates right_on_plain_pairs(RunnableCandidates candidates, const Failure& failure) const;

    Settings settings_;
    RunnableCandidate original_;
    const Progress* progress_;
    std::vector<ShapePair> plain_, sample_;
    std::vector<Severity> severities_;
    std::vector<bool> was_wrong_;
    Score original_score_;
    bool gives_points_ = false, has_right_points_ = true, fails_on_plain_pairs_ = false;
};

}  // namespace segstep
