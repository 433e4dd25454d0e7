#include "core/causes/asked_evidence.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace segstep {
namespace {

// Tries near misses by 2^-17, at the origin and 2^13 away. There a float has too few digits to tell them apart, and a
// double has millions of times enough. Wide margins must be right there, or the fault is another.
bool loses_digits_with_distance(TrialRunner& runner, PairGenerator& generator) {
    constexpr std::size_t count = 16;  // each end, inside and outside, twice
    std::vector<Pair> near, far, far_and_wide;
    for (std::size_t i = 0; i < count; ++i) {
        near.push_back(with_margin(generator.touching(i % 4), i % 4, i % 8 < 4 ? 0x1p-17 : -0x1p-17));
        far.push_back(shifted(near.back(), {0x1p13, 0x1p13}));
        far_and_wide.push_back(shifted(with_margin(near.back(), i % 4, i % 8 < 4 ? 0.25 : -0.25), {0x1p13, 0x1p13}));
    }
    return tally_of(runner.run(near)).wrong == 0 && tally_of(runner.run(far)).wrong >= count / 4 &&
           tally_of(runner.run(far_and_wide)).wrong == 0;
}

}  // namespace

AskedEvidence::AskedEvidence(TrialRunner& runner, std::uint64_t seed, const PairLimits& limits)
    : Evidence(runner.settings(), "plain pair") {
    constexpr int plain_pairs = 150;  // a fault in one pair of thirty then escapes less than once in a hundred times
    constexpr std::size_t shots_at_walls = 576;  // 12 of each sort, which gives a rate to within a few in a hundred
    PairGenerator generator(seed, limits);
    std::vector<Pair> pairs;
    for (int i = 0; i < plain_pairs; ++i) {
        const Pair pair = generator.fitted(generator.plain(i % 2 == 0));
        for (std::size_t order = 0; order < order_names.size(); ++order) pairs.push_back(reordered(pair, order));
    }
    clear_trials = runner.run(pairs);
    if (tally_of(clear_trials).wrong > 0) pattern = find_pattern(*this, &runner);
    if (!pattern || pattern->explanation.cause == Cause::tolerance) look_for_cuts_in_small_pairs(runner, limits);
    if (pattern) return;  // a fault on plain pairs hides the finer ones
    gives_points =
        std::ranges::any_of(clear_trials, [](const Trial& trial) { return trial.answer.point.has_value(); }) &&
        std::ranges::none_of(clear_trials,
                             [&](const Trial& trial) { return has_wrong_point(trial, limits.numbers.whole); });
    // Scaling would spoil the arrangement of whole numbers, so the runner leaves out those that are too large.
    const auto run_fitted = [&](std::vector<Pair> some) {
        for (Pair& pair : some) pair = limits.numbers.whole ? pair : generator.fitted(pair);
        return runner.run(some);
    };
    special_trials = run_fitted(generator.special());
    std::vector<Pair> shots(shots_at_walls);
    for (std::size_t i = 0; i < shots.size(); ++i) shots[i] = generator.shot_at_wall(i);
    wall_trials = run_fitted(shots);
    rounds_like_floats = !runner.numbers().whole && settings.precision == Precision::f64 &&
                         loses_digits_with_distance(runner, generator);
}

// A lost fraction seldom decides a pair of the usual size, and often one that is a unit or two long. If those show a
// cut value, they take the place of the usual ones.
void AskedEvidence::look_for_cuts_in_small_pairs(TrialRunner& runner, const PairLimits& limits) {
    constexpr double small_size = 2, least_wrong_share = 0.02;  // a cut spoils many more, and an epsilon fewer
    if (limits.numbers.whole || limits.smallest > small_size / 8) return;
    const int exponent = std::ilogb(small_size) - std::ilogb(usual_size_of(clear_trials));
    if (exponent >= 0) return;
    std::vector<Pair> pairs;
    pairs.reserve(clear_trials.size());
    for (const Trial& trial : clear_trials) pairs.push_back(scaled(trial.pair, std::ldexp(1, exponent)));
    // Most code cuts nothing, and is asked each pair in only one of its orders.
    std::vector<Pair> sample;
    for (std::size_t i = 0; i < pairs.size(); i += order_names.size()) sample.push_back(pairs[i]);
    if (tally_of(runner.run(sample)).wrong == 0) return;
    Trials other = runner.run(pairs);
    if (Rate{tally_of(other)}.share() < least_wrong_share) return;
    std::swap(clear_trials, other);
    const std::string_view usual_noun = std::exchange(noun, "small plain pair");
    if (auto cut = find_pattern_of(Cause::truncation, *this, &runner)) {
        pattern = std::move(cut);
    } else {
        clear_trials = std::move(other);
        noun = usual_noun;
    }
}

Explained AskedEvidence::fails_on(const PairKind& kind, const Trial& trial) const {
    const Tally tally = tally_of(special_trials, [&](const Trial& other) {
        return (kind.is_special ? other.relation == trial.relation : other.should_hit() == trial.should_hit()) &&
               kind.has(other.pair);
    });
    if (tally.wrong < 2 || tally.wrong * kind.wrong_once_in < tally.all) return std::nullopt;
    const Rate rate{tally, "simple pairs " + kind.words};
    return Explanation{
        .evidence = claim_about_kind(kind.claim, tally),
        .statistics = fmt::format("It {} {}, and is right on plain ones.", wrong_verb(trial), rate.text()),
        .rate = rate};
}

std::string AskedEvidence::why_unexplained() const {
    if (!pattern) return "No experiment with size, shape or rounding found the cause.";
    return fmt::format("Another fault ({}) hides the cause of this one, so mend that first.",
                       name(pattern->explanation.cause));
}

std::shared_ptr<const Diagnosis> DiagnosisCache::diagnosis_of(const Trial& wrong, TrialRunner& runner,
                                                              std::string_view function_name) {
    constexpr std::size_t most_kept = 100'000;  // some tens of megabytes
    const Settings& settings = runner.settings();
    const std::tuple all_that_decides_a_verdict{settings.precision, settings.touch, settings.line1, settings.line2};
    const auto bits = std::bit_cast<decltype(Known::by_bits)::key_type>(numbers_of(wrong.pair));
    std::unique_lock lock(mutex_);
    std::shared_ptr<Known> known = by_settings_[all_that_decides_a_verdict];
    if (known && known->by_bits.contains(bits)) return known->by_bits[bits];
    lock.unlock();

    std::optional<Diagnosis> found;
    try {
        if (!known) {
            known = std::make_shared<Known>();
            known->evidence.emplace(runner, 1, PairLimits{settings.precision, runner.numbers()});
        }
        if (known->evidence) found = diagnosis_from(explanation_of(wrong, *known->evidence, &runner));
    } catch (const TrialRunner::GaveUp&) {
        found.reset();
    }
    if (!found && wrong.answer.crash) found = {Cause::crash, crash_sentence(wrong.answer)};
    if (!found) {
        found = diagnosis_from(measured_facts(wrong));
        found->evidence += " The code dies or hangs on other pairs, so it could not be asked more.";
    }
    found->function_name = function_name;

    lock.lock();
    by_settings_[all_that_decides_a_verdict] = known;
    if (known->by_bits.size() >= most_kept) known->by_bits.clear();
    return known->by_bits[bits] = std::make_shared<const Diagnosis>(std::move(*found));
}

}  // namespace segstep
