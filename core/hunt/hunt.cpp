#include "core/hunt/hunt.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "core/causes/asked_evidence.hpp"
#include "core/causes/twin.hpp"
#include "core/causes/verdict_words.hpp"
#include "core/hunt/examples.hpp"
#include "core/hunt/hunt_steps.hpp"
#include "core/hunt/shape_hunt.hpp"
#include "core/hunt/shrink.hpp"
#include "core/predicates/predicate.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

// The pair with a wider margin at its closest end, or else grown toward its twin's size: the roomiest first.
std::vector<Pair> roomier_than(const Pair& pair, const std::optional<Pair>& twin) {
    const Measures m(pair);
    std::vector<Pair> pairs;
    for (int exponent = -3; m.cross != 0 && m.margin != 0 && std::ldexp(1, exponent) > std::abs(m.margin); --exponent)
        pairs.push_back(with_margin(pair, m.closest_end, std::copysign(std::ldexp(1, exponent), m.margin)));
    for (int exponent = twin ? std::ilogb(Measures(*twin).longer / m.longer) : 0; exponent > 0; --exponent)
        pairs.push_back(scaled(pair, std::ldexp(1, exponent)));
    std::ranges::sort(pairs, std::greater(), [](const Pair& each) { return Measures(each).clearance; });
    return pairs;
}

// An earlier death of the same kind may be graver than the one that ended the hunt, and then it is the example.
void put_crash_first(std::vector<CauseExample>& listed, const TrialRunner::GaveUp& gave_up) {
    const bool hung = gave_up.crash.answer.hung;
    Trial trial = gave_up.crash;
    const auto earlier =
        std::ranges::find(listed, Cause::crash, [](const CauseExample& each) { return each.explanation.cause; });
    if (earlier != listed.end()) {
        if (!hung && earlier->trial.answer.fatal && earlier->severity() <= severity_of(trial)) trial = earlier->trial;
        listed.erase(earlier);
    }
    listed.insert(listed.begin(), {trial, why_the_hunt_stopped(trial.answer, gave_up.deaths)});
}

class Hunter {
public:
    Hunter(const AskablePredicate& predicate, const HuntOptions& options, Progress* progress)
        : predicate_(predicate),
          options_(options),
          progress_(progress),
          limits_(limits_for(predicate, options)),
          questions_(predicate, progress),
          runner_(predicate.settings(), predicate.numbers(),
                  [this](std::span<const Pair> pairs) { return questions_.ask_some(pairs); }) {
        runner_.set_largest(options.largest.value_or(infinity));
    }

    Hunt run() && {
        std::vector<CauseExample> listed;
        try {
            search();
            hunt_.pairs_left_out = runner_.left_out_as_deadly();
            listed = examples_.as_listed();
            for (CauseExample& example : listed) make_readable(example);
        } catch (const TrialRunner::GaveUp& gave_up) {
            hunt_.is_finished = false;
            listed = examples_.as_listed();
            put_crash_first(listed, gave_up);
        }
        hunt_.deaths = runner_.deaths();
        for (const CauseExample& example : listed) add_row(example);
        return std::move(hunt_);
    }

private:
    void search() {
        if (predicate_.formulas() == nullptr) {
            evidence_.emplace(runner_, options_.seed, limits_);
            hunt_.pairs_tried = evidence_->clear_trials.size();
            // Wrong verdicts on plain pairs hide the finer faults, so they are reported alone. Wrong points do not.
            if (evidence_->pattern) return take_plain(*evidence_->pattern);
            if (const auto points = find_wrong_points(evidence_->clear_trials, evidence_->noun, limits_.numbers.whole))
                take_plain(*points);
            take_family("plain shots at a wall", evidence_->wall_trials);
            take_family("simple pairs", evidence_->special_trials);
        }
        std::vector<PairFamily> families = PairGenerator(options_.seed + 1, limits_).families();
        families.push_back({"the file's own pairs", options_.own_pairs});
        for (const auto& [words, pairs] : families) take_family(words, runner_.run(pairs));
    }

    [[nodiscard]] bool fails(const Trial& trial) const {
        return trial.wrong() || (evidence_ && evidence_->gives_points && has_wrong_point(trial, limits_.numbers.whole));
    }

    [[nodiscard]] bool in_range(const Trial& trial) const {
        const Measures m(trial.pair);
        return m.magnitude <= limits_.largest && (m.longer == 0 || m.longer >= limits_.smallest);
    }

    void take_plain(const Pattern& fault) {
        plain_cause_ = fault.explanation.cause;
        const auto shows_it = [&](const Trial& trial) {
            return (trial.wrong() || fault.explanation.cause == Cause::point) && is_plain(trial.pair) &&
                   fault.covers(trial);
        };
        const Trials& plain = evidence_->clear_trials;
        const auto first = std::ranges::find_if(plain, shows_it);
        Trial trial = first != plain.end() ? *first : *std::ranges::find_if(plain, &Trial::wrong);
        if (fault.explanation.cause != Cause::unstable) {
            trial = shrunk(runner_, trial, shows_it);
            if (!has_small_whole_numbers(trial.pair))
                trial = shrunk(runner_, small_whole_trial(shows_it).value_or(trial), shows_it);
        }
        examples_.offer({trial, trial.verdict == Verdict::crashed ? explain(trial) : fault.explanation_for(trial.pair),
                         fault.explanation.rate.value_or(Rate{})});
    }

    // Small steps from a failing pair may never reach small whole numbers, so these are searched as well.
    std::optional<Trial> small_whole_trial(const std::function<bool(const Trial&)>& shows_it) {
        constexpr std::size_t count = 2000;  // enough to find a fault in one pair of 400
        PairGenerator generator(options_.seed, limits_);
        std::vector<Pair> pairs(count);
        for (std::size_t i = 0; i < count; ++i) pairs[i] = generator.on_grid(i % 2 == 0 ? 0 : -9, 9);
        const Trials trials = runner_.run(pairs);
        const auto found =
            std::ranges::find_if(trials, [&](const Trial& trial) { return in_range(trial) && shows_it(trial); });
        return found != trials.end() ? std::optional(*found) : std::nullopt;
    }

    // A diagnosis takes many questions. So of each sort of wrong answer, only the easiest to read gets one, and a few
    // spread over the rest: more of general arrangement, where the causes differ most.
    void take_family(std::string_view words, const Trials& trials) {
        hunt_.pairs_tried += trials.size();
        using Sort = std::tuple<Verdict, Relation, Arrangement, std::size_t, Severity, bool>;
        std::map<Sort, std::multimap<double, const Trial*>> sorts;
        for (const Trial& trial : trials) {
            if (!fails(trial)) continue;
            sorts[{trial.verdict, trial.relation, arrangement_of(trial.pair), distractions(trial), severity_of(trial),
                   is_clear(trial)}]
                .emplace(reading_effort(trial.pair, trial.precision), &trial);
        }
        for (const auto& [sort, ranked] : sorts) {
            const std::size_t most_diagnosed = std::get<Arrangement>(sort) == Arrangement::general ? 6 : 2;
            const std::size_t stride = ranked.size() / most_diagnosed + 1;
            for (std::size_t place = 0; const auto& [cost, trial] : ranked) {
                if (place++ % stride != 0) continue;
                CauseExample example{*trial, explain(*trial)};
                if (!examples_.would_keep(example)) continue;
                example.rate = rate_among_like(*trial, trials, words, [&](const Trial& other) { return fails(other); });
                examples_.offer(std::move(example));
            }
        }
    }

    // A tolerance is shown near its threshold, where it cannot be taken for rounding.
    void make_readable(CauseExample& example) {
        const Cause cause = example.explanation.cause;
        if ((evidence_ && evidence_->pattern) || cause == plain_cause_ || cause == Cause::unstable) return;
        Trial trial = example.trial;
        const std::size_t most = distractions(trial);
        double least_clearance = 0, least_size = 0;
        const auto shows_it = [&](const Trial& other) {
            return in_range(other) && (distractions(other) <= most || has_small_whole_numbers(other.pair)) &&
                   severity_of(other, cause) == example.severity() &&
                   Measures(other.pair).clearance >= least_clearance && Measures(other.pair).longer >= least_size &&
                   explain(other).cause == cause;
        };
        if (cause == Cause::tolerance && !has_small_whole_numbers(trial.pair)) {
            const Trials trials = runner_.run(roomier_than(trial.pair, example.explanation.twin));
            const auto best = std::ranges::find_if(
                trials, [&](const Trial& other) { return other.verdict == trial.verdict && shows_it(other); });
            if (best != trials.end()) trial = *best;
            least_clearance = Measures(trial.pair).clearance / 2;
            least_size = std::min(Measures(trial.pair).longer / 2, 1.0);
        }
        trial = shrunk(runner_, trial, shows_it);
        example = {trial, explain(trial), example.rate};
    }

    // Where the formulas are known no evidence is needed, since the cause can be seen in them.
    Explanation explain(const Trial& trial) {
        if (evidence_) return explanation_of(trial, *evidence_, &runner_);
        const Step step = predicate_.judge_answer(trial.pair, trial.answer);
        const VerdictWords words = words_for(step);
        return {.evidence = words.reason,
                .statistics = words.details,
                .advice = std::string(rule_for(step.cause).advice),
                .cause = step.cause};
    }

    void add_row(const CauseExample& example) {
        Diagnosis diagnosis = diagnosis_from(example.explanation);
        if (hunt_.is_finished) add_twin(example.trial, diagnosis);
        add_failure(hunt_,
                    {.step = predicate_.judge_answer(example.trial.pair, example.trial.answer),
                     .severity = example.severity(),
                     .rate = example.explanation.rate.value_or(example.rate)},
                    std::move(diagnosis), predicate_, options_, progress_);
    }

    void add_twin(const Trial& trial, Diagnosis& diagnosis) try {
        // Code that gives wrong points on plain pairs gives a right one only by luck.
        if (!diagnosis.twin && (trial.wrong() || plain_cause_ != Cause::point) && diagnosis.cause != Cause::unstable)
            diagnosis.twin = find_twin(runner_, trial, diagnosis.cause);
    } catch (const TrialRunner::GaveUp&) {
        hunt_.is_finished = false;
    }

    const AskablePredicate& predicate_;
    const HuntOptions& options_;
    Progress* progress_;
    PairLimits limits_;
    HuntQuestions questions_;
    TrialRunner runner_;
    std::optional<AskedEvidence> evidence_;
    Cause plain_cause_ = Cause::none;  // of its fault on plain pairs
    CauseExamples examples_;
    Hunt hunt_;
};

}  // namespace

Hunt hunt(const Settings& settings, const HuntOptions& options, Progress* progress) {
    const ShapeKinds kinds = settings.function != nullptr ? settings.function->facts().kinds : options.kinds;
    if (kinds != two_segments) return hunt_shapes(*predicate_for(settings, kinds), kinds, options, progress);
    return Hunter(*predicate_for(settings), options, progress).run();
}

}  // namespace segstep
