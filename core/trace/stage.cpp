#include "core/trace/stage.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace segstep {
namespace {

std::size_t standing_paths(const Log& log) {
    return log.standing ? log.frames[*log.standing].paths.size() : 0;
}

}  // namespace

std::vector<Part> parts_of(const LogFrame& frame) {
    std::vector<Part> parts(frame.segments.size());
    for (const LogPath& path : frame.paths) {
        for (SegmentIndex place = 0; place < path.segments.size(); ++place) {
            if (Part& part = parts[path.segments[place]]; part.path == nullptr) part = {&path, place};
        }
    }
    return parts;
}

Stage::Stage(const Log& log) : log_(log), path_count_(standing_paths(log)) {
    if (path_count_ == 0) return;
    const LogFrame& standing = log.frames[*log.standing];
    parts_ = parts_of(standing);
    Scene scene;
    for (SegmentIndex i = 0; i < parts_.size(); ++i) {
        if (parts_[i].path == nullptr) continue;
        numbers_.emplace(key_of(standing.segments[i]), i);
        indexed_.push_back(i);
        scene.start_path();
        scene.add_point(standing.segments[i].start);
        scene.add_point(standing.segments[i].end);
    }
    index_.emplace(scene);
}

bool Stage::is_stale() const {
    return path_count_ != standing_paths(log_);
}

std::optional<SegmentIndex> Stage::find(const Segment& segment) const {
    const auto found = numbers_.find(key_of(segment));
    return found != numbers_.end() ? std::optional(found->second) : std::nullopt;
}

std::vector<SegmentIndex> Stage::near(const Box& box) const {
    std::vector<SegmentIndex> found;
    if (index_) index_->collect(box, indexed_.size(), found);
    for (SegmentIndex& index : found) index = indexed_[index];
    return found;
}

Part Stage::part_of(FrameIndex frame, SegmentIndex segment) const {
    if (const auto standing = find(log_.segment(frame, segment))) return parts_[*standing];
    for (const LogPath& path : log_.frames[frame].paths) {
        const auto found = std::ranges::find(path.segments, segment);
        if (found != path.segments.end()) return {&path, static_cast<SegmentIndex>(found - path.segments.begin())};
    }
    return {};
}

std::string Stage::name_of(FrameIndex frame, SegmentIndex segment) const {
    const LogPath* path = log_.texts.size() > 1 ? part_of(frame, segment).path : nullptr;
    return path != nullptr ? log_.texts[path->name] : "";
}

std::string Stage::label_of(FrameIndex frame, SegmentIndex segment) const {
    const Part part = log_.texts.size() > 1 ? part_of(frame, segment) : Part{};
    if (part.path == nullptr || part.path->name == 0) return fmt::format("segment {}", segment + 1);
    const std::string& name = log_.texts[part.path->name];
    return part.path->segments.size() == 1 ? name : fmt::format("{} (edge {})", name, part.place + 1);
}

}  // namespace segstep
