#include "core/code/test_case.hpp"

#include <fmt/format.h>

#include "core/judge/measures.hpp"
#include "core/judge/verdict.hpp"
#include "core/text/numbers.hpp"

namespace segstep {

TestCase::TestCase(const Step& step, const NumberType& numbers)
    : tolerance(point_allowance(Measures(step.given).longer, numbers.whole)) {
    const std::optional<Point> truth = true_point(step);
    title = truth ? fmt::format("they {} at {}", name(step.relation), short_text(*truth)) : "they are apart";
    for (const double number : numbers_of(step.given)) {
        const std::string text = exact_text(number);
        arguments += fmt::format("{}{}{}", arguments.empty() ? "" : ", ", text,
                                 text.find_first_of(".e") == std::string::npos ? ".0" : "");
    }
    const bool either = step.relation == Relation::touch && step.settings.touch == Touch::either;
    hit = either ? step.hit : verdict_of(true, step.relation, step.settings.touch) == Verdict::right;
    if (step.relation == Relation::cross && step.point) point = truth;
}

}  // namespace segstep
