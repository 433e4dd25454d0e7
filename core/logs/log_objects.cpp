#include "core/logs/log_objects.hpp"

#include <fmt/format.h>

#include <numeric>

#include "core/exact/first_contact.hpp"
#include "core/logs/shape_index.hpp"

namespace segstep {
namespace {

std::size_t standing_paths(const Log& log) {
    return log.standing ? log.frames[*log.standing].paths.size() : 0;
}

}  // namespace

LogObjects::LogObjects(const Log& log) : log_(log) {
    if (standing_paths(log) == 0) return;
    const LogFrame& standing = log.frames[*log.standing];
    standing_ = Owners(standing);
    for (SegmentIndex i = 0; i < standing.segments.size(); ++i) {
        if (standing_.of(i).empty()) continue;
        if (standing.is_segment(i)) {
            numbers_.emplace(key_of(standing.segments[i]), i);
        } else {
            shape_numbers_.emplace(standing.shapes[i], i);
        }
    }
    index_ = std::make_shared<const ShapeIndex>(standing, standing_);
}

bool LogObjects::is_stale() const {
    return standing_.path_count() != standing_paths(log_);
}

std::optional<SegmentIndex> LogObjects::find(FrameIndex frame, SegmentIndex index) const {
    const LogFrame& own = log_.frames[frame];
    if (index >= own.segments.size()) return index - own.segments.size();
    const auto look_up = [](const auto& numbers, const auto& key) {
        const auto found = numbers.find(key);
        return found != numbers.end() ? std::optional(found->second) : std::nullopt;
    };
    return own.is_segment(index) ? look_up(numbers_, key_of(own.segments[index]))
                                 : look_up(shape_numbers_, own.shapes[index]);
}

std::vector<SegmentIndex> LogObjects::near(const Box& box) const {
    return index_ ? index_->near(box) : std::vector<SegmentIndex>();
}

std::vector<SegmentIndex> LogObjects::near(const Shape& shape) const {
    return index_ ? index_->near(shape) : std::vector<SegmentIndex>();
}

std::shared_ptr<const Owners> LogObjects::owners_in(FrameIndex index) const {
    const LogFrame& frame = log_.frames[index];
    const std::scoped_lock lock(mutex_);
    constexpr std::size_t max_small_frame = 32;  // the owners of every larger frame are kept, but of these only one
    const bool is_large = frame.segments.size() + frame.paths.size() > max_small_frame;
    if (!is_large && latest_small_frame_.first != index) latest_small_frame_ = {index, nullptr};
    std::shared_ptr<const Owners>& kept = is_large ? large_frames_[index] : latest_small_frame_.second;
    if (!kept || kept->path_count() != frame.paths.size()) kept = std::make_shared<const Owners>(frame);
    return kept;
}

std::array<PathPart, 2> LogObjects::parts_of(FrameIndex frame, SegmentIndex seg1, SegmentIndex seg2) const {
    const std::shared_ptr<const Owners> own = owners_in(frame);
    const auto owners_of = [&](SegmentIndex segment) {
        std::vector<PathPart> parts(own->of(segment).begin(), own->of(segment).end());
        if (const auto standing = frame != log_.standing ? find(frame, segment) : std::nullopt)
            parts.insert(parts.end(), standing_.of(*standing).begin(), standing_.of(*standing).end());
        return parts;
    };
    const std::vector<PathPart> first = owners_of(seg1), second = owners_of(seg2);
    for (const PathPart& a : first) {
        for (const PathPart& b : second) {
            if (a.path != b.path && layers_collide(log_, *a.path, *b.path)) return {a, b};
        }
    }
    return {first.empty() ? PathPart{} : first[0], second.empty() ? PathPart{} : second[0]};
}

std::array<std::string, 2> LogObjects::names_of(FrameIndex frame, SegmentIndex seg1, SegmentIndex seg2) const {
    if (log_.texts.size() == 1) return {};
    const auto [first, second] = parts_of(frame, seg1, seg2);
    const auto name_of = [&](const PathPart& part) { return log_.texts[part.path != nullptr ? part.path->name : 0]; };
    return {name_of(first), name_of(second)};
}

std::array<std::string, 2> LogObjects::labels_of(FrameIndex frame, SegmentIndex seg1, SegmentIndex seg2) const {
    const auto label_of = [&](const PathPart& part, SegmentIndex segment) {
        if (part.path == nullptr || part.path->name == 0)
            return fmt::format("{} {}", segstep::name(log_.shape(frame, segment).kind()), segment + 1);
        const std::string& name = log_.texts[part.path->name];
        return part.path->segments.size() == 1 ? name : fmt::format("{} (edge {})", name, part.place + 1);
    };
    const auto [first, second] = parts_of(frame, seg1, seg2);
    return {label_of(first, seg1), label_of(second, seg2)};
}

std::vector<Segment> trail_of(const Log& log, TextIndex name) {
    std::vector<Segment> trail;
    const auto add = [&](const Shape& shape, const Segment& bounds) {
        if (is_a_move(shape.kind())) return trail.push_back({shape.points()[0], shape.points()[1]});
        const Point middle{std::midpoint(bounds.start.x, bounds.end.x), std::midpoint(bounds.start.y, bounds.end.y)};
        trail.push_back({trail.empty() ? middle : trail.back().end, middle});
    };
    for (const LogFrame& frame : log.frames) {
        for (const LogPath& path : frame.paths) {
            if (path.name != name) continue;
            for (const SegmentIndex index : path.segments) add(frame.shape(index), frame.segments[index]);
        }
    }
    return trail;
}

}  // namespace segstep
