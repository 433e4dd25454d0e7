// Bentley and Ottmann's sweep. The line stops at points in the order of x and then y, as if it leaned a little, so a
// vertical segment is just the steepest.
#pragma once

#include "core/exact/meeting_point.hpp"
#include "core/searches/search_run.hpp"

namespace segstep {

class SweepRun final : public SearchRun {
public:
    SweepRun(const Scene& scene, const Settings& settings, Progress* progress);

    [[nodiscard]] SearchState state_at(StepIndex step) const override;
    [[nodiscard]] std::string why_now(StepIndex step) const override;
    [[nodiscard]] std::string why_skipped(ComparedPair pair) const override;
    [[nodiscard]] std::size_t round_of(StepIndex step) const override;

private:
    class Sweeper;

    struct Event {
        enum class Kind : std::uint8_t { start, end, crossing };
        Kind kind = Kind::start;
        SegmentIndex segment = 0;
        SegmentIndex crossed = 0;
        std::uint32_t first_step = 0;
        std::uint32_t found_at = 0;  // the step that found a coming crossing
    };

    [[nodiscard]] MeetingPoint point_of(const Event& event) const;

    // Just after `stop`.
    [[nodiscard]] bool is_active(SegmentIndex index, const MeetingPoint& stop) const;
    [[nodiscard]] bool is_below(SegmentIndex a, SegmentIndex b, const MeetingPoint& stop) const;
    [[nodiscard]] bool leaves_below(SegmentIndex a, SegmentIndex b) const;  // of two that go on from one point

    std::vector<Event> events_;
    SceneIndex index_;
};

}  // namespace segstep
