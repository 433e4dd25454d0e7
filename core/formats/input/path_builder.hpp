// Builds a document's scene from a file's points, settles the unit of their times, and says what it left out.
#pragma once

#include <cstdint>
#include <optional>

#include "core/formats/input/reading.hpp"

namespace segstep {

// Moves the decimal point, so that 1.001 s is 1001 ms exactly, which 1.001 * 1000 is not.
double in_milliseconds(double time, TimeUnit unit);

class PathBuilder {
public:
    // Formats that say themselves what is a ring give no `shape`.
    explicit PathBuilder(Reading& reading, std::optional<PathShape> shape = std::nullopt);

    void reserve(std::size_t point_count) { scene_.reserve(point_count); }
    void start_path(PathOrigin origin);
    void add(Point point, double time, std::uint32_t position);  // a finite point; its time in the file's unit
    void add_press() { scene_.add_press(last_point_.value_or(Point{}), last_time_); }  // at the latest point
    void skip_sample() { ++skipped_; }                                                 // one with no position

    [[nodiscard]] bool runs_backwards(double time) const { return time < last_time_; }
    [[nodiscard]] bool time_ran_backwards() const { return backward_steps_ > 0; }
    [[nodiscard]] std::uint64_t dropped() const { return paths_ - scene_.paths().size(); }  // paths with no segment

    void set_time_unit(TimeUnit unit) { unit_ = unit; }  // when the file states it
    void forget_times();

    // Throws if there is no segment.
    void finish();

private:
    void end_path();
    void open_path(PathOrigin origin);
    [[nodiscard]] TimeUnit guess_time_unit() const;
    void count_step(double step);
    [[nodiscard]] bool median_step_is_under_1() const;
    void settle_times();

    Reading& reading_;
    Scene& scene_;
    std::optional<PathShape> shape_;
    PathOrigin origin_;
    Point first_point_;
    std::uint32_t last_position_ = 0;
    std::uint64_t points_in_path_ = 0;
    std::optional<TimeUnit> unit_;
    std::optional<Point> last_point_;
    double last_time_ = no_time;

    std::uint64_t paths_ = 0;
    std::uint64_t points_ = 0;
    std::uint64_t repeats_ = 0;
    std::uint64_t skipped_ = 0;
    std::uint64_t backward_steps_ = 0;

    // These tell whether the median step of time is under 1, without keeping the steps. A short step is one under 1.
    std::int64_t short_steps_less_long_ = 0;
    double longest_short_step_ = 0;
    double shortest_long_step_ = infinity;
    std::int64_t tiny_steps_less_others_ = 0;
};

}  // namespace segstep
