// Searches a range of steps on every core, and hands over the results in order.
#pragma once

#include <algorithm>
#include <chrono>
#include <deque>
#include <vector>

#include "core/system/cancellation.hpp"
#include "core/system/threads.hpp"
#include "core/trace/trace.hpp"
#include "segstep/search.hpp"

namespace segstep {

// A search may give up on a piece that holds more than this, and is then asked for less at a time.
inline constexpr std::size_t max_results_per_piece = 1 << 20;

// Searches one piece on this thread. Appends, in order, its findings and also the touches that were rightly no hit. All
// other steps are right and apart. Returns false if it gave up because there were too many.
bool search_piece(const Trace& trace, StepRange range, Lookup lookup, std::vector<Finding>& found,
                  const Progress* progress);

// Cuts the range into pieces that start small, so that the first results come at once and a short search starts no
// thread, and that grow until each takes some milliseconds. `search(piece, results, progress)` appends a piece's
// results in ascending order, and returns false if it gave up.
template <class Result, class Searcher>
class OrderedSearch {
public:
    OrderedSearch(StepRange range, Direction direction, StepIndex first_piece, Searcher search)
        : range_(range),
          direction_(direction),
          search_(std::move(search)),
          piece_size_(std::max(smallest_piece, first_piece)) {}
    ~OrderedSearch() { workers_.cancel(); }

    template <class Visit>
    void run(const Visit& visit, Progress* progress) {
        const StepIndex total = range_.empty() ? 0 : range_.end - range_.begin;
        for (StepIndex done = 0; done < total;) {
            Piece piece = next_piece(total, progress);
            if (!piece.complete) {
                running_.clear();
                started_ = done;
                piece_size_ = smallest_piece;
                continue;
            }
            if (direction_ == Direction::backward) std::ranges::reverse(piece.results);
            for (const Result& result : piece.results) {
                stop_if_cancelled(progress);
                if (!visit(result)) return;
            }
            done += piece.size;
            report(progress, static_cast<double>(done) / static_cast<double>(total));
            adjust_piece_size(piece);
        }
    }

private:
    using Clock = std::chrono::steady_clock;
    static constexpr StepIndex smallest_piece = 1024;

    struct Piece {
        StepIndex size = 0;
        std::vector<Result> results;
        bool complete = false;
        Clock::duration time{};
    };

    StepRange claim(StepIndex total) {
        const StepIndex from = started_;
        started_ += std::min(piece_size_, total - started_);
        return direction_ == Direction::forward ? StepRange{range_.begin + from, range_.begin + started_}
                                                : StepRange{range_.end - started_, range_.end - from};
    }

    Piece searched(StepRange steps, const Progress* progress) const {
        const auto start = Clock::now();
        Piece piece{steps.end - steps.begin};
        piece.complete = search_(steps, piece.results, progress);
        piece.time = Clock::now() - start;
        return piece;
    }

    Piece next_piece(StepIndex total, const Progress* progress) {
        if (!use_threads_) return searched(claim(total), progress);
        // One more than the cores, so that none waits while the oldest piece is finished and handed over.
        while (running_.size() <= core_count() && started_ < total) {
            running_.push_back(start_thread([this, steps = claim(total)] { return searched(steps, &workers_); }));
        }
        while (running_.front().wait_for(std::chrono::milliseconds(2)) != std::future_status::ready) {
            stop_if_cancelled(progress);
        }
        Piece piece = running_.front().get();
        running_.pop_front();
        return piece;
    }

    void adjust_piece_size(const Piece& piece) {
        using namespace std::chrono_literals;
        if (piece.time > 1ms && core_count() > 1) use_threads_ = true;
        if (piece.time < 40ms && piece.results.size() < max_results_per_piece / 16) {
            piece_size_ = std::max(piece_size_, 2 * piece.size);
        } else if (piece.time > 200ms) {
            piece_size_ = std::max(smallest_piece, piece.size / 2);
        }
    }

    StepRange range_;
    Direction direction_;
    Searcher search_;
    StepIndex piece_size_;
    StepIndex started_ = 0;
    bool use_threads_ = false;
    Progress workers_;
    std::deque<std::future<Piece>> running_;  // last, since its destructor waits for threads that use the rest
};

template <class Result, class Searcher, class Visit>
void search_in_order(const Trace& trace, StepRange range, Direction direction, Lookup lookup, Searcher search,
                     const Visit& visit, Progress* progress) {
    range.end = std::min(range.end, trace.size());
    report(progress, range.empty() ? 1 : 0);
    // With an index, the work follows the heads and not their steps.
    const StepIndex first_piece = lookup == Lookup::index ? 16 * trace.size() / (trace.head_count() + 1) : 0;
    OrderedSearch<Result, Searcher>(range, direction, first_piece, std::move(search)).run(visit, progress);
}

}  // namespace segstep
