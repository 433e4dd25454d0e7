// Where a trace's steps come from: a scene in one of the two modes, or a log.
#pragma once

#include <span>
#include <vector>

#include "core/judge/verdict.hpp"
#include "core/trace/answer_sheet.hpp"
#include "segstep/trace.hpp"

namespace segstep {

// The functions mean what Trace's do, and take only arguments in range.
class Trace::Source {
public:
    explicit Source(const Settings& settings) : settings_(with_function(settings, settings.function)) {
        if (settings.function != nullptr) answers_.emplace(settings_);
    }
    Source(const Source&) = delete;
    Source& operator=(const Source&) = delete;
    virtual ~Source() = default;

    virtual StepIndex catch_up(Progress* progress) = 0;

    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] virtual const Scene* scene() const { return nullptr; }
    [[nodiscard]] virtual const Log* log() const { return nullptr; }

    [[nodiscard]] virtual StepIndex size() const = 0;
    [[nodiscard]] virtual Pair pair_at(StepIndex index) const = 0;
    [[nodiscard]] virtual Step step(StepIndex index) const = 0;
    [[nodiscard]] virtual SegmentIndex head_count() const = 0;
    [[nodiscard]] virtual SegmentIndex head_of(StepIndex step) const = 0;
    [[nodiscard]] virtual StepRange steps_of(SegmentIndex head) const = 0;

    [[nodiscard]] virtual SegmentIndex oldest_live(SegmentIndex /*head*/) const { return 0; }
    [[nodiscard]] virtual std::span<const Loop> loops() const { return {}; }
    [[nodiscard]] virtual std::vector<Settings> reproducing_methods() const { return {}; }

    [[nodiscard]] const AnswerSheet* answers() const { return answers_ ? &*answers_ : nullptr; }  // of a function

protected:
    [[nodiscard]] AnswerSheet* answers() { return answers_ ? &*answers_ : nullptr; }

    // By the function's answers, or else by the built-in method.
    [[nodiscard]] Step compare_at(StepIndex index, const Pair& pair) const {
        return answers_ ? answers_->step(index, pair, nullptr) : compare_built_in(pair, settings_);
    }

private:
    Settings settings_;
    std::optional<AnswerSheet> answers_;
};

// Whether the verdicts are those that a log holds. A function replaces them.
inline bool has_logged_verdicts(const Trace& trace) {
    return trace.log() != nullptr && trace.log()->has_verdicts && trace.settings().function == nullptr;
}

// The trace of `longer`. Where that only adds to the end of the earlier trace's scene, the function is asked only about
// the addition.
Trace extended(const Trace& earlier, std::shared_ptr<const Scene> longer, const Settings& settings, Progress* progress);

}  // namespace segstep
