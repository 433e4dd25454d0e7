// Makes the pairs of shapes that collision tests get wrong. A seed gives the same pairs on every machine.
#pragma once

#include <string>
#include <vector>

#include "core/generator/pair_generator.hpp"

namespace segstep {

struct ShapeFamily {
    std::string words;  // "near misses"
    std::vector<ShapePair> pairs;
};

class ShapeGenerator {
public:
    ShapeGenerator(ShapeKinds kinds, std::uint64_t seed, PairLimits limits = {})
        : kinds_(kinds), random_(seed, std::move(limits)) {}

    // These have whole numbers from 0 to some 80, no zero size, and room to spare. Polygons go either way round, and
    // are often concave. Kinds that have no area can only meet by touching, and then do.
    ShapePair plain(bool meeting);
    ShapePair close(bool meeting);   // moved to where it barely meets, or barely does not
    ShapePair nested();              // one inside the other, where the kinds allow that
    ShapePair mixed(std::size_t i);  // as `i` counts up, each of those in turn. Every other one meets.

    // The first are of ordinary size, and mostly clear. The others are near contacts, extreme sizes and far places.
    std::vector<ShapeFamily> ordinary_families();
    std::vector<ShapeFamily> extreme_families();

private:
    Point within(Point least, int size);
    std::vector<Point> outline(Point least, int size, bool must_be_convex);
    Shape shape_within(ShapeKind kind, Point least, int size);
    Shape with_zero_size(const Shape& shape);
    ShapePair on_small_grid();
    ShapePair touching();
    ShapePair with_gap(double share_of_size);  // which is negative for a pair that meets
    [[nodiscard]] bool can_meet_clearly() const;
    [[nodiscard]] ShapePair fitted(const ShapePair& pair) const;
    ShapeFamily family(std::string words, std::size_t count, const std::function<ShapePair(std::size_t)>& make);

    ShapeKinds kinds_;
    PairGenerator random_;
};

}  // namespace segstep
