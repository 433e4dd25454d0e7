#include "core/causes/shapes/shape_diagnoses.hpp"

#include "core/causes/cause_table.hpp"
#include "core/generator/shape_generator.hpp"

namespace segstep {

namespace {

std::shared_ptr<const ShapeEvidence> ask_for_evidence(ShapeKinds kinds, ShapeRunner& runner) try {
    ShapeTrials trials;
    for (const ShapeFamily& family :
         ShapeGenerator(kinds, 1, {runner.settings().precision, runner.numbers()}).ordinary_families())
        std::ranges::move(runner.run(family.pairs), std::back_inserter(trials));
    return std::make_shared<const ShapeEvidence>(kinds, trials, &runner);
} catch (const ShapeRunner::GaveUp&) {
    return nullptr;
}

std::optional<Diagnosis> diagnosis_by(const ShapeEvidence& evidence, const ShapeTrial& wrong, ShapeRunner& runner) try {
    return diagnosis_from(evidence.explanation_of(wrong, &runner));
} catch (const ShapeRunner::GaveUp&) {
    return std::nullopt;
}

}  // namespace

std::shared_ptr<const Diagnosis> ShapeDiagnoses::diagnosis_of(const ShapeTrial& wrong, ShapeRunner& runner,
                                                              std::string_view function_name) {
    const Settings& settings = runner.settings();
    const std::tuple all_that_decides_a_verdict{settings.precision, settings.touch, settings.touch_of_areas};
    std::unique_lock lock(mutex_);
    if (!by_settings_.contains(all_that_decides_a_verdict)) {
        lock.unlock();
        auto asked = ask_for_evidence(wrong.pair.kinds(), runner);
        lock.lock();
        by_settings_.try_emplace(all_that_decides_a_verdict, std::move(asked));
    }
    const std::shared_ptr<const ShapeEvidence> evidence = by_settings_.at(all_that_decides_a_verdict);
    lock.unlock();

    std::optional<Diagnosis> found = evidence ? diagnosis_by(*evidence, wrong, runner) : std::nullopt;
    if (!found && wrong.answer.crash) found = {Cause::crash, crash_sentence(wrong.answer)};
    if (!found) found = {Cause::unexplained, "The code dies or hangs on other pairs, so it could not be asked more."};
    found->function_name = function_name;
    return std::make_shared<const Diagnosis>(std::move(*found));
}

}  // namespace segstep
