// The code is wrong on plain pairs, in no pattern that another cause describes.
#include <algorithm>

#include "core/causes/rules/rule.hpp"
#include "core/model/shape_geometry.hpp"
#include "core/model/shape_text.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

// A log's rows may be wrong for a reason that only an experiment would show, so they never get this cause.
std::optional<Pattern> find_wrong_plain_pairs(const Evidence& evidence, TrialRunner* runner) {
    if (runner == nullptr) return std::nullopt;
    const Tally tally = tally_of(evidence.clear_trials);
    const auto misses = std::ranges::count(evidence.clear_trials, Verdict::missed, &Trial::verdict);
    return Pattern{{"It is wrong even on ordinary pairs, which are slanted and far from touching.",
                    fmt::format("It is wrong on {} plain pairs: it misses {}, and gives a false hit on {}.",
                                tally.text(), misses, tally.wrong - misses)},
                   is_general};
}

Explained explain_logic(const WrongAnswer& wrong) {
    if (wrong.experiments == nullptr || wrong.experiments->runner.numbers().whole || !is_plain(wrong.trial.pair))
        return std::nullopt;
    return Explanation{
        "Nothing is special about this pair, and the code gets it wrong at any size.",
        fmt::format("It is right on {} other plain pairs.", grouped(wrong.evidence.clear_trials.size()))};
}

bool has_corner_in(const Shape& shape, const Shape& other) {
    return std::ranges::any_of(corners_of(shape), [&](Point corner) {
        return relation_of(ShapePair(Shape::from_points(ShapeKind::point, {&corner, 1}), other)) != Relation::apart;
    });
}

// These are the simpler tests that people write in place of the right one.
ShapeTraits traits_of_other_tests(ShapeKinds kinds) {
    const auto as_boxes = [](const ShapePair& pair) {
        return ShapePair(bounding_box(pair.first), bounding_box(pair.second));
    };
    ShapeTraits traits{
        {"", differs_once(as_boxes), "each shape filled the box around it",
         "Comparing those boxes can only rule a hit out. Follow it with a test of the shapes themselves."}};
    for (const std::size_t which : {0U, 1U}) {
        for (const auto& [factor, words] :
             {std::pair(0.0, "no radius"), {0.5, "half its radius"}, {2.0, "twice its radius"}}) {
            const auto changed = [which, factor = factor](ShapePair pair) {
                pair[which] = with_radius(pair[which],
                                          std::min(factor * pair[which].radius(), std::numeric_limits<double>::max()));
                return pair;
            };
            if (has_radius(kinds[which]))
                traits.push_back({"", differs_once(changed), fmt::format("{} had {}", called(kinds, which), words),
                                  "Look at where the radius is used."});
        }
    }
    if (std::ranges::count(kinds, ShapeKind::point) > 0) return traits;
    const std::string advice = "Two shapes can overlap with no corner of one inside the other. Test their sides too.";
    traits.push_back({"no corner or centre of either shape lies in the other",
                      [](const ShapeTrial& trial) {
                          const auto& [first, second] = trial.pair;
                          return trial.should_hit() && !has_corner_in(first, second) && !has_corner_in(second, first);
                      },
                      "only those were tested", advice});
    for (const std::size_t which : {0U, 1U}) {
        if (kinds[which] == ShapeKind::circle) continue;
        traits.push_back({fmt::format("no {} of {} lies in {}", kinds[which] < ShapeKind::box ? "end" : "corner",
                                      called(kinds, which), called(kinds, 1 - which)),
                          [which](const ShapeTrial& trial) {
                              return trial.should_hit() && !has_corner_in(trial.pair[which], trial.pair[1 - which]);
                          },
                          "only those were tested", advice});
    }
    return traits;
}

}  // namespace

extern const CauseRule logic_rule{
    .name = "logic",
    .advice = "Look for a mistyped name or sign, and check that the call passes what the function expects.",
    .find_pattern = find_wrong_plain_pairs,
    .explain = explain_logic,
    .shape_traits = traits_of_other_tests,
};

}  // namespace segstep
