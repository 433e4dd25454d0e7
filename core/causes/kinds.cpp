#include "core/causes/kinds.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/causes/measures.hpp"

namespace segstep {
namespace {

double least_run(const Pair& pair, Axis axis) {
    return std::min(std::abs(along(axis, pair.line1.end) - along(axis, pair.line1.start)),
                    std::abs(along(axis, pair.line2.end) - along(axis, pair.line2.start)));
}

double least_side(const Pair& pair) {
    const auto sides = Measures(pair).sides;
    return std::abs(std::ranges::min(sides, {}, [](double side) { return std::abs(side); }));
}

double margin_share(const Pair& pair) {
    const Measures m(pair);
    return m.cross == 0 ? infinity : std::abs(m.margin);
}

}  // namespace

std::span<const Quantity> quantities() {
    static constexpr Quantity all[] = {
        {"the segments' cross product", [](const Pair& p) { return std::abs(Measures(p).cross); }},
        {"the distance from an end to the other segment", [](const Pair& p) { return Measures(p).clearance; }},
        {"the distance from an end to the crossing, in lengths of its segment,", margin_share, true},
        {"the distance from an end to the crossing",
         [](const Pair& p) { return margin_share(p) * length_of(Measures(p).closest_end < 2 ? p.line1 : p.line2); }},
        {"an end's cross product with the other segment", least_side},
        {"the sine of the angle between the segments", [](const Pair& p) { return Measures(p).sine; }},
        {"a segment's length", [](const Pair& p) { return Measures(p).shorter; }},
        {"a segment's width in x", [](const Pair& p) { return least_run(p, Axis::x); }},
        {"a segment's height in y", [](const Pair& p) { return least_run(p, Axis::y); }},
    };
    return all;
}

std::string relation_words(const Kind& kind, Relation relation) {
    if (kind.cause == Cause::endpoint || kind.cause == Cause::parallel) return "";
    return fmt::format(" and {}{}", kind.cause == Cause::collinear ? "" : "the two ",
                       relation == Relation::apart     ? "are apart"
                       : kind.cause == Cause::vertical ? "cross"
                                                       : name(relation));
}

std::vector<Kind> kinds_of(const Pair& pair) {
    static const auto is = [](Shape shape) { return [shape](const Pair& p) { return shape_of(p) == shape; }; };
    static const auto lies = [](Which line, Axis axis) {
        return [=](const Pair& p) { return is_along(axis, segment_of(p, line)) && shape_of(p) == Shape::general; };
    };
    static const auto touches = [](std::size_t end) {
        return [=](const Pair& p) {
            return shape_of(p) == Shape::touch && touches_with(p, end) && !touches_with(p, end < 2 ? 2 : 0) &&
                   !touches_with(p, end < 2 ? 3 : 1);
        };
    };
    const Shape shape = shape_of(pair);
    if (shape == Shape::zero_length) return {{Cause::zero_length, "in which a segment is a single point", is(shape)}};
    if (shape == Shape::collinear) return {{Cause::collinear, "which lie on one line", is(shape)}};
    if (shape == Shape::parallel) return {{Cause::parallel, "which are parallel", is(shape)}};

    std::vector<Kind> kinds;
    constexpr std::array<std::string_view, 4> along_words{
        "in which line 1 is horizontal", "in which line 1 is vertical", "in which line 2 is horizontal",
        "in which line 2 is vertical"};
    for (std::size_t i = 0; i < along_words.size(); ++i) {
        const auto line = static_cast<Which>(i / 2);
        const auto axis = static_cast<Axis>(i % 2);
        if (is_along(axis, segment_of(pair, line)))
            kinds.push_back({Cause::vertical, along_words[i], lies(line, axis)});
    }
    constexpr std::array<std::string_view, 4> touch_words{
        "in which line 1 starts on line 2", "in which line 1 ends on line 2", "in which line 2 starts on line 1",
        "in which line 2 ends on line 1"};
    std::size_t touching = 0;
    for (std::size_t end = 0; end < touch_words.size() && shape == Shape::touch; ++end) {
        if (!touches_with(pair, end)) continue;
        kinds.push_back({Cause::endpoint, touch_words[end], touches(end)});
        ++touching;
    }
    if (touching > 1) {
        kinds.push_back({Cause::endpoint, "which share an end", [](const Pair& p) {
                             return shape_of(p) == Shape::touch && (touches_with(p, 0) || touches_with(p, 1)) &&
                                    (touches_with(p, 2) || touches_with(p, 3));
                         }});
    }
    return kinds;
}

}  // namespace segstep
