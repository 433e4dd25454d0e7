#include "core/hunt/hunt.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "core/causes/asked_evidence.hpp"
#include "core/hunt/shrink.hpp"
#include "core/judge/margin.hpp"
#include "core/predicates/predicate.hpp"

namespace segstep {
namespace {

// A pair shows a cause best if nothing else is special about it. The rarer an arrangement is in a game, the more it
// counts.
std::size_t distractions(const Trial& trial) {
    constexpr std::array<std::size_t, 5> of_arrangement{6, 4, 3, 1, 0};  // in the order of Arrangement
    constexpr double nearly_rounding = 16, nearly_parallel = 0.01;       // times its reach; the sine of the angle
    const Measures m(trial.pair);
    const bool is_close =
        m.clearance > 0 &&
        m.clearance <= nearly_rounding * reach_of_rounding(trial.pair, unit_roundoff(trial.precision));
    return of_arrangement[static_cast<std::size_t>(arrangement_of(trial.pair))] + count_special_features(trial.pair) +
           (is_close ? 2 : 0) + (m.sine < nearly_parallel ? 1 : 0);
}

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

class Hunter {
public:
    Hunter(const AskablePredicate& predicate, const HuntOptions& options, Progress* progress)
        : predicate_(predicate), options_(options), progress_(progress), runner_(predicate.runner(progress)) {}

    Hunt run() && {
        try {
            search();
        } catch (const TrialRunner::GaveUp& gave_up) {
            gave_up_ = true;
            const std::string evidence =
                fmt::format("It {}. That takes so long that the hunt stopped there.", *gave_up.crash.answer.crash);
            examples_.try_emplace(Cause::crash, Example{gave_up.crash, {Cause::crash, evidence}});
        }
        std::multimap<int, const Example*> as_listed;
        for (const auto& [cause, example] : examples_) as_listed.emplace(place_in_report(cause), &example);
        for (const auto& [place, example] : as_listed) add_failure(example->trial, example->diagnosis);
        return std::move(hunt_);
    }

private:
    struct Example {
        Trial trial;
        Diagnosis diagnosis;
    };

    void search() {
        if (predicate_.formulas() == nullptr) {
            evidence_.emplace(runner_, options_.seed);
            hunt_.pairs_tried = evidence_->clear_trials.size();
            if (evidence_->pattern) return take_plain(*evidence_->pattern);
            if (const auto points =
                    find_wrong_points(evidence_->clear_trials, evidence_->noun, runner_.numbers().whole))
                return take_plain(*points);
        }
        const PairLimits limits{runner_.settings().precision, runner_.numbers(), options_.smallest, options_.largest};
        auto families = PairGenerator(options_.seed + 1, limits).families();
        families.push_back(options_.own_pairs);
        constexpr double share_of_asking = 0.8;  // of the time; the rest goes to shrinking and to the lines
        for (std::size_t i = 0; i < families.size(); ++i) {
            report(progress_, share_of_asking * static_cast<double>(i) / static_cast<double>(families.size()));
            take_family(runner_.run(families[i]));
        }
        for (auto& [cause, example] : examples_) {
            if (cause == Cause::unstable) continue;
            const Trial small = simplest_like(example.trial, example.diagnosis);
            example = {small, diagnosis_of(small)};
        }
    }

    // A tolerance is shown near its threshold, where it cannot be taken for rounding.
    Trial simplest_like(Trial trial, const Diagnosis& diagnosis) {
        const std::size_t most = distractions(trial);
        double least_clearance = 0, least_size = 0;
        const auto same_cause = [&](const Trial& other) {
            return in_range(other) && distractions(other) <= most &&
                   Measures(other.pair).clearance >= least_clearance && Measures(other.pair).longer >= least_size &&
                   diagnosis_of(other).cause == diagnosis.cause;
        };
        if (diagnosis.cause == Cause::tolerance) {
            const Trials trials = runner_.run(roomier_than(trial.pair, diagnosis.twin));
            const auto best = std::ranges::find_if(
                trials, [&](const Trial& other) { return other.verdict == trial.verdict && same_cause(other); });
            if (best != trials.end()) trial = *best;
            least_clearance = Measures(trial.pair).clearance / 2;
            least_size = std::min(Measures(trial.pair).longer / 2, 1.0);
        }
        return shrunk(runner_, trial, same_cause);
    }

    [[nodiscard]] bool in_range(const Trial& trial) const {
        const Measures m(trial.pair);
        return m.magnitude <= options_.largest && (m.longer == 0 || m.longer >= options_.smallest);
    }

    // A fault on plain pairs hides the finer ones, so it is reported alone.
    void take_plain(const Pattern& fault) {
        const auto shows_it = [&](const Trial& trial) {
            return (trial.wrong() || fault.cause == Cause::point) && is_plain(trial.pair) && fault.covers(trial);
        };
        const auto first = std::ranges::find_if(evidence_->clear_trials, shows_it);
        Trial trial = first != evidence_->clear_trials.end()
                          ? *first
                          : *std::ranges::find_if(evidence_->clear_trials, &Trial::wrong);
        if (fault.cause != Cause::unstable) trial = shrunk(runner_, trial, shows_it);
        examples_[fault.cause] = {
            trial, fault.cause == Cause::point ? Diagnosis{fault.cause, fault.evidence} : diagnosis_of(trial)};
    }

    // A diagnosis takes many questions. So of each sort of wrong answer, only the easiest to read gets one, and a few
    // spread over the rest: more of general arrangement, where the causes differ most.
    void take_family(const Trials& trials) {
        hunt_.pairs_tried += trials.size();
        std::map<std::tuple<Verdict, Relation, Arrangement, std::size_t>, std::multimap<double, const Trial*>> sorts;
        for (const Trial& trial : trials) {
            if (!trial.wrong()) continue;
            sorts[{trial.verdict, trial.relation, arrangement_of(trial.pair), distractions(trial)}].emplace(
                reading_effort(trial.pair, trial.precision), &trial);
        }
        for (const auto& [sort, ranked] : sorts) {
            const std::size_t most_diagnosed = std::get<Arrangement>(sort) == Arrangement::general ? 6 : 2;
            const std::size_t stride = ranked.size() / most_diagnosed + 1;
            for (std::size_t place = 0; const auto& [cost, trial] : ranked) {
                if (place++ % stride == 0) offer(*trial);
            }
        }
    }

    void offer(const Trial& trial) {
        Diagnosis diagnosis = diagnosis_of(trial);
        const Cause cause = diagnosis.cause;
        const auto rank = [&](const Trial& each) {
            return std::pair(distractions(each), reading_effort(each.pair, each.precision));
        };
        if (!examples_.contains(cause) || rank(trial) < rank(examples_[cause].trial))
            examples_[cause] = {trial, std::move(diagnosis)};
    }

    // Where the formulas are known no evidence is needed, since the cause can be seen in them.
    Diagnosis diagnosis_of(const Trial& trial) {
        if (evidence_) return diagnose(trial, *evidence_, &runner_);
        const Step step = predicate_.judge_answer(trial.pair, trial.answer);
        return {step.cause, sentence(step)};
    }

    void add_failure(const Trial& trial, const Diagnosis& diagnosis) {
        Failure failure{predicate_.judge_answer(trial.pair, trial.answer)};
        set_diagnosis(failure.step, std::make_shared<const Diagnosis>(diagnosis));
        if (!gave_up_) predicate_.add_twin(failure.step, progress_);
        const std::string point = diagnosis.cause == Cause::point ? ' ' + point_error(failure.step) : "";
        failure.sentence = fmt::format("{}{} {}", diagnosis.evidence, point, rule_for(diagnosis.cause).advice);
        try {
            const TwinRuns runs = hunt_.note.empty() ? predicate_.runs_of(failure.step, progress_) : TwinRuns{};
            if (runs.marked) failure.line = runs.run.lines[*runs.marked];
        } catch (const Error& error) {
            hunt_.note = error.what();
        }
        hunt_.failures.push_back(std::move(failure));
    }

    const AskablePredicate& predicate_;
    const HuntOptions& options_;
    Progress* progress_;
    TrialRunner runner_;
    std::optional<AskedEvidence> evidence_;
    std::map<Cause, Example> examples_;
    bool gave_up_ = false;
    Hunt hunt_;
};

}  // namespace

Hunt hunt(const Settings& settings, const HuntOptions& options, Progress* progress) {
    return Hunter(*predicate_for(settings), options, progress).run();
}

}  // namespace segstep
