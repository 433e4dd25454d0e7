// The code is right only if the ends, or the two segments, come in a certain order.
#include <algorithm>

#include "core/causes/rules/rule.hpp"
#include "core/exact/shape_outline.hpp"
#include "core/model/shape_text.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

// Something that code may take for granted about the order of the ends. Any pair can be put in an order in which one of
// these holds, or two if they are about different lines.
struct Orientation {
    std::string_view if_positive, if_negative;
    double (*of)(const Pair&);
    std::string_view advice = "Look for a test that takes for granted which end or which segment comes first.";
};

constexpr std::array<Orientation, 8> orientations{{
    {"B has a greater x than A", "B has a smaller x than A",
     [](const Pair& p) { return p.line1.end.x - p.line1.start.x; }},
    {"B has a greater y than A", "B has a smaller y than A",
     [](const Pair& p) { return p.line1.end.y - p.line1.start.y; }},
    {"D has a greater x than C", "D has a smaller x than C",
     [](const Pair& p) { return p.line2.end.x - p.line2.start.x; }},
    {"D has a greater y than C", "D has a smaller y than C",
     [](const Pair& p) { return p.line2.end.y - p.line2.start.y; }},
    {"the cross product of AB and CD is positive", "the cross product of AB and CD is negative",
     [](const Pair& p) { return Measures(p).cross; },
     "Unless a segment is meant to stop only what comes from one side, allow for either sign."},
    {"A has a smaller x than C", "C has a smaller x than A",
     [](const Pair& p) { return p.line2.start.x - p.line1.start.x; }},
    {"A has a smaller y than C", "C has a smaller y than A",
     [](const Pair& p) { return p.line2.start.y - p.line1.start.y; }},
    {"AB is longer than CD", "CD is longer than AB",
     [](const Pair& p) { return length_of(p.line1) - length_of(p.line2); }},
}};

// Bit 2i says that orientation i is positive, and bit 2i + 1 that it is negative.
unsigned orientations_of(const Pair& pair) {
    unsigned bits = 0;
    for (std::size_t i = 0; i < orientations.size(); ++i) {
        const double value = orientations[i].of(pair);
        bits |= (value > 0 ? 1U : value < 0 ? 2U : 0U) << (2 * i);
    }
    return bits;
}

std::string_view orientation_words(unsigned bit) {
    return bit % 2 == 0 ? orientations[bit / 2].if_positive : orientations[bit / 2].if_negative;
}

std::optional<Pattern> find_order(const Evidence& evidence, TrialRunner* /*runner*/) {
    constexpr std::ptrdiff_t least_hits = 8;  // code that never says hit is right on many groups
    const Trials& trials = evidence.clear_trials;
    constexpr std::size_t least_slanted = 5;  // fewer could be right by chance
    const bool is_about_hits =
        std::ranges::any_of(trials, [](const Trial& trial) { return trial.verdict == Verdict::missed; });
    std::vector<unsigned> bits;
    for (const Trial& trial : trials) bits.push_back(orientations_of(trial.pair));
    // One orientation; or else one of line 1 with one of line 2.
    std::vector<std::pair<unsigned, unsigned>> rules;
    rules.reserve(2 * orientations.size() + 16);
    for (unsigned bit = 0; bit < 2 * orientations.size(); ++bit) rules.emplace_back(bit, bit);
    for (unsigned both = 0; both < 16; ++both) rules.emplace_back(both / 4, 4 + both % 4);

    for (const auto& [first, second] : rules) {
        const unsigned mask = 1U << first | 1U << second;
        const auto is_inside = [&](const Trial& trial) { return (bits[&trial - trials.data()] & mask) == mask; };
        const Tally inside = tally_of(trials, is_inside), outside = tally_of(trials, std::not_fn(is_inside));
        const auto hits =
            std::ranges::count_if(trials, [&](const Trial& trial) { return is_inside(trial) && trial.answer.hit; });
        if (inside.wrong > 0 || hits < least_hits || !beyond_chance(inside.all, outside, rules.size())) continue;
        // If slanted pairs are right in those other orders too, the cause lies with the segments along an axis.
        const Tally slanted = tally_of(trials, [&](const Trial& trial) {
            return !is_inside(trial) && is_off_the_axes(trial) &&
                   (trial.wrong() || trial.should_hit() == is_about_hits);
        });
        const auto wall_hits = std::ranges::count_if(trials, [&](const Trial& trial) {
            return is_inside(trial) && trial.answer.hit && !is_off_the_axes(trial);
        });
        if (slanted.wrong == 0 && (slanted.all >= least_slanted || wall_hits < least_hits)) continue;
        std::string condition(orientation_words(first));
        if (first != second) condition += fmt::format(" and {}", orientation_words(second));
        return Pattern{{.evidence = fmt::format(
                            "The order of the ends matters to it: it works when {}, which is not so here.", condition),
                        .statistics = fmt::format("It is right on all {} in that order, and wrong on {} others.",
                                                  counted(inside.all, evidence.noun), outside.text()),
                        .advice = std::string(orientations[first / 2].advice)},
                       [mask](const Trial& trial) { return (orientations_of(trial.pair) & mask) != mask; }};
    }
    return std::nullopt;
}

ShapeTraits traits_of_order(ShapeKinds kinds) {
    ShapeTraits traits;
    const auto has_winding = [](ShapeKind kind) { return kind > ShapeKind::box; };
    for (const int winding : {1, -1}) {
        if (std::ranges::none_of(kinds, has_winding)) break;
        const std::string outline =
            std::ranges::all_of(kinds, has_winding) ? "a shape" : called(kinds, has_winding(kinds[0]) ? 0 : 1);
        traits.push_back(
            {.when = fmt::format("the vertices of {} go {}clockwise (with y pointing up)", outline,
                                 winding > 0 ? "counter-" : ""),
             .has =
                 [=](const ShapeTrial& trial) {
                     const auto has_it = [&](const Shape& shape) {
                         return has_winding(shape.kind()) && winding_of(shape) == winding;
                     };
                     return has_it(trial.pair.first) || has_it(trial.pair.second);
                 },
             .advice = "Allow for either sign of the cross products, unless your vertices always go the other way."});
    }
    for (const std::size_t which : {0U, 1U}) {
        if (kinds[which] == ShapeKind::box || has_winding(kinds[which]) || count_points(kinds[which]) != 2) continue;
        for (const auto& [axis, sign] : {std::pair(Axis::x, -1), {Axis::x, 1}, {Axis::y, -1}, {Axis::y, 1}}) {
            traits.push_back({.when = fmt::format("{} runs towards a {} {}", called(kinds, which),
                                                  sign > 0 ? "greater" : "smaller", letter_of(axis)),
                              .has =
                                  [which, axis, sign](const ShapeTrial& trial) {
                                      const std::span<const Point> ends = trial.pair[which].points();
                                      return sign * (along(axis, ends[1]) - along(axis, ends[0])) > 0;
                                  },
                              .advice = "Look for a test that holds for one direction only."});
        }
    }
    return traits;
}

}  // namespace

extern const CauseRule order_rule{
    .name = "order",
    .find_pattern = find_order,
    .shape_traits = traits_of_order,
};

}  // namespace segstep
