#include "core/find/map_faults.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "core/exact/distance.hpp"
#include "core/exact/side.hpp"
#include "core/index/box_tree.hpp"
#include "core/model/place_text.hpp"

namespace segstep {
namespace {

bool lies_on(const Segment& segment, Point p) {
    return p == segment.start || p == segment.end || (box_of(segment).contains(p) && side(segment, p) == 0);
}

Point touching_end(const Pair& pair) {
    return common_point(pair).value_or(Point{});
}

// Orders the directions from a centre by their angle, which is above 0 and at most a full turn.
struct ByAngle {
    Point centre;

    [[nodiscard]] bool in_second_half(Point p) const { return p.y < centre.y || (p.y == centre.y && p.x > centre.x); }
    bool operator()(Point a, Point b) const {
        if (a == b) return false;
        if (in_second_half(a) != in_second_half(b)) return in_second_half(b);
        return side({centre, a}, b) > 0;
    }
};

// The vertices before and after a point of a ring's segment.
std::array<Point, 2> passage(const Scene& scene, SegmentIndex index, Point through) {
    const Path& ring = scene.paths()[scene.path_of(index)];
    const auto neighbour = [&](SegmentIndex by) {
        return scene.segment(ring.first_segment + (index - ring.first_segment + by) % ring.segment_count);
    };
    const auto [start, end] = scene.segment(index);
    return {through == start ? neighbour(ring.segment_count - 1).start : start,
            through == end ? neighbour(1).end : end};
}

// Two rings that touch pass through each other if their four directions alternate.
bool pass_through(const Scene& scene, const Crossing& touch) {
    const Point centre = touching_end({scene.segment(touch.seg1), scene.segment(touch.seg2)});
    const ByAngle before{centre};
    auto first = passage(scene, touch.seg1, centre);
    if (before(first[1], first[0])) std::swap(first[0], first[1]);
    const auto is_between = [&](Point p) { return before(first[0], p) && before(p, first[1]); };
    const auto is_beyond = [&](Point p) { return before(p, first[0]) || before(first[1], p); };
    const auto second = passage(scene, touch.seg2, centre);
    return std::ranges::any_of(second, is_between) && std::ranges::any_of(second, is_beyond);
}

bool bound_one_area(const PathOrigin& a, const PathOrigin& b) {
    return a.polygon && b.polygon && a.place.feature == b.place.feature && a.polygon->geometry == b.polygon->geometry;
}

}  // namespace

// An area is a polygon or a multipolygon: consecutive paths, and so consecutive chains of one tree.
class FaultJudge::Areas {
public:
    Areas(const Scene& scene, const Progress* progress) : scene_(scene), chains_of_area_(scene.paths().size()) {
        const std::vector<Chain> chains = chains_of(scene, {0, scene.segment_count()}, progress);
        tree_.append(chains, scene.points(), progress);
        const auto paths = scene.paths();
        std::uint32_t chain = 0;
        for (std::size_t first = 0, end = 0; first < paths.size(); first = end) {
            end = first + 1;
            while (end < paths.size() && bound_one_area(paths[first].origin, paths[end].origin)) ++end;
            const std::uint32_t first_chain = chain;
            while (chain < chains.size() && scene.path_of(chains[chain].first) < end) ++chain;
            std::fill_n(&chains_of_area_[first], end - first, SegmentRange{first_chain, chain});
        }
    }

    bool overlap_at(const Crossing& contact) {
        const Pair pair{scene_.segment(contact.seg1), scene_.segment(contact.seg2)};
        if (contact.relation == Relation::cross) return overlap_at_crossing(contact, pair);
        if (contact.relation == Relation::touch) return overlap_around(contact, touching_end(pair), std::nullopt);
        const Segment shared = overlap_of(pair);
        return overlap_around(contact, shared.start, shared.end);
    }

private:
    // An area as seen from one point: the directions in which borders leave it, and what lies just above due east.
    struct Fan {
        std::uint32_t area = UINT32_MAX;
        Point centre;
        bool starts_inside = false;
        std::vector<Point> rays;

        [[nodiscard]] bool is_inside_before(Point ray) const {
            return is_inside_at(std::ranges::lower_bound(rays, ray, ByAngle{centre}));
        }
        [[nodiscard]] bool is_inside_after(Point ray) const {
            return is_inside_at(std::ranges::upper_bound(rays, ray, ByAngle{centre}));
        }
        [[nodiscard]] bool is_inside_at(std::vector<Point>::const_iterator next) const {
            return starts_inside != ((next - rays.begin()) % 2 == 1);
        }
    };

    template <class Visit>
    void for_each_border(SegmentIndex of_area, const Box& box, Visit visit) const {
        const SegmentRange chains = chains_of_area_[scene_.path_of(of_area)];
        tree_.search(box, chains.begin, chains.end, [&](const Chain& chain) {
            const auto points = scene_.points().subspan(chain.start, chain.count + 1);
            for (std::size_t i = 0; i < chain.count; ++i) {
                if (const Segment border{points[i], points[i + 1]}; box_of(border).meets(box)) visit(border);
            }
            return true;
        });
    }

    // Consecutive contacts are mostly at the same points, so the last fans are kept.
    const Fan& fan_at(Point centre, SegmentIndex of_area, std::array<Fan, 2>& kept) const {
        const std::uint32_t area = chains_of_area_[scene_.path_of(of_area)].begin;
        for (const Fan& fan : kept) {
            if (fan.area == area && fan.centre == centre) return fan;
        }
        std::swap(kept[0], kept[1]);
        Fan& fan = kept[0];
        fan.area = area;
        fan.centre = centre;
        fan.starts_inside = false;
        fan.rays.clear();
        for_each_border(of_area, {centre, {infinity, centre.y}}, [&](const Segment& border) {
            if (lies_on(border, centre)) {
                if (border.start != centre) fan.rays.push_back(border.start);
                if (border.end != centre) fan.rays.push_back(border.end);
            } else if (const bool rises = border.end.y > centre.y; rises != (border.start.y > centre.y)) {
                fan.starts_inside ^= (side(border, centre) > 0) == rises;
            }
        });
        std::ranges::sort(fan.rays, ByAngle{centre});
        return fan;
    }

    // In any sector around a point, or only in the two beside the direction `along`.
    bool overlap_around(const Crossing& contact, Point centre, std::optional<Point> along) {
        const Fan& a = fan_at(centre, contact.seg1, kept_[0]);
        const Fan& b = fan_at(centre, contact.seg2, kept_[1]);
        const auto overlap_after = [&](Point ray) { return a.is_inside_after(ray) && b.is_inside_after(ray); };
        if (along) return overlap_after(*along) || (a.is_inside_before(*along) && b.is_inside_before(*along));
        return std::ranges::any_of(a.rays, overlap_after) || std::ranges::any_of(b.rays, overlap_after);
    }

    // One side of a border is inside, so two that cross enclose a corner of both, unless a border is there twice.
    bool overlap_at_crossing(const Crossing& contact, const Pair& pair) {
        const Box first = box_of(pair.line1), second = box_of(pair.line2);
        const Box common{{std::max(first.min.x, second.min.x), std::max(first.min.y, second.min.y)},
                         {std::min(first.max.x, second.max.x), std::min(first.max.y, second.max.y)}};
        std::optional<Point> vertex;  // that lies at the crossing
        const auto is_single = [&](SegmentIndex of_area, const Segment& own, const Segment& other) {
            bool odd = false;
            for_each_border(of_area, common, [&](const Segment& border) {
                for (const Point end : {border.start, border.end}) {
                    if (common.contains(end) && lies_on(other, end) && lies_on(own, end)) vertex = end;
                }
                odd ^= border == own || (side(own, border.start) == 0 && side(own, border.end) == 0 &&
                                         relation_of({border, other}) == Relation::cross);
            });
            return odd;
        };
        const bool first_is_single = is_single(contact.seg1, pair.line1, pair.line2);
        const bool second_is_single = is_single(contact.seg2, pair.line2, pair.line1);
        return vertex ? overlap_around(contact, *vertex, std::nullopt) : first_is_single && second_is_single;
    }

    const Scene& scene_;
    BoxTree tree_;
    std::vector<SegmentRange> chains_of_area_;  // by path
    std::array<std::array<Fan, 2>, 2> kept_;
};

FaultJudge::FaultJudge(const Scene& scene, const Progress* progress) : scene_(scene), progress_(progress) {}
FaultJudge::~FaultJudge() = default;

MapFault FaultJudge::fault_of(const Crossing& crossing) {
    const PathIndex first = scene_.path_of(crossing.seg1), second = scene_.path_of(crossing.seg2);
    const PathOrigin& a = scene_.paths()[first].origin;
    const PathOrigin& b = scene_.paths()[second].origin;
    if (!a.polygon || !b.polygon) return MapFault::none;
    if (first == second) return MapFault::kink;
    if (bound_one_area(a, b))
        return crossing.relation != Relation::touch || pass_through(scene_, crossing) ? MapFault::rings
                                                                                      : MapFault::none;
    if (a.place.feature == b.place.feature) return MapFault::none;
    if (!areas_) areas_ = std::make_unique<Areas>(scene_, progress_);
    return areas_->overlap_at(crossing) ? MapFault::intrusion : MapFault::none;
}

std::span<const std::string_view> names(MapFault) {
    static constexpr std::array<std::string_view, 5> words{"", "kink", "rings", "intrusion", "unclosed"};
    return words;
}

std::string fault_sentence(const Scene& scene, const Contact& contact) {
    const auto& [seg1, seg2, relation] = contact.crossing;
    const bool shares = relation == Relation::overlap || relation == Relation::spike;
    const auto where = [&](SegmentIndex segment) {
        const std::string place = place_text(scene, segment);
        return place.empty() ? fmt::format("segment {}", segment + 1) : place;
    };
    const std::string first = where(seg1), second = where(seg2);
    switch (contact.fault) {
        case MapFault::none: break;
        case MapFault::kink:
            return fmt::format(
                "The ring {} itself, at {} and {}.",
                shares                        ? "runs back over"
                : relation == Relation::cross ? "crosses"
                                              : "touches",
                first,
                scene.place_of(seg2).vertex != 0 ? fmt::format("vertex {}", scene.place_of(seg2).vertex) : second);
        case MapFault::rings:
            return fmt::format("Two rings of one feature {}: {} and {}.",
                               shares ? "share a stretch" : "pass through each other", first, second);
        case MapFault::intrusion:
            return fmt::format("The insides of two features overlap here: {} and {}.", first, second);
        case MapFault::unclosed:
            return fmt::format("The file does not end this ring at its start: {}.",
                               ring_text(scene, scene.path_of(seg1)));
    }
    return "";
}

}  // namespace segstep
