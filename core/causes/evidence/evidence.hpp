// What is known of the user's code, for the rules that name a cause. It is either asked for or taken from a log's rows.
// A cause is a claim about someone's code, so with too little evidence none is named.
#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "core/judge/measures.hpp"
#include "core/judge/trial.hpp"

namespace segstep {

// A pattern fits every wrong trial that is clear of rounding and of special arrangements, and the right ones bear it
// out.
struct Pattern {
    std::string evidence;
    std::function<bool(const Trial&)> covers;  // says whether it accounts for a wrong trial
    Cause cause = Cause::unexplained;          // the table fills this in
};

// A kind of pair that code is apt to get wrong.
struct PairKind {
    std::string words;  // "in which line 1 is vertical and the two cross"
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

    // Gives a sentence if the code is wrong on enough pairs of this kind that are like the trial.
    [[nodiscard]] virtual std::optional<std::string> fails_on(const PairKind& kind, const Trial& trial) const = 0;
    // Says what can be measured of a wrong trial, whatever its cause.
    [[nodiscard]] virtual std::string facts_of(const Trial& trial) const;
    [[nodiscard]] virtual std::string why_unexplained() const = 0;

    // Calls `find` once for each topic and relation, for rules that would otherwise read every trial for each wrong
    // one.
    const std::optional<std::string>& remembered(const std::string& topic, Relation relation,
                                                 const std::function<std::optional<std::string>()>& find) const;

    Settings settings;
    std::string_view noun;  // what a sentence calls one trial: "plain pair" or "row"
    Trials clear_trials;    // of general arrangement, and beyond the reach of rounding
    Trials close_trials;    // of general arrangement, and within it
    Trials special_trials;  // of all other arrangements
    std::optional<Pattern> pattern;
    bool rounds_like_floats = false;  // though it is given doubles

private:
    mutable std::mutex mutex_;
    mutable std::map<std::pair<std::string, Relation>, std::optional<std::string>> remembered_;
};

std::string_view wrong_verb(const Trial& trial);  // "misses", "reports a hit for" or "crashes on"
std::string measures_text(const Trial& trial);    // how far the nearest end is, and where the lines meet

// Says whether its arrangement is general, and neither segment lies along an axis.
bool is_slanted(const Trial& trial);

// Says whether rounding could decide a logged trial. Code that works in floats need not declare it.
bool is_close(const Trial& trial);

// Says whether `clean` trials with none wrong, beside a rest that holds all the wrong ones, are more than chance.
// `tries` is the number of ways in which they could have been divided.
bool beyond_chance(std::size_t clean, const Tally& rest, std::size_t tries);

}  // namespace segstep
