#include "core/logs/untested.hpp"
#include "core/logs/frame_search.hpp"

#include <algorithm>
#include <utility>

namespace segstep {
namespace {

// Two standing segments are one pair for the whole log, and it is enough that any frame compares them.
void note_standing_comparisons(const Log& log, const LogObjects& objects, FrameSearch& search) {
    const auto note = [&](const auto& row) {
        const auto first = objects.find(row.frame, row.seg1);
        const auto second = first ? objects.find(row.frame, row.seg2) : std::nullopt;
        if (second) search.note_compared(*first, *second);
    };
    std::ranges::for_each(log.rows, note);
    std::ranges::for_each(log.skipped, note);
    std::ranges::for_each(log.set_aside, note);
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
    for (; skipped_seen_ < log.skipped.size(); ++skipped_seen_) {
        const SkippedPair& pair = log.skipped[skipped_seen_];
        no_steps_.emplace(pair.frame, NoStep{pair.seg1, pair.seg2, false});
        make_due(pair.frame);
    }
    for (; set_aside_seen_ < log.set_aside.size(); ++set_aside_seen_) {
        const LogRow& row = log.set_aside[set_aside_seen_];
        no_steps_.emplace(row.frame, NoStep{row.seg1, row.seg2, row.hit});
        make_due(row.frame);
    }
    if (log.standing && found_.contains(*log.standing)) make_due(*log.standing);
}

std::vector<Untested> UntestedFinder::find(const Log& log, const LogObjects& objects, Progress* progress) {
    note_additions(log);
    for (const auto all = static_cast<double>(due_.size()); !due_.empty(); due_.pop_back()) {
        report(progress, 1 - static_cast<double>(due_.size()) / all);
        const FrameIndex frame = due_.back();
        if (!log.frames[frame].paths.empty()) {
            FrameSearch search(log, objects, frame, settings_, progress);
            for (auto line = last_row_[frame]; line != 0 && search.is_anything_due(); line = row_before_[line - 1]) {
                const LogRow& row = log.rows[line - 1];
                search.note_compared(row.seg1, row.seg2);
                if (row.hit) search.note_hit(row.seg1, row.seg2);
            }
            for (auto [each, end] = no_steps_.equal_range(frame); each != end; ++each) {
                const auto [seg1, seg2, hit] = each->second;
                search.note_compared(seg1, seg2);
                if (hit) search.note_hit(seg1, seg2);
            }
            if (frame == log.standing && search.is_anything_due()) note_standing_comparisons(log, objects, search);
            std::vector<Crossing> pairs = std::move(search).untested();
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
    return find_all_untested(log, Settings{.touch = touch, .touch_of_areas = touch}, progress);
}

std::vector<Untested> find_all_untested(const Log& log, const Settings& settings, Progress* progress) {
    if (std::ranges::all_of(log.frames, [](const LogFrame& frame) { return frame.paths.empty(); })) return {};
    return UntestedFinder(settings).find(log, LogObjects(log), progress);
}

std::vector<Untested> find_untested(const Log& log, Progress* progress) {
    std::vector<Untested> untested = find_all_untested(log, Touch::hit, progress);
    std::erase_if(untested, [&](const Untested& u) { return u.crossing.seg2 >= log.frames[u.frame].segments.size(); });
    return untested;
}

}  // namespace segstep
