// The side test with nothing rounded before its signs are known.
#pragma once

#include "core/exact/side.hpp"
#include "core/methods/orient.hpp"

namespace segstep::methods {

struct Exact : Orient {
    static constexpr Method id = Method::exact;
    static constexpr std::string_view name = "exact";
    static constexpr std::string_view summary = "the side test with exact signs";

    static Evaluation evaluate_exactly(const Pair& given) {
        const auto& [a, b] = given;
        Calculator<double> calc{ends_of<double>(given)};
        from_sides(calc, side_value(a, b.start), side_value(a, b.end), side_value(b, a.start), side_value(b, a.end));
        return calc.evaluation(given);
    }
};

}  // namespace segstep::methods
