#include "core/predicates/run_notes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/judge/shape_verdict.hpp"
#include "core/meanings/conditions.hpp"
#include "core/text/ascii.hpp"

namespace segstep {
namespace {

// Code in whole numbers cuts its quotients all the time, which says nothing about a fault of another kind.
const Variable* wrong_value_in(const RunLine& line, Cause cause) {
    const auto found = std::ranges::find_if(line.values, [&](const Variable& variable) {
        if (!variable.meaning || !variable.meaning->is_wrong) return false;
        if (!is_finite(variable.meaning->held)) return true;
        return cause != Cause::rounding && (!variable.meaning->is_cut || cause == Cause::truncation ||
                                            cause == Cause::point || cause == Cause::logic);
    });
    return found != line.values.end() ? &*found : nullptr;
}

bool mark_first_wrong_value(const Step& step, TwinRuns& runs) {
    std::vector<RunLine>& lines = runs.run.lines;
    const auto line =
        std::ranges::find_if(lines, [&](const RunLine& each) { return wrong_value_in(each, step.cause); });
    if (line == lines.end()) return false;
    runs.marked = line - lines.begin();
    line->mark = is_finite(wrong_value_in(*line, step.cause)->meaning->held)
                     ? "this is the first value that is wrong"
                     : "this is the first value that is not finite";
    return true;
}

// Marks the last line that the two runs share. If they never part, that is the line that gave the answer or threw.
void mark_where_runs_part(const Step& step, TwinRuns& runs) {
    std::vector<RunLine>& lines = runs.run.lines;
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
    // A wrong point was made by the last line that set a value.
    while (step.verdict == Verdict::right && marked > 0 && lines[marked].values.empty()) --marked;
    runs.marked = marked;
    lines[marked].mark = crashed ? "it crashes here" : "the answer is decided here, but the mistake may lie earlier";
    if (std::cmp_less(marked, other - runs.twin.lines.begin()))
        runs.twin.lines[marked].mark = parts && !crashed ? "the pair that it gets wrong takes another path here"
                                                         : "the pair that it gets wrong is decided here";
}

// Of the times that a changed line ran, gives the first with a wrong value, or else the last. A line within a long
// statement may have no turn of its own, and then gets that of the nearest line above it.
std::optional<std::size_t> turn_of(const ChangedLines& changed, const Run& run) {
    constexpr std::uint32_t longest_statement = 8;  // lines
    const auto nearness = [&](const RunLine& line) {
        const bool is_near =
            line.file == changed.file && line.number <= changed.line && line.number + longest_statement > changed.line;
        return is_near ? line.number : 0;
    };
    const auto nearest = std::ranges::max_element(run.lines, {}, nearness);
    if (nearest == run.lines.end() || nearness(*nearest) == 0) return std::nullopt;
    std::size_t turn = 0;
    for (std::size_t i = 0; i < run.lines.size(); ++i) {
        if (nearness(run.lines[i]) != nearest->number) continue;
        turn = i;
        if (wrong_value_in(run.lines[i], Cause::logic) != nullptr) break;
    }
    return turn;
}

}  // namespace

// Two threads may both work them out, since neither can wait for the other and still be cancelled.
std::shared_ptr<const Meanings> RunNotes::meanings(const Progress* progress) const {
    std::unique_lock lock(mutex_);
    if (own_) return own_;
    lock.unlock();
    const auto run_on = [&](const ShapePair& pair) { return function_.run_on(pair, progress); };
    auto found = std::make_shared<const Meanings>(run_on, function_.facts().kinds, function_.facts().numbers);
    lock.lock();
    return own_ = std::move(found);
}

void RunNotes::add_fix(std::vector<ChangedLines> lines, std::shared_ptr<const Function> mended,
                       const Progress* progress) {
    const bool keeps_line_numbers = std::ranges::all_of(
        lines, [](const ChangedLines& each) { return count_line_ends(each.before) == count_line_ends(each.after); });
    const auto corrected =
        keeps_line_numbers
            ? std::make_shared<const Meanings>(meanings(progress)->corrected_by(*mended->notes().meanings(progress)))
            : nullptr;
    const std::lock_guard lock(mutex_);
    if (!corrected_) corrected_ = corrected;
    fixes_.push_back({std::move(lines), std::move(mended)});
}

bool RunNotes::mark_lines_of_fix(const Step& step, TwinRuns& runs, const Progress* progress) const {
    std::unique_lock lock(mutex_);
    const std::vector<KnownFix> fixes = fixes_;
    lock.unlock();
    for (const KnownFix& fix : fixes) {
        const Step mended =
            judged(step.pair(), fix.mended->ask(std::array{step.pair()}, Until::end, progress)[0], step.settings);
        if (mended.verdict != Verdict::right || gives_wrong_point(mended)) continue;
        for (const ChangedLines& changed : fix.lines) {
            const auto turn = turn_of(changed, runs.run);
            if (turn) {
                RunLine& line = runs.run.lines[*turn];
                line.mark = line.number == changed.line
                                ? "the fix changes this line"
                                : "the fix changes line " + std::to_string(changed.line) + ", below";
            }
            if (!runs.marked) runs.marked = turn;
        }
        if (runs.marked) return true;
    }
    return false;
}

TwinRuns RunNotes::runs_of(const Step& step, const Progress* progress) const {
    const auto annotated_run = [&](const ShapePair& pair, bool is_wrong) {
        Run run = function_.run_on(pair, progress);
        std::unique_lock lock(mutex_);
        const std::shared_ptr<const Meanings> corrected = corrected_;
        lock.unlock();
        (corrected ? corrected : meanings(progress))->annotate(run, pair, step.settings.precision, is_wrong);
        explain_conditions(run, [&](const std::string& path) { return function_.editable()->file(path, progress); });
        return run;
    };
    const bool is_wrong = step.diagnosis || gives_wrong_point(step);
    TwinRuns runs{annotated_run(step.pair(), is_wrong)};
    if (!is_wrong || runs.run.lines.empty()) return runs;
    if (step.diagnosis && step.diagnosis->twin_pair()) runs.twin = annotated_run(*step.diagnosis->twin_pair(), false);
    if (mark_lines_of_fix(step, runs, progress)) return runs;
    if (step.verdict == Verdict::crashed || !mark_first_wrong_value(step, runs)) mark_where_runs_part(step, runs);
    return runs;
}

}  // namespace segstep
