// The steps are the list of pairs that a search has made.
#include <fmt/format.h>

#include <algorithm>

#include "core/schedules/scene_schedule.hpp"

namespace segstep {
namespace {

class SearchSchedule final : public SceneSchedule {
public:
    using SceneSchedule::SceneSchedule;

    [[nodiscard]] std::string description() const override {
        return fmt::format("{}, by the search {}", SceneSchedule::description(), name(settings().search));
    }
    [[nodiscard]] StepIndex size() const override { return pairs_.size(); }
    [[nodiscard]] ScheduledPair at(StepIndex step) const override {
        return scheduled(step, pairs_[step].older, pairs_[step].newer);
    }
    [[nodiscard]] SegmentIndex head_count() const override { return static_cast<SegmentIndex>(first_steps_.size()); }
    [[nodiscard]] SegmentIndex head_of(StepIndex step) const override { return pairs_[step].newer; }
    [[nodiscard]] StepRange steps_of(SegmentIndex head) const override {
        StepRange steps{first_steps_[head], first_steps_[head]};
        while (steps.end < size() && head_of(steps.end) == head) ++steps.end;
        return steps;
    }

    [[nodiscard]] const SearchRun* search() const override { return run_.get(); }
    [[nodiscard]] bool skips_distant_pairs(bool /*hits_are_within_reach*/) const override { return true; }
    bool for_each_candidate(StepRange steps, Lookup, const VisitPairs& visit, const Progress*) const override {
        return visit_each_step(*this, steps, visit);
    }
    void append_to(PairColumns& columns, StepRange steps, Precision precision) const override {
        append_each_step(*this, columns, steps, precision);
    }

private:
    // A new segment can change any step, so the search is run afresh.
    StepIndex add_heads(Predicate& predicate, Progress* progress) override {
        run_ = row_of(settings().search).run(scene(), settings(), progress);
        pairs_ = run_->pairs();
        first_steps_.assign(scene().segment_count(), 0);
        for (auto step = static_cast<std::uint32_t>(size()); step-- > 0;) first_steps_[head_of(step)] = step;
        return add_steps_to_predicate(0, predicate, progress);
    }

    [[nodiscard]] std::optional<StepIndex> step_of(SegmentIndex older, SegmentIndex newer) const override {
        const auto found = std::ranges::find(pairs_.subspan(first_steps_[newer]), ComparedPair{older, newer});
        return found == pairs_.end() ? std::nullopt : std::optional<StepIndex>(found - pairs_.begin());
    }

    [[nodiscard]] Why why_not(SegmentIndex older, SegmentIndex newer) const override {
        if (scene().are_neighbours(older, newer)) return SceneSchedule::why_not(older, newer);
        return {.reason = Reason::skipped,
                .sentence = fmt::format("Segments {} and {} were skipped. {}", older + 1, newer + 1,
                                        run_->why_skipped({older, newer}))};
    }

    std::unique_ptr<SearchRun> run_;
    std::span<const ComparedPair> pairs_;
    std::vector<std::uint32_t> first_steps_;  // of each head; 0 if it has none
};

}  // namespace

std::unique_ptr<Schedule> search_schedule(const Scene& scene, const Settings& settings) {
    return std::make_unique<SearchSchedule>(scene, settings);
}

}  // namespace segstep
