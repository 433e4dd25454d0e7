#include "core/query/expression.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <bit>
#include <string>

#include "core/methods/listing.hpp"
#include "core/methods/methods.hpp"
#include "core/query/fields.hpp"
#include "core/query/step_block.hpp"
#include "tests/trace/logs.hpp"
#include "tests/trace/scenes.hpp"
#include "tests/trace/targets.hpp"

using namespace segstep;
using namespace segstep::test;

namespace {

// One step: `slope` misses a vertical wall, with m1 inf, b1 -inf and xi NaN.
Trace wall(Method method = Method::slope) {
    return {scene_of({{{2, 0}, {2, 8}}, {{0, 1}, {4, 3}}}), {method}};
}

std::vector<StepIndex> matches(const Trace& trace, const Expression& expression,
                               Direction direction = Direction::forward) {
    std::vector<StepIndex> found;
    for_each_match(trace, expression, {0, trace.size()}, direction, [&](StepIndex step) {
        found.push_back(step);
        return true;
    });
    if (direction == Direction::backward) std::ranges::reverse(found);
    return found;
}

bool holds(const std::string& text, const Trace& trace = wall()) {
    const Expression expression(text, trace);
    const bool result = expression.matches(trace.step(0));
    CHECK(matches(trace, expression).empty() != result);
    return result;
}

std::string names_of(const std::vector<Field>& fields) {
    std::string names;
    for (const Field& field : fields) names += field.name + ' ';
    return names;
}

void check_against_each_step(const Trace& trace, std::vector<std::string> texts, Direction direction) {
    for (const Field& field : step_fields(trace)) {
        if (field.is_text) continue;
        texts.push_back(field.name + (field.group == FieldGroup::position ? " > 9" : " > 0"));
    }
    std::vector<Step> steps;
    steps.reserve(trace.size());
    for (StepIndex i = 0; i < trace.size(); ++i) steps.push_back(trace.step(i));
    for (const std::string& text : texts) {
        CAPTURE(text);
        const Expression expression(text, trace);
        std::vector<StepIndex> expected;
        for (const Step& step : steps) {
            if (expression.matches(step)) expected.push_back(step.index);
        }
        CHECK(matches(trace, expression, direction) == expected);
    }
}

std::vector<std::string> conditions() {
    return {"wrong",
            "!wrong",
            "missed || x1 > u1",
            "phantom",
            R"(cause == "endpoint")",
            R"(cause != "")",
            R"(relation == "touch" && !hit)",
            "isnan(ex)",
            "ex != 1",
            "xi - yi",
            "!(hit && xi >= 0) && seg2 - seg1 < 4",
            "hit && xi >= -1 && xi <= 2 && yi >= 0 && yi <= 9"};
}

}  // namespace

TEST_CASE("a step's fields come in the order of output, and empty ones hold nothing") {
    const std::vector<Field> fields = step_fields(Method::orient);
    CHECK(names_of(fields) ==
          "step seg1 seg2 x1 y1 x2 y2 u1 v1 u2 v2 o1 o2 o3 o4 xi yi test1 test2 test3 test4 hit relation ex ey verdict "
          "cause sentence clearance error ");
    const Step apart = compare({{{0, 0}, {1, 0}}, {{0, 2}, {1, 3}}}, {Method::orient});
    std::vector<Field> empty = fields;
    std::erase_if(empty, [&](const Field& field) { return field.read(apart) != Value(); });
    CHECK(names_of(empty) == "xi yi ex ey cause error ");
    CHECK(fields.front().read(apart) == Value(std::uint64_t{1}));
}

TEST_CASE("expressions have C's precedence and read a step's fields") {
    for (const char* text :
         {"1 + 2 * 3 == 7", "(1 + 2) * 3 == 9", "8 / 4 / 2 == 1", "3 - 2 - 1 == 0", "-2 * -.5e+1 == 10", "1 || 0 && 0",
          "1 < 2 == true", "abs(-m2) == 0.5", "isinf(m1) && isnan(xi)", "0.1 + 0.2 + 0.3 != 0.6",
          "step == 1 && seg1 == 1 && seg2 == 2", "x1 == 2 && v2 == 3 && ex == 2 && ey == 2",
          "wrong && missed && !phantom && hit == false", R"(cause == "vertical")", "'cross' == relation",
          R"(verdict != "right" && sentence != "")"}) {
        CAPTURE(text);
        CHECK(holds(text));
    }
    CHECK(holds(R"(cause == "")", wall(Method::nudge)));
}

TEST_CASE("NaN is not true") {
    for (const char* text : {"xi", "xi && 1", "xi || 0", "xi >= 0", "xi < 0", "xi == xi", "0 / 0"})
        CHECK_FALSE(holds(text));
    CHECK(holds("!xi"));
}

TEST_CASE("a bad expression is refused with its cause and the place of the fault") {
    struct Case {
        std::string text;
        std::size_t position;
        std::string cause;
    };
    std::string chain = "1";
    while (chain.size() < 3000) chain += "+1";
    for (const Case& bad : std::vector<Case>{{"hit = 0", 4, "write =="},
                                             {"m1 > 1,5", 6, "decimals with a point"},
                                             {"hit & wrong", 4, "write &&"},
                                             {"hit or wrong", 4, "write ||"},
                                             {"0 < m1 < 1", 7, "do not chain"},
                                             {R"(cause == "verticle")", 9, R"("zero-length", "vertical")"},
                                             {"cause == vertical", 9, "in quotes"},
                                             {"cause == \"vertical", 9, "never closed"},
                                             {"cause", 0, "holds text"},
                                             {"cause == 3", 0, "holds text"},
                                             {R"(m1 == "x")", 6, "m1 holds numbers"},
                                             {"cause == verdict", 9, "in quotes"},
                                             {"t > 0", 0, "no field \"t\""},
                                             {"sin(m1)", 0, "no function"},
                                             {"abs(m1", 6, "at the end"},
                                             {"m1 ^ 2", 3, "expected an operator"},
                                             {"hit ? 1 : 0", 4, "expected an operator"},
                                             {"hit &&", 6, "at the end"},
                                             {"2x > 1", 0, "not a number"},
                                             {" ", 1, "empty"},
                                             {std::string(100, '(') + "1", 64, "nested"},
                                             {chain, 2000, "longer"}}) {
        CAPTURE(bad.text);
        try {
            const Expression accepted(bad.text, wall());
            FAIL_CHECK("it was accepted");
        } catch (const ExpressionError& error) {
            const std::string message = error.what();
            CHECK(error.position() == bad.position);
            CHECK(message.find(bad.cause) < message.find('\n'));
            CHECK(message.find("\n  " + bad.text + "\n  " + std::string(bad.position, ' ') + "^\nfields: step seg1") !=
                  std::string::npos);
        }
    }
}

TEST_CASE("the index serves just the expressions that no distant pair can match") {
    const Trace slope = wall(), parametric = wall(Method::parametric);
    const auto indexed = [](const Trace& trace, const char* text) {
        return is_indexed(trace, Expression(text, trace));
    };
    for (const char* text : {"missed", R"(relation == "touch")", "ex + x1 > 5", "x1 > 0 && missed"}) {
        CHECK(indexed(slope, text));
        CHECK(indexed(parametric, text));
    }
    for (const char* text : {"wrong", "hit && x1 > 0", R"(cause == "vertical")", "phantom || missed"}) {
        CHECK(indexed(slope, text));
        CHECK_FALSE(indexed(parametric, text));
    }
    for (const char* text : {"!hit", "hit || x1 > 0", R"(cause != "vertical")", "isnan(ex)", "ex != x1", "1"}) {
        CHECK_FALSE(indexed(slope, text));
    }
}

TEST_CASE("searching for matches finds what asking each step finds") {
    for_each_setting([](SceneStyle shape, const Settings& settings, std::uint64_t seed) {
        if (seed % 3 != 0 && shape != SceneStyle::grid) return;
        CAPTURE(seed);
        const Trace trace(random_scene(shape, settings.precision, 28, seed), settings);
        check_against_each_step(trace, conditions(), seed % 2 == 0 ? Direction::forward : Direction::backward);
    });
    const auto log = log_of(Trace(random_scene(SceneStyle::grid, Precision::f64, 60, 1), {}));
    check_against_each_step(Trace(log, {}), conditions(), Direction::backward);
    log->has_verdicts = false;
    check_against_each_step(Trace(log, {Method::slope, Precision::f32}), conditions(), Direction::forward);
}

TEST_CASE("a method gives the same bits in the vectors of every instruction set as on one pair") {
    const auto same = [](double a, double b) {
        return std::bit_cast<std::uint64_t>(a) == std::bit_cast<std::uint64_t>(b) || (std::isnan(a) && std::isnan(b));
    };
    for_each_setting([&](SceneStyle shape, const Settings& settings, std::uint64_t seed) {
        if (!listing_of(settings).rounds) return;
        CAPTURE(seed);
        const auto scene = random_scene(shape, settings.precision, block_size + 2, seed);
        const auto columns = std::make_unique<MethodColumns>();
        std::vector<Evaluation> expected;
        for (SegmentIndex row = 0; row < block_size; ++row) {
            expected.push_back(evaluate({scene->segment(row), scene->segment(row + 2)}, settings));
            const auto ends = std::bit_cast<std::array<double, 8>>(expected.back().given);
            for (std::size_t k = 0; k < ends.size(); ++k) columns->ends[k][row] = ends[k];
        }
        on_every_target([&] {
            run_method(settings, *columns);
            bool agrees = true;
            for (std::size_t row = 0; row < block_size; ++row) {
                const Evaluation& one = expected[row];
                for (std::size_t k = 0; k < one.values.size(); ++k)
                    agrees &= same(columns->values[k][row], one.values[k]);
                for (std::size_t k = 0; k < one.tests.size(); ++k)
                    agrees &= (columns->tests[k][row] == 1) == one.tests[k];
                if (!listing_of(settings).computes_point) continue;
                agrees &= same(columns->point[0][row], one.point->x) && same(columns->point[1][row], one.point->y);
            }
            CHECK(agrees);
        });
    });
}

TEST_CASE("a log's frame, place and values are fields, under names that collide with no other") {
    const auto log = log_of(wall());
    log->frames[0].number = 7;
    log->sources.emplace_back("lasso.c:12");
    log->value_names = {"d", "hit", "t max", "values_hit", "absent"};
    log->values = {{0, 0.5}, {1, 2}, {2, 3}, {3, 4}};
    log->rows[0].at = 1;
    log->rows[0].value_count = 4;
    const Trace trace(log, {});
    CHECK(names_of(step_fields(trace))
              .find("v2 frame at precision d values_hit t max values_values_hit absent xi yi hit ") !=
          std::string::npos);
    CHECK(holds(R"(frame == 7 && at == "lasso.c:12" && precision == "f64")", trace));
    CHECK(holds("d == 0.5 && !hit && values_hit == 2 && t_max == 3 && isnan(absent)", trace));
    CHECK_THROWS_AS(Expression("m1 > 0", trace), ExpressionError);
}
