#include "core/query/method_columns.hpp"

#include "core/methods/orient.hpp"
#include "core/methods/parametric.hpp"
#include "core/methods/slope.hpp"

// Highway compiles this file once for each instruction set. The compiler vectorises the loop itself, so the formulas
// are written once, in core/methods.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/query/method_columns.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace segstep::HWY_NAMESPACE {
namespace {

template <class T, class Formula>
HWY_FLATTEN void run_formula(MethodColumns& columns, Formula formula) {
    for (std::size_t i = 0; i < block_size; ++i) {
        const auto end = [&](std::size_t which) { return static_cast<T>(columns.ends[which][i]); };
        const Outcome<T> outcome = formula(Ends<T>{end(0), end(1), end(2), end(3), end(4), end(5), end(6), end(7)});
        for (std::size_t k = 0; k < outcome.values.size(); ++k) columns.values[k][i] = outcome.values[k];
        for (std::size_t k = 0; k < outcome.tests.size(); ++k) columns.tests[k][i] = outcome.tests[k] ? 1 : 0;
        if (outcome.point) {
            columns.point[0][i] = (*outcome.point)[0];
            columns.point[1][i] = (*outcome.point)[1];
        }
    }
    const auto& tests = columns.tests;
    for (std::size_t i = 0; i < block_size; ++i) columns.hit[i] = tests[0][i] * tests[1][i] * tests[2][i] * tests[3][i];
}

template <class T>
void run_in(const Settings& settings, MethodColumns& columns) {
    if (settings.method == Method::slope) {
        run_formula<T>(columns, [](const Ends<T>& ends) { return slope(ends); });
    } else if (settings.method == Method::nudge && settings.nudge) {
        run_formula<T>(columns, [by = *settings.nudge](const Ends<T>& ends) { return nudge(ends, by); });
    } else if (settings.method == Method::nudge) {
        run_formula<T>(columns, [](const Ends<T>& ends) { return nudge(ends, std::nullopt); });
    } else if (settings.method == Method::parametric) {
        run_formula<T>(columns, [](const Ends<T>& ends) { return parametric(ends); });
    } else {
        run_formula<T>(columns, [](const Ends<T>& ends) { return orient(ends); });
    }
}

void run_columns(const Settings& settings, MethodColumns& columns) {
    (settings.precision == Precision::f32 ? run_in<float> : run_in<double>)(settings, columns);
}

}  // namespace
}  // namespace segstep::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace segstep {

HWY_EXPORT(run_columns);

void run_method(const Settings& settings, MethodColumns& columns) {
    HWY_DYNAMIC_DISPATCH(run_columns)(settings, columns);
}

}  // namespace segstep
#endif
