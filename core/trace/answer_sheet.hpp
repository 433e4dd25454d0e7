// What the user's function said at each step of a trace. It is asked once, as the trace is made.
#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

#include "core/causes/function.hpp"
#include "segstep/search.hpp"

namespace segstep {

class AnswerSheet {
public:
    static constexpr StepIndex most_steps = 100'000'000;
    static constexpr std::size_t pairs_a_message = 4096;

    // Only steps where something happens are kept. All others are no hit, and right.
    struct Entry {
        Finding finding;
        Answer answer;
        mutable std::shared_ptr<const Diagnosis> diagnosis;
    };

    explicit AnswerSheet(const Settings& settings);
    void copy(const AnswerSheet& other);

    void enter(StepIndex step, const Pair& given, const Answer& answer);  // in order

    // Asks about these steps, in place of any from their first on. Throws Error if they are too many.
    void ask(StepRange steps, const std::function<Pair(StepIndex)>& pair_at, Progress* progress);
    void require_room(StepIndex steps) const;

    [[nodiscard]] std::span<const Entry> within(StepRange range) const;

    // The first time for a wrong step, this asks the function more questions.
    [[nodiscard]] Step step(StepIndex index, const Pair& pair, const Progress* progress) const;

private:
    Settings settings_;
    std::shared_ptr<const Function> function_;  // keeps that of the settings alive
    std::vector<Entry> entries_;
    mutable std::mutex diagnoses_mutex_;
};

// Finds the cause of every wrong verdict now, so that no later step has to wait for the function.
void diagnose_all(const Trace& trace, Progress* progress);

}  // namespace segstep
