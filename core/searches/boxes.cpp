// Sweep and prune. Boxes enter by their left edges, and each is compared with the active boxes that it meets.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/searches/search_run.hpp"
#include "core/system/cancellation.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

class BoxesRun final : public SearchRun {
public:
    // Walking the active list would cost its length for each box. The index finds the same pairs, in the scene's order,
    // and they are then put in the order of entry.
    BoxesRun(const Scene& scene, const Settings& settings, Progress* progress)
        : SearchRun(scene, settings), index_(scene, progress) {
        const SegmentIndex count = scene.segment_count();
        std::vector<Entry> entries(count);
        std::vector<SegmentIndex> partners, near;
        std::uint64_t met = 0;  // from both sides, so that a crowded scene is refused early
        for (SegmentIndex head = 0; head < count; ++head) {
            if (head % 256 == 0) report(progress, static_cast<double>(head) / count);
            const Box own = box(head);
            near.clear();
            collect_near(index_, own, SIZE_MAX, near);
            std::erase_if(near, [&](SegmentIndex other) {
                return other == head || !box(other).meets(own) ||
                       scene.are_neighbours(std::min(other, head), std::max(other, head));
            });
            met += near.size();
            if (met > 2 * most_search_steps) refuse();
            std::erase_if(near, [&](SegmentIndex other) { return enters_before(head, other); });
            entries[head] = {own.min.x, head, static_cast<std::uint32_t>(partners.size()),
                             static_cast<std::uint32_t>(near.size())};
            partners.insert(partners.end(), near.begin(), near.end());
        }
        std::erase_if(entries, [](const Entry& entry) { return entry.count == 0; });
        std::ranges::sort(entries, {}, [](const Entry& entry) { return std::pair(entry.left, entry.head); });
        reserve(partners.size());
        for (const Entry& entry : entries) {
            stop_if_cancelled(progress);
            const auto others = std::span(partners).subspan(entry.first, entry.count);
            std::ranges::sort(others, [&](SegmentIndex a, SegmentIndex b) { return enters_before(a, b); });
            for (const SegmentIndex other : others) compare(other, entry.head);
        }
    }

    [[nodiscard]] SearchState state_at(StepIndex step) const override {
        const SegmentIndex head = in_order_of_entry(pairs()[step]).second;
        SearchState state{.stop = box(head).min};
        const double x = box(head).min.x;
        state.active = active_at(
            index_, x, [&](SegmentIndex other) { return !enters_before(head, other) && box(other).max.x >= x; });
        std::ranges::sort(state.active, [&](SegmentIndex a, SegmentIndex b) { return enters_before(a, b); });
        return state;
    }

    [[nodiscard]] std::string why_now(StepIndex step) const override {
        const auto [other, head] = in_order_of_entry(pairs()[step]);
        return fmt::format(
            "The box around segment {} starts at x = {}, before the box around {} has ended, and they meet in y too.",
            head + 1, short_text(box(head).min.x), other + 1);
    }

    [[nodiscard]] std::string why_skipped(ComparedPair pair) const override {
        const auto [first, second] = in_order_of_entry(pair);
        const Box a = box(first), b = box(second);
        if (a.max.x < b.min.x) {
            return fmt::format("The box around segment {} ends at x = {}, and the box around {} starts {} further on.",
                               first + 1, short_text(a.max.x), second + 1, short_text(b.min.x - a.max.x));
        }
        return fmt::format("The boxes around them meet in x, but are {} apart in y.",
                           short_text(std::max(a.min.y - b.max.y, b.min.y - a.max.y)));
    }

    [[nodiscard]] std::size_t round_of(StepIndex step) const override {
        return in_order_of_entry(pairs()[step]).second;
    }

private:
    struct Entry {
        double left;
        SegmentIndex head;
        std::uint32_t first;  // among the partners
        std::uint32_t count;
    };

    [[nodiscard]] Box box(SegmentIndex index) const { return box_of(segment(index)); }
    [[nodiscard]] bool enters_before(SegmentIndex a, SegmentIndex b) const {
        return std::pair(box(a).min.x, a) < std::pair(box(b).min.x, b);
    }
    [[nodiscard]] std::pair<SegmentIndex, SegmentIndex> in_order_of_entry(ComparedPair pair) const {
        return enters_before(pair.older, pair.newer) ? std::pair(pair.older, pair.newer)
                                                     : std::pair(pair.newer, pair.older);
    }

    SceneIndex index_;
};

}  // namespace

std::unique_ptr<SearchRun> run_boxes(const Scene& scene, const Settings& settings, Progress* progress) {
    return std::make_unique<BoxesRun>(scene, settings, progress);
}

}  // namespace segstep
