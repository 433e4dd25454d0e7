#include "core/causes/evidence/shape_trait.hpp"

#include <cfloat>

#include "core/exact/shape_outline.hpp"
#include "core/model/shape_geometry.hpp"

namespace segstep {

std::function<bool(const ShapeTrial&)> differs_once(std::function<ShapePair(const ShapePair&)> changed) {
    return [changed = std::move(changed)](const ShapeTrial& trial) {
        ShapePair pair = changed(trial.pair);
        if (has_flaw(pair)) return false;
        ShapeTrial other(std::move(pair), {}, {});
        other.precision = trial.precision;
        const bool differs = (other.relation != Relation::apart) != trial.should_hit();
        return differs == trial.wrong() || is_clear(other) ? differs : trial.wrong();
    };
}

std::vector<Segment> edges_of(const Shape& shape) {
    const std::vector<Point> corners = corners_of(shape);
    std::vector<Segment> edges;
    for (std::size_t i = 0; i < (corners.size() > 2 ? corners.size() : corners.size() - 1); ++i) {
        const Segment edge{corners[i], corners[(i + 1) % corners.size()]};
        if (edge.start != edge.end) edges.push_back(edge);
    }
    return edges;
}

// A huge radius can make the bounds infinite, and the audit takes only finite numbers.
Shape bounding_box(const Shape& shape) {
    const Box box = bounds_of(shape);
    return with_each_number(Shape::from_points(ShapeKind::box, std::array{box.min, box.max}),
                            [](double number) { return std::clamp(number, -DBL_MAX, DBL_MAX); });
}

}  // namespace segstep
