#include "ui/workspace/scan.hpp"

namespace segstep::ui {

// Each job searches for about a quarter of a second, in strides that grow until one takes a good part of that.
void Scan::run_to(StepIndex end, std::size_t most_results) {
    if (done_ >= end || delivered_ >= most_results) return;
    job_.start({}, [this, end, most_results, at = done_, stride = stride_,
                    room = most_results - delivered_](Progress* progress) mutable {
        using Clock = std::chrono::steady_clock;
        std::vector<Finding> found;
        const Visit keep = [&](const Finding& finding) {
            found.push_back(finding);
            return found.size() < room;
        };
        const auto deadline = Clock::now() + Patience(250);
        for (auto began = Clock::now(); at < end && found.size() < room && began < deadline; began = Clock::now()) {
            const StepRange range{at, at + std::min(stride, end - at)};
            search_(range, keep, progress);
            at = found.size() < room ? range.end : found.back().step + 1;
            if (Clock::now() - began < Patience(50)) stride = std::min(stride * 2, end);
        }
        return [this, end, most_results, at, stride, found = std::move(found)] {
            deliver_(found);
            delivered_ += found.size();
            done_ = at;
            stride_ = stride;
            run_to(end, most_results);
        };
    });
}

void Scan::redo_now(StepRange range) {
    pause();
    const Visit pass_on = [&](const Finding& finding) {
        deliver_({&finding, 1});
        return true;
    };
    search_(range, pass_on, nullptr);
    done_ = range.end;
}

}  // namespace segstep::ui
