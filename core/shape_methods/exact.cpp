// The audit's own answer, as a method. It takes every pair, and has one line.
#include "core/causes/shape_words.hpp"
#include "core/shape_methods/row.hpp"
#include "core/text/sentences.hpp"

namespace segstep::shape_tests {
namespace {

Diagram relation_diagram(const ShapePair& pair, Relation relation) {
    return {"Do they share a point?", as_sentence(truth_clause(pair, relation))};
}

struct ExactRelation {
    static constexpr Method id = Method::exact;
    static constexpr std::string_view summary = "the true relation, with no rounding";
    static constexpr std::string_view pairs = "every pair";
    static constexpr ShapeKinds example = two_segments;
    static constexpr std::string_view source{};

    static bool takes(const ShapePair& /*pair*/) { return true; }

    template <class Calculator>
    static bool compute(Calculator& calc, const ShapePair& pair) {
        const Relation relation = relation_of(pair);
        calc.stage("With no rounding");
        const bool hit = calc.test("relation(a, b) != apart", relation != Relation::apart);
        calc.explain(relation_diagram, pair, relation);
        return hit;
    }
};

}  // namespace

ShapeMethod exact_method() {
    return row_for<ExactRelation>();
}

}  // namespace segstep::shape_tests
