// Pairs whose coordinates come from public bug reports. The right values were computed with rational arithmetic.
#include <doctest/doctest.h>

#include <array>
#include <ostream>

#include "segstep/step.hpp"
#include "tests/core/pairs.hpp"

using namespace segstep;
using enum Relation;

namespace {

struct Reported {
    const char* kind;
    Precision precision;
    std::array<double, 8> coordinates;
    Relation relation;
    std::optional<Point> point;
    std::array<Verdict, 4> verdicts;  // of slope, nudge, parametric and orient
};

constexpr auto f64 = Precision::f64, f32 = Precision::f32;
constexpr auto right = Verdict::right, missed = Verdict::missed, phantom = Verdict::phantom;

// clang-format off
constexpr Reported reported[] = {
    {"vertical", f64,
     {214.0449379248163, 576.5354271366175, 214.0449379248163, 976.5354271366175,
      0, 928.0000019073486, 256.00000381469727, 831.9999980926514},
     cross, Point{214.0449379248163, 847.7331481920937}, {missed, right, right, right}},
    {"vertical", f32, {9.009702, 9.002425, 20, 5, 10, 0, 10, 10},
     cross, Point{10.0, 8.641780318449158}, {missed, right, right, right}},
    {"vertical", f64, {0.88033, 1.28211, 3.525, 1.28211, 2.0375, 1.1625, 2.0375, 1.2875},
     cross, Point{2.0375, 1.28211}, {missed, right, right, right}},
    {"horizontal", f64,
     {284, 158, 246, 158,
      303.89273932825165, 198.88732201874024, 257.05152496464524, 155.2765362319343},
     cross, Point{259.9767267896047, 158.0}, {right, right, right, right}},
    {"parallel", f64, {0, 0, 3, 3, 0, 1, 3, 4},
     apart, std::nullopt, {right, right, right, right}},
    {"parallel", f64,
     {34.35, 36.557426400375626, 25.4, 36.557426400375626,
      25.4, 36.55742640037563, 31.25, 36.55742640037563},
     apart, std::nullopt, {right, phantom, right, right}},
    {"collinear-overlap", f64, {0, 1, 0, 3, 0, 0, 0, 4},
     overlap, Point{0.0, 1.0}, {missed, missed, missed, right}},
    {"collinear-overlap", f64, {0.0, 0.0, 10.000000, 10.000000, 5.0, 5.0, 20.000000, 20.000000},
     overlap, Point{5.0, 5.0}, {missed, missed, missed, right}},
    {"collinear-disjoint", f64, {0, 0, 50, 50, 51, 51, 100, 100},
     apart, std::nullopt, {right, right, right, right}},
    {"shared-endpoint", f32, {0, 0, 1, 0, 0, 0, 0, 1},
     touch, Point{0.0, 0.0}, {missed, right, right, right}},
    {"shared-endpoint", f64,
     {13.3930069, 52.5275117, 13.3928956, 52.5274816,
      13.392838775, 52.527573275, 13.3928956, 52.5274816},
     touch, Point{13.3928956, 52.5274816}, {right, right, missed, right}},
    {"shared-endpoint", f64, {325, 421, 0, 0, 0, 1023, 0, 0},
     touch, Point{0.0, 0.0}, {missed, right, right, right}},
    {"t-junction", f32, {585, 95, 581, 98, 585, 105, 585, 45},
     touch, Point{585.0, 95.0}, {missed, missed, right, right}},
    {"t-junction", f32, {2, -1, 2, 1, 1, 0, 2, 0},
     touch, Point{2.0, 0.0}, {missed, missed, right, right}},
    {"t-junction", f64, {3, 4, 3, 1, 3, 2, 4, 2},
     touch, Point{3.0, 2.0}, {missed, right, right, right}},
    {"t-junction", f64, {0, 0, 50, 50, 25, 50, 75, 50},
     touch, Point{50.0, 50.0}, {right, missed, right, right}},
    {"decimal-vs-binary", f64, {2, 0, 0, 2, 0, 3, 0.4, 1.6},
     apart, std::nullopt, {right, right, right, phantom}},
    {"zero-length", f64, {56.6598662, 34.32530824, 58.18386662, 35.87470824, 58.05, 34.1964, 58.05, 34.1964},
     apart, std::nullopt, {right, right, right, right}},
    {"nearly-parallel", f32, {31.485935, 199.49142, 35.280785, 203.2859, 36.99131, 204.99626, 35.280785, 203.2859},
     touch, Point{35.280784606933594, 203.28590393066406}, {missed, missed, right, right}},
    {"huge-coordinates", f64,
     {16399619.87946683, -199438.8133075837, 16399700.34999472, -199438.8133075837,
      16399659.76235549, -199423.8133075837, 16399659.76235549, -199463.8133075837},
     cross, Point{16399659.76235549, -199438.8133075837}, {missed, right, right, right}},
    {"huge-coordinates", f64, {53770, -93790, 53770, 6410, 105180, -92980, 5180, -92980},
     cross, Point{53770.0, -92980.0}, {missed, right, right, right}},
    {"near-endpoint", f64,
     {0.0, 0.0, -10.0, 1.2246467991473533e-15,
      -9.999143275740073, -0.13089595571333978, -10.0, 1.0535676356486768e-13},
     cross, Point{-10.0, 1.2246467991473533e-15}, {right, right, right, right}},
    {"point-outside-segments", f64, {2.0, 1.0, 1.0, 2.0, 1.0, 0.0, 1.0, 1.0},
     apart, std::nullopt, {right, right, right, right}},
    {"line-vs-segment", f32, {0, 0, 0, 295.53336, 191.92181, 100, 40, 230},
     apart, std::nullopt, {right, right, right, right}},
    {"line-vs-segment", f64, {0, -200, 0, 200, 0, -600, 300, -600},
     apart, std::nullopt, {right, right, right, right}},
    {"wrong-point", f64, {1.5, 1.5, 3.0, 1.5, 3.0, 1.0, 2.0, 2.0},
     cross, Point{2.5, 1.5}, {right, right, right, right}},
};
// clang-format on

}  // namespace

TEST_CASE("each reported pair has its right relation and point, and each method its known verdict") {
    for (const Reported& pair : reported) {
        INFO(std::string(pair.kind), " at ", pair.coordinates[0]);
        for (std::size_t method = 0; method < segment_methods.size(); ++method) {
            const Step step = compare(test::pair(pair.coordinates), {static_cast<Method>(method), pair.precision});
            CHECK(step.relation == pair.relation);
            CHECK(common_point(step.given) == pair.point);
            if (method < pair.verdicts.size()) CHECK(step.verdict == pair.verdicts[method]);
            if (step.settings.method == Method::exact) CHECK(step.verdict == right);
        }
    }
}
