// The head is compared with the live segments of its own path, until a hit closes a loop.
#include <fmt/format.h>

#include <algorithm>

#include "core/index/batch.hpp"
#include "core/index/reach.hpp"
#include "core/schedules/head_schedule.hpp"
#include "core/schedules/loop.hpp"
#include "core/system/cancellation.hpp"
#include "core/system/threads.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

// Where a head's comparisons end depends on the heads before it. To search for many heads at once we suppose that none
// of them closes a loop: a loop only takes segments away, so the candidates then include all that matter.
class TrailSchedule final : public HeadSchedule {
public:
    using HeadSchedule::HeadSchedule;

    [[nodiscard]] std::array<Batch, 2> batches_of(SegmentIndex head) const override {
        const StepRange steps = steps_of(head);
        if (steps.empty()) return {{{head}, {head}}};
        return {
            {{head, {head - 1 - static_cast<SegmentIndex>(steps.end - steps.begin), head - 1}, steps.begin}, {head}}};
    }
    [[nodiscard]] SegmentIndex oldest_live(SegmentIndex head) const override { return oldest_live_[head]; }
    [[nodiscard]] std::span<const Loop> loops() const override { return loops_; }

    [[nodiscard]] bool closes_loops() const override { return true; }

    bool continue_from(const Schedule& earlier) override {
        const auto* other = dynamic_cast<const TrailSchedule*>(&earlier);
        if (other == nullptr || other->head_count() > scene().segment_count()) return false;
        const Scene &before = other->scene(), &after = scene();
        for (SegmentIndex i = 0; i < other->head_count(); ++i) {
            const PointIndex start = before.start_of(i);
            const bool is_same = start == after.start_of(i) && before.segment(i) == after.segment(i) &&
                                 before.time_of(start) == after.time_of(start) &&
                                 before.time_of(start + 1) == after.time_of(start + 1);
            if (!is_same) return false;
        }
        copy_heads(*other);
        oldest_live_ = other->oldest_live_;
        loops_ = other->loops_;
        tail_ = other->tail_;
        return true;
    }

private:
    [[nodiscard]] Why why_not(SegmentIndex older, SegmentIndex head) const override {
        if (older + 1 == head && scene().are_neighbours(older, head)) return SceneSchedule::why_not(older, head);
        if (scene().path_of(older) != scene().path_of(head)) {
            return {
                .reason = Reason::other_path,
                .sentence = fmt::format("Segment {} is in path {} and segment {} is in path {}. A trail is compared "
                                        "only with itself; pairs mode compares all paths.",
                                        older + 1, scene().path_of(older) + 1, head + 1, scene().path_of(head) + 1)};
        }
        const Loop* loop = first_loop_from(older);
        if (loop != nullptr && loop->seg2 < head) {
            return {.reason = Reason::cut,
                    .culprit = loop->step,
                    .sentence =
                        fmt::format("Segment {} was cut away before segment {} arrived: loop {} closed at step {}, "
                                    "and the trail started afresh after segment {}.",
                                    older + 1, head + 1, loop - loops().data() + 1, loop->step + 1, loop->seg2 + 1)};
        }
        if (older < oldest_live(head)) {
            const double age = scene().time_of(scene().start_of(head) + 1) - scene().time_of(scene().start_of(older));
            const double lifetime = settings().lifetime_ms;
            return {.reason = Reason::expired,
                    .early_ms = age - lifetime,
                    .sentence = fmt::format(
                        "Segment {} expired {} ms too early: it was {} ms old when segment {} arrived, "
                        "and the lifetime is {} ms.",
                        older + 1, short_text(age - lifetime), short_text(age), head + 1, short_text(lifetime))};
        }
        // It was live and not reached, so the head's own loop is the one found above.
        return {.reason = Reason::stopped,
                .culprit = loop->step,
                .sentence = fmt::format("Segment {} hit the newer segment {} first, at step {}. That closed a loop and "
                                        "ended its comparisons before segment {}.",
                                        head + 1, loop->seg1 + 1, loop->step + 1, older + 1)};
    }

    [[nodiscard]] const Loop* first_loop_from(SegmentIndex head) const {
        const auto found = std::ranges::lower_bound(loops_, head, {}, &Loop::seg2);
        return found == loops_.end() ? nullptr : &*found;
    }

    StepIndex add_heads(Predicate& predicate, Progress* progress) override {
        reserve_heads();
        const StepIndex old_size = size();
        const SegmentIndex count = scene().segment_count();
        if (predicate.formulas() == nullptr) {
            while (head_count() < count) ask_about_next_heads(predicate, progress);
            return old_size;
        }
        const ReachIndex* index = hits_within_reach(settings()) ? &index_to(count, progress) : nullptr;
        std::vector<Batch> batches;
        std::vector<Candidate> candidates;
        while (head_count() < count) {
            report(progress, static_cast<double>(head_count()) / count);
            const SegmentRange heads{
                head_count(),
                std::min(count, head_count() + (index != nullptr ? heads_at_once_with_index : heads_at_once_without))};
            suppose_no_loop(heads, batches);
            candidates.clear();
            if (index != nullptr) {
                index->collect(batches, candidates, progress);
            } else if (!batches.empty()) {
                scan_on_all_cores(batches, candidates, progress);
            }
            std::span<const Candidate> rest = candidates;
            for (SegmentIndex head = heads.begin; head < heads.end; ++head) {
                const auto others =
                    std::ranges::find_if(rest, [&](const Candidate& each) { return each.seg2 != head; });
                advance(head, {rest.begin(), others}, progress);
                rest = {others, rest.end()};
            }
        }
        return old_size;
    }

    // The oldest segment from `oldest` on that is in the head's path and has not expired. A time that is NaN never
    // does.
    [[nodiscard]] SegmentIndex first_unexpired(SegmentIndex oldest, SegmentIndex head) const {
        const Scene& trail = scene();
        const PathIndex path = trail.path_of(head);
        const double now = trail.time_of(head + path + 1);
        oldest = std::max(oldest, trail.paths()[path].first_segment);
        while (oldest < head && now - trail.time_of(oldest + path) > settings().lifetime_ms) ++oldest;
        return oldest;
    }

    void suppose_no_loop(SegmentRange heads, std::vector<Batch>& batches) const {
        batches.clear();
        SegmentIndex oldest = tail_;
        for (SegmentIndex head = heads.begin; head < heads.end; ++head) {
            oldest = first_unexpired(oldest, head);
            if (oldest + 1 < head)
                batches.push_back({head, {oldest, head - 1}, batches.empty() ? 0 : batches.back().steps().end});
        }
    }

    // Each core takes a stretch of the trail, for all the heads.
    void scan_on_all_cores(std::span<const Batch> batches, std::vector<Candidate>& found,
                           const Progress* progress) const {
        constexpr StepIndex worth_a_thread = 1 << 20;
        const SegmentRange all = older_of(batches);
        const std::size_t parts = std::clamp<std::size_t>(batches.back().steps().end / worth_a_thread, 1, core_count());
        const auto scan_part = [&](std::size_t part) {
            const auto border = [&](std::size_t i) {
                return all.begin + static_cast<SegmentIndex>(all.size() * i / parts);
            };
            std::vector<Batch> own;
            for (const Batch& batch : batches) {
                const SegmentRange older{std::max(batch.older.begin, border(part)),
                                         std::min(batch.older.end, border(part + 1))};
                if (!older.empty()) own.push_back({batch.head, older, batch.step_of(older.end - 1)});
            }
            std::vector<Candidate> candidates;
            vector_scan(scene(), settings(), own, candidates, progress);
            return candidates;
        };
        std::vector<std::future<std::vector<Candidate>>> others;
        for (std::size_t part = 1; part < parts; ++part) others.push_back(start_thread(scan_part, part));
        found = scan_part(0);
        for (auto& other : others) {
            const std::vector<Candidate> more = other.get();
            std::vector<Candidate> merged(found.size() + more.size());
            std::ranges::merge(found, more, merged.begin(), {}, &Candidate::step, &Candidate::step);
            found = std::move(merged);
        }
    }

    void advance(SegmentIndex head, std::span<const Candidate> newest_first, const Progress* progress) {
        tail_ = first_unexpired(tail_, head);
        oldest_live_.push_back(tail_);
        LoopSizer sizer(scene(), settings(), head);
        for (const Candidate& candidate : newest_first) {
            if (candidate.seg1 < tail_) break;
            stop_if_cancelled(progress);
            if (!says_hit({scene().segment(candidate.seg1), scene().segment(head)}, settings())) continue;
            if (sizer.is_surely_too_small(candidate.seg1)) continue;
            const Loop loop = loop_between(scene(), settings(), candidate.seg1, head);
            if (!(loop.area < settings().min_area)) return close(loop);
        }
        add_head(tail_ < head ? head - 1 - tail_ : 0);
    }

    void close(Loop loop) {
        add_head(loop.seg2 - 1 - loop.seg1);
        loop.step = size() - 1;
        loops_.push_back(loop);
        tail_ = loop.seg2 + 1;
    }

    // The function stops at its first hit, so it makes just the calls that a program would.
    void ask_about_next_heads(Predicate& predicate, Progress* progress) {
        constexpr std::size_t pairs_at_once = 1024;  // those after a hit are sent in vain
        const AskablePredicate& code = *predicate.askable();
        const Scene& trail = scene();
        report(progress, static_cast<double>(head_count()) / trail.segment_count());

        std::vector<Pair> pairs;
        std::vector<std::pair<SegmentIndex, SegmentIndex>> segments;
        SegmentIndex end = head_count();
        for (SegmentIndex oldest = tail_; end < trail.segment_count() && pairs.size() < pairs_at_once; ++end) {
            oldest = first_unexpired(oldest, end);
            for (SegmentIndex after = end; after > oldest + 1; --after) {
                pairs.push_back(code.received({trail.segment(after - 2), trail.segment(end)}));
                segments.emplace_back(after - 2, end);
            }
        }
        const StepIndex first_step = size();
        for (std::size_t done = 0; done < pairs.size();) {
            const auto rest = std::span(pairs).subspan(done);
            const std::vector<Answer> said = code.ask(rest, Until::hit, progress);
            predicate.add_answered_steps(first_step + done, rest, said);
            done += said.size();
            if (!said.back().hit) continue;
            const auto [older, head] = segments[done - 1];
            const Pair& given = pairs[done - 1];
            const Loop loop =
                loop_at(trail, settings().precision, older, head,
                        {.given = given, .point = said.back().point ? said.back().point : common_point(given)});
            if (loop.area < settings().min_area) continue;
            while (head_count() < head) advance(head_count(), {}, progress);
            oldest_live_.push_back(first_unexpired(tail_, head));
            return close(loop);
        }
        while (head_count() < end) advance(head_count(), {}, progress);
    }

    std::vector<SegmentIndex> oldest_live_;
    std::vector<Loop> loops_;
    SegmentIndex tail_ = 0;  // all before it have expired or been cut
};

}  // namespace

std::unique_ptr<Schedule> trail_schedule(const Scene& scene, const Settings& settings) {
    return std::make_unique<TrailSchedule>(scene, settings);
}

}  // namespace segstep
