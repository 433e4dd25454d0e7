#include "core/causes/logged_evidence.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace segstep {
namespace {

constexpr std::size_t least_wrong_rows = 3;  // fewer could be chance

// Where the code's own point lies, which is often the best clue that a log has.
std::string logged_point_facts(const Trial& trial) {
    if (!trial.answer.point) return "";
    const Point point = *trial.answer.point;
    if (!is_finite(point)) return " The logged point is infinite or not a number (nan).";
    const Measures m(trial.pair);
    const Point meeting = point_along(trial.pair.line1, m.t);
    std::string facts;
    if (m.cross != 0 && length_of({point, meeting}) <= point_allowance(m.longer, false))
        facts = " The logged point is where the lines meet, if they are drawn on.";
    for (const Which which : {Which::line1, Which::line2}) {
        const Box box = box_of(segment_of(trial.pair, which));
        const double outside =
            std::max({box.min.x - point.x, point.x - box.max.x, box.min.y - point.y, point.y - box.max.y});
        if (outside > 0)
            return fmt::format("{} {} lies {:.3g} outside the range of {}.", facts,
                               facts.empty() ? "The logged point" : "It", outside, letters_of(which));
    }
    return facts;
}

class LoggedEvidence final : public Evidence {
public:
    LoggedEvidence(const Trials& rows, const Settings& with, std::string_view row_noun) : Evidence(with, row_noun) {
        // Code that never says hit is wrong on every kind of pair that meets, and that says nothing about the kind.
        const bool has_right_hit =
            std::ranges::any_of(rows, [](const Trial& row) { return row.answer.hit && !row.wrong(); });
        for (const Trial& row : rows) {
            if (nears_end_of_range(row.pair, unit_roundoff(row.precision))) {
                extreme_trials.push_back(row);
            } else if (arrangement_of(row.pair) != Arrangement::general) {
                special_trials.push_back(row);
            } else {
                (is_close(row) ? close_trials : clear_trials).push_back(row);
            }
        }
        std::ranges::copy_if(clear_trials, std::back_inserter(wall_trials), std::not_fn(is_off_the_axes));
        if (!has_right_hit) close_trials.clear();
        if (tally_of(clear_trials).wrong >= least_wrong_rows) pattern = find_pattern(*this, nullptr);
        is_right_on_plain_rows = has_right_hit && (pattern ? pattern->explanation.cause == Cause::tolerance
                                                           : tally_of(clear_trials, is_off_the_axes).wrong == 0);
        if (!pattern) return;
        pattern->covers = [covers = pattern->covers](const Trial& row) {
            return arrangement_of(row.pair) == Arrangement::general && covers(row);
        };
    }

    [[nodiscard]] Explained fails_on(const PairKind& kind, const Trial& trial) const override {
        if (!is_right_on_plain_rows) return std::nullopt;
        return remembered(kind.claim + kind.words, trial.relation, [&]() -> Explained {
            const auto tally = kind.is_special ? mostly_wrong(kind, trial) : wrong_unlike_slanted(kind, trial);
            if (!tally) return std::nullopt;
            const std::string rows =
                tally->all == 1 ? fmt::format("the only {}", noun) : fmt::format("{} {}s", tally->text(), noun);
            return Explanation{
                claim_about_kind(kind.claim, *tally),
                fmt::format("It {} {} {}, and is right on plain ones.", wrong_verb(trial), rows, kind.words)};
        });
    }

    [[nodiscard]] Explanation facts_of(const Trial& trial) const override {
        Explanation facts = measured_facts(trial);
        facts.evidence += logged_point_facts(trial);
        return facts;
    }
    [[nodiscard]] std::string why_unexplained() const override { return "The log shows no pattern that explains it."; }

private:
    // Logged numbers are not chosen to be exact, so rounding alone may spoil up to half of the special pairs.
    [[nodiscard]] std::optional<Tally> mostly_wrong(const PairKind& kind, const Trial& trial) const {
        const Tally tally = tally_of(
            special_trials, [&](const Trial& row) { return row.relation == trial.relation && kind.has(row.pair); });
        return tally.wrong * 2 > tally.all ? std::optional(tally) : std::nullopt;
    }

    // Nine in ten clear rows of the kind are wrong, and several slanted ones with the same answer are all right.
    [[nodiscard]] std::optional<Tally> wrong_unlike_slanted(const PairKind& kind, const Trial& trial) const {
        constexpr std::size_t least_slanted_rows = 5;
        const auto is_alike = [&](const Trial& row) { return row.should_hit() == trial.should_hit(); };
        const Tally such =
            tally_of(clear_trials, [&](const Trial& row) { return is_alike(row) && kind.has(row.pair); });
        const Tally slanted =
            tally_of(clear_trials, [&](const Trial& row) { return is_alike(row) && is_off_the_axes(row); });
        const bool stands_out = such.wrong >= least_wrong_rows && such.wrong * 10 >= such.all * 9 &&
                                slanted.all >= least_slanted_rows && slanted.wrong == 0;
        return stands_out ? std::optional(such) : std::nullopt;
    }
};

}  // namespace

void LoggedTrials::add(const Trial& trial) {
    std::size_t& kept = kept_[trial.answer.hit ? 1 : 0][trial.wrong() ? 1 : 0];
    if (kept == most_of_a_sort) {
        if (!std::exchange(is_sample_, true)) evidence_.reset();
        return;
    }
    ++kept;
    trials_.push_back(trial);
    evidence_.reset();
}

Diagnosis LoggedTrials::diagnosis_of(const Trial& wrong) const {
    const std::scoped_lock lock(mutex_);
    if (!evidence_) evidence_ = std::make_unique<LoggedEvidence>(trials_, settings_, noun());
    if (!nears_end_of_range(wrong.pair, unit_roundoff(wrong.precision)))
        return diagnosis_from(explanation_of(wrong, *evidence_, nullptr));
    // At such a size the other rules' measures cannot be trusted.
    if (const Explained found = explained_as(Cause::range, {wrong, *evidence_})) return diagnosis_from(*found);
    Diagnosis facts = diagnosis_from(evidence_->facts_of(wrong));
    facts.evidence += " At this size, products may be too large or too small for its numbers to hold.";
    return facts;
}

std::optional<Pattern> LoggedTrials::wrong_points() const {
    Trials clear;
    for (const Trial& trial : trials_) {
        if (trial.answer.hit && !trial.wrong() && is_clear(trial)) clear.push_back(trial);
    }
    const bool whole = std::ranges::all_of(clear, [](const Trial& trial) {
        const Point point = trial.answer.point.value_or(Point{});
        return point == Point{std::round(point.x), std::round(point.y)};
    });
    return find_wrong_points(clear, fmt::format("clear {}", noun()), whole);
}

}  // namespace segstep
