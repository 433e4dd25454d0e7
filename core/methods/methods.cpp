#include "core/methods/methods.hpp"

#include <algorithm>

#include "core/audit/side.hpp"
#include "core/methods/orient.hpp"
#include "core/methods/parametric.hpp"
#include "core/methods/slope.hpp"
#include "core/methods/watched.hpp"
#include "core/text/numbers.hpp"
#include "segstep/error.hpp"

namespace segstep {
namespace {

// Every method but `exact`, which does not work in T.
template <class T>
Outcome<T> run(const Pair& pair, const Settings& settings) {
    const Ends<T> ends = ends_of<T>(pair);
    switch (settings.method) {
        case Method::slope: return slope(ends);
        case Method::nudge: return nudge(ends, settings.nudge);
        case Method::parametric: return parametric(ends);
        default: return orient(ends);
    }
}

template <class T>
Evaluation evaluate_in(const Pair& given, const Settings& settings) {
    const Outcome<T> outcome = run<T>(given, settings);
    Evaluation result{given, outcome.moved ? pair_of(*outcome.moved) : given};
    std::ranges::copy(outcome.values, result.values.begin());
    if (outcome.point) result.point = Point{(*outcome.point)[0], (*outcome.point)[1]};
    result.tests = outcome.tests;
    result.hit = outcome.hit();
    return result;
}

Evaluation evaluate_exactly(const Pair& given) {
    const auto& [a, b] = given;
    const double o1 = side_value(a, b.start), o2 = side_value(a, b.end);
    const double o3 = side_value(b, a.start), o4 = side_value(b, a.end);
    const Outcome<double> outcome{{o1, o2, o3, o4}, std::nullopt, side_tests(ends_of<double>(given), o1, o2, o3, o4)};
    return {given, given, outcome.values, std::nullopt, outcome.tests, outcome.hit()};
}

template <class T>
bool leaves_range_in(const Pair& pair, const Settings& settings) {
    const Outcome<Watched<T>> outcome = run<Watched<T>>(pair, settings);
    return std::ranges::any_of(outcome.values, &Watched<T>::left_range);
}

}  // namespace

void require_finite(Point point, Precision precision) {
    if (!is_finite(point)) throw Error("coordinates must be finite, not " + short_text(point));
    if (!is_finite(rounded(point, precision))) {
        throw Error("the point " + short_text(point) + " is beyond the range of f32; use --precision f64");
    }
}

Evaluation evaluate(const Pair& pair, const Settings& settings) {
    const Pair given = rounded(pair, settings.precision);
    Evaluation result = settings.method == Method::exact       ? evaluate_exactly(given)
                        : settings.precision == Precision::f32 ? evaluate_in<float>(given, settings)
                                                               : evaluate_in<double>(given, settings);
    if (result.hit && !result.point) result.point = common_point(given);
    return result;
}

bool says_hit(const Pair& pair, const Settings& settings) {
    if (settings.method == Method::exact) return relation_of(rounded(pair, settings.precision)) != Relation::apart;
    return settings.precision == Precision::f32 ? run<float>(pair, settings).hit() : run<double>(pair, settings).hit();
}

bool leaves_range(const Pair& pair, const Settings& settings) {
    if (settings.method == Method::exact) return false;
    return settings.precision == Precision::f32 ? leaves_range_in<float>(pair, settings)
                                                : leaves_range_in<double>(pair, settings);
}

}  // namespace segstep
