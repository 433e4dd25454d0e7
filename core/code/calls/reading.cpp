// The outermost part of a result that changes in kind is the verdict. A reading is never picked just because it makes
// the function look right: a wrong truth value stays wrong, even beside numbers from which the right one follows.
#include "core/code/calls/reading.hpp"

#include <algorithm>
#include <cmath>

#include "core/code/calls/identifiers.hpp"
#include "core/system/sorting.hpp"

namespace segstep {
namespace {

using PartKind = ResultPart::Kind;
using TestKind = PartTest::Kind;

constexpr std::size_t most_statuses = 6;  // a number with more values than these is a measurement
constexpr double least_gain = 0.03;       // in fit, for which a further condition is added

bool is_same_value(const ResultPart& a, const ResultPart& b) {
    return a.kind == b.kind && a.number == b.number && a.text == b.text;
}

bool is_literal(const ResultPart& part) {
    return part.kind == PartKind::text || (part.kind == PartKind::number && std::isfinite(part.number));
}

struct LiteralCount {
    ResultPart value;
    std::array<double, 2> plain{}, special{};  // on pairs that are apart, and that meet

    [[nodiscard]] double plain_count() const { return plain[0] + plain[1]; }
};

// The values that one part of the result took.
struct PartValues {
    ResultPart first;
    std::vector<LiteralCount> literals;
    std::vector<TestKind> ways_to_say_no;                // the tests that some of its values fail, on any probe
    double yes = 0, no = 0, things = 0, non_things = 0;  // on plain probes

    void add(const ResultPart* part, const Probe& probe) {
        const PartKind kind = part != nullptr ? part->kind : PartKind::nothing;
        const double weight = probe.is_plain ? 1 : 0;
        if (part != nullptr && is_literal(*part)) {
            auto found = std::ranges::find_if(literals, [&](auto& each) { return is_same_value(each.value, *part); });
            if (found == literals.end()) found = literals.insert(found, {*part});
            ++(probe.is_plain ? found->plain : found->special)[probe.meets ? 1 : 0];
        } else if (kind == PartKind::yes || kind == PartKind::list || kind == PartKind::object) {
            (kind == PartKind::yes ? yes : things) += weight;
        } else {
            (kind == PartKind::no ? no : non_things) += weight;
            const TestKind test = kind == PartKind::number         ? TestKind::is_finite
                                  : kind == PartKind::empty_list   ? TestKind::is_filled
                                  : kind == PartKind::false_object ? TestKind::is_true
                                                                   : TestKind::is_present;
            if (std::ranges::count(ways_to_say_no, test) == 0) ways_to_say_no.push_back(test);
        }
    }

    [[nodiscard]] std::size_t plain_literals() const {
        return static_cast<std::size_t>(
            std::ranges::count_if(literals, [](auto& each) { return each.plain_count() > 0; }));
    }
    [[nodiscard]] bool is_measurement() const { return plain_literals() > most_statuses; }
    [[nodiscard]] bool is_flag() const {
        const auto is_zero = [](const LiteralCount& each) { return each.value.number == 0 && each.value.text.empty(); };
        return yes + no > 0 && things == 0 && std::ranges::all_of(literals, is_zero);
    }
    [[nodiscard]] bool is_zero_or_one() const {
        return plain_literals() > 0 && yes + things == 0 && std::ranges::all_of(literals, [](const LiteralCount& each) {
                   const ResultPart& value = each.value;
                   return each.plain_count() == 0 ||
                          (value.kind == PartKind::number && (value.number == 0 || value.number == 1));
               });
    }
};

class ReadingFinder {
public:
    ReadingFinder(std::span<const Outcome> outcomes, std::span<const Probe> probes)
        : outcomes_(outcomes), probes_(probes) {
        for (const Outcome& outcome : outcomes) {
            for (const ResultPart& part : outcome.parts) {
                if (std::ranges::none_of(parts_, [&](auto& each) { return each.first.path == part.path; }))
                    parts_.push_back({part});
            }
        }
        sort_stably(parts_, [](const PartValues& each) { return each.first.depth; });
        for (std::size_t i = 0; i < outcomes.size(); ++i) {
            if (!outcomes[i].error.empty()) continue;
            if (probes[i].is_plain) ++answered_[probes[i].meets ? 1 : 0];
            for (PartValues& values : parts_) values.add(outcomes[i].find(values.first.path), probes[i]);
        }
    }

    [[nodiscard]] std::optional<HitReading> find() const {
        for (auto level = parts_.begin(); level != parts_.end();) {
            const auto deeper =
                std::find_if(level, parts_.end(), [&](auto& each) { return each.first.depth > level->first.depth; });
            if (const auto reading = reading_among({level, deeper})) return with_flags_that_help(*reading);
            level = deeper;
        }
        return reading_by_shares();
    }

private:
    [[nodiscard]] double fit(const HitReading& reading) const { return agreement_of(reading, outcomes_, probes_); }

    static HitReading by_truth(const PartValues& values) { return {{{{TestKind::is_true, values.first}}}}; }

    [[nodiscard]] std::optional<HitReading> reading_among(std::span<const PartValues> level) const {
        std::optional<HitReading> best;
        for (const PartValues& values : level) {
            if (!values.is_flag() || values.yes == 0 || values.yes == answered_[0] + answered_[1]) continue;
            if (!best || fit(by_truth(values)) > fit(*best)) best = by_truth(values);
        }
        for (auto values = level.begin(); !best && values != level.end(); ++values) {
            const std::string& path = values->first.path;
            const bool leads = values == level.begin() && (values->first.depth == 0 || path == "result[0]");
            const bool is_verdict = leads || has_word(path, {"hit", "intersects", "intersect", "found", "collides"});
            if (is_verdict && values->is_flag()) return by_truth(*values);
            best = is_verdict && values->is_zero_or_one() ? by_status(*values) : by_presence(*values, level);
        }
        return best;
    }

    // Gives a reading if the part is sometimes a value and sometimes none, or takes just a few values.
    [[nodiscard]] std::optional<HitReading> by_presence(const PartValues& values,
                                                        std::span<const PartValues> level) const {
        const bool has_values = values.things + values.yes > 0 || values.is_measurement();
        const bool is_sometimes_none = values.no + values.non_things > 0;
        if (!has_values)
            return values.plain_literals() > (is_sometimes_none ? 0U : 1U) ? std::optional(by_status(values))
                                                                           : std::nullopt;
        HitReading reading = without_nones(values);
        bool varies = is_sometimes_none;
        for (const LiteralCount& literal : values.literals) {
            if (!stands_for_none(values, literal)) continue;
            varies = varies || literal.plain_count() > 0;
            reading.conditions.push_back({{TestKind::differs, literal.value}});
            // A point such as (-1, -1) stands for none only as a whole.
            for (const PartValues& next : level.subspan(static_cast<std::size_t>(&values + 1 - level.data()))) {
                for (const LiteralCount& other : next.literals) {
                    if (next.is_measurement() && other.plain == literal.plain && literal.plain_count() > 0 &&
                        stands_for_none(next, other))
                        reading.conditions.back().push_back({TestKind::differs, other.value});
                }
            }
        }
        return varies ? std::optional(reading) : std::nullopt;
    }

    static HitReading without_nones(const PartValues& values) {
        std::vector<TestKind> tests = values.ways_to_say_no;
        std::ranges::sort(tests);  // so that a length is asked only of something that is present
        HitReading reading;
        for (const TestKind test : tests) reading.conditions.push_back({{test, values.first}});
        return reading;
    }

    // Among measurements, a value that comes again and again for pairs that are apart means that there is none.
    [[nodiscard]] bool stands_for_none(const PartValues& values, const LiteralCount& literal) const {
        if (literal.plain_count() == 0 && literal.value.kind == PartKind::text && literal.special[0] > 0) return true;
        if (literal.plain_count() == 0)
            return literal.special[1] == 0 && (literal.special[0] > 3 || !values.is_measurement());
        return !values.is_measurement() || (literal.plain[0] > std::max(answered_[0] / 4, 3.0) &&
                                            literal.plain[0] * answered_[1] >= literal.plain[1] * answered_[0] / 2);
    }

    [[nodiscard]] HitReading by_status(const PartValues& values) const {
        const bool is_natural = values.is_zero_or_one();
        std::vector<PartTest> hits;
        std::vector<ResultPart> misses;
        for (const LiteralCount& literal : values.literals) {
            const bool hit = literal.plain_count() == 0 ? literal.special[1] > 2 * literal.special[0]
                             : is_natural               ? literal.value.number == 1
                                          : literal.plain[1] * answered_[0] > literal.plain[0] * answered_[1];
            if (hit) hits.push_back({TestKind::equals, literal.value});
            if (!hit) misses.push_back(literal.value);
        }
        const auto is_zero = [](const ResultPart& value) {
            return value.kind == PartKind::number && value.number == 0;
        };
        const bool zero_is_hit = std::ranges::any_of(hits, is_zero, &PartTest::part);
        HitReading reading =
            std::ranges::all_of(misses, is_zero) && !zero_is_hit ? by_truth(values) : HitReading{{hits}};
        reading.is_fitted = !is_natural;
        return reading;
    }

    // A record may say "on the first" and "on the second" apart.
    [[nodiscard]] HitReading with_flags_that_help(HitReading reading) const {
        if (parts_[0].is_flag() && parts_[0].first.path == "result") return reading;
        for (const PartValues& values : parts_) {
            if (!values.is_flag()) continue;
            HitReading more = reading;
            more.conditions.push_back(by_truth(values).conditions[0]);
            if (fit(more) > fit(reading) + least_gain) reading = more;
        }
        return reading;
    }

    // A function that always gives t and u leaves the test to its caller. Any other that always gives something hits.
    [[nodiscard]] std::optional<HitReading> reading_by_shares() const {
        if (parts_.empty() || (parts_[0].things == 0 && parts_.size() == 1)) return std::nullopt;
        constexpr double sure = 0.97;  // no other two numbers are between 0 and 1 for just the pairs that cross
        HitReading reading{{}, true};
        for (const PartValues& values : parts_) {
            if (!values.is_measurement()) continue;
            HitReading more = reading;
            more.conditions.push_back({{TestKind::is_share, values.first}});
            if (fit(more) > fit(reading) + least_gain) reading = more;
        }
        if (fit(reading) > sure) return reading;
        reading = without_nones(parts_[0]);
        if (reading.conditions.empty()) reading.conditions = {{{TestKind::is_present, parts_[0].first}}};
        reading.is_fitted = true;
        return reading;
    }

    std::span<const Outcome> outcomes_;
    std::span<const Probe> probes_;
    std::vector<PartValues> parts_;
    std::array<double, 2> answered_{};  // plain probes that are apart, and that meet
};

}  // namespace

bool PartTest::passes(const Outcome& outcome) const {
    static const ResultPart absent;
    const ResultPart* found = outcome.find(part.path);
    const ResultPart& value = found != nullptr ? *found : absent;
    const bool is_present = value.kind != PartKind::nothing && value.kind != PartKind::no;
    switch (kind) {
        case Kind::is_true:
            if (is_literal(value)) return value.number != 0 || !value.text.empty();
            return is_present && value.kind != PartKind::false_object;
        case Kind::is_present: return is_present;
        case Kind::is_filled: return value.kind != PartKind::empty_list;
        case Kind::is_finite: return std::isfinite(value.number);
        case Kind::is_share: return value.kind == PartKind::number && value.number >= 0 && value.number <= 1;
        case Kind::equals: return is_same_value(value, part);
        case Kind::differs: return !is_same_value(value, part);
    }
    return false;
}

bool HitReading::says_hit(const Outcome& outcome) const {
    return std::ranges::all_of(conditions, [&](const std::vector<PartTest>& tests) {
        return std::ranges::any_of(tests, [&](const PartTest& test) { return test.passes(outcome); });
    });
}

std::optional<HitReading> find_reading(std::span<const Outcome> outcomes, std::span<const Probe> probes) {
    return ReadingFinder(outcomes, probes).find();
}

double agreement_of(const HitReading& reading, std::span<const Outcome> outcomes, std::span<const Probe> probes,
                    bool (*expected)(const Probe&)) {
    std::array<double, 2> all{}, right{};
    for (std::size_t i = 0; i < outcomes.size(); ++i) {
        if (!probes[i].is_plain) continue;
        const bool hit = expected != nullptr ? expected(probes[i]) : probes[i].meets;
        ++all[hit ? 1 : 0];
        if (outcomes[i].error.empty() && reading.says_hit(outcomes[i]) == hit) ++right[hit ? 1 : 0];
    }
    return (right[0] / std::max(all[0], 1.0) + right[1] / std::max(all[1], 1.0)) / 2;
}

}  // namespace segstep
