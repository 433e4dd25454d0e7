#include "core/predicates/doctest_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "core/judge/verdict.hpp"
#include "core/methods/listing.hpp"
#include "core/methods/methods.hpp"
#include "core/predicates/doctest_shapes.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

bool reads(const Listing::Line& line, std::size_t slot) {
    const auto is_it = [&](std::size_t read) { return read == slot; };
    return line.condition.reads(is_it) || (line.assignment && line.assignment->formula.reads(is_it));
}

// A listing's formulas are C++ as they stand. What no line reads is left out, or the compiler would warn of it.
std::string method_code(const Settings& settings) {
    const Listing& listing = listing_of(settings);
    const auto is_read = [&](std::size_t slot) {
        return std::ranges::any_of(listing.lines, [&](const Listing::Line& line) { return reads(line, slot); });
    };
    std::string code, tests;
    if (is_read(Listing::nudge_slot))
        code += fmt::format("    const Real nudge = Real({});\n", cpp_literal(*settings.nudge, Precision::f64));
    for (const Listing::Line& line : listing.lines) {
        if (line.assignment && is_read(line.assignment->slot)) {
            const std::string start = line.kind == Listing::Line::Kind::move
                                          ? fmt::format("if ({})", listing.text(line.condition))
                                          : "const Real";
            code += fmt::format("    {} {} = {};\n", start, listing.names[line.assignment->slot],
                                listing.text(line.assignment->formula));
        }
        if (line.kind == Listing::Line::Kind::test)
            tests += fmt::format("{}({})", tests.empty() ? "" : " &&\n           ", listing.text(line.condition));
    }
    return fmt::format("    using namespace std;\n{}    return {};\n", code, tests);
}

std::string title(const Step& step) {
    const std::optional<Point> point = true_point(step);
    const std::string how = step.relation == Relation::apart ? "are apart"
                            : step.relation == Relation::overlap
                                ? "overlap from " + short_text(*point)
                                : fmt::format("{} at {}", name(step.relation), short_text(*point));
    return fmt::format("step {}: the segments {}", step.index + 1, how);
}

std::string doctest_case(const Step& step) {
    const bool floats = step.settings.precision == Precision::f32 && rounded(step.given, Precision::f32) == step.given;
    const Precision precision = floats ? Precision::f32 : Precision::f64;
    const auto declare = [&](const Segment& s, char x, char y) {
        return fmt::format("    const {0} {1}1 = {3}, {2}1 = {4}, {1}2 = {5}, {2}2 = {6};\n",
                           floats ? "float" : "double", x, y, cpp_literal(s.start.x, precision),
                           cpp_literal(s.start.y, precision), cpp_literal(s.end.x, precision),
                           cpp_literal(s.end.y, precision));
    };
    const bool expected = verdict_of(true, step.relation, step.settings.touch) == Verdict::right;
    return fmt::format(
        "\nTEST_CASE(\"{}\") {{\n{}{}    CHECK(segments_meet(x1, y1, x2, y2, u1, v1, u2, v2) == {});\n}}\n",
        title(step), declare(step.given.line1, 'x', 'y'), declare(step.given.line2, 'u', 'v'), expected);
}

// Each function is written just before the first test that calls it, since the kinds of the pairs are not known sooner.
TestFile doctest_file(std::string_view remark, std::string_view body, bool with_method) {
    const std::string for_segments = fmt::format(R"(
// CALL YOUR OWN FUNCTION HERE, in place of this body{}
template <class Real>
static bool segments_meet(Real x1, Real y1, Real x2, Real y2, Real u1, Real v1, Real u2, Real v2) {{
{}}}
)",
                                                 remark, body);
    const auto test = [=, written = std::set<std::string>()](const Step& step, std::size_t number) mutable {
        if (number == 1) written.clear();
        const ShapeTestText text =
            step.shapes ? doctest_of_shapes(step, with_method) : ShapeTestText{for_segments, doctest_case(step)};
        const auto once = [&](const std::string& part) { return written.insert(part).second ? part : ""; };
        const std::string header = once(step.shapes ? "\n#include <vector>\n" : "");
        return header + once(text.function) + text.test;
    };
    return {"#include <doctest/doctest.h>\n\n#include <algorithm>\n#include <cmath>\n", test};
}

}  // namespace

TestFile doctest_file_with_method(Settings settings) {
    if (!takes_two_segments(settings.method)) settings.method = Settings{}.method;
    // Exact arithmetic does not fit in a few lines; the plain side test comes nearest.
    if (!listing_of(settings).rounds) settings.method = Method::orient;
    return doctest_file(
        fmt::format(": segstep's method `{}`.\n// Compile with -ffp-contract=off for the same arithmetic as segstep's.",
                    name(settings.method)),
        method_code(settings), true);
}

TestFile doctest_file_to_fill_in() {
    return doctest_file(".",
                        "    FAIL(\"call your own function here\");\n    (void)x1, (void)y1, (void)x2, (void)y2, "
                        "(void)u1, (void)v1, (void)u2, (void)v2;\n    return false;\n",
                        false);
}

}  // namespace segstep
