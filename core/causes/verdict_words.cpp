#include "core/causes/verdict_words.hpp"

#include <fmt/ranges.h>

#include "core/causes/rules/rule.hpp"
#include "core/exact/distance.hpp"
#include "core/judge/digits.hpp"
#include "core/judge/failed_tests.hpp"
#include "core/judge/verdict.hpp"
#include "core/methods/methods.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

std::string truth(const Step& step) {
    const auto point = true_point(step);
    if (!are_segments(step.settings)) {
        return fmt::format("As a {} and a {}, they {}.", name(step.settings.line1), name(step.settings.line2),
                           point ? fmt::format("{} at {}", name(step.relation), short_text(*point)) : "do not meet");
    }
    if (!point && step.hit) {
        const auto [end, distance] = clearance_of(step.given);
        return fmt::format("The segments do not meet: they are {} apart.",
                           gap_text(distance, step.given.ends()[end], step.settings.precision));
    }
    if (!point) return "The segments do not meet.";
    const std::string where =
        step.relation == Relation::overlap
            ? fmt::format("from {} to {}", distinct_text(*point, step), distinct_text(overlap_of(step.given).end, step))
            : "at " + short_text(*point);
    return step.verdict == Verdict::missed ? fmt::format("The segments do {}, {}.", name(step.relation), where)
                                           : fmt::format("The segments {} {}.", name(step.relation), where);
}

std::string joined(std::vector<std::string> sentences) {
    std::erase(sentences, "");
    return fmt::format("{}", fmt::join(sentences, " "));
}

MethodFault method_fault_of(const Step& step) {
    const auto fault = step.cause != Cause::none ? rule_for(step.cause).method_fault : nullptr;
    return fault != nullptr ? fault(step) : MethodFault{};
}

// With no diagnosis, a wrong step is a built-in method's, or that of a log which shares the method's arithmetic.
std::string how_it_failed(const Step& step) {
    if (step.diagnosis) return step.diagnosis->evidence;
    if (step.has_arithmetic()) {
        const MethodFault fault = method_fault_of(step);
        return joined({fault.geometry, fault.arithmetic});
    }
    Step of_method = judged(evaluate(step.given, step.settings), step.settings);
    of_method.cause = step.cause;
    const MethodFault fault = method_fault_of(of_method);
    const std::string said = step.hit ? "Your code reported a hit." : "Your code reported no hit.";
    if (!fault.geometry.empty()) return joined({said, fault.geometry});
    return joined({said,
                   fmt::format("Its verdicts and points are those of {} in {}, bit for bit.",
                               name(step.settings.method), name(step.settings.precision)),
                   fault.arithmetic});
}

}  // namespace

VerdictWords words_for(const Step& step) {
    if (step.verdict == Verdict::invalid)
        return {"Invalid.",
                "A coordinate is not finite, so the fault lies before this test: in the code that moved it."};
    if (step.verdict != Verdict::right || step.diagnosis) {
        return {step.verdict == Verdict::crashed ? "Crashed."
                : step.hit                       ? "Phantom."
                                                 : "Missed.",
                joined({how_it_failed(step), truth(step)})};
    }
    if (step.hit) return {"Hit, which is correct.", truth(step)};
    return {"No hit, which is correct.",
            joined({step.has_arithmetic() ? why_no_hit(step) : "", truth(step),
                    step.relation == Relation::touch ? "A touch need not count here." : ""})};
}

std::string sentence(const Step& step) {
    const VerdictWords words = words_for(step);
    return fmt::format("{} {}", words.opening, words.reason);
}

std::string_view advice_for(const Step& step) {
    if (!step.diagnosis) return {};
    if (step.logged && step.cause == Cause::unexplained)
        return "To learn more, log more rows, or give segstep the function itself: it can then ask its own questions.";
    return step.diagnosis->advice;
}

}  // namespace segstep
