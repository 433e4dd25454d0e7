// The verdict is right, but the point that the code gives is not where the segments cross.
#include <algorithm>
#include <cmath>

#include "core/causes/evidence/moved_copies.hpp"
#include "core/causes/rules/rule.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

bool gives_a_crossing(const Trial& trial) {
    return trial.relation == Relation::cross && trial.answer.point.has_value();
}

// A mistake that can be recognised by the point that it gives.
struct PointSlip {
    std::string_view words, advice;
    bool (*gives)(Point point, const Pair& pair, double allowance);
};

bool is_at_share(Point point, const Segment& line, double share, double allowance) {
    return length_of({point, point_along(line, share)}) <= allowance;
}

constexpr PointSlip point_slips[] = {
    {"In its point, x and y are swapped.", "",
     [](Point point, const Pair& pair, double allowance) {
         return is_at_share({point.y, point.x}, pair.line1, Measures(pair).t, allowance);
     }},
    {"It finds the point by going along one segment by the fraction that belongs to the other.",
     "Use each segment's own fraction with its own start and direction.",
     [](Point point, const Pair& pair, double allowance) {
         const Measures m(pair);
         return is_at_share(point, pair.line1, m.u, allowance) || is_at_share(point, pair.line2, m.t, allowance);
     }},
    {"Its point is cut to whole numbers.", "",
     [](Point point, const Pair& pair, double /*allowance*/) {
         return point == Point{std::round(point.x), std::round(point.y)} &&
                is_at_share(point, pair.line1, Measures(pair).t, point_allowance(0, true));
     }},
    {"Its point is infinite or not a number (nan).", "",
     [](Point point, const Pair&, double) { return !is_finite(point); }},
};

// Some functions give t and u, which were never meant for a point.
bool gives_shares(const Trial& trial) {
    const Measures m(trial.pair);
    const auto is_near = [&](Point shares) {
        return length_of({*trial.answer.point, shares}) <= point_allowance(1, false);
    };
    return is_near({m.t, m.u}) || is_near({m.u, m.t});
}

Explained wrong_points_at_walls(std::span<const Trial> trials, bool whole) {
    Rate rate{{}, "plain crossings with a vertical or horizontal wall"};
    for (const Trial& trial : trials) {
        rate.tally.all += gives_a_crossing(trial) ? 1 : 0;
        rate.tally.wrong += has_wrong_point(trial, whole) ? 1 : 0;
    }
    if (rate.tally.wrong == 0) return std::nullopt;
    return Explanation{
        .statistics = fmt::format("Its point is wrong on {}, and right on slanted ones.", rate.text()),
        .advice = "Take the point as a segment's start plus a fraction of its direction, which needs no slope.",
        .rate = rate,
        .may_follow_from = {Cause::vertical},
        .cause = Cause::point};
}

Explained point_at_walls(const WrongAnswer& wrong, Experiments& experiments) {
    Explained found = wrong.evidence.remembered("points at walls", Relation::cross, [&] {
        return wrong_points_at_walls(wrong.evidence.wall_trials, experiments.runner.numbers().whole);
    });
    const Pair& pair = wrong.trial.pair;
    if (!found || !has_segment_near_axis(pair) || !experiments.mended_by(turned_copies(pair))) return std::nullopt;
    found->evidence = wall_claim(pair) + ". Turned to a slant, this pair gets the right point.";
    return found;
}

}  // namespace

std::optional<Pattern> find_wrong_points(std::span<const Trial> trials, std::string_view noun, bool whole_numbers) {
    const auto is_off = [whole_numbers](const Trial& trial) { return has_wrong_point(trial, whole_numbers); };
    Trials off;
    std::ranges::copy_if(trials, std::back_inserter(off), is_off);
    if (std::ranges::all_of(off, gives_shares)) return std::nullopt;
    const auto* const found = std::ranges::find_if(point_slips, [&](const PointSlip& slip) {
        return std::ranges::all_of(off, [&](const Trial& trial) {
            return slip.gives(*trial.answer.point, trial.pair,
                              point_allowance(Measures(trial.pair).longer, whole_numbers));
        });
    });
    const PointSlip slip = found != std::end(point_slips) ? *found : PointSlip{};
    const Rate rate{{tally_of(trials, gives_a_crossing).all, off.size()}, fmt::format("{}s that cross", noun)};
    return Pattern{{.evidence = std::string(slip.words.empty() ? "Its point is wrong even where segments cross clearly."
                                                               : slip.words),
                    .statistics = fmt::format("Its point is off on {} {}, though their verdicts are right.",
                                              rate.tally.text(), rate.among),
                    .advice = std::string(slip.advice),
                    .rate = rate,
                    .may_follow_from = slip.words.empty() ? std::vector{Cause::truncation} : std::vector<Cause>(),
                    .cause = Cause::point},
                   is_off};
}

Explanation explain_wrong_point(const WrongAnswer& wrong) {
    const Pair& pair = wrong.trial.pair;
    Explanation plain{.evidence = "On ordinary pairs its point is right.", .cause = Cause::point};
    if (wrong.experiments == nullptr) return plain;
    if (Explained found = point_at_walls(wrong, *wrong.experiments)) return *found;
    if (Explained found = explained_as(Cause::offset, wrong)) return *found;
    const Pair resized = scaled(pair, std::ldexp(1, std::ilogb(usual_size_of(wrong.evidence.clear_trials)) -
                                                        std::ilogb(Measures(pair).longer)));
    plain.twin = wrong.experiments->mended_by({&resized, 1});
    if (plain.twin) {
        plain.evidence += " Scaled to their size, this pair gets the right point too.";
        plain.may_follow_from = {Cause::range, Cause::tolerance, Cause::truncation};
    }
    return plain;
}

extern const CauseRule point_rule{.name = "point"};

}  // namespace segstep
