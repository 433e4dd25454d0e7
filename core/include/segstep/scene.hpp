// The paths of one file or recording.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "segstep/geometry.hpp"

namespace segstep {

inline constexpr std::size_t max_points = 20'000'000;
inline constexpr double no_time = std::numeric_limits<double>::quiet_NaN();

// Where something stands in its file. Each part counts from 1, and is 0 where it does not apply.
struct Place {
    std::uint32_t line = 0;
    std::uint32_t feature = 0;  // also a drawing, a track or a WKT geometry
    std::uint32_t ring = 0;     // the ring, line or stroke within that feature
    std::uint32_t vertex = 0;
    bool operator==(const Place&) const = default;
};

// The part that a closed path plays in a polygon.
struct PolygonRing {
    std::uint32_t geometry = 0;  // within the feature, from 0; those of a collection are free to overlap
    std::uint32_t part = 0;      // within the feature, from 1; or 0 if the feature is a single polygon
    std::uint32_t ring = 1;      // within the part; the first is its shell
    bool unclosed = false;       // the file does not end it at its start
    bool outline = false;     // a closed line of a drawing. It claims no ground, so others may lie in it or cross it.
    std::uint32_t layer = 0;  // of its file. Features of different layers may overlap, as a house does its plot.

    bool operator==(const PolygonRing&) const = default;
};

struct PathOrigin {
    std::string name;  // the file's own word for the path, if it has one
    Place place;
    bool one_point_a_line = false;  // the positions given to add_point are lines, not vertices
    std::optional<PolygonRing> polygon;
    std::vector<std::string> cells;  // of its row, or its first, in a table of trials; see Document::cell_names
};

struct Path {
    PathOrigin origin;
    SegmentIndex first_segment = 0;
    SegmentIndex segment_count = 0;
};

// A polygon's ring whose points are all the same. It has no segment, and so is no path.
struct CollapsedRing {
    PathOrigin origin;
    Point point;
};

// A button went down.
struct Press {
    PathIndex path = 0;
    double time_ms = 0;
    Point point;
};

// A scene only grows, and is valid after every call: a repeated point is left out, and a path appears with its first
// segment.
class Scene {
public:
    void start_path(PathOrigin origin = {});

    // Extends the latest path. Times never fall within a path: an earlier one is raised to the one before it.
    // `position` is the point's line or vertex number in its file, or 0. Throws Error for a coordinate that is not
    // finite, and beyond max_points.
    void add_point(Point point, double time_ms = no_time, std::uint32_t position = 0);
    void reserve(std::size_t point_count);

    // For readers, which learn what a file's times mean only at its end. `convert` must keep times in order.
    template <class Convert>
    void convert_times(Convert convert) {
        for (double& time : times_) time = convert(time);
        for (Press& press : presses_) press.time_ms = convert(press.time_ms);
    }
    void forget_times() {
        times_ = std::vector<double>();
        presses_.clear();
    }

    // In the latest path, after the point at which it happened.
    void add_press(Point point, double time_ms);
    [[nodiscard]] std::span<const Press> presses() const { return presses_; }

    [[nodiscard]] std::span<const Path> paths() const { return paths_; }
    [[nodiscard]] std::span<const Point> points() const { return points_; }
    [[nodiscard]] std::span<const Point> points_of(PathIndex path) const {
        return points().subspan(first_point(path), paths_[path].segment_count + 1);
    }
    [[nodiscard]] SegmentIndex segment_count() const { return static_cast<SegmentIndex>(path_of_.size()); }
    [[nodiscard]] const Box& bounds() const { return bounds_; }

    [[nodiscard]] PathIndex path_of(SegmentIndex segment) const { return path_of_[segment]; }
    [[nodiscard]] PointIndex first_point(PathIndex path) const { return paths_[path].first_segment + path; }
    [[nodiscard]] PointIndex start_of(SegmentIndex segment) const { return segment + path_of_[segment]; }
    [[nodiscard]] Segment segment(SegmentIndex index) const {
        const PointIndex start = start_of(index);
        return {points_[start], points_[start + 1]};
    }

    [[nodiscard]] bool has_times() const { return !times_.empty(); }
    [[nodiscard]] double time_of(PointIndex point) const { return has_times() ? times_[point] : no_time; }
    [[nodiscard]] std::uint32_t position_of(PointIndex point) const { return positions_[point]; }
    [[nodiscard]] Place place_of(SegmentIndex segment) const;  // of its start

    [[nodiscard]] bool is_ring(PathIndex path) const { return points_of(path).front() == points_of(path).back(); }

    // Consecutive in one path, or a ring's first and last.
    [[nodiscard]] bool are_neighbours(SegmentIndex older, SegmentIndex newer) const;

    [[nodiscard]] bool has_polygons() const;
    [[nodiscard]] std::span<const CollapsedRing> collapsed_rings() const { return collapsed_rings_; }
    void add_collapsed_ring(const CollapsedRing& ring) { collapsed_rings_.push_back(ring); }

    // The places of the paths that the user has deleted, so that saving can take them out of the file.
    [[nodiscard]] std::span<const Place> deleted_paths() const { return deleted_paths_; }
    void note_deleted_path(Place place) { deleted_paths_.push_back(place); }

private:
    struct Sample {
        Point point;
        double time_ms;
        std::uint32_t position;
    };
    void store(const Sample& sample);

    std::vector<Path> paths_;
    std::vector<Point> points_;
    std::vector<double> times_;  // empty until some point has a time
    std::vector<std::uint32_t> positions_;
    std::vector<PathIndex> path_of_;
    std::vector<CollapsedRing> collapsed_rings_;  // the latest ring is among them until it has a segment
    std::vector<Place> deleted_paths_;
    std::vector<Press> presses_;
    Box bounds_;

    std::optional<PathOrigin> next_origin_ = PathOrigin{};  // of a path that has no segment yet
    std::optional<Sample> lone_point_;                      // that path's only point
};

}  // namespace segstep
