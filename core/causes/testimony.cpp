#include "core/causes/testimony.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/causes/kinds.hpp"
#include "core/causes/measures.hpp"
#include "core/causes/wording.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

// Code that works in floats need not say so. Lying along an axis makes no pair close.
bool is_close(const Pair& pair, Precision precision) {
    const bool floats = precision == Precision::f32 || rounded(pair, Precision::f32) == pair;
    const double reach = reach_of_rounding(pair, unit_roundoff(floats ? Precision::f32 : Precision::f64));
    return kinds_of(pair).empty() ? is_within_rounding(pair, reach) : Measures(pair).clearance <= reach;
}

bool any_trial(const Trial&) {
    return true;
}

// Where the code's own point lies, which is often the best clue that a log has.
std::string logged_point_facts(const Trial& trial) {
    if (!trial.answer.point) return "";
    const Point point = *trial.answer.point;
    if (!is_finite(point)) return " The logged point is not finite.";
    const Measures m(trial.pair);
    const Segment& line = trial.pair.line1;
    const Point meeting{std::lerp(line.start.x, line.end.x, m.t), std::lerp(line.start.y, line.end.y, m.t)};
    std::string facts;
    if (m.cross != 0 && length_of({point, meeting}) <= m.longer / 1000)
        facts = " The logged point is where the infinite lines meet.";
    for (const Which which : {Which::line1, Which::line2}) {
        const Box box = box_of(segment_of(trial.pair, which));
        const double outside =
            std::max({box.min.x - point.x, point.x - box.max.x, box.min.y - point.y, point.y - box.max.y});
        if (outside > 0)
            return fmt::format("{} {} lies {:.3g} outside line {}'s range.", facts,
                               facts.empty() ? "The logged point" : "It", outside, number_of(which));
    }
    return facts;
}

// Nearly all crossings of such a line are wrong, and that is no accident of there being few.
bool fails_along_axis(const Trials& clear, const Kind& kind, bool should_hit) {
    const auto of_sort = [&](bool has) {
        return tally_of(clear, [&](const Trial& t) {
            return t.should_hit() == should_hit && (has ? kind.has(t.pair) : kinds_of(t.pair).empty());
        });
    };
    const Tally such = of_sort(true), slanted = of_sort(false);
    return such.wrong >= 3 && such.wrong * 10 >= such.all * 9 && slanted.all >= 5 && slanted.wrong == 0;
}

}  // namespace

void Testimony::add(const Trial& trial, Precision precision) {
    std::size_t& kept = kept_[(trial.answer.hit ? 2 : 0) + (trial.wrong() ? 1 : 0)];
    if (kept == most_of_a_sort) {
        if (!std::exchange(is_sample_, true)) case_.reset();
        return;
    }
    ++kept;
    rows_.emplace_back(trial, precision);
    case_.reset();
}

const Testimony::Case& Testimony::weigh() const {
    if (case_) return *case_;
    Case& weighed = case_.emplace(Case{});
    for (const auto& [trial, precision] : rows_) {
        if (nears_end_of_range(trial.pair, unit_roundoff(precision))) continue;
        Trials& trials = shape_of(trial.pair) != Shape::general ? weighed.special
                         : is_close(trial.pair, precision)      ? weighed.close
                                                                : weighed.clear;
        trials.push_back(trial);
    }
    const auto is_slanted = [](const Trial& trial) { return kinds_of(trial.pair).empty(); };
    weighed.is_sound = tally_of(weighed.clear, is_slanted).wrong == 0;
    if (tally_of(weighed.clear, any_trial).wrong < 3) return weighed;
    weighed.pattern = fit_extents(weighed.clear, noun(), settings_);
    if (!weighed.pattern && !weighed.is_sound) weighed.pattern = fit_order(weighed.clear, noun());
    if (!weighed.pattern) weighed.pattern = fit_threshold(weighed.clear, noun());
    if (weighed.pattern) weighed.is_sound = weighed.pattern->cause == Cause::tolerance;
    return weighed;
}

std::optional<Diagnosis> Testimony::by_kind(const Case& weighed, const Trial& trial) const {
    const auto evidence_for = [&](const Kind& kind) -> std::optional<std::string> {
        const bool along = kind.cause == Cause::vertical;
        const Tally tally = tally_of(along ? weighed.clear : weighed.special, [&](const Trial& other) {
            return (along ? other.should_hit() == trial.should_hit() : other.relation == trial.relation) &&
                   kind.has(other.pair);
        });
        if (along ? !fails_along_axis(weighed.clear, kind, trial.should_hit()) : tally.wrong * 2 <= tally.all)
            return std::nullopt;
        const std::string rows =
            tally.all == 1 ? fmt::format("the only {}", noun()) : fmt::format("{} {}s", tally.text(), noun());
        return fmt::format("It {} {} {}{}, and is right on plain ones.", wrong_verb(trial), rows, kind.words,
                           relation_words(kind, trial.relation));
    };
    for (const Kind& kind : kinds_of(trial.pair)) {
        const auto [known, is_new] = weighed.by_kind.try_emplace({kind.words, trial.relation});
        if (is_new) known->second = evidence_for(kind);
        if (known->second) return Diagnosis{kind.cause, *known->second};
    }
    return std::nullopt;
}

// Rounding is erratic. A constant gets all such pairs wrong.
std::optional<Diagnosis> Testimony::by_rounding(const Case& weighed, const Trial& trial) const {
    const auto [known, is_new] = weighed.by_kind.try_emplace({"rounding", trial.relation});
    if (is_new) {
        const Tally close = tally_of(weighed.close, any_trial), clear = tally_of(weighed.clear, any_trial);
        double widest_wrong = 0;
        for (const Trial& other : weighed.close)
            widest_wrong = std::max(widest_wrong, other.wrong() ? Measures(other.pair).clearance : 0);
        const auto alike = std::ranges::count_if(weighed.close, [&](const Trial& other) {
            return !other.wrong() && other.should_hit() == trial.should_hit() &&
                   Measures(other.pair).clearance <= widest_wrong;
        });
        const bool only_one_way = std::ranges::none_of(
            weighed.close, [&](const Trial& other) { return other.wrong() && other.verdict != trial.verdict; });
        const bool has_edge = only_one_way && fit_threshold(weighed.close, noun());
        if (close.wrong >= 3 && alike >= 3 && clear.wrong == 0 && clear.all >= 10 && !has_edge) {
            known->second =
                fmt::format("It is wrong on {} {}s within the reach of rounding, and right on all {} beyond it.",
                            close.text(), noun(), grouped(clear.all));
        }
    }
    return known->second ? std::optional(Diagnosis{Cause::rounding, *known->second}) : std::nullopt;
}

Diagnosis Testimony::diagnose(const Trial& trial, Precision precision) const {
    const std::string facts = facts_of(trial, precision) + logged_point_facts(trial);
    if (nears_end_of_range(trial.pair, unit_roundoff(precision)))
        return {Cause::unexplained, facts + " At this size, products of its numbers may overflow or underflow."};
    const std::scoped_lock lock(mutex_);
    const Case& weighed = weigh();
    const bool has_right_hit = kept_[2] > 0, is_general = shape_of(trial.pair) == Shape::general;
    if (weighed.is_sound && has_right_hit) {
        if (auto found = by_kind(weighed, trial)) return std::move(*found);
    }
    if (weighed.pattern && is_general && weighed.pattern->covers(trial))
        return {weighed.pattern->cause, weighed.pattern->evidence};
    if (has_right_hit && is_close(trial.pair, precision)) {
        if (auto found = by_rounding(weighed, trial)) return {found->cause, facts + ' ' + found->evidence};
    }
    return {Cause::unexplained, facts + " The log shows no pattern that accounts for it."};
}

std::optional<Pattern> Testimony::point_fault() const {
    Trials plain;
    for (const auto& [trial, precision] : rows_) {
        if (trial.answer.hit && !trial.wrong() && is_plain(trial.pair) && !is_close(trial.pair, precision))
            plain.push_back(trial);
    }
    const bool whole = std::ranges::all_of(plain, [](const Trial& trial) {
        const Point point = trial.answer.point.value_or(Point{});
        return point == Point{std::round(point.x), std::round(point.y)};
    });
    return fit_point(plain, fmt::format("plain {}", noun()), whole);
}

}  // namespace segstep
