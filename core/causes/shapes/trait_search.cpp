#include "core/causes/shapes/trait_search.hpp"

#include <algorithm>

#include "core/causes/evidence/evidence.hpp"

namespace segstep {

namespace {

constexpr std::size_t most_traits_found = 4, least_wrong_with_trait = 3;

TraitSet only(std::size_t trait) {
    return TraitSet{1} << trait;
}

Tally tally_with(std::span<const MarkedTrial> trials, TraitSet wanted, TraitSet unwanted) {
    Tally tally;
    for (const MarkedTrial& trial : trials) {
        if ((trial.traits & wanted) != wanted || (trial.traits & unwanted) != 0) continue;
        ++tally.all;
        tally.wrong += trial.is_wrong ? 1 : 0;
    }
    return tally;
}

double share_wrong(const Tally& tally) {
    return static_cast<double>(tally.wrong) / static_cast<double>(std::max<std::size_t>(tally.all, 1));
}

// Gives the trait that best divides the remaining trials into wrong ones and right ones, by Gini's measure.
std::optional<std::size_t> best_divider(std::span<const MarkedTrial> trials, const ShapeTraits& traits,
                                        TraitSet taken) {
    constexpr double practically_all = 0.97;
    const auto purity = [](const Tally& part) { return static_cast<double>(part.wrong) * share_wrong(part); };
    std::optional<std::size_t> best;
    double best_purity = 0;
    for (std::size_t i = 0; i < traits.size(); ++i) {
        const Tally with = tally_with(trials, only(i), taken), without = tally_with(trials, 0, taken | only(i));
        if (with.wrong < least_wrong_with_trait || share_wrong(with) <= share_wrong(without)) continue;
        if (!traits[i].as_if.empty() && share_wrong(with) < practically_all) continue;
        if (purity(with) + purity(without) <= best_purity) continue;
        best = i;
        best_purity = purity(with) + purity(without);
    }
    return best;
}

bool stands_out(const Tally& with, const Tally& rest, const ShapeTraits& traits) {
    constexpr double longest_odds = 1e-4, least_ratio = 10;
    if (with.wrong < least_wrong_with_trait) return false;
    if (rest.wrong == 0) return beyond_chance(rest.all, with, traits.size(), longest_odds);
    return with.wrong >= 4 * least_wrong_with_trait && share_wrong(with) >= least_ratio * share_wrong(rest);
}

}  // namespace

TraitSet traits_of(const ShapeTrial& trial, const ShapeTraits& traits) {
    TraitSet set = 0;
    for (std::size_t i = 0; i < traits.size(); ++i) set |= traits[i].has(trial) ? only(i) : 0;
    return set;
}

bool TraitFindings::leaves_much_wrong() const {
    constexpr double small_share = 0.01;
    return share_wrong(rest) > small_share;
}

TraitFindings find_traits(std::span<const MarkedTrial> trials, const ShapeTraits& traits) {
    TraitFindings findings;
    TraitSet taken = 0;
    while (findings.found.size() < most_traits_found) {
        const auto next = best_divider(trials, traits, taken);
        if (!next) break;
        findings.found.push_back({*next});
        taken |= only(*next);
    }
    // A trait may have been taken by chance, or for wrong answers that later ones account for.
    for (;;) {
        findings.rest = tally_with(trials, 0, taken);
        for (auto& [trait, tally] : findings.found) tally = tally_with(trials, only(trait), taken & ~only(trait));
        const auto weak = std::find_if(findings.found.rbegin(), findings.found.rend(), [&](const auto& each) {
            return findings.leaves_much_wrong() || !stands_out(each.tally, findings.rest, traits);
        });
        if (weak == findings.found.rend()) return findings;
        taken &= ~only(weak->trait);
        findings.found.erase(std::next(weak).base());
    }
}

}  // namespace segstep
