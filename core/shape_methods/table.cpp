#include <fmt/format.h>

#include <algorithm>

#include "core/exact/shape_outline.hpp"
#include "core/methods/listing.hpp"
#include "core/shape_methods/row.hpp"

namespace segstep {

// The first row that takes a pair is the usual one for it.
std::span<const ShapeMethod> shape_method_table() {
    using namespace shape_tests;
    static const std::array table{distance_method(),        ranges_method(), clamp_method(),
                                  crossing_number_method(), axes_method(),   exact_method()};
    return table;
}

const ShapeMethod* find_shape_method(Method method) {
    const auto found = std::ranges::find(shape_method_table(), method, &ShapeMethod::id);
    return found != shape_method_table().end() ? &*found : nullptr;
}

// Nobody means to put a concave polygon to `axes`, so that happens only where it was chosen.
const ShapeMethod& shape_method_for(const ShapePair& pair, Method chosen) {
    if (const ShapeMethod* method = find_shape_method(chosen); method != nullptr && method->takes(pair)) return *method;
    return *std::ranges::find_if(shape_method_table(), [&](const ShapeMethod& method) {
        return method.takes(pair) && (method.id != Method::axes || (is_convex(pair.first) && is_convex(pair.second)));
    });
}

bool method_takes(Method method, const ShapePair& pair) {
    if (pair.kinds() == two_segments) return takes_two_segments(method);
    const ShapeMethod* row = find_shape_method(method);
    return row != nullptr && row->takes(pair);
}

std::vector<Method> methods_that_take(const ShapePair& pair) {
    if (pair.kinds() == two_segments) return {segment_methods.begin(), segment_methods.end()};
    std::vector<Method> methods;
    for (const ShapeMethod& method : shape_method_table()) {
        if (method.takes(pair)) methods.push_back(method.id);
    }
    return methods;
}

std::string_view summary_of(Method method, ShapeKinds kinds) {
    return kinds == two_segments ? listing_of({method}).summary : find_shape_method(method)->summary;
}

std::string what_method_takes(Method method) {
    const ShapeMethod* row = find_shape_method(method);
    return fmt::format("the method {} takes {}", name(method), row != nullptr ? row->pairs : "two segments");
}

void require_method_fits(Method method, const Document& document) {
    const Log* log = document.log.get();
    if (log != nullptr && (log->has_verdicts || log->rows.empty())) return;
    const auto takes = [&](const LogRow& row) { return method_takes(method, log->shapes_of(row)); };
    if (log != nullptr && log->has_shapes ? std::ranges::any_of(log->rows, takes) : takes_two_segments(method)) return;
    throw Error(fmt::format("{}, and {} has no such pair", what_method_takes(method), document.name));
}

}  // namespace segstep
