// A method's formulas, run over many pairs at once.
#include "core/methods/table.hpp"
#include "core/query/step_block.hpp"

// Highway compiles this file once for each instruction set. The compiler vectorises the loop itself, so the formulas
// are written once, in core/methods.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/query/method_columns.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace segstep::HWY_NAMESPACE {
namespace {

template <class M, class T, bool has_distance>
HWY_FLATTEN void run_formulas(MethodColumns& columns, T distance) {
    for (std::size_t i = 0; i < block_size; ++i) {
        const auto end = [&](std::size_t which) { return static_cast<T>(columns.ends[which][i]); };
        Calculator<T> calc{{end(0), end(1), end(2), end(3), end(4), end(5), end(6), end(7)}};
        if constexpr (has_distance) calc.nudge = distance;
        M::compute(calc);
        for (std::size_t k = 0; k < calc.values.size(); ++k) columns.values[k][i] = calc.values[k];
        for (std::size_t k = 0; k < calc.tests.size(); ++k) columns.tests[k][i] = calc.tests[k] ? 1 : 0;
        if (calc.has_crossing) {
            columns.point[0][i] = calc.crossing[0];
            columns.point[1][i] = calc.crossing[1];
        }
    }
}

template <class M, class T>
void run_in(const Settings& settings, MethodColumns& columns) {
    if constexpr (std::is_base_of_v<methods::Nudge, M>) {
        if (settings.nudge) return run_formulas<M, T, true>(columns, static_cast<T>(*settings.nudge));
    }
    run_formulas<M, T, false>(columns, 0);
}

void run_columns(const Settings& settings, MethodColumns& columns) {
    methods::with(settings.method, [&]<class M>(M) {
        if constexpr (!methods::RoundsNothing<M>) {
            (settings.precision == Precision::f32 ? run_in<M, float> : run_in<M, double>)(settings, columns);
        }
    });
    const auto& tests = columns.tests;
    for (std::size_t i = 0; i < block_size; ++i) columns.hit[i] = tests[0][i] * tests[1][i] * tests[2][i] * tests[3][i];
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
