#include "core/code/test_cases.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/causes/measures.hpp"
#include "core/judge/verdict.hpp"
#include "core/text/numbers.hpp"

namespace segstep {

std::vector<TestCase> test_cases(std::span<const Step> steps) {
    std::vector<TestCase> cases;
    for (const Step& step : steps) {
        std::vector<std::string> numbers;
        for (const Point end : step.given.ends()) numbers.insert(numbers.end(), {exact_text(end.x), exact_text(end.y)});
        for (std::string& number : numbers) number += number.find_first_of(".e") == std::string::npos ? ".0" : "";
        const std::optional<Point> point = true_point(step);
        const bool either = step.relation == Relation::touch && step.settings.touch == Touch::either;
        cases.push_back(
            {point ? fmt::format("they {} at {}", name(step.relation), short_text(*point)) : "they are apart",
             fmt::format("{}", fmt::join(numbers, ", ")),
             either ? step.hit : verdict_of(true, step.relation, step.settings.touch) == Verdict::right,
             step.relation == Relation::cross && step.point ? point : std::nullopt,
             Measures(step.given).longer / 1000 + (step.settings.function->facts().numbers.whole ? 1.5 : 0)});
    }
    return cases;
}

}  // namespace segstep
