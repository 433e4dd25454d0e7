// An expression as a tree, and what its operators mean.
#pragma once

#include <cmath>
#include <cstdint>
#include <limits>
#include <string>
#include <vector>

#include "core/query/expression.hpp"

namespace segstep {

// Every value is a double: truth is 1 or 0, a word is its place among names(), and an empty cell is this.
inline constexpr double empty_cell = std::numeric_limits<double>::quiet_NaN();

inline bool is_true(double value) {
    return std::abs(value) > 0;  // NaN is not
}

// The fields that can be had without computing the whole step. `other` is any other field.
enum class Quantity : std::uint8_t {
    position,    // step, seg1, seg2
    coordinate,  // x1 to v2
    value,
    point,
    test,
    hit,
    relation,
    exact_point,
    verdict,
    cause,
    other
};

enum class Op : std::uint8_t {
    constant,
    field,
    has_text,  // the field is printed as `text`, which as a number is `number`
    negate,
    logical_not,
    abs,
    isnan,
    isinf,
    add,
    subtract,
    multiply,
    divide,
    less,
    less_equal,
    greater,
    greater_equal,
    equal,
    not_equal,
    logical_and,
    logical_or
};

struct Node {
    Op op = Op::constant;
    std::size_t left = 0;  // the same as `right` where there is one operand
    std::size_t right = 0;
    double number = 0;

    std::size_t field = 0;
    Quantity quantity = Quantity::other;
    std::size_t part = 0;  // which of the quantity's fields, such as 1 for yi
    std::string text;

    [[nodiscard]] bool reads_field() const { return op == Op::field || op == Op::has_text; }
};

struct Expression::Program {
    std::vector<Field> fields;
    std::vector<Node> nodes;  // operands first, so the whole expression is the last

    [[nodiscard]] double read(const Node& node, const Step& step) const;
};

Expression::Program parse(std::string_view text, std::vector<Field> fields);  // throws ExpressionError

// Calls `use` with the operator as a function of two doubles, so that a loop over many can be compiled for each.
template <class Use>
auto with_operator(Op op, Use use) {
    const auto truth = [](bool holds) { return holds ? 1.0 : 0.0; };
    switch (op) {
        case Op::negate: return use([](double a, double) { return -a; });
        case Op::logical_not: return use([=](double a, double) { return truth(!is_true(a)); });
        case Op::abs: return use([](double a, double) { return std::abs(a); });
        case Op::isnan: return use([=](double a, double) { return truth(std::isnan(a)); });
        case Op::isinf: return use([=](double a, double) { return truth(std::isinf(a)); });
        case Op::add: return use([](double a, double b) { return a + b; });
        case Op::subtract: return use([](double a, double b) { return a - b; });
        case Op::multiply: return use([](double a, double b) { return a * b; });
        case Op::divide: return use([](double a, double b) { return a / b; });
        case Op::less: return use([=](double a, double b) { return truth(a < b); });
        case Op::less_equal: return use([=](double a, double b) { return truth(a <= b); });
        case Op::greater: return use([=](double a, double b) { return truth(a > b); });
        case Op::greater_equal: return use([=](double a, double b) { return truth(a >= b); });
        case Op::equal: return use([=](double a, double b) { return truth(a == b); });
        case Op::not_equal: return use([=](double a, double b) { return truth(a != b); });
        case Op::logical_and: return use([=](double a, double b) { return truth(is_true(a)) * truth(is_true(b)); });
        default: return use([=](double a, double b) { return truth(truth(is_true(a)) + truth(is_true(b)) > 0); });
    }
}

}  // namespace segstep
