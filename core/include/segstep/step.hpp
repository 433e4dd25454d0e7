// One comparison of two segments or other shapes: what a method says, and what exact arithmetic says.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "segstep/geometry.hpp"
#include "segstep/settings.hpp"
#include "segstep/shape.hpp"

namespace segstep {

// Only find_crossings gives `spike`: neighbours that run back over each other. Two shapes `touch` if neither reaches
// the other's inside, and one is `inside` the other if it is clear of its outline.
enum class Relation : std::uint8_t { apart, cross, touch, overlap, spike, inside };
enum class Verdict : std::uint8_t { right, missed, phantom, crashed, invalid };
enum class Cause : std::uint8_t {
    none,
    endpoint,
    zero_length,
    vertical,
    nudge,
    collinear,
    range,
    rounding,
    unexplained,
    crash,
    unbounded,
    order,
    tolerance,
    point,
    logic,
    parallel,
    unstable,
    truncation,
    offset,
    inside,
    corner,
    vertex,
    concave
};

std::span<const std::string_view> names(Relation);
std::span<const std::string_view> names(Verdict);
std::span<const std::string_view> names(Cause);  // Cause::none is ""

// What a method computed. Under f32 the doubles hold floats.
struct Evaluation {
    Pair given;                      // the coordinates after rounding to the precision; the audit judges these
    Pair used;                       // the same, with the ends that `nudge` moved
    std::array<double, 8> values{};  // in the order of value_names()
    std::optional<Point> point;      // (xi, yi); may be inf or NaN
    std::array<bool, 4> tests{};
    bool hit = false;
};

// Why the user's code is wrong about a pair.
struct Diagnosis {
    Cause cause = Cause::unexplained;
    std::string evidence;       // the plain claim about this pair, in sentences
    std::optional<Pair> twin;   // a pair as like it as possible that the code gets right
    std::string advice;         // empty if none is known to fit
    std::string statistics;     // what bears the claim out: counts over other pairs, and long digits. It may be empty.
    std::string function_name;  // "intersection"; empty for a log or a program
    std::optional<ShapePair> twin_shapes;  // in place of `twin`, unless the pair is two segments

    [[nodiscard]] std::optional<ShapePair> twin_pair() const { return twin ? *twin : twin_shapes; }
};

struct Step : Evaluation {
    StepIndex index = 0;
    SegmentIndex seg1 = 0;
    SegmentIndex seg2 = 1;
    Settings settings;
    Relation relation = Relation::apart;
    Verdict verdict = Verdict::right;
    Cause cause = Cause::none;
    // The verdict is a log's. Where it is wrong and has no diagnosis, `settings` names the built-in method whose
    // arithmetic the log shows.
    bool logged = false;
    std::shared_ptr<const Diagnosis> diagnosis;  // of a wrong verdict of the user's code

    // Set unless the pair is two segments. `given` then holds only the diagonals of their bounds.
    std::shared_ptr<const ShapePair> shapes;

    [[nodiscard]] ShapePair pair() const { return shapes ? *shapes : given; }

    // Only a built-in method for segments fills in `used`, `values` and `tests`. The user's code gives `hit` and
    // `point` alone.
    [[nodiscard]] bool has_arithmetic() const { return !logged && settings.function == nullptr && !shapes; }
};

// Runs the chosen method on a pair and audits its verdict. Throws Error unless the coordinates are finite in the
// chosen precision.
Step compare(const Pair& pair, const Settings& settings = {});
Step compare(const ShapePair& pair, const Settings& settings = {});  // or if a shape has a flaw

// The names of a method's own values, such as m1 and b1.
std::span<const std::string_view> value_names(Method method);

// How two segments lie. Exact for all finite coordinates.
Relation relation_of(const Pair& pair);
Relation relation_of(const ShapePair& pair);  // of shapes with no flaw

// The common point, correctly rounded; of an overlap, its end nearest line2's start. Costs about a microsecond.
std::optional<Point> common_point(const Pair& pair);

// The same for a step, whose lines may be rays or whole lines.
std::optional<Point> true_point(const Step& step);

// The verdict in plain words, with this step's numbers.
std::string sentence(const Step& step);

}  // namespace segstep
