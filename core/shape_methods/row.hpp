// Makes a row of the table from a method's type, which has `compute(calc, pair)`.
#pragma once

#include "core/shape_methods/calculators.hpp"
#include "core/shape_methods/shape_method.hpp"

namespace segstep::shape_tests {

template <template <class> class Calculator, class Use>
auto with_calculator(Arithmetic arithmetic, const Use& use) {
    if (arithmetic == Arithmetic::f64) return use(Calculator<double>());
    if (arithmetic == Arithmetic::f32) return use(Calculator<float>());
    return use(Calculator<ExactNumber>());
}

template <class M>
ShapeMethod row_for() {
    const auto says_hit = [](const ShapePair& pair, Arithmetic arithmetic) {
        return with_calculator<SilentCalculator>(arithmetic, [&](auto calc) { return M::compute(calc, pair); });
    };
    const auto lines = [](const ShapePair& pair, Arithmetic arithmetic) {
        return with_calculator<RecordingCalculator>(arithmetic, [&](auto calc) {
            M::compute(calc, pair);
            return std::move(calc).run();
        });
    };
    return {M::id, M::summary, M::pairs, M::example, M::takes, says_hit, lines, M::source};
}

ShapeMethod distance_method();
ShapeMethod ranges_method();
ShapeMethod clamp_method();
ShapeMethod crossing_number_method();
ShapeMethod axes_method();
ShapeMethod exact_method();

}  // namespace segstep::shape_tests
