#include <CGAL/Exact_predicates_inexact_constructions_kernel.h>
#include <CGAL/box_intersection_d.h>

#include "tests/bench/peers/peers.hpp"

namespace segstep::bench {
namespace {

using Kernel = CGAL::Exact_predicates_inexact_constructions_kernel;
using NumberedBox = CGAL::Box_intersection_d::Box_with_handle_d<double, 2, const Kernel::Segment_2*>;

void add_segments(std::span<const Point> path, std::vector<Kernel::Segment_2>& segments) {
    for (std::size_t i = 0; i + 1 < path.size(); ++i) {
        segments.emplace_back(Kernel::Point_2(path[i].x, path[i].y), Kernel::Point_2(path[i + 1].x, path[i + 1].y));
    }
}

bool is_spike(const Kernel::Segment_2& in, const Kernel::Segment_2& out) {
    return CGAL::compare_xy(in.source(), in.target()) == CGAL::compare_xy(out.target(), out.source()) &&
           CGAL::collinear(in.source(), in.target(), out.target());
}

}  // namespace

std::function<SegmentPairs(std::ptrdiff_t)> cgal_crossings(const Paths& paths) {
    constexpr SegmentIndex none = ~SegmentIndex{0};
    std::vector<Kernel::Segment_2> segments;
    std::vector<SegmentIndex> next;
    for (const auto& path : paths) {
        const auto first = static_cast<SegmentIndex>(segments.size());
        add_segments(path, segments);
        for (SegmentIndex i = first + 1; i < segments.size(); ++i) next.push_back(i);
        next.push_back(path.front() == path.back() ? first : none);
    }
    return [segments = std::move(segments), next = std::move(next)](std::ptrdiff_t cutoff) {
        std::vector<NumberedBox> boxes;
        boxes.reserve(segments.size());
        for (const Kernel::Segment_2& segment : segments) boxes.emplace_back(segment.bbox(), &segment);
        SegmentPairs pairs;
        const auto test = [&](const NumberedBox& one, const NumberedBox& other) {
            const Kernel::Segment_2 &a = *one.handle(), &b = *other.handle();
            const auto i = static_cast<SegmentIndex>(&a - segments.data()),
                       j = static_cast<SegmentIndex>(&b - segments.data());
            if (next[i] == j ? is_spike(a, b) : next[j] == i ? is_spike(b, a) : CGAL::do_intersect(a, b)) {
                pairs.emplace_back(std::minmax(i, j));
            }
        };
        CGAL::box_self_intersection_d(boxes.begin(), boxes.end(), test, cutoff);
        return pairs;
    };
}

std::function<std::uint64_t()> cgal_every_pair(std::span<const Point> path) {
    std::vector<Kernel::Segment_2> segments;
    add_segments(path, segments);
    return [segments = std::move(segments)] {
        std::uint64_t count = 0;
        for (std::size_t head = 2; head < segments.size(); ++head) {
            for (std::size_t older = 0; older + 1 < head; ++older)
                count += CGAL::do_intersect(segments[older], segments[head]);
        }
        return count;
    };
}

}  // namespace segstep::bench
