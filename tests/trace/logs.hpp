#pragma once

#include <memory>

#include "segstep/trace.hpp"

namespace segstep::test {

// What a program would log in one frame if it worked as the trace does.
inline std::shared_ptr<Log> log_of(const Trace& trace) {
    auto log = std::make_shared<Log>();
    LogFrame& frame = log->frames.emplace_back();
    frame.segments.resize(trace.head_count());
    for (StepIndex i = 0; i < trace.size(); ++i) {
        const Step step = trace.step(i);
        frame.segments[step.seg1] = step.given.line1;
        frame.segments[step.seg2] = step.given.line2;
        log->rows.push_back({.point = step.point.value_or(Point{}),
                             .seg1 = step.seg1,
                             .seg2 = step.seg2,
                             .precision = step.settings.precision,
                             .hit = step.hit,
                             .has_point = step.point.has_value()});
    }
    return log;
}

}  // namespace segstep::test
