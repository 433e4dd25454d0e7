// Evaluates an expression over a block of steps, one operator at a time, so that each is a loop that vectorises.
#pragma once

#include <vector>

#include "core/query/step_block.hpp"

namespace segstep {

class BlockMatcher {
public:
    BlockMatcher(const Trace& trace, const Expression::Program& program);

    StepBlock& block() { return block_; }
    void append_matches(std::vector<StepIndex>& found);

private:
    const BlockField& evaluate(std::size_t index, const BlockField& wanted);

    const Expression::Program& program_;
    StepBlock block_;
    std::vector<BlockField> results_;  // one for each node
    BlockField all_rows_{};
};

}  // namespace segstep
