#include "core/formats/input/path_builder.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <string>

namespace segstep {

double in_milliseconds(double time, TimeUnit unit) {
    if (unit == TimeUnit::ms || !std::isfinite(time)) return time;
    if (unit == TimeUnit::s) {  // most times have at most six decimals, and need not be converted through text
        const double microseconds = std::rint(time * 1e6);
        if (std::abs(microseconds) < 1e15 && microseconds / 1e6 == time) return microseconds / 1e3;
    }
    const std::string digits = exact_text(time);
    const std::size_t e = digits.find('e');
    const int shift = unit == TimeUnit::s ? 3 : unit == TimeUnit::us ? -3 : -6;
    const int exponent = (e == std::string::npos ? 0 : std::stoi(digits.substr(e + 1))) + shift;
    return parse_number(fmt::format("{}e{}", digits.substr(0, e), exponent)).value_or(time);
}

PathBuilder::PathBuilder(Reading& reading, std::optional<PathShape> shape)
    : reading_(reading), scene_(*(reading.document.scene = std::make_shared<Scene>())), shape_(shape) {}

void PathBuilder::start_path(PathOrigin origin) {
    end_path();
    if (shape_ == PathShape::ring) origin.polygon = {.geometry = static_cast<std::uint32_t>(paths_)};
    if (shape_ == PathShape::segments) origin_ = origin;
    open_path(std::move(origin));
}

void PathBuilder::end_path() {
    if (shape_ == PathShape::segments && points_in_path_ == 1) {
        reading_.input.fail(
            origin_.one_point_a_line ? last_position_ : origin_.place.line,
            fmt::format("--as segments takes the points in twos, and {} is left over", short_text(first_point_)));
    }
    if (shape_ == PathShape::ring && last_point_ && last_point_ != first_point_)
        add(first_point_, last_time_, last_position_);
}

void PathBuilder::open_path(PathOrigin origin) {
    scene_.start_path(std::move(origin));
    points_in_path_ = 0;
    last_point_.reset();
    last_time_ = no_time;
    ++paths_;
}

void PathBuilder::add(Point point, double time, std::uint32_t position) {
    if (++points_ > max_points) reading_.input.fail(0, too_many_points);
    if (points_ % report_interval == 0) reading_.input.check_cancelled();
    if (shape_) {
        if (shape_ == PathShape::segments && points_in_path_ == 2) open_path(origin_);
        if (points_in_path_++ == 0) first_point_ = point;
        last_position_ = position;
    }
    if (point == last_point_) ++repeats_;
    last_point_ = point;
    if (!std::isnan(time)) {
        count_step(time - last_time_);
        last_time_ = time;
    }
    scene_.add_point(point, time, position);
}

void PathBuilder::count_step(double step) {
    constexpr double tiny_step = 1e-4;  // under 9 s if the unit is a day, but only 0.1 ms if it is a second
    if (step > 0) tiny_steps_less_others_ += step < tiny_step ? 1 : -1;
    if (step >= 1) {
        --short_steps_less_long_;
        shortest_long_step_ = std::min(shortest_long_step_, step);
    } else if (step > 0) {
        ++short_steps_less_long_;
        longest_short_step_ = std::max(longest_short_step_, step);
    } else if (step < 0) {
        ++backward_steps_;
    }
}

bool PathBuilder::median_step_is_under_1() const {
    if (short_steps_less_long_ != 0) return short_steps_less_long_ > 0;
    return (longest_short_step_ + shortest_long_step_) / 2 < 1;
}

void PathBuilder::forget_times() {
    scene_.forget_times();
    backward_steps_ = 0;
}

TimeUnit PathBuilder::guess_time_unit() const {
    const double start = scene_.time_of(0);
    // Days since 1900, between the years 1982 and 2119, in steps that would be too short for seconds.
    if (tiny_steps_less_others_ > 0 && start > 30'000 && start < 80'000) {
        reading_.fail_with_advice(
            0, "the times look like a spreadsheet's dates, in days",
            "format that column as yyyy-mm-dd hh:mm:ss.000 and save again, or use --time-unit or --t none");
    }
    // Nanoseconds or microseconds since 1970, between the years 2001 and 2100.
    if (start > 1e18 && start < 4.1e18) return TimeUnit::ns;
    if (start > 1e15 && start < 4.1e15) return TimeUnit::us;
    return median_step_is_under_1() ? TimeUnit::s : TimeUnit::ms;
}

void PathBuilder::settle_times() {
    if (const auto asked = reading_.options.time_unit) {
        if (unit_ && unit_ != asked) reading_.note("ignored --time-unit, since the file states its unit");
        unit_ = unit_.value_or(*asked);
    } else if (!unit_) {
        unit_ = guess_time_unit();
        constexpr std::array words{"ms", "seconds", "microseconds", "nanoseconds"};  // in the order of TimeUnit
        reading_.note_guess({fmt::format("took times to be in {}", words[static_cast<std::size_t>(*unit_)]), "if not, ",
                             unit_ == TimeUnit::ms ? "use --time-unit s" : "use --time-unit ms"});
    }
    if (unit_ != TimeUnit::ms) scene_.convert_times([&](double time) { return in_milliseconds(time, *unit_); });
    reading_.note_count("held the clock still at", backward_steps_, "point", "where time runs backwards");
}

void PathBuilder::finish() {
    end_path();
    if (scene_.segment_count() == 0) {
        const std::string& note = reading_.document.note;
        reading_.input.fail(0, fmt::format("{}{}",
                                           points_ == 0 ? "there is no line, ring or trail in it"
                                                        : "there is no segment in it: no path has two different points",
                                           note.empty() ? "" : " (" + note + ")"));
    }
    if (scene_.has_times()) settle_times();
    reading_.note_count("skipped", skipped_, "sample", "with no position");
    reading_.note_count("dropped", repeats_, "repeated point");
    reading_.note_count("dropped", dropped() - scene_.collapsed_rings().size(), "path", "with no segment");
}

}  // namespace segstep
