// All the comparisons of a scene or a log, in order.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "segstep/document.hpp"
#include "segstep/error.hpp"
#include "segstep/step.hpp"

namespace segstep {

// From `begin` up to, but without, `end`.
struct StepRange {
    StepIndex begin = 0;
    StepIndex end = 0;
    [[nodiscard]] bool empty() const { return begin >= end; }
};

struct Loop {
    StepIndex step = 0;
    SegmentIndex seg1 = 0;
    SegmentIndex seg2 = 0;
    Point point;  // (xi, yi), or the head's start if the hit has no finite point
    double area = 0;
};

// The three parts of a trace: its geometry, the order of its pairs, and the test that is put to them. They are private
// to the library.
class Subject;
class Schedule;
class Predicate;

// A step is a pure function of its two segments, so a trace stores only which pair each step compares. Its memory
// follows the segments, and any step is reached directly. Const calls may come from several threads.
class Trace {
public:
    // All throw Error if a coordinate is not finite in the chosen precision, or a search has over 20 million steps.
    // An `earlier` trace of the beginning of the same scene changes no result, but may save work.
    Trace(std::shared_ptr<const Scene> scene, const Settings& settings, Progress* progress = nullptr,
          const Trace* earlier = nullptr);
    Trace(std::shared_ptr<const Log> log, const Settings& settings, Progress* progress = nullptr);
    explicit Trace(const Document& document, Progress* progress = nullptr, const Trace* earlier = nullptr);
    Trace(Trace&& other) noexcept;
    Trace& operator=(Trace&& other) noexcept;
    ~Trace();

    // Takes in what has been added to the scene or log, at a cost that follows the addition. Returns the first step
    // that is new or has changed, which is size() if there is none.
    StepIndex catch_up();

    [[nodiscard]] const Settings& settings() const;
    [[nodiscard]] const Scene* scene() const;  // exactly one of these two is set
    [[nodiscard]] const Log* log() const;

    [[nodiscard]] StepIndex size() const;
    [[nodiscard]] Step step(StepIndex index) const;  // throws Error beyond size()

    [[nodiscard]] std::span<const Loop> loops() const;
    [[nodiscard]] std::vector<Point> polygon(const Loop& loop) const;  // its first and last point are loop.point

    // Of a scene, each segment in turn is the head. Of a log, each row is a head with one step. A search other
    // than `all` has an order of its own: a step's head is its newer segment, and steps_of() gives only the first
    // unbroken run of steps that have that head.
    [[nodiscard]] SegmentIndex head_count() const;
    [[nodiscard]] SegmentIndex head_of(StepIndex step) const;
    [[nodiscard]] StepRange steps_of(SegmentIndex head) const;  // empty if it has nothing to be compared with

    // The oldest segment of the scene that has neither expired nor been cut when `head` arrives: `head` itself if
    // there is none, and 0 in pairs mode.
    [[nodiscard]] SegmentIndex oldest_live(SegmentIndex head) const;

    // The built-in methods that give all of a log's verdicts, the likeliest first.
    [[nodiscard]] std::vector<Settings> reproducing_methods() const;

    [[nodiscard]] const Subject& subject() const { return *subject_; }
    [[nodiscard]] const Schedule& schedule() const { return *schedule_; }
    [[nodiscard]] const Predicate& predicate() const { return *predicate_; }

private:
    std::unique_ptr<Subject> subject_;
    std::unique_ptr<Predicate> predicate_;
    std::unique_ptr<Schedule> schedule_;
};

enum class Reason : std::uint8_t { compared, neighbours, other_path, cut, expired, stopped, not_logged, skipped };
std::span<const std::string_view> names(Reason);

struct Why {
    Reason reason = Reason::compared;
    std::optional<StepIndex> step;     // the comparison, if there is one
    std::optional<StepIndex> culprit;  // the hit that cut the segment or stopped the head
    std::optional<double> early_ms;    // how long before the head the segment expired
    std::string sentence;
};

// Why two segments, in either order, were or were not compared. In a log the numbers belong to `frame`; by default,
// to the first frame that has both. Throws Error if there is no such pair.
Why why(const Trace& trace, SegmentIndex seg1, SegmentIndex seg2, std::optional<FrameIndex> frame = std::nullopt);

}  // namespace segstep
