#include "core/judge/non_finite.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "core/judge/run.hpp"
#include "core/methods/listing.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

// Finds the operation that first makes a NaN out of numbers, and puts it into words. The result is empty if none does.
template <class Number>
std::string_view operation_without_answer(const Symbol& formula, std::span<const Number> slots) {
    if (formula.is_leaf() || !std::isnan(formula.value(slots))) return {};
    for (const Symbol* operand : {&formula.left(), &formula.right()}) {
        if (std::isnan(operand->value(slots))) return operation_without_answer(*operand, slots);
    }
    if (formula.op() == Symbol::Op::multiply) return "infinity times 0";
    if (formula.op() != Symbol::Op::divide) return "infinity minus infinity";
    return formula.right().value(slots) == 0 ? "0 divided by 0" : "infinity divided by infinity";
}

// A part of the formula may overflow in floats and not in doubles, so it is worked out in the step's own precision.
std::string_view operation_without_answer(const Symbol& formula, const std::vector<double>& slots,
                                          Precision precision) {
    if (precision == Precision::f64) return operation_without_answer<double>(formula, slots);
    std::vector<float> floats(slots.size());
    std::ranges::transform(slots, floats.begin(), [](double value) { return static_cast<float>(value); });
    return operation_without_answer<float>(formula, floats);
}

// Names the variables that a formula reads, and whose values are of one kind.
std::vector<std::string_view> inputs_that_are(bool (*such)(double), const Symbol& formula, const Listing& listing,
                                              const std::vector<double>& slots) {
    std::vector<std::string_view> inputs;
    for (std::size_t slot = 0; slot < slots.size(); ++slot) {
        if (such(slots[slot]) && formula.reads([&](std::size_t read) { return read == slot; }))
            inputs.push_back(listing.names[slot]);
    }
    return inputs;
}

// "m1 is", or "b1, m1 and xi are".
std::string with_is_or_are(std::span<const std::string_view> variables) {
    if (variables.size() == 1) return fmt::format("{} is", variables.front());
    return fmt::format("{} and {} are", fmt::join(variables.first(variables.size() - 1), ", "), variables.back());
}

}  // namespace

std::string why_not_finite(const Step& step, std::string_view variable) {
    const Listing& listing = listing_of(step.settings);
    const Listing::Line& line = *std::ranges::find_if(listing.lines, [&](const Listing::Line& each) {
        return each.assignment && listing.names[each.assignment->slot] == variable;
    });
    const Symbol& formula = line.assignment->formula;
    const std::vector<double> slots = final_variables(step);
    const double value = slots[line.assignment->slot];
    const std::string state = value_in_words(value);
    const auto too_large = [&] {
        return fmt::format("{} is {}, because its formula makes a number too large for a {}.", variable, state,
                           plain_name(step.settings.precision));
    };
    // A move reads the very coordinate that it sets, which was finite then.
    if (line.kind == Listing::Line::Kind::move) return too_large();

    const auto nans = inputs_that_are([](double input) { return std::isnan(input); }, formula, listing, slots);
    if (!nans.empty())
        return fmt::format("{} not a number (nan). Anything computed from nan is nan, so {} is too.",
                           with_is_or_are(nans), variable);
    const auto infinite = inputs_that_are([](double input) { return std::isinf(input); }, formula, listing, slots);
    if (!infinite.empty()) {
        const std::string_view operation = operation_without_answer(formula, slots, step.settings.precision);
        if (operation.empty())
            return fmt::format("{} infinite, and that makes {} {}.", with_is_or_are(infinite), variable,
                               std::isinf(value) ? "infinite too" : state);
        return fmt::format("{} infinite, and {} could be anything, so it has no answer. That makes {} {}.",
                           with_is_or_are(infinite), operation, variable, state);
    }

    if (formula.op() != Symbol::Op::divide || formula.right().value<double>(slots) != 0) return too_large();
    const bool has_own_reason = std::isnan(value) && !line.note.if_undefined.empty();
    const bool is_zero_by_zero = has_own_reason || (std::isnan(value) && formula.left().value<double>(slots) == 0);
    return fmt::format("{} divides {}by zero and is {}, because {}.", variable, is_zero_by_zero ? "zero " : "", state,
                       has_own_reason ? line.note.if_undefined : line.note.if_infinite);
}

}  // namespace segstep
