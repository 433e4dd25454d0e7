// A predicate is the collision test under study. It says what that test makes of a pair, and by which lines. There are
// three kinds, a file each: a built-in method, the user's function, and the verdicts in a log.
#pragma once

#include "core/causes/evidence/evidence.hpp"
#include "core/judge/shape_trial.hpp"
#include "core/methods/listing.hpp"
#include "core/predicates/function.hpp"
#include "segstep/search.hpp"

namespace segstep {

class AskablePredicate;

using PairAt = std::function<ShapePair(StepIndex)>;

class Predicate {
public:
    explicit Predicate(const Settings& settings) : settings_(settings) {}
    Predicate(const Predicate&) = delete;
    Predicate& operator=(const Predicate&) = delete;
    virtual ~Predicate() = default;

    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] virtual std::string name() const = 0;  // "nudge", "collide.py:meet" or "logged"
    [[nodiscard]] virtual TestFile test_file() const = 0;

    // What it can do. It is askable if it can be put a new pair, and it then has lines too.
    [[nodiscard]] virtual const AskablePredicate* askable() const { return nullptr; }
    // With its formulas known, it can be run on many pairs at once, and pairs that are far apart can be skipped.
    [[nodiscard]] virtual const Listing* formulas() const { return nullptr; }
    // If not, its answers come from another process, which can crash. A trace then asks about each step beforehand.
    [[nodiscard]] virtual bool answers_at_once() const { return true; }

    // A schedule tells it of new steps, with the answers if it has asked already. They replace any old steps that have
    // the same or a later number.
    virtual void add_steps(StepRange /*steps*/, const PairAt& /*pair_at*/, Progress* /*progress*/) {}
    virtual void add_answered_steps(StepIndex /*first*/, std::span<const Pair> /*given*/,
                                    std::span<const Answer> /*answers*/) {}
    virtual void copy_steps(const Predicate& /*with_same_settings*/) {}

    // Gives one of those steps with its verdict and its cause. Finding the cause may take more questions.
    [[nodiscard]] virtual Step step(StepIndex index, const ShapePair& pair, const Progress* progress) const = 0;
    // If it has no formulas, it appends those of its steps that are hits or whose segments meet. It may give up beyond
    // `most` of them, and then returns false.
    virtual bool append_findings(StepRange /*steps*/, std::size_t /*most*/, std::vector<Finding>& /*found*/,
                                 const Progress* /*progress*/) const {
        return true;
    }

    // These are for one whose answers were written down, a row a step.
    [[nodiscard]] virtual std::span<const LogRow> recorded_answers() const { return {}; }
    [[nodiscard]] virtual bool has_invalid_steps() const { return false; }
    [[nodiscard]] virtual std::vector<Settings> reproducing_methods() const { return {}; }  // the likeliest first
    [[nodiscard]] virtual std::optional<Settings> method_with_same_points() const { return {}; }
    [[nodiscard]] virtual std::optional<Pattern> wrong_points() const { return {}; }

private:
    Settings settings_;
};

// The lines that ran for a step, and for its twin if it has one. The marked line is the one to look at.
struct TwinRuns {
    Run run;
    Run twin;
    std::optional<std::size_t> marked;
};

class AskablePredicate : public Predicate {
public:
    using Predicate::Predicate;

    [[nodiscard]] const AskablePredicate* askable() const final { return this; }
    [[nodiscard]] virtual const NumberType& numbers() const;
    [[nodiscard]] virtual std::optional<ShapeKinds> kinds() const { return std::nullopt; }  // if it takes only these

    // The pairs must be as it receives them.
    [[nodiscard]] virtual std::vector<Answer> ask(std::span<const ShapePair> pairs, Until until,
                                                  const Progress* progress) const = 0;
    [[nodiscard]] std::vector<Answer> ask(std::span<const Pair> pairs, Until until, const Progress* progress) const {
        return ask(std::vector<ShapePair>(pairs.begin(), pairs.end()), until, progress);
    }
    // Makes a step of an answer that it gave. A wrong one may still lack its cause.
    [[nodiscard]] virtual Step judge_answer(const ShapePair& given, const Answer& answer) const = 0;
    [[nodiscard]] virtual Step compare(const ShapePair& pair, const Progress* progress) const = 0;
    // Throws Error if its lines cannot be had.
    [[nodiscard]] virtual TwinRuns runs_of(const Step& step, const Progress* progress) const = 0;

    // Gives the coordinates as it receives them. Throws Error if its numbers cannot hold them.
    [[nodiscard]] Pair received(const Pair& pair) const;

    // The same, with the shapes in its own order and of its own kinds. It throws too if they have a flaw.
    [[nodiscard]] ShapePair received(const ShapePair& pair) const;
    // Both refer to this predicate.
    [[nodiscard]] TrialRunner runner(const Progress* progress) const;
    [[nodiscard]] ShapeRunner shape_runner(const Progress* progress) const;
    // Gives a wrong step's diagnosis a twin, if it has none and one can be found.
    void add_twin(Step& step, const Progress* progress) const;
};

// The settings' function, which the result keeps alive, or else their built-in method.
std::unique_ptr<AskablePredicate> predicate_for(const Settings& settings, ShapeKinds kinds = two_segments);
// The same, unless the log holds verdicts and there is no function to replace them. The log must outlive the result.
std::unique_ptr<Predicate> predicate_for(const Settings& settings, const Log& log);

std::unique_ptr<AskablePredicate> built_in_method(const Settings& settings);
std::unique_ptr<AskablePredicate> shape_methods(const Settings& settings);
std::unique_ptr<AskablePredicate> users_function(const Settings& settings);
std::unique_ptr<Predicate> logged_verdicts(const Settings& settings, const Log& log);

inline std::string method_name(const Settings& settings) {
    return predicate_for(settings)->name();
}

}  // namespace segstep
