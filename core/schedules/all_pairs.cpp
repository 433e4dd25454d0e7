// The head is compared with every earlier segment of the scene but its neighbours.
#include "core/schedules/head_schedule.hpp"

namespace segstep {
namespace {

class AllPairsSchedule final : public HeadSchedule {
public:
    using HeadSchedule::HeadSchedule;

    // Whether the head closes a ring is read from its number of steps, since the scene may have grown past it.
    [[nodiscard]] std::array<Batch, 2> batches_of(SegmentIndex head) const override {
        const StepRange steps = steps_of(head);
        const SegmentIndex end = end_of_older(head);
        if (steps.end - steps.begin == end) return {{{head, {0, end}, steps.begin}, {head}}};
        const SegmentIndex skipped = first_of_path(head);
        return {{{head, {skipped + 1, end}, steps.begin}, {head, {0, skipped}, steps.end - skipped}}};
    }

private:
    StepIndex add_heads(Predicate& predicate, Progress* progress) override {
        reserve_heads();
        StepIndex first_change = size();
        if (head_count() > 0) {
            // A ring that has been drawn on is a ring no more, so its old last segment now meets its first.
            const SegmentIndex last = head_count() - 1;
            const StepRange steps = steps_of(last);
            if (steps.end - steps.begin != step_count(last)) {
                first_change = steps.end - first_of_path(last);
                remove_last_head();
            }
        }
        const SegmentIndex count = scene().segment_count();
        for (SegmentIndex head = head_count(); head < count; ++head) {
            if (head % 65536 == 0) report(progress, static_cast<double>(head) / count);
            add_head(step_count(head));
        }
        return add_steps_to_predicate(first_change, predicate, progress);
    }

    [[nodiscard]] SegmentIndex first_of_path(SegmentIndex head) const {
        return scene().paths()[scene().path_of(head)].first_segment;
    }
    [[nodiscard]] SegmentIndex end_of_older(SegmentIndex head) const {
        return head == first_of_path(head) ? head : head - 1;
    }
    [[nodiscard]] StepIndex step_count(SegmentIndex head) const {
        const SegmentIndex first = first_of_path(head), end = end_of_older(head);
        return first < end && scene().are_neighbours(first, head) ? end - 1 : end;
    }
};

}  // namespace

std::unique_ptr<Schedule> all_pairs_schedule(const Scene& scene, const Settings& settings) {
    return std::make_unique<AllPairsSchedule>(scene, settings);
}

}  // namespace segstep
