#include "core/logs/frame_search.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "core/exact/first_contact.hpp"
#include "core/index/chains.hpp"
#include "core/logs/shape_index.hpp"
#include "core/system/cancellation.hpp"

namespace segstep {
namespace {

std::pair<SegmentIndex, SegmentIndex> segments_of(const Crossing& pair) {
    return {pair.seg1, pair.seg2};
}

// A frame's paths, joined up again from its segments, which are stored either way round.
struct FramePaths {
    std::vector<Point> points;
    std::vector<Chain> chains;
    std::vector<SegmentIndex> in_frame;  // the frame's number for each segment of the chains

    explicit FramePaths(const LogFrame& frame) {
        std::vector<bool> added(frame.segments.size());
        for (const LogPath& path : frame.paths) {
            for (std::size_t i = 0; i < path.segments.size(); ++i) {
                const SegmentIndex index = path.segments[i];
                if (added[index] || !frame.is_segment(index)) continue;
                add(frame.segments[index], i > 0 && in_frame.back() == path.segments[i - 1]);
                in_frame.push_back(index);
                added[index] = true;
            }
        }
    }

    void add(Segment segment, bool follows_its_neighbour) {
        if (follows_its_neighbour && segment.end == points.back()) std::swap(segment.start, segment.end);
        const bool joined = follows_its_neighbour && segment.start == points.back();
        if (!joined) points.push_back(segment.start);
        if (!joined || chains.back().count == max_chain) {
            chains.push_back(
                {static_cast<SegmentIndex>(in_frame.size()), static_cast<PointIndex>(points.size() - 1), 0});
        }
        points.push_back(segment.end);
        ++chains.back().count;
    }
};

// The segments of a frame's own paths that meet, in no order. Two that follow each other in a path may be left out.
std::vector<Crossing> path_meetings(const LogFrame& frame, const Progress* progress) {
    if (frame.paths.empty() || (frame.paths.size() == 1 && frame.paths[0].segments.size() < 3)) return {};
    FramePaths paths(frame);
    if (paths.chains.empty()) return {};
    std::vector<Crossing> pairs;
    const auto take = [&](std::span<const Crossing> crossings, double /*done*/) {
        for (const Crossing& crossing : crossings) {
            const auto [low, high] = std::minmax(paths.in_frame[crossing.seg1], paths.in_frame[crossing.seg2]);
            pairs.push_back({low, high, crossing.relation});
        }
    };
    join_segments(paths.points, std::move(paths.chains), take, progress);
    return pairs;
}

}  // namespace

std::optional<SegmentIndex> FrameSearch::standing_number(SegmentIndex index) const {
    return frame_ != log_.standing ? objects_.find(frame_, index) : std::nullopt;
}

// Two standing owners are left to the search of the standing frame.
template <class Accept>
bool FrameSearch::is_due_for_some_owners(const Crossing& pair, Accept accept) const {
    const Owners& standing = objects_.standing_owners();
    const auto standing1 = standing_number(pair.seg1), standing2 = standing_number(pair.seg2);
    const auto belong_together = [&](const PathRole& role) {
        return pair.seg1 == pair.seg2 || owners_.are_neighbours(pair.seg1, pair.seg2, role) ||
               (standing1 && standing2 && standing.are_neighbours(*standing1, *standing2, role));
    };
    const auto is_due = [&](std::span<const PathPart> first, std::span<const PathPart> second) {
        return std::ranges::any_of(first, [&](const PathPart& a) {
            return std::ranges::any_of(second, [&](const PathPart& b) {
                const PathRole role = role_of(*a.path);
                return layers_collide(log_, *a.path, *b.path) && (role != role_of(*b.path) || !belong_together(role)) &&
                       accept(a, b);
            });
        });
    };
    return is_due(owners_.of(pair.seg1), owners_.of(pair.seg2)) ||
           (standing1 && is_due(standing.of(*standing1), owners_.of(pair.seg2))) ||
           (standing2 && is_due(owners_.of(pair.seg1), standing.of(*standing2)));
}

FrameSearch::FrameSearch(const Log& log, const LogObjects& objects, FrameIndex frame, const Settings& settings,
                         const Progress* progress)
    : log_(log),
      objects_(objects),
      frame_(frame),
      own_(log.frames[frame]),
      owners_(own_),
      due_(path_meetings(own_, progress)) {
    add_shared_segments();
    if (!own_.shapes.empty() && own_.paths.size() > 1) add_meetings_of_shapes(progress);
    if (log.standing && log.standing != frame) add_standing(progress);
    std::erase_if(due_, [&](const Crossing& pair) {
        return is_touch_that_need_not_count(pair, settings) ||
               !is_due_for_some_owners(pair, [](const PathPart&, const PathPart&) { return true; });
    });
    std::ranges::sort(due_, {}, segments_of);
    due_.erase(std::unique(due_.begin(), due_.end()), due_.end());
}

bool FrameSearch::is_touch_that_need_not_count(const Crossing& pair, const Settings& settings) const {
    if (pair.relation != Relation::touch) return false;
    const bool is_of_areas = log_.has_shapes && (has_area(log_.shape(frame_, pair.seg1).kind()) ||
                                                 has_area(log_.shape(frame_, pair.seg2).kind()));
    return (is_of_areas ? settings.touch_of_areas : settings.touch) != Touch::hit;
}

// Where two paths lie on one segment they overlap there, and each meets the other's next segment.
void FrameSearch::add_shared_segments() {
    const auto is_shared = [&](SegmentIndex segment) { return owners_.of(segment).size() > 1; };
    for (SegmentIndex segment = 0; segment < own_.segments.size(); ++segment) {
        if (!is_shared(segment)) continue;
        const Shape shape = own_.shape(segment);
        due_.push_back({segment, segment, relation_of(ShapePair(shape, shape))});
    }
    for (const auto& [low, high, role] : owners_.neighbours()) {
        if (is_shared(low) || is_shared(high))
            due_.push_back({low, high, relation_of({own_.segments[low], own_.segments[high]})});
    }
}

// These are the frame's own pairs that are not two segments. The layers are asked first, since tiles touch their
// neighbours by the thousand, and are seldom tested against them.
void FrameSearch::add_meetings_of_shapes(const Progress* progress) {
    const ShapeIndex index(own_, owners_);
    for (SegmentIndex one = 0; one < own_.shapes.size(); ++one) {
        if (own_.is_segment(one) || owners_.of(one).empty()) continue;
        stop_if_cancelled(progress);
        for (const SegmentIndex other : index.near(own_.shapes[one])) {
            if (other <= one && !own_.is_segment(other)) continue;
            Crossing pair{std::min(one, other), std::max(one, other)};
            if (!is_due_for_some_owners(pair, [](const PathPart&, const PathPart&) { return true; })) continue;
            pair.relation = relation_of(ShapePair(own_.shapes[one], own_.shape(other)));
            if (pair.relation != Relation::apart) due_.push_back(pair);
        }
    }
}

// A standing segment keeps the number that the frame's own rows gave it.
void FrameSearch::add_standing(const Progress* progress) {
    const LogFrame& standing = log_.frames[*log_.standing];
    const auto count = static_cast<SegmentIndex>(own_.segments.size());
    constexpr SegmentIndex max_unhashed = 16;  // up to this many segments are gone through, with no hash table
    std::unordered_map<Shape, SegmentIndex, ShapeHash, SameShapes> numbers;
    const auto number_of = [&](const Shape& shape, SegmentIndex other) {
        if (count <= max_unhashed) {
            for (SegmentIndex i = 0; i < count; ++i) {
                if (SameShapes()(own_.shape(i), shape)) return i;
            }
            return count + other;
        }
        if (numbers.empty()) {
            for (SegmentIndex i = 0; i < count; ++i) numbers.emplace(own_.shape(i), i);
        }
        const auto own = numbers.find(shape);
        return own != numbers.end() ? own->second : count + other;
    };
    for (SegmentIndex index = 0; index < count; ++index) {
        if (owners_.of(index).empty()) continue;
        stop_if_cancelled(progress);
        ShapePair pair(own_.shape(index), {});
        for (const SegmentIndex other : objects_.near(pair.first)) {
            pair.second = standing.shape(other);
            const auto segments = pair.segments();
            const Relation relation = segments ? relation_of(*segments) : relation_of(pair);
            if (relation == Relation::apart) continue;
            const SegmentIndex number = number_of(pair.second, other);
            due_.push_back({std::min(index, number), std::max(index, number), relation});
        }
    }
}

void FrameSearch::note_compared(SegmentIndex a, SegmentIndex b) {
    const std::pair<SegmentIndex, SegmentIndex> compared = std::minmax(a, b);
    const auto found = std::ranges::lower_bound(due_, compared, {}, segments_of);
    if (found != due_.end() && segments_of(*found) == compared) found->relation = Relation::apart;
}

void FrameSearch::note_hit(SegmentIndex a, SegmentIndex b) {
    hits_.insert(hits_.end(), {{a, b}, {b, a}});
}

// A bullet that has hit a coin is still due against the walls. Of a segment that is in no path nothing is known.
bool FrameSearch::is_a_target_of(const LogPath& path, SegmentIndex segment) const {
    const auto standing = standing_number(segment);
    const std::span<const PathPart> own = owners_.of(segment), others = standing
                                                                            ? objects_.standing_owners().of(*standing)
                                                                            : std::span<const PathPart>();
    const auto collides = [&](const PathPart& each) { return layers_collide(log_, path, *each.path); };
    return (own.empty() && others.empty()) || std::ranges::any_of(own, collides) ||
           std::ranges::any_of(others, collides);
}

bool FrameSearch::wants(const PathPart& part, SegmentIndex index, SegmentIndex other) {
    if (part.path->want == Want::all) return true;
    const auto hits = std::ranges::equal_range(hits_, index, {}, &std::pair<SegmentIndex, SegmentIndex>::first);
    const auto counts = [&](const auto& hit) { return is_a_target_of(*part.path, hit.second); };
    if (hits.empty() || part.path->want == Want::any) return std::ranges::none_of(hits, counts);

    const Segment& stored = log_.segment(frame_, index);
    const bool is_reversed = stored.start != part.start;
    const Shape move = is_reversed ? Shape(Segment{stored.end, stored.start}) : log_.shape(frame_, index);
    const auto [entry, is_new] = nearest_hits_.try_emplace({index, &part});
    std::optional<Shape>& nearest = entry->second;
    if (is_new) {
        for (const auto& hit : hits) {
            // A phantom hit is nowhere on the segment, so it hides nothing. It is reported as a wrong verdict.
            const Segment& place = own_.segments[hit.second];
            if (!counts(hit) || !is_finite_pair({place, place})) continue;
            const Shape target = own_.shape(hit.second);
            if (relation_of(ShapePair(move, target)) == Relation::apart) continue;
            if (!nearest || meets_sooner(move, target, *nearest)) nearest = target;
        }
    }
    return !nearest || meets_sooner(move, log_.shape(frame_, other), *nearest);
}

std::vector<Crossing> FrameSearch::untested() && {
    std::ranges::sort(hits_);
    std::erase_if(due_, [&](const Crossing& pair) {
        return pair.relation == Relation::apart ||
               !is_due_for_some_owners(pair, [&](const PathPart& a, const PathPart& b) {
                   return wants(a, pair.seg1, pair.seg2) && wants(b, pair.seg2, pair.seg1);
               });
    });
    return std::move(due_);
}

}  // namespace segstep
