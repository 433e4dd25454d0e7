#include "core/index/scene_index.hpp"

#include "core/index/box_tree.hpp"

namespace segstep {

SceneIndex::SceneIndex(const Scene& scene, Progress* progress) : size_(scene.segment_count()) {
    report(progress, 0);
    std::vector<Chain> chains = chains_of(scene, {0, size_}, progress);
    arrange_in_space(chains, scene.points(), progress);
    report(progress, 0.5);
    auto tree = std::make_shared<BoxTree>();
    tree->append(chains, scene.points(), progress);
    tree_ = std::move(tree);
    report(progress, 1);
}

bool SceneIndex::collect(const Box& box, std::size_t limit, std::vector<SegmentIndex>& found) const {
    const std::size_t before = found.size();
    return tree_->search(box, 0, tree_->chains().size(), [&](const Chain& chain) {
        for (std::uint32_t i = 0; i < chain.count; ++i) found.push_back(chain.first + i);
        return found.size() - before <= limit;
    });
}

}  // namespace segstep
