#include "core/logs/owners.hpp"

#include <algorithm>
#include <utility>

namespace segstep {

bool are_opposed(const Log& log, const LogPath& a, const LogPath& b) {
    const auto is_against = [&](const LogPath& one, const LogPath& other) {
        return std::ranges::count(log.layer_lists[one.against], other.layer) > 0;
    };
    return (a.layer == 0 && b.layer == 0) || is_against(a, b) || is_against(b, a);
}

Owners::Owners(const LogFrame& frame) : stretches_(frame.segments.size()), path_count_(frame.paths.size()) {
    for (const LogPath& path : frame.paths) {
        for (const SegmentIndex segment : path.segments) ++stretches_[segment].count;
    }
    std::uint32_t room = 0;
    for (Stretch& stretch : stretches_) room += std::exchange(stretch, {room, 0}).count;
    parts_.resize(room);

    for (const LogPath& path : frame.paths) {
        Point start = path.start;
        for (SegmentIndex place = 0; place < path.segments.size(); ++place) {
            const SegmentIndex segment = path.segments[place];
            add(segment, {&path, place, start});
            const Segment& stored = frame.segments[segment];
            start = stored.start == start ? stored.end : stored.start;
            if (place == 0 && !path.ring) continue;
            const SegmentIndex before = place > 0 ? path.segments[place - 1] : path.segments.back();
            neighbours_.push_back({std::min(before, segment), std::max(before, segment), role_of(path)});
        }
    }
    std::ranges::sort(neighbours_);
}

void Owners::add(SegmentIndex segment, const Part& part) {
    int alike = 0;
    for (const Part& known : of(segment)) {
        const LogPath &a = *known.path, &b = *part.path;
        if (known.start != part.start || a.layer != b.layer || a.against != b.against || a.want != b.want) continue;
        if (a.name == b.name || ++alike == 2) return;
    }
    Stretch& stretch = stretches_[segment];
    parts_[stretch.first + stretch.count++] = part;
}

std::span<const Part> Owners::of(SegmentIndex segment) const {
    if (segment >= stretches_.size()) return {};
    return std::span(parts_).subspan(stretches_[segment].first, stretches_[segment].count);
}

bool Owners::are_neighbours(SegmentIndex a, SegmentIndex b, const PathRole& role) const {
    return std::ranges::binary_search(neighbours_, Neighbours{std::min(a, b), std::max(a, b), role});
}

}  // namespace segstep
