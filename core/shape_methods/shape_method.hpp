// The built-in methods for other shapes than two segments, and which of them a pair gets.
#pragma once

#include <span>
#include <string_view>

#include "core/judge/run.hpp"
#include "segstep/document.hpp"

namespace segstep {

// How a method computes: in one of the two precisions, or with no rounding at all.
enum class Arithmetic : std::uint8_t { f64, f32, exact };

constexpr Arithmetic arithmetic_of(Precision precision) {
    return precision == Precision::f32 ? Arithmetic::f32 : Arithmetic::f64;
}

struct ShapeMethod {
    Method id;
    std::string_view summary;
    std::string_view pairs;  // that it takes, in words: "a circle and a box"
    ShapeKinds example;      // the kinds that it is best known for
    bool (*takes)(const ShapePair&);

    // The pair must be one that it takes, with numbers that the arithmetic can hold.
    bool (*says_hit)(const ShapePair&, Arithmetic);
    Run (*lines)(const ShapePair&, Arithmetic);

    // The same arithmetic as the body of a C++ function, for a copied test. The shapes are vectors of Real, `a` and
    // `b`. It is empty if it would not fit in a few lines.
    std::string_view source;
};

std::span<const ShapeMethod> shape_method_table();  // `exact` comes last
const ShapeMethod* find_shape_method(Method method);

// The chosen one if it takes the pair, and else the usual one. The pair has no flaw, and is not two segments.
const ShapeMethod& shape_method_for(const ShapePair& pair, Method chosen);

// These two are for any pair with no flaw.
bool method_takes(Method method, const ShapePair& pair);
std::vector<Method> methods_that_take(const ShapePair& pair);

std::string_view summary_of(Method method, ShapeKinds kinds);  // of a pair that it takes

// Gives "the method clamp takes a circle and a box", to begin an error with.
std::string what_method_takes(Method method);

// Throws Error if the method takes no pair of the document. A log's own verdicts need no method.
void require_method_fits(Method method, const Document& document);

// For a step of one of these methods. Each value has its exact twin, and the line that goes wrong is marked.
Run run_of_shapes(const Step& step);

// For a wrong step of one of these methods.
Diagnosis diagnose_shape_method(const Step& step);

}  // namespace segstep
