// The core of a shape: what is left without its radius. It is one edge, which may be a point or have no end, or else a
// ring of edges around an area. One routine can then serve every pair of kinds.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "segstep/step.hpp"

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

Relation relation_of_edges(const ShapeCore& a, std::size_t i, const ShapeCore& b, std::size_t j);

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

    // Calls `visit(i, j)` for each two edges that may be no further apart than `reach`, which it may lessen as it goes.
    // Nearer runs come first, so that it soon does.
    template <class Visit>
    void for_each_pair_within(const double& reach, const EdgeBoxes& other, const Visit& visit) const {
        visit_runs_within(reach, whole(), other, other.whole(), visit);
    }

private:
    // Comparing so few edges with each other is quicker than a tree.
    static constexpr std::size_t longest_plain_run = 8;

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

    static double least_distance(const Box& a, const Box& b);  // never more than the true one

    template <class Visit>
    void visit_runs_within(const double& reach, Run own, const EdgeBoxes& other, Run others, const Visit& visit) const {
        if (std::max(own.size(), others.size()) <= longest_plain_run) {
            for (std::size_t i = own.begin; i < own.end; ++i) {
                for (std::size_t j = others.begin; j < others.end; ++j) {
                    if (least_distance(box_of_edge(i), other.box_of_edge(j)) <= reach) visit(i, j);
                }
            }
            return;
        }
        using Runs = std::pair<Run, Run>;
        std::array<Runs, 2> halves{{{own.first_half(), others}, {own.second_half(), others}}};
        if (own.size() < others.size()) halves = {{{own, others.first_half()}, {own, others.second_half()}}};
        const auto distance = [&](const Runs& runs) {
            return least_distance(box_of_run(runs.first), other.box_of_run(runs.second));
        };
        if (distance(halves[1]) < distance(halves[0])) std::swap(halves[0], halves[1]);
        for (const Runs& runs : halves) {
            if (distance(runs) <= reach) visit_runs_within(reach, runs.first, other, runs.second, visit);
        }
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
