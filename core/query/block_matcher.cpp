#include "core/query/block_matcher.hpp"

#include <bit>

namespace segstep {
namespace {

bool all_zero(const BlockField& column) {
    std::uint64_t bits = 0;
    for (const double value : column) bits |= std::bit_cast<std::uint64_t>(value);
    return bits == 0;
}

}  // namespace

BlockMatcher::BlockMatcher(const Trace& trace, const Expression::Program& program)
    : program_(program), block_(trace), results_(program.nodes.size()) {
    all_rows_.fill(1);
    for (std::size_t i = 0; i < results_.size(); ++i) results_[i].fill(program.nodes[i].number);
}

void BlockMatcher::append_matches(std::vector<StepIndex>& found) {
    const BlockField& result = evaluate(results_.size() - 1, all_rows_);
    if (all_zero(result)) return;
    for (std::size_t row = 0; row < block_.size(); ++row) {
        if (is_true(result[row])) found.push_back(block_.index_of(row));
    }
}

// The result is right in the rows that are wanted. && and || want their right operand only where the left one leaves
// the matter open, so `hit && ex > 5` pays for the exact point on hits alone.
const BlockField& BlockMatcher::evaluate(std::size_t index, const BlockField& wanted) {
    const Node& node = program_.nodes[index];
    BlockField& result = results_[index];
    if (node.op == Op::constant) return result;
    if (node.reads_field()) return block_.read(program_, node, wanted, result);

    const BlockField& left = evaluate(node.left, wanted);
    const BlockField* right = &left;
    if (node.op == Op::logical_and || node.op == Op::logical_or) {
        BlockField& open = result;
        const double if_true = node.op == Op::logical_and ? 1 : 0, if_false = 1 - if_true;
        for (std::size_t i = 0; i < block_size; ++i) open[i] = wanted[i] * (is_true(left[i]) ? if_true : if_false);
        if (!all_zero(open)) right = &evaluate(node.right, open);
    } else if (node.right != node.left) {
        right = &evaluate(node.right, wanted);
    }
    with_operator(node.op, [&](auto apply) {
        for (std::size_t i = 0; i < block_size; ++i) result[i] = apply(left[i], (*right)[i]);
    });
    return result;
}

}  // namespace segstep
