#include "core/hunt/shrink.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/causes/evidence/evidence.hpp"
#include "core/exact/portable.hpp"
#include "core/judge/measures.hpp"
#include "core/model/shape_geometry.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

double to_digits(double value, int digits) {
    return parse_number(fmt::format("{:.{}g}", value, digits)).value_or(value);
}

template <class Change>
Pair with_each_number(const Pair& pair, const Change& change) {
    return with_each_point(pair, [&](Point p) { return Point{change(p.x) + 0, change(p.y) + 0}; });  // -0 becomes 0
}

// Gives the pair with fewer digits, moved to the origin, put on a small grid, and with one number changed at a time.
std::vector<Pair> simpler_than(const Pair& pair) {
    std::vector<Pair> pairs;
    const Box box = bounds_of(pair);
    const Pair at_origin = shifted(pair, {-box.min.x, -box.min.y});
    for (const Pair& whole : {pair, at_origin, shifted(pair, {-box.min.x, 0}), shifted(pair, {0, -box.min.y})}) {
        for (const int digits : {1, 2, 3, 5, 8, 12, 17})
            pairs.push_back(with_each_number(whole, [&](double v) { return to_digits(v, digits); }));
        const double size = Measures(whole).magnitude;
        for (const double top : {2, 3, 4, 5, 6, 7, 8, 9, 12, 20, 50}) {
            if (size == 0) break;
            const Pair small = with_each_number(whole, [&](double v) { return std::round(v / size * top); });
            const double unit = to_digits(portable::pow(10, std::round(portable::log10(size / top))), 1);
            pairs.push_back(small);
            for (const double factor : {unit, unit * 10, unit / 10})
                pairs.push_back(with_each_number(small, [&](double v) { return to_digits(v * factor, 3); }));
        }
    }
    const PairNumbers numbers = numbers_of(pair);
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        const double value = numbers[i];
        std::vector<double> others{0, std::round(value), std::trunc(value / 2), value - std::copysign(1, value),
                                   std::abs(value)};
        for (const int digits : {1, 2, 3, 4, 6, 9, 12, 15}) others.push_back(to_digits(value, digits));
        for (const double other : others) pairs.push_back(with_number(pair, i, other + 0));
    }
    return pairs;
}

std::vector<ShapePair> simpler_than(const ShapePair& pair) {
    std::vector<ShapePair> pairs;
    const auto add_with = [&](const ShapePair& of, const std::function<double(double)>& change) {
        pairs.push_back(segstep::with_each_number(of, [&](double number) { return change(number) + 0; }));
    };
    Box cores;
    for (const std::size_t which : {0U, 1U}) {
        for (const Point point : pair[which].points()) cores.add(point);
    }
    for (const ShapePair& whole : {pair, shifted(pair, {-cores.min.x, -cores.min.y})}) {
        for (const int digits : {1, 2, 3, 5, 8, 12, 17})
            add_with(whole, [&](double v) { return to_digits(v, digits); });
        const double size = magnitude_of(whole);
        for (const double top : {3, 4, 5, 6, 7, 8, 9, 12, 20, 50}) {
            if (size > 0) add_with(whole, [&](double v) { return std::round(v / size * top); });
        }
    }
    for (const std::size_t which : {0U, 1U}) {
        const ShapeKind kind = pair[which].kind();
        const auto add = [&](const std::vector<double>& numbers) { pairs.emplace_back(pair)[which] = {kind, numbers}; };
        const std::vector<double> numbers = pair[which].numbers();
        constexpr std::size_t most_changed = 40;  // the rest of a long outline gets its turn as vertices are dropped
        for (std::size_t i = 0; i < std::min(numbers.size(), most_changed); ++i) {
            const double value = numbers[i];
            for (const double other : {0.0, std::round(value), std::trunc(value / 2), value - std::copysign(1, value),
                                       to_digits(value, 1), to_digits(value, 3), to_digits(value, 6)}) {
                std::vector<double> changed = numbers;
                changed[i] = other + 0;
                add(changed);
            }
            if (i % 2 != 0 || !is_polygon(kind) || numbers.size() == 6) continue;
            std::vector<double> fewer = numbers;
            fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(i),
                        fewer.begin() + static_cast<std::ptrdiff_t>(i + 2));
            add(fewer);
        }
    }
    return pairs;
}

// Characters count most, then digits that are not 0, and then size.
double effort_of_numbers(std::span<const double> numbers, Precision precision) {
    double sum = 0;
    for (const double value : numbers) {
        const std::string text = exact_text(value, precision);
        sum += static_cast<double>(text.size()) +
               static_cast<double>(std::ranges::count_if(text, [](char c) { return c > '0'; })) / 2 +
               std::min(std::abs(value), 100.0) / 100;
    }
    return sum;
}

}  // namespace

double reading_effort(const Pair& pair, Precision precision) {
    return effort_of_numbers(numbers_of(pair), precision);
}

double reading_effort(const ShapePair& pair, Precision precision) {
    return effort_of_numbers(pair.first.numbers(), precision) + effort_of_numbers(pair.second.numbers(), precision);
}

bool has_small_whole_numbers(const Pair& pair) {
    return has_whole_numbers(pair, 9);
}

Trial shrunk(TrialRunner& runner, Trial trial, const std::function<bool(const Trial&)>& fails_alike) {
    const auto cost = [&](const Pair& pair) { return reading_effort(pair, runner.settings().precision); };
    constexpr int most_questions = 150;  // each may cost a whole diagnosis
    for (int questions = 0; questions < most_questions;) {
        std::vector<std::pair<double, Pair>> ranked;
        const double to_beat = cost(trial.pair);
        const bool is_whole = has_small_whole_numbers(trial.pair);
        for (const Pair& pair : simpler_than(trial.pair)) {
            const auto given = runner.try_to_receive(pair);
            if (given && cost(*given) < to_beat && (!is_whole || has_small_whole_numbers(*given)))
                ranked.emplace_back(cost(*given), *given);
        }
        std::ranges::sort(ranked, {}, &std::pair<double, Pair>::first);
        std::vector<Pair> pairs;
        for (const auto& [rank, pair] : ranked) {
            if (pairs.empty() || pairs.back() != pair) pairs.push_back(pair);
        }
        runner.try_deadly_sorts_again();
        const Trials trials = runner.run(pairs);
        const auto better = std::ranges::find_if(trials, [&](const Trial& other) {
            return other.verdict == trial.verdict && other.relation == trial.relation &&
                   (other.wrong() || has_wrong_point(other, runner.numbers().whole)) && ++questions < most_questions &&
                   fails_alike(other);
        });
        if (better == trials.end()) break;
        trial = *better;
    }
    return trial;
}

ShapeTrial shrunk(ShapeRunner& runner, ShapeTrial trial, const std::function<bool(const ShapeTrial&)>& fails_alike) {
    constexpr int most_questions = 300;
    for (int questions = 0; questions < most_questions;) {
        const double to_beat = reading_effort(trial.pair, trial.precision);
        std::multimap<double, ShapePair> ranked;
        for (const ShapePair& pair : simpler_than(trial.pair)) {
            const auto given = runner.try_to_receive(pair);
            const double cost = given ? reading_effort(*given, trial.precision) : infinity;
            if (cost < to_beat && has_zero_size(*given) == has_zero_size(trial.pair)) ranked.emplace(cost, *given);
        }
        std::vector<ShapePair> pairs;
        for (const auto& [cost, pair] : ranked) {
            if (pairs.empty() || pairs.back() != pair) pairs.push_back(pair);
        }
        const ShapeTrials trials = runner.run(pairs);
        const auto better = std::ranges::find_if(trials, [&](const ShapeTrial& other) {
            return other.verdict == trial.verdict && other.relation == trial.relation && ++questions < most_questions &&
                   fails_alike(other);
        });
        if (better == trials.end()) break;
        trial = *better;
    }
    return trial;
}

}  // namespace segstep
