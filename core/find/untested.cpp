#include "core/find/untested.hpp"

#include <algorithm>
#include <utility>

#include "core/exact/distance.hpp"
#include "core/find/path_meetings.hpp"
#include "core/system/cancellation.hpp"

namespace segstep {
namespace {

// A path's segment, the way that the path runs. The frame may have stored it end first.
Segment as_it_runs(const std::vector<Segment>& segments, const Part& part) {
    Segment segment{{}, part.path->start};
    for (const SegmentIndex index : std::span(part.path->segments).first(part.place + 1)) {
        const Segment& stored = segments[index];
        segment = stored.start == segment.end ? stored : Segment{stored.end, stored.start};
    }
    return segment;
}

class FrameSearch {
public:
    FrameSearch(const Log& log, const Stage& stage, FrameIndex frame, Touch touch)
        : log_(log), stage_(stage), frame_(frame), own_(log.frames[frame]), parts_(parts_of(own_)), touch_(touch) {}

    // The pairs that meet and whose layers are to be tested against each other, in order.
    std::vector<Crossing> due(const Progress* progress) {
        std::vector<Crossing> pairs = path_meetings(own_, progress);
        if (log_.standing && log_.standing != frame_) add_standing(pairs, progress);
        std::erase_if(pairs, [&](const Crossing& pair) {
            return (pair.relation == Relation::touch && touch_ != Touch::hit) ||
                   !are_opposed(*part_of(pair.seg1).path, *part_of(pair.seg2).path);
        });
        std::ranges::sort(pairs, {}, numbers_of);
        return pairs;
    }

    // A pair that was compared is struck out by calling it apart.
    static void strike(std::vector<Crossing>& pairs, SegmentIndex a, SegmentIndex b) {
        const std::pair<SegmentIndex, SegmentIndex> compared = std::minmax(a, b);
        const auto found = std::ranges::lower_bound(pairs, compared, {}, numbers_of);
        if (found != pairs.end() && numbers_of(*found) == compared) found->relation = Relation::apart;
    }

    void take(const LogRow& row, std::vector<Crossing>& pairs) {
        strike(pairs, row.seg1, row.seg2);
        if (!row.hit) return;
        hits_.emplace_back(row.seg1, row.seg2);
        hits_.emplace_back(row.seg2, row.seg1);
    }

    void keep_wanted(std::vector<Crossing>& pairs) {
        std::ranges::sort(hits_);
        std::erase_if(pairs, [&](const Crossing& pair) {
            return pair.relation == Relation::apart || !wants(pair.seg1, pair.seg2) || !wants(pair.seg2, pair.seg1);
        });
    }

private:
    static std::pair<SegmentIndex, SegmentIndex> numbers_of(const Crossing& pair) { return {pair.seg1, pair.seg2}; }

    [[nodiscard]] const Part& part_of(SegmentIndex index) const {
        if (index < parts_.size() && parts_[index].path != nullptr) return parts_[index];
        return stage_.standing_part(*stage_.find(log_.segment(frame_, index)));
    }

    [[nodiscard]] bool are_opposed(const LogPath& a, const LogPath& b) const {
        const auto names = [&](const LogPath& one, const LogPath& other) {
            return std::ranges::count(log_.layer_lists[one.against], other.layer) > 0;
        };
        return (a.layer == 0 && b.layer == 0) || names(a, b) || names(b, a);
    }

    // A standing segment keeps the number that the frame's comparisons gave it.
    void add_standing(std::vector<Crossing>& pairs, const Progress* progress) const {
        const std::vector<Segment>& standing = log_.frames[*log_.standing].segments;
        std::optional<std::map<SegmentKey, SegmentIndex>> numbers;
        const auto number_of = [&](SegmentIndex other) {
            const SegmentKey key = key_of(standing[other]);
            const auto count = static_cast<SegmentIndex>(own_.segments.size());
            if (count > 16 && !numbers) {
                numbers.emplace();
                for (SegmentIndex i = 0; i < count; ++i) numbers->emplace(key_of(own_.segments[i]), i);
            }
            if (numbers) return numbers->try_emplace(key, count + other).first->second;
            const auto own = std::ranges::find_if(own_.segments, [&](const Segment& s) { return key_of(s) == key; });
            return own != own_.segments.end() ? static_cast<SegmentIndex>(own - own_.segments.begin()) : count + other;
        };
        for (SegmentIndex index = 0; index < parts_.size(); ++index) {
            if (parts_[index].path == nullptr) continue;
            stop_if_cancelled(progress);
            for (const SegmentIndex other : stage_.near(box_of(own_.segments[index]))) {
                const Relation relation = relation_of({own_.segments[index], standing[other]});
                if (relation == Relation::apart) continue;
                const SegmentIndex number = number_of(other);
                if (number < parts_.size() && parts_[number].path != nullptr) continue;  // the frame repeats it
                pairs.push_back({std::min(index, number), std::max(index, number), relation});
            }
        }
    }

    [[nodiscard]] bool wants(SegmentIndex index, SegmentIndex other) const {
        const Part& part = part_of(index);
        if (part.path->want == Want::all) return true;
        const auto hits = std::ranges::equal_range(hits_, index, {}, &std::pair<SegmentIndex, SegmentIndex>::first);
        if (hits.empty() || part.path->want == Want::any) return hits.empty();
        const bool is_own = index < parts_.size() && &part == &parts_[index];
        const Segment along = as_it_runs(log_.frames[is_own ? frame_ : *log_.standing].segments, part);
        // A phantom hit is nowhere on the segment, so it hides nothing. It is reported as a wrong verdict.
        return std::ranges::all_of(hits, [&](const auto& hit) {
            const Pair struck{along, own_.segments[hit.second]};
            return !is_finite_pair(struck) || relation_of(struck) == Relation::apart ||
                   meets_sooner(along, log_.segment(frame_, other), struck.line2);
        });
    }

    const Log& log_;
    const Stage& stage_;
    FrameIndex frame_;
    const LogFrame& own_;
    std::vector<Part> parts_;
    Touch touch_;
    std::vector<std::pair<SegmentIndex, SegmentIndex>> hits_;
};

// Two standing segments are one pair for the whole log, and it is enough that any frame compares them.
void strike_standing(const Log& log, const Stage& stage, std::vector<Crossing>& pairs) {
    for (const LogRow& row : log.rows) {
        const Pair pair = log.pair_of(row);
        const auto first = stage.find(pair.line1), second = first ? stage.find(pair.line2) : std::nullopt;
        if (second) FrameSearch::strike(pairs, *first, *second);
    }
}

}  // namespace

void UntestedFinder::make_due(FrameIndex frame) {
    if (!is_due_[frame]) due_.push_back(frame);
    is_due_[frame] = true;
}

void UntestedFinder::note_additions(const Log& log) {
    const std::size_t standing = log.standing ? log.frames[*log.standing].paths.size() : 0;
    const std::size_t first_due = std::exchange(standing_seen_, standing) == standing ? last_row_.size() : 0;
    last_row_.resize(log.frames.size());
    is_due_.resize(log.frames.size());
    for (auto frame = static_cast<FrameIndex>(first_due); frame < log.frames.size(); ++frame) make_due(frame);
    for (; paths_seen_ < log.path_frames.size(); ++paths_seen_) make_due(log.path_frames[paths_seen_]);
    while (row_before_.size() < log.rows.size()) {
        const FrameIndex frame = log.rows[row_before_.size()].frame;
        row_before_.push_back(std::exchange(last_row_[frame], static_cast<std::uint32_t>(row_before_.size() + 1)));
        make_due(frame);
    }
    if (log.standing && found_.contains(*log.standing)) make_due(*log.standing);
}

std::vector<Untested> UntestedFinder::find(const Log& log, const Stage& stage, Progress* progress) {
    note_additions(log);
    for (const auto all = static_cast<double>(due_.size()); !due_.empty(); due_.pop_back()) {
        report(progress, 1 - static_cast<double>(due_.size()) / all);
        const FrameIndex frame = due_.back();
        if (!log.frames[frame].paths.empty()) {
            FrameSearch search(log, stage, frame, touch_);
            std::vector<Crossing> pairs = search.due(progress);
            for (auto row = last_row_[frame]; row != 0 && !pairs.empty(); row = row_before_[row - 1])
                search.take(log.rows[row - 1], pairs);
            if (frame == log.standing && !pairs.empty()) strike_standing(log, stage, pairs);
            search.keep_wanted(pairs);
            found_.erase(frame);
            if (!pairs.empty()) found_[frame] = std::move(pairs);
            ++frames_searched_;
        }
        is_due_[frame] = false;
    }
    std::vector<Untested> untested;
    for (const auto& [frame, pairs] : found_) {
        for (const Crossing& pair : pairs) untested.push_back({frame, pair});
    }
    return untested;
}

std::vector<Untested> find_all_untested(const Log& log, Touch touch, Progress* progress) {
    if (std::ranges::all_of(log.frames, [](const LogFrame& frame) { return frame.paths.empty(); })) return {};
    return UntestedFinder(touch).find(log, Stage(log), progress);
}

std::vector<Untested> find_untested(const Log& log, Progress* progress) {
    std::vector<Untested> untested = find_all_untested(log, Touch::hit, progress);
    std::erase_if(untested, [&](const Untested& u) { return u.crossing.seg2 >= log.frames[u.frame].segments.size(); });
    return untested;
}

}  // namespace segstep
