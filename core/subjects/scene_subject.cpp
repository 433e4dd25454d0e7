// A recording or a map: paths of points, which can be edited.
#include <algorithm>
#include <cmath>

#include "core/index/scene_index.hpp"
#include "core/subjects/subject.hpp"

namespace segstep {
namespace {

class SceneSubject final : public Subject {
public:
    explicit SceneSubject(std::shared_ptr<const Scene> scene) : scene_(std::move(scene)) {}

    void catch_up() override { segments_ = scene_->segment_count(); }

    [[nodiscard]] Counts count_paths_and_segments() const override {
        return {.paths = segments_ == 0 ? 0 : scene_->path_of(segments_ - 1) + 1, .segments = segments_};
    }
    [[nodiscard]] Box bounds() const override { return scene_->bounds(); }
    [[nodiscard]] Segment segment(FrameIndex, SegmentIndex index) const override { return scene_->segment(index); }
    [[nodiscard]] bool are_neighbours(FrameIndex, SegmentIndex older, SegmentIndex newer) const override {
        return scene_->are_neighbours(older, newer);
    }

    // The limits keep a hunt within a second or two, and keep one crowded place from filling it.
    [[nodiscard]] std::vector<Pair> close_pairs(Progress* progress) const override {
        constexpr std::size_t most_heads = 20'000, most_a_head = 50, plenty = 100'000;
        constexpr std::size_t most_candidates = 1000;  // the index gives whole chains, of which few segments are close
        const Scene& scene = *scene_;
        const SceneIndex index(scene, progress);
        std::vector<Pair> pairs;
        std::vector<SegmentIndex> near;
        for (SegmentIndex head = 0; head < segments_; head += static_cast<SegmentIndex>(segments_ / most_heads + 1)) {
            const Box box = box_of(scene.segment(head));
            near.clear();
            index.collect(box, most_candidates, near);
            std::erase_if(near, [&](SegmentIndex older) {
                return older >= head || scene.are_neighbours(older, head) || !box_of(scene.segment(older)).meets(box);
            });
            near.resize(std::min(near.size(), pairs.size() < plenty ? most_a_head : 1));
            for (const SegmentIndex older : near) pairs.push_back({scene.segment(older), scene.segment(head)});
        }
        return pairs;
    }

    [[nodiscard]] Log segments_as_log() const override {
        Log log{.frames = {{.segments = std::vector<Segment>(segments_)}}};
        for (SegmentIndex i = 0; i < segments_; ++i) log.frames[0].segments[i] = scene_->segment(i);
        return log;
    }

    [[nodiscard]] std::vector<Field> segment_fields() const override {
        const auto time = [this](const Step& step) {
            const double ms = time_of_end(step.seg2);
            return std::isnan(ms) ? Value() : Value(ms);
        };
        return {{"time", FieldGroup::measure, time}};
    }

    [[nodiscard]] bool has_paths() const override { return true; }
    [[nodiscard]] bool can_be_edited() const override { return true; }
    [[nodiscard]] bool has_polygons() const override { return scene_->has_polygons(); }
    [[nodiscard]] bool has_times() const override { return scene_->has_times(); }
    [[nodiscard]] double time_of_end(SegmentIndex index) const override {
        return index < scene_->segment_count() ? scene_->time_of(scene_->start_of(index) + 1) : no_time;
    }
    [[nodiscard]] const Scene* scene() const override { return scene_.get(); }

private:
    std::shared_ptr<const Scene> scene_;
    SegmentIndex segments_ = scene_->segment_count();
};

}  // namespace

std::unique_ptr<Subject> subject_of(std::shared_ptr<const Scene> scene) {
    return std::make_unique<SceneSubject>(std::move(scene));
}

}  // namespace segstep
