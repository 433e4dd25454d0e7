// A number that is not computed but remembered: arithmetic on symbols builds the formula's tree.
#pragma once

#include <compare>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>

namespace segstep {

class Symbol {
public:
    // From the loosest binding to the tightest.
    enum class Op : std::uint8_t {
        either,
        both,
        equal,
        unequal,
        at_most,
        at_least,
        add,
        subtract,
        multiply,
        divide,
        negate,
        abs,
        min,
        max,
        variable,
        constant
    };

    Symbol(int constant = 0) : op_(Op::constant), number_(constant) {}
    static Symbol variable(std::size_t slot);

    [[nodiscard]] Op op() const { return op_; }
    [[nodiscard]] bool is_leaf() const { return operands_ == nullptr; }
    [[nodiscard]] int constant() const { return number_; }
    [[nodiscard]] std::size_t slot() const { return static_cast<std::size_t>(number_); }
    [[nodiscard]] const Symbol& left() const;
    [[nodiscard]] const Symbol& right() const;  // the same as left() where there is one operand

    [[nodiscard]] bool any_part(const std::function<bool(const Symbol&)>& holds) const;  // itself included
    [[nodiscard]] bool reads(const std::function<bool(std::size_t slot)>& such) const;

    // As C++ that keeps the order of the operations. `word` gives a variable's name or its number.
    [[nodiscard]] std::string text(const std::function<std::string(std::size_t slot)>& word) const;

    template <class Number>
    [[nodiscard]] Number value(std::span<const Number> slots) const;
    template <class Number>
    [[nodiscard]] bool holds(std::span<const Number> slots) const;  // of a condition

    friend Symbol operator||(const Symbol& a, const Symbol& b) { return {Op::either, a, b}; }
    friend Symbol operator&&(const Symbol& a, const Symbol& b) { return {Op::both, a, b}; }
    friend Symbol operator==(const Symbol& a, const Symbol& b) { return {Op::equal, a, b}; }
    friend Symbol operator!=(const Symbol& a, const Symbol& b) { return {Op::unequal, a, b}; }
    friend Symbol operator<=(const Symbol& a, const Symbol& b) { return {Op::at_most, a, b}; }
    friend Symbol operator>=(const Symbol& a, const Symbol& b) { return {Op::at_least, a, b}; }
    friend Symbol operator+(const Symbol& a, const Symbol& b) { return {Op::add, a, b}; }
    friend Symbol operator-(const Symbol& a, const Symbol& b) { return {Op::subtract, a, b}; }
    friend Symbol operator*(const Symbol& a, const Symbol& b) { return {Op::multiply, a, b}; }
    friend Symbol operator/(const Symbol& a, const Symbol& b) { return {Op::divide, a, b}; }
    friend Symbol operator-(const Symbol& a) { return {Op::negate, a, a}; }
    friend Symbol abs(const Symbol& a) { return {Op::abs, a, a}; }
    friend Symbol min(const Symbol& a, const Symbol& b) { return {Op::min, a, b}; }
    friend Symbol max(const Symbol& a, const Symbol& b) { return {Op::max, a, b}; }

private:
    struct Operands;
    Symbol(Op op, const Symbol& left, const Symbol& right);

    Op op_;
    int number_ = 0;
    std::shared_ptr<const Operands> operands_;
};

template <class Number>
Number Symbol::value(std::span<const Number> slots) const {
    if (is_leaf()) return op_ == Op::variable ? slots[slot()] : Number(number_);
    const Number a = left().value(slots);
    if (op_ == Op::negate || op_ == Op::abs) return op_ == Op::negate || a < Number(0) ? -a : a;
    const Number b = right().value(slots);
    switch (op_) {
        case Op::add: return a + b;
        case Op::subtract: return a - b;
        case Op::multiply: return a * b;
        case Op::divide: return a / b;
        case Op::min: return b < a ? b : a;
        default: return a < b ? b : a;
    }
}

template <class Number>
bool Symbol::holds(std::span<const Number> slots) const {
    if (op_ == Op::either) return left().holds(slots) || right().holds(slots);
    if (op_ == Op::both) return left().holds(slots) && right().holds(slots);
    const std::partial_ordering order = left().value(slots) <=> right().value(slots);
    switch (op_) {
        case Op::equal: return std::is_eq(order);
        case Op::unequal: return std::is_neq(order);
        case Op::at_most: return std::is_lteq(order);
        default: return std::is_gteq(order);
    }
}

}  // namespace segstep
