#include "core/code/calls/call_search.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/code/calls/identifiers.hpp"
#include "core/code/calls/other_tests.hpp"
#include "core/code/calls/result_point.hpp"
#include "core/system/sorting.hpp"
#include "core/text/ascii.hpp"

namespace segstep {
namespace {

constexpr double screening_noise = 0.15;  // a layout this far behind the best on the first few pairs is still measured
constexpr double worth_of_names = 0.12;   // in fit: four times the noise of a measurement
constexpr double measuring_noise = 0.06;  // calls this close are both plausible
constexpr std::size_t spellings_at_a_glance = 8;

// A function that gives nothing for every plain pair may be no test at all. If the user wrote the call, it never finds
// a hit.
std::optional<HitReading> reading_for(const Spelling& spelling, std::span<const Outcome> outcomes,
                                      std::span<const Probe> probes) {
    for (std::size_t i = 0; i < outcomes.size(); ++i) {
        const bool gives_something =
            !outcomes[i].parts.empty() && outcomes[i].parts[0].kind != ResultPart::Kind::nothing;
        if (!spelling.is_written || (probes[i].is_plain && gives_something)) return find_reading(outcomes, probes);
    }
    return HitReading{{{{PartTest::Kind::is_present, {.path = "result"}}}}};
}

bool names_other_geometry(const SlotNames& names) {
    return std::ranges::any_of(names, [](const std::string& name) {
        return has_word(name, {"angle", "theta", "length", "len", "radius", "width", "height", "size", "center",
                               "centre", "slope", "normal", "w", "h"});
    });
}

class CallSearcher {
public:
    CallSearcher(LoadedFile& file, Occasion occasion) : file_(file), occasion_(occasion) {}

    CallSearch search(const FileFunction& function) && {
        std::vector<Spelling> spellings = function.spellings();
        if (occasion_ == Occasion::glance && spellings.size() > spellings_at_a_glance)
            spellings.resize(spellings_at_a_glance);
        for (const Spelling& spelling : spellings) {
            const MeasuredCall* best = best_measured();
            const bool is_perfect = best != nullptr && best->evidence() == 1;
            if (!has_hung_ && !(is_perfect && (!spelling.has_output || !best->call.point[0].empty()))) screen(spelling);
        }
        if (best_measured() == nullptr || best_measured()->evidence() < 1) measure_the_rest();
        if (spellings.empty()) {
            complain(Rank::no_spelling,
                     function.name + " does not take two segments or other shapes, or gives no verdict");
        }
        return {plausible_calls(),
                problem_,
                problem_rank_ >= Rank::near_miss,
                problem_rank_ <= Rank::near_miss,
                guesses(),
                !spellings.empty(),
                has_answered_};
    }

private:
    struct Screened {
        const Spelling* spelling;
        const Layout* layout;
        double strength;
    };

    // Of the reasons why calls failed, the one that got furthest is told.
    enum class Rank : std::uint8_t {
        none,
        no_spelling,
        wrong_arguments,
        near_miss,
        always_fails,
        suspect,
        other_shapes
    };
    void complain(Rank rank, const std::string& problem) {
        if (rank <= problem_rank_) return;
        problem_rank_ = rank;
        problem_ = problem;
    }

    static std::string shown_plainly(const Spelling& spelling) { return layouts()[0].filled(spelling.shown); }

    std::vector<Outcome> run(const Spelling& spelling, std::span<const Pair> slots) {
        std::vector<Outcome> outcomes = file_.outcomes(spelling, slots, occasion_ != Occasion::invitation);
        has_hung_ = has_hung_ || std::ranges::any_of(outcomes, &Outcome::hung);
        return outcomes;
    }

    std::vector<Outcome> run(const Spelling& spelling, const Layout& layout, const Probes& probes) {
        std::vector<Pair> slots;
        for (const Probe& probe : probes) slots.push_back(layout.slots_for(probe.pair));
        return run(spelling, slots);
    }

    void screen(const Spelling& spelling) {
        const std::vector<Outcome> outcomes = run(spelling, screening_slots());
        const auto answered = std::ranges::find(outcomes, "", &Outcome::error);
        add_guess(spelling, outcomes, answered != outcomes.end());
        if (answered == outcomes.end()) {
            const std::string& error = outcomes[0].error;
            const bool is_our_doing = spelling.is_a_guess && may_come_from_arguments(error);
            return complain(is_our_doing ? Rank::wrong_arguments : Rank::always_fails,
                            fmt::format("{} {}", shown_plainly(spelling), error));
        }
        has_answered_ = true;
        if (spelling.is_a_guess && are_all_alike(outcomes)) {
            return complain(Rank::wrong_arguments,
                            fmt::format("{} gives {} whether or not the segments cross, so it may want other arguments",
                                        shown_plainly(spelling), answered->shown()));
        }
        const Layout& suggested = layout_suggested_by(spelling.names);
        for (const Layout& each : layouts().first(spelling.is_written ? 1 : layouts().size())) {
            const Layout& layout = suggested.has_y_first() && &each == layouts().data() ? suggested : each;
            const Probes& probes = screening_probes(layout);
            const std::optional<HitReading> reading = reading_for(spelling, outcomes, probes);
            if (!reading) return complain_of_result(spelling, *answered);
            const double fit = agreement_of(*reading, outcomes, probes);
            const double strength =
                std::max({fit, 1 - good_fit > fit ? 1 - fit : 0, fit_if_endless(*reading, outcomes, probes)});
            if (strength == 1) return measure(spelling, layout);
            const auto rival = std::ranges::find(screened_, &layout, &Screened::layout);
            if (rival == screened_.end())
                screened_.push_back({&spelling, &layout, strength});
            else if (strength > rival->strength)
                *rival = {&spelling, &layout, strength};
            else if (strength == rival->strength && spelling.has_output && !rival->spelling->has_output &&
                     is_filled(outcomes, *reading))
                rival->spelling = &spelling;
        }
    }

    // Its arguments are taken as their names suggest, and a result that tells nothing is taken as a truth value.
    void add_guess(const Spelling& spelling, std::span<const Outcome> outcomes, bool has_answered) {
        // One that always fails may have been stopped from doing harm, unless it only has a misspelt name in it.
        const bool is_misspelt =
            contains(outcomes[0].error, "NameError") || contains(outcomes[0].error, "ReferenceError");
        if (!has_answered && !is_misspelt && occasion_ != Occasion::invitation) return;
        const Layout& layout = spelling.is_written ? layouts()[0] : layout_suggested_by(spelling.names);
        const auto reading = has_answered ? find_reading(outcomes, screening_probes(layout)) : std::nullopt;
        const HitReading plain{{{{PartTest::Kind::is_true, {.path = "result"}}}}};
        const int doubt = is_misspelt ? 0 : !has_answered ? 2 : are_all_alike(outcomes) ? 1 : 0;
        guesses_.emplace(doubt, Call{spelling.filled(layout),
                                     is_hit_text(file_, reading && !reading->is_fitted ? *reading : plain)});
    }

    [[nodiscard]] std::vector<Call> guesses() const {
        std::vector<Call> calls;
        for (const auto& [doubt, call] : guesses_) calls.push_back(call);
        return calls;
    }

    // Says whether a hit comes with two numbers more than a bare verdict would.
    static bool is_filled(std::span<const Outcome> outcomes, const HitReading& reading) {
        return std::ranges::any_of(outcomes, [&](const Outcome& outcome) {
            return reading.says_hit(outcome) && std::ranges::count_if(outcome.parts, [](const ResultPart& part) {
                                                    return part.kind == ResultPart::Kind::number && part.number > 1;
                                                }) >= 2;
        });
    }

    void complain_of_result(const Spelling& spelling, const Outcome& outcome) {
        if (outcome.parts.size() == 1 && outcome.parts[0].kind == ResultPart::Kind::nothing)
            return complain(Rank::near_miss,
                            shown_plainly(spelling) + " returns nothing, even where the segments cross");
        complain(Rank::near_miss,
                 fmt::format("{} gives {}, which is neither a truth value nor a point; write a call that "
                             "compares it with something",
                             shown_plainly(spelling), outcome.shown()));
    }

    void measure_the_rest() {
        const auto is_suggested = [](const Screened& each) {
            return each.layout == &layout_suggested_by(each.spelling->names);
        };
        sort_stably(screened_, std::not_fn(is_suggested));
        double best = occasion_ == Occasion::glance ? 1 : 0;
        for (const Screened& each : screened_) best = std::max(best, each.strength);
        for (const Screened& each : screened_) {
            if (has_hung_ && !measured_.empty()) return;
            if (is_suggested(each) || each.strength >= best - screening_noise) measure(*each.spelling, *each.layout);
        }
    }

    void measure(const Spelling& spelling, const Layout& layout) {
        Probes probes = measuring_probes();
        std::vector<Outcome> outcomes = run(spelling, layout, probes);
        std::optional<HitReading> reading = reading_for(spelling, outcomes, probes);
        const auto answered = std::ranges::find(outcomes, "", &Outcome::error);
        if (answered == outcomes.end())
            return complain(Rank::always_fails, fmt::format("{} {}", shown_plainly(spelling), outcomes[0].error));
        const auto example = static_cast<std::size_t>(answered - outcomes.begin());
        const ResultPart::Kind kind = answered->parts[0].kind;
        if (reading && kind != ResultPart::Kind::yes && kind != ResultPart::Kind::no &&
            outcomes.size() == probes.size() && !has_hung_) {
            std::ranges::move(run(spelling, layout, special_probes()), std::back_inserter(outcomes));
            probes.insert(probes.end(), special_probes().begin(), special_probes().end());
            reading = reading_for(spelling, outcomes, probes);
        }
        if (!reading) return complain_of_result(spelling, outcomes[example]);

        MeasuredCall made{
            {spelling.filled(layout), is_hit_text(file_, *reading), find_point(*reading, outcomes, layout)}, *reading};
        made.fit = agreement_of(*reading, outcomes, probes);
        made.fit_if_endless = fit_if_endless(*reading, outcomes, probes);
        made.is_suggested = &layout == &layout_suggested_by(spelling.names) && !names_other_geometry(spelling.names);
        made.ignores_place = ignores_place(*reading, outcomes);

        const bool only_gives_point = made.fit == 0.5 && !made.call.point[0].empty();
        if (reading->is_fitted && made.evidence() < telling_fit && !only_gives_point)
            return complain_of_result(spelling, outcomes[example]);
        if (!spelling.is_written && !made.is_confirmed() && is_unsafe_to_blame(made, outcomes, layout)) return;
        if (layout.has_ends_last() && !names_an_end(spelling.names[4]) && made.is_confirmed()) {
            made.doubt = "works only if it is given both starts and then both ends";
            usual_call_ = {{{.shown = shown_plainly(spelling)}}};
            usual_call_->fit = agreement_of(*reading, run(spelling, layouts()[0], probes), probes);
        }
        measured_.push_back(std::move(made));
    }

    // A call that fits badly is not blamed for what may be our mistake.
    bool is_unsafe_to_blame(const MeasuredCall& made, std::span<const Outcome> outcomes, const Layout& layout) {
        const std::string& shown = made.call.spelling.shown;
        if (const auto other =
                &layout == layouts().data() ? other_test_in(made.reading, outcomes, shown) : std::nullopt) {
            complain(Rank::other_shapes,
                     fmt::format("{} tells whether {}, and not whether two segments meet", shown, *other));
            return true;
        }
        const auto suspect = std::ranges::find_if(outcomes, [&](const Outcome& outcome) {
            return (made.call.spelling.is_a_guess && may_come_from_arguments(outcome.error)) ||
                   (!outcome.error.empty() && !file_.trouble_in_loading().empty());
        });
        if (suspect != outcomes.end()) complain(Rank::suspect, fmt::format("{} {}", shown, suspect->error));
        return suspect != outcomes.end();
    }

    static bool ignores_place(const HitReading& reading, std::span<const Outcome> outcomes) {
        const std::size_t first_copy = measuring_probes().size() - moved_copies;
        for (std::size_t i = 0; i < moved_copies && first_copy + i < outcomes.size(); ++i) {
            if (reading.says_hit(outcomes[i]) != reading.says_hit(outcomes[first_copy + i])) return false;
        }
        return true;
    }

    [[nodiscard]] const MeasuredCall* best_measured() const {
        const auto rank = [](const MeasuredCall& each) {
            return std::pair(each.evidence(), !each.call.point[0].empty());
        };
        return measured_.empty() ? nullptr : &*std::ranges::max_element(measured_, {}, rank);
    }

    [[nodiscard]] std::vector<MeasuredCall> plausible_calls() const {
        if (const MeasuredCall* best = best_measured(); best != nullptr && best->is_confirmed())
            return best->doubt.empty() || !usual_call_ ? std::vector{*best} : std::vector{*best, *usual_call_};
        if (problem_rank_ >= Rank::suspect) return {};
        std::vector<MeasuredCall> calls = measured_;
        // Only the user knows whether a function that always says the opposite means to.
        const auto opposite = std::ranges::min_element(calls, {}, &MeasuredCall::fit);
        if (opposite != calls.end() && opposite->fit <= 1 - good_fit && !opposite->call.spelling.is_written) {
            MeasuredCall negated = *opposite;
            negated.call.spelling.shown.insert(0, file_.test_forms().negation);
            negated.fit = 1 - negated.fit;
            negated.doubt = "says yes just when the segments do not meet";
            return {negated, *opposite};
        }
        if (std::ranges::any_of(calls, &MeasuredCall::ignores_place))
            std::erase_if(calls, [](const MeasuredCall& each) { return !each.ignores_place && !each.is_suggested; });
        const auto score = [](const MeasuredCall& each) {
            return std::max(each.evidence(), telling_fit - measuring_noise) + (each.is_suggested ? worth_of_names : 0);
        };
        sort_stably(calls, [&](const MeasuredCall& each) { return -score(each); });
        const double least = calls.empty() ? 0 : score(calls[0]) - measuring_noise;
        std::erase_if(calls, [&](const MeasuredCall& each) { return score(each) < least; });
        return calls;
    }

    LoadedFile& file_;
    Occasion occasion_;
    bool has_hung_ = false, has_answered_ = false;
    std::vector<Screened> screened_;  // the best spelling for each layout
    std::vector<MeasuredCall> measured_;
    std::optional<MeasuredCall> usual_call_;  // to offer beside one that is in doubt
    std::multimap<int, Call> guesses_;        // by how doubtful they are
    std::string problem_;
    Rank problem_rank_ = Rank::none;
};

}  // namespace

std::string is_hit_text(const LoadedFile& file, const HitReading& reading) {
    std::vector<std::string> conditions;
    for (const std::vector<PartTest>& tests : reading.conditions) {
        std::vector<std::string> texts(tests.size());
        std::ranges::transform(tests, texts.begin(), [&](const PartTest& test) { return file.spelled(test); });
        const std::string text = tests.empty() ? "0" : fmt::to_string(fmt::join(texts, file.test_forms().either));
        conditions.push_back(tests.size() > 1 && reading.conditions.size() > 1 ? '(' + text + ')' : text);
    }
    return fmt::to_string(fmt::join(conditions, file.test_forms().both));
}

bool are_all_alike(std::span<const Outcome> outcomes) {
    return std::ranges::all_of(outcomes, [&, first = outcomes[0].shown()](const Outcome& outcome) {
        return !outcome.error.empty() || outcome.shown() == first;
    });
}

bool may_come_from_arguments(std::string_view error) {
    return std::ranges::any_of(std::array{"TypeError", "AttributeError", "KeyError", "IndexError", "ValueError",
                                          "AssertionError", "Segmentation"},
                               [&](std::string_view kind) { return contains(error, kind); });
}

CallSearch search_calls(LoadedFile& file, const FileFunction& function, Occasion occasion) {
    return CallSearcher(file, occasion).search(function);
}

}  // namespace segstep
