// The last lines of `distance` and `clamp`, which both hold a squared distance against a squared radius.
#pragma once

#include "core/shape_methods/calculators.hpp"

namespace segstep::shape_tests {

Diagram leg_diagram(Axis axis, Point from, Point to, double change);
Diagram squared_distance_diagram(Point from, Point to, double d2);
Diagram reach_diagram(Point centre, double reach, double r2, bool is_sum);
Diagram within_reach_diagram(Point from, Point to, double reach, double d2, double r2);

template <class Calculator, class T>
T squared_distance(Calculator& calc, const NumberPair<T>& from, const NumberPair<T>& to, std::string_view dx_formula,
                   std::string_view dy_formula) {
    calc.stage("The distance, squared");
    const T dx = calc.let("dx", dx_formula, to.x - from.x);
    calc.explain(leg_diagram, Axis::x, from, to, dx);
    const T dy = calc.let("dy", dy_formula, to.y - from.y);
    calc.explain(leg_diagram, Axis::y, from, to, dy);
    const T d2 = calc.let("d2", "dx*dx + dy*dy", dx * dx + dy * dy);
    calc.explain(squared_distance_diagram, from, to, d2);
    return d2;
}

}  // namespace segstep::shape_tests
