#include "segstep/scene.hpp"

#include <cmath>
#include <utility>

#include "core/text/numbers.hpp"
#include "segstep/error.hpp"

namespace segstep {

void Scene::start_path(PathOrigin origin) {
    while (!presses_.empty() && presses_.back().path == paths_.size())
        presses_.pop_back();  // of a path that never got a segment
    next_origin_ = std::move(origin);
    lone_point_.reset();
}

void Scene::add_point(Point point, double time_ms, std::uint32_t position) {
    if (!is_finite(point)) throw Error("coordinates must be finite, not " + short_text(point));
    if (next_origin_ && !lone_point_) {
        lone_point_ = Sample{point, time_ms, position};
        if (next_origin_->polygon) collapsed_rings_.push_back({*next_origin_, point});
        return;
    }
    if (point == (lone_point_ ? lone_point_->point : points_.back())) return;
    if (points_.size() + (lone_point_ ? 2 : 1) > max_points) throw Error("more than the limit of 20 million points");

    if (lone_point_) {
        if (next_origin_->polygon) collapsed_rings_.pop_back();
        paths_.push_back({std::move(*next_origin_), segment_count(), 0});
        store(*lone_point_);
        next_origin_.reset();
        lone_point_.reset();
    }
    store({point, has_times() && time_ms < times_.back() ? times_.back() : time_ms, position});
    path_of_.push_back(static_cast<PathIndex>(paths_.size() - 1));
    ++paths_.back().segment_count;
}

void Scene::store(const Sample& sample) {
    if (has_times()) {
        times_.push_back(sample.time_ms);
    } else if (!std::isnan(sample.time_ms)) {
        times_.reserve(points_.capacity());
        times_.assign(points_.size(), no_time);
        times_.push_back(sample.time_ms);
    }
    points_.push_back(sample.point);
    positions_.push_back(sample.position);
    bounds_.add(sample.point);
}

void Scene::reserve(std::size_t point_count) {
    point_count = std::min(point_count, max_points);
    points_.reserve(point_count);
    positions_.reserve(point_count);
    path_of_.reserve(point_count);
}

Place Scene::place_of(SegmentIndex segment) const {
    const PathOrigin& origin = paths_[path_of(segment)].origin;
    Place place = origin.place;
    (origin.one_point_a_line ? place.line : place.vertex) = position_of(start_of(segment));
    return place;
}

bool Scene::has_polygons() const {
    return !collapsed_rings_.empty() ||
           std::ranges::any_of(paths_, [](const Path& path) { return path.origin.polygon.has_value(); });
}

void Scene::add_press(Point point, double time_ms) {
    if (!std::isnan(time_ms))
        presses_.push_back({static_cast<PathIndex>(paths_.size() - (next_origin_ ? 0 : 1)), time_ms, point});
}

bool Scene::are_neighbours(SegmentIndex older, SegmentIndex newer) const {
    const PathIndex path = path_of(older);
    if (path != path_of(newer)) return false;
    return newer - older == 1 || (newer - older == paths_[path].segment_count - 1 && is_ring(path));
}

}  // namespace segstep
