#include "core/causes/twin.hpp"

#include <cmath>

#include "core/causes/evidence/evidence.hpp"
#include "core/exact/distance.hpp"
#include "core/exact/portable.hpp"
#include "core/judge/measures.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

// Gives the pair with each coordinate moved up and down, the head's end first, and then with the head turned.
std::vector<Pair> moved_by(const Pair& pair, double move) {
    std::vector<Pair> pairs;
    for (std::size_t end = pair.ends().size(); end-- > 0;) {
        const auto [x, y] = pair.ends()[end];
        for (const Point to : {Point{x + move, y}, Point{x - move, y}, Point{x, y + move}, Point{x, y - move}})
            pairs.push_back(with_point(pair, end, to));
    }
    const auto [start, end] = pair.line2;
    for (const Point by : {Point{0, move}, Point{move, 0}})
        pairs.push_back({pair.line1, {{start.x - by.x, start.y - by.y}, {end.x + by.x, end.y + by.y}}});
    return pairs;
}

}  // namespace

std::optional<Pair> find_twin(TrialRunner& runner, const Trial& trial, Cause cause) {
    const Measures m(trial.pair);
    const bool whole = runner.numbers().whole;
    const double round = m.longer > 0 ? portable::pow(10, std::floor(portable::log10(m.longer))) : 1;
    std::vector<double> moves{round / 10, round, 3 * round};
    if (cause == Cause::rounding && !whole) {
        const double ulp = ulp_at(m.magnitude, runner.settings().precision);
        // The least move that works makes the best twin. The steps grow fast, so that a few questions cover them all.
        moves.insert(moves.begin(), {ulp, 4 * ulp, 64 * ulp, 4096 * ulp, round / 1000});
    }
    std::vector<std::vector<Pair>> rounds;
    rounds.reserve(moves.size() + 1);
    for (const double move : moves) rounds.push_back(moved_by(trial.pair, std::max(move, whole ? 1.0 : 0)));
    std::vector<Pair>& orders = *rounds.emplace(cause == Cause::order ? rounds.begin() : rounds.end());
    for (std::size_t order = 1; order < order_names.size(); ++order) orders.push_back(reordered(trial.pair, order));

    // Of pairs that are apart, one that is so for the same reason: it should be turned away by the same test.
    const auto reason = [](const Measures& of) { return std::pair(of.t >= 0 && of.t <= 1, of.u >= 0 && of.u <= 1); };
    const bool has_reason = !trial.should_hit() && m.cross != 0 && cause != Cause::rounding;
    std::optional<Pair> nearest;
    for (const std::vector<Pair>& pairs : rounds) {
        for (const Trial& other : runner.run(pairs)) {
            if (other.wrong() || other.should_hit() != trial.should_hit()) continue;
            if (!trial.wrong() && (!is_clear(other) || has_wrong_point(other, whole))) continue;
            if (!has_reason || reason(Measures(other.pair)) == reason(m)) return other.pair;
            nearest = nearest.value_or(other.pair);
        }
    }
    return nearest;
}

}  // namespace segstep
