#include "core/hunt/shape_hunt.hpp"

#include <fmt/format.h>

#include <map>

#include "core/causes/cause_table.hpp"
#include "core/causes/shapes/shape_evidence.hpp"
#include "core/causes/shapes/shape_experiments.hpp"
#include "core/generator/shape_generator.hpp"
#include "core/hunt/hunt_steps.hpp"
#include "core/hunt/shrink.hpp"
#include "core/model/shape_geometry.hpp"

namespace segstep {

namespace {

struct ShapeExample {
    ShapeTrial trial;
    Explanation explanation;
    Rate rate;  // among the pairs in which it was found, unless the explanation has a better one
    Severity severity = severity_of(trial, explanation.cause);
};

class ShapeHunter {
public:
    ShapeHunter(const AskablePredicate& predicate, ShapeKinds kinds, const HuntOptions& options, Progress* progress)
        : predicate_(predicate),
          kinds_(kinds),
          options_(options),
          progress_(progress),
          questions_(predicate, progress),
          runner_(
              predicate.settings(), predicate.numbers(),
              [this](std::span<const ShapePair> pairs) { return questions_.ask_some(pairs); },
              options.largest.value_or(infinity)) {}

    Hunt run() && {
        std::vector<ShapeExample> listed;
        try {
            search();
            hunt_.pairs_left_out = runner_.left_out_as_deadly();
            listed = as_listed();
            for (ShapeExample& example : listed) make_readable(example);
        } catch (const ShapeRunner::GaveUp& gave_up) {
            hunt_.is_finished = false;
            examples_.erase(Cause::crash);
            listed = as_listed();
            const Explanation why = why_the_hunt_stopped(gave_up.crash.answer, gave_up.deaths);
            const ShapeExample crash{gave_up.crash, why, *why.rate};
            listed.insert(listed.begin(), crash);
        }
        hunt_.deaths = runner_.deaths();
        for (const ShapeExample& example : listed) add_row(example);
        return std::move(hunt_);
    }

private:
    void search() {
        ShapeGenerator generator(kinds_, options_.seed, limits_for(predicate_, options_));
        const std::vector<ShapeFamily> ordinary = generator.ordinary_families();
        ShapeTrials trials;
        std::vector<std::size_t> ends;
        for (const ShapeFamily& family : ordinary) {
            std::ranges::move(runner_.run(family.pairs), std::back_inserter(trials));
            ends.push_back(trials.size());
        }
        evidence_.emplace(kinds_, trials, &runner_);
        for (std::size_t i = 0, start = 0; i < ordinary.size(); start = ends[i++])
            take_family(ordinary[i].words, std::span(trials).subspan(start, ends[i] - start));
        if (evidence_->is_wrong_on_plain_pairs()) return keep_only_the_plainest();

        std::vector<ShapeFamily> others = generator.extreme_families();
        others.push_back({"the file's own pairs"});
        for (const ShapePair& pair : options_.own_shapes) {
            if (auto own = as_kinds(pair, kinds_)) others.back().pairs.push_back(std::move(*own));
        }
        for (const auto& [words, pairs] : others) take_family(words, runner_.run(pairs));
    }

    void keep_only_the_plainest() {
        const auto is_plain = [](const auto& entry) {
            const Cause cause = entry.first;
            return cause == Cause::logic || cause == Cause::unstable ||
                   (cause == Cause::crash && entry.second.severity == Severity::serious);
        };
        if (std::ranges::any_of(examples_, is_plain)) std::erase_if(examples_, std::not_fn(is_plain));
    }

    // A diagnosis may take questions. So of each sort of wrong answer, only the easiest to read gets one, and a few
    // spread over the rest.
    void take_family(std::string_view words, std::span<const ShapeTrial> trials) {
        constexpr std::size_t most_diagnosed = 6;
        hunt_.pairs_tried += trials.size();
        std::map<std::tuple<Verdict, Relation, Severity, std::size_t>, std::multimap<double, const ShapeTrial*>> sorts;
        std::array<Tally, 2> tallies;  // of pairs that are apart, and that meet
        for (const ShapeTrial& trial : trials) {
            Tally& tally = tallies[trial.relation == Relation::apart ? 0 : 1];
            ++tally.all;
            if (!trial.wrong()) continue;
            ++tally.wrong;
            sorts[{trial.verdict, trial.relation, severity_of(trial), evidence_->count_special_features(trial)}]
                .emplace(reading_effort(trial.pair, trial.precision), &trial);
        }
        for (const auto& [sort, ranked] : sorts) {
            const bool is_apart = std::get<Relation>(sort) == Relation::apart;
            const Rate rate{tallies[is_apart ? 0 : 1],
                            fmt::format("{} that {}", words, is_apart ? "are apart" : "meet")};
            for (std::size_t place = 0; const auto& [cost, trial] : ranked) {
                if (place++ % (ranked.size() / most_diagnosed + 1) == 0)
                    offer({*trial, evidence_->explanation_of(*trial, &runner_), rate});
            }
        }
    }

    // Keeps the gravest example of each cause, and of those the easiest to read.
    void offer(ShapeExample example) {
        const auto rank = [&](const ShapeExample& each) {
            return std::tuple(each.severity, !each.explanation.rate, !has_whole_numbers(each.trial.pair),
                              evidence_->count_special_features(each.trial),
                              reading_effort(each.trial.pair, each.trial.precision));
        };
        const Cause cause = example.explanation.cause;
        const auto known = examples_.find(cause);
        if (known == examples_.end() || rank(example) < rank(known->second))
            examples_.insert_or_assign(cause, std::move(example));
    }

    [[nodiscard]] std::vector<ShapeExample> as_listed() const {
        return one_for_each_slip(examples_, &ShapeExample::severity);
    }

    void make_readable(ShapeExample& example) {
        const Cause cause = example.explanation.cause;
        if (cause == Cause::unstable || example.trial.answer.fatal) return;
        const std::size_t most = evidence_->count_special_features(example.trial);
        const PairLimits limits = limits_for(predicate_, options_);
        example.trial = shrunk(runner_, example.trial, [&](const ShapeTrial& other) {
            if (smaller_size(other.pair) < std::min(limits.smallest, smaller_size(example.trial.pair)) ||
                evidence_->count_special_features(other) > most || severity_of(other, cause) != example.severity)
                return false;
            const Explanation found = evidence_->explanation_of(other, &runner_);
            return found.cause == cause && found.rate.has_value() >= example.explanation.rate.has_value();
        });
        if (Explanation found = evidence_->explanation_of(example.trial, &runner_); found.cause == cause)
            example.explanation = std::move(found);
    }

    void add_row(const ShapeExample& example) {
        Diagnosis diagnosis = diagnosis_from(example.explanation);
        try {
            if (hunt_.is_finished && diagnosis.cause != Cause::unstable)
                diagnosis.twin_shapes = find_twin(runner_, example.trial, diagnosis.cause);
        } catch (const ShapeRunner::GaveUp&) {
            hunt_.is_finished = false;
        }
        add_failure(hunt_,
                    {.step = predicate_.judge_answer(example.trial.pair, example.trial.answer),
                     .severity = example.severity,
                     .rate = example.explanation.rate.value_or(example.rate)},
                    std::move(diagnosis), predicate_, options_, progress_);
    }

    const AskablePredicate& predicate_;
    ShapeKinds kinds_;
    const HuntOptions& options_;
    Progress* progress_;
    HuntQuestions questions_;
    ShapeRunner runner_;
    std::optional<ShapeEvidence> evidence_;
    std::map<Cause, ShapeExample> examples_;
    Hunt hunt_;
};

}  // namespace

Hunt hunt_shapes(const AskablePredicate& predicate, ShapeKinds kinds, const HuntOptions& options, Progress* progress) {
    return ShapeHunter(predicate, kinds, options, progress).run();
}

}  // namespace segstep
