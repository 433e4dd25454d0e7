// What an expression says of one step, and the search for the steps of which it is true.
#include <bit>
#include <optional>

#include "core/find/in_order.hpp"
#include "core/query/program.hpp"
#include "core/query/step_block.hpp"
#include "core/text/escapes.hpp"

namespace segstep {
namespace {

using Program = Expression::Program;
using Known = std::optional<double>;

// A node's value. `read` gives nothing for a field that it does not know, and then the result may be unknown too.
template <class Read>
Known value_of(const Program& program, const Node& node, const Read& read) {
    if (node.op == Op::constant) return node.number;
    if (node.reads_field()) return read(node);

    const bool logical = node.op == Op::logical_and || node.op == Op::logical_or;
    const auto decides = [&](Known operand) {
        return logical && operand && is_true(*operand) == (node.op == Op::logical_or);
    };
    const Known left = value_of(program, program.nodes[node.left], read);
    const Known right =
        node.right == node.left || decides(left) ? left : value_of(program, program.nodes[node.right], read);
    if (decides(right)) return node.op == Op::logical_or ? 1 : 0;

    const auto apply = [&](double a, double b) { return with_operator(node.op, [&](auto f) { return f(a, b); }); };
    if (left && right) return apply(*left, *right);
    // NaN makes arithmetic NaN and a comparison false, whatever the other operand.
    if (!logical && std::isnan(left.value_or(right.value_or(0)))) return apply(empty_cell, empty_cell);
    return std::nullopt;
}

template <class Enum>
double as_number(Enum value) {
    return static_cast<double>(value);
}

double number_in(const Value& value) {
    if (const auto* truth = std::get_if<bool>(&value)) return as_number(*truth);
    if (const auto* count = std::get_if<std::uint64_t>(&value)) return as_number(*count);
    const auto* number = std::get_if<double>(&value);
    return number != nullptr ? *number : empty_cell;
}

// A table spells out control characters, and shows an empty cell as a dash.
bool is_printed_as(const Value& value, const Node& node) {
    if (const auto* text = std::get_if<std::string>(&value)) return *text == node.text || printable(*text) == node.text;
    if (const auto* json = std::get_if<JsonText>(&value)) return json->shown() == node.text;
    if (std::holds_alternative<std::monostate>(value)) return node.text.empty() || node.text == "-";
    return std::isnan(number_in(value)) ? node.text == "nan" : number_in(value) == node.number;
}

// Whether the expression can be true of segments that are apart, given what the method said of them.
bool can_match_apart(const Program& program, bool hit) {
    const Known value = value_of(program, program.nodes.back(), [hit](const Node& node) -> Known {
        switch (node.quantity) {
            case Quantity::hit: return as_number(hit);
            case Quantity::relation: return as_number(Relation::apart);
            case Quantity::exact_point: return empty_cell;
            case Quantity::verdict: return as_number(hit ? Verdict::phantom : Verdict::right);
            case Quantity::cause: return hit ? Known() : as_number(Cause::none);
            default: return std::nullopt;
        }
    });
    return !value || is_true(*value);
}

bool all_zero(const BlockField& column) {
    std::uint64_t bits = 0;
    for (const double value : column) bits |= std::bit_cast<std::uint64_t>(value);
    return bits == 0;
}

// Evaluates an expression over a block of steps, one operator at a time, so that each is a loop that vectorises.
class BlockMatcher {
public:
    BlockMatcher(const Trace& trace, const Program& program)
        : program_(program), block_(trace), results_(program.nodes.size()) {
        all_rows_.fill(1);
        for (std::size_t i = 0; i < results_.size(); ++i) results_[i].fill(program.nodes[i].number);
    }

    // Moves the first steps of `steps` into the block, and appends those that match.
    template <class Steps>
    void match_next_block(Steps& steps, std::vector<StepIndex>& found) {
        block_.take(steps);
        const BlockField& result = evaluate(results_.size() - 1, all_rows_);
        if (all_zero(result)) return;
        for (std::size_t row = 0; row < block_.size(); ++row) {
            if (is_true(result[row])) found.push_back(block_.index_of(row));
        }
    }

private:
    // The result is right in the rows that are wanted. && and || want their right operand only where the left one
    // leaves the matter open, so `hit && ex > 5` pays for the exact point on hits alone.
    const BlockField& evaluate(std::size_t index, const BlockField& wanted) {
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

    const Program& program_;
    StepBlock block_;
    std::vector<BlockField> results_;  // one for each node
    BlockField all_rows_{};
};

bool match_findings(const Trace& trace, const Program& program, StepRange range, Lookup lookup,
                    std::vector<StepIndex>& found, const Progress* progress) {
    std::vector<Finding> findings;
    if (!search_piece(trace, range, lookup, findings, progress)) return false;
    if (findings.empty()) return true;
    BlockMatcher matcher(trace, program);
    for (std::span<const Finding> rest = findings; !rest.empty();) {
        stop_if_cancelled(progress);
        matcher.match_next_block(rest, found);
    }
    return true;
}

bool match_every_step(const Trace& trace, const Program& program, StepRange range, std::vector<StepIndex>& found,
                      const Progress* progress) {
    BlockMatcher matcher(trace, program);
    while (!range.empty() && found.size() <= max_results_per_piece) {
        stop_if_cancelled(progress);
        matcher.match_next_block(range, found);
    }
    return range.empty();
}

}  // namespace

double Program::read(const Node& node, const Step& step) const {
    if (node.quantity == Quantity::relation) return as_number(step.relation);
    if (node.quantity == Quantity::verdict) return as_number(step.verdict);
    if (node.quantity == Quantity::cause) return as_number(step.cause);
    const Value value = fields[node.field].read(step);
    return node.op == Op::has_text ? as_number(is_printed_as(value, node)) : number_in(value);
}

Expression::Expression(std::string_view text, const Trace& trace) : Expression(text, step_fields(trace)) {}

Expression::Expression(std::string_view text, std::vector<Field> fields)
    : program_(std::make_shared<Program>(parse(text, std::move(fields)))) {}

bool Expression::matches(const Step& step) const {
    const auto read = [&](const Node& node) -> Known { return program_->read(node, step); };
    return is_true(*value_of(*program_, program_->nodes.back(), read));
}

bool is_indexed(const Trace& trace, const Expression& expression) {
    if (!trace.schedule().skips_distant_pairs(true) || can_match_apart(expression.program(), false)) return false;
    return is_indexed(trace) || !can_match_apart(expression.program(), true);
}

void for_each_match(const Trace& trace, const Expression& expression, StepRange range, Direction direction,
                    const std::function<bool(StepIndex)>& visit, Progress* progress) {
    const Program& program = expression.program();
    const bool only_findings = !can_match_apart(program, false);
    const Lookup lookup = is_indexed(trace, expression) ? Lookup::index : Lookup::every_step;
    const auto search = [&](StepRange piece, std::vector<StepIndex>& found, const Progress* stop) {
        return only_findings ? match_findings(trace, program, piece, lookup, found, stop)
                             : match_every_step(trace, program, piece, found, stop);
    };
    search_in_order<StepIndex>(trace, range, direction, lookup, search, visit, progress);
}

}  // namespace segstep
