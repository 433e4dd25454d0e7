#include "core/code/test_case.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/causes/shape_words.hpp"
#include "core/judge/measures.hpp"
#include "core/judge/shape_verdict.hpp"
#include "core/text/numbers.hpp"

namespace segstep {

TestCase::TestCase(const Step& step, const NumberType& numbers)
    : tolerance(point_allowance(Measures(step.given).longer, numbers.whole)) {
    const ShapePair pair = step.pair();
    for (const std::size_t which : {0U, 1U}) {
        for (const double number : pair[which].numbers()) {
            const std::string text = exact_text(number);
            numbers_of_shapes[which].push_back(text + (text.find_first_of(".e") == std::string::npos ? ".0" : ""));
        }
    }
    arguments = fmt::format(fmt::runtime(step.shapes ? "[{}], [{}]" : "{}, {}"), fmt::join(numbers_of_shapes[0], ", "),
                            fmt::join(numbers_of_shapes[1], ", "));
    const auto is_right = [&](bool said) {
        return verdict_of(said, step.relation, pair.kinds(), step.settings) == Verdict::right;
    };
    hit = is_right(step.hit) ? step.hit : !step.hit;
    if (step.shapes) {
        title = truth_clause(pair, step.relation);
        return;
    }
    const std::optional<Point> truth = true_point(step);
    title = truth ? fmt::format("they {} at {}", name(step.relation), short_text(*truth)) : "they are apart";
    if (step.relation == Relation::cross && step.point) point = truth;
}

}  // namespace segstep
