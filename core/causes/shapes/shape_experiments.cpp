#include "core/causes/shapes/shape_experiments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/exact/portable.hpp"
#include "core/generator/shape_generator.hpp"
#include "core/model/shape_geometry.hpp"
#include "core/text/numbers.hpp"

namespace segstep {

namespace {

// Says whether some of the copies kept the pair's relation, and it is right on all of those.
bool is_right_on_copies(const ShapeTrial& wrong, std::span<const ShapePair> copies, ShapeRunner& runner) {
    ShapeTrials trials = runner.run(copies);
    std::erase_if(trials, [&](const ShapeTrial& copy) { return copy.relation != wrong.relation; });
    return !trials.empty() && std::ranges::none_of(trials, &ShapeTrial::wrong);
}

// Gives the first of these powers of two from which on the pair gets the right answer.
std::optional<int> exponent_that_mends(const ShapeTrial& wrong, std::span<const int> exponents, ShapeRunner& runner) {
    std::vector<ShapePair> copies;
    for (const int exponent : exponents) {
        ShapePair copy = scaled(wrong.pair, std::ldexp(1, exponent));
        if (runner.try_to_receive(copy) != copy) break;
        copies.push_back(std::move(copy));
    }
    const ShapeTrials trials = runner.run(copies);
    std::size_t first = trials.size();
    while (first > 0 && !trials[first - 1].wrong()) --first;
    return first < trials.size() ? std::optional(exponents[first]) : std::nullopt;
}

std::string resized_sentence(int exponent) {
    const int doublings = std::abs(exponent);
    return fmt::format("Made {} times as {}, this pair gets the right answer.",
                       doublings < 20 ? grouped(1ULL << doublings) : fmt::format("2^{}", doublings),
                       exponent > 0 ? "large" : "small");
}

Shape with_points(const Shape& shape, const std::function<void(std::vector<Point>&)>& change) {
    std::vector<Point> points(shape.points().begin(), shape.points().end());
    change(points);
    return Shape::from_points(shape.kind(), points, shape.radius());
}

// Gives the pair with each shape changed alone, and then with both changed.
std::vector<ShapePair> with_each_changed(const ShapePair& pair, const std::function<Shape(const Shape&)>& change) {
    const Shape first = change(pair.first), second = change(pair.second);
    return {{first, pair.second}, {pair.first, second}, {first, second}};
}

// Gives nothing unless it lies many times further from there than its smaller shape is large.
std::optional<ShapePair> moved_to_origin(const ShapePair& pair) {
    constexpr double least_sizes_away = 16;
    const Box box = bounds_of(pair);
    ShapePair moved = shifted(pair, {-box.min.x, -box.min.y});
    const bool is_far = magnitude_of(pair) > std::max(least_sizes_away * smaller_size(pair), 2 * magnitude_of(moved));
    return is_far ? std::optional(std::move(moved)) : std::nullopt;
}

}  // namespace

std::optional<ShapeTrial> still_wrong_at_origin(const ShapeTrial& wrong, ShapeRunner& runner) {
    const auto moved = moved_to_origin(wrong.pair);
    auto trial = moved ? std::move(runner.run_each({&*moved, 1})[0]) : std::nullopt;
    return trial && trial->verdict == wrong.verdict ? std::move(trial) : std::nullopt;
}

Explained explain_by_growing(const ShapeTrial& wrong, ShapeRunner& runner) {
    constexpr double largest_tried = 1e6;  // products of four such numbers still fit a float
    std::vector<int> exponents;
    for (const int exponent : {1, 2, 3, 4, 6, 8, 10, 14, 20, 27, 36}) {
        if (std::ldexp(magnitude_of(wrong.pair), exponent) <= largest_tried) exponents.push_back(exponent);
    }
    const auto exponent = exponent_that_mends(wrong, exponents, runner);
    if (!exponent) return std::nullopt;
    if (runner.numbers().whole) {
        return Explanation{
            .evidence = resized_sentence(*exponent) + " So a division drops a fraction, or a constant decides it.",
            .advice = "Look for a division of whole numbers.",
            .cause = Cause::truncation};
    }

    // A constant cannot tell where the pair lies, and a cut to whole numbers can.
    const auto count_right_when_moved_by = [&](std::initializer_list<double> moves) {
        std::vector<ShapePair> copies;
        for (const double move : moves) copies.push_back(shifted(wrong.pair, {move, move}));
        return std::ranges::count(runner.run(copies), Verdict::right, &ShapeTrial::verdict);
    };
    if (is_clear(wrong) && smaller_size(wrong.pair) >= 1 &&
        count_right_when_moved_by({0.125, 0.25, 0.375, 0.5, 0.625, 0.75, 0.875}) > 1 &&
        count_right_when_moved_by({1, 2, 3}) == 0) {
        return Explanation{.evidence =
                               "Moved by a fraction of a unit this pair gets the right answer, and moved by whole "
                               "units it does not. So a value is cut to a whole number.",
                           .advice = "Look for a conversion to a whole number.",
                           .cause = Cause::truncation};
    }
    return Explanation{
        .evidence = resized_sentence(*exponent) + " So a constant decides it, or rounding to a fixed grid.",
        .may_follow_from = {Cause::truncation},
        .cause = Cause::tolerance};
}

Explained explain_by_moving_or_shrinking(const ShapeTrial& wrong, ShapeRunner& runner) {
    const double magnitude = magnitude_of(wrong.pair);
    if (const auto moved = moved_to_origin(wrong.pair); moved && is_right_on_copies(wrong, {&*moved, 1}, runner)) {
        return Explanation{
            .evidence = "This pair is far from the origin. Moved to the origin, it gets the right answer.",
            .advice = "Subtract one point from all the others before anything else.",
            .may_follow_from = {Cause::range, Cause::truncation},
            .cause = Cause::offset};
    }
    if (magnitude <= largest_plain_number) return std::nullopt;
    std::vector<int> exponents;
    while (std::ldexp(magnitude, -static_cast<int>(exponents.size())) > largest_plain_number)
        exponents.push_back(-1 - static_cast<int>(exponents.size()));
    const auto exponent = exponent_that_mends(wrong, exponents, runner);
    if (!exponent) return std::nullopt;
    return Explanation{
        .evidence = resized_sentence(*exponent) + " So a product overflows, or a large constant decides it.",
        .advice = "Use a wider type for the products, and let a least or greatest value start at infinity.",
        .cause = Cause::range};
}

// One pair could come right by luck, so it is tried with each of its vertices first.
Explained explain_by_closing(const ShapeTrial& wrong, ShapeRunner& runner) {
    constexpr std::size_t turns = 8, plain_pairs = 200;
    if (std::ranges::none_of(wrong.pair.kinds(), is_polygon)) return std::nullopt;
    const auto closed = [](const Shape& shape, std::size_t turn) {
        if (!is_polygon(shape.kind()) || shape.points().size() == most_vertices) return shape;
        return with_points(shape, [&](std::vector<Point>& points) {
            std::ranges::rotate(points, points.begin() + static_cast<std::ptrdiff_t>(turn % points.size()));
            points.push_back(points.front());
        });
    };
    std::vector<ShapePair> copies;
    copies.reserve(plain_pairs);
    for (std::size_t turn = 0; turn < turns; ++turn)
        copies.emplace_back(closed(wrong.pair.first, turn), closed(wrong.pair.second, turn));
    if (!is_right_on_copies(wrong, copies, runner)) return std::nullopt;
    ShapeKinds kinds = wrong.pair.kinds();
    std::ranges::replace(kinds, ShapeKind::polygon, ShapeKind::convex);
    ShapeGenerator generator(kinds, 1);
    while (copies.size() < plain_pairs) {
        const ShapePair pair = *as_kinds(generator.close(copies.size() % 2 == 0), wrong.pair.kinds());
        copies.emplace_back(closed(pair.first, 0), closed(pair.second, 0));
    }
    if (std::ranges::any_of(runner.run(copies), &ShapeTrial::wrong)) return std::nullopt;
    return Explanation{.evidence =
                           "It leaves out the edge from the last vertex back to the first. With the first vertex given "
                           "again at the end, it is right.",
                       .advice = "Let the loop wrap around, unless your polygons always repeat their first vertex."};
}

bool is_right_when_shaken(const ShapeTrial& wrong, ShapeRunner& runner) {
    constexpr std::size_t count = 8;
    constexpr double larger = 64;  // whole numbers cannot move by less than 1
    const bool whole = runner.numbers().whole;
    const ShapePair pair = scaled(wrong.pair, whole ? larger : 1);
    const double hair = whole ? 1 : smaller_size(pair) / 4096;
    PairGenerator random(1);
    std::vector<ShapePair> copies(count);
    for (ShapePair& copy : copies)
        copy = with_each_number(pair, [&](double number) { return number + hair * random.between(0, 4); });
    return is_right_on_copies(wrong, copies, runner);
}

std::optional<ShapePair> find_twin(ShapeRunner& runner, const ShapeTrial& wrong, Cause cause) {
    const ShapePair& pair = wrong.pair;
    std::vector<ShapePair> copies;
    if (cause == Cause::order) copies = with_each_changed(pair, with_points_reversed);
    if (cause == Cause::offset) copies = {shifted(pair, {-bounds_of(pair).min.x, -bounds_of(pair).min.y})};
    if (cause == Cause::tolerance) copies = {scaled(pair, 2), scaled(pair, 10), scaled(pair, 1000)};
    const double size = std::max(size_of(pair.first), size_of(pair.second));
    const double round = size > 0 && std::isfinite(size) ? portable::pow(10, std::floor(portable::log10(size))) : 1;
    const double least_move = has_whole_numbers(pair) ? 1 : 0;
    const std::size_t moved = size_of(pair.first) < size_of(pair.second) ? 0 : 1;
    for (const double share : {0.1, 0.2, 0.5, 1.0, 2.0, 3.0, 5.0, 10.0}) {
        const double move = std::max(share * round, least_move);
        for (const Point by : {Point{0, move}, Point{0, -move}, Point{move, 0}, Point{-move, 0}}) {
            copies.push_back(pair);
            copies.back()[moved] = shifted(pair[moved], by);
        }
    }
    for (const ShapeTrial& copy : runner.run(copies)) {
        if (!copy.wrong() && copy.should_hit() == wrong.should_hit() && copy.relation != Relation::touch)
            return copy.pair;
    }
    return std::nullopt;
}

}  // namespace segstep
