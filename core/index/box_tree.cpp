#include "core/index/box_tree.hpp"

namespace segstep {

BoxTree::Node::Node() {
    for (std::size_t i = 0; i < fanout; ++i) set(i, Box{});
}

void BoxTree::Node::set(std::size_t i, const Box& box) {
    min_x[i] = box.min.x;
    min_y[i] = box.min.y;
    max_x[i] = box.max.x;
    max_y[i] = box.max.y;
}

unsigned BoxTree::Node::meeting(const Box& other) const {
    unsigned lanes = 0;
    for (std::size_t i = 0; i < fanout; ++i) {
        // Without branches, which would be mispredicted.
        const bool in_x = std::max(min_x[i], other.min.x) <= std::min(max_x[i], other.max.x);
        const bool in_y = std::max(min_y[i], other.min.y) <= std::min(max_y[i], other.max.y);
        lanes |= (static_cast<unsigned>(in_x) & static_cast<unsigned>(in_y)) << i;
    }
    return lanes;
}

void BoxTree::set(std::size_t level, std::size_t index, const Box& box) {
    if (index / fanout == levels_[level].size()) levels_[level].emplace_back();
    levels_[level][index / fanout].set(index % fanout, box);
}

void BoxTree::refit_from(std::size_t chain) {
    std::size_t changed = chain;
    for (std::size_t level = 0; levels_[level].size() > 1; ++level) {
        changed /= fanout;
        if (level == top_level()) {
            levels_.emplace_back();
            changed = 0;
        }
        for (std::size_t index = changed; index < levels_[level].size(); ++index) {
            Box all;
            for (std::size_t i = 0; i < fanout; ++i) all.add(node(level, index).box(i));
            set(level + 1, index, all);
        }
    }
}

}  // namespace segstep
