#include "core/causes/experiments.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/causes/kinds.hpp"
#include "core/causes/measures.hpp"
#include "core/causes/specimens.hpp"
#include "core/causes/wording.hpp"
#include "core/exact/distance.hpp"
#include "core/exact/portable.hpp"
#include "core/judge/variations.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

using Family = std::function<Pair(double)>;
using Change = std::function<Pair(const Pair&, double)>;

Trials examine_family(Examiner& examiner, const Family& family, const std::vector<double>& values) {
    std::vector<Pair> pairs;
    pairs.reserve(values.size());
    for (const double value : values) pairs.push_back(family(value));
    return examiner.examine(pairs);
}

// Where a family turns from wrong to right, between two values, to about four digits.
double turning_value(Examiner& examiner, const Family& family, double wrong, double right) {
    constexpr int parts = 10;
    for (int round = 0; round < 8 && std::abs(right / wrong - 1) > 2e-4; ++round) {
        std::vector<double> values;
        for (int i = 0; i <= parts; ++i)
            values.push_back(wrong * portable::pow(right / wrong, static_cast<double>(i) / parts));
        const Trials trials = examine_family(examiner, family, values);
        const auto turn = std::ranges::find_if_not(trials, &Trial::wrong) - trials.begin();
        if (trials.size() < values.size() || turn == 0 || turn > parts) break;
        wrong = values[turn - 1];
        right = values[turn];
    }
    return std::sqrt(wrong) * std::sqrt(right);
}

// Plain pairs of about this size. A function that has stopped working there is right about some pair only by luck.
Tally plain_pairs_of_size(const Inquest& inquest, double size) {
    std::vector<Pair> pairs;
    for (std::size_t i = 0; i < inquest.profile.plain.size(); i += 41)
        pairs.push_back(scaled(inquest.profile.plain[i].pair, portable::exp2(std::round(portable::log2(size / 24)))));
    return tally_of(inquest.examiner.examine(pairs), [](const Trial&) { return true; });
}

// The quantity that is the same at the turning size of this pair and of a skewed one, if there is any.
std::optional<std::string> threshold_words(const Inquest& inquest, double wrong, double right) {
    const Pair& pair = inquest.trial.pair;
    auto ends = pair.ends();
    for (Point& end : ends) end = {1.375 * end.x + 0.3125 * end.y, 0.5625 * end.y - 0.125 * end.x};
    const Pair skewed = pair_from(ends);
    const auto sizes_of = [](const Pair& of) { return [of](double factor) { return scaled(of, factor); }; };
    const Pair first = scaled(pair, turning_value(inquest.examiner, sizes_of(pair), wrong, right));
    const double wider = right > wrong ? 16 : 1.0 / 16;
    const Pair second = scaled(skewed, turning_value(inquest.examiner, sizes_of(skewed), wrong / wider, right * wider));
    for (const Quantity& quantity : quantities()) {
        const bool follows_size = quantity.of(first) != quantity.of(scaled(first, 2));
        if (follows_size && std::abs(quantity.of(first) / quantity.of(second) - 1) < 0.002)
            return fmt::format("{} is {} {:.3g}", quantity.words, right > wrong ? "under" : "over", quantity.of(first));
    }
    return std::nullopt;
}

std::string times_text(int exponent) {
    if (std::abs(exponent) == 1) return exponent > 0 ? "Twice as large" : "Half as large";
    return fmt::format(
        "{} times as {}",
        std::abs(exponent) < 20 ? grouped(1ULL << std::abs(exponent)) : fmt::format("2^{}", std::abs(exponent)),
        exponent > 0 ? "large" : "small");
}

// The last wrong member of a family that is tried at each power of two, if the ones before it are wrong as well.
std::optional<double> edge_of_band(const Inquest& inquest, const Family& family, double own) {
    std::vector<double> values;
    for (int exponent = std::max(std::ilogb(own), std::ilogb(inquest.roundoff())); exponent < -1; ++exponent)
        values.push_back(std::ldexp(1, exponent));
    Trials trials = examine_family(inquest.examiner, family, values);
    if (trials.size() < values.size()) return std::nullopt;
    std::size_t end = trials.size();
    while (end > 0 && !trials[end - 1].wrong()) --end;
    const auto is_alike = [&](const Trial& trial) { return trial.verdict == inquest.trial.verdict; };
    if (end == 0 || end == trials.size() ||
        !std::ranges::all_of(std::span(trials).first(end).last(std::min<std::size_t>(end, 6)), is_alike))
        return std::nullopt;
    return values[end - 1];
}

// A constant does not care which pair it is given. An edge that this pair alone has is an accident of its shape.
std::ptrdiff_t others_caught(const Inquest& inquest, const Change& change, double value) {
    std::vector<Pair> pairs;
    for (std::size_t i = 0; i < inquest.profile.plain.size(); i += 11)
        pairs.push_back(change(inquest.profile.plain[i].pair, value));
    return std::ranges::count(inquest.examiner.examine(pairs), inquest.trial.verdict, &Trial::verdict);
}

// Rounding is not to blame where a constant would make the pair wrong anyway.
std::optional<Diagnosis> tolerance_around(const Inquest& inquest, double reach) {
    const Trial& trial = inquest.trial;
    const Measures m(trial.pair);
    const double least = 64 * reach / (m.shorter * m.sine);
    if (m.cross == 0 || !(least < 0.1)) return std::nullopt;
    const Family moved = [&](double share) {
        return with_margin(trial.pair, m.closest_end, trial.should_hit() ? share : -share);
    };
    for (const Trial& clear : examine_family(inquest.examiner, moved, {std::max(least, 1e-4), least})) {
        if (clear.verdict != trial.verdict) continue;
        const Inquest other{inquest.examiner, inquest.profile, clear};
        auto found = other.by_scale();
        if (!found) found = other.by_band();
        if (!found || found->cause != Cause::tolerance) continue;
        return Diagnosis{Cause::tolerance,
                         "With an end moved clear of rounding, it is still wrong. Of that pair: " + found->evidence};
    }
    return std::nullopt;
}

}  // namespace

double Inquest::roundoff() const {
    return unit_roundoff(profile.rounds_like_floats ? Precision::f32 : examiner.settings().precision);
}

std::optional<Diagnosis> Inquest::by_kind() const {
    for (const Kind& kind : kinds_of(trial.pair)) {
        const auto is_alike = [&](const Trial& other) {
            return other.relation == trial.relation && kind.has(other.pair);
        };
        const auto answers_alike = [&](const Trial& other) {
            return other.should_hit() == trial.should_hit() && kind.has(other.pair);
        };
        const Tally tally = kind.cause == Cause::vertical ? tally_of(profile.special, answers_alike)
                                                          : tally_of(profile.special, is_alike);
        if (tally.wrong < 2 || (tally.wrong * 12 < tally.all && kind.cause != Cause::zero_length)) continue;
        return Diagnosis{kind.cause,
                         fmt::format("It {} {} simple pairs {}{}, and is right on plain ones.", wrong_verb(trial),
                                     tally.text(), kind.words, relation_words(kind, trial.relation))};
    }
    return std::nullopt;
}

// Doubling changes no digit of any result, so only a constant, or the end of a type's range, can tell the difference.
std::optional<Diagnosis> Inquest::by_scale() const {
    if (examiner.numbers().whole) return std::nullopt;
    const Measures m(trial.pair);
    const bool at_limit = nears_end_of_range(trial.pair, roundoff());
    // When small enough, rounding errors fall under any constant, and that proves nothing.
    const bool may_be_rounding = !at_limit && is_within_rounding(trial.pair, reach_of_rounding(trial.pair, roundoff()));
    const int to_ordinary = m.longer > 0 ? -std::ilogb(m.longer) : 0;
    for (const int way : {1, -1}) {
        if (way < 0 && may_be_rounding) break;
        std::vector<int> exponents{1, 2, 3, 4, 6, 8, 11, 15, 20, 27, 36, 48};
        if (to_ordinary * way > exponents.back()) exponents.push_back(to_ordinary * way);
        int last_wrong = 0;
        std::vector<Pair> pairs;
        for (const int exponent : exponents) {
            const Pair resized = scaled(trial.pair, std::ldexp(1, way * exponent));
            if (try_to_receive(resized, examiner.settings()) != resized) break;
            if (!at_limit && nears_end_of_range(resized, roundoff())) break;
            pairs.push_back(resized);
        }
        const Trials trials = examiner.examine(pairs);
        for (std::size_t i = 0; i < trials.size(); last_wrong = way * exponents[i++]) {
            if (trials[i].wrong()) continue;
            const Measures resized(trials[i].pair);
            if (!trial.should_hit() && (plain_pairs_of_size(*this, resized.longer).wrong > 0 ||
                                        (!at_limit && plain_pairs_of_size(*this, 4 * resized.magnitude).wrong > 0)))
                continue;
            const std::string mended = times_text(way * exponents[i]) + ", this pair gets the right answer.";
            if (at_limit && nears_end_of_range(scaled(trial.pair, std::ldexp(1, last_wrong)), roundoff())) {
                return Diagnosis{
                    Cause::range,
                    fmt::format("At this size, products {} {}. {}", way > 0 ? "underflow" : "overflow",
                                roundoff() > unit_roundoff(Precision::f64) ? "a float" : "a double", mended),
                    trials[i].pair};
            }
            const auto threshold = threshold_words(*this, std::ldexp(1, last_wrong), std::ldexp(1, way * exponents[i]));
            return Diagnosis{
                Cause::tolerance,
                threshold ? fmt::format("It {} such a pair when {}. {}", wrong_verb(trial), *threshold, mended)
                          : mended + " Only a constant, or rounding to a fixed grid, can tell the two sizes apart.",
                trials[i].pair};
        }
    }
    return std::nullopt;
}

std::optional<Diagnosis> Inquest::by_overflow() const {
    if (!examiner.numbers().whole) return std::nullopt;
    const Measures m(trial.pair);
    const Tally large = plain_pairs_of_size(*this, std::min(8 * m.magnitude, examiner.numbers().most / 2));
    if (large.wrong == 0) return std::nullopt;
    std::vector<Pair> smaller;
    for (int halvings = 1; std::ldexp(m.longer, -halvings) >= 2; ++halvings)
        smaller.push_back(scaled(trial.pair, std::ldexp(1, -halvings)));
    for (const Trial& other : examiner.examine(smaller)) {
        if (other.wrong() || other.relation != trial.relation || shape_of(other.pair) != shape_of(trial.pair)) continue;
        return Diagnosis{Cause::range,
                         fmt::format("It is right on small plain pairs, and wrong on {} large ones, as when a product "
                                     "overflows. Made smaller, this pair gets the right answer.",
                                     large.text()),
                         other.pair};
    }
    return std::nullopt;
}

// A constant that follows the size of the pair leaves a band of wrong answers, with a sharp edge far beyond rounding.
std::optional<Diagnosis> Inquest::by_band() const {
    const Measures m(trial.pair);
    if (examiner.numbers().whole || m.cross == 0) return std::nullopt;
    const auto band = [&](const Change& change, double own, double own_length,
                          std::string_view words) -> std::optional<Diagnosis> {
        const Family family = [&](double value) { return change(trial.pair, value); };
        const auto edge = own < 0.25 ? edge_of_band(*this, family, own) : std::nullopt;
        if (!edge || *edge * own_length < 16 * reach_of_rounding(family(*edge), roundoff())) return std::nullopt;
        const double threshold = turning_value(examiner, family, *edge, 2 * *edge);
        if (is_within_rounding(family(threshold), 16 * reach_of_rounding(family(threshold), roundoff())))
            return std::nullopt;
        if (std::abs(threshold / unit_roundoff(Precision::f32) - 1) < 0.01)
            return Diagnosis{Cause::rounding, "It is wrong just as far past the end as a float rounds to 1."};
        if (others_caught(*this, change, threshold / 2) < 4) return std::nullopt;
        const bool is_general = others_caught(*this, change, 2 * threshold) == 0;
        return Diagnosis{Cause::tolerance,
                         fmt::format("It {} {} when {}: far more than rounding can explain.{}", wrong_verb(trial),
                                     is_general ? "such a pair, at any size," : "this pair",
                                     fmt::format(fmt::runtime(words), threshold),
                                     is_general ? "" : " For other pairs the limit is wider.")};
    };
    const double sign = trial.should_hit() ? 1 : -1;
    if (auto found =
            band([&](const Pair& pair, double share) { return with_margin(pair, m.closest_end, sign * share); },
                 std::abs(m.margin), length_of(m.closest_end < 2 ? trial.pair.line1 : trial.pair.line2),
                 sign > 0 ? "the crossing is less than {:.3g} of a segment's length inside its end"
                          : "the crossing is less than {:.3g} of a segment's length beyond its end"))
        return found;
    return band(with_angle, m.sine, m.shorter, "the angle between the segments is under {:.3g} radians");
}

std::optional<Diagnosis> Inquest::by_rounding() const {
    const Measures m(trial.pair);
    const bool whole = examiner.numbers().whole;
    if (whole && plain_pairs_of_size(*this, std::min(8 * m.magnitude, examiner.numbers().most / 2)).wrong > 0)
        return std::nullopt;
    const double reach = std::max(reach_of_rounding(trial.pair, roundoff()), whole ? 1.5 : 0);
    if (!is_within_rounding(trial.pair, reach)) return std::nullopt;
    if (auto wider = whole ? std::nullopt : tolerance_around(*this, reach)) return wider;
    const std::string facts =
        m.clearance <= reach
            ? facts_of(trial, examiner.settings().precision)
            : "A segment is so flat or steep that its range in x or y leaves almost no room for an error in the point.";
    return Diagnosis{Cause::rounding, fmt::format("{} That is within the reach of rounding{}.", facts,
                                                  whole                        ? " to whole numbers"
                                                  : profile.rounds_like_floats ? ", for it loses digits as floats do"
                                                                               : "")};
}

std::optional<Pair> find_twin(Examiner& examiner, const Trial& trial, Cause cause) {
    const Measures m(trial.pair);
    const bool whole = examiner.numbers().whole;
    const double round = m.longer > 0 ? portable::pow(10, std::floor(portable::log10(m.longer))) : 1;
    std::vector<double> moves{round / 10, round, 3 * round};
    if (cause == Cause::rounding && !whole) {
        const double ulp = ulp_at(m.magnitude, examiner.settings().precision);
        moves.insert(moves.begin(), {ulp, 4 * ulp, 64 * ulp, 4096 * ulp, round / 1000});
    }
    std::vector<std::vector<Pair>> rounds;
    for (const double move : moves) {
        std::vector<Pair>& pairs = rounds.emplace_back();
        for (std::size_t i = 0; i < 16; ++i) {
            auto ends = trial.pair.ends();
            (i % 4 < 2 ? ends[3 - i / 4].x : ends[3 - i / 4].y) +=
                (i % 2 == 0 ? 1 : -1) * std::max(move, whole ? 1.0 : 0);
            pairs.push_back(pair_from(ends));
        }
        for (const Point by :
             {Point{0, std::max(move, whole ? 1.0 : 0)}, Point{std::max(move, whole ? 1.0 : 0), 0}}) {  // turned
            const auto [start, end] = trial.pair.line2;
            pairs.push_back({trial.pair.line1, {{start.x - by.x, start.y - by.y}, {end.x + by.x, end.y + by.y}}});
        }
    }
    std::vector<Pair>& orders = *rounds.emplace(cause == Cause::order ? rounds.begin() : rounds.end());
    for (std::size_t order = 1; order < order_names.size(); ++order) orders.push_back(reordered(trial.pair, order));

    // Of pairs that are apart, one that is so for the same reason: it should be turned away by the same test.
    const auto reason = [](const Measures& of) { return std::pair(of.t >= 0 && of.t <= 1, of.u >= 0 && of.u <= 1); };
    const bool has_reason = !trial.should_hit() && m.cross != 0 && cause != Cause::rounding;
    std::optional<Pair> nearest;
    for (const std::vector<Pair>& pairs : rounds) {
        for (const Trial& other : examiner.examine(pairs)) {
            if (other.wrong() || other.should_hit() != trial.should_hit()) continue;
            if (!has_reason || reason(Measures(other.pair)) == reason(m)) return other.pair;
            nearest = nearest.value_or(other.pair);
        }
    }
    return nearest;
}

}  // namespace segstep
