// Running the sweep. Its state at a step is in sweep_state.cpp.
#include "core/searches/sweep.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <queue>
#include <set>

#include "core/exact/side.hpp"
#include "core/index/chains.hpp"
#include "core/searches/pair_set.hpp"

namespace segstep {

class SweepRun::Sweeper {
public:
    explicit Sweeper(SweepRun& run)
        : run_(run), places_(run.scene().segment_count()), has_ended_(run.scene().segment_count()) {
        ends_.reserve(2 * places_.size());
        for (SegmentIndex index = 0; index < places_.size(); ++index) {
            const auto [left, right] = run.rightward(index);
            ends_.push_back({left, index, true});
            if (left != right) ends_.push_back({right, index, false});
        }
        std::ranges::sort(ends_, [](const End& a, const End& b) {
            return a.point != b.point ? comes_before(a.point, b.point) : a.segment < b.segment;
        });
    }

    void run(Progress* progress) {
        while (next_end_ < ends_.size()) {
            if (run_.events_.size() % 256 == 0)
                report(progress, static_cast<double>(next_end_) / static_cast<double>(ends_.size()));
            const MeetingPoint end(ends_[next_end_].point);
            !crossings_.empty() && crossings_.top().point < end ? stop_at_crossing() : stop_at_end(end);
            seen_.forget_when_full([&](SegmentIndex segment) { return has_ended_[segment]; });
        }
    }

private:
    struct End {
        Point point;
        SegmentIndex segment;
        bool starts;
    };

    struct ComingCrossing {
        MeetingPoint point;
        Event event;
        bool operator>(const ComingCrossing& other) const { return point > other.point; }
    };

    // The order is kept by where slots are put and what they are given, so the tree only ever compares with a point.
    struct Slot {
        mutable SegmentIndex index;
        mutable Segment line;
    };
    struct Order {
        using is_transparent = void;  // NOLINT(readability-identifier-naming)
        bool operator()(const Slot& /*a*/, const Slot& /*b*/) const { return false; }
        bool operator()(const Slot& slot, Point point) const { return side(slot.line, point) > 0; }
    };
    using Line = std::multiset<Slot, Order>;

    void stop_at_crossing() {
        auto [point, event] = crossings_.top();
        crossings_.pop();
        for (; !crossings_.empty() && crossings_.top().point == point; crossings_.pop())
            event.found_at = std::min(event.found_at, crossings_.top().event.found_at);
        starting_.clear();
        pass(point, event, places_[event.segment]);
    }

    void stop_at_end(const MeetingPoint& stop) {
        while (!crossings_.empty() && crossings_.top().point == stop) crossings_.pop();
        const Point point = ends_[next_end_].point;
        Event event{Event::Kind::start, ends_[next_end_].segment};
        starting_.clear();
        for (; next_end_ < ends_.size() && ends_[next_end_].point == point; ++next_end_) {
            const End& end = ends_[next_end_];
            if (end.starts) starting_.push_back(end.segment);
            if (!end.starts) event = {Event::Kind::end, end.segment};
            has_ended_[end.segment] = run_.rightward(end.segment).end == point;
        }
        pass(stop, event, event.kind == Event::Kind::end ? places_[event.segment] : line_.lower_bound(point));
    }

    // `near` passes through the point, or else is the first above it.
    void pass(const MeetingPoint& point, Event event, Line::iterator near) {
        event.first_step = static_cast<std::uint32_t>(run_.pairs().size());
        run_.events_.push_back(event);
        const auto passes = [&](const Slot& slot) {
            return slot.index == event.segment ||
                   (event.kind == Event::Kind::crossing && slot.index == event.crossed) ||
                   point.side_of(slot.line) == 0;
        };
        auto first = near, last = near;
        while (first != line_.begin() && passes(*std::prev(first))) --first;
        while (last != line_.end() && passes(*last)) ++last;

        here_.clear();
        for (auto slot = first; slot != last; ++slot) here_.push_back(slot->index);
        compare_all_here();

        std::erase_if(here_, [&](SegmentIndex index) { return has_ended_[index]; });
        std::ranges::sort(here_, [&](SegmentIndex a, SegmentIndex b) { return run_.leaves_below(a, b); });
        const auto below = first == line_.begin() ? line_.end() : std::prev(first);
        for (const SegmentIndex index : here_) {
            const auto slot = first != last ? first++ : line_.insert(last, Slot{});
            slot->index = index;
            slot->line = run_.rightward(index);
            places_[index] = slot;
        }
        line_.erase(first, last);

        if (below != line_.end()) compare_with_next(below);
        if (!here_.empty()) compare_with_next(std::prev(last));
    }

    // Those that arrive along one line stand together, and were compared when the later of them started.
    void compare_all_here() {
        const std::size_t arrived = here_.size();
        here_.insert(here_.end(), starting_.begin(), starting_.end());
        for (std::size_t i = 1, new_to = 0; i < here_.size(); ++i) {
            if (i >= arrived || turn_between({run_.segment(here_[i - 1]), run_.segment(here_[i])}) != 0) new_to = i;
            for (const SegmentIndex other : std::span(here_).first(new_to)) {
                if (seen_.insert(other, here_[i])) run_.compare(other, here_[i]);
            }
        }
    }

    void compare_with_next(Line::iterator lower) {
        const auto upper = std::next(lower);
        if (upper == line_.end() || !seen_.insert(lower->index, upper->index)) return;
        const auto step = static_cast<std::uint32_t>(run_.pairs().size());
        run_.compare(lower->index, upper->index);
        const Pair pair{lower->line, upper->line};
        if (relation_of(pair) == Relation::cross)
            crossings_.push({MeetingPoint(pair), {Event::Kind::crossing, lower->index, upper->index, 0, step}});
    }

    SweepRun& run_;
    std::vector<End> ends_;
    std::size_t next_end_ = 0;
    std::priority_queue<ComingCrossing, std::vector<ComingCrossing>, std::greater<>> crossings_;
    Line line_;
    std::vector<Line::iterator> places_;
    std::vector<bool> has_ended_;
    PairSet seen_;
    std::vector<SegmentIndex> starting_, here_;
};

SweepRun::SweepRun(const Scene& scene, const Settings& settings, Progress* progress)
    : SearchRun(scene, settings), index_(scene, progress) {
    // Each pair that meets is a step. Counting them is far quicker than sweeping up to the limit.
    std::uint64_t meeting = 0;
    const auto count = [&](std::span<const Crossing> found, double /*done*/) {
        meeting += found.size();
        if (meeting > most_search_steps + scene.segment_count()) refuse();
    };
    if (scene.segment_count() > 0)
        join_segments(scene.points(), chains_of(scene, {0, scene.segment_count()}, progress), count, progress);
    Sweeper(*this).run(progress);
}

bool SweepRun::leaves_below(SegmentIndex a, SegmentIndex b) const {
    const int turn = turn_between({rightward(a), rightward(b)});
    return turn != 0 ? turn > 0 : a < b;
}

std::unique_ptr<SearchRun> run_sweep(const Scene& scene, const Settings& settings, Progress* progress) {
    return std::make_unique<SweepRun>(scene, settings, progress);
}

}  // namespace segstep
