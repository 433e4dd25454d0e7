// The built-in methods. Each is a type with an `id`, a `name`, a `summary` and `compute(calc)`, and may offer:
//
//   reach(segment, settings)  a box; the method hits only where two of them meet, so an index can skip the rest
//   may_hit(arrow, arrow)     a vector form: true of every hit, and free of branches
//
// With neither, every step is visited.
#pragma once

#include <tuple>
#include <type_traits>

#include "core/methods/determinant.hpp"
#include "core/methods/exact.hpp"
#include "core/methods/nudge.hpp"
#include "core/methods/orient.hpp"
#include "core/methods/parametric.hpp"
#include "core/methods/slope.hpp"
#include "segstep/error.hpp"

namespace segstep::methods {

using Table = std::tuple<Slope, Nudge, Parametric, Orient, Exact, Determinant>;  // in the order of Method

template <class M>
concept HasReach = requires { M::reach(Segment{}, Settings{}); };
template <class M>
concept HasVectorForm = requires { M::may_hit(Arrow<double>{}, Arrow<double>{}); };
template <class M>
concept RoundsNothing = requires { M::evaluate_exactly(Pair{}); };

// Calls `use` with the method as a type, so that what it does is compiled for each, with no virtual call inside.
// A method for other shapes gives way to the usual one for segments.
template <std::size_t row = 0, class Use>
[[gnu::always_inline]] inline auto with(Method method, const Use& use) {
    using Row = std::tuple_element_t<row, Table>;
    static_assert(static_cast<std::size_t>(Row::id) == row);
    if (method == Row::id || (Row::id == Settings{}.method && !takes_two_segments(method))) return use(Row{});
    if constexpr (row + 1 < std::tuple_size_v<Table>) {
        return with<row + 1>(method, use);
    } else {
        throw Error("this method has no row in the table of methods");
    }
}

}  // namespace segstep::methods
