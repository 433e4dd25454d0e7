#include "core/search/scene_index.hpp"

#include "core/search/box_tree.hpp"

namespace segstep {

struct SceneIndex::Tree {
    BoxTree boxes;
    SegmentIndex size = 0;
};

SceneIndex::SceneIndex(const Scene& scene, Progress* progress) {
    report(progress, 0);
    std::vector<Run> runs = runs_of(scene, {0, scene.segment_count()}, progress);
    arrange_in_space(runs, scene.points(), progress);
    report(progress, 0.5);
    auto tree = std::make_shared<Tree>();
    tree->size = scene.segment_count();
    tree->boxes.append(runs, scene.points(), progress);
    tree_ = std::move(tree);
    report(progress, 1);
}

SegmentIndex SceneIndex::size() const {
    return tree_->size;
}

bool SceneIndex::collect(const Box& box, std::size_t limit, std::vector<SegmentIndex>& found) const {
    const std::size_t before = found.size();
    return tree_->boxes.search(box, 0, tree_->boxes.runs().size(), [&](const Run& run) {
        for (std::uint32_t i = 0; i < run.count; ++i) found.push_back(run.first + i);
        return found.size() - before <= limit;
    });
}

}  // namespace segstep
