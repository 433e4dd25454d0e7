#include "core/mend/mend.hpp"

#include <algorithm>

#include "core/mend/screening.hpp"
#include "core/mend/sites.hpp"
#include "core/predicates/run_notes.hpp"
#include "core/system/cancellation.hpp"
#include "core/system/sorting.hpp"
#include "core/system/task.hpp"
#include "core/text/ascii.hpp"

namespace segstep {
namespace {

// The pairs that choose a fix are not those that found the fault, and those that prove it are others again. A hunt uses
// two seeds in a row.
HuntOptions with_later_seed(HuntOptions options, std::uint64_t stage) {
    options.seed += 2 * stage;
    options.lines = HuntOptions::Lines::none;
    return options;
}

FixCandidates single_edits(const EditSites& sites, Effort effort) {
    const std::size_t most_candidates =
        effort == Effort::one_mistake ? 2000 : 12'000;  // a thousand take about a second
    FixCandidates all = rewrites(sites);
    std::ranges::move(small_edits(sites), std::back_inserter(all));
    std::erase_if(all, std::mem_fn(&FixCandidate::is_nonsense));
    std::ranges::move(repeated_edits(all), std::back_inserter(all));
    sort_stably(all, [](const FixCandidate& each) { return std::tuple(each.edits, each.size, each.parts.size()); });
    all.resize(std::min(all.size(), most_candidates));
    return all;
}

class Mender {
public:
    Mender(const Settings& settings, const HuntOptions& options, const Hunt& found, Progress* progress)
        : settings_(settings), options_(options), found_(found), function_(*settings.function), progress_(progress) {}

    Mending run(std::span<const Failure> aims, Effort effort) && {
        std::optional<ScreeningPairs> pairs;
        Task making_pairs([&](Progress*) { pairs.emplace(settings_, with_later_seed(options_, 1)); });
        const EditSites sites = sites_for(aims);
        const RunnableCandidates single = runnable(single_edits(sites, effort));
        if (single.empty()) return {.obstacle = "the lines that ran hold no expression that segstep can edit"};
        while (!making_pairs.ends_within(std::chrono::milliseconds(10))) stop_if_cancelled(progress_);
        making_pairs.throw_if_failed();
        screening_.emplace(settings_, std::move(*pairs), RunnableCandidate{.copy = single[0].copy}, progress_);
        report(progress_, 0.4);
        for (const Failure& aim : aims) {
            if (!mending_.fix) search(single, aim);
        }
        const Failure& aim = aims.front();
        if (!mending_.fix &&
            (aim.step.cause == Cause::truncation || aim.step.cause == Cause::range || aim.step.cause == Cause::point))
            search(make_each_runnable(wider_types(sites), *function_.editable(), progress_), aim);
        if (!mending_.fix && effort == Effort::two_mistakes && aim.severity == Severity::serious)
            search(runnable(pairs_of_edits(single, aim)), aim);
        return std::move(mending_);
    }

private:
    EditSites sites_for(std::span<const Failure> aims) {
        const RunNotes& notes = function_.notes();
        std::vector<TwinRuns> of_aims;
        for (const Failure& aim : aims) of_aims.push_back(notes.runs_of(aim.step, progress_));
        const std::shared_ptr<const Meanings> meanings = notes.meanings(progress_);
        std::vector<const Run*> runs;
        for (const Run& run : meanings->plain_runs()) runs.push_back(&run);
        for (const TwinRuns& each : of_aims) runs.insert(runs.end(), {&each.run, &each.twin});
        return {runs, [&](const std::string& path) { return function_.editable()->file(path, progress_); }};
    }

    RunnableCandidates runnable(const FixCandidates& candidates) {
        RunnableCandidates all = make_runnable(candidates, *function_.editable(), progress_);
        mending_.candidates_tried += all.size();
        return all;
    }

    FixCandidates pairs_of_edits(const RunnableCandidates& single, const Failure& aim) {
        constexpr std::size_t most_pairs = 8000;
        FixCandidates pairs;
        for (const FixCandidate& first : screening_->partly_right(single, aim)) {
            for (const RunnableCandidate& second : single) {
                auto both = second.candidate.edits == 1 ? both_of(first, second.candidate) : std::nullopt;
                if (both && pairs.size() < most_pairs && !both->is_nonsense()) pairs.push_back(std::move(*both));
            }
        }
        return pairs;
    }

    // Of those that rank alike and edit other lines, the one that gives most variables a meaning is taken.
    void search(const RunnableCandidates& candidates, const Failure& aim) {
        constexpr int most_hunts = 4;
        int hunts = 0;
        const Screening::Ranked* chosen = nullptr;
        std::set<std::pair<std::string, std::uint32_t>> lines_mended;
        const auto count_meanings = [&](const Fix& fix) { return fix.function->notes().meanings(progress_)->count(); };
        const std::vector<Screening::Ranked> ranked = screening_->best_of(candidates, aim);
        for (const Screening::Ranked& each : ranked) {
            if (hunts == most_hunts || (chosen != nullptr && each.rank() != chosen->rank())) break;
            Patch patch = each.runnable.candidate.patch();
            const std::pair line(patch.lines()[0].file, patch.lines()[0].line);
            if (lines_mended.contains(line)) continue;
            ++hunts;
            std::optional<Fix> fix = proved(std::move(patch), aim);
            if (!fix) continue;
            lines_mended.insert(line);
            if (chosen == nullptr || count_meanings(*fix) > count_meanings(*mending_.fix))
                mending_.fix = std::move(fix);
            chosen = &each;
        }
    }

    std::optional<Fix> proved(Patch patch, const Failure& aim) const try {
        Fix fix{aim.step.cause, std::move(patch)};
        fix.function = function_.editable()->edited(fix.patch.texts(), progress_);
        fix.hunt = hunt(with_function(settings_, fix.function.get()), with_later_seed(options_, 2), progress_);
        const auto is_bearable = [&](const Failure& left) { return may_remain(left, aim); };
        if (!fix.hunt.is_finished || !std::ranges::all_of(fix.hunt.failures, is_bearable)) return std::nullopt;
        // New pairs may miss a fault that is rare, so it must also be gone from those that showed it.
        if (aim.severity == Severity::serious) return fix;
        const Hunt again = hunt(with_function(settings_, fix.function.get()), with_later_seed(options_, 0), progress_);
        return std::ranges::all_of(again.failures, is_bearable) ? std::optional(std::move(fix)) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }

    // A fault that is as grave as the one in hand must have been there before. Wrong verdicts on plain pairs hid all
    // the finer faults, so those may come to light now.
    [[nodiscard]] bool may_remain(const Failure& left, const Failure& aim) const {
        const Cause cause = left.step.cause;
        if (left.severity > aim.severity) return true;
        if (cause == aim.step.cause) return false;
        const auto is_the_same = [&](const Failure& old) {
            return old.step.cause == cause && old.severity <= left.severity;
        };
        if (std::ranges::any_of(found_.failures, is_the_same)) return true;
        if (left.severity < aim.severity || cause == Cause::logic || cause == Cause::unexplained) return false;
        return screening_->fails_on_plain_pairs() || screening_->fails_on(left.step.pair());
    }

    const Settings& settings_;
    const HuntOptions& options_;
    const Hunt& found_;
    const Function& function_;
    Progress* progress_;
    std::optional<Screening> screening_;
    Mending mending_;
};

}  // namespace

Mending mend(const Settings& settings, const HuntOptions& options, const Hunt& found, std::span<const Failure> aims,
             Effort effort, Progress* progress) try {
    if (settings.function->editable() == nullptr) return {.obstacle = "a program has no source to edit"};
    return Mender(settings, options, found, progress).run(aims, effort);
} catch (const Error& error) {
    return {.obstacle = error.what()};
}

std::span<const Failure> gravest_of(const Hunt& hunt) {
    const auto is_lesser = [&](const Failure& each) { return each.severity != hunt.failures[0].severity; };
    return {hunt.failures.begin(), std::ranges::find_if(hunt.failures, is_lesser)};
}

void give_fix(Hunt& found, const Fix& fix) {
    for (Failure& failure : found.failures) {
        const bool ends_too = failure.severity == Severity::serious && !has_serious_failure(fix.hunt);
        if (failure.step.cause != fix.cause && !ends_too) continue;
        failure.fix = fix.patch.lines();
        const ChangedLines& first = failure.fix[0];
        std::string_view text = first.before;
        failure.line = RunLine{.number = first.line, .file = first.file, .text = std::string(trimmed(take_line(text)))};
    }
}

void add_quick_fix(Hunt& found, const Settings& settings, const HuntOptions& options, Progress* progress) {
    constexpr std::size_t most_deaths = 8;  // with more, the hunt that proves a fix would be slow too
    if (found.deaths > most_deaths) return;
    // A test that is right on all convex polygons has no slip in it.
    if (!found.failures.empty() && found.failures[0].step.cause == Cause::concave) return;
    if (settings.function == nullptr || !has_serious_failure(found) || !found.failures[0].line) return;
    if (const auto fix = mend(settings, options, found, gravest_of(found).first(1), Effort::one_mistake, progress).fix)
        give_fix(found, *fix);
}

}  // namespace segstep
