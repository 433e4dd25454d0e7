// The user's function. It is asked about each step once, as the trace is made, and the answers that matter are kept.
#include <fmt/format.h>

#include <algorithm>
#include <mutex>
#include <utility>

#include "core/causes/asked_evidence.hpp"
#include "core/causes/shapes/shape_diagnoses.hpp"
#include "core/judge/shape_verdict.hpp"
#include "core/judge/verdict.hpp"
#include "core/predicates/run_notes.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

class UsersFunction final : public AskablePredicate {
public:
    explicit UsersFunction(const Settings& settings)
        : AskablePredicate(with_function(settings, settings.function)),
          function_(settings.function->shared_from_this()) {}

    [[nodiscard]] std::string name() const override { return function_->facts().name; }
    [[nodiscard]] TestFile test_file() const override { return function_->test_file(); }
    [[nodiscard]] bool answers_at_once() const override { return false; }
    [[nodiscard]] std::optional<ShapeKinds> kinds() const override { return function_->facts().kinds; }
    [[nodiscard]] const NumberType& numbers() const override { return function_->facts().numbers; }

    [[nodiscard]] std::vector<Answer> ask(std::span<const ShapePair> pairs, Until until,
                                          const Progress* progress) const override {
        return function_->ask(pairs, until, progress);
    }

    [[nodiscard]] Step judge_answer(const ShapePair& given, const Answer& answer) const override {
        return judged(given, answer, settings());
    }

    [[nodiscard]] Step compare(const ShapePair& pair, const Progress* progress) const override {
        const ShapePair given = received(pair);
        const Answer answer = ask({&given, 1}, Until::end, progress).front();
        Step step = judge_answer(given, answer);
        if (step.verdict != Verdict::right) set_diagnosis(step, diagnosis_of(given, answer, progress));
        return step;
    }

    [[nodiscard]] TwinRuns runs_of(const Step& step, const Progress* progress) const override {
        return function_->notes().runs_of(step, progress);
    }

    void add_steps(StepRange steps, const PairAt& pair_at, Progress* progress) override {
        constexpr StepIndex pairs_at_once = 4096;  // few enough that progress shows, and cancelling is quick
        require_room(steps.end);
        kept_.resize(kept_within({0, steps.begin}).size());
        std::vector<ShapePair> pairs;
        for (StepIndex first = steps.begin; first < steps.end; first += pairs.size()) {
            report(progress, static_cast<double>(first) / static_cast<double>(steps.end));
            pairs.clear();
            while (pairs.size() < std::min(pairs_at_once, steps.end - first))
                pairs.push_back(received(pair_at(first + pairs.size())));
            keep_answers(first, pairs, ask(pairs, Until::end, progress));
        }
    }

    void add_answered_steps(StepIndex first, std::span<const Pair> given, std::span<const Answer> answers) override {
        keep_answers(first, std::vector<ShapePair>(given.begin(), given.end()), answers);
    }

    void copy_steps(const Predicate& with_same_settings) override {
        const auto& other = dynamic_cast<const UsersFunction&>(with_same_settings);
        const std::lock_guard lock(other.diagnoses_mutex_);
        kept_ = other.kept_;
    }

    [[nodiscard]] Step step(StepIndex index, const ShapePair& pair, const Progress* progress) const override {
        const std::span<const KeptAnswer> kept = kept_within({index, index + 1});
        Step step = judge_answer(received(pair), kept.empty() ? Answer{} : kept[0].answer);
        if (step.verdict == Verdict::right) return step;
        std::unique_lock lock(diagnoses_mutex_);
        if (!kept[0].diagnosis) {
            lock.unlock();
            auto found = diagnosis_of(step.pair(), kept[0].answer, progress);
            lock.lock();
            kept[0].diagnosis = std::move(found);
        }
        set_diagnosis(step, kept[0].diagnosis);
        return step;
    }

    bool append_findings(StepRange steps, std::size_t, std::vector<Finding>& found, const Progress*) const override {
        std::ranges::transform(kept_within(steps), std::back_inserter(found), &KeptAnswer::finding);
        return true;
    }

private:
    // Every step that is not kept is no hit, and right.
    struct KeptAnswer {
        Finding finding;
        Answer answer;
        mutable std::shared_ptr<const Diagnosis> diagnosis;
    };

    void keep_answers(StepIndex first, std::span<const ShapePair> given, std::span<const Answer> answers) {
        require_room(first);
        for (std::size_t i = 0; i < answers.size(); ++i) {
            const Answer& answer = answers[i];
            const Relation relation = relation_of(given[i], settings());
            if (!answer.hit && !answer.crash && relation == Relation::apart) continue;
            const Verdict verdict = verdict_on(answer, relation, given[i].kinds(), settings());
            kept_.push_back({{first + i, answer.hit, verdict}, answer});
        }
    }

    void require_room(StepIndex steps) const {
        constexpr StepIndex most_steps = 100'000'000;  // some minutes of Python
        if (steps <= most_steps) return;
        throw Error(
            fmt::format("{} has to be asked about every step, and that is more than the limit of {}; choose one path, "
                        "or trail mode with a lifetime",
                        name(), grouped(most_steps)));
    }

    [[nodiscard]] std::span<const KeptAnswer> kept_within(StepRange range) const {
        const auto index_of = [](const KeptAnswer& kept) { return kept.finding.step; };
        const auto first = std::ranges::lower_bound(kept_, range.begin, {}, index_of);
        return {first, std::ranges::lower_bound(first, kept_.end(), range.end, {}, index_of)};
    }

    [[nodiscard]] std::shared_ptr<const Diagnosis> diagnosis_of(const ShapePair& given, const Answer& answer,
                                                                const Progress* progress) const {
        if (!given.segments()) {
            ShapeRunner trials = shape_runner(progress);
            return function_->shape_diagnoses().diagnosis_of({given, answer, settings()}, trials,
                                                             function_->facts().short_name);
        }
        TrialRunner trials = runner(progress);
        return function_->diagnoses().diagnosis_of(trial_of(*given.segments(), answer, settings()), trials,
                                                   function_->facts().short_name);
    }

    std::shared_ptr<const Function> function_;
    std::vector<KeptAnswer> kept_;
    mutable std::mutex diagnoses_mutex_;
};

}  // namespace

Function::Function()
    : diagnoses_(std::make_unique<DiagnosisCache>()),
      shape_diagnoses_(std::make_unique<ShapeDiagnoses>()),
      notes_(std::make_unique<RunNotes>(*this)) {}
Function::~Function() = default;

bool gives_wrong_point(const Step& step) {
    const Function* function = step.settings.function;
    return function != nullptr && step.verdict == Verdict::right && step.point && !step.shapes &&
           has_wrong_point(trial_of(step.given, {step.hit, step.point}, step.settings),
                           function->facts().numbers.whole);
}

Settings with_function(Settings settings, const Function* function) {
    settings.function = function;
    settings.inside = function != nullptr && function->facts().tests_outlines ? Touch::either : Touch::hit;
    if (function != nullptr && !function->facts().numbers.name.empty())
        settings.precision = function->facts().numbers.precision;
    return settings;
}

std::unique_ptr<AskablePredicate> users_function(const Settings& settings) {
    return std::make_unique<UsersFunction>(settings);
}

}  // namespace segstep
