#include "core/causes/asked_evidence.hpp"

#include <algorithm>
#include <bit>

#include "core/generator/pair_generator.hpp"

namespace segstep {
namespace {

// Tries near misses by 2^-17, at the origin and 2^13 away. There a float has too few digits to tell them apart, and a
// double has millions of times enough.
bool loses_digits_with_distance(TrialRunner& runner, PairGenerator& generator) {
    constexpr std::size_t count = 16;  // each end, inside and outside, twice
    std::vector<Pair> near, far;
    for (std::size_t i = 0; i < count; ++i) {
        near.push_back(with_margin(generator.touching(i % 4), i % 4, i % 8 < 4 ? 0x1p-17 : -0x1p-17));
        far.push_back(shifted(near.back(), {0x1p13, 0x1p13}));
    }
    return tally_of(runner.run(near)).wrong == 0 && tally_of(runner.run(far)).wrong >= count / 4;
}

}  // namespace

AskedEvidence::AskedEvidence(TrialRunner& runner, std::uint64_t seed) : Evidence(runner.settings(), "plain pair") {
    constexpr int plain_pairs = 150;  // a fault in one pair of thirty then escapes less than once in a hundred times
    PairGenerator generator(seed, {settings.precision, runner.numbers()});
    std::vector<Pair> pairs;
    for (int i = 0; i < plain_pairs; ++i) {
        const Pair pair = generator.plain(i % 2 == 0);
        for (std::size_t order = 0; order < order_names.size(); ++order) pairs.push_back(reordered(pair, order));
    }
    clear_trials = runner.run(pairs);
    if (tally_of(clear_trials).wrong > 0) pattern = find_pattern(*this, &runner);
    if (pattern) return;  // a fault on plain pairs hides the finer ones
    special_trials = runner.run(generator.special());
    rounds_like_floats = !runner.numbers().whole && settings.precision == Precision::f64 &&
                         loses_digits_with_distance(runner, generator);
}

std::optional<std::string> AskedEvidence::fails_on(const PairKind& kind, const Trial& trial) const {
    const Tally tally = tally_of(special_trials, [&](const Trial& other) {
        return (kind.is_special ? other.relation == trial.relation : other.should_hit() == trial.should_hit()) &&
               kind.has(other.pair);
    });
    if (tally.wrong < 2 || tally.wrong * kind.wrong_once_in < tally.all) return std::nullopt;
    return fmt::format("It {} {} simple pairs {}, and is right on plain ones.", wrong_verb(trial), tally.text(),
                       kind.words);
}

std::string AskedEvidence::why_unexplained() const {
    if (!pattern) return "No size, shape or rounding that was tried accounts for the answer.";
    return fmt::format("Its fault on plain pairs ({}) does not account for this, and hides what does: mend that first.",
                       name(pattern->cause));
}

std::shared_ptr<const Diagnosis> DiagnosisCache::diagnosis_of(const Trial& wrong, TrialRunner& runner) {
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
            known->evidence.emplace(runner, 1);
        }
        if (known->evidence) found = diagnose(wrong, *known->evidence, &runner);
    } catch (const TrialRunner::GaveUp&) {
        found.reset();
    }
    if (!found && wrong.answer.crash) found = {Cause::crash, fmt::format("It {}.", *wrong.answer.crash)};
    if (!found)
        found = {Cause::unexplained,
                 measures_text(wrong) + " It dies or hangs on other pairs, so it could not be asked more."};

    lock.lock();
    by_settings_[all_that_decides_a_verdict] = known;
    if (known->by_bits.size() >= most_kept) known->by_bits.clear();
    return known->by_bits[bits] = std::make_shared<const Diagnosis>(std::move(*found));
}

}  // namespace segstep
