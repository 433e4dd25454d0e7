#include "core/judge/shape_verdict.hpp"

#include <algorithm>
#include <cmath>

#include "core/exact/shape_outline.hpp"
#include "core/judge/verdict.hpp"
#include "core/methods/methods.hpp"
#include "core/model/shape_geometry.hpp"

namespace segstep {

namespace {

// Its middle and half its size are then whole numbers too.
Shape with_even_size(const Shape& shape) {
    if (shape.kind() != ShapeKind::box) return shape;
    const Point least = shape.points()[0], greatest = shape.points()[1];
    const auto even = [](double from, double to) { return to + std::fmod(to - from, 2); };
    return Shape::from_points(ShapeKind::box,
                              std::array{least, Point{even(least.x, greatest.x), even(least.y, greatest.y)}});
}

}  // namespace

std::optional<ShapePair> try_to_receive(const ShapePair& pair, Precision precision, const NumberType& numbers) {
    if (const auto segments = pair.segments()) return try_to_receive(*segments, precision, numbers);
    if (precision == Precision::f64 && !numbers.whole) return has_flaw(pair) ? std::nullopt : std::optional(pair);
    bool fits = true;
    ShapePair given = with_each_number(pair, [&](double number) {
        if (!numbers.whole) return rounded(number, precision);
        fits = fits && number >= numbers.least && number <= numbers.most;
        return std::round(number) + 0;  // adding 0 turns -0 into 0
    });
    if (numbers.whole && numbers.halves_boxes) given = {with_even_size(given.first), with_even_size(given.second)};
    return fits && !has_flaw(given) ? std::optional(std::move(given)) : std::nullopt;
}

Relation relation_of(const ShapePair& given, const Settings& settings) {
    const auto segments = given.segments();
    return segments ? relation_of(*segments, settings) : relation_of(given);
}

Verdict verdict_of(bool hit, Relation relation, ShapeKinds kinds, const Settings& settings) {
    if (relation == Relation::inside) return verdict_of(hit, Relation::touch, settings.inside);
    return verdict_of(hit, relation, std::ranges::any_of(kinds, has_area) ? settings.touch_of_areas : settings.touch);
}

Verdict verdict_on(const Answer& answer, Relation relation, ShapeKinds kinds, const Settings& settings) {
    return answer.crash ? Verdict::crashed : verdict_of(answer.hit, relation, kinds, settings);
}

Step judged(const ShapePair& given, const Answer& answer, const Settings& settings) {
    const Pair diagonals = diagonals_of(given);
    Step step{{.given = diagonals, .used = diagonals, .point = answer.point, .hit = answer.hit}};
    if (!given.segments()) step.shapes = std::make_shared<const ShapePair>(given);
    step.settings = settings;
    step.relation = relation_of(given, settings);
    step.verdict = verdict_on(answer, step.relation, given.kinds(), settings);
    return step;
}

}  // namespace segstep
