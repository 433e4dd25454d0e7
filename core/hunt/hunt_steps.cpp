#include "core/hunt/hunt_steps.hpp"

#include <fmt/format.h>

#include "core/text/sentences.hpp"

namespace segstep {

PairLimits limits_for(const AskablePredicate& predicate, const HuntOptions& options) {
    PairLimits limits{predicate.settings().precision, predicate.numbers(), options.smallest,
                      options.largest.value_or(PairLimits().largest)};
    if (limits.numbers.whole && limits.largest < PairLimits::least_largest_whole)
        throw Error(fmt::format("{} takes whole numbers, so the largest to try must be at least {}", predicate.name(),
                                PairLimits::least_largest_whole));
    return limits;
}

// Nobody knows beforehand how many questions the diagnoses will take, so the last of the way is never quite gone.
double HuntQuestions::share_done() const {
    constexpr double usual_questions = 20'000, usual_share = 0.8;
    const double part = static_cast<double>(asked_) / usual_questions;
    return part < 1 ? usual_share * part : 1 - (1 - usual_share) / part;
}

Explanation why_the_hunt_stopped(const Answer& crash, const Tally& deaths) {
    return {.evidence = fmt::format("{} {} that the hunt stopped there.", crash_sentence(crash),
                                    crash.hung ? "That takes so long" : "It has died so often"),
            .advice = crash.hung ? "Look for a loop that never ends, or a wait for input." : "",
            .rate = Rate{deaths, "the pairs that were asked until the hunt stopped"},
            .cause = Cause::crash};
}

void add_failure(Hunt& hunt, Failure failure, Diagnosis diagnosis, const AskablePredicate& predicate,
                 const HuntOptions& options, Progress* progress) {
    if (const Function* function = predicate.settings().function)
        diagnosis.function_name = function->facts().short_name;
    set_diagnosis(failure.step, std::make_shared<const Diagnosis>(std::move(diagnosis)));
    failure.sentence = paragraph_of({sentence(failure.step), failure.step.diagnosis->advice});
    try {
        // A test that is right on all convex polygons has no line to blame.
        const bool is_grave = (failure.severity == Severity::serious && failure.step.cause != Cause::concave) ||
                              failure.step.cause == Cause::crash;
        const bool is_wanted =
            options.lines == HuntOptions::Lines::all || (options.lines == HuntOptions::Lines::serious && is_grave);
        const TwinRuns runs = is_wanted && hunt.note.empty() ? predicate.runs_of(failure.step, progress) : TwinRuns{};
        if (runs.marked) failure.line = runs.run.lines[*runs.marked];
    } catch (const Error& error) {
        hunt.note = error.what();
    }
    hunt.failures.push_back(std::move(failure));
}

}  // namespace segstep
