// The built-in methods for shapes, held against the audit.
#include <doctest/doctest.h>

#include <set>

#include "core/exact/shape_outline.hpp"
#include "core/judge/diagram.hpp"
#include "core/judge/line_words.hpp"
#include "core/model/shape_text.hpp"
#include "core/predicates/variations.hpp"
#include "core/shape_methods/shape_method.hpp"
#include "tests/containing.hpp"
#include "tests/method_pairs.hpp"

using namespace segstep;
using namespace segstep::test;

namespace {

Step compared(std::string_view text, const Settings& settings = {}) {
    const std::vector<Shape> shapes = shapes_in_text(text);
    return compare(ShapePair(shapes.at(0), shapes.at(1)), settings);
}

}  // namespace

TEST_CASE("a pair gets the chosen method if that takes it, and else the usual one for its kinds") {
    using enum Method;
    const std::pair<std::string_view, Method> usual[] = {{"circle 0 0 1 capsule 0 0 1 1 1", distance},
                                                         {"point 0 0 segment 0 0 1 1", distance},
                                                         {"box 0 0 1 1 box 1 1 2 2", ranges},
                                                         {"box 0 0 1 1 circle 1 1 2", clamp},
                                                         {"triangle 0 0 4 0 0 4 point 1 1", crossing_number},
                                                         {"polygon 0 0 4 0 0 4 box 1 1 2 2", axes},
                                                         {"polygon 0 0 4 0 1 1 0 4 box 1 1 2 2", exact},
                                                         {"ray 0 0 1 1 circle 5 5 1", exact},
                                                         {"segment 0 0 1 1 segment 0 1 1 0", nudge}};
    for (const auto& [text, method] : usual) {
        INFO(text);
        CHECK(compared(text).settings.method == method);
        CHECK(compared(text, {clamp}).settings.method == method);
        CHECK(compared(text, {exact}).settings.method == exact);
    }
    CHECK(compared("box 0 0 1 1 box 1 1 2 2", {axes}).settings.method == axes);
}

TEST_CASE("with no rounding, each method for shapes is right wherever the shapes do not just touch") {
    for (const Method method : methods_for_shapes) {
        int hits = 0, misses = 0;
        for (const ShapePair& pair : pairs_for_method(method, 1500, 1)) {
            const Relation relation = relation_of(pair);
            const bool is_out_of_scope =
                method == Method::axes && (!is_convex(pair.first) || !is_convex(pair.second) ||
                                           has_zero_size(pair.first) || has_zero_size(pair.second));
            if (is_out_of_scope || (method == Method::crossing_number && relation == Relation::touch)) continue;
            const bool hit = find_shape_method(method)->says_hit(pair, Arithmetic::exact);
            REQUIRE_MESSAGE(hit == (relation != Relation::apart), name(method), ": ", pair_text(pair));
            ++(hit ? hits : misses);
        }
        CHECK(std::min(hits, misses) > 30);
    }
}

TEST_CASE("each line of a method for shapes has a value, words and a figure, and the last gives the verdict") {
    for (const Method method : methods_for_shapes) {
        for (const ShapePair& pair : pairs_for_method(method, 60, 0.1)) {
            const Step step = compare(pair, {method});
            const Run run = run_of_shapes(step);
            INFO(pair_text(pair));
            CHECK(run.lines.at(run.verdict_line).passed == step.hit);
            for (std::size_t i = 0; i < run.lines.size(); ++i) {
                const LineWords words = words_for_line(run, i, step);
                REQUIRE(run.lines[i].diagram);
                CHECK_FALSE((run.lines[i].values.empty() || run.lines[i].diagram->parts.empty()));
                CHECK_FALSE((words.title.empty() || words.words.empty() || run.lines[i].stage.empty()));
            }
        }
    }
}

TEST_CASE("a wrong verdict of a method for shapes has a cause that is true of it") {
    std::set<Cause> seen;
    for (const Method method : methods_for_shapes) {
        for (const double unit : {0.1, 0x1p70, 0x1p-90}) {
            for (const ShapePair& pair : pairs_for_method(method, 400, unit)) {
                const Step step =
                    compare(pair, {.method = method, .precision = Precision::f32, .touch_of_areas = Touch::hit});
                if (step.verdict == Verdict::right) continue;
                INFO(pair_text(*step.shapes), ": ", sentence(step));
                const auto& [first, second] = *step.shapes;
                seen.insert(step.cause);
                const bool is_of_numbers =
                    find_shape_method(method)->says_hit(*step.shapes, Arithmetic::exact) != step.hit;
                CHECK(is_of_numbers == (step.cause == Cause::rounding || step.cause == Cause::range));
                if (step.cause == Cause::range) CHECK(unit != 0.1);
                if (step.cause == Cause::concave) CHECK_FALSE((is_convex(first) && is_convex(second)));
                if (step.cause == Cause::endpoint) CHECK(step.relation == Relation::touch);
                if (is_of_numbers)
                    CHECK(std::ranges::any_of(run_of_shapes(step).lines,
                                              [](const RunLine& line) { return !line.mark.empty(); }));
            }
        }
    }
    for (const Cause cause : {Cause::rounding, Cause::range, Cause::concave, Cause::endpoint})
        CHECK(seen.contains(cause));
    CHECK_FALSE(seen.contains(Cause::unexplained));
}

TEST_CASE("the sentence for a method for shapes says what went wrong") {
    CHECK(sentence(compared("circle 0 0 0.5 point .3 .4")) == Containing{"Rounding turns the test d2 <= r2 in line 5"});
    CHECK(sentence(compared("circle 0 0 1e200 circle 3e200 0 1e200")) == Containing{"overflows a double"});
    CHECK(sentence(compared("circle 0 0 1e-30 circle 3e-30 0 1e-30", {.precision = Precision::f32})) ==
          Containing{"underflows in a float"});
    CHECK(sentence(compared("polygon 0 0 9 0 1 1 0 9 box 2 2 3 3", {Method::axes})) ==
          Containing{"the polygon is concave"});
    CHECK(compared("triangle 0 0 1 1 2 2 triangle 3 3 4 4 5 5").cause == Cause::zero_length);
    CHECK(compared("box 0 0 1 1 box 1 0 2 1", {.touch_of_areas = Touch::miss}).cause == Cause::endpoint);
}

TEST_CASE("shapes are varied over the methods that take them, in both precisions") {
    const std::vector<Variation> all = variations(compared("box 0 0 1 1 box 1 1 2 2").pair(), {});
    REQUIRE(all.size() == 6);
    CHECK(all[2].orders[0].settings.method == Method::axes);
    CHECK(all[2].orders[1].shapes->first == all[2].orders[0].shapes->second);
}
