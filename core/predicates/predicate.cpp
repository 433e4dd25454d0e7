#include "core/predicates/predicate.hpp"

#include <fmt/format.h>

#include "core/causes/shapes/shape_experiments.hpp"
#include "core/causes/twin.hpp"
#include "core/exact/shape_outline.hpp"
#include "core/judge/shape_verdict.hpp"
#include "core/methods/methods.hpp"
#include "core/model/shape_geometry.hpp"
#include "core/model/shape_text.hpp"
#include "core/text/numbers.hpp"

namespace segstep {

std::unique_ptr<AskablePredicate> predicate_for(const Settings& settings, ShapeKinds kinds) {
    if (settings.function != nullptr) return users_function(settings);
    return kinds == two_segments ? built_in_method(settings) : shape_methods(settings);
}

std::unique_ptr<Predicate> predicate_for(const Settings& settings, const Log& log) {
    if (settings.function != nullptr) return users_function(settings);
    if (log.has_verdicts) return logged_verdicts(settings, log);
    return log.has_shapes ? shape_methods(settings) : built_in_method(settings);
}

Step compare(const Pair& pair, const Settings& settings) {
    return compare(ShapePair(pair), settings);
}

Step compare(const ShapePair& pair, const Settings& settings) {
    return predicate_for(settings, pair.kinds())->compare(pair, nullptr);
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

ShapePair AskablePredicate::received(const ShapePair& pair) const {
    const auto own = as_kinds(pair, kinds().value_or(pair.kinds()));
    if (!own)
        throw Error(fmt::format("{} tests {}, and not {}", name(), kinds_text(*kinds()), kinds_text(pair.kinds())));
    if (const auto segments = own->segments()) return received(*segments);
    if (const auto given = try_to_receive(*own, settings().precision, numbers())) return *given;
    require_no_flaw(*own);
    const std::string_view type = numbers().name.empty() ? plain_name(settings().precision) : numbers().name;
    throw Error(fmt::format("{} takes {}, which cannot hold {}", name(), type, both_called(own->kinds())));
}

TrialRunner AskablePredicate::runner(const Progress* progress) const {
    return {settings(), numbers(),
            [this, progress](std::span<const Pair> pairs) { return ask(pairs, Until::process_dies, progress); }};
}

ShapeRunner AskablePredicate::shape_runner(const Progress* progress) const {
    return {settings(), numbers(),
            [this, progress](std::span<const ShapePair> pairs) { return ask(pairs, Until::process_dies, progress); }};
}

void AskablePredicate::add_twin(Step& step, const Progress* progress) const try {
    if (!step.diagnosis || step.diagnosis->twin_pair() || step.verdict == Verdict::right ||
        step.cause == Cause::unstable)
        return;
    Diagnosis diagnosis = *step.diagnosis;
    if (step.shapes) {
        ShapeRunner trials = shape_runner(progress);
        ShapeTrial wrong(*step.shapes, {step.hit}, settings());
        wrong.verdict = step.verdict;
        diagnosis.twin_shapes = find_twin(trials, wrong, step.cause);
    } else {
        TrialRunner trials = runner(progress);
        diagnosis.twin = find_twin(trials, {step.given, {step.hit}, step.relation, step.verdict}, step.cause);
    }
    step.diagnosis = std::make_shared<const Diagnosis>(std::move(diagnosis));
} catch (const TrialRunner::GaveUp&) {
    return;  // it hangs on the pairs around this one
} catch (const ShapeRunner::GaveUp&) {
    return;
}

}  // namespace segstep
