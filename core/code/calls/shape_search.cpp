#include "core/code/calls/shape_search.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "core/code/calls/best_calls.hpp"
#include "core/code/calls/identifiers.hpp"
#include "core/code/calls/shape_probes.hpp"
#include "core/model/shape_geometry.hpp"
#include "core/model/shape_text.hpp"
#include "core/system/sorting.hpp"
#include "core/text/ascii.hpp"

namespace segstep {

namespace {

constexpr double cost_of_a_doubt = 0.04;  // in fit
constexpr double close_fit = 0.05;        // calls this close are both plausible, unless one is confirmed
constexpr double all_but_perfect = 0.98;  // a function may crash on a few probes, or count a touch
constexpr std::size_t most_shape_spellings = 300, most_that_answer = 40, most_shape_layouts = 40, most_measured = 5;
constexpr std::size_t most_at_a_glance = 4;  // spellings, and layouts of each

struct ShapeCandidate {
    const ShapeSpelling* spelling = nullptr;
    const ShapeLayout* layout = nullptr;
    HitReading reading;
    ShapeProbes::Fit fit;
    bool ignores_place = true;

    // A call that fits perfectly needs little help from names.
    [[nodiscard]] double score() const {
        return fit.at_best -
               cost_of_a_doubt * (spelling->doubt + layout->doubt) * (fit.at_best >= all_but_perfect ? 0.25 : 1);
    }
};

class ShapeCallSearcher {
public:
    ShapeCallSearcher(LoadedFile& file, const FileFunction& function, const ShapeSearchOptions& options,
                      const std::string& more_reads)
        : file_(file),
          name_(last_identifier(function.name)),
          unknown_shape_(options.named_kinds ? "" : unknown_shape_in(function.name + ' ' + function.own_name)),
          options_(options),
          is_named_as_a_test_(names_a_test_of_shapes(function)),
          is_named_for_meeting_(names_a_test(function) || contains(lowered(name_), "overlap")) {
        find_ways(function.shape_spellings(more_reads));
        for (const auto& [spelling, layouts] : ways_) {
            if (spelling.skips_own_code && has_run_own_code()) break;
            if (!is_settled() && spellings_that_answered_ < most_that_answer) screen(spelling, layouts);
        }
        if (!is_settled()) keep_to_the_suggested_kinds();
        sort_stably(screened_, [](const ShapeCandidate& each) { return -each.score(); });
        const auto suggested =
            std::ranges::find_if(screened_, [](const ShapeCandidate& each) { return each.layout->is_suggested; });
        for (auto each = screened_.begin(); each != screened_.end() && !is_settled(); ++each) {
            const bool is_promising = std::cmp_less(each - screened_.begin(), most_measured) &&
                                      (options.occasion != Occasion::glance || each->fit.at_best >= good_fit);
            if (each == suggested || is_promising) measure(*each);
        }
        sort_stably(measured_, [](const ShapeCandidate& each) { return -each.score(); });
    }

    // Watching may not have led the function down all its paths. This gives the members that it looks for in the
    // likeliest call, and does not find.
    [[nodiscard]] std::string lacking_members() {
        if (ways_.empty() || has_hung_) return "";
        ShapeSpelling spelling = measured_.empty() ? ways_[0].first : *measured_[0].spelling;
        const ShapeLayout& layout = measured_.empty() ? ways_[0].second[0] : *measured_[0].layout;
        if (spelling.finding_lacks.empty()) return "";
        spelling.spelling.expression = spelling.finding_lacks;
        std::set<std::string> reports;
        for (const Outcome& outcome : run(spelling, layout, ShapeProbes::Count::all)) {
            if (!outcome.parts.empty() && !outcome.parts[0].text.empty()) reports.insert(outcome.parts[0].text + '\n');
        }
        return fmt::to_string(fmt::join(reports, ""));
    }

    CallSearch result() && {
        CallSearch search{.plausible = plausible_calls(),
                          .problem = problem_,
                          .came_close = came_close_,
                          .call_may_help = other_test_.empty(),
                          .has_tried = !ways_.empty(),
                          .has_answered = !answering_.empty()};
        for (ShapeCandidate& guess : answering_) {
            guess.reading = {{{{PartTest::Kind::is_true, {.path = "result"}}}}};
            if (guess.layout->is_suggested) search.guesses.push_back(call_of(guess));
        }
        return search;
    }

private:
    using Way = std::pair<ShapeSpelling, std::vector<ShapeLayout>>;

    // A glance is given to every function of a large file, so it takes only the plainest ways.
    void find_ways(std::vector<ShapeSpelling> spellings) {
        const bool is_a_glance = options_.occasion == Occasion::glance;
        if (is_a_glance) sort_stably(spellings, &ShapeSpelling::doubt);
        for (ShapeSpelling& spelling : spellings) {
            if (is_a_glance && ways_.size() == most_at_a_glance) break;
            std::vector<ShapeLayout> layouts = layouts_for(spelling);
            layouts.resize(std::min(layouts.size(), is_a_glance ? most_at_a_glance : most_shape_layouts));
            if (!layouts.empty()) ways_.emplace_back(std::move(spelling), std::move(layouts));
        }
        sort_stably(ways_, [](const Way& way) { return way.first.doubt + way.second[0].doubt; });
        ways_.resize(std::min(ways_.size(), most_shape_spellings));
        sort_stably(ways_, [](const Way& way) { return way.first.skips_own_code; });
    }

    [[nodiscard]] std::vector<ShapeLayout> layouts_for(const ShapeSpelling& spelling) const {
        if (spelling.spelling.is_written) {
            const ShapeKinds kinds = *options_.named_kinds;
            return {{.forms = {{{kinds[0]}, {kinds[1]}}}, .description = kinds_text(kinds), .is_suggested = true}};
        }
        std::vector<ShapeLayout> layouts = shape_layouts(spelling.arguments, name_, options_.named_kinds);
        std::erase_if(layouts, [&](const ShapeLayout& layout) {
            const auto needs_extremes = [](const auto& slot) { return slot.second.op >= SlotValue::Op::least; };
            return (options_.only_polygons && layout.lists.empty()) ||
                   (file_.extreme_forms().least.empty() && std::ranges::any_of(layout.slots, needs_extremes));
        });
        return layouts;
    }

    // Says whether a call that the names suggest has given answers that have to do with the shapes.
    [[nodiscard]] bool has_run_own_code() const {
        const auto has = [](const ShapeCandidate& each) {
            return !each.spelling->skips_own_code && each.layout->is_suggested && each.fit.at_best >= 0.5;
        };
        return std::ranges::any_of(screened_, has) || std::ranges::any_of(measured_, has);
    }

    [[nodiscard]] bool is_settled() const {
        return has_hung_ ||
               std::ranges::any_of(measured_, [](const ShapeCandidate& each) { return each.fit.at_best == 1; });
    }

    // A broken function fits some other kinds of shape fairly well, by chance. So if the names point one way, only a
    // perfect fit may overrule them.
    void keep_to_the_suggested_kinds() {
        const auto doubt_of = [](const ShapeCandidate& each) { return each.spelling->doubt + each.layout->doubt; };
        std::vector<ShapeCandidate> suggested;
        for (const auto* list : {&measured_, &screened_})
            std::ranges::copy_if(*list, std::back_inserter(suggested),
                                 [](const ShapeCandidate& each) { return each.layout->is_suggested; });
        if (suggested.empty()) return;
        const int least_doubt = doubt_of(std::ranges::min(suggested, {}, doubt_of));
        const auto has_other_kinds = [&](const ShapeCandidate& each) {
            return each.fit.at_best < all_but_perfect && std::ranges::none_of(
                                                             suggested,
                                                             [&](const ShapeCandidate& other) {
                                                                 return doubt_of(other) == least_doubt &&
                                                                        other.layout->kinds() == each.layout->kinds();
                                                             });
        };
        std::erase_if(screened_, has_other_kinds);
        std::erase_if(measured_, has_other_kinds);
    }

    std::vector<Outcome> run(const ShapeSpelling& spelling, const ShapeLayout& layout, ShapeProbes::Count count) {
        std::vector<Outcome> outcomes = file_.outcomes(spelling, layout, ShapeProbes::of(layout.kinds(), count).pairs,
                                                       options_.occasion != Occasion::invitation);
        has_hung_ = has_hung_ || std::ranges::any_of(outcomes, &Outcome::hung);
        return outcomes;
    }

    [[nodiscard]] std::string shown(const ShapeSpelling& spelling, const ShapeLayout& layout) const {
        return layout.filled(spelling.spelling.shown, file_.extreme_forms());
    }

    // The likeliest call is tried first, so its problem is the one to tell.
    void complain(const ShapeSpelling& spelling, const ShapeLayout& layout, const std::string& what) {
        if (problem_.empty()) problem_ = fmt::format("{} {}", shown(spelling, layout), what);
    }

    void screen(const ShapeSpelling& spelling, std::span<const ShapeLayout> layouts) {
        constexpr std::size_t most_fruitless =
            4;  // layouts at the start, after which the spelling itself must be wrong
        bool has_varied = false;
        for (std::size_t i = 0; i < layouts.size() && !is_settled() && (has_varied || i < most_fruitless); ++i) {
            const ShapeLayout& layout = layouts[i];
            const std::vector<Outcome> outcomes = run(spelling, layout, ShapeProbes::Count::few);
            const auto answered = std::ranges::find(outcomes, "", &Outcome::error);
            if (answered == outcomes.end()) return complain(spelling, layout, outcomes[0].error);
            if (answering_.empty() || (answering_.size() == 1 && i == 0 && layout.is_suggested))
                answering_.push_back({&spelling, &layout});
            if (are_all_alike(outcomes) && !spelling.spelling.is_written) {
                complain(spelling, layout, fmt::format("gives {} whether or not the shapes meet", answered->shown()));
                continue;
            }
            spellings_that_answered_ += has_varied ? 0 : 1;
            has_varied = came_close_ = true;
            const ShapeProbes& probes = ShapeProbes::of(layout.kinds(), ShapeProbes::Count::few);
            const auto reading = find_reading(outcomes, probes.probes);
            if (!reading) {
                return complain(
                    spelling, layout,
                    fmt::format("gives {}, which is no truth value; write a call that compares it with something",
                                answered->shown()));
            }
            const ShapeCandidate candidate{&spelling, &layout, *reading, probes.fit_of(*reading, outcomes)};
            constexpr double one_mistake = 0.95;
            candidate.fit.at_best >= one_mistake || candidate.fit.of_containment == 1 ? measure(candidate)
                                                                                      : screened_.push_back(candidate);
        }
    }

    // A call that fits badly is not blamed for what may be our mistake.
    void measure(ShapeCandidate candidate) {
        const auto& [spelling, layout] = std::tie(*candidate.spelling, *candidate.layout);
        const ShapeProbes& probes = ShapeProbes::of(layout.kinds(), ShapeProbes::Count::all);
        const std::vector<Outcome> outcomes = run(spelling, layout, ShapeProbes::Count::all);
        candidate.reading = find_reading(outcomes, probes.probes).value_or(candidate.reading);
        candidate.fit = probes.fit_of(candidate.reading, outcomes);
        if (spelling.spelling.is_written) return measured_.push_back(std::move(candidate));

        const auto suspect = std::ranges::find_if(outcomes, may_come_from_arguments, &Outcome::error);
        if (suspect != outcomes.end() && spelling.spelling.is_a_guess && candidate.fit.at_best < 1)
            return complain(spelling, layout, suspect->error);
        if (candidate.reading.is_fitted && candidate.fit.at_best < good_fit)
            return complain(spelling, layout, "gives no truth value; write a call that compares it with something");
        if (candidate.fit.at_best < good_fit) candidate.ignores_place = ignores_place(candidate, outcomes);
        if (!options_.named_kinds && other_test_.empty() && candidate.layout->doubt <= ways_[0].second[0].doubt + 2)
            other_test_ = other_test_of(candidate, outcomes);
        measured_.push_back(std::move(candidate));
    }

    // The move is the same on both axes, so that an x in place of a y does not show here.
    bool ignores_place(const ShapeCandidate& candidate, std::span<const Outcome> outcomes) {
        std::vector<ShapePair> moved = ShapeProbes::of(candidate.layout->kinds(), ShapeProbes::Count::few).pairs;
        for (ShapePair& pair : moved) pair = shifted(pair, {38, 38});
        const std::vector<Outcome> there =
            file_.outcomes(*candidate.spelling, *candidate.layout, moved, options_.occasion != Occasion::invitation);
        const auto says_hit = [&](const Outcome& outcome) { return candidate.reading.says_hit(outcome); };
        return std::ranges::equal(there, outcomes.first(std::min(there.size(), outcomes.size())), {}, says_hit,
                                  says_hit);
    }

    [[nodiscard]] std::string other_test_of(const ShapeCandidate& candidate, std::span<const Outcome> outcomes) const {
        const ShapeKinds kinds = candidate.layout->kinds();
        if (candidate.fit.of_containment == 1 && !is_named_for_meeting_)
            return "tells whether one shape lies within the other, and not whether they meet";
        for (const std::array<bool, 2> places : {std::array{true, false}, {false, true}, {true, true}}) {
            if (candidate.fit.at_best == 1 || (places[0] && kinds[0] != ShapeKind::box) ||
                (places[1] && kinds[1] != ShapeKind::box))
                continue;
            const double fit =
                ShapeProbes::of(kinds, ShapeProbes::Count::all).fit_with_ellipses(candidate.reading, outcomes, places);
            if (fit >= all_but_perfect && fit > candidate.fit.plain)
                return "tests an ellipse, which segstep does not know";
        }
        return "";
    }

    [[nodiscard]] Call call_of(const ShapeCandidate& candidate) const {
        const ShapeLayout& layout = *candidate.layout;
        Call call{candidate.spelling->spelling, is_hit_text(file_, candidate.reading)};
        for (std::string* text : {&call.spelling.expression, &call.spelling.shown})
            *text = layout.filled(*text, file_.extreme_forms());
        for (std::string& declaration : call.spelling.declarations)
            declaration = layout.filled(declaration, file_.extreme_forms());
        call.spelling.numbers.halves_boxes = layout.halves_boxes();
        call.kinds = layout.kinds();
        call.description = layout.description;
        std::vector<std::string> zeros = candidate.spelling->zeros;
        for (const ShapeArgument& argument : candidate.spelling->arguments) {
            for (const std::string& label : argument.labels) {
                if (hint_in(label, false).sense == Sense::neutral) zeros.push_back(argument.name + label);
            }
        }
        if (!zeros.empty()) call.description += fmt::format(", with 0 for {}", fmt::join(zeros, ", "));

        // A list of the points where outlines cross, or the point where a line first does, is rightly empty for a shape
        // that lies inside another.
        const PartTest::Kind test = candidate.reading.conditions.back().empty()
                                        ? PartTest::Kind::is_true
                                        : candidate.reading.conditions.back()[0].kind;
        const bool has_line = std::ranges::any_of(call.kinds, std::not_fn(has_area));
        call.tests_outlines = candidate.fit.of_outlines > candidate.fit.plain &&
                              (test == PartTest::Kind::is_filled || (test == PartTest::Kind::is_present && has_line));
        return call;
    }

    [[nodiscard]] MeasuredCall measured_call(const ShapeCandidate& candidate) const {
        Call call = call_of(candidate);
        const double fit = call.tests_outlines ? candidate.fit.of_outlines : candidate.fit.plain;
        return {.call = std::move(call),
                .reading = candidate.reading,
                .fit = fit,
                .fit_at_best = candidate.fit.at_best,
                .is_suggested = candidate.layout->is_suggested,
                .ignores_place = candidate.ignores_place || is_named_as_a_test_};
    }

    [[nodiscard]] std::vector<MeasuredCall> refuse(const std::string& reason) {
        problem_ = fmt::format("{} {}", name_, reason);
        came_close_ = true;
        return {};
    }

    [[nodiscard]] std::vector<MeasuredCall> plausible_calls() {
        if (!unknown_shape_.empty())
            return refuse(fmt::format("is named for a kind of shape that segstep does not know ({})", unknown_shape_));
        if (measured_.empty() && other_test_.empty() && problem_.empty() && options_.named_kinds)
            problem_ = fmt::format("{} does not take {} in any way that segstep knows", name_,
                                   kinds_text(*options_.named_kinds));
        if (!other_test_.empty() && (measured_.empty() || measured_[0].fit.at_best < 1)) return refuse(other_test_);
        if (measured_.empty()) return {};
        const ShapeCandidate& best = measured_[0];
        if (best.spelling->spelling.is_written) return {measured_call(best)};
        if (best.fit.at_best < 1 && std::ranges::any_of(best.layout->forms, &ShapeForm::may_be_a_square))
            return refuse("may test a square, or a circle and be wrong; if it is a circle, give the kinds of shape");
        if (best.fit.at_best >= good_fit) return {measured_call(best)};
        const auto opposite =
            std::ranges::min_element(measured_, {}, [](const ShapeCandidate& each) { return each.fit.plain; });
        if (opposite->fit.plain <= 1 - good_fit)
            return refuse("says yes just when the shapes do not meet; if you mean that, write a call that negates it");

        // The answers cannot settle it, so the names must.
        const auto score = [](const ShapeCandidate& each) {
            constexpr double worth_of_clear_names = 0.15;
            return std::max(each.score(), telling_fit - cost_of_a_doubt * each.layout->doubt) +
                   (each.layout->is_suggested ? worth_of_clear_names : 0);
        };
        std::vector<ShapeCandidate> ranked = measured_;
        sort_stably(ranked, [&](const ShapeCandidate& each) { return -score(each); });
        const bool may_be_meant = ranked[0].ignores_place || is_named_as_a_test_;
        if (!(ranked[0].layout->is_suggested && may_be_meant) && !options_.named_kinds) {
            problem_ =
                name_ + " is often wrong however it is called, so it may want other arguments; give the kinds of shape";
            return {};
        }
        std::vector<MeasuredCall> calls;
        for (const ShapeCandidate& each : ranked) {
            const auto is_the_same = [&](const MeasuredCall& other) {
                return other.call.description == each.layout->description || other.fit == each.fit.plain;
            };
            const bool is_named_as_well = each.layout->doubt <= ranked[0].layout->doubt &&
                                          each.layout->kinds() != ranked[0].layout->kinds() &&
                                          each.spelling == ranked[0].spelling;
            if ((score(each) >= score(ranked[0]) - close_fit || is_named_as_well) &&
                std::ranges::none_of(calls, is_the_same))
                calls.push_back(measured_call(each));
        }
        return calls;
    }

    LoadedFile& file_;
    std::string name_, unknown_shape_;
    const ShapeSearchOptions& options_;
    bool is_named_as_a_test_, is_named_for_meeting_;
    std::vector<Way> ways_;
    std::vector<ShapeCandidate> answering_;  // the first two that did not always fail
    std::vector<ShapeCandidate> screened_, measured_;
    std::size_t spellings_that_answered_ = 0;  // and not always alike. The others cost little.
    std::string problem_, other_test_;
    bool has_hung_ = false, came_close_ = false;
};

}  // namespace

CallSearch search_shape_calls(LoadedFile& file, const FileFunction& function, const ShapeSearchOptions& options) {
    constexpr int most_rounds = 4;
    std::string more_reads;
    for (int round = 1;; ++round) {
        ShapeCallSearcher searcher(file, function, options, more_reads);
        const std::string lacking = searcher.lacking_members();
        if (lacking.empty() || contains(more_reads, lacking)) return std::move(searcher).result();
        if (round == most_rounds)
            return {.problem = function.name + " reads more members of its arguments than segstep can supply",
                    .came_close = true};
        more_reads += lacking;
    }
}

}  // namespace segstep
