#include "core/meanings/quantities.hpp"

#include <fmt/format.h>

#include <cmath>
#include <functional>
#include <limits>

#include "core/meanings/shape_quantities.hpp"
#include "core/model/pair_geometry.hpp"

namespace segstep {

namespace {

struct ExactPair {
    using Number = ExactNumber;

    explicit ExactPair(const Pair& pair) {
        for (const double number : numbers_of(pair)) numbers.emplace_back(number);
        const Number t = share(0);
        for (const Axis axis : {Axis::x, Axis::y}) numbers.push_back(at(0, axis) + t * change(0, 1, axis));
    }

    [[nodiscard]] Number at(std::size_t point, Axis axis) const {
        return numbers[2 * point + (axis == Axis::y ? 1 : 0)];
    }
    [[nodiscard]] Number change(std::size_t from, std::size_t to, Axis axis) const {
        return at(to, axis) - at(from, axis);
    }
    [[nodiscard]] Number cross(std::size_t a, std::size_t b, std::size_t c, std::size_t d) const {
        return change(a, b, Axis::x) * change(c, d, Axis::y) - change(a, b, Axis::y) * change(c, d, Axis::x);
    }
    [[nodiscard]] Number dot(std::size_t a, std::size_t b, std::size_t c, std::size_t d) const {
        return change(a, b, Axis::x) * change(c, d, Axis::x) + change(a, b, Axis::y) * change(c, d, Axis::y);
    }

    // These are of the segment that starts at a point.
    [[nodiscard]] Number side(std::size_t start, std::size_t point) const {
        return cross(start, start + 1, start, point);
    }
    [[nodiscard]] Number slope(std::size_t start) const {
        return change(start, start + 1, Axis::y) / change(start, start + 1, Axis::x);
    }
    [[nodiscard]] Number share(std::size_t start) const {
        return cross(0, 2, 2 - start, 3 - start) / cross(0, 1, 2, 3);
    }

    std::vector<Number> numbers;  // of the four ends and the crossing
};

// A quantity of two segments, with the way to work it out.
struct KnownQuantity {
    std::string name;
    std::string words;
    QuantityFigure figure;
    int degree = 0;
    std::function<ExactNumber(const ExactPair&)> x, y;  // only a point or a direction has the second
    bool may_be_negated = true;
};

using FigureKind = QuantityFigure::Kind;
using Exact = const ExactPair&;
using Quantities = std::vector<KnownQuantity>;
constexpr std::string_view end_letters = "ABCD";

ExactNumber least_of(const ExactNumber& a, const ExactNumber& b) {
    return a < b ? a : b;
}

ExactNumber sign_of(const ExactNumber& number) {
    return ExactNumber(number > ExactNumber(0) ? 1 : number < ExactNumber(0) ? -1 : 0);
}

ExactNumber root_of(const ExactNumber& square) {
    const double root = std::sqrt(square.nearest().value_or(infinity));
    return std::isfinite(root) ? ExactNumber(root) : ExactNumber(1) / ExactNumber(0);
}

std::string_view coordinate_name(std::size_t point, Axis axis) {
    return number_names[2 * point + (axis == Axis::y ? 1 : 0)];
}

// clang-format off
void add_crossing(Quantities& all) {
    constexpr std::size_t crossing = QuantityFigure::crossing;
    const auto d = [](Exact p) { return p.cross(0, 1, 2, 3); };
    const auto x = [](Exact p) { return p.at(crossing, Axis::x); };
    const auto y = [](Exact p) { return p.at(crossing, Axis::y); };
    all.insert(all.end(), {
        {"d", "the cross product of the two directions, which is 0 if they are parallel", {FigureKind::parallelogram}, 2, d},
        {"|d|", "the area that the two directions span", {FigureKind::parallelogram}, 2, [d](Exact p) { return -least_of(d(p), -d(p)); }, {}, false},
        {"1/d", "1 over the cross product of the two directions", {}, -2, [d](Exact p) { return ExactNumber(1) / d(p); }},
        {"dot", "the dot product of the two directions", {}, 2, [](Exact p) { return p.dot(0, 1, 2, 3); }},
        {"xi", "the x at which the two lines meet", {FigureKind::coordinate, crossing}, 1, x},
        {"yi", "the y at which the two lines meet", {.kind = FigureKind::coordinate, .from = crossing, .axis = Axis::y}, 1, y},
        {"(xi,yi)", "the point at which the two lines meet", {FigureKind::point, crossing}, 1, x, y, false}});
}

void add_segment(Quantities& all, std::size_t start) {
    const std::size_t end = start + 1, number = start / 2 + 1;
    const std::string_view letters = end_letters.substr(start, 2), share = start == 0 ? "t" : "u";
    const auto figure = [&](FigureKind kind) { return QuantityFigure{kind, start, end}; };
    const auto square = [=](Exact p) { return p.dot(start, end, start, end); };
    all.insert(all.end(), {
        {fmt::format("m{}", number), fmt::format("the slope of {}", letters), figure(FigureKind::slope), 0, [=](Exact p) { return p.slope(start); }},
        {fmt::format("b{}", number), fmt::format("the y at which {}'s line meets x = 0", letters), figure(FigureKind::intercept), 1,
         [=](Exact p) { return p.at(start, Axis::y) - p.slope(start) * p.at(start, Axis::x); }},
        {std::string(share), fmt::format("how far along {} the two lines meet", letters), figure(FigureKind::ruler), 0, [=](Exact p) { return p.share(start); }},
        {fmt::format("1-{}", share), fmt::format("how far back from {} the two lines meet", letters[1]), {FigureKind::ruler, end, start}, 0,
         [=](Exact p) { return ExactNumber(1) - p.share(start); }},
        {fmt::format("c{}", number), fmt::format("twice the area between {} and the origin", letters), figure(FigureKind::moment), 2,
         [=](Exact p) { return p.at(start, Axis::x) * p.at(end, Axis::y) - p.at(start, Axis::y) * p.at(end, Axis::x); }},
        {fmt::format("|{}|", letters), fmt::format("the length of {}", letters), figure(FigureKind::length), 1, [=](Exact p) { return root_of(square(p)); }, {}, false},
        {fmt::format("|{}|^2", letters), fmt::format("the square of the length of {}", letters), figure(FigureKind::length), 2, square, {}, false},
        {fmt::format("o{}*o{}", start + 1, start + 2), fmt::format("negative if the other segment has an end on each side of {}", letters),
         figure(FigureKind::straddle), 4, [=](Exact p) { return p.side(start, 2 - start) * p.side(start, 3 - start); }, {}, false}});
    for (const std::size_t other : {2 - start, 3 - start}) {
        const std::string name = fmt::format("o{}", start + 1 + other % 2);
        const std::string words = fmt::format("the side of {} on which {} lies", letters, end_letters[other]);
        const QuantityFigure triangle{FigureKind::side, start, end, other};
        all.push_back({name, words + ", as twice the area of their triangle", triangle, 2, [=](Exact p) { return p.side(start, other); }});
        all.push_back({fmt::format("sign({})", name), words, triangle, 0, [=](Exact p) { return sign_of(p.side(start, other)); }});
    }
    for (const Axis axis : {Axis::x, Axis::y}) {
        const std::string both = fmt::format("({},{})", coordinate_name(start, axis), coordinate_name(end, axis));
        const QuantityFigure level{.kind = FigureKind::coordinate, .from = start, .axis = axis};
        all.push_back({"min" + both, fmt::format("the least {} of {}", letter_of(axis), letters), level, 1,
                       [=](Exact p) { return least_of(p.at(start, axis), p.at(end, axis)); }, {}, false});
        all.push_back({"max" + both, fmt::format("the greatest {} of {}", letter_of(axis), letters), level, 1,
                       [=](Exact p) { return -least_of(-p.at(start, axis), -p.at(end, axis)); }, {}, false});
    }
}

void add_end(Quantities& all, std::size_t from) {
    const char letter = end_letters[from];
    all.push_back({{letter}, fmt::format("the end {}", letter), {FigureKind::point, from}, 1,
                   [=](Exact p) { return p.at(from, Axis::x); }, [=](Exact p) { return p.at(from, Axis::y); }, false});
    for (const Axis axis : {Axis::x, Axis::y}) {
        all.push_back({std::string(coordinate_name(from, axis)), fmt::format("the {} of {}", letter_of(axis), letter),
                       {.kind = FigureKind::coordinate, .from = from, .axis = axis}, 1, [=](Exact p) { return p.at(from, axis); }, {}, false});
    }
    for (std::size_t to = 0; to < end_letters.size(); ++to) {
        if (to == from) continue;
        const std::string way = fmt::format("from {} to {}", letter, end_letters[to]);
        all.push_back({fmt::format("{}-{}", end_letters[to], letter), "the way " + way, {FigureKind::arrow, from, to}, 1,
                       [=](Exact p) { return p.change(from, to, Axis::x); }, [=](Exact p) { return p.change(from, to, Axis::y); }, false});
        for (const Axis axis : {Axis::x, Axis::y}) {
            all.push_back({fmt::format("{}-{}", coordinate_name(to, axis), coordinate_name(from, axis)), fmt::format("the change in {} {}", letter_of(axis), way),
                           {.kind = FigureKind::leg, .from = from, .to = to, .axis = axis}, 1, [=](Exact p) { return p.change(from, to, axis); }, {}, false});
        }
    }
}
// clang-format on

std::span<const KnownQuantity> known_quantities() {
    static const Quantities all = [] {
        Quantities quantities;
        add_crossing(quantities);
        for (const std::size_t start : {0U, 2U}) add_segment(quantities, start);
        for (std::size_t end = 0; end < end_letters.size(); ++end) add_end(quantities, end);
        return quantities;
    }();
    return all;
}

}  // namespace

std::vector<Quantity> quantities_of(const ShapePair& pair) {
    if (!pair.segments()) return shape_quantities_of(pair);
    const ExactPair exact(*pair.segments());
    const auto value = [&](const auto& compute) {
        return compute(exact).nearest().value_or(std::numeric_limits<double>::quiet_NaN());
    };
    std::vector<Quantity> all;
    all.reserve(known_quantities().size());
    for (const auto& [name, words, figure, degree, x, y, may_be_negated] : known_quantities())
        all.push_back({name, words, figure, degree, bool(y), may_be_negated, {value(x), y ? value(y) : 0}});
    return all;
}

}  // namespace segstep
