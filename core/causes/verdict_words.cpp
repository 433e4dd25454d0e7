#include "core/causes/verdict_words.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/causes/rules/rule.hpp"
#include "core/causes/shape_words.hpp"
#include "core/exact/distance.hpp"
#include "core/judge/digits.hpp"
#include "core/judge/failed_tests.hpp"
#include "core/judge/verdict.hpp"
#include "core/methods/methods.hpp"
#include "core/model/shape_text.hpp"
#include "core/text/numbers.hpp"
#include "core/text/sentences.hpp"

namespace segstep {
namespace {

// Says what the two do, in words that can follow "they": "cross at (3, 4)".
std::string what_they_do(const Step& step) {
    const auto point = true_point(step);
    if (!point && step.hit && are_segments(step.settings))
        return fmt::format("are {:.3g} apart", clearance_of(step.given).distance);
    if (!point) return "do not meet";
    if (step.relation == Relation::overlap) return "overlap";
    return fmt::format("{}{} at {}",
                       step.verdict == Verdict::phantom && step.relation == Relation::touch ? "only " : "",
                       name(step.relation), short_text(*point));
}

// The subject is used for segments. Rays and whole lines are named as such.
std::string truth_clause(const Step& step, std::string_view subject) {
    if (step.shapes) return truth_clause(*step.shapes, step.relation);
    if (are_segments(step.settings)) return fmt::format("{} {}", subject, what_they_do(step));
    return fmt::format("as a {} and a {} they {}", name(step.settings.line1), name(step.settings.line2),
                       what_they_do(step));
}

std::string truth_details(const Step& step) {
    if (step.relation != Relation::overlap || step.shapes) return {};
    const Point start = true_point(step).value_or(Point{});
    if (!are_segments(step.settings)) return fmt::format("They share the point {}.", short_text(start));
    return fmt::format("They overlap from {} to {}.", distinct_text(start, step),
                       distinct_text(overlap_of(step.given).end, step));
}

std::string who_answered(const Step& step) {
    if (!step.logged && step.settings.function == nullptr)
        return fmt::format("The method {}", name(step.settings.method));
    return step.diagnosis && !step.diagnosis->function_name.empty() ? step.diagnosis->function_name : "Your code";
}

// For a wrong verdict, a crash or a wrong point.
std::string what_happened(const Step& step) {
    const std::string who = who_answered(step), truth = truth_clause(step, "the segments");
    if (step.verdict == Verdict::crashed) return fmt::format("{} does not answer for this pair, where {}.", who, truth);
    if (step.verdict != Verdict::right)
        return fmt::format("{} says {}, but {}.", who, step.hit ? "hit" : "no hit", truth);
    const Point point = step.point.value_or(Point{});
    return fmt::format("{} says hit, which is correct. But {}, and it gives {}.", who, truth,
                       is_finite(point) ? short_text(point) : "a point that is infinite or not a number (nan)");
}

struct WhyWrong {
    std::string plain, details;
};

// The step must have its method's arithmetic.
WhyWrong why_method_is_wrong(const Step& step) {
    const auto find_fault = step.cause != Cause::none ? rule_for(step.cause).method_fault : nullptr;
    const MethodFault fault = find_fault != nullptr ? find_fault(step) : MethodFault{};
    std::string digits = near_failure_details(step);
    if (step.hit && step.relation == Relation::apart && are_segments(step.settings)) {
        const auto [end, distance] = clearance_of(step.given);
        digits = gap_details(distance, step.given.ends()[end], step.settings.precision);
    }
    if (step.has_arithmetic())
        return {paragraph_of({fault.geometry, fault.arithmetic}), paragraph_of({fault.details, digits})};

    // A log's code has other variables than the method, so the geometry is the better reason where there is one.
    if (!fault.geometry.empty()) return {fault.geometry, step.hit ? digits : ""};
    const std::string_view method = name(step.settings.method);
    return {fmt::format("It matches the method {}. {}", method, fault.arithmetic),
            paragraph_of({fault.details, digits,
                          fmt::format("The log's verdicts and points are those of {} in {}s, bit for bit.", method,
                                      plain_name(step.settings.precision))})};
}

// With no diagnosis, a wrong step is a built-in method's, or that of a log which shares the method's arithmetic.
WhyWrong why_wrong(const Step& step) {
    if (step.has_arithmetic()) return why_method_is_wrong(step);
    if (step.diagnosis) return {step.diagnosis->evidence, step.diagnosis->statistics};
    if (!step.logged || step.shapes) return {};  // a function's answer whose cause has not been sought
    Step of_method = judged(evaluate(step.given, step.settings), step.settings);
    of_method.cause = step.cause;
    of_method.logged = true;
    return why_method_is_wrong(of_method);
}

std::string why_invalid(const Step& step) {
    for (std::size_t which = 0; step.shapes && which < 2; ++which) {
        if (const auto flaw = flaw_in((*step.shapes)[which])) {
            return fmt::format("The fault lies before this test, in the code that made {}: {}.",
                               called(step.shapes->kinds(), which), *flaw);
        }
    }
    const auto ends = step.given.ends();
    const auto end = std::ranges::find_if_not(ends, [](Point point) { return is_finite(point); }) - ends.begin();
    const std::string fault = end == std::ssize(ends)
                                  ? "A coordinate is infinite or not a number (nan)"
                                  : fmt::format("A coordinate of {} is {}", "ABCD"[end],
                                                value_in_words(std::isfinite(ends[end].x) ? ends[end].y : ends[end].x));
    return fault + ", so the fault lies before this test: in the code that moved it.";
}

std::string_view opening_for(const Step& step) {
    switch (step.verdict) {
        case Verdict::missed: return "Missed.";
        case Verdict::phantom: return "False hit.";
        case Verdict::crashed: return "Crashed.";
        case Verdict::invalid: return "Invalid.";
        default: return step.hit ? "Hit." : "No hit.";
    }
}

}  // namespace

VerdictWords words_for(const Step& step) {
    const std::string_view opening = opening_for(step);
    if (step.verdict == Verdict::invalid) return {opening, why_invalid(step)};
    if (step.verdict != Verdict::right || step.diagnosis) {
        const WhyWrong why = why_wrong(step);
        return {opening, paragraph_of({what_happened(step), why.plain}),
                paragraph_of({truth_details(step), why.details})};
    }
    const std::string correct = fmt::format("That is correct: {}.", truth_clause(step, "they"));
    if (step.hit) return {opening, correct, truth_details(step)};
    if (step.relation == Relation::touch) {
        return {opening,
                fmt::format("That is correct: {}, and a touch need not count here.", truth_clause(step, "they only")),
                step.has_arithmetic() ? paragraph_of({why_no_hit(step), near_failure_details(step)}) : ""};
    }
    if (!step.has_arithmetic()) return {opening, correct};
    return {opening, paragraph_of({correct, why_no_hit(step)}), near_failure_details(step)};
}

std::string sentence(const Step& step) {
    const VerdictWords words = words_for(step);
    return paragraph_of({words.opening, words.reason, words.details});
}

std::string_view advice_for(const Step& step) {
    if (!step.diagnosis) return {};
    if (step.logged && step.cause == Cause::unexplained)
        return "To learn more, log more rows, or give segstep the function itself: it can then ask its own questions.";
    return step.diagnosis->advice;
}

}  // namespace segstep
