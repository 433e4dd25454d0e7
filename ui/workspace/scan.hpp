// A search of a trace from its first step on, in the background, whose results appear as it goes.
#pragma once

#include <functional>
#include <span>

#include "segstep/search.hpp"
#include "ui/workspace/job.hpp"

namespace segstep::ui {

class Scan {
public:
    using Visit = std::function<bool(const Finding&)>;
    using Search = std::function<void(StepRange, const Visit&, Progress*)>;
    using Deliver = std::function<void(std::span<const Finding>)>;

    // It stops for good after this many results, so that a trace of nothing but hits cannot fill the memory.
    static constexpr std::size_t capacity = 20'000'000;

    Scan(Search search, Deliver deliver) : search_(std::move(search)), deliver_(std::move(deliver)) {}

    void run_to(StepIndex end, std::size_t most_results = capacity);
    void pause() { job_.cancel(); }
    void collect(Patience patience) { job_.collect(patience); }

    // Searches `range`, which must begin at or before done(), on this thread.
    void redo_now(StepRange range);

    [[nodiscard]] StepIndex done() const { return done_; }  // every result before this step has been delivered
    [[nodiscard]] bool running() const { return job_.running(); }
    [[nodiscard]] bool full() const { return delivered_ >= capacity; }

private:
    Search search_;
    Deliver deliver_;
    StepIndex done_ = 0;
    StepIndex stride_ = 1 << 16;
    std::size_t delivered_ = 0;
    Job job_;
};

// A scan that visits every step, and has more than a few seconds' worth, waits to be asked for.
inline bool starts_unasked(const Trace& trace, bool indexed) {
    return indexed || trace.size() <= 500'000'000;
}

}  // namespace segstep::ui
