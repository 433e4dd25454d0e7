// What is known of the user's code, for the rules that name a cause. It is either asked for or taken from a log's rows.
// A cause is a claim about someone's code, so with too little evidence none is named.
#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "core/judge/measures.hpp"
#include "core/judge/severity.hpp"

namespace segstep {

// How often the code is wrong among some pairs.
struct Rate {
    Tally tally;
    std::string among;  // "plain crossings with a vertical or horizontal wall"

    [[nodiscard]] double share() const { return static_cast<double>(tally.wrong) / static_cast<double>(tally.all); }
    [[nodiscard]] std::string text() const;  // "34% of plain crossings with ...", or "all 40 plain crossings with ..."
};

// What a rule has found out about a wrong answer.
struct Explanation {
    std::string evidence;                // the plain claim about this pair, in sentences
    std::string statistics;              // what bears it out: counts over other pairs, and long digits
    std::optional<Pair> twin;            // a like pair that the code gets right, if the test came upon one
    std::optional<std::string> advice;   // in place of the rule's own, and empty if none fits
    std::optional<Rate> rate;            // if the test measured one
    std::vector<Cause> may_follow_from;  // a slip with one of these causes would give the same evidence
    Cause cause = Cause::unexplained;    // the table fills this in
};
using Explained = std::optional<Explanation>;

// A pattern fits every wrong trial that is clear of rounding and of special arrangements, and the right ones bear it
// out.
struct Pattern {
    Explanation explanation;
    std::function<bool(const Trial&)> covers;      // says whether it accounts for a wrong trial
    std::function<std::string(const Pair&)> here;  // if it is set, it gives a sentence with one pair's own numbers

    [[nodiscard]] Explanation explanation_for(const Pair& pair) const;
};

// A kind of pair that code is apt to get wrong.
struct PairKind {
    std::string claim;  // of the pair in hand: "AB is vertical"
    std::string words;  // of them all: "in which AB is vertical and the two cross"
    std::function<bool(const Pair&)> has;
    bool is_special = true;  // if not, a pair of this kind can be clear
    // A slip that shows in one of the 8 orders spoils an eighth of such pairs. A twelfth leaves room for chance.
    std::size_t wrong_once_in = 12;
};

class Evidence {
public:
    Evidence(const Settings& with, std::string_view trial_noun) : settings(with), noun(trial_noun) {}
    Evidence(const Evidence&) = delete;
    Evidence& operator=(const Evidence&) = delete;
    virtual ~Evidence() = default;

    // Explains the trial if the code is wrong on enough pairs of this kind that are like the trial.
    [[nodiscard]] virtual Explained fails_on(const PairKind& kind, const Trial& trial) const = 0;
    // Says what can be measured of a wrong trial, whatever its cause.
    [[nodiscard]] virtual Explanation facts_of(const Trial& trial) const;
    [[nodiscard]] virtual std::string why_unexplained() const = 0;

    // Calls `find` once for each topic and relation, for rules that would otherwise read every trial for each wrong
    // one.
    const Explained& remembered(const std::string& topic, Relation relation,
                                const std::function<Explained()>& find) const;

    Settings settings;
    std::string_view noun;  // what a sentence calls one trial: "plain pair" or "row"
    Trials clear_trials;    // of general arrangement, and beyond the reach of rounding
    Trials close_trials;    // of general arrangement, and within it
    Trials special_trials;  // of all other arrangements
    Trials wall_trials;     // clear, and with a segment that is vertical or horizontal or nearly so
    Trials extreme_trials;  // logged rows whose products may leave the range of their numbers
    std::optional<Pattern> pattern;
    bool is_right_on_plain_rows = false;  // of a log
    bool gives_points = false;            // and those of plain crossings are right
    bool rounds_like_floats = false;      // though it is given doubles

private:
    mutable std::mutex mutex_;
    mutable std::map<std::pair<std::string, Relation>, Explained> remembered_;
};

std::string_view wrong_verb(const Trial& trial);   // "misses", "reports a hit for" or "crashes on"
std::string crash_sentence(const Answer& answer);  // "It threw ..."
Explanation measured_facts(const Trial& trial);    // how far the nearest end is, and where the lines meet
// Gives "CD is nearly vertical", of one segment or of both. A segment that is not near an axis is left out.
std::string wall_claim(const Pair& pair, Which which);
std::string wall_claim(const Pair& pair);
// "AB is vertical, and the code gets such pairs wrong.", or "some such pairs" if the tally has right ones too.
std::string claim_about_kind(std::string_view claim, const Tally& such_pairs);

bool is_general(const Trial& trial);  // in its arrangement
// Says whether its arrangement is general, and neither segment lies along an axis.
bool is_slanted(const Trial& trial);
bool is_off_the_axes(const Trial& trial);  // neither segment is even near one

// Says whether rounding could decide a logged trial, as it can one that is nearly collinear. Code that works in floats
// need not declare it.
bool is_close(const Trial& trial);

// Says whether `clean` trials with none wrong, beside a rest that holds all the wrong ones, are more than chance.
// `tries` is the number of ways in which they could have been divided.
// A false cause is worse than none, and many logs are checked, so the odds of chance must be very long.
bool beyond_chance(std::size_t clean, const Tally& rest, std::size_t tries, double longest_odds = 1e-6);

// Says whether the verdict on a clear crossing is right, and the point is not finite or is visibly off.
bool has_wrong_point(const Trial& trial, bool whole_numbers);

}  // namespace segstep
