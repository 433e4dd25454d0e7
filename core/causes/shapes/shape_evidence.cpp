#include "core/causes/shapes/shape_evidence.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/causes/cause_table.hpp"
#include "core/causes/shapes/shape_experiments.hpp"
#include "core/exact/distance.hpp"
#include "core/exact/shape_outline.hpp"
#include "core/model/shape_geometry.hpp"
#include "core/model/shape_text.hpp"
#include "core/text/numbers.hpp"
#include "core/text/sentences.hpp"

namespace segstep {

namespace {

constexpr std::size_t trials_asked_again = 300;  // enough to catch a change in one answer of a hundred
constexpr int exponent_of_larger = 13;           // some thousand times as large gets clear of any usual constant

ShapeTraits traits_for(ShapeKinds kinds) {
    ShapeTraits all;
    for (const Cause cause : causes_as_tried()) {
        const auto make = rule_for(cause).shape_traits;
        for (ShapeTrait& trait : make != nullptr ? make(kinds) : ShapeTraits()) {
            trait.cause = cause;
            all.push_back(std::move(trait));
        }
    }
    return all;
}

std::string_view what_it_does(const ShapeTrial& wrong) {
    return wrong.verdict == Verdict::crashed ? "crashes" : wrong.answer.hit ? "reports a hit" : "misses the hit";
}

std::string_view that_meet_or_not(const ShapeTrial& trial) {
    return trial.should_hit() ? "that meet" : "that are apart";
}

bool is_of_special_position(const ShapeTrait& trait) {
    return trait.cause == Cause::vertex || trait.cause == Cause::vertical;
}

bool is_like_the_evidence(const ShapeTrial& trial) {
    return magnitude_of(trial.pair) <= largest_plain_number && smaller_size(trial.pair) >= 1 && is_clear(trial);
}

void count_in(Tally& tally, bool is_wrong) {
    ++tally.all;
    tally.wrong += is_wrong ? 1 : 0;
}

}  // namespace

ShapeEvidence::ShapeEvidence(ShapeKinds kinds, std::span<const ShapeTrial> trials, ShapeRunner* runner)
    : noun_(runner != nullptr ? "pair" : "row"), traits_(traits_for(kinds)) {
    std::vector<const ShapeTrial*> clear;
    for (const ShapeTrial& trial : trials) {
        if (has_zero_size(trial.pair)) {
            count_in(zero_sizes_, trial.wrong());
        } else if (trial.relation == Relation::touch) {
            count_in(touches_, trial.wrong());
        } else if (!are_the_same(trial.pair) && is_clear(trial) && !(trial.wrong() && is_exact_contact(trial))) {
            clear.push_back(&trial);
        }
    }
    if (runner != nullptr) {
        look_for_changed_answers(clear, *runner);
        set_aside_those_mended_by_size(clear, *runner);
    }
    for (const bool meeting : {false, true}) {
        const auto is_alike = [&](const ShapeTrial* trial) { return (trial->relation != Relation::apart) == meeting; };
        const bool has_wrong =
            std::ranges::any_of(clear, [&](auto* trial) { return is_alike(trial) && trial->wrong(); });
        std::vector<MarkedTrial> marked;
        for (const ShapeTrial* trial : clear) {
            if (is_alike(trial)) marked.push_back({has_wrong ? traits_of(*trial, traits_) : 0, trial->wrong()});
        }
        findings_[meeting ? 1 : 0] = find_traits(marked, traits_);
    }
}

// They are asked last first, so that each follows another one than before.
void ShapeEvidence::look_for_changed_answers(std::span<const ShapeTrial* const> clear, ShapeRunner& runner) {
    if (std::ranges::none_of(clear, &ShapeTrial::wrong)) return;
    std::vector<ShapePair> pairs(std::min(clear.size(), trials_asked_again));
    std::ranges::transform(clear.first(pairs.size()), pairs.rbegin(), &ShapeTrial::pair);
    for (std::size_t i = pairs.size(); const auto& again : runner.run_each(pairs)) {
        const Verdict before = clear[--i]->verdict;
        count_in(changed_answers_, again && again->verdict != before);
    }
}

// Code that has stopped working at the larger size is right there only by luck, so the right answers must stay right.
void ShapeEvidence::set_aside_those_mended_by_size(std::vector<const ShapeTrial*>& clear, ShapeRunner& runner) {
    std::vector<const ShapeTrial*> asked;
    std::vector<ShapePair> larger;
    for (std::size_t i = 0; i < clear.size(); ++i) {
        if ((i >= trials_asked_again && !clear[i]->wrong()) || clear[i]->answer.fatal) continue;
        asked.push_back(clear[i]);
        larger.push_back(scaled(clear[i]->pair, std::ldexp(1, runner.numbers().whole ? 3 : exponent_of_larger)));
    }
    std::vector<const ShapeTrial*> mended;
    for (std::size_t i = 0; const auto& there : runner.run_each(larger)) {
        const ShapeTrial* here = asked[i++];
        if (there && there->wrong() && !here->wrong()) return;
        if (there && !there->wrong() && here->wrong()) mended.push_back(here);
    }
    works_when_larger_ = true;
    mended_by_size_ = {clear.size(), mended.size()};
    std::erase_if(clear, [&](const ShapeTrial* trial) { return std::ranges::binary_search(mended, trial); });
}

bool ShapeEvidence::is_wrong_on_plain_pairs() const {
    return changed_answers_.wrong > 0 || std::ranges::any_of(findings_, [&](const TraitFindings& findings) {
               const auto is_logic = [&](const auto& each) { return traits_[each.trait].cause == Cause::logic; };
               return findings.leaves_much_wrong() || std::ranges::any_of(findings.found, is_logic);
           });
}

std::size_t ShapeEvidence::count_special_features(const ShapeTrial& trial) const {
    return static_cast<std::size_t>(std::ranges::count_if(traits_, [&](const ShapeTrait& trait) {
        const bool is_special =
            is_of_special_position(trait) || trait.cause == Cause::inside || trait.cause == Cause::concave;
        return is_special && trait.has(trial);
    }));
}

Explained ShapeEvidence::by_size(const ShapeTrial& wrong, ShapeRunner& runner) const {
    const bool is_plain = is_like_the_evidence(wrong);
    if (!works_when_larger_ || (mended_by_size_.wrong == 0 && is_plain)) return std::nullopt;
    Explained found = explain_by_growing(wrong, runner);
    if (found && is_plain) found->rate = Rate{mended_by_size_, "clear pairs of ordinary size"};
    return found;
}

Explained ShapeEvidence::by_trait(const ShapeTrial& wrong) const {
    const TraitFindings& findings = findings_[wrong.should_hit() ? 1 : 0];
    for (const auto& [index, tally] : findings.found) {
        const ShapeTrait& trait = traits_[index];
        if (!trait.has(wrong)) continue;
        const bool is_model = !trait.as_if.empty();
        const Rate rate{tally,
                        is_model ? fmt::format("clear {}s for which that makes a difference", noun_)
                                 : fmt::format("clear {}s {} in which {}", noun_, that_meet_or_not(wrong), trait.when)};
        const bool is_usual = tally.wrong * 10 >= tally.all * 9;
        return Explanation{
            .evidence =
                fmt::format("It {}{}{}{}{}{}.", is_usual ? "" : "sometimes ", what_it_does(wrong),
                            trait.when.empty() ? "" : " when ", trait.when, is_model ? ", as if " : "", trait.as_if),
            .statistics = fmt::format("It is wrong on {}, and right on {} others {}.", rate.text(),
                                      Tally{findings.rest.all, findings.rest.all - findings.rest.wrong}.text(),
                                      that_meet_or_not(wrong)),
            .advice = trait.advice,
            .rate = rate,
            .cause = trait.cause};
    }
    return std::nullopt;
}

Explained ShapeEvidence::by_contact(const ShapeTrial& wrong) const {
    const ShapePair& pair = wrong.pair;
    if (has_zero_size(pair) && !findings_[wrong.should_hit() ? 1 : 0].leaves_much_wrong()) {
        const std::size_t flat = has_zero_size(pair.first) ? 0 : 1;
        const ShapeKind kind = pair[flat].kind();
        const Rate rate{zero_sizes_, fmt::format("{}s with a zero size", noun_)};
        return Explanation{
            .evidence = as_sentence(fmt::format("{} has no {}", called(pair.kinds(), flat),
                                                kind >= ShapeKind::box                         ? "area"
                                                : has_radius(kind) && pair[flat].radius() == 0 ? "radius"
                                                                                               : "length")),
            .statistics = zero_sizes_.wrong > 0 ? fmt::format("It is wrong on {}.", rate.text()) : "",
            .advice = "If such a shape can occur, treat it as a case of its own.",
            .rate = zero_sizes_.wrong > 0 ? std::optional(rate) : std::nullopt,
            .cause = Cause::zero_length};
    }
    if (wrong.relation == Relation::touch && touches_.wrong * 4 > touches_.all) {
        const Rate rate{touches_, fmt::format("{}s that only touch", noun_)};
        return Explanation{.evidence = claim_about_kind("The two only touch", touches_),
                           .statistics = fmt::format("It is wrong on {}.", rate.text()),
                           .advice = "If that does not matter, set touch to either.",
                           .rate = rate,
                           .cause = Cause::endpoint};
    }
    if (are_the_same(pair) && !findings_[1].leaves_much_wrong()) {
        return Explanation{
            .evidence = "The two are the very same, so their outlines lie on each other and never cross.",
            .advice = "If that can occur, treat it as a case of its own.",
            .may_follow_from = {Cause::inside, Cause::vertex},
            .cause = Cause::collinear};
    }
    if (wrong.relation == Relation::cross && is_exact_contact(wrong) && !findings_[1].leaves_much_wrong()) {
        return Explanation{.evidence = "One lies within the other, and their outlines only touch.",
                           .advice = "",
                           .may_follow_from = {Cause::inside, Cause::logic},
                           .cause = Cause::endpoint};
    }
    if (is_clear(wrong)) return std::nullopt;

    // Code that is given doubles may still work in floats, or take a root and so lose half its digits.
    const double magnitude = magnitude_of(pair), size = smaller_size(pair);
    const double reach =
        ulps_of_rounding * ulp_at(magnitude, Precision::f32) * (size > 0 ? std::max(magnitude / size, 1.0) : 1);
    if (has_room(wrong, reach) || findings_[wrong.should_hit() ? 1 : 0].leaves_much_wrong()) return std::nullopt;
    return Explanation{.evidence = "The two all but touch. With so little room, rounding errors can decide the answer.",
                       .advice = "",
                       .may_follow_from = {Cause::tolerance, Cause::truncation},
                       .cause = Cause::rounding};
}

Explanation ShapeEvidence::as_plain_pair(const ShapeTrial& wrong, ShapeRunner* runner) const {
    const TraitFindings& findings = findings_[wrong.should_hit() ? 1 : 0];
    if (runner == nullptr) {
        const Rate rate{findings.rest, fmt::format("clear rows {}", that_meet_or_not(wrong))};
        return {"The log shows no pattern that explains it.",
                rate.tally.wrong > 0 ? fmt::format("It is wrong on {}.", rate.text()) : ""};
    }
    constexpr std::size_t least_for_logic = 3;
    if (findings.rest.wrong < least_for_logic || (!is_like_the_evidence(wrong) && !findings.leaves_much_wrong()))
        return {.evidence = "No experiment with size, place or rounding found the cause.",
                .may_follow_from = {Cause::tolerance, Cause::truncation, Cause::logic, Cause::range}};
    const Rate rate{findings.rest, fmt::format("clear pairs {}", that_meet_or_not(wrong))};
    Explanation found = explain_by_closing(wrong, *runner)
                            .value_or(Explanation{"It is wrong even on ordinary pairs, which are far from touching."});
    found.statistics = fmt::format("It is wrong on {}.", rate.text());
    found.rate = rate;
    found.cause = Cause::logic;
    return found;
}

Explanation ShapeEvidence::of_verdict(const ShapeTrial& wrong, ShapeRunner* runner) const {
    if (changed_answers_.wrong > 0) {
        return {.evidence = "It can give two answers for one pair.",
                .statistics = fmt::format("Asked again about {}, it changed its mind on {}.",
                                          counted(changed_answers_.all, "pair"), grouped(changed_answers_.wrong)),
                .rate = Rate{changed_answers_, "plain pairs that were asked twice"},
                .cause = Cause::unstable};
    }
    const bool can_experiment = runner != nullptr && !findings_[wrong.should_hit() ? 1 : 0].leaves_much_wrong();
    Explained found = can_experiment ? by_size(wrong, *runner) : std::nullopt;
    if (!found) found = by_trait(wrong);
    if (!found) found = by_contact(wrong);
    if (!found && can_experiment) found = explain_by_moving_or_shrinking(wrong, *runner);
    if (const auto moved = !found && can_experiment ? still_wrong_at_origin(wrong, *runner) : std::nullopt)
        return of_verdict(*moved, runner);
    if (!found && can_experiment && is_clear(wrong) && is_right_when_shaken(wrong, *runner)) {
        found = {.evidence =
                     "With each point moved by a hair it gets the right answer, so some exact coincidence decides it.",
                 .may_follow_from = {Cause::vertex, Cause::vertical, Cause::inside, Cause::logic, Cause::tolerance,
                                     Cause::truncation}};
    }
    return found ? *found : as_plain_pair(wrong, runner);
}

Explanation ShapeEvidence::explanation_of(const ShapeTrial& wrong, ShapeRunner* runner) const {
    if (wrong.verdict != Verdict::crashed) {
        Explanation found = of_verdict(wrong, runner);
        if (!found.advice) found.advice = rule_for(found.cause).advice;
        return found;
    }
    Explained where = by_trait(wrong);
    if (!where && has_zero_size(wrong.pair)) where = by_contact(wrong);
    Explanation crash = where.value_or(Explanation{});
    crash.evidence = paragraph_of({crash_sentence(wrong.answer), crash.evidence});
    crash.advice = where ? "Deal with such pairs before the line that fails." : "";
    crash.cause = Cause::crash;
    return crash;
}

}  // namespace segstep
