#include "core/formats/log/frame_numbers.hpp"

#include <bit>

#include "core/logs/stand_in.hpp"
#include "core/model/shape_key.hpp"

namespace segstep {
namespace {

using PointBits = std::array<std::uint64_t, 2>;

bool same_bits(Point a, Point b) {
    const auto p = std::bit_cast<PointBits>(a);
    const auto q = std::bit_cast<PointBits>(b);
    return p[0] == q[0] && p[1] == q[1];
}

// The same for a segment and its reverse.
std::size_t hash_of(const Segment& segment) {
    const auto start = std::bit_cast<PointBits>(segment.start);
    const auto end = std::bit_cast<PointBits>(segment.end);
    return static_cast<std::size_t>(mixed(mixed(start[0]) + start[1]) + mixed(mixed(end[0]) + end[1]));
}

std::size_t hash_of(const Shape& shape) {
    return ShapeHash()(shape);
}

}  // namespace

template <class Item, class Match>
std::optional<FrameNumbers::Numbered> FrameNumbers::find(FrameIndex frame, const Item& item, const Match& match) {
    const LogFrame& own = log_.frames[frame];
    const auto count = static_cast<SegmentIndex>(own.segments.size());
    constexpr SegmentIndex fewest_hashed = 16;  // a smaller frame is searched in order, and has no hash table
    if (count < fewest_hashed) {
        for (SegmentIndex index = 0; index < count; ++index) {
            if (const auto found = match(index)) return found;
        }
        return std::nullopt;
    }
    if (frame >= slots_.size()) slots_.resize(frame + 1);
    std::vector<SegmentIndex>& slots = slots_[frame];
    if (2 * own.segments.size() >= slots.size()) {
        slots.assign(std::bit_floor(4 * own.segments.size()), 0);
        for (SegmentIndex index = 0; index < count; ++index) {
            std::size_t slot = own.is_segment(index) ? hash_of(own.segments[index]) : hash_of(own.shapes[index]);
            while (slots[slot &= slots.size() - 1] != 0) ++slot;
            slots[slot] = index + 1;
        }
    }
    std::size_t slot = hash_of(item);
    for (; slots[slot &= slots.size() - 1] != 0; ++slot) {
        if (const auto found = match(slots[slot] - 1)) return found;
    }
    slots[slot] = count + 1;
    return std::nullopt;
}

FrameNumbers::Numbered FrameNumbers::find_or_add(FrameIndex frame, const Segment& segment) {
    LogFrame& own = log_.frames[frame];
    const auto found = find(frame, segment, [&](SegmentIndex index) -> std::optional<Numbered> {
        const Segment& known = own.segments[index];
        const bool is_same = same_bits(known.start, segment.start) && same_bits(known.end, segment.end);
        const bool matches = is_same || (same_bits(known.start, segment.end) && same_bits(known.end, segment.start));
        return matches && own.is_segment(index) ? std::optional(Numbered{index, !is_same}) : std::nullopt;
    });
    if (found) return *found;
    own.segments.push_back(segment);
    return {static_cast<SegmentIndex>(own.segments.size() - 1), false};
}

FrameNumbers::Numbered FrameNumbers::find_or_add(FrameIndex frame, const Shape& shape) {
    if (shape.kind() == ShapeKind::segment) return find_or_add(frame, Segment{shape.points()[0], shape.points()[1]});
    LogFrame& own = log_.frames[frame];
    const auto found = find(frame, shape, [&](SegmentIndex index) {
        const bool matches = index < own.shapes.size() && SameShapes()(own.shapes[index], shape);
        return matches ? std::optional(Numbered{index, false}) : std::nullopt;
    });
    if (found) return *found;
    while (own.shapes.size() < own.segments.size()) own.shapes.emplace_back(own.segments[own.shapes.size()]);
    own.shapes.push_back(shape);
    own.segments.push_back(stand_in_for(shape));
    log_.has_shapes = true;
    return {static_cast<SegmentIndex>(own.segments.size() - 1), false};
}

}  // namespace segstep
