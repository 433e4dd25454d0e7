// The code takes a segment for a ray or a whole line, or the reverse.
#include <fmt/ranges.h>

#include <algorithm>

#include "core/causes/rules/rule.hpp"
#include "core/judge/verdict.hpp"
#include "core/model/shape_text.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

// How far the code takes a line to reach.
struct Reach {
    std::string_view words;  // {0} is the letter of its start, and {1} that of its end
    bool before_start, past_end;
    [[nodiscard]] bool holds(double share) const { return (before_start || share >= 0) && (past_end || share <= 1); }
};

// The first three are those of Extent.
constexpr std::array<Reach, 4> reaches{{{"a segment", false, false},
                                        {"a ray that goes on past {1}", false, true},
                                        {"a whole line that goes on past {0} and {1}", true, true},
                                        {"a ray that goes on past {0}", true, false}}};

std::optional<Pattern> find_extents(const Evidence& evidence, TrialRunner* /*runner*/) {
    constexpr std::size_t least_of_each = 8;  // of wrong and of right trials, to choose among the 16 readings
    const Trials& trials = evidence.clear_trials;
    std::vector<Measures> measures;
    measures.reserve(trials.size());
    for (const Trial& trial : trials) measures.emplace_back(trial.pair);
    const std::size_t wrong = tally_of(trials).wrong;
    std::optional<Pattern> fitted;
    for (std::size_t i = 0;
         i < reaches.size() * reaches.size() && wrong >= least_of_each && trials.size() >= wrong + least_of_each; ++i) {
        const std::array chosen{i / reaches.size(), i % reaches.size()};
        const auto predicts = [chosen](const Measures& m) {
            return reaches[chosen[0]].holds(m.t) && reaches[chosen[1]].holds(m.u);
        };
        if (!std::ranges::equal(measures, trials, {}, predicts, [](const Trial& trial) { return trial.answer.hit; }))
            continue;
        if (fitted) return std::nullopt;  // too few trials to tell two apart
        std::vector<std::string> claims;
        for (const std::size_t line : {0U, 1U}) {
            if (chosen[line] == static_cast<std::size_t>(line == 0 ? evidence.settings.line1 : evidence.settings.line2))
                continue;
            const std::string_view letters = letters_of(static_cast<Which>(line));
            claims.push_back(fmt::format(
                "{} as {}", letters, fmt::format(fmt::runtime(reaches[chosen[line]].words), letters[0], letters[1])));
        }
        fitted = Pattern{{fmt::format("It treats {}.", fmt::join(claims, ", and ")),
                          fmt::format("Taken so, it is right on all {}. Otherwise it is wrong on {}.",
                                      counted(trials.size(), evidence.noun), grouped(wrong))},
                         [predicts](const Trial& trial) {
                             const Measures m(trial.pair);
                             return m.cross != 0 && predicts(m) == trial.answer.hit;
                         }};
    }
    return fitted;
}

bool is_right_of_segments(const Step& step) {
    return !are_segments(step.settings) &&
           verdict_of(step.hit, relation_of(step.given), step.settings.touch) == Verdict::right;
}

ShapeTraits traits_of_extents(ShapeKinds kinds) {
    ShapeTraits traits;
    for (const std::size_t which : {0U, 1U}) {
        if (kinds[which] == ShapeKind::point || has_area(kinds[which])) continue;
        const auto add = [&](ShapeKind taken_as, bool is_reversed, std::string_view words) {
            if (taken_as == kinds[which] && !is_reversed) return;
            const auto changed = [=](ShapePair pair) {
                const Point start = pair[which].points()[0], end = pair[which].points()[1];
                pair[which] =
                    Shape::from_points(taken_as, is_reversed ? std::array{end, start} : std::array{start, end});
                return pair;
            };
            traits.push_back({"", differs_once(changed), fmt::format("{} {}", called(kinds, which), words),
                              fmt::format("Test that the contact lies between its real ends. If a {0} is meant, name "
                                          "that kind with --shapes, or under Call in a page.",
                                          name(taken_as))});
        };
        add(ShapeKind::line, false, "went on past both its points");
        add(ShapeKind::ray, false, "were a ray that goes on past its second point");
        add(ShapeKind::ray, true, "were a ray that goes back past its first point");
        add(ShapeKind::segment, false, "ended at its two points");
    }
    return traits;
}

}  // namespace

extern const CauseRule unbounded_rule{
    .name = "unbounded",
    .advice =
        "Test the crossing against both ends of each segment. If a ray or a line is meant, say so in the settings.",
    .is_cause_in_method = is_right_of_segments,
    .method_fault = [](const Step&) { return MethodFault{.arithmetic = "The method takes both for segments."}; },
    .find_pattern = find_extents,
    .shape_traits = traits_of_extents,
};

}  // namespace segstep
