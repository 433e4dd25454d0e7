#include "core/find/shrink.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/causes/measures.hpp"
#include "core/exact/portable.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

double to_digits(double value, int digits) {
    return parse_number(fmt::format("{:.{}g}", value, digits)).value_or(value);
}

template <class Change>
Pair with_each(const Pair& pair, const Change& change) {
    auto ends = pair.ends();
    for (Point& end : ends) end = {change(end.x) + 0, change(end.y) + 0};
    return pair_from(ends);
}

std::vector<Pair> simpler_than(const Pair& pair) {
    std::vector<Pair> pairs;
    Box box = box_of(pair.line1);
    box.add(box_of(pair.line2));
    const Pair at_origin = shifted(pair, {-box.min.x, -box.min.y});
    for (const Pair& whole : {pair, at_origin, shifted(pair, {-box.min.x, 0}), shifted(pair, {0, -box.min.y})}) {
        for (const int digits : {1, 2, 3, 5, 8, 12, 17})
            pairs.push_back(with_each(whole, [&](double v) { return to_digits(v, digits); }));
        const double size = Measures(whole).magnitude;
        for (const double top : {2, 3, 4, 5, 6, 7, 8, 9, 12, 20, 50}) {
            if (size == 0) break;
            const Pair small = with_each(whole, [&](double v) { return std::round(v / size * top); });
            const double unit = to_digits(portable::pow(10, std::round(portable::log10(size / top))), 1);
            pairs.push_back(small);
            for (const double factor : {unit, unit * 10, unit / 10})
                pairs.push_back(with_each(small, [&](double v) { return to_digits(v * factor, 3); }));
        }
    }
    for (std::size_t i = 0; i < 8; ++i) {
        auto ends = pair.ends();
        double& coordinate = i % 2 == 0 ? ends[i / 2].x : ends[i / 2].y;
        const double value = coordinate;
        std::vector<double> others{0, std::round(value), std::trunc(value / 2), value - std::copysign(1, value),
                                   std::abs(value)};
        for (const int digits : {1, 2, 3, 4, 6, 9, 12, 15}) others.push_back(to_digits(value, digits));
        for (const double other : others) {
            coordinate = other + 0;
            pairs.push_back(pair_from(ends));
        }
    }
    return pairs;
}

}  // namespace

// Characters count most, then digits that are not 0, and then size.
double awkwardness(const Pair& pair, Precision precision) {
    double sum = 0;
    for (const Point end : pair.ends()) {
        for (const double value : {end.x, end.y}) {
            const std::string text = exact_text(value, precision);
            sum += static_cast<double>(text.size()) +
                   static_cast<double>(std::ranges::count_if(text, [](char c) { return c > '0'; })) / 2 +
                   std::min(std::abs(value), 100.0) / 100;
        }
    }
    return sum;
}

Trial shrunk(Examiner& examiner, Trial trial, const std::function<bool(const Trial&)>& fails_alike) {
    const auto cost = [&](const Pair& pair) { return awkwardness(pair, examiner.settings().precision); };
    for (int questions = 0; questions < 150;) {
        std::vector<std::pair<double, Pair>> ranked;
        const double to_beat = cost(trial.pair);
        for (const Pair& pair : simpler_than(trial.pair)) {
            const auto given = try_to_receive(pair, examiner.settings());
            if (given && cost(*given) < to_beat) ranked.emplace_back(cost(*given), *given);
        }
        std::ranges::sort(ranked, {}, &std::pair<double, Pair>::first);
        std::vector<Pair> pairs;
        for (const auto& [rank, pair] : ranked) {
            if (pairs.empty() || pairs.back() != pair) pairs.push_back(pair);
        }
        const Trials trials = examiner.examine(pairs);
        const auto better = std::ranges::find_if(trials, [&](const Trial& other) {
            return other.verdict == trial.verdict && other.relation == trial.relation && ++questions < 150 &&
                   fails_alike(other);
        });
        if (better == trials.end()) break;
        trial = *better;
    }
    return trial;
}

}  // namespace segstep
