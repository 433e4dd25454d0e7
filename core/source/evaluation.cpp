#include "core/source/evaluation.hpp"

#include <cmath>

#include "core/text/ascii.hpp"

namespace segstep {
namespace {

Datum number_datum(double number) {
    return {Datum::Kind::number, number};
}

Datum truth_datum(bool truth) {
    return {Datum::Kind::truth, truth ? 1.0 : 0.0};
}

bool is_numeric(const std::optional<Datum>& value) {
    return value && (value->kind == Datum::Kind::number || value->kind == Datum::Kind::truth);
}

// The languages do not agree on whether NaN or an empty list is true.
std::optional<bool> truth_of(const std::optional<Datum>& value) {
    if (is_numeric(value)) return std::isnan(value->number) ? std::nullopt : std::optional(value->number != 0);
    if (value && value->kind == Datum::Kind::nothing) return false;
    return value && !value->parts.empty() ? std::optional(true) : std::nullopt;
}

// Where there are types, the program may have computed in floats or in 32 bits, and we compute in doubles.
constexpr double share_that_floats_blur = 1e-5, largest_int = 2147483647;

bool are_close(double a, double b) {
    return std::abs(a - b) < share_that_floats_blur * std::max(std::abs(a), std::abs(b));
}

bool is_whole_number(double number) {
    return number == std::trunc(number);
}

}  // namespace

std::optional<double> constant_named(std::string_view name, const SourceFile& file) {
    const auto statements = file.statements();
    if (std::ranges::count(statements, name, &SourceStatement::target) != 1) return std::nullopt;
    const SourceStatement& only = *std::ranges::find(statements, name, &SourceStatement::target);
    return only.terms.size() == 1 ? file.number_in(only.terms[0]) : std::nullopt;
}

std::optional<Datum> Evaluator::value_of(const SourceTerm& term) {
    using enum SourceTerm::Kind;
    const std::string_view text = file_.at(term.range);
    switch (term.kind) {
        case name: return value_of_name(term);
        case number: return file_.number_in(term) ? Result(number_datum(*file_.number_in(term))) : std::nullopt;
        case word:
            if (is_one_of(text, {"true", "false"})) return truth_datum(same_word(text, "true"));
            return is_one_of(text, {"null", "none"}) ? Result(Datum{Datum::Kind::nothing}) : std::nullopt;
        case member:
        case index: return value_of_part(term);
        case call: return value_of_call(term);
        case prefix: return value_of_prefix(term);
        case brackets: return value_of(term.parts[0]);
        case choice: return value_of_choice(term);
        case cast:
        case list: return std::nullopt;
        case binary: break;
    }
    Result right;
    if (file_.is_comparison(term)) return value_of_comparison(term, right);
    if (!file_.is_logical(term)) return value_of_arithmetic(term);
    const auto decision = decision_of(term);
    return decision ? Result(truth_datum(decision->is_true)) : std::nullopt;
}

Evaluator::Result Evaluator::value_of_name(const SourceTerm& term) {
    if (const Datum* variable = scope_.part(file_.at(term.range))) return *variable;
    const auto constant = constant_named(file_.at(term.range), file_);
    return constant ? Result(number_datum(*constant)) : std::nullopt;
}

Evaluator::Result Evaluator::value_of_part(const SourceTerm& term) {
    const Result whole = value_of(term.parts[0]);
    std::string key(file_.at(term.own));
    if (term.kind == SourceTerm::Kind::index) {
        const Result place = term.parts.size() == 2 ? value_of(term.parts[1]) : std::nullopt;
        if (!is_numeric(place) || !(std::abs(place->number) < largest_int)) return std::nullopt;
        key = std::to_string(static_cast<int>(place->number));
    }
    const Datum* part = whole ? whole->part(key) : nullptr;
    return part != nullptr ? Result(*part) : std::nullopt;
}

Evaluator::Result Evaluator::value_of_call(const SourceTerm& term) {
    std::vector<double> numbers;
    for (const SourceTerm& argument : std::span(term.parts).subspan(1)) {
        const Result value = value_of(argument);
        if (is_numeric(value) && !std::isnan(value->number)) numbers.push_back(value->number);
    }
    std::string_view called = file_.at(term.parts[0].range);
    called.remove_prefix(called.find_last_of(".:>") + 1);
    if (const auto own = std::ranges::find(results_, called, &Datum::name); own != results_.end()) {
        results_ = {own + 1, results_.end()};
        return *own;
    }
    const bool is_absolute = is_one_of(called, {"abs", "fabs", "fabsf", "Abs"}),
               is_least = is_one_of(called, {"min", "fmin", "fminf", "Min"});
    if (is_absolute || is_least || is_one_of(called, {"max", "fmax", "fmaxf", "Max"})) {
        if (numbers.empty() || numbers.size() + 1 != term.parts.size()) return std::nullopt;
        return number_datum(is_absolute ? std::abs(numbers[0])
                            : is_least  ? std::ranges::min(numbers)
                                        : std::ranges::max(numbers));
    }
    return std::nullopt;
}

Evaluator::Result Evaluator::value_of_prefix(const SourceTerm& term) {
    const Result operand = value_of(term.parts[0]);
    if (file_.at(term.own) == "-" && is_numeric(operand)) return number_datum(-operand->number);
    const auto truth = file_.at(term.own) == file_.grammar().negation ? truth_of(operand) : std::nullopt;
    return truth ? Result(truth_datum(!*truth)) : std::nullopt;
}

Evaluator::Result Evaluator::value_of_arithmetic(const SourceTerm& term) {
    const Result left = value_of(term.parts[0]), right = value_of(term.parts[1]);
    if (!is_numeric(left) || !is_numeric(right) || !file_.is_operation(term, {"+", "-", "*", "/"})) return std::nullopt;
    const double a = left->number, b = right->number;
    const char sign = file_.at(term.own)[0];
    const double value = sign == '+' ? a + b : sign == '-' ? a - b : sign == '*' ? a * b : a / b;
    if (!file_.grammar().has_types) return number_datum(value);
    const bool may_be_ints = is_whole_number(a) && is_whole_number(b);
    if (may_be_ints)
        return is_whole_number(value) && std::abs(value) <= largest_int ? Result(number_datum(value)) : std::nullopt;
    const bool cancels = (sign == '-' && are_close(a, b)) || (sign == '+' && are_close(a, -b));
    return cancels ? std::nullopt : Result(number_datum(value));
}

// In a chain, the right side of one comparison is the left side of the next.
Evaluator::Result Evaluator::value_of_comparison(const SourceTerm& term, Result& right) {
    Result left;
    if (file_.grammar().chains_comparisons && file_.is_comparison(term.parts[0])) {
        Result earlier = value_of_comparison(term.parts[0], left);
        if (truth_of(earlier) != true) return earlier;
    } else {
        left = value_of(term.parts[0]);
    }
    right = value_of(term.parts[1]);
    if (!is_numeric(left) || !is_numeric(right) || left->kind != right->kind) return std::nullopt;
    const double a = left->number, b = right->number;
    const auto is_stored = [&](const SourceTerm& side) {
        return side.kind == SourceTerm::Kind::name || side.kind == SourceTerm::Kind::member;
    };
    const auto is_exact = [&](const SourceTerm& side, double value) {
        return is_stored(side) || is_whole_number(value);
    };
    if (file_.grammar().has_types && are_close(a, b) && !(is_exact(term.parts[0], a) && is_exact(term.parts[1], b)))
        return std::nullopt;
    const std::string_view sign = file_.at(term.own);
    if (sign[0] == '!') return truth_datum(a != b);
    return truth_datum((sign[0] == '<' && a < b) || (sign[0] == '>' && a > b) || (sign.ends_with('=') && a == b));
}

Evaluator::Result Evaluator::value_of_choice(const SourceTerm& term) {
    const bool value_is_first = file_.grammar().needs_no_brackets;
    const auto truth = truth_of(value_of(term.parts[value_is_first ? 1 : 0]));
    return truth ? value_of(term.parts[!*truth ? 2 : value_is_first ? 0 : 1]) : std::nullopt;
}

std::optional<Evaluator::Decision> Evaluator::decision_of(const SourceTerm& condition) {
    const SourceTerm& term = condition.without_brackets();
    if (!file_.is_logical(term)) {
        const auto truth = truth_of(value_of(term));
        return truth ? std::optional(Decision{&term, *truth}) : std::nullopt;
    }
    const bool settles = file_.at(term.own) == file_.grammar().either;  // a part with this truth ends the matter
    for (const SourceTerm& part : term.parts) {
        const auto decision = decision_of(part);
        if (!decision || decision->is_true == settles) return decision;
    }
    return Decision{&term, !settles};
}

}  // namespace segstep
