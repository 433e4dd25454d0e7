#include "core/trace/answer_sheet.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/causes/diagnosis.hpp"
#include "core/text/numbers.hpp"
#include "core/trace/source.hpp"

namespace segstep {

AnswerSheet::AnswerSheet(const Settings& settings)
    : settings_(settings), function_(settings.function->shared_from_this()) {}

void AnswerSheet::copy(const AnswerSheet& other) {
    const std::lock_guard lock(other.diagnoses_mutex_);
    entries_ = other.entries_;
}

void AnswerSheet::enter(StepIndex step, const Pair& given, const Answer& answer) {
    const Trial trial = trial_of(given, answer, settings_);
    if (answer.hit || answer.crash || trial.relation != Relation::apart)
        entries_.push_back({{step, answer.hit, trial.verdict}, answer});
}

void AnswerSheet::require_room(StepIndex steps) const {
    if (steps <= most_steps) return;
    throw Error(
        fmt::format("{} has to be asked about every step, and that is more than the limit of {}; choose one path, "
                    "or trail mode with a lifetime",
                    function_->facts().name, grouped(most_steps)));
}

void AnswerSheet::ask(StepRange steps, const std::function<Pair(StepIndex)>& pair_at, Progress* progress) {
    require_room(steps.end);
    entries_.resize(within({0, steps.begin}).size());
    std::vector<Pair> pairs;
    for (StepIndex first = steps.begin; first < steps.end; first += pairs.size()) {
        report(progress, static_cast<double>(first) / static_cast<double>(steps.end));
        pairs.clear();
        while (pairs.size() < std::min<StepIndex>(pairs_a_message, steps.end - first))
            pairs.push_back(received(pair_at(first + pairs.size()), settings_));
        const std::vector<Answer> answers = function_->ask(pairs, Function::Until::end, progress);
        for (std::size_t i = 0; i < answers.size(); ++i) enter(first + i, pairs[i], answers[i]);
    }
}

std::span<const AnswerSheet::Entry> AnswerSheet::within(StepRange range) const {
    const auto step_of = [](const Entry& entry) { return entry.finding.step; };
    const auto first = std::ranges::lower_bound(entries_, range.begin, {}, step_of);
    return {first, std::ranges::lower_bound(first, entries_.end(), range.end, {}, step_of)};
}

Step AnswerSheet::step(StepIndex index, const Pair& pair, const Progress* progress) const {
    const std::span<const Entry> entry = within({index, index + 1});
    Step step = judged(received(pair, settings_), entry.empty() ? Answer{} : entry[0].answer, settings_);
    if (step.verdict == Verdict::right) return step;
    std::unique_lock lock(diagnoses_mutex_);
    if (!entry[0].diagnosis) {
        lock.unlock();
        auto found = function_->casebook().diagnose(step.given, entry[0].answer, settings_, progress);
        lock.lock();
        entry[0].diagnosis = std::move(found);
    }
    explain(step, entry[0].diagnosis);
    return step;
}

void diagnose_all(const Trace& trace, Progress* progress) {
    const AnswerSheet* sheet = trace.source().answers();
    if (sheet == nullptr) return;
    for (const AnswerSheet::Entry& entry : sheet->within({0, trace.size()})) {
        const StepIndex step = entry.finding.step;
        if (entry.finding.verdict == Verdict::right) continue;
        report(progress, static_cast<double>(step) / static_cast<double>(trace.size()));
        (void)sheet->step(step, trace.source().pair_at(step), progress);
    }
}

}  // namespace segstep
