#include "core/methods/description.hpp"

#include "segstep/step.hpp"

namespace segstep {
namespace {

MethodDescription slope_family(std::string_view summary) {
    return {summary,
            {"m1", "b1", "m2", "b2", "p1", "p2", "p3", "p4"},
            {{"Slopes and intercepts",
              {{"m1", "(y2-y1)/(x2-x1)"}, {"b1", "y1 - m1*x1"}, {"m2", "(v2-v1)/(u2-u1)"}, {"b2", "v1 - m2*u1"}}},
             {"Crossing", {{"xi", "-(b1-b2)/(m1-m2)"}, {"yi", "b1 + m1*xi"}}}},
            {{{{"p1", "(x1-xi)*(xi-x2)"}, "p1 >= 0", "xi is within line 1"},
              {{"p2", "(y1-yi)*(yi-y2)"}, "p2 >= 0", "yi is within line 1"},
              {{"p3", "(u1-xi)*(xi-u2)"}, "p3 >= 0", "xi is within line 2"},
              {{"p4", "(v1-yi)*(yi-v2)"}, "p4 >= 0", "yi is within line 2"}}}};
}

MethodDescription parametric_method() {
    return {"the cross-product test, with t and u along each segment",
            {"d", "t", "u"},
            {{"Cross products",
              {{"d", "(x2-x1)*(v2-v1) - (y2-y1)*(u2-u1)"},
               {"t", "((u1-x1)*(v2-v1) - (v1-y1)*(u2-u1))/d"},
               {"u", "((u1-x1)*(y2-y1) - (v1-y1)*(x2-x1))/d"}}},
             {"Crossing", {{"xi", "x1 + t*(x2-x1)"}, {"yi", "y1 + t*(y2-y1)"}}}},
            {{{{}, "t >= 0", "not before line 1's start"},
              {{}, "t <= 1", "not past line 1's end"},
              {{}, "u >= 0", "not before line 2's start"},
              {{}, "u <= 1", "not past line 2's end"}}}};
}

MethodDescription orient_family(std::string_view summary) {
    return {summary,
            {"o1", "o2", "o3", "o4"},
            {{"Line 2's ends against line 1",
              {{"o1", "(x2-x1)*(v1-y1) - (y2-y1)*(u1-x1)"}, {"o2", "(x2-x1)*(v2-y1) - (y2-y1)*(u2-x1)"}}},
             {"Line 1's ends against line 2",
              {{"o3", "(u2-u1)*(y1-v1) - (v2-v1)*(x1-u1)"}, {"o4", "(u2-u1)*(y2-v1) - (v2-v1)*(x2-u1)"}}}},
            {{{{}, "[x1, x2] meets [u1, u2]", "the x ranges meet"},
              {{}, "[y1, y2] meets [v1, v2]", "the y ranges meet"},
              {{}, "o1, o2 opposite or zero", "line 2 reaches across line 1"},
              {{}, "o3, o4 opposite or zero", "line 1 reaches across line 2"}}}};
}

}  // namespace

const MethodDescription& describe(Method method) {
    static const std::array descriptions{
        slope_family("the slope-intercept test, y = mx + b"),
        slope_family("the slope-intercept test, after tilting vertical and horizontal segments"),
        parametric_method(),
        orient_family("the side test, by the signs of four cross products"),
        orient_family("the side test with exact signs"),
    };
    return descriptions.at(static_cast<std::size_t>(method));
}

std::span<const std::string_view> value_names(Method method) {
    return describe(method).value_names;
}

}  // namespace segstep
