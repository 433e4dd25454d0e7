#include "core/code/calls/best_calls.hpp"

#include <algorithm>

#include "core/code/calls/identifiers.hpp"
#include "core/code/calls/shape_search.hpp"

namespace segstep {

namespace {

bool has_word_starting(const FileFunction& function, std::initializer_list<std::string_view> stems) {
    return std::ranges::any_of(words_of_name(last_identifier(function.name)), [&](std::string_view word) {
        return std::ranges::any_of(stems, [&](std::string_view stem) { return word.starts_with(stem); });
    });
}

std::ptrdiff_t count_kinds_named(std::string_view name) {
    using enum ShapeKind;
    return std::ranges::count_if(words_of_name(name), [](const std::string& word) {
        return std::ranges::any_of(std::array{point, segment, circle, capsule, box, triangle, polygon},
                                   [&](ShapeKind kind) { return names_kind(word, kind); });
    });
}

bool is_named_for_other_shapes(const FileFunction& function) {
    const std::string_view name = last_identifier(function.name);
    return !other_shape_in(name).empty() || !unknown_shape_in(function.name + ' ' + function.own_name).empty();
}

// Says whether names such as `width` and `height`, or `min` and `max`, speak of both axes. The ends of a wall may well
// be called `left` and `right`.
bool names_a_bound(const Spelling& spelling) {
    return std::ranges::all_of(std::array{0U, 1U}, [&](std::size_t axis) {
        return std::ranges::any_of(spelling.names, [&](const std::string& label) {
            const SlotHint hint = hint_in(label, true);
            return hint.sense >= Sense::least && hint.sense <= Sense::diameter && !hint.is_one_letter &&
                   hint.axis.value_or(axis) == axis;
        });
    });
}

bool names_say_shapes(const FileFunction& function, const CallSearch& of_segments) {
    if (is_named_for_other_shapes(function)) return true;
    if (!of_segments.plausible.empty()) {
        const Spelling& spelling = of_segments.plausible[0].call.spelling;
        return names_a_bound(spelling) || !other_shape_in(names_in(spelling)).empty();
    }
    return of_segments.guesses.empty() ? !of_segments.came_close : names_a_bound(of_segments.guesses[0].spelling);
}

// One slip can turn a test of two segments into that of their boxes, or of a point in a triangle.
bool may_be_a_broken_test_of_segments(const FileFunction& function, const MeasuredCall& of_shapes) {
    const auto has = [&](ShapeKind kind) { return std::ranges::count(of_shapes.call.kinds, kind) > 0; };
    if (has(ShapeKind::polygon) || has(ShapeKind::circle) || has(ShapeKind::capsule)) return false;
    if (has(ShapeKind::segment)) return has(ShapeKind::box) && of_shapes.evidence() < 1;
    return names_kind(last_identifier(function.name), ShapeKind::segment) || has_word_starting(function, {"cross"}) ||
           (has(ShapeKind::triangle) && names_a_test(function));
}

bool are_shapes_likelier(const FileFunction& function, const MeasuredCall& shapes, const CallSearch& of_segments) {
    constexpr double hardly_chance = 0.97, fit_of_a_real_list = 0.8;  // two vertices of a polygon say little about it
    const double of_two_segments = of_segments.plausible.empty() ? 0 : of_segments.plausible[0].evidence();
    if (std::ranges::any_of(shapes.call.kinds, is_polygon) &&
        shapes.evidence() >= (of_two_segments >= good_fit ? good_fit : fit_of_a_real_list))
        return true;
    if (of_two_segments >= std::max(good_fit, shapes.evidence())) return false;
    if (names_say_shapes(function, of_segments)) return true;
    if (may_be_a_broken_test_of_segments(function, shapes)) return false;
    return shapes.evidence() >= hardly_chance ||
           (of_segments.plausible.empty() && (shapes.is_confirmed() || shapes.is_suggested));
}

CallSearch likelier_search(LoadedFile& file, const FileFunction& function, Occasion occasion,
                           const CodeRequest& request) {
    if (request.shapes.value_or(two_segments) != two_segments)
        return search_shape_calls(file, function, {occasion, request.shapes});
    CallSearch of_segments = search_calls(file, function, occasion);
    if (request.shapes || !request.call.empty()) return of_segments;

    // A test of polygons is right about segments too, if it is given them as lists of two points.
    const MeasuredCall* segments = of_segments.plausible.empty() ? nullptr : of_segments.plausible.data();
    const bool is_settled = segments != nullptr && segments->is_confirmed() &&
                            (segments->evidence() == 1 || !names_say_shapes(function, of_segments));
    const bool wants_segments = request.geometry == two_segments;
    if (is_settled && (wants_segments || !segments->call.spelling.has_list_of_points)) return of_segments;
    if (wants_segments && segments == nullptr && occasion == Occasion::glance) return of_segments;
    if (occasion == Occasion::glance && names_a_test_of_shapes(function)) occasion = Occasion::search;
    CallSearch of_shapes = search_shape_calls(file, function, {occasion, std::nullopt, is_settled});
    if (!of_shapes.plausible.empty())
        return are_shapes_likelier(function, of_shapes.plausible[0], of_segments) ? of_shapes : of_segments;

    const bool got_further =
        !of_shapes.call_may_help || (segments == nullptr && !of_segments.came_close &&
                                     (of_shapes.came_close || (of_shapes.has_answered && !of_segments.has_answered)));
    if (!is_settled && !of_shapes.problem.empty() && (got_further || names_say_shapes(function, of_segments)))
        return of_shapes;
    if (of_segments.guesses.empty()) of_segments.guesses = std::move(of_shapes.guesses);
    return of_segments;
}

}  // namespace

std::string names_in(const Spelling& spelling) {
    std::string names;
    for (const std::string& name : spelling.names) names += ' ' + name;
    for (std::size_t at = 0; at < spelling.shown.size(); ++at) {
        const bool makes_an_argument = spelling.shown[at] == '(' || spelling.shown[at] == '{';
        if (makes_an_argument)
            names.append(" ").append(last_identifier(std::string_view(spelling.shown).substr(0, at)));
    }
    return names;
}

std::string other_shape_in(std::string_view name) {
    for (const std::string& word : words_of_name(name)) {
        if (has_word(word,
                     {"box", "boxes", "bbox", "aabb", "rect", "rects", "rectangle", "rectangles", "circle", "circles",
                      "polygon", "polygons", "polyline", "triangle", "bezier", "curve", "arc", "ellipse", "capsule"}))
            return word;
    }
    return "";
}

bool names_a_test(const FileFunction& function) {
    return has_word_starting(function, {"inter", "isect", "collid", "collis", "cross", "hit", "meet", "touch"});
}

bool names_a_test_of_shapes(const FileFunction& function) {
    return names_a_test(function) || has_word_starting(function, {"overlap", "contain", "inside", "within"}) ||
           has_word(last_identifier(function.name), {"in", "vs"}) ||
           count_kinds_named(last_identifier(function.name)) >= 2;
}

CallSearch best_calls(LoadedFile& file, const FileFunction& function, Occasion occasion, const CodeRequest& request) {
    const int hangs_before = file.hangs();
    CallSearch search = likelier_search(file, function, occasion, request);
    if (search.plausible.empty() && file.hangs() > hangs_before) {
        search.problem = function.name + " ran for so long that it was stopped; look for a loop that may never end";
        search.guesses.clear();
    }
    return search;
}

}  // namespace segstep
