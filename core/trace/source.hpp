// Where a trace's steps come from: a scene in one of the two modes, or a log.
#pragma once

#include <span>
#include <vector>

#include "segstep/trace.hpp"

namespace segstep {

// The functions mean what Trace's do, and take only arguments in range.
class Trace::Source {
public:
    explicit Source(const Settings& settings) : settings_(settings) {}
    Source(const Source&) = delete;
    Source& operator=(const Source&) = delete;
    virtual ~Source() = default;

    virtual StepIndex catch_up(Progress* progress) = 0;

    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] virtual const Scene* scene() const { return nullptr; }
    [[nodiscard]] virtual const Log* log() const { return nullptr; }

    [[nodiscard]] virtual StepIndex size() const = 0;
    [[nodiscard]] virtual Step step(StepIndex index) const = 0;
    [[nodiscard]] virtual SegmentIndex head_count() const = 0;
    [[nodiscard]] virtual SegmentIndex head_of(StepIndex step) const = 0;
    [[nodiscard]] virtual StepRange steps_of(SegmentIndex head) const = 0;

    [[nodiscard]] virtual SegmentIndex oldest_live(SegmentIndex /*head*/) const { return 0; }
    [[nodiscard]] virtual std::span<const Loop> loops() const { return {}; }
    [[nodiscard]] virtual std::vector<Settings> reproducing_methods() const { return {}; }

private:
    Settings settings_;
};

}  // namespace segstep
