#include "core/searches/search_run.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/exact/side.hpp"
#include "core/index/chains.hpp"
#include "core/methods/methods.hpp"
#include "core/text/numbers.hpp"

namespace segstep {

Segment SearchRun::segment(SegmentIndex index) const {
    return rounded(scene_.segment(index), settings_.precision);
}

Segment SearchRun::rightward(SegmentIndex index) const {
    const auto [start, end] = segment(index);
    return comes_before(end, start) ? Segment{end, start} : Segment{start, end};
}

bool SearchRun::collect_near(const SceneIndex& index, const Box& box, std::size_t limit,
                             std::vector<SegmentIndex>& found) const {
    // The index holds doubles. This is at least two ulps of a float, subnormal ones included.
    const auto slack = [&](double value) {
        return settings_.precision == Precision::f32 ? std::abs(value) * 0x1p-22 + 0x1p-148 : 0;
    };
    return index.collect({{box.min.x - slack(box.min.x), box.min.y - slack(box.min.y)},
                          {box.max.x + slack(box.max.x), box.max.y + slack(box.max.y)}},
                         limit, found);
}

std::vector<SegmentIndex> SearchRun::active_at(const SceneIndex& index, double x,
                                               const std::function<bool(SegmentIndex)>& is_active) const {
    std::vector<SegmentIndex> found;
    // The index gives whole chains, and so up to max_chain segments for each one that is active.
    if (!collect_near(index, {{x, -infinity}, {x, infinity}}, max_chain * SearchState::most_shown, found)) return {};
    std::erase_if(found, std::not_fn(is_active));
    if (found.size() > SearchState::most_shown) found.clear();
    return found;
}

void SearchRun::compare(SegmentIndex a, SegmentIndex b) {
    const auto [older, newer] = std::minmax(a, b);
    if (scene_.are_neighbours(older, newer)) return;
    if (pairs_.size() == most_search_steps) refuse();
    pairs_.push_back({older, newer});
}

void SearchRun::refuse() const {
    throw Error(fmt::format(
        "the search {} would take more than the limit of {} steps here; try {}the search all, which has no limit",
        name(settings_.search), grouped(most_search_steps),
        settings_.search == Search::grid ? "another size of cell, or " : ""));
}

}  // namespace segstep
