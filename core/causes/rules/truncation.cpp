// A value is cut to a whole number: a coordinate, the crossing, a quotient or a cross product.
#include <algorithm>
#include <cmath>

#include "core/causes/rules/rule.hpp"
#include "core/generator/pair_generator.hpp"
#include "core/text/numbers.hpp"
#include "core/text/sentences.hpp"

namespace segstep {
namespace {

// A value that is all but whole, or all but a half, may be cut either way. It then predicts nothing.
using Cut = double (*)(double);
using Prediction = std::optional<bool>;

bool is_cut_either_way(double value, Cut cut) {
    constexpr double rounding_error = 1e-5;  // of a float, as a share of the value, after a few operations
    const double error = rounding_error * std::max(std::abs(value), 1.0);
    return cut(value - error) != cut(value + error);
}

Prediction with_crossing_cut(const Pair& pair, Cut cut) {
    const Point point = point_along(pair.line1, Measures(pair).t);
    if (is_cut_either_way(point.x, cut) || is_cut_either_way(point.y, cut)) return std::nullopt;
    const Point whole{cut(point.x), cut(point.y)};
    return box_of(pair.line1).contains(whole) && box_of(pair.line2).contains(whole);
}

Prediction with_ends_cut(const Pair& pair, Cut cut) {
    const Pair whole = with_each_point(pair, [&](Point p) { return Point{cut(p.x), cut(p.y)}; });
    if (arrangement_of(whole) != Arrangement::general) return std::nullopt;
    return relation_of(whole) == Relation::cross;
}

template <bool CutsT, bool CutsU>
Prediction with_shares_cut(const Pair& pair, Cut cut) {
    const Measures m(pair);
    if (is_cut_either_way(m.t, cut) || is_cut_either_way(m.u, cut)) return std::nullopt;
    const double t = CutsT ? cut(m.t) : m.t, u = CutsU ? cut(m.u) : m.u;
    return t >= 0 && t <= 1 && u >= 0 && u <= 1;
}

struct CutValue {
    std::string_view words;
    Prediction (*predict)(const Pair&, Cut);
    std::string_view advice;
    bool cuts_t = false, cuts_u = false;
};

// Gives a fraction that the cut brings onto its segment: "Here -0.2 becomes 0." The result is empty if there is none.
std::string cut_fraction_text(const CutValue& value, Cut cut, const Pair& pair) {
    const Measures m(pair);
    const auto is_on_segment = [](double share) { return share >= 0 && share <= 1; };
    for (const auto& [is_cut, share] : {std::pair(value.cuts_t, m.t), std::pair(value.cuts_u, m.u)}) {
        if (is_cut && m.cross != 0 && !is_on_segment(share) && is_on_segment(cut(share)) &&
            !is_cut_either_way(share, cut))
            return fmt::format("Here {} becomes {}.", short_text(share), short_text(cut(share) + 0));
    }
    return {};
}

constexpr std::string_view divide_exactly = "Divide in floating point, or compare the numerator with the denominator.";
constexpr CutValue cut_values[] = {
    {"the fraction of the way along each segment", with_shares_cut<true, true>, divide_exactly, true, true},
    {"the fraction of the way along AB", with_shares_cut<true, false>, divide_exactly, true, false},
    {"the fraction of the way along CD", with_shares_cut<false, true>, divide_exactly, false, true},
    {"each coordinate of the crossing", with_crossing_cut, "Test the crossing before it is cut."},
    {"each coordinate of the ends", with_ends_cut, "Keep the fractions, unless your coordinates are always whole."},
};

// Cuts one value in a right test, and sees whether that gives the code's answers, the wrong ones and the right ones.
std::optional<Pattern> find_cut_value(const Evidence& evidence) {
    constexpr std::size_t least_of_each = 6;  // of wrong and of right trials, to choose among the 15 readings
    constexpr std::array<Cut, 3> cuts{[](double v) { return std::trunc(v); }, [](double v) { return std::floor(v); },
                                      [](double v) { return std::round(v); }};
    for (const CutValue& value : cut_values) {
        for (const Cut cut : cuts) {
            Tally predicted;
            std::size_t right_hits = 0;
            const bool fits = std::ranges::all_of(evidence.clear_trials, [&](const Trial& trial) {
                const Prediction hit = value.predict(trial.pair, cut);
                predicted.all += hit ? 1 : 0;
                predicted.wrong += hit && trial.wrong() ? 1 : 0;
                right_hits += hit == true && !trial.wrong() ? 1 : 0;
                return hit.value_or(trial.answer.hit) == trial.answer.hit;
            });
            if (!fits || predicted.wrong < least_of_each || right_hits < least_of_each) continue;
            return Pattern{
                {.evidence = fmt::format("It answers just as if {} were cut to a whole number.", value.words),
                 .statistics =
                     fmt::format("It is wrong on {} {}s.", tally_of(evidence.clear_trials).text(), evidence.noun),
                 .advice = std::string(value.advice)},
                [predict = value.predict, cut](const Trial& trial) {
                    return is_general(trial) && predict(trial.pair, cut).value_or(trial.answer.hit) == trial.answer.hit;
                },
                [&value, cut](const Pair& pair) { return cut_fraction_text(value, cut, pair); }};
        }
    }
    return std::nullopt;
}

// A constant gives the same answers wherever a pair lies. A cut coordinate gives them again only a whole unit away.
bool follows_the_whole_numbers(const Evidence& evidence, TrialRunner& runner) {
    constexpr double clear_of_zero = 48;      // a cut goes toward zero, so the pairs must not straddle it
    constexpr std::size_t least_changed = 8;  // and as many times more than a whole move changes, through rounding
    const auto answers_at = [&](double x, double y) {
        std::vector<Pair> pairs;
        for (const Trial& trial : evidence.clear_trials)
            pairs.push_back(shifted(trial.pair, {clear_of_zero + x, clear_of_zero + y}));
        return runner.run(pairs);
    };
    const Trials unmoved = answers_at(0, 0);
    const auto changed_by = [&](double x, double y) {
        const Trials moved = answers_at(x, y);
        std::size_t changed = 0;
        for (std::size_t i = 0; i < moved.size() && moved.size() == unmoved.size(); ++i)
            changed += moved[i].answer.hit != unmoved[i].answer.hit ? 1 : 0;
        return changed;
    };
    return changed_by(0.5, 0.5) >= least_changed * std::max<std::size_t>(changed_by(1, 3), 1);
}

// Gives lines through a whole point with whole slopes, or with slopes that are a half more.
Tally pairs_with_slopes(TrialRunner& runner, double fraction) {
    PairGenerator draw(1, {runner.settings().precision, runner.numbers()});
    std::vector<Pair> pairs;
    constexpr std::size_t count = 800;  // a fault in one pair of thirty is then beyond chance
    while (pairs.size() < count) {
        const Point crossing{draw.whole(-5, 5), draw.whole(-5, 5)};
        const auto line = [&]() -> Segment {
            const double slope = draw.whole(-3, 2) + fraction, start = 2 * draw.whole(-3, 2),
                         end = 2 * draw.whole(-2, 3);
            return {{crossing.x + start, crossing.y + slope * start}, {crossing.x + end, crossing.y + slope * end}};
        };
        if (const Pair pair{line(), line()}; is_plain(pair)) pairs.push_back(draw.placed(pair));
    }
    return tally_of(runner.run(pairs));
}

std::optional<Pattern> find_cut_slopes(const Evidence& evidence, TrialRunner& runner) {
    const Tally whole = pairs_with_slopes(runner, 0);
    if (whole.wrong > 0 || !beyond_chance(whole.all, pairs_with_slopes(runner, 0.5), 1)) return std::nullopt;
    return Pattern{
        {.evidence =
             "It acts as if a division drops its fraction, so that a slope or the crossing is cut to a whole number.",
         .statistics = fmt::format(
             "It is wrong on {} plain pairs, and right on all {} whose slopes and crossing are whole numbers.",
             tally_of(evidence.clear_trials).text(), whole.all),
         .advice = "Divide in floating point, or use cross products, which need no division."},
        is_general};
}

// The answers alone cannot tell these two apart.
constexpr std::string_view drops_fraction_or_compares_with_one =
    "Look for a cast or a variable that drops the fraction, or else for a tolerance of 1.";

std::string limit_of_one_claim(const PairQuantity& quantity) {
    return fmt::format("It goes wrong when {} is under 1, as if that were cut to a whole number.", quantity.words);
}

Explained explain_limit_of_one(const Trial& trial, Experiments& experiments) {
    const auto& limit = experiments.limit();
    const auto& resized = experiments.resized();
    if (!limit || !resized || !limit->quantity->may_be_cut || !limit->is_wrong_below ||
        std::abs(limit->value - 1) > Experiments::limit_accuracy)
        return std::nullopt;
    return Explanation{paragraph_of({limit_of_one_claim(*limit->quantity), limit->quantity->here(trial.pair)}),
                       resized->sentence, resized->right, std::string(drops_fraction_or_compares_with_one)};
}

std::optional<Pattern> find_limit_of_one(const Evidence& evidence, TrialRunner& runner) {
    constexpr std::size_t most_measured = 6;  // each takes some hundred questions
    const std::size_t stride = tally_of(evidence.clear_trials).wrong / most_measured + 1;
    for (std::size_t place = 0; const Trial& trial : evidence.clear_trials) {
        if (!trial.wrong() || place++ % stride != 0) continue;
        Experiments experiments(runner, evidence, trial);
        if (const Explained found = explain_limit_of_one(trial, experiments)) {
            return Pattern{{.evidence = limit_of_one_claim(*experiments.limit()->quantity),
                            .statistics = fmt::format("It is wrong on {} {}s.", tally_of(evidence.clear_trials).text(),
                                                      evidence.noun),
                            .advice = found->advice},
                           is_general};
        }
    }
    return std::nullopt;
}

// A cross product that is cut to 0 need not always give a wrong answer, but the wrong ones end sharply at 1.
std::optional<Pattern> find_edge_at_one(const Evidence& evidence) {
    constexpr double nearly_one = 0.8, longest_odds = 1e-4;  // no usual constant lies between that and 1
    for (const PairQuantity& quantity : pair_quantities()) {
        // A share has a natural edge at 1, which a wrong sign or bound would meet as well.
        const Pair& any = evidence.clear_trials.front().pair;
        if (!quantity.may_be_cut || quantity.of(any) == quantity.of(scaled(any, 2))) continue;
        const auto between = [&](double least, double most) {
            return tally_of(evidence.clear_trials, [&](const Trial& trial) {
                const double value = quantity.of(trial.pair);
                return value >= least && value < most;
            });
        };
        const Tally above = between(1, infinity);
        if (above.wrong > 0 || between(nearly_one, 1).wrong == 0 ||
            !beyond_chance(between(1, 2).all, between(0.5, 1), 1, longest_odds))
            continue;
        return Pattern{{.evidence = limit_of_one_claim(quantity),
                        .statistics = fmt::format("It is wrong on {} such {}s, and right on all {} others.",
                                                  between(0, 1).text(), evidence.noun, grouped(above.all)),
                        .advice = std::string(drops_fraction_or_compares_with_one)},
                       [&quantity](const Trial& trial) { return quantity.of(trial.pair) < 1; },
                       [&quantity](const Pair& pair) { return quantity.here(pair); }};
    }
    return std::nullopt;
}

std::optional<Pattern> find_truncation(const Evidence& evidence, TrialRunner* runner) {
    if (auto pattern = find_cut_value(evidence)) return pattern;
    if (auto threshold = find_threshold(evidence.clear_trials, evidence.noun)) {
        threshold->pattern.explanation.advice = drops_fraction_or_compares_with_one;
        return threshold->is_truncation ? std::optional(std::move(threshold->pattern)) : std::nullopt;
    }
    if (auto pattern = find_edge_at_one(evidence); pattern || runner == nullptr) return pattern;
    // A larger factor might make whole numbers overflow.
    const bool whole = runner->numbers().whole;
    auto mended = find_size_that_mends(evidence, *runner, std::array{whole ? 4 : 10});
    if (!mended) return find_cut_slopes(evidence, *runner);
    if (whole) {
        mended->explanation.evidence = "It acts as if a division of whole numbers drops its fraction.";
        return mended;
    }
    if (!follows_the_whole_numbers(evidence, *runner)) return find_limit_of_one(evidence, *runner);
    mended->explanation.evidence = "It cuts a coordinate to a whole number.";
    mended->explanation.statistics +=
        " Its answers change if the pairs are moved by a half, and not if they are moved by whole units.";
    return mended;
}

Explained explain_truncation(const WrongAnswer& wrong) {
    if (wrong.experiments == nullptr) return std::nullopt;
    Experiments& experiments = *wrong.experiments;
    if (!experiments.runner.numbers().whole) return explain_limit_of_one(wrong.trial, experiments);
    const Pair& pair = wrong.trial.pair;
    if (!is_clear(wrong.trial) || !is_within_rounding(pair, point_allowance(0, true))) return std::nullopt;
    // Scaling changes no digit in floating point, so only a lost fraction can tell the sizes apart.
    const auto twin = experiments.mended_by(std::array{scaled(pair, 16), scaled(pair, 64)});
    if (!twin || experiments.large_plain_pairs().wrong > 0) return std::nullopt;
    const Explanation facts = wrong.evidence.facts_of(wrong.trial);
    return Explanation{facts.evidence + " A value that is cut to a whole number can be off by as much.",
                       paragraph_of({"Made 16 times as large, this pair gets the right answer.", facts.statistics}),
                       twin};
}

}  // namespace

extern const CauseRule truncation_rule{
    .name = "truncation",
    .advice = "Look for a cast, a variable or a division that drops the fraction.",
    .find_pattern = find_truncation,
    .explain = explain_truncation,
};

}  // namespace segstep
