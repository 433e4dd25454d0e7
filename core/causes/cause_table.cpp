#include "core/causes/cause_table.hpp"

#include <algorithm>

namespace segstep {

// Each is defined in the file of its name in rules/.
extern const CauseRule endpoint_rule, zero_length_rule, vertical_rule, nudge_rule, collinear_rule, range_rule,
    rounding_rule, unexplained_rule, crash_rule, unbounded_rule, order_rule, tolerance_rule, point_rule, logic_rule,
    parallel_rule, unstable_rule, truncation_rule, offset_rule, inside_rule, corner_rule, vertex_rule, concave_rule;

namespace {

struct CauseRow {
    constexpr CauseRow(const CauseRule& cause_rule, int when_tried, int when_listed)
        : rule(&cause_rule), tried(when_tried), listed(when_listed) {}

    const CauseRule* rule;
    int tried;  // The first rule with evidence names the cause, so one that would spoil another's test comes before it.
    int listed;  // A hunt lists first what spoils the most pairs.
};

// A row's number from 1 is its value as a Cause, and shared pages store it, so a new row goes last. The
// causes that are tried from 900 on take whatever is left, so a new one must be tried before them.
// clang-format off
constexpr CauseRow cause_rows[] = {
    // rule          tried listed
    {endpoint_rule,     60, 120},
    {zero_length_rule,  70, 140},
    {vertical_rule,     50,  70},
    {nudge_rule,        80, 110},
    {collinear_rule,    90, 130},
    {range_rule,       110,  90},
    {rounding_rule,    900, 150},
    {unexplained_rule, 920, 160},
    {crash_rule,        20,  60},
    {unbounded_rule,    30,  30},
    {order_rule,        40,  40},
    {tolerance_rule,   120,  80},
    {point_rule,       130,  50},
    {logic_rule,       910,  20},
    {parallel_rule,    100, 100},
    {unstable_rule,     10,  10},
    {truncation_rule,  115,  45},
    {offset_rule,      125,  95},
    {inside_rule,       35,  32},
    {corner_rule,       36,  34},
    {vertex_rule,       45,  65},
    {concave_rule,      37,  36},
};
// clang-format on

const CauseRow& row_of(Cause cause) {
    return cause_rows[static_cast<std::size_t>(cause) - 1];
}

Explanation with_cause(Explanation explanation, Cause cause) {
    explanation.cause = cause;
    if (!explanation.advice) explanation.advice = row_of(cause).rule->advice;
    return explanation;
}

}  // namespace

std::span<const Cause> causes_as_tried() {
    static const auto causes = [] {
        std::array<Cause, std::size(cause_rows)> all{};
        for (std::size_t i = 0; i < all.size(); ++i) all[i] = static_cast<Cause>(i + 1);
        std::ranges::sort(all, {}, [](Cause cause) { return std::pair(row_of(cause).tried, cause); });
        return all;
    }();
    return causes;
}

std::span<const std::string_view> names(Cause) {
    static const auto words = [] {
        std::array<std::string_view, std::size(cause_rows) + 1> all{""};
        std::ranges::transform(cause_rows, all.begin() + 1, [](const CauseRow& row) { return row.rule->name; });
        return all;
    }();
    return words;
}

const CauseRule& rule_for(Cause cause) {
    return *row_of(cause).rule;
}

int place_in_report(Cause cause) {
    return row_of(cause).listed;
}

Cause cause_in_method(const Step& step) {
    for (const Cause cause : causes_as_tried()) {
        if (const auto applies = rule_for(cause).is_cause_in_method; applies != nullptr && applies(step)) return cause;
    }
    return Cause::unexplained;
}

std::optional<Pattern> find_pattern_of(Cause cause, const Evidence& evidence, TrialRunner* runner) {
    const auto find = rule_for(cause).find_pattern;
    auto pattern = find != nullptr ? find(evidence, runner) : std::nullopt;
    if (!pattern) return std::nullopt;
    Explanation& found = pattern->explanation = with_cause(std::move(pattern->explanation), cause);
    if (!found.rate) found.rate = Rate{tally_of(evidence.clear_trials), fmt::format("{}s", evidence.noun)};
    return pattern;
}

std::optional<Pattern> find_pattern(const Evidence& evidence, TrialRunner* runner) {
    for (const Cause cause : causes_as_tried()) {
        if (auto pattern = find_pattern_of(cause, evidence, runner)) return pattern;
    }
    return std::nullopt;
}

Explained explained_as(Cause cause, const WrongAnswer& wrong) {
    const auto explain = rule_for(cause).explain;
    Explained found = explain != nullptr ? explain(wrong) : std::nullopt;
    return found ? Explained(with_cause(std::move(*found), cause)) : std::nullopt;
}

Explanation explanation_of(const Trial& wrong, const Evidence& evidence, TrialRunner* runner) {
    const std::optional<Pattern>& pattern = evidence.pattern;
    std::optional<Experiments> experiments;
    if (runner != nullptr && !pattern) experiments.emplace(*runner, evidence, wrong);
    const WrongAnswer answer{wrong, evidence, experiments ? &*experiments : nullptr};
    if (!wrong.wrong()) return explain_wrong_point(answer);
    for (const Cause cause : causes_as_tried()) {
        if (pattern && pattern->explanation.cause == cause && wrong.verdict != Verdict::crashed &&
            pattern->covers(wrong))
            return pattern->explanation_for(wrong.pair);
        Explained found = explained_as(cause, answer);
        if (!found) continue;
        // Distance from the origin can spoil the experiments that find a cause there.
        const auto moved =
            cause == Cause::unexplained && experiments ? experiments->still_wrong_at_origin() : std::nullopt;
        if (const Cause there = moved ? explanation_of(*moved, evidence, runner).cause : cause; there != cause)
            found->may_follow_from.push_back(there);
        return std::move(*found);
    }
    return {};
}

Diagnosis diagnosis_from(const Explanation& explanation) {
    return {explanation.cause, explanation.evidence, explanation.twin, explanation.advice.value_or(""),
            explanation.statistics};
}

}  // namespace segstep
