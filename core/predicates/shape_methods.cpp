// segstep's own methods for any two shapes. Each pair gets the chosen method if that takes it, and else the usual one
// for its kinds. Any step can be computed afresh, so it stores nothing.
#include "core/causes/cause_table.hpp"
#include "core/exact/shape_outline.hpp"
#include "core/judge/shape_verdict.hpp"
#include "core/methods/methods.hpp"
#include "core/predicates/doctest_file.hpp"
#include "core/predicates/predicate.hpp"
#include "core/shape_methods/shape_method.hpp"
#include "core/system/cancellation.hpp"

namespace segstep {

namespace {

class ShapeMethods final : public AskablePredicate {
public:
    explicit ShapeMethods(const Settings& settings)
        : AskablePredicate(settings), of_segments_(built_in_method(settings)) {}

    [[nodiscard]] std::string name() const override {
        return std::string(settings().method == Settings{}.method ? "the usual method"
                                                                  : segstep::name(settings().method));
    }
    [[nodiscard]] TestFile test_file() const override { return doctest_file_with_method(settings()); }

    [[nodiscard]] std::vector<Answer> ask(std::span<const ShapePair> pairs, Until, const Progress*) const override {
        std::vector<Answer> answers(pairs.size());
        for (std::size_t i = 0; i < pairs.size(); ++i) answers[i].hit = says_hit(pairs[i]);
        return answers;
    }

    [[nodiscard]] Step compare(const ShapePair& pair, const Progress*) const override {
        if (pair.segments()) return of_segments_->compare(pair, nullptr);
        const ShapePair given = received(pair);
        Settings own = settings();
        const ShapeMethod& method = shape_method_for(given, own.method);
        own.method = method.id;
        Step step = judged(given, {method.says_hit(given, arithmetic_of(own.precision))}, own);
        if (step.verdict != Verdict::right)
            set_diagnosis(step, std::make_shared<const Diagnosis>(diagnose_shape_method(step)));
        return step;
    }

    [[nodiscard]] Step step(StepIndex, const ShapePair& pair, const Progress*) const override {
        return compare(pair, nullptr);
    }

    [[nodiscard]] Step judge_answer(const ShapePair& given, const Answer&) const override {
        return compare(given, nullptr);
    }

    [[nodiscard]] TwinRuns runs_of(const Step& step, const Progress* progress) const override {
        if (!step.shapes) return of_segments_->runs_of(step, progress);
        TwinRuns runs{run_of_shapes(step)};
        const auto marked =
            std::ranges::find_if(runs.run.lines, [](const RunLine& line) { return !line.mark.empty(); });
        if (marked != runs.run.lines.end()) runs.marked = marked - runs.run.lines.begin();
        return runs;
    }

    void add_steps(StepRange, const PairAt& pair_at, Progress*) override { pair_at_ = pair_at; }

    bool append_findings(StepRange steps, std::size_t most, std::vector<Finding>& found,
                         const Progress* progress) const override {
        for (StepIndex index = steps.begin; index < steps.end && found.size() <= most; ++index) {
            stop_if_cancelled(progress);
            const Step step = compare(pair_at_(index), nullptr);
            if (step.hit || step.relation != Relation::apart) found.push_back({index, step.hit, step.verdict});
        }
        return found.size() <= most;
    }

private:
    [[nodiscard]] bool says_hit(const ShapePair& given) const {
        if (const auto segments = given.segments()) return segstep::says_hit(*segments, settings());
        return shape_method_for(given, settings().method).says_hit(given, arithmetic_of(settings().precision));
    }

    std::unique_ptr<AskablePredicate> of_segments_;
    PairAt pair_at_;
};

}  // namespace

std::unique_ptr<AskablePredicate> shape_methods(const Settings& settings) {
    return std::make_unique<ShapeMethods>(settings);
}

}  // namespace segstep
