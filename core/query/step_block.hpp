// Some hundreds of steps, whose fields are computed as columns and only when they are asked for.
#pragma once

#include <array>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/query/program.hpp"
#include "core/schedules/pair_columns.hpp"
#include "core/trace/trace.hpp"

namespace segstep {

// What a method's formulas give for each pair of a block.
struct MethodColumns : PairColumns {
    std::array<BlockField, 8> values;
    std::array<BlockField, 2> point;  // a method that computes none leaves it as it is
    std::array<BlockField, 4> tests;
    BlockField hit;
};

// Fills the other columns from `ends`, with the bits that evaluate() gives. For any method but `exact`.
void run_method(const Settings& settings, MethodColumns& columns);

class StepBlock {
public:
    explicit StepBlock(const Trace& trace);

    // Each replaces the block with the first steps of its argument, and removes them from it.
    void take(StepRange& range);
    void take(std::span<const Finding>& findings);

    [[nodiscard]] std::size_t size() const { return columns_->size; }
    [[nodiscard]] StepIndex index_of(std::size_t row) const {
        return static_cast<StepIndex>(columns_->positions[0][row]) - 1;
    }

    // The field that `node` reads. It is right in the rows where `wanted` is not 0, and may be written to `spare`.
    const BlockField& read(const Expression::Program& program, const Node& node, const BlockField& wanted,
                           BlockField& spare);

private:
    void clear();
    [[nodiscard]] Pair pair_in(std::size_t row) const;
    const MethodColumns& method();
    const BlockField& hits();
    const BlockField& relations();
    double exact_coordinate(std::size_t row, std::size_t axis);
    const Step& whole_step(std::size_t row);

    const Trace& trace_;
    const Listing* formulas_;
    std::span<const LogRow> recorded_;
    Precision precision_;     // recorded answers are about the numbers as they stand
    bool reads_whole_steps_;  // a verdict does not follow from two stored segments and a yes or no
    bool in_columns_;         // run_method gives the answers
    std::unique_ptr<MethodColumns> columns_ = std::make_unique<MethodColumns>();
    BlockField relations_{};
    bool has_hits_ = false;
    bool has_relations_ = false;
    std::vector<std::optional<Point>> exact_points_;  // these two are empty until a row needs them
    std::vector<std::optional<Step>> steps_;
};

}  // namespace segstep
