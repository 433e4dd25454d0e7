#include "core/causes/evidence/experiments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/causes/evidence/moved_copies.hpp"
#include "core/exact/portable.hpp"
#include "core/generator/pair_generator.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

// The 1,200 plain trials are 150 pairs in 8 orders each. An odd stride meets every order, and both answers.
constexpr std::size_t stride_for_30_pairs = 41, stride_for_110_pairs = 11;

std::string times_text(int exponent) {
    if (std::abs(exponent) == 1) return exponent > 0 ? "Made twice as large" : "Made half as large";
    return fmt::format(
        "Made {} times as {}",
        std::abs(exponent) < 20 ? grouped(1ULL << std::abs(exponent)) : fmt::format("2^{}", std::abs(exponent)),
        exponent > 0 ? "large" : "small");
}

// Any other slope is rounded in the same way at every size, unless the pair is stretched as well.
bool has_exact_slope(const Segment& line) {
    const double dx = std::abs(line.end.x - line.start.x), dy = std::abs(line.end.y - line.start.y);
    return dx == 0 || dy == 0 || std::scalbn(dx, -std::ilogb(dx)) == std::scalbn(dy, -std::ilogb(dy));
}

}  // namespace

Explained Experiments::wrong_at_every_size(std::string_view claim) {
    constexpr double largest_simple = 32;  // no product then overflows, or is rounded in a float
    const Pair& pair = trial_.pair;
    if (!has_whole_numbers(pair, largest_simple)) return std::nullopt;
    const double more_in_y = has_exact_slope(pair.line1) && has_exact_slope(pair.line2) ? 0 : 2;
    const auto at_size = [&](double size) {
        return with_each_point(pair, [&](Point p) { return Point{p.x * size, p.y * (size + more_in_y)}; });
    };
    const std::vector<double> sizes{1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23};  // doubling would change no rounding
    if (tally_of(run_family(at_size, sizes)).wrong < sizes.size()) return std::nullopt;
    return Explanation{fmt::format("{}, and the code gets this pair wrong at other sizes too.", claim),
                       fmt::format("It {} this pair at all {} sizes that were tried, and is right on plain ones.",
                                   wrong_verb(trial_), sizes.size())};
}

Trials Experiments::run_family(const Family& family, const std::vector<double>& values) {
    std::vector<Pair> pairs(values.size());
    std::ranges::transform(values, pairs.begin(), family);
    return runner.run(pairs);
}

// Each round asks about ten steps at once, since a message costs more than an answer.
double Experiments::turning_value(const Family& family, double wrong, double right) {
    constexpr int parts = 10, most_rounds = 8;  // enough to narrow the whole range of doubles
    for (int round = 0; round < most_rounds && std::abs(right / wrong - 1) > turning_accuracy; ++round) {
        std::vector<double> values;
        for (int i = 0; i <= parts; ++i)
            values.push_back(wrong * portable::pow(right / wrong, static_cast<double>(i) / parts));
        const Trials trials = run_family(family, values);
        const auto turn = std::ranges::find_if_not(trials, &Trial::wrong) - trials.begin();
        // Values whose pairs are too large were left out, and they are the last ones if the family grows.
        if ((trials.size() < values.size() && right < wrong) || turn == 0 || turn == std::ssize(trials)) break;
        wrong = values[turn - 1];
        right = values[turn];
    }
    return std::sqrt(wrong) * std::sqrt(right);
}

Trials Experiments::run_changed_plain_pairs(const Change& change, double value, std::size_t stride) {
    std::vector<Pair> pairs;
    for (std::size_t i = 0; i < evidence_.clear_trials.size(); i += stride)
        pairs.push_back(change(evidence_.clear_trials[i].pair, value));
    return runner.run(pairs);
}

std::optional<Pair> Experiments::mended_by(std::span<const Pair> copies) {
    std::optional<Pair> first;
    for (const Trial& copy : runner.run(copies)) {
        if (copy.relation != trial_.relation) continue;
        if (copy.wrong() || (!trial_.wrong() && has_wrong_point(copy, runner.numbers().whole))) return std::nullopt;
        first = first.value_or(copy.pair);
    }
    return first;
}

std::optional<Trial> Experiments::still_wrong_at_origin() {
    if (!is_far_from_origin(trial_.pair)) return std::nullopt;
    for (const Trial& copy : runner.run(copies_at_origin(trial_.pair))) {
        if (copy.verdict == trial_.verdict && !is_far_from_origin(copy.pair)) return copy;
    }
    return std::nullopt;
}

Tally Experiments::plain_pairs_of_size(double size) {
    const double factor = portable::exp2(std::round(portable::log2(size / usual_size_of(evidence_.clear_trials))));
    return tally_of(run_changed_plain_pairs(scaled, factor, stride_for_30_pairs));
}

Tally Experiments::large_plain_pairs() {
    return plain_pairs_of_size(
        std::min({8 * Measures(trial_.pair).magnitude, runner.numbers().most / 2, runner.largest()}));
}

double Experiments::roundoff() const {
    return unit_roundoff(evidence_.rounds_like_floats ? Precision::f32 : trial_.precision);
}

// Doubling changes no digit of any result, so only a constant, or the end of a type's range, can tell the difference.
std::optional<Experiments::Resized> Experiments::find_resized() {
    if (runner.numbers().whole) return std::nullopt;
    const Pair& pair = trial_.pair;
    const Measures m(pair);
    const bool at_limit = nears_end_of_range(pair, roundoff());
    // When small enough, rounding errors fall under any constant, and that proves nothing.
    // But plain pairs are never rounded wrong, so if those fail at this size too, it is the size that matters.
    const bool may_be_rounding = !at_limit && is_within_rounding(pair, reach_of_rounding(pair, roundoff())) &&
                                 !(is_clear(trial_) && large_plain_pairs().wrong > 0);
    const int to_ordinary = m.longer > 0 ? -std::ilogb(m.longer) : 0;
    for (const int way : {1, -1}) {
        if (way < 0 && may_be_rounding) break;
        // Further past the end of the range, an answer is right only by luck.
        if (at_limit && (way < 0) != (m.magnitude > greatest_ordinary_size)) continue;
        std::vector<int> exponents{1,  2,  3,  4,  6,  8,
                                   11, 15, 20, 27, 36, 48};  // each is about a third more than the last
        if (to_ordinary * way > exponents.back()) exponents.push_back(to_ordinary * way);
        std::vector<Pair> pairs;
        for (const int exponent : exponents) {
            const Pair other = scaled(pair, std::ldexp(1, way * exponent));
            if (runner.try_to_receive(other) != other || (!at_limit && nears_end_of_range(other, roundoff()))) break;
            pairs.push_back(other);
        }
        const Trials trials = runner.run(pairs);
        int last_wrong = 0;
        for (std::size_t i = 0; i < trials.size(); last_wrong = way * exponents[i++]) {
            if (trials[i].wrong()) continue;
            // Code that has stopped working at that size says no to everything.
            const Measures there(trials[i].pair);
            if (!trial_.should_hit() && (plain_pairs_of_size(there.longer).wrong > 0 ||
                                         (!at_limit && plain_pairs_of_size(4 * there.magnitude).wrong > 0)))
                continue;
            return Resized{trials[i].pair, last_wrong, way * exponents[i],
                           at_limit && nears_end_of_range(scaled(pair, std::ldexp(1, last_wrong)), roundoff()),
                           times_text(way * exponents[i]) + ", this pair gets the right answer."};
        }
    }
    return std::nullopt;
}

const std::optional<Experiments::Resized>& Experiments::resized() {
    if (!std::exchange(has_resized_, true)) resized_ = find_resized();
    return resized_;
}

std::string Experiments::Limit::words() const {
    return fmt::format("{} is {} {:.3g}", quantity->words, is_wrong_below ? "under" : "over", value);
}

const std::optional<Experiments::Limit>& Experiments::limit() {
    if (std::exchange(has_sought_limit_, true)) return limit_;
    const std::optional<Resized>& sizes = resized();
    if (!sizes || sizes->left_range) return limit_;
    const double wrong = std::ldexp(1, sizes->wrong_exponent), right = std::ldexp(1, sizes->right_exponent);
    // Skewing keeps the relation and changes every length and angle. The factors are exact in binary.
    const auto skewed = [](const Pair& pair, Point x_axis, Point y_axis) {
        return with_each_point(
            pair, [&](Point p) { return Point{x_axis.x * p.x + y_axis.x * p.y, x_axis.y * p.x + y_axis.y * p.y}; });
    };
    // But it keeps the ratios of all cross products, so the second pair has a narrower margin as well.
    const Measures m(trial_.pair);
    const Pair narrower =
        m.cross != 0 && m.margin != 0 ? with_margin(trial_.pair, m.closest_end, 0.75 * m.margin) : trial_.pair;
    const std::array others{skewed(trial_.pair, {1.375, -0.125}, {0.3125, 0.5625}),
                            skewed(narrower, {0.6875, 0.1875}, {-0.4375, 1.625})};
    const auto at_turning_size = [&](const Pair& of, double from, double to) {
        return scaled(of, turning_value([&](double factor) { return scaled(of, factor); }, from, to));
    };
    const double wider = right > wrong ? 16 : 1.0 / 16;  // since skewing moves the turning size
    const Pair first = at_turning_size(trial_.pair, wrong, right);
    std::vector<const PairQuantity*> fitting;
    for (const PairQuantity& quantity : pair_quantities()) {
        if (quantity.of(first) != quantity.of(scaled(first, 2))) fitting.push_back(&quantity);
    }
    for (const Pair& changed : others) {
        const Pair other = at_turning_size(changed, wrong / wider, right * wider);
        std::erase_if(fitting, [&](const PairQuantity* quantity) {
            return !(std::abs(quantity->of(first) / quantity->of(other) - 1) < limit_accuracy);
        });
        if (fitting.empty()) return limit_;
    }
    return limit_ = Limit{fitting.front(), fitting.front()->of(first), right > wrong};
}

// Tries a family at each power of two, and gives its last wrong member, if those just before it are wrong as well.
std::optional<double> Experiments::edge_of_band(const Family& family, double own) {
    constexpr std::size_t least_in_a_row = 6;  // rounding errs either way, so it gives as many by one chance in 64
    std::vector<double> values;
    for (int exponent = std::max(std::ilogb(own), std::ilogb(roundoff())); exponent < -1; ++exponent)
        values.push_back(std::ldexp(1, exponent));
    const Trials trials = run_family(family, values);
    if (trials.size() < values.size()) return std::nullopt;
    std::size_t end = trials.size();
    while (end > 0 && !trials[end - 1].wrong()) --end;
    const auto is_alike = [&](const Trial& other) { return other.verdict == trial_.verdict; };
    if (end == 0 || end == trials.size() ||
        !std::ranges::all_of(std::span(trials).first(end).last(std::min(end, least_in_a_row)), is_alike))
        return std::nullopt;
    return values[end - 1];
}

std::optional<Experiments::Band> Experiments::band_along(const Change& change, double own, double own_length,
                                                         std::string_view words) {
    constexpr double widest_band = 0.25;        // a wider one would have shown on the plain pairs
    constexpr double clear_of_rounding = 16;    // times its reach, which is only an estimate
    constexpr std::ptrdiff_t least_others = 4;  // an edge that this pair alone has is an accident of its arrangement
    const Family family = [&](double value) { return change(trial_.pair, value); };
    const auto reach_at = [&](double value) {
        return clear_of_rounding * reach_of_rounding(family(value), roundoff());
    };
    const auto others_wrong_at = [&](double value) {
        return std::ranges::count(run_changed_plain_pairs(change, value, stride_for_110_pairs), trial_.verdict,
                                  &Trial::verdict);
    };
    const auto edge = own < widest_band ? edge_of_band(family, own) : std::nullopt;
    if (!edge || *edge * own_length < reach_at(*edge)) return std::nullopt;
    const double threshold = turning_value(family, *edge, 2 * *edge);
    if (is_within_rounding(family(threshold), reach_at(threshold))) return std::nullopt;
    if (std::abs(threshold / unit_roundoff(Precision::f32) - 1) < 0.01) return Band{.is_float_rounding = true};
    if (others_wrong_at(threshold / 2) < least_others) return std::nullopt;
    return Band{fmt::format(fmt::runtime(words), threshold), false, others_wrong_at(2 * threshold) == 0};
}

const std::optional<Experiments::Band>& Experiments::band() {
    const Measures m(trial_.pair);
    if (std::exchange(has_sought_band_, true) || runner.numbers().whole || m.cross == 0) return band_;
    const double sign = trial_.should_hit() ? 1 : -1;
    band_ = band_along([&](const Pair& pair, double share) { return with_margin(pair, m.closest_end, sign * share); },
                       std::abs(m.margin), length_of(m.closest_end < 2 ? trial_.pair.line1 : trial_.pair.line2),
                       sign > 0 ? "the crossing is less than {:.3g} of a segment's length inside its end"
                                : "the crossing is less than {:.3g} of a segment's length beyond its end");
    if (!band_)
        band_ = band_along(with_angle, m.sine, m.shorter, "the angle between the segments is under {:.3g} radians");
    return band_;
}

}  // namespace segstep
