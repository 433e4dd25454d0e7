#include "core/causes/shape_words.hpp"

#include <fmt/format.h>

#include "core/exact/shape_distance.hpp"
#include "core/judge/shape_trial.hpp"
#include "core/model/shape_text.hpp"
#include "core/text/numbers.hpp"

namespace segstep {

std::string truth_clause(const ShapePair& pair, Relation relation) {
    const ShapeKinds kinds = pair.kinds();
    const std::string both = both_called(kinds);
    if (relation == Relation::apart) return fmt::format("{} are {:.3g} apart", both, gap_of(pair).distance);
    if (relation == Relation::inside)
        return fmt::format("{} is inside {}", called(kinds, inner_of(pair)), called(kinds, 1 - inner_of(pair)));
    if (relation == Relation::touch) return fmt::format("{} touch at {}", both, short_text(*shared_point_of(pair)));
    const bool have_areas = has_area(kinds[0]) && has_area(kinds[1]);
    return fmt::format("{} {}", both, have_areas || relation == Relation::overlap ? "overlap" : "cross");
}

}  // namespace segstep
