// One of segstep's own methods. Any step can be computed afresh, so it stores nothing.
#include <algorithm>

#include "core/causes/cause_table.hpp"
#include "core/judge/verdict.hpp"
#include "core/methods/methods.hpp"
#include "core/predicates/doctest_file.hpp"
#include "core/predicates/predicate.hpp"

namespace segstep {
namespace {

class BuiltInMethod final : public AskablePredicate {
public:
    using AskablePredicate::AskablePredicate;

    [[nodiscard]] std::string name() const override { return std::string(segstep::name(settings().method)); }
    [[nodiscard]] TestFile test_file() const override { return doctest_file_with_method(settings()); }
    [[nodiscard]] std::optional<ShapeKinds> kinds() const override { return two_segments; }
    [[nodiscard]] const Listing* formulas() const override { return &listing_of(settings()); }

    [[nodiscard]] std::vector<Answer> ask(std::span<const ShapePair> pairs, Until, const Progress*) const override {
        std::vector<Answer> answers(pairs.size());
        for (std::size_t i = 0; i < pairs.size(); ++i) answers[i].hit = says_hit(*pairs[i].segments(), settings());
        return answers;
    }

    [[nodiscard]] Step compare(const ShapePair& shapes, const Progress*) const override {
        const Pair pair = shapes.segments() ? *shapes.segments() : *received(shapes).segments();
        require_finite(pair, settings().precision);
        Step step = judged(evaluate(pair, settings()), settings());
        if (!takes_two_segments(step.settings.method)) step.settings.method = Settings{}.method;
        if (step.verdict != Verdict::right) step.cause = cause_in_method(step);
        return step;
    }
    [[nodiscard]] Step step(StepIndex, const ShapePair& pair, const Progress*) const override {
        return compare(pair, nullptr);
    }
    [[nodiscard]] Step judge_answer(const ShapePair& given, const Answer&) const override {
        return compare(given, nullptr);
    }

    [[nodiscard]] TwinRuns runs_of(const Step& step, const Progress*) const override {
        TwinRuns runs{run_of(step)};
        const std::vector<RunLine>& lines = runs.run.lines;
        const auto marked = std::ranges::find_if(lines, [](const RunLine& line) { return !line.mark.empty(); });
        if (marked != lines.end()) runs.marked = marked - lines.begin();
        return runs;
    }
};

}  // namespace

std::unique_ptr<AskablePredicate> built_in_method(const Settings& settings) {
    return std::make_unique<BuiltInMethod>(settings);
}

}  // namespace segstep
