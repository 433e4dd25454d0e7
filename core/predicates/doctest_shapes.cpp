#include "core/predicates/doctest_shapes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/causes/shape_words.hpp"
#include "core/judge/shape_verdict.hpp"
#include "core/shape_methods/shape_method.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

std::string_view numbers_in_words(ShapeKind kind) {
    switch (kind) {
        case ShapeKind::point: return "x, y";
        case ShapeKind::circle: return "x, y, r";
        case ShapeKind::capsule: return "x1, y1, x2, y2, r";
        case ShapeKind::box: return "its least x and y, then its greatest";
        default: return has_area(kind) ? "the x and y of each vertex" : "x1, y1, x2, y2";
    }
}

std::string braced_numbers(const Shape& shape, Precision precision) {
    std::string text;
    for (const double number : shape.numbers())
        text.append(text.empty() ? "{" : ", ") += cpp_literal(number, precision);
    return text + '}';
}

}  // namespace

std::string cpp_literal(double value, Precision precision) {
    std::string text = exact_text(value, precision);
    if (!std::isfinite(value)) return std::isnan(value) ? "NAN" : value < 0 ? "-INFINITY" : "INFINITY";
    if (text.find_first_of(".e") == std::string::npos) text += ".0";
    return precision == Precision::f32 ? text + 'f' : text;
}

ShapeTestText doctest_of_shapes(const Step& step, bool with_method) {
    if (step.verdict == Verdict::invalid)
        return {"", fmt::format("\n// Step {} has no right answer. {}\n", step.index + 1, sentence(step))};
    const ShapePair& pair = *step.shapes;
    const auto [first, second] = pair.kinds();
    // Exact arithmetic does not fit in a few lines, so the usual method stands in for it if there is one.
    const Method wanted = step.settings.method == Method::exact ? Settings{}.method : step.settings.method;
    const ShapeMethod* method = with_method ? &shape_method_for(pair, wanted) : nullptr;
    const bool has_body = method != nullptr && !method->source.empty();
    std::string called = fmt::format("{}_meets_{}{}{}", name(first), name(second), has_body ? "_by_" : "",
                                     has_body ? name(method->id) : "");
    std::ranges::replace(called, '-', '_');

    const std::string remark =
        has_body ? fmt::format(
                       ": segstep's method `{}`.\n// Compile with -ffp-contract=off for the same arithmetic as "
                       "segstep's.",
                       name(method->id))
                 : ".";
    std::string function = fmt::format(
        "\n// CALL YOUR OWN FUNCTION HERE, in place of this body{}\n// `a` holds {}, and `b` holds {}.\n"
        "template <class Real>\nstatic bool {}(const std::vector<Real>& a, const std::vector<Real>& b) {{\n{}}}\n",
        remark, numbers_in_words(first), numbers_in_words(second), called,
        has_body ? method->source
                 : "    FAIL(\"call your own function here\");\n    (void)a, (void)b;\n    return false;\n");

    const bool floats = step.settings.precision == Precision::f32 && try_to_receive(pair, Precision::f32, {}) == pair;
    const Precision precision = floats ? Precision::f32 : Precision::f64;
    // Where either answer is right, the test keeps the one that was given.
    const bool expected = step.verdict == Verdict::right
                              ? step.hit
                              : verdict_of(true, step.relation, pair.kinds(), step.settings) == Verdict::right;
    return {
        std::move(function),
        fmt::format(
            "\nTEST_CASE(\"step {0}: {1}\") {{\n    const std::vector<{2}> a{3};\n    const std::vector<{2}> b{4};\n"
            "    CHECK({5}(a, b) == {6});\n}}\n",
            step.index + 1, truth_clause(pair, step.relation), plain_name(precision),
            braced_numbers(pair.first, precision), braced_numbers(pair.second, precision), called, expected)};
}

}  // namespace segstep
