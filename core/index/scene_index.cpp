#include "core/index/scene_index.hpp"

#include "core/index/box_tree.hpp"

namespace segstep {

struct SceneIndex::Tree {
    BoxTree boxes;
    SegmentIndex size = 0;
};

SceneIndex::SceneIndex(const Scene& scene, Progress* progress) {
    report(progress, 0);
    std::vector<Chain> chains = chains_of(scene, {0, scene.segment_count()}, progress);
    arrange_in_space(chains, scene.points(), progress);
    report(progress, 0.5);
    auto tree = std::make_shared<Tree>();
    tree->size = scene.segment_count();
    tree->boxes.append(chains, scene.points(), progress);
    tree_ = std::move(tree);
    report(progress, 1);
}

SegmentIndex SceneIndex::size() const {
    return tree_->size;
}

bool SceneIndex::collect(const Box& box, std::size_t limit, std::vector<SegmentIndex>& found) const {
    const std::size_t before = found.size();
    return tree_->boxes.search(box, 0, tree_->boxes.chains().size(), [&](const Chain& chain) {
        for (std::uint32_t i = 0; i < chain.count; ++i) found.push_back(chain.first + i);
        return found.size() - before <= limit;
    });
}

}  // namespace segstep
