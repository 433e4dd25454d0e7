// A tree of boxes over a list of chains, eight to a node, that grows by appending.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <span>
#include <vector>

#include "core/index/chains.hpp"
#include "core/index/shared_walk.hpp"
#include "core/system/cancellation.hpp"

namespace segstep {

// It has no pointers: box i of one level covers node i of the level below, and box i of level 0 covers chain i. So it
// is as good as the order of its chains, and a stretch of that order can be searched alone.
class BoxTree {
public:
    static constexpr std::size_t fanout = 8;

    struct Node {
        using Lanes = std::array<double, fanout>;
        Lanes min_x, min_y, max_x, max_y;

        Node();  // of empty boxes
        [[nodiscard]] Box box(std::size_t i) const { return {{min_x[i], min_y[i]}, {max_x[i], max_y[i]}}; }
        void set(std::size_t i, const Box& box);
        [[nodiscard]] unsigned meeting(const Box& other) const;  // a bit for each box
    };

    // `box_of_chain(chain, points)` gives a chain's box, on any thread. If this is cancelled the tree is left empty.
    template <class BoxOfChain>
    void append(std::span<const Chain> chains, std::span<const Point> points, BoxOfChain box_of_chain,
                const Progress* progress) {
        const std::size_t old_size = chains_.size();
        chains_.insert(chains_.end(), chains.begin(), chains.end());
        levels_[0].resize((chains_.size() + fanout - 1) / fanout);
        try {
            for_each_chunk(chains.size(), [&](std::size_t from, std::size_t to) {
                stop_if_cancelled(progress);
                for (std::size_t i = from; i < to; ++i) {
                    if (i + 16 < to) prefetch(chains[i + 16], points);
                    const std::size_t leaf = old_size + i;
                    levels_[0][leaf / fanout].set(leaf % fanout, box_of_chain(chains[i], points));
                }
            });
        } catch (const Cancelled&) {
            *this = {};
            throw;
        }
        refit_from(old_size);
    }

    void append(std::span<const Chain> chains, std::span<const Point> points, const Progress* progress) {
        append(
            chains, points, [](const Chain& chain, std::span<const Point> all) { return box_of(chain, all); },
            progress);
    }

    [[nodiscard]] std::span<const Chain> chains() const { return chains_; }
    [[nodiscard]] std::size_t top_level() const { return levels_.size() - 1; }  // it has one node, unless empty
    [[nodiscard]] const Node& node(std::size_t level, std::size_t index) const { return levels_[level][index]; }

    // Calls `visit` with each of chains()[from, to) whose box meets `box`, last first, until it returns false. Returns
    // whether it reached the end.
    template <class Visit>
    bool search(const Box& box, std::size_t from, std::size_t to, Visit visit) const {
        return from >= to || search_below(top_level(), 0, box, from, to, visit);
    }

private:
    template <class Visit>
    bool search_below(std::size_t level, std::size_t index, const Box& box, std::size_t from, std::size_t to,
                      Visit& visit) const {
        const std::size_t shift = level * std::countr_zero(fanout);
        for (unsigned lanes = node(level, index).meeting(box); lanes != 0; lanes ^= std::bit_floor(lanes)) {
            const std::size_t child = index * fanout + std::bit_width(lanes) - 1;
            if (child < from >> shift || child > (to - 1) >> shift) continue;
            if (!(level == 0 ? visit(chains_[child]) : search_below(level - 1, child, box, from, to, visit)))
                return false;
        }
        return true;
    }

    void set(std::size_t level, std::size_t index, const Box& box);
    void refit_from(std::size_t chain);

    std::vector<Chain> chains_;
    std::vector<std::vector<Node>> levels_{1};
};

}  // namespace segstep
