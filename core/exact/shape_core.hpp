// The core of a shape: what is left without its radius. It is one edge, which may be a point or have no end, or else a
// ring of edges around an area. One routine can then serve every pair of kinds.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "segstep/settings.hpp"
#include "segstep/shape.hpp"

namespace segstep {

class ShapeCore {
public:
    // It may refer to the shape's points. A box or a polygon that has no area becomes one edge.
    explicit ShapeCore(const Shape& shape);
    ShapeCore(const ShapeCore&) = delete;
    ShapeCore& operator=(const ShapeCore&) = delete;

    [[nodiscard]] bool is_ring() const { return points_.size() > 2; }
    [[nodiscard]] Extent extent() const { return extent_; }
    [[nodiscard]] double radius() const { return radius_; }
    [[nodiscard]] std::span<const Point> points() const { return points_; }  // of a ring, no neighbours are equal

    [[nodiscard]] std::size_t count_edges() const { return is_ring() ? points_.size() : 1; }
    [[nodiscard]] Segment edge(std::size_t index) const {
        return {points_[index], points_[index + 1 < points_.size() ? index + 1 : 0]};
    }
    [[nodiscard]] Segment edge_before(std::size_t index) const {
        return edge((index > 0 ? index : points_.size()) - 1);
    }

    // These two are for a ring. Its winding is 1 if the inside is on the positive side() of its edges, and else -1.
    [[nodiscard]] int winding() const;
    [[nodiscard]] bool surrounds(Point point) const;  // which must not lie on it

private:
    std::array<Point, 4> few_;
    std::vector<Point> without_repeats_;
    std::span<const Point> points_;
    Extent extent_ = Extent::segment;
    double radius_ = 0;
};

// Boxes around runs of consecutive edges, each run halved again and again, so that two long outlines are compared only
// where they lie close.
class EdgeBoxes {
public:
    explicit EdgeBoxes(const ShapeCore& core);

    // Calls `visit(i, j)` for each edge of this core and edge of the other whose boxes meet, until it gives false.
    template <class Visit>
    bool for_each_close_pair(const EdgeBoxes& other, const Visit& visit) const {
        return visit_runs(whole(), other, other.whole(), visit);
    }

private:
    static constexpr std::size_t longest_plain_run =
        8;  // edges; comparing so few with each other is quicker than a tree

    struct Run {
        std::size_t node = 1, begin = 0, end = 0;

        [[nodiscard]] std::size_t size() const { return end - begin; }
        [[nodiscard]] Run first_half() const { return {2 * node, begin, begin + size() / 2}; }
        [[nodiscard]] Run second_half() const { return {2 * node + 1, begin + size() / 2, end}; }
    };

    [[nodiscard]] Run whole() const { return {1, 0, core_.count_edges()}; }
    [[nodiscard]] const Box& box_of_run(Run run) const { return run.node == 1 ? whole_box_ : boxes_[run.node]; }
    Box add_boxes(Run run);

    template <class Visit>
    bool visit_runs(Run own, const EdgeBoxes& other, Run others, const Visit& visit) const {
        if (!box_of_run(own).meets(other.box_of_run(others))) return true;
        if (own.size() > longest_plain_run && own.size() >= others.size())
            return visit_runs(own.first_half(), other, others, visit) &&
                   visit_runs(own.second_half(), other, others, visit);
        if (others.size() > longest_plain_run)
            return visit_runs(own, other, others.first_half(), visit) &&
                   visit_runs(own, other, others.second_half(), visit);
        for (std::size_t i = own.begin; i < own.end; ++i) {
            const Box box = box_of_edge(i);
            if (!box.meets(other.box_of_run(others))) continue;
            for (std::size_t j = others.begin; j < others.end; ++j) {
                if (box.meets(other.box_of_edge(j)) && !visit(i, j)) return false;
            }
        }
        return true;
    }

    [[nodiscard]] Box box_of_edge(std::size_t index) const {
        constexpr Box everywhere{{-infinity, -infinity}, {infinity, infinity}};
        return core_.extent() == Extent::segment ? box_of(core_.edge(index)) : everywhere;
    }

    const ShapeCore& core_;
    std::vector<Box> boxes_;  // by node, and empty if there is only the whole
    Box whole_box_;
};

}  // namespace segstep
