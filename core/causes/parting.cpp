#include "core/causes/parting.hpp"

#include <algorithm>
#include <utility>

#include "core/causes/experiments.hpp"

namespace segstep {

void add_twin(Step& step, const Progress* progress) try {
    if (!step.diagnosis || step.diagnosis->twin || step.verdict == Verdict::right || step.cause == Cause::unstable)
        return;
    Examiner examiner(step.settings, progress);
    Diagnosis diagnosis = *step.diagnosis;
    diagnosis.twin = find_twin(examiner, {step.given, {step.hit}, step.relation, step.verdict}, step.cause);
    step.diagnosis = std::make_shared<const Diagnosis>(std::move(diagnosis));
} catch (const Examiner::GaveUp&) {
    return;  // its neighbours hang
}

Variation variation_of(const Step& step, const Progress* progress) {
    Variation variation{{step}};
    for (std::size_t order = 1; order < variation.orders.size(); ++order)
        variation.orders[order] = compare(reordered(step.given, order), step.settings, progress);
    return variation;
}

TwinRuns runs_of(const Step& step, const Progress* progress) {
    const Function* function = step.settings.function;
    TwinRuns runs{function != nullptr ? function->run_on(step.given, progress) : run_of(step)};
    std::vector<RunLine>& lines = runs.run.lines;
    if (function == nullptr) {
        const auto marked = std::ranges::find_if(lines, [](const RunLine& line) { return !line.mark.empty(); });
        if (marked != lines.end()) runs.marked = marked - lines.begin();
        return runs;
    }
    if (!step.diagnosis || lines.empty()) return runs;
    if (step.diagnosis->twin) runs.twin = function->run_on(*step.diagnosis->twin, progress);

    const auto place = [](const RunLine& line) { return std::tie(line.file, line.number); };
    const auto [own, other] = std::ranges::mismatch(lines, runs.twin.lines, {}, place, place);
    const bool parts = own != lines.begin() && (own != lines.end() || other != runs.twin.lines.end());
    const bool crashed = step.verdict == Verdict::crashed;
    // A helper's last line decides nothing for its caller, so it is the last shared line of the call that goes on.
    const auto depth_at = [](auto line, const std::vector<RunLine>& all) {
        return line != all.end() ? line->depth : 0;
    };
    const std::uint32_t depth = parts ? std::min(depth_at(own, lines), depth_at(other, runs.twin.lines)) : 0;
    std::size_t marked = (parts && !crashed ? own - lines.begin() : lines.size()) - 1;
    while (!crashed && marked > 0 && lines[marked].depth > depth) --marked;
    while (step.cause == Cause::point && marked > 0 && lines[marked].values.empty()) --marked;  // it was filled in
    runs.marked = marked;
    lines[marked].mark = crashed ? "it crashes here" : parts ? "it parts from its twin here" : "this gives the answer";
    if (std::cmp_less(marked, other - runs.twin.lines.begin()))
        runs.twin.lines[marked].mark =
            parts && !crashed ? "it parts from the wrong pair here" : "the wrong pair's line";
    return runs;
}

}  // namespace segstep
