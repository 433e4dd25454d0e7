#include "core/causes/profile.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/causes/measures.hpp"
#include "core/causes/specimens.hpp"
#include "core/judge/variations.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

constexpr std::string_view plain_pair = "plain pair";

std::vector<Pair> pairs_in(std::span<const Trial> trials) {
    std::vector<Pair> pairs;
    for (const Trial& trial : trials) pairs.push_back(trial.pair);
    return pairs;
}

// The same pairs again, and last first, so that each follows another one than before.
std::optional<Pattern> fit_wavering(Examiner& examiner, const Trials& first) {
    std::vector<Pair> pairs = pairs_in(std::span(first).first(std::min<std::size_t>(first.size(), 400)));
    std::ranges::reverse(pairs);
    std::vector<Pair> wavering;
    const Trials again = examiner.examine(pairs);
    for (std::size_t i = 0; i < again.size(); ++i) {
        if (again[i].verdict != first[again.size() - 1 - i].verdict) wavering.push_back(again[i].pair);
    }
    if (wavering.empty()) return std::nullopt;
    return Pattern{Cause::unstable,
                   fmt::format("It gives two answers for one pair: asked again about {}, it changed its mind on {}.",
                               counted(again.size(), plain_pair), grouped(wavering.size())),
                   [](const Trial&) { return true; }};
}

// Doubling changes no digit of any result, so only a constant, or the end of a type's range, can tell the difference.
std::optional<Pattern> fit_size(Examiner& examiner, const Trials& plain, const Tally& tally) {
    const bool whole = examiner.numbers().whole;
    for (const int exponent : {4, 10, 20, -4, -10}) {
        if (whole && exponent != 4) continue;
        std::vector<Pair> pairs = pairs_in(plain);
        for (Pair& pair : pairs) pair = scaled(pair, std::ldexp(1, exponent));
        const Trials resized = examiner.examine(pairs);
        if (resized.size() < plain.size() || std::ranges::any_of(resized, &Trial::wrong)) continue;
        return Pattern{
            whole ? Cause::rounding : Cause::tolerance,
            fmt::format(
                "It is wrong on {} plain pairs some 20 units in size, and on none once they are {} times as {}.",
                tally.text(), grouped(1ULL << std::abs(exponent)), exponent > 0 ? "large" : "small"),
            [](const Trial& trial) { return shape_of(trial.pair) == Shape::general; }};
    }
    return std::nullopt;
}

std::optional<Pattern> fit_plain(Examiner& examiner, const Trials& plain) {
    const Tally tally = tally_of(plain, [](const Trial&) { return true; });
    if (tally.wrong == 0) return std::nullopt;
    if (auto pattern = fit_wavering(examiner, plain)) return pattern;
    const auto crashed = [](const Trial& trial) { return trial.verdict == Verdict::crashed; };
    if (const auto crashes = static_cast<std::size_t>(std::ranges::count_if(plain, crashed)); crashes > 0)
        return Pattern{Cause::crash, fmt::format("It crashes on {} plain pairs.", Tally{plain.size(), crashes}.text()),
                       crashed};
    if (auto pattern = fit_extents(plain, plain_pair, examiner.settings())) return pattern;
    if (auto pattern = fit_order(plain, plain_pair)) return pattern;
    if (auto pattern = fit_threshold(plain, plain_pair)) return pattern;
    if (auto pattern = fit_size(examiner, plain, tally)) return pattern;
    const auto misses = std::ranges::count(plain, Verdict::missed, &Trial::verdict);
    return Pattern{Cause::logic,
                   fmt::format("It is wrong on {} plain pairs ({:.0f}%): it misses {} and invents {}.", tally.text(),
                               100.0 * static_cast<double>(tally.wrong) / static_cast<double>(tally.all), misses,
                               tally.wrong - misses),
                   [](const Trial& trial) { return shape_of(trial.pair) == Shape::general; }};
}

// Near misses that it tells apart at the origin and not 8,192 away, where a float has too few digits and a double has
// a hundred thousand times enough.
bool loses_digits_with_distance(Examiner& examiner, Specimens& specimens) {
    std::vector<Pair> near, far;
    for (std::size_t i = 0; i < 16; ++i) {
        near.push_back(with_margin(specimens.touching(i % 4), i % 4, i % 8 < 4 ? 0x1p-17 : -0x1p-17));
        far.push_back(shifted(near.back(), {8192, 8192}));
    }
    return std::ranges::none_of(examiner.examine(near), &Trial::wrong) &&
           std::ranges::count_if(examiner.examine(far), &Trial::wrong) >= 4;
}

}  // namespace

Profile::Profile(Examiner& examiner, std::uint64_t seed) {
    Specimens specimens(seed, examiner.numbers());
    std::vector<Pair> pairs;
    for (int i = 0; i < 150; ++i) {
        const Pair pair = specimens.plain(i % 2 == 0);
        for (std::size_t order = 0; order < order_names.size(); ++order) pairs.push_back(reordered(pair, order));
    }
    plain = examiner.examine(pairs);
    plain_fault = fit_plain(examiner, plain);
    if (plain_fault) return;
    special = examiner.examine(specimens.special());
    rounds_like_floats = !examiner.numbers().whole && examiner.settings().precision == Precision::f64 &&
                         loses_digits_with_distance(examiner, specimens);
}

}  // namespace segstep
