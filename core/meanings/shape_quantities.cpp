#include "core/meanings/shape_quantities.hpp"

#include <fmt/format.h>

#include <cmath>
#include <map>
#include <mutex>

#include "core/causes/evidence/shape_trait.hpp"
#include "core/exact/shape_distance.hpp"
#include "core/generator/shape_generator.hpp"
#include "core/model/shape_geometry.hpp"
#include "core/model/shape_text.hpp"

namespace segstep {

namespace {

using Drawing = QuantityFigure::Kind;

double rounded_value(const ExactNumber& number) {
    return number.nearest().value_or(std::numeric_limits<double>::quiet_NaN());
}

ExactNumber lesser(const ExactNumber& a, const ExactNumber& b) {
    return a < b ? a : b;
}

ExactNumber greater(const ExactNumber& a, const ExactNumber& b) {
    return a < b ? b : a;
}

struct NamedPoint {
    std::string name, words;
    ExactNumber x, y;

    NamedPoint(std::string short_name, std::string in_words, ExactNumber at_x, ExactNumber at_y)
        : name(std::move(short_name)), words(std::move(in_words)), x(std::move(at_x)), y(std::move(at_y)) {}
    NamedPoint(std::string short_name, std::string in_words, Point point)
        : NamedPoint(std::move(short_name), std::move(in_words), ExactNumber(point.x), ExactNumber(point.y)) {}

    [[nodiscard]] const ExactNumber& on(Axis axis) const { return axis == Axis::x ? x : y; }
    [[nodiscard]] Point place() const { return {rounded_value(x), rounded_value(y)}; }
};

// The first shape is `a` and the second `b`, as in a call.
class QuantityList {
public:
    explicit QuantityList(const ShapePair& pair) : pair_(pair) {
        for (const std::size_t which : {0U, 1U}) add_shape(which);
        if (has_centre(0) && has_centre(1)) add_way(centre(0), centre(1));
        for (const std::size_t which : {0U, 1U}) {
            if (has_centre(which) && pair[which].kind() != ShapeKind::box) add_against_lines(centre(which), 1 - which);
        }
        add_nearest_points();
        add_sums();
        if (is_polygon(pair.first.kind()) && pair.second.kind() >= ShapeKind::box) add_shadows();
    }

    std::vector<Quantity> all;

private:
    [[nodiscard]] std::string noun(std::size_t which) const { return called(pair_.kinds(), which); }
    [[nodiscard]] bool has_centre(std::size_t which) const {
        return pair_[which].points().size() == 1 || pair_[which].kind() == ShapeKind::box;
    }

    [[nodiscard]] ExactNumber bound(std::size_t which, Axis axis, bool is_greatest) const {
        const Box box = bounds_of(with_radius(pair_[which], 0));
        const ExactNumber radius(pair_[which].radius());
        return is_greatest ? ExactNumber(along(axis, box.max)) + radius : ExactNumber(along(axis, box.min)) - radius;
    }

    [[nodiscard]] ExactNumber size(std::size_t which, Axis axis) const {
        return bound(which, axis, true) - bound(which, axis, false);
    }

    [[nodiscard]] NamedPoint centre(std::size_t which) const {
        const auto middle = [&](Axis axis) {
            return (bound(which, axis, false) + bound(which, axis, true)) / ExactNumber(2);
        };
        const bool is_point = pair_[which].kind() == ShapeKind::point;
        return {fmt::format("{}{}", "ab"[which], is_point ? "" : ".centre"),
                is_point ? noun(which) : "the centre of " + noun(which), middle(Axis::x), middle(Axis::y)};
    }

    [[nodiscard]] NamedPoint vertex(std::size_t which, std::size_t index) const {
        constexpr std::array<std::string_view, 3> ordinals{"first", "second", "third"};
        return {fmt::format("{}.p{}", "ab"[which], index + 1),
                fmt::format("the {} point of {}", ordinals[index], noun(which)), pair_[which].points()[index]};
    }

    void add(std::string name, std::string words, int degree, const ExactNumber& value, QuantityFigure figure = {},
             std::vector<Point> sketch = {}, bool may_be_negated = false) {
        all.push_back({std::move(name),
                       std::move(words),
                       figure,
                       degree,
                       false,
                       may_be_negated,
                       {rounded_value(value), 0},
                       std::move(sketch)});
    }

    void add_length(const std::string& name, const std::string& words, const ExactNumber& square, Point from,
                    Point to) {
        const double root = std::sqrt(rounded_value(square));
        add(name, words, 1, std::isfinite(root) ? ExactNumber(root) : square / ExactNumber(0), {Drawing::length, 0, 1},
            {from, to});
        add(name + "^2", "the square of " + words, 2, square, {Drawing::length, 0, 1}, {from, to});
    }

    void add_point(const NamedPoint& point) {
        all.push_back({point.name, point.words, {Drawing::point}, 1, true, false, point.place(), {point.place()}});
        for (const Axis axis : {Axis::x, Axis::y}) {
            add(fmt::format("{}.{}", point.name, letter_of(axis)),
                fmt::format("the {} of {}", letter_of(axis), point.words), 1, point.on(axis),
                {.kind = Drawing::coordinate, .axis = axis}, {point.place()});
        }
    }

    void add_way(const NamedPoint& one, const NamedPoint& other) {
        const ExactNumber dx = other.x - one.x, dy = other.y - one.y;
        const std::string between = fmt::format("between {} and {}", one.words, other.words);
        add_length(fmt::format("|{}-{}|", other.name, one.name), "the distance " + between, dx * dx + dy * dy,
                   one.place(), other.place());
        for (const auto& [from, to] : {std::pair(&one, &other), std::pair(&other, &one)}) {
            const std::string way = fmt::format("from {} to {}", from->words, to->words);
            const std::vector<Point> sketch{from->place(), to->place()};
            all.push_back({to->name + '-' + from->name,
                           "the way " + way,
                           {Drawing::arrow, 0, 1},
                           1,
                           true,
                           false,
                           {rounded_value(to->x - from->x), rounded_value(to->y - from->y)},
                           sketch});
            for (const Axis axis : {Axis::x, Axis::y}) {
                add(fmt::format("{0}.{2}-{1}.{2}", to->name, from->name, letter_of(axis)),
                    fmt::format("the change in {} {}", letter_of(axis), way), 1, to->on(axis) - from->on(axis),
                    {.kind = Drawing::leg, .to = 1, .axis = axis}, sketch);
            }
        }
        for (const Axis axis : {Axis::x, Axis::y}) {
            const ExactNumber change = other.on(axis) - one.on(axis);
            const bool rises = change > ExactNumber(0);
            add(fmt::format("|{0}.{2}-{1}.{2}|", other.name, one.name, letter_of(axis)),
                fmt::format("the distance in {} {}", letter_of(axis), between), 1, rises ? change : -change,
                {.kind = Drawing::leg, .to = 1, .axis = axis},
                {(rises ? one : other).place(), (rises ? other : one).place()});
        }
    }

    void add_shape(std::size_t which) {
        const Shape& shape = pair_[which];
        const char letter = "ab"[which];
        const Point first = shape.points()[0];
        if (has_centre(which)) add_point(centre(which));
        if (has_radius(shape.kind())) {
            const ExactNumber radius(shape.radius());
            add_length(fmt::format("{}.r", letter), "the radius of " + noun(which), radius * radius, first,
                       {first.x + shape.radius(), first.y});
        }
        if (!has_centre(which)) {
            for (std::size_t i = 0; i < (is_polygon(shape.kind()) ? 2 : shape.points().size()); ++i) {
                add_point(vertex(which, i));
                for (std::size_t j = 0; j < i; ++j) add_way(vertex(which, j), vertex(which, i));
            }
        }
        const Box box = bounds_of(shape);
        for (const Axis axis : {Axis::x, Axis::y}) {
            if (shape.kind() == ShapeKind::point) break;
            for (const bool is_greatest : {false, true}) {
                add(fmt::format("{}.{}_{}", letter, is_greatest ? "max" : "min", letter_of(axis)),
                    fmt::format("the {} {} of {}", is_greatest ? "greatest" : "least", letter_of(axis), noun(which)), 1,
                    bound(which, axis, is_greatest), {.kind = Drawing::coordinate, .axis = axis},
                    {is_greatest ? box.max : box.min});
            }
            const std::string_view word = axis == Axis::x ? "width" : "height";
            const QuantityFigure leg{.kind = Drawing::leg, .to = 1, .axis = axis};
            if (shape.kind() != ShapeKind::box) continue;
            add(fmt::format("{}.{}", letter, word), fmt::format("the {} of {}", word, noun(which)), 1,
                size(which, axis), leg, {box.min, box.max});
            add(fmt::format("{}.{}/2", letter, word), fmt::format("half the {} of {}", word, noun(which)), 1,
                size(which, axis) / ExactNumber(2), leg, {centre(which).place(), box.max});
        }
    }

    // These are a point's projection on a line, and its side of each edge of a triangle.
    void add_against_lines(const NamedPoint& point, std::size_t which) {
        const std::size_t count =
            has_centre(which) || is_polygon(pair_[which].kind()) ? 0 : pair_[which].points().size();
        for (std::size_t i = 0; i < count; ++i) add_way(vertex(which, i), point);
        for (std::size_t i = 0; i < (count == 2 ? 1 : count); ++i) {
            const NamedPoint start = vertex(which, i), end = vertex(which, (i + 1) % count);
            const ExactNumber dx = end.x - start.x, dy = end.y - start.y, px = point.x - start.x,
                              py = point.y - start.y;
            const std::vector<Point> sketch{start.place(), end.place(), point.place()};
            const std::string line = count == 2 ? noun(which) : fmt::format("edge {} of {}", i + 1, noun(which));
            add(fmt::format("side{}", i + 1),
                fmt::format("the side of {} on which {} lies, as twice the area of their triangle", line, point.words),
                2, dx * py - dy * px, {Drawing::side, 0, 1, 2}, sketch, true);
            if (count != 2) continue;
            const ExactNumber dot = dx * px + dy * py, share = dot / (dx * dx + dy * dy);
            add("dot", fmt::format("the dot product of {} with the way to {}", line, point.words), 2, dot, {}, {},
                true);
            add("t", fmt::format("how far along {} {} lies", line, point.words), 0, share, {Drawing::ruler, 0, 1},
                sketch, true);
            add("clamp(t)", fmt::format("how far along {} its nearest point is", line), 0,
                share.defined() ? lesser(greater(share, ExactNumber(0)), ExactNumber(1)) : share,
                {Drawing::ruler, 0, 1}, sketch);
            const NamedPoint foot("foot", fmt::format("the projection of {} on the line", point.words),
                                  start.x + share * dx, start.y + share * dy);
            add_point(foot);
            add_way(foot, point);
        }
    }

    // Cores that meet in more than a point have no one nearest point, unless one of them is a point.
    void add_nearest_points() {
        const ShapePair cores{with_radius(pair_.first, 0), with_radius(pair_.second, 0)};
        for (const std::size_t which : {0U, 1U}) {
            if (cores[which].points().size() != 1 || cores[1 - which].points().size() == 1) continue;
            const Segment way = relation_of(cores) == Relation::apart
                                    ? gap_of(cores).between
                                    : Segment{cores[which].points()[0], cores[which].points()[0]};
            const NamedPoint nearest("nearest", "the nearest point of " + noun(1 - which),
                                     which == 0 ? way.end : way.start);
            add_point(nearest);
            add_way(nearest, centre(which));
        }
    }

    // These are the two shapes' projections on the normal of the first edge, as a test by separating axes starts with.
    void add_shadows() {
        const NamedPoint start = vertex(0, 0), end = vertex(0, 1);
        const ExactNumber nx = end.y - start.y, ny = start.x - end.x;
        const double length = length_of({start.place(), end.place()});
        for (const std::size_t which : {0U, 1U}) {
            std::vector<std::pair<ExactNumber, Point>> shadows;
            for (const Point corner : corners_of(pair_[which]))
                shadows.emplace_back(nx * ExactNumber(corner.x) + ny * ExactNumber(corner.y), corner);
            const auto [least, most] =
                std::ranges::minmax(shadows, [](const auto& a, const auto& b) { return a.first < b.first; });
            for (const auto& [word, shadow] : {std::pair("min", least), std::pair("max", most)}) {
                const std::string name = fmt::format("{}.shadow_{}", "ab"[which], word);
                const std::string words =
                    fmt::format("one end of the projection of {} on the normal of the first edge", noun(which));
                add(name, words + ", times that edge's length", 2, shadow.first, {Drawing::side, 0, 1, 2},
                    {start.place(), end.place(), shadow.second}, true);
                add(name + "/length", words, 1, shadow.first / ExactNumber(std::isfinite(length) ? length : 0),
                    {Drawing::side, 0, 1, 2}, {start.place(), end.place(), shadow.second}, true);
            }
        }
    }

    void add_sums() {
        const ExactNumber reach = ExactNumber(pair_.first.radius()) + ExactNumber(pair_.second.radius());
        if (std::ranges::all_of(pair_.kinds(), has_radius)) {
            const Point from = pair_.first.points()[0];
            add_length("(a.r+b.r)", "the sum of the radii", reach * reach, from,
                       {from.x + rounded_value(reach), from.y});
        }
        for (const Axis axis : {Axis::x, Axis::y}) {
            if (std::ranges::count(pair_.kinds(), ShapeKind::point) > 0) break;
            const ExactNumber low = greater(bound(0, axis, false), bound(1, axis, false)),
                              high = lesser(bound(0, axis, true), bound(1, axis, true));
            const char letter = letter_of(axis);
            const QuantityFigure level{.kind = Drawing::coordinate, .axis = axis};
            add(fmt::format("overlap.min_{}", letter), fmt::format("where the overlap in {} starts", letter), 1, low,
                level, {centre(0).place()});
            add(fmt::format("overlap.max_{}", letter), fmt::format("where the overlap in {} ends", letter), 1, high,
                level, {centre(0).place()});
            add(fmt::format("overlap.{}", letter), fmt::format("how far the two overlap in {}", letter), 1, high - low,
                {}, {}, true);
            add(fmt::format("reach.{}", letter), fmt::format("half the sum of the two sizes in {}", letter), 1,
                (size(0, axis) + size(1, axis)) / ExactNumber(2));
        }
    }

    const ShapePair& pair_;
};

// Says of each quantity whether it differs from all before it, on some of a few plain pairs.
std::vector<bool> distinct_quantities(ShapeKinds kinds) {
    constexpr std::size_t pairs = 16;
    ShapeGenerator generator(kinds, 1);
    std::vector<std::vector<double>> values;
    for (std::size_t i = 0; i < pairs; ++i) {
        const std::vector<Quantity> all = QuantityList(generator.mixed(i)).all;
        values.resize(all.size());
        for (std::size_t k = 0; k < all.size(); ++k)
            values[k].insert(values[k].end(), {all[k].exact.x, all[k].exact.y});
    }
    std::vector<bool> is_distinct(values.size());
    for (auto own = values.begin(); own != values.end(); ++own)
        is_distinct[static_cast<std::size_t>(own - values.begin())] = std::find(values.begin(), own, *own) == own;
    return is_distinct;
}

}  // namespace

std::vector<Quantity> shape_quantities_of(const ShapePair& pair) {
    static std::mutex mutex;
    static std::map<ShapeKinds, std::vector<bool>> distinct;
    const std::scoped_lock lock(mutex);
    if (!distinct.contains(pair.kinds())) distinct[pair.kinds()] = distinct_quantities(pair.kinds());
    QuantityList list(pair);
    std::vector<Quantity> kept;
    for (std::size_t i = 0; Quantity & quantity : list.all) {
        if (distinct[pair.kinds()][i++]) kept.push_back(std::move(quantity));
    }
    return kept;
}

}  // namespace segstep
