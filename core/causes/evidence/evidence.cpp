#include "core/causes/evidence/evidence.hpp"

#include <fmt/format.h>

#include "core/exact/distance.hpp"
#include "core/judge/digits.hpp"
#include "core/methods/methods.hpp"
#include "core/text/sentences.hpp"

namespace segstep {

std::string Rate::text() const {
    const double percent = 100 * share();
    if (percent < 1 || percent > 99) return fmt::format("{} {}", tally.text(), among);
    return fmt::format("{:.0f}% of {}", percent, among);
}

Explanation Pattern::explanation_for(const Pair& pair) const {
    Explanation own = explanation;
    if (here) own.evidence = paragraph_of({own.evidence, here(pair)});
    return own;
}

Explanation Evidence::facts_of(const Trial& trial) const {
    return measured_facts(trial);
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

Explanation measured_facts(const Trial& trial) {
    const Measures m(trial.pair);
    const auto [end, distance] = clearance_of(trial.pair);
    const std::string_view other = letters_of(end < 2 ? Which::line2 : Which::line1);
    const std::string meeting = m.cross == 0 ? ""
                                             : fmt::format(
                                                   "Counting 0 at a segment's start and 1 at its end, the lines meet "
                                                   "at t = {:.6g} on AB and u = {:.6g} on CD.",
                                                   m.t + 0, m.u + 0);
    return {distance == 0 ? fmt::format("{} lies exactly on {}.", "ABCD"[end], other)
                          : fmt::format("The end {} is {:.3g} from {}.", "ABCD"[end], distance, other),
            paragraph_of({gap_details(distance, trial.pair.ends()[end], trial.precision), meeting})};
}

std::string wall_claim(const Pair& pair, Which which) {
    const Segment& wall = segment_of(pair, which);
    if (!has_segment_near_axis({wall, wall})) return {};
    const Axis axis = std::abs(wall.end.x - wall.start.x) > std::abs(wall.end.y - wall.start.y) ? Axis::x : Axis::y;
    return fmt::format("{} is {}{}", letters_of(which), is_along(axis, wall) ? "" : "nearly ",
                       axis == Axis::x ? "horizontal" : "vertical");
}

std::string wall_claim(const Pair& pair) {
    const std::string first = wall_claim(pair, Which::line1), second = wall_claim(pair, Which::line2);
    return first + (first.empty() || second.empty() ? "" : " and ") + second;
}

std::string claim_about_kind(std::string_view claim, const Tally& such_pairs) {
    return fmt::format("{}, and the code gets {}such pairs wrong.", claim,
                       such_pairs.wrong < such_pairs.all ? "some " : "");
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
