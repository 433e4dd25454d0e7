#include "core/causes/evidence/evidence.hpp"

#include <fmt/format.h>

#include "core/exact/distance.hpp"
#include "core/judge/digits.hpp"
#include "core/methods/methods.hpp"

namespace segstep {

std::string Evidence::facts_of(const Trial& trial) const {
    return measures_text(trial);
}

const std::optional<std::string>& Evidence::remembered(const std::string& topic, Relation relation,
                                                       const std::function<std::optional<std::string>()>& find) const {
    const std::scoped_lock lock(mutex_);
    const auto [known, is_new] = remembered_.try_emplace({topic, relation});
    if (is_new) known->second = find();
    return known->second;
}

std::string_view wrong_verb(const Trial& trial) {
    return trial.verdict == Verdict::crashed ? "crashes on" : trial.answer.hit ? "reports a hit for" : "misses";
}

std::string measures_text(const Trial& trial) {
    const Measures m(trial.pair);
    const auto [end, distance] = clearance_of(trial.pair);
    std::string facts = distance == 0 ? fmt::format("End {} lies on the other segment", "ABCD"[end])
                                      : fmt::format("End {} is {} from the other segment", "ABCD"[end],
                                                    gap_text(distance, trial.pair.ends()[end], trial.precision));
    if (m.cross != 0) facts += fmt::format(", and the lines meet at t = {:.6g} and u = {:.6g}", m.t + 0, m.u + 0);
    return facts + '.';
}

bool is_slanted(const Trial& trial) {
    return count_special_features(trial.pair) == 0;
}

// Lying along an axis makes no pair close.
bool is_close(const Trial& trial) {
    const Pair& pair = trial.pair;
    const bool floats = trial.precision == Precision::f32 || rounded(pair, Precision::f32) == pair;
    const double reach = reach_of_rounding(pair, unit_roundoff(floats ? Precision::f32 : Precision::f64));
    return is_slanted(trial) ? is_within_rounding(pair, reach) : Measures(pair).clearance <= reach;
}

bool beyond_chance(std::size_t clean, const Tally& rest, std::size_t tries) {
    constexpr double longest_odds = 1e-6;  // a false cause is worse than none, and many logs are checked
    auto odds = static_cast<double>(tries);
    for (std::size_t i = 0; i < rest.wrong && odds > longest_odds; ++i)
        odds *= static_cast<double>(rest.all - i) / static_cast<double>(rest.all + clean - i);
    return odds <= longest_odds;
}

}  // namespace segstep
