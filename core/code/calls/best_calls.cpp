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

// One slip can turn a test of two segments into that of their boxes, or of a point in a triangle.
bool may_be_a_broken_test_of_segments(const FileFunction& function, const MeasuredCall& of_shapes,
                                      const CallSearch& of_segments) {
    const std::string_view name = last_identifier(function.name);
    if (!other_shape_in(name).empty() || of_segments.guesses.empty()) return false;
    const Spelling& spelling = of_segments.guesses[0].spelling;
    const auto names_a_size = [](const std::string& label) {
        const Sense sense = hint_in(label, true).sense;
        return sense >= Sense::least && sense <= Sense::diameter && !hint_in(label, true).is_one_letter;
    };
    if (std::ranges::any_of(spelling.names, names_a_size)) return false;
    const ShapeKinds kinds = of_shapes.call.kinds;
    const auto has = [&](ShapeKind kind) { return std::ranges::count(kinds, kind) > 0; };
    if (has(ShapeKind::polygon) || has(ShapeKind::circle) || has(ShapeKind::capsule)) return false;
    if (has(ShapeKind::segment)) return has(ShapeKind::box) && of_shapes.evidence() < 1;
    return names_kind(name, ShapeKind::segment) || (has(ShapeKind::triangle) && names_a_test(function)) ||
           has_word_starting(function, {"cross"});
}

}  // namespace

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
           has_word(last_identifier(function.name), {"in", "vs"});
}

CallSearch best_calls(LoadedFile& file, const FileFunction& function, Occasion occasion, const CodeRequest& request) {
    if (request.shapes.value_or(two_segments) != two_segments)
        return search_shape_calls(file, function, {occasion, request.shapes});
    CallSearch of_segments = search_calls(file, function, occasion);
    if (request.shapes || request.geometry == two_segments || !request.call.empty()) return of_segments;

    // A test of polygons is right about segments too, if it is given them as lists of two points.
    const MeasuredCall* segments = of_segments.plausible.empty() ? nullptr : of_segments.plausible.data();
    const bool names_say_shapes =
        segments == nullptr || !segments->is_suggested || !other_shape_in(function.name).empty();
    const bool is_confirmed =
        segments != nullptr && segments->is_confirmed() && (segments->evidence() == 1 || !names_say_shapes);
    if (is_confirmed && !segments->call.spelling.has_list_of_points) return of_segments;
    const bool is_named = names_a_test_of_shapes(function) || !other_shape_in(function.name).empty();
    CallSearch of_shapes = search_shape_calls(
        file, function,
        {occasion == Occasion::glance && is_named ? Occasion::search : occasion, std::nullopt, is_confirmed});
    if (of_shapes.plausible.empty()) {
        const bool is_named_for_shapes =
            !other_shape_in(function.name).empty() || !unknown_shape_in(function.name).empty();
        const bool has_more_to_say = !of_segments.came_close && (of_shapes.came_close || of_segments.guesses.empty());
        if (!is_confirmed && !of_shapes.problem.empty() &&
            (is_named_for_shapes || (segments == nullptr && has_more_to_say)))
            return of_shapes;
        if (of_segments.guesses.empty()) of_segments.guesses = std::move(of_shapes.guesses);
        return of_segments;
    }

    const MeasuredCall& shapes = of_shapes.plausible[0];
    if (is_confirmed) return shapes.is_confirmed() ? of_shapes : of_segments;
    if (segments != nullptr && segments->evidence() >= shapes.evidence() && segments->is_confirmed())
        return of_segments;
    if (may_be_a_broken_test_of_segments(function, shapes, of_segments)) return of_segments;
    constexpr double hardly_chance = 0.97;
    return shapes.evidence() >= hardly_chance ||
                   (names_say_shapes && (shapes.is_confirmed() || shapes.is_suggested || !of_segments.came_close))
               ? of_shapes
               : of_segments;
}

}  // namespace segstep
