#include "core/causes/evidence/thresholds.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/text/numbers.hpp"

namespace segstep {
namespace {

double least_run(const Pair& pair, Axis axis) {
    return std::min(std::abs(along(axis, pair.line1.end) - along(axis, pair.line1.start)),
                    std::abs(along(axis, pair.line2.end) - along(axis, pair.line2.start)));
}

double least_side(const Pair& pair) {
    const auto sides = Measures(pair).sides;
    return std::abs(std::ranges::min(sides, {}, [](double side) { return std::abs(side); }));
}

double margin_share(const Pair& pair) {
    const Measures m(pair);
    return m.cross == 0 ? infinity : std::abs(m.margin);
}

}  // namespace

std::string PairQuantity::here(const Pair& pair) const {
    const double value = of(pair);
    return std::isfinite(value) ? fmt::format("Here that is {:.3g}.", value) : "";
}

std::span<const PairQuantity> pair_quantities() {
    static constexpr PairQuantity all[] = {
        {"the segments' cross product", [](const Pair& p) { return std::abs(Measures(p).cross); }, true},
        {"the distance from an end to the other segment", [](const Pair& p) { return Measures(p).clearance; }},
        {"the distance from an end to the crossing, as a fraction of its segment,", margin_share, true},
        {"the distance from an end to the crossing",
         [](const Pair& p) { return margin_share(p) * length_of(Measures(p).closest_end < 2 ? p.line1 : p.line2); }},
        {"an end's cross product with the other segment", least_side, true},
        {"the sine of the angle between the segments", [](const Pair& p) { return Measures(p).sine; }},
        {"a segment's length", [](const Pair& p) { return Measures(p).shorter; }},
        {"a segment's width in x", [](const Pair& p) { return least_run(p, Axis::x); }},
        {"a segment's height in y", [](const Pair& p) { return least_run(p, Axis::y); }},
    };
    return all;
}

std::optional<Threshold> find_threshold(std::span<const Trial> trials, std::string_view noun) {
    const auto first_wrong = std::ranges::find_if(trials, &Trial::wrong);
    if (first_wrong == trials.end()) return std::nullopt;
    const bool should_hit = first_wrong->should_hit();
    for (const PairQuantity& quantity : pair_quantities()) {
        double most_wrong = 0, least_right = infinity;
        Tally below;
        std::size_t above = 0;
        for (const Trial& trial : trials) {
            if (trial.should_hit() != should_hit && trial.wrong()) return std::nullopt;
            if (trial.should_hit() != should_hit) continue;
            const double value = quantity.of(trial.pair);
            (trial.wrong() ? most_wrong : least_right) =
                trial.wrong() ? std::max(most_wrong, value) : std::min(least_right, value);
            ++(trial.wrong() ? below.wrong : above);
            if (most_wrong >= least_right) break;
        }
        below.all = below.wrong;
        if (most_wrong >= least_right || !beyond_chance(above, below, pair_quantities().size())) continue;
        if (most_wrong == 0) continue;    // a special case, and no constant
        constexpr double near_one = 0.5;  // no round constant but 1 lies between this and its inverse
        const bool truncates = quantity.may_be_cut && most_wrong > near_one && most_wrong <= 1 && least_right >= 1 &&
                               least_right < 1 / near_one;
        return Threshold{
            {{fmt::format("It goes wrong when {} is small{}.", quantity.words,
                          truncates ? ", as if that were cut to a whole number" : ""),
              fmt::format(
                  "It {} all {} in which that is {:.3g} or less, and is right on all {} in which it is {:.3g} or more.",
                  wrong_verb(*first_wrong), counted(below.all, noun), most_wrong, grouped(above), least_right)},
             [=](const Trial& trial) {
                 return trial.should_hit() == should_hit && quantity.of(trial.pair) < least_right;
             },
             [quantity](const Pair& pair) { return quantity.here(pair); }},
            truncates};
    }
    return std::nullopt;
}

double usual_size_of(std::span<const Trial> trials) {
    constexpr std::size_t most_measured = 64;  // 8 pairs in their 8 orders, which is near enough for a power of two
    trials = trials.first(std::min(trials.size(), most_measured));
    double sum = 0;
    for (const Trial& trial : trials) sum += Measures(trial.pair).longer;
    return sum / static_cast<double>(trials.size());
}

// Doubling changes no digit of any result, so only a constant, or the end of a type's range, can tell the difference.
std::optional<Pattern> find_size_that_mends(const Evidence& evidence, TrialRunner& runner,
                                            std::span<const int> exponents) {
    std::vector<Pair> pairs(evidence.clear_trials.size());
    for (const int exponent : exponents) {
        std::ranges::transform(evidence.clear_trials, pairs.begin(),
                               [&](const Trial& trial) { return scaled(trial.pair, std::ldexp(1, exponent)); });
        const Tally resized = tally_of(runner.run(pairs));
        if (resized.all < pairs.size() || resized.wrong > 0) continue;
        return Pattern{
            {fmt::format(
                 "Size decides its answer: the ordinary pairs that it gets wrong come right when they are made {}.",
                 exponent > 0 ? "larger" : "smaller"),
             fmt::format("It is wrong on {} plain pairs of about size {:g}, and on none once they are {} times as {}.",
                         tally_of(evidence.clear_trials).text(),
                         parse_number(fmt::format("{:.1g}", usual_size_of(evidence.clear_trials))).value_or(0),
                         grouped(1ULL << std::abs(exponent)), exponent > 0 ? "large" : "small")},
            is_general};
    }
    return std::nullopt;
}

}  // namespace segstep
