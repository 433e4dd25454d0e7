// What is added to the bare lines of the user's function: what its variables mean, which part of a condition decided,
// and the line to change.
#pragma once

#include <mutex>

#include "core/meanings/meanings.hpp"
#include "core/predicates/predicate.hpp"

namespace segstep {

class RunNotes {
public:
    explicit RunNotes(const Function& function) : function_(function) {}

    // These two throw Error if the function's lines cannot be had.
    [[nodiscard]] std::shared_ptr<const Meanings> meanings(const Progress* progress) const;
    [[nodiscard]] TwinRuns runs_of(const Step& step, const Progress* progress) const;

    // From now on, a pair that the mended copy gets right has its mark where the fix is. And the variables are held
    // against what they mean in that copy.
    void add_fix(std::vector<ChangedLines> lines, std::shared_ptr<const Function> mended, const Progress* progress);

private:
    struct KnownFix {
        std::vector<ChangedLines> lines;
        std::shared_ptr<const Function> mended;
    };

    bool mark_lines_of_fix(const Step& step, TwinRuns& runs, const Progress* progress) const;

    const Function& function_;
    mutable std::mutex mutex_;
    mutable std::shared_ptr<const Meanings> own_;
    std::shared_ptr<const Meanings> corrected_;
    std::vector<KnownFix> fixes_;
};

}  // namespace segstep
