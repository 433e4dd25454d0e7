#include "core/query/step_block.hpp"

#include <algorithm>
#include <utility>

#include "core/exact/extents.hpp"
#include "core/judge/verdict.hpp"
#include "core/methods/listing.hpp"

namespace segstep {

StepBlock::StepBlock(const Trace& trace)
    : trace_(trace),
      formulas_(trace.predicate().formulas()),
      recorded_(trace.predicate().recorded_answers()),
      precision_(recorded_.empty() ? trace.settings().precision : Precision::f64),
      reads_whole_steps_((formulas_ == nullptr && recorded_.empty()) || trace.predicate().has_invalid_steps() ||
                         !are_segments(trace.settings()) || trace.subject().has_shapes()),
      in_columns_(formulas_ != nullptr && formulas_->rounds) {}

void StepBlock::take(StepRange& range) {
    clear();
    const StepRange own{range.begin, std::min(range.end, range.begin + block_size)};
    range.begin = own.end;
    trace_.schedule().append_to(*columns_, own, precision_);
}

void StepBlock::take(std::span<const Finding>& findings) {
    clear();
    for (const Finding& finding : findings.first(std::min(findings.size(), block_size)))
        columns_->add(trace_.schedule().at(finding.step), precision_);
    findings = findings.subspan(size());
}

void StepBlock::clear() {
    columns_->size = 0;
    has_hits_ = has_relations_ = false;
    exact_points_.clear();
    steps_.clear();
}

Pair StepBlock::pair_in(std::size_t row) const {
    const auto end = [&](std::size_t i) { return Point{columns_->ends[2 * i][row], columns_->ends[2 * i + 1][row]}; };
    return {{end(0), end(1)}, {end(2), end(3)}};
}

const MethodColumns& StepBlock::method() {
    if (!std::exchange(has_hits_, true)) run_method(trace_.settings(), *columns_);
    return *columns_;
}

const BlockField& StepBlock::hits() {
    if (in_columns_) return method().hit;
    if (!std::exchange(has_hits_, true)) {
        for (std::size_t row = 0; row < size(); ++row) {
            const bool hit = !recorded_.empty() ? recorded_[index_of(row)].hit
                                                : static_cast<Relation>(relations()[row]) != Relation::apart;
            columns_->hit[row] = hit ? 1 : 0;
        }
    }
    return columns_->hit;
}

const BlockField& StepBlock::relations() {
    if (std::exchange(has_relations_, true)) return relations_;
    const auto& [x1, y1, x2, y2, u1, v1, u2, v2] = columns_->ends;
    const auto gap = [](double a1, double a2, double b1, double b2) {
        return std::max(std::min(a1, a2), std::min(b1, b2)) - std::min(std::max(a1, a2), std::max(b1, b2));
    };
    // First the gaps between the boxes, which vectorises and settles nearly all rows.
    for (std::size_t i = 0; i < block_size; ++i) {
        relations_[i] = std::max(gap(x1[i], x2[i], u1[i], u2[i]), gap(y1[i], y2[i], v1[i], v2[i]));
    }
    for (std::size_t row = 0; row < size(); ++row) {
        relations_[row] = static_cast<double>(relations_[row] > 0 ? Relation::apart : relation_of(pair_in(row)));
    }
    return relations_;
}

double StepBlock::exact_coordinate(std::size_t row, std::size_t axis) {
    if (static_cast<Relation>(relations()[row]) == Relation::apart) return empty_cell;
    exact_points_.resize(block_size);
    if (!exact_points_[row]) exact_points_[row] = common_point(pair_in(row));
    return axis == 0 ? exact_points_[row]->x : exact_points_[row]->y;
}

const Step& StepBlock::whole_step(std::size_t row) {
    steps_.resize(block_size);
    if (!steps_[row]) steps_[row] = trace_.step(index_of(row));
    return *steps_[row];
}

const BlockField& StepBlock::read(const Expression::Program& program, const Node& node, const BlockField& wanted,
                                  BlockField& spare) {
    const auto by_row = [&](auto value_in) -> const BlockField& {
        for (std::size_t row = 0; row < size(); ++row) {
            if (wanted[row] != 0) spare[row] = static_cast<double>(value_in(row));
        }
        return spare;
    };
    const auto by_verdict = [&](auto value_in) -> const BlockField& {
        const BlockField &hit = hits(), &relation = relations();
        return by_row([&, touch = trace_.settings().touch](std::size_t row) {
            return value_in(row, verdict_of(hit[row] != 0, static_cast<Relation>(relation[row]), touch));
        });
    };
    switch (reads_whole_steps_ && node.quantity != Quantity::position ? Quantity::other : node.quantity) {
        case Quantity::position: return columns_->positions[node.part];
        case Quantity::coordinate: return columns_->ends[node.part];
        case Quantity::hit: return hits();
        case Quantity::relation: return relations();
        case Quantity::exact_point: return by_row([&](std::size_t row) { return exact_coordinate(row, node.part); });
        case Quantity::verdict: return by_verdict([](std::size_t, Verdict verdict) { return verdict; });
        case Quantity::cause:
            return by_verdict([&](std::size_t row, Verdict verdict) {
                return verdict == Verdict::right ? Cause::none : whole_step(row).cause;
            });
        case Quantity::value:
            if (in_columns_) return method().values[node.part];
            break;
        case Quantity::test:
            if (in_columns_) return method().tests[node.part];
            break;
        case Quantity::point:
            if (formulas_ == nullptr) break;
            if (formulas_->computes_point) return method().point[node.part];
            return by_row([&, &hit = hits()](std::size_t row) {
                return hit[row] != 0 ? exact_coordinate(row, node.part) : empty_cell;
            });
        case Quantity::other: break;
    }
    return by_row([&](std::size_t row) { return program.read(node, whole_step(row)); });
}

}  // namespace segstep
