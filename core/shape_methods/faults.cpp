// Finds why a method for shapes went wrong. Each claim is proved by running the method again: with no rounding, or on
// the same pair at another scale.
#include <fmt/format.h>

#include <algorithm>

#include "core/exact/shape_outline.hpp"
#include "core/judge/shape_verdict.hpp"
#include "core/methods/methods.hpp"
#include "core/model/shape_geometry.hpp"
#include "core/model/shape_text.hpp"
#include "core/shape_methods/shape_method.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

bool is_not_finite(const Variable& variable) {
    const double* number = std::get_if<double>(&variable.value);
    return number != nullptr && !std::isfinite(*number);
}

// Scaling by a power of two changes no digit, so it changes the answer only where a number leaves the range.
bool is_mended_by_scaling(const ShapeMethod& method, const Step& step) {
    const ShapePair& pair = *step.shapes;
    if (magnitude_of(pair) == 0) return false;
    const int exponent = std::ilogb(magnitude_of(pair));
    if (exponent >= 0 && exponent < 30) return false;
    const ShapePair near_one =
        with_each_number(pair, [&](double x) { return rounded(std::ldexp(x, -exponent), step.settings.precision); });
    return with_each_number(near_one, [&](double x) { return std::ldexp(x, exponent); }) == pair &&
           method.says_hit(near_one, arithmetic_of(step.settings.precision)) != step.hit;
}

// The method gives this answer with no rounding too.
Diagnosis fault_of_design(const Step& step) {
    const ShapePair& pair = *step.shapes;
    const Method method = step.settings.method;
    if (step.relation == Relation::inside)
        return {Cause::inside, "It takes shapes to be solid, and here only outlines that meet should count."};
    if (step.relation == Relation::touch && method == Method::crossing_number)
        return {Cause::endpoint,
                "It counts a point on the outline as inside along some edges, and outside along others."};
    if (step.relation == Relation::touch)
        return {Cause::endpoint, "It counts a touch as a hit, and here a touch should not count."};
    for (const std::size_t which : {0U, 1U}) {
        if (method == Method::axes && !is_convex(pair[which]))
            return {Cause::concave,
                    fmt::format("The shadows meet on every axis that it tries. That proves a hit only for convex "
                                "shapes, and {} is concave.",
                                called(pair.kinds(), which)),
                    {},
                    "Split a concave polygon into convex pieces, and test each."};
    }
    for (const std::size_t which : {0U, 1U}) {
        if (method == Method::axes && has_zero_size(pair[which]))
            return {Cause::zero_length, fmt::format("It tries only the normals of edges, and {} has no area, so none "
                                                    "of its normals points along it.",
                                                    called(pair.kinds(), which))};
    }
    return {Cause::unexplained, "It gives the same answer with no rounding."};
}

Diagnosis fault_of_numbers(const ShapeMethod& method, const Step& step) {
    const std::string_view type = plain_name(step.settings.precision);
    const Run run = run_of_shapes(step);
    const auto marked = std::ranges::find_if(run.lines, [](const RunLine& line) { return !line.mark.empty(); });
    if (is_mended_by_scaling(method, step)) {
        const bool is_large = magnitude_of(*step.shapes) > 1;
        return {Cause::range,
                fmt::format("Its arithmetic {} a {}. It is right about the same pair at a {} scale.",
                            is_large ? "overflows" : "underflows in", type, is_large ? "smaller" : "larger")};
    }
    if (marked == run.lines.end()) return {Cause::rounding, "With no rounding it would be right."};
    if (!marked->passed)
        return {Cause::range, fmt::format("Line {} leaves the range of a {}. With exact numbers it would be right.",
                                          marked->number, type)};
    return {
        Cause::rounding,
        fmt::format("Rounding turns the test {} in line {}{}{}. With no rounding it would be right.", marked->condition,
                    marked->number, marked->filled.empty() ? "" : ", which becomes ", marked->filled)};
}

}  // namespace

// The two runs have the same lines until a test goes another way.
Run run_of_shapes(const Step& step) {
    const ShapeMethod& method = *find_shape_method(step.settings.method);
    Run run = method.lines(*step.shapes, arithmetic_of(step.settings.precision));
    const Run exact = method.lines(*step.shapes, Arithmetic::exact);
    const bool is_turned = step.verdict != Verdict::right && exact.lines.back().passed != step.hit;
    bool is_marked = false;
    for (std::size_t i = 0; i < std::min(run.lines.size(), exact.lines.size()); ++i) {
        RunLine& line = run.lines[i];
        const RunLine& twin = exact.lines[i];
        for (std::size_t k = 0; k < std::min(line.values.size(), twin.values.size()); ++k)
            line.values[k].exact = twin.values[k].value;
        if (is_turned && std::ranges::any_of(line.values, is_not_finite) && !std::exchange(is_marked, true))
            line.mark = fmt::format("this leaves the range of a {}", plain_name(step.settings.precision));
        if (line.passed == twin.passed) continue;
        if (is_turned && !is_marked)
            line.mark =
                twin.passed == true ? "with no rounding, this test passes" : "with no rounding, this test fails";
        break;
    }
    return run;
}

Diagnosis diagnose_shape_method(const Step& step) {
    const ShapeMethod& method = *find_shape_method(step.settings.method);
    const bool is_by_design = method.says_hit(*step.shapes, Arithmetic::exact) == step.hit;
    return is_by_design ? fault_of_design(step) : fault_of_numbers(method, step);
}

}  // namespace segstep
