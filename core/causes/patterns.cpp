#include "core/causes/patterns.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/causes/kinds.hpp"
#include "core/causes/measures.hpp"
#include "core/causes/wording.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

// Whether a group with no wrong trial, and a rest that holds them all, could be chance. With `tries` groups looked at,
// that must be less likely than one in a million.
bool beyond_chance(std::size_t clean, const Tally& rest, double tries) {
    double odds = tries;
    for (std::size_t i = 0; i < rest.wrong && odds > 1e-6; ++i)
        odds *= static_cast<double>(rest.all - i) / static_cast<double>(rest.all + clean - i);
    return odds <= 1e-6;
}

struct Reach {
    std::string_view words;
    bool before_start, past_end;
    [[nodiscard]] bool holds(double share) const { return (before_start || share >= 0) && (past_end || share <= 1); }
};

// The first three are those of Extent.
constexpr std::array<Reach, 4> reaches{{{"a segment", false, false},
                                        {"a ray", false, true},
                                        {"a whole line", true, true},
                                        {"a ray from its end back through its start", true, false}}};

// Any pair can be put in an order in which these hold, two at a time if they are about different lines.
struct Bearing {
    std::string_view if_positive, if_negative;
    double (*of)(const Pair&);
};

constexpr std::array<Bearing, 8> bearings{{
    {"line 1 runs to greater x", "line 1 runs to lesser x",
     [](const Pair& p) { return p.line1.end.x - p.line1.start.x; }},
    {"line 1 runs to greater y", "line 1 runs to lesser y",
     [](const Pair& p) { return p.line1.end.y - p.line1.start.y; }},
    {"line 2 runs to greater x", "line 2 runs to lesser x",
     [](const Pair& p) { return p.line2.end.x - p.line2.start.x; }},
    {"line 2 runs to greater y", "line 2 runs to lesser y",
     [](const Pair& p) { return p.line2.end.y - p.line2.start.y; }},
    {"the directions' cross product is positive", "the directions' cross product is negative",
     [](const Pair& p) { return Measures(p).cross; }},
    {"line 1 starts at lesser x than line 2", "line 2 starts at lesser x than line 1",
     [](const Pair& p) { return p.line2.start.x - p.line1.start.x; }},
    {"line 1 starts at lesser y than line 2", "line 2 starts at lesser y than line 1",
     [](const Pair& p) { return p.line2.start.y - p.line1.start.y; }},
    {"line 1 is the longer", "line 2 is the longer",
     [](const Pair& p) { return length_of(p.line1) - length_of(p.line2); }},
}};

// Bit 2i says that bearing i is positive, and bit 2i + 1 that it is negative.
unsigned bearings_of(const Pair& pair) {
    unsigned bits = 0;
    for (std::size_t i = 0; i < bearings.size(); ++i) {
        const double value = bearings[i].of(pair);
        bits |= (value > 0 ? 1U : value < 0 ? 2U : 0U) << (2 * i);
    }
    return bits;
}

std::string_view bearing_words(unsigned bit) {
    return bit % 2 == 0 ? bearings[bit / 2].if_positive : bearings[bit / 2].if_negative;
}

}  // namespace

std::optional<Pattern> fit_extents(std::span<const Trial> trials, std::string_view noun, const Settings& settings) {
    std::vector<Measures> measures;
    measures.reserve(trials.size());
    for (const Trial& trial : trials) measures.emplace_back(trial.pair);
    const auto wrong = static_cast<std::size_t>(std::ranges::count_if(trials, &Trial::wrong));
    std::optional<Pattern> fitted;
    for (std::size_t i = 0; i < reaches.size() * reaches.size() && wrong >= 8 && trials.size() >= wrong + 8; ++i) {
        const std::array chosen{i / reaches.size(), i % reaches.size()};
        const auto predicts = [chosen](const Measures& m) {
            return reaches[chosen[0]].holds(m.t) && reaches[chosen[1]].holds(m.u);
        };
        if (!std::ranges::equal(measures, trials, {}, predicts, [](const Trial& trial) { return trial.answer.hit; }))
            continue;
        if (fitted) return std::nullopt;  // too few trials to tell two apart
        std::vector<std::string> claims;
        for (const std::size_t line : {0U, 1U}) {
            if (chosen[line] == static_cast<std::size_t>(line == 0 ? settings.line1 : settings.line2)) continue;
            claims.push_back(fmt::format("line {} as {}", line + 1, reaches[chosen[line]].words));
        }
        fitted = {Cause::unbounded,
                  fmt::format("It treats {}: taken so, it is right on all {}, and otherwise wrong on {}.",
                              fmt::join(claims, " and "), counted(trials.size(), noun), grouped(wrong)),
                  [predicts](const Trial& trial) {
                      const Measures m(trial.pair);
                      return m.cross != 0 && predicts(m) == trial.answer.hit;
                  }};
    }
    return fitted;
}

std::optional<Pattern> fit_order(std::span<const Trial> trials, std::string_view noun) {
    std::vector<unsigned> bits;
    for (const Trial& trial : trials) bits.push_back(bearings_of(trial.pair));
    // One bearing; or else one of line 1 with one of line 2.
    std::vector<std::pair<unsigned, unsigned>> rules;
    rules.reserve(2 * bearings.size() + 16);
    for (unsigned bit = 0; bit < 2 * bearings.size(); ++bit) rules.emplace_back(bit, bit);
    for (unsigned both = 0; both < 16; ++both) rules.emplace_back(both / 4, 4 + both % 4);

    for (const auto& [first, second] : rules) {
        const unsigned mask = 1U << first | 1U << second;
        const auto is_inside = [&](const Trial& trial) { return (bits[&trial - trials.data()] & mask) == mask; };
        const Tally inside = tally_of(trials, is_inside), outside = tally_of(trials, std::not_fn(is_inside));
        const auto hits =
            std::ranges::count_if(trials, [&](const Trial& trial) { return is_inside(trial) && trial.answer.hit; });
        if (inside.wrong > 0 || hits < 8 || !beyond_chance(inside.all, outside, static_cast<double>(rules.size())))
            continue;
        return Pattern{
            Cause::order,
            fmt::format(
                "It depends on the order of the ends: it is right on all {} in which {}{}{}, and wrong on {} others.",
                counted(inside.all, noun), bearing_words(first), first == second ? "" : " and ",
                first == second ? "" : bearing_words(second), outside.text()),
            [mask](const Trial& trial) { return (bearings_of(trial.pair) & mask) != mask; }};
    }
    return std::nullopt;
}

// All the wrong trials lie below some value of one quantity, and all the right ones that should have the same answer
// above it.
std::optional<Pattern> fit_threshold(std::span<const Trial> trials, std::string_view noun) {
    const auto first_wrong = std::ranges::find_if(trials, &Trial::wrong);
    if (first_wrong == trials.end()) return std::nullopt;
    const bool should_hit = first_wrong->should_hit();
    for (const Quantity& quantity : quantities()) {
        double most_wrong = 0, least_right = infinity;
        Tally below;
        std::size_t above = 0;
        for (const Trial& trial : trials) {
            if (trial.should_hit() != should_hit && trial.wrong()) return std::nullopt;
            if (trial.should_hit() != should_hit) continue;
            const double value = quantity.of(trial.pair);
            (trial.wrong() ? most_wrong : least_right) =
                trial.wrong() ? std::max(most_wrong, value) : std::min(least_right, value);
            ++(trial.wrong() ? below.wrong : above);
            if (most_wrong >= least_right) break;
        }
        below.all = below.wrong;
        if (most_wrong >= least_right || !beyond_chance(above, below, static_cast<double>(quantities().size())))
            continue;
        if (most_wrong == 0) continue;  // a special case, and no constant
        const bool truncates = quantity.is_share && most_wrong > 0.75 && most_wrong <= 1 && least_right >= 1;
        return Pattern{
            truncates ? Cause::rounding : Cause::tolerance,
            fmt::format(
                "It {} all {} in which {} is {:.3g} or less, and is right on all {} in which it is {:.3g} or more{}.",
                wrong_verb(*first_wrong), counted(below.all, noun), quantity.words, most_wrong, grouped(above),
                least_right, truncates ? ", as when a quotient is cut to a whole number" : ""),
            [=](const Trial& trial) {
                return trial.should_hit() == should_hit && quantity.of(trial.pair) < least_right;
            }};
    }
    return std::nullopt;
}

std::optional<Pattern> fit_point(std::span<const Trial> trials, std::string_view noun, bool whole_numbers) {
    const auto has_point = [](const Trial& trial) { return trial.relation == Relation::cross && trial.answer.point; };
    const auto is_near = [whole_numbers](Point p, Point q, double scale) {
        return length_of({p, q}) <= scale / 1000 + (whole_numbers ? 1.5 : 0);
    };
    const auto is_off = [=](const Trial& trial) {
        const auto truth = has_point(trial) ? common_point(trial.pair) : std::nullopt;
        return truth && !is_near(*trial.answer.point, *truth, Measures(trial.pair).longer);
    };
    Tally tally;
    std::size_t swapped = 0, shares = 0;
    for (const Trial& trial : trials) {
        tally.all += has_point(trial) ? 1 : 0;
        if (!is_off(trial)) continue;
        ++tally.wrong;
        const Point point = *trial.answer.point, turned{point.y, point.x};
        const Measures m(trial.pair);
        swapped += is_near(turned, *common_point(trial.pair), m.longer) ? 1 : 0;
        shares += is_near(point, {m.t, m.u}, 1) || is_near(turned, {m.t, m.u}, 1) ? 1 : 0;
    }
    if (tally.wrong == 0 || shares == tally.wrong) return std::nullopt;  // t and u were never meant for a point
    return Pattern{Cause::point,
                   fmt::format("Its point is off on {} {}s that cross, though their verdicts are right{}.",
                               tally.text(), noun, swapped == tally.wrong ? ": x and y are swapped" : ""),
                   is_off};
}

}  // namespace segstep
