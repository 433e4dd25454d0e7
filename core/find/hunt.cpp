#include "core/find/hunt.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/causes/diagnosis.hpp"
#include "core/causes/experiments.hpp"
#include "core/causes/kinds.hpp"
#include "core/causes/measures.hpp"
#include "core/causes/parting.hpp"
#include "core/causes/specimens.hpp"
#include "core/causes/wording.hpp"
#include "core/find/hunting_grounds.hpp"
#include "core/find/shrink.hpp"
#include "core/judge/margin.hpp"
#include "core/methods/methods.hpp"

namespace segstep {
namespace {

// From what spoils the most pairs to what spoils the fewest.
constexpr std::array gravity{Cause::unstable,  Cause::logic,       Cause::unbounded, Cause::order,
                             Cause::point,     Cause::crash,       Cause::vertical,  Cause::tolerance,
                             Cause::range,     Cause::parallel,    Cause::nudge,     Cause::endpoint,
                             Cause::collinear, Cause::zero_length, Cause::rounding,  Cause::unexplained};

// So that a built-in method can be asked as a function is.
class BuiltIn final : public Function {
public:
    explicit BuiltIn(const Settings& settings) : settings_(settings), facts_{method_name(settings)} {}

    [[nodiscard]] const Facts& facts() const override { return facts_; }
    [[nodiscard]] std::vector<Answer> ask(std::span<const Pair> pairs, Until, const Progress*) const override {
        std::vector<Answer> answers;
        for (const Pair& pair : pairs) answers.push_back({says_hit(pair, settings_)});
        return answers;
    }
    [[nodiscard]] Run run_on(const Pair& pair, const Progress*) const override {
        return run_of(compare(pair, settings_));
    }
    [[nodiscard]] std::string tests_for(std::span<const Step>) const override { throw Error("it is no code of yours"); }

private:
    Settings settings_;
    Facts facts_;
};

// A pair shows a cause best if nothing else is special about it.
std::size_t distractions(const Pair& pair, Precision precision) {
    constexpr std::array<std::size_t, 5> of_shape{6, 4, 3, 1, 0};
    const Measures m(pair);
    const bool is_close = m.clearance > 0 && m.clearance <= 16 * reach_of_rounding(pair, unit_roundoff(precision));
    return of_shape[static_cast<std::size_t>(shape_of(pair))] + kinds_of(pair).size() + (is_close ? 2 : 0) +
           (m.sine < 0.01 ? 1 : 0);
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
    Hunter(const Settings& settings, const HuntOptions& options, Progress* progress)
        : settings_(with_function(settings, settings.function)),
          built_in_(settings),
          options_(options),
          progress_(progress),
          examiner_(with_function(settings, settings.function != nullptr ? settings.function : &built_in_), progress) {}

    Hunt run() && {
        try {
            search();
        } catch (const Examiner::GaveUp& gave_up) {
            gave_up_ = true;
            const std::string evidence =
                fmt::format("It {}. That takes so long that the hunt stopped there.", *gave_up.crash.answer.crash);
            found_.try_emplace(Cause::crash, gave_up.crash, Diagnosis{Cause::crash, evidence});
        }
        for (const Cause cause : gravity) {
            if (found_.contains(cause)) add_catch(found_[cause].first, found_[cause].second);
        }
        return std::move(hunt_);
    }

private:
    void search() {
        if (settings_.function != nullptr) {
            profile_.emplace(examiner_, options_.seed);
            hunt_.pairs_tried = profile_->plain.size();
            if (profile_->plain_fault) return take_plain(*profile_->plain_fault);
            if (const auto point = fit_point(profile_->plain, "plain pair", examiner_.numbers().whole))
                return take_plain(*point);
        }
        const auto families = hunting_grounds(examiner_.settings(), options_);
        for (std::size_t i = 0; i < families.size(); ++i) {
            report(progress_, 0.8 * static_cast<double>(i) / static_cast<double>(families.size()));
            take_family(examiner_.examine(families[i]));
        }
        for (auto& [cause, example] : found_) {
            if (cause == Cause::unstable) continue;
            const Trial small = simplest_like(example.first, example.second);
            example = {small, diagnosis_of(small)};
        }
    }

    // A tolerance is shown near its threshold, where it cannot be taken for rounding.
    Trial simplest_like(Trial trial, const Diagnosis& diagnosis) {
        const std::size_t most = distractions(trial.pair, settings_.precision);
        double least_clearance = 0, least_size = 0;
        const auto same_cause = [&](const Trial& other) {
            return in_range(other) && distractions(other.pair, settings_.precision) <= most &&
                   Measures(other.pair).clearance >= least_clearance && Measures(other.pair).longer >= least_size &&
                   diagnosis_of(other).cause == diagnosis.cause;
        };
        if (diagnosis.cause == Cause::tolerance) {
            const Trials trials = examiner_.examine(roomier_than(trial.pair, diagnosis.twin));
            const auto best = std::ranges::find_if(
                trials, [&](const Trial& other) { return other.verdict == trial.verdict && same_cause(other); });
            if (best != trials.end()) trial = *best;
            least_clearance = Measures(trial.pair).clearance / 2;
            least_size = std::min(Measures(trial.pair).longer / 2, 1.0);
        }
        return shrunk(examiner_, trial, same_cause);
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
        const auto first = std::ranges::find_if(profile_->plain, shows_it);
        Trial trial = first != profile_->plain.end() ? *first : *std::ranges::find_if(profile_->plain, &Trial::wrong);
        if (fault.cause != Cause::unstable) trial = shrunk(examiner_, trial, shows_it);
        found_[fault.cause] = {
            trial, fault.cause == Cause::point ? Diagnosis{fault.cause, fault.evidence} : diagnosis_of(trial)};
    }

    // Of each sort of wrong answer, the easiest to read and a few spread over the rest.
    void take_family(const Trials& trials) {
        hunt_.pairs_tried += trials.size();
        std::map<std::tuple<Verdict, Relation, Shape, std::size_t>, std::multimap<double, const Trial*>> sorts;
        for (const Trial& trial : trials) {
            if (!trial.wrong()) continue;
            sorts[{trial.verdict, trial.relation, shape_of(trial.pair), distractions(trial.pair, settings_.precision)}]
                .emplace(awkwardness(trial.pair, settings_.precision), &trial);
        }
        for (const auto& [sort, ranked] : sorts) {
            const std::size_t stride = ranked.size() / (std::get<Shape>(sort) == Shape::general ? 6 : 2) + 1;
            for (std::size_t place = 0; const auto& [cost, trial] : ranked) {
                if (place++ % stride == 0) offer(*trial);
            }
        }
    }

    void offer(const Trial& trial) {
        Diagnosis diagnosis = diagnosis_of(trial);
        const Cause cause = diagnosis.cause;
        const auto rank = [&](const Trial& each) {
            return std::pair(distractions(each.pair, settings_.precision), awkwardness(each.pair, settings_.precision));
        };
        if (!found_.contains(cause) || rank(trial) < rank(found_[cause].first))
            found_[cause] = {trial, std::move(diagnosis)};
    }

    // We can see inside a built-in method.
    Diagnosis diagnosis_of(const Trial& trial) {
        if (profile_) return diagnose(examiner_, *profile_, trial);
        const Step step = compare(trial.pair, settings_);
        return {step.cause, sentence(step)};
    }

    void add_catch(const Trial& trial, Diagnosis diagnosis) {
        if (settings_.function == nullptr) diagnosis.twin = find_twin(examiner_, trial, diagnosis.cause);
        Catch caught{settings_.function != nullptr ? judged(trial.pair, trial.answer, settings_)
                                                   : compare(trial.pair, settings_)};
        explain(caught.step, std::make_shared<const Diagnosis>(diagnosis));
        if (settings_.function != nullptr && !gave_up_) add_twin(caught.step, progress_);
        const std::string point = diagnosis.cause == Cause::point ? ' ' + point_error(caught.step) : "";
        caught.sentence = fmt::format("{}{} {}", diagnosis.evidence, point, remedy_for(diagnosis.cause));
        try {
            const TwinRuns runs = hunt_.note.empty() ? runs_of(caught.step, progress_) : TwinRuns{};
            if (runs.marked) caught.line = runs.run.lines[*runs.marked];
        } catch (const Error& error) {
            hunt_.note = error.what();
        }
        hunt_.catches.push_back(std::move(caught));
    }

    Settings settings_;
    BuiltIn built_in_;
    const HuntOptions& options_;
    Progress* progress_;
    Examiner examiner_;
    std::optional<Profile> profile_;
    std::map<Cause, std::pair<Trial, Diagnosis>> found_;
    bool gave_up_ = false;
    Hunt hunt_;
};

}  // namespace

Hunt hunt(const Settings& settings, const HuntOptions& options, Progress* progress) {
    return Hunter(settings, options, progress).run();
}

}  // namespace segstep
