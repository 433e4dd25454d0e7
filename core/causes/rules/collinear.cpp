// The code gives the wrong answer where all four ends lie on one line, or would but for rounding.
#include "core/causes/rules/rule.hpp"
#include "core/judge/failed_tests.hpp"

namespace segstep {
namespace {

bool is_apart_on_one_line(const Pair& pair, Precision precision) {
    return is_clear(pair, precision) && is_nearly_collinear(pair, precision);
}

// Moves line 2 sideways, to either side. Its end moves further than its start, so that it is not parallel either.
std::vector<Pair> copies_off_the_line(const Pair& pair) {
    const auto [start, end] = pair.line2;
    std::vector<Pair> copies;
    for (const double share : {0.25, -0.25}) {
        const Point by{share * (start.y - end.y), share * (end.x - start.x)};
        copies.push_back({pair.line1, {{start.x + by.x, start.y + by.y}, {end.x + 2 * by.x, end.y + 2 * by.y}}});
    }
    return copies;
}

Explained explain_collinear(const WrongAnswer& wrong) {
    const Trial& trial = wrong.trial;
    const PairKind kind{"All four ends lie on one line",
                        fmt::format("which lie on one line and {}", relation_verb(trial.relation))};
    if (Explained found = explain_by_arrangement(wrong, Arrangement::collinear, kind)) return found;
    if (!is_apart_on_one_line(trial.pair, trial.precision)) return std::nullopt;
    const auto twin =
        wrong.experiments != nullptr ? wrong.experiments->mended_by(copies_off_the_line(trial.pair)) : std::nullopt;
    if (!twin && !wrong.evidence.is_right_on_plain_rows) return std::nullopt;
    return Explanation{
        .evidence = "All four ends lie on one line, to within rounding, so every cross product is mere rounding error.",
        .statistics = twin ? "Moved off that line, the pair gets the right answer." : "It is right on plain rows.",
        .twin = twin,
        .advice = "First answer no hit for segments whose ranges in x or y do not meet."};
}

}  // namespace

extern const CauseRule collinear_rule{
    .name = "collinear",
    .advice = "Where all four ends lie on one line, compare the segments' ranges.",
    .is_cause_in_method =
        [](const Step& step) {
            return arrangement_of(step.given) == Arrangement::collinear ||
                   is_apart_on_one_line(step.given, step.settings.precision);
        },
    .method_fault =
        [](const Step& step) {
            return MethodFault{arrangement_of(step.given) == Arrangement::collinear
                                   ? "All four ends lie on one line."
                                   : "All four ends lie on one line, to within rounding.",
                               how_it_went_wrong(step)};
        },
    .explain = explain_collinear,
};

}  // namespace segstep
