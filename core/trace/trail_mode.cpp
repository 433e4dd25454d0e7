// Trail mode: the head is compared with the live segments of its own path, until a hit closes a loop.

#include "core/index/reach.hpp"
#include "core/index/sieve.hpp"
#include "core/methods/methods.hpp"
#include "core/system/cancellation.hpp"
#include "core/system/threads.hpp"
#include "core/trace/head_source.hpp"
#include "core/trace/loop.hpp"

namespace segstep {
namespace {

// Where a head's comparisons end depends on the heads before it. To search for many heads at once we suppose that none
// of them closes a loop: a loop only takes segments away, so the candidates then include all that matter.
class TrailSource final : public HeadSource {
public:
    using HeadSource::HeadSource;

    [[nodiscard]] std::array<Batch, 2> batches_of(SegmentIndex head) const override {
        const StepRange steps = steps_of(head);
        if (steps.empty()) return {{{head}, {head}}};
        return {
            {{head, {head - 1 - static_cast<SegmentIndex>(steps.end - steps.begin), head - 1}, steps.begin}, {head}}};
    }
    [[nodiscard]] SegmentIndex oldest_live(SegmentIndex head) const override { return oldest_live_[head]; }
    [[nodiscard]] std::span<const Loop> loops() const override { return loops_; }

    void copy_heads(const HeadSource& same_kind) override {
        HeadSource::copy_heads(same_kind);
        const auto& other = dynamic_cast<const TrailSource&>(same_kind);
        oldest_live_ = other.oldest_live_;
        loops_ = other.loops_;
        tail_ = other.tail_;
    }

private:
    StepIndex add_heads(Progress* progress) override {
        reserve_heads();
        const StepIndex old_size = size();
        const SegmentIndex count = scene()->segment_count();
        while (answers() != nullptr && head_count() < count) ask_about_next_heads(progress);
        if (answers() != nullptr) return old_size;
        const ReachIndex* index = hits_within_reach(settings()) ? &index_to(count, progress) : nullptr;
        std::vector<Batch> batches;
        std::vector<Candidate> candidates;
        while (head_count() < count) {
            report(progress, static_cast<double>(head_count()) / count);
            const SegmentRange heads{head_count(), std::min(count, head_count() + (index != nullptr ? 32 : 128))};
            suppose_no_loop(heads, batches);
            candidates.clear();
            if (index != nullptr) {
                index->collect(batches, candidates, progress);
            } else if (!batches.empty()) {
                sieve_on_all_cores(batches, candidates, progress);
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
        const Scene& trail = *scene();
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
    void sieve_on_all_cores(std::span<const Batch> batches, std::vector<Candidate>& found,
                            const Progress* progress) const {
        constexpr StepIndex worth_a_thread = 1 << 20;
        const SegmentRange all = older_of(batches);
        const std::size_t parts = std::clamp<std::size_t>(batches.back().steps().end / worth_a_thread, 1, core_count());
        const auto sieve_part = [&](std::size_t part) {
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
            sieve(*scene(), settings(), own, candidates, progress);
            return candidates;
        };
        std::vector<std::future<std::vector<Candidate>>> others;
        for (std::size_t part = 1; part < parts; ++part) others.push_back(start_thread(sieve_part, part));
        found = sieve_part(0);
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
        LoopSizer sizer(*scene(), settings(), head);
        for (const Candidate& candidate : newest_first) {
            if (candidate.seg1 < tail_) break;
            stop_if_cancelled(progress);
            if (!says_hit({scene()->segment(candidate.seg1), scene()->segment(head)}, settings())) continue;
            if (sizer.is_surely_too_small(candidate.seg1)) continue;
            const Loop loop = loop_between(*scene(), settings(), candidate.seg1, head);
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
    void ask_about_next_heads(Progress* progress) {
        const Scene& trail = *scene();
        report(progress, static_cast<double>(head_count()) / trail.segment_count());
        answers()->require_room(size());
        std::vector<Pair> pairs;
        std::vector<std::pair<SegmentIndex, SegmentIndex>> segments;
        SegmentIndex end = head_count();
        for (SegmentIndex oldest = tail_;
             end < trail.segment_count() && pairs.size() < AnswerSheet::pairs_a_message / 4; ++end) {
            oldest = first_unexpired(oldest, end);
            for (SegmentIndex after = end; after > oldest + 1; --after) {
                pairs.push_back(received({trail.segment(after - 2), trail.segment(end)}, settings()));
                segments.emplace_back(after - 2, end);
            }
        }
        const StepIndex first_step = size();
        for (std::size_t done = 0; done < pairs.size();) {
            const auto said = settings().function->ask(std::span(pairs).subspan(done), Function::Until::hit, progress);
            for (std::size_t i = 0; i < said.size(); ++i, ++done)
                answers()->enter(first_step + done, pairs[done], said[i]);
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

std::unique_ptr<HeadSource> trail_source(std::shared_ptr<const Scene> scene, const Settings& settings) {
    return std::make_unique<TrailSource>(std::move(scene), settings);
}

}  // namespace segstep
