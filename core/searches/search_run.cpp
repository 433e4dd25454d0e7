#include "core/searches/search_run.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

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
    const auto slack = [&](double value) {
        return settings_.precision == Precision::f32 ? std::abs(value) * 0x1p-22 + 0x1p-148 : 0;
    };
    return index.collect({{box.min.x - slack(box.min.x), box.min.y - slack(box.min.y)},
                          {box.max.x + slack(box.max.x), box.max.y + slack(box.max.y)}},
                         limit, found);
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
