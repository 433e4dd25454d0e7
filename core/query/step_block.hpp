// Some hundreds of steps, whose fields are computed as columns and only when they are asked for.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "core/query/method_columns.hpp"
#include "core/query/program.hpp"
#include "core/search/contacts.hpp"
#include "core/search/sweep.hpp"

namespace segstep {

class StepBlock {
public:
    explicit StepBlock(const Trace& trace);

    // Each replaces the block with the first steps of its argument, and removes them from it.
    void take(StepRange& range);
    void take(std::span<const Contact>& contacts);

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] StepIndex index_of(std::size_t row) const { return static_cast<StepIndex>(positions_[0][row]) - 1; }

    // The field that `node` reads. It is right in the rows where `wanted` is not 0, and may be written to `spare`.
    const Column& read(const Expression::Program& program, const Node& node, const Column& wanted, Column& spare);

private:
    void clear();
    void add(StepIndex step);
    void add(const Sweep& sweep);
    void set_line(std::size_t row, std::size_t line, const Segment& segment);

    [[nodiscard]] Pair pair_in(std::size_t row) const;
    const MethodColumns& method();
    const Column& hits();
    const Column& relations();
    double exact_coordinate(std::size_t row, std::size_t axis);
    const Step& whole_step(std::size_t row);

    const Trace& trace_;
    bool logged_;      // the verdicts are a log's
    bool in_columns_;  // run_method gives them
    std::size_t size_ = 0;
    std::vector<Sweep> sweeps_;
    std::array<Column, 3> positions_{};  // a double holds any step's number
    std::unique_ptr<MethodColumns> columns_ = std::make_unique<MethodColumns>();
    Column relations_{};
    bool has_hits_ = false;
    bool has_relations_ = false;
    std::vector<std::optional<Point>> exact_points_;  // these two are empty until a row needs them
    std::vector<std::optional<Step>> steps_;
};

}  // namespace segstep
