#include <CGAL/Arr_segment_traits_2.h>
#include <CGAL/Exact_predicates_exact_constructions_kernel.h>
#include <CGAL/Surface_sweep_2_algorithms.h>

#include "tests/bench/peers/peers.hpp"

namespace segstep::bench {

std::function<std::size_t()> cgal_sweep(std::span<const Point> path) {
    using Exact = CGAL::Exact_predicates_exact_constructions_kernel;
    std::vector<Exact::Segment_2> segments;
    segments.reserve(path.size());
    for (std::size_t i = 0; i + 1 < path.size(); ++i)
        segments.emplace_back(Exact::Point_2(path[i].x, path[i].y), Exact::Point_2(path[i + 1].x, path[i + 1].y));
    return [segments = std::move(segments)] {
        std::vector<Exact::Point_2> points;
        CGAL::compute_intersection_points(segments.begin(), segments.end(), std::back_inserter(points));
        return points.size();
    };
}

}  // namespace segstep::bench
