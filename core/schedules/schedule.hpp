// A schedule says which pair each step compares, and why another pair is not compared. There are four kinds, a file
// each: a trail, all pairs, any of the searches in core/searches, and a log's rows.
#pragma once

#include "core/predicates/predicate.hpp"
#include "core/schedules/pair_columns.hpp"
#include "core/searches/search_run.hpp"
#include "core/subjects/subject.hpp"

namespace segstep {

// An index finds every pair that meets, but only those hits that are within a method's reach.
enum class Lookup : std::uint8_t { index, every_step };

// Gives the first step that compares a pair with these coordinates, in any order of ends and segments.
using PairFinder = std::function<std::optional<StepIndex>(const ShapePair&)>;

// Where Trace has a function of the same name, it means the same. All take only arguments in range.
class Schedule {
public:
    Schedule() = default;
    Schedule(const Schedule&) = delete;
    Schedule& operator=(const Schedule&) = delete;
    virtual ~Schedule() = default;

    // Adds the steps for what the subject has gained, and tells the predicate of them.
    virtual StepIndex catch_up(Predicate& predicate, Progress* progress) = 0;
    // Takes over the steps of a schedule with the same settings, if its subject is the beginning of this one's.
    virtual bool continue_from(const Schedule& /*earlier*/) { return false; }

    [[nodiscard]] virtual std::string description() const { return {}; }  // ", in trail mode"
    [[nodiscard]] virtual StepIndex size() const = 0;
    [[nodiscard]] virtual ScheduledPair at(StepIndex step) const = 0;
    [[nodiscard]] virtual ShapePair shapes_at(StepIndex step) const { return at(step).pair; }
    [[nodiscard]] virtual FrameIndex frame_of(StepIndex /*step*/) const { return 0; }
    // If the two are compared, the sentence says only why at that step, if there is anything to say.
    [[nodiscard]] virtual Why why(SegmentIndex older, SegmentIndex newer, std::optional<FrameIndex> frame) const = 0;
    [[nodiscard]] virtual PairFinder pair_finder(Progress* progress) const = 0;  // it refers to this schedule

    [[nodiscard]] virtual SegmentIndex head_count() const = 0;
    [[nodiscard]] virtual SegmentIndex head_of(StepIndex step) const = 0;
    [[nodiscard]] virtual StepRange steps_of(SegmentIndex head) const = 0;
    [[nodiscard]] virtual SegmentIndex oldest_live(SegmentIndex /*head*/) const { return 0; }
    [[nodiscard]] virtual std::span<const Loop> loops() const { return {}; }

    // What it can do.
    [[nodiscard]] virtual bool heads_are_segments() const { return false; }  // and not just numbers of steps
    [[nodiscard]] virtual bool closes_loops() const { return false; }
    [[nodiscard]] virtual const SearchRun* search() const { return nullptr; }  // which has a state to show
    // Says whether finding the hits costs less than visiting every pair of segments.
    [[nodiscard]] virtual bool skips_distant_pairs(bool /*hits_are_within_reach*/) const { return false; }

    // These give many steps at one call, so that no loop over pairs has a virtual call in it.
    // The first calls `visit`, in order, with all the steps that may be a hit or a pair that meets, until that is
    // false.
    using VisitPairs = std::function<bool(std::span<const ScheduledPair>)>;
    virtual bool for_each_candidate(StepRange steps, Lookup lookup, const VisitPairs& visit,
                                    const Progress* progress) const = 0;
    virtual void append_to(PairColumns& columns, StepRange steps, Precision precision) const = 0;

protected:
    // A schedule that can only go through its steps one by one calls these, with itself as its final class.
    template <class Final>
    static bool visit_each_step(const Final& schedule, StepRange steps, const VisitPairs& visit) {
        std::vector<ScheduledPair> pairs;
        for (; !steps.empty(); steps.begin += pairs.size()) {
            pairs.resize(static_cast<std::size_t>(std::min<StepIndex>(steps.end - steps.begin, block_size)));
            for (std::size_t i = 0; i < pairs.size(); ++i) pairs[i] = schedule.at(steps.begin + i);
            if (!visit(pairs)) return false;
        }
        return true;
    }

    template <class Final>
    static void append_each_step(const Final& schedule, PairColumns& columns, StepRange steps, Precision precision) {
        for (StepIndex step = steps.begin; step < steps.end; ++step) columns.add(schedule.at(step), precision);
    }
};

// The subject must outlive its schedule.
std::unique_ptr<Schedule> trail_schedule(const Scene& scene, const Settings& settings);
std::unique_ptr<Schedule> all_pairs_schedule(const Scene& scene, const Settings& settings);
std::unique_ptr<Schedule> search_schedule(const Scene& scene, const Settings& settings);
std::unique_ptr<Schedule> rows_schedule(const Log& log, const Subject& subject);

}  // namespace segstep
