#include "core/logs/owners.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace segstep {

bool layers_collide(const Log& log, const LogPath& a, const LogPath& b) {
    const auto is_against = [&](const LogPath& one, const LogPath& other) {
        return std::ranges::count(log.layer_lists[one.against], other.layer) > 0;
    };
    return (a.layer == 0 && b.layer == 0) || is_against(a, b) || is_against(b, a);
}

std::vector<TextIndex> empty_layers(const Log& log) {
    std::set<TextIndex> named;
    for (const std::vector<TextIndex>& against : log.layer_lists) named.insert(against.begin(), against.end());
    for (const TextIndex layer : log.layers) named.erase(layer);
    named.erase(0);
    return {named.begin(), named.end()};
}

Owners::Owners(const LogFrame& frame) : ranges_(frame.segments.size()), path_count_(frame.paths.size()) {
    for (const LogPath& path : frame.paths) {
        for (const SegmentIndex segment : path.segments) ++ranges_[segment].count;
    }
    std::uint32_t room = 0;
    for (PartRange& range : ranges_) room += std::exchange(range, {room, 0}).count;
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

void Owners::add(SegmentIndex segment, const PathPart& part) {
    int alike = 0;
    for (const PathPart& known : of(segment)) {
        const LogPath &a = *known.path, &b = *part.path;
        if (known.start != part.start || a.layer != b.layer || a.against != b.against || a.want != b.want) continue;
        if (a.name == b.name || ++alike == 2) return;
    }
    PartRange& range = ranges_[segment];
    parts_[range.first + range.count++] = part;
}

std::span<const PathPart> Owners::of(SegmentIndex segment) const {
    if (segment >= ranges_.size()) return {};
    return std::span(parts_).subspan(ranges_[segment].first, ranges_[segment].count);
}

bool Owners::are_neighbours(SegmentIndex a, SegmentIndex b, const PathRole& role) const {
    return std::ranges::binary_search(neighbours_, Neighbours{std::min(a, b), std::max(a, b), role});
}

}  // namespace segstep
