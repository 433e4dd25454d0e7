#include "core/causes/evidence/evidence.hpp"

#include <fmt/format.h>

#include "core/exact/distance.hpp"
#include "core/judge/digits.hpp"
#include "core/methods/methods.hpp"

namespace segstep {

std::string Rate::text() const {
    const double percent = 100 * share();
    if (percent < 1 || percent > 99) return fmt::format("{} {}", tally.text(), among);
    return fmt::format("{:.0f}% of {}", percent, among);
}

std::string Evidence::facts_of(const Trial& trial) const {
    return measures_text(trial);
}

const Explained& Evidence::remembered(const std::string& topic, Relation relation,
                                      const std::function<Explained()>& find) const {
    const std::scoped_lock lock(mutex_);
    const auto [known, is_new] = remembered_.try_emplace({topic, relation});
    if (is_new) known->second = find();
    return known->second;
}

std::string_view wrong_verb(const Trial& trial) {
    return trial.verdict == Verdict::crashed ? "crashes on" : trial.answer.hit ? "reports a hit for" : "misses";
}

std::string crash_sentence(const Answer& answer) {
    return fmt::format("It {}{}", *answer.crash, answer.crash->ends_with('.') ? "" : ".");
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

bool is_general(const Trial& trial) {
    return arrangement_of(trial.pair) == Arrangement::general;
}

bool is_slanted(const Trial& trial) {
    return count_special_features(trial.pair) == 0;
}

bool is_off_the_axes(const Trial& trial) {
    return !has_segment_near_axis(trial.pair);
}

// Lying along an axis makes no pair close.
bool is_close(const Trial& trial) {
    const Pair& pair = trial.pair;
    if (is_clear(trial)) return is_nearly_collinear(pair, trial.precision);
    const bool floats = trial.precision == Precision::f32 || rounded(pair, Precision::f32) == pair;
    const double reach = reach_of_rounding(pair, unit_roundoff(floats ? Precision::f32 : Precision::f64));
    if (!trial.is_of_segments && distance_from_lines(pair) <= reach) return true;
    return is_slanted(trial) ? is_within_rounding(pair, reach) : Measures(pair).clearance <= reach;
}

bool beyond_chance(std::size_t clean, const Tally& rest, std::size_t tries, double longest_odds) {
    auto odds = static_cast<double>(tries);
    for (std::size_t i = 0; i < rest.wrong && odds > longest_odds; ++i)
        odds *= static_cast<double>(rest.all - i) / static_cast<double>(rest.all + clean - i);
    return odds <= longest_odds;
}

bool has_wrong_point(const Trial& trial, bool whole_numbers) {
    if (trial.wrong() || trial.relation != Relation::cross || !trial.answer.point) return false;
    const auto truth = common_point(trial.pair);
    if (!truth) return false;  // rays that meet beyond their points
    const Measures m(trial.pair);
    const double allowance =
        std::max(point_allowance(m.longer, whole_numbers), least_clear_distance(m, trial.precision));
    return !(length_of({*trial.answer.point, *truth}) <= allowance) && is_clear(trial);
}

}  // namespace segstep
