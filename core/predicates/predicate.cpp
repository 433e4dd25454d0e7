#include "core/predicates/predicate.hpp"

#include <fmt/format.h>

#include "core/causes/twin.hpp"
#include "core/methods/methods.hpp"
#include "core/text/numbers.hpp"

namespace segstep {

std::unique_ptr<AskablePredicate> predicate_for(const Settings& settings) {
    return settings.function != nullptr ? users_function(settings) : built_in_method(settings);
}

std::unique_ptr<Predicate> predicate_for(const Settings& settings, const Log& log) {
    return log.has_verdicts && settings.function == nullptr ? logged_verdicts(settings, log) : predicate_for(settings);
}

Step compare(const Pair& pair, const Settings& settings) {
    return predicate_for(settings)->compare(pair, nullptr);
}

const NumberType& AskablePredicate::numbers() const {
    static const NumberType any;
    return any;
}

Pair AskablePredicate::received(const Pair& pair) const {
    if (const auto given = try_to_receive(pair, settings().precision, numbers())) return *given;
    require_finite(pair, settings().precision);
    throw Error(fmt::format("{} takes {}, which cannot hold the segments from {} and {}", name(), numbers().name,
                            short_text(pair.line1.start), short_text(pair.line2.start)));
}

TrialRunner AskablePredicate::runner(const Progress* progress) const {
    return {settings(), numbers(),
            [this, progress](std::span<const Pair> pairs) { return ask(pairs, Until::process_dies, progress); }};
}

void AskablePredicate::add_twin(Step& step, const Progress* progress) const try {
    if (!step.diagnosis || step.diagnosis->twin || step.verdict == Verdict::right || step.cause == Cause::unstable)
        return;
    TrialRunner trials = runner(progress);
    Diagnosis diagnosis = *step.diagnosis;
    diagnosis.twin = find_twin(trials, {step.given, {step.hit}, step.relation, step.verdict}, step.cause);
    step.diagnosis = std::make_shared<const Diagnosis>(std::move(diagnosis));
} catch (const TrialRunner::GaveUp&) {
    return;  // it hangs on the pairs around this one
}

}  // namespace segstep
