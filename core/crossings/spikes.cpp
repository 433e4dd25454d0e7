#include "core/crossings/spikes.hpp"

#include "core/exact/side.hpp"
#include "core/system/cancellation.hpp"

namespace segstep {
namespace {

// A ring as a linked list, from which the tips of spikes are cut until it has none.
class TrimmedRing {
public:
    TrimmedRing(std::span<const Point> vertices, const Progress* progress)
        : points_(vertices), links_(vertices.size()), left_(static_cast<std::uint32_t>(vertices.size())) {
        for (std::uint32_t i = 0; i < left_; ++i) links_[i] = {(i + left_ - 1) % left_, (i + 1) % left_};
        // Where a spike lies along an edge, both its tip and its foot turn back. The tip is the one that is left and
        // reached by the same edge, so those are cut first.
        cut_tips(Tips::retraced, progress);
        cut_tips(Tips::all, progress);
    }

    [[nodiscard]] bool is_empty() const { return left_ < 3; }
    [[nodiscard]] bool has(std::uint32_t vertex) const { return links_[vertex].cut_at == 0; }
    [[nodiscard]] std::uint32_t next(std::uint32_t vertex) const { return links_[vertex].next; }
    [[nodiscard]] bool was_cut_before(std::uint32_t a, std::uint32_t b) const {
        return links_[a].cut_at < links_[b].cut_at;
    }

private:
    enum class Tips : std::uint8_t { retraced, all };
    struct Link {
        std::uint32_t previous = 0;
        std::uint32_t next = 0;
        std::uint32_t cut_at = 0;  // counts the cuts from 1
    };

    [[nodiscard]] bool is_tip(std::uint32_t vertex, Tips tips) const {
        const Point before = points_[links_[vertex].previous], at = points_[vertex], after = points_[next(vertex)];
        if (before == after) return true;
        return tips == Tips::all && comes_before(before, at) == comes_before(after, at) &&
               side({before, at}, after) == 0;
    }

    void cut(std::uint32_t vertex) {
        Link& link = links_[vertex];
        links_[link.previous].next = link.next;
        links_[link.next].previous = link.previous;
        link.cut_at = static_cast<std::uint32_t>(links_.size()) - --left_;
    }

    void cut_tips(Tips tips, const Progress* progress) {
        constexpr std::uint32_t vertices_per_check = 1U << 14;
        std::vector<std::uint32_t> waiting;
        for (std::uint32_t start = 0; start < links_.size(); ++start) {
            if (start % vertices_per_check == 0) stop_if_cancelled(progress);
            for (waiting.assign(1, start); !waiting.empty() && !is_empty();) {
                const std::uint32_t vertex = waiting.back();
                waiting.pop_back();
                if (!has(vertex) || !is_tip(vertex, tips)) continue;
                const std::uint32_t before = links_[vertex].previous, after = next(vertex);
                cut(vertex);
                if (points_[before] == points_[after]) cut(after);
                waiting.insert(waiting.end(), {next(before), before});
            }
        }
    }

    std::span<const Point> points_;
    std::vector<Link> links_;
    std::uint32_t left_;
};

// `reach` runs from one vertex that is left to the next, over those that were cut.
Spike spike_within(const Scene& scene, const TrimmedRing& trimmed, RingSection reach) {
    const auto vertex = [&](std::uint32_t edges) { return vertex_after(scene, reach.first, edges); };
    const auto point = [&](std::uint32_t edges) { return point_at(scene, vertex(edges)); };
    Spike spike{reach, reach, vertex(1)};
    for (std::uint32_t i = 2; i < reach.edges; ++i) {
        if (trimmed.was_cut_before(vertex(i).index, spike.tip.index)) spike.tip = vertex(i);
    }
    // A spike that comes back to the vertex that it left is a section by itself, which a neighbour may share.
    if (point(0) == point(reach.edges - 1)) {
        spike.section = {vertex(0), reach.edges - 1};
    } else if (point(1) == point(reach.edges)) {
        spike.section = {vertex(1), reach.edges - 1};
    }
    return spike;
}

}  // namespace

RingSpikes spikes_of(const Scene& scene, PathIndex ring, const Progress* progress) {
    const std::uint32_t count = scene.paths()[ring].segment_count;
    const TrimmedRing trimmed(scene.points_of(ring).first(count), progress);
    RingSpikes found{.ring_is_empty = trimmed.is_empty()};
    for (std::uint32_t index = 0; index < count && !found.ring_is_empty; ++index) {
        if (!trimmed.has(index)) continue;
        const std::uint32_t edges = (trimmed.next(index) + count - index) % count;
        if (edges > 1) found.spikes.push_back(spike_within(scene, trimmed, {{ring, index}, edges}));
    }
    return found;
}

}  // namespace segstep
