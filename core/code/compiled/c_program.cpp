#include "core/code/compiled/c_program.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/code/calls/shape_trial.hpp"
#include "core/code/test_case.hpp"
#include "core/text/ascii.hpp"

namespace segstep {
namespace {

constexpr std::string_view each_number = "n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[7]";

constexpr std::string_view each_list = "n + 2, (int)n[0], n + 2 + (int)n[0], (int)n[1]";
constexpr std::string_view list_parameters = "const double* a, int a_count, const double* b, int b_count";

std::string coordinate_parameters(const NumberType& numbers) {
    const std::string type = numbers.name.empty() ? "double" : numbers.name;
    return fmt::format("{} {}", type, fmt::join(number_names, ", " + type + ' '));
}

std::string calling_statements(const Spelling& spelling, bool is_c) {
    std::string text;
    for (const std::string& declaration : spelling.declarations) text += "    " + declaration + '\n';
    return text + fmt::format("    {} result = {};\n", is_c ? "__auto_type" : "auto", spelling.expression);
}

// A function that gives 0 for no hit and 1 for a hit, and fills `point` if the user's gives one.
std::string caller(const Call& call, bool is_c) {
    std::string text = fmt::format(
        "static int segstep_meet({}, double segstep_crossing[2]) {{\n{}    if (!({})) return 0;\n",
        call.kinds == two_segments ? coordinate_parameters(call.spelling.numbers) : std::string(list_parameters),
        calling_statements(call.spelling, is_c), call.is_hit);
    if (!call.point[0].empty())
        text +=
            fmt::format("    segstep_crossing[0] = {};\n    segstep_crossing[1] = {};\n", call.point[0], call.point[1]);
    return text + "    return 1;\n}\n";
}

std::string entry_point_with(std::string_view body, bool is_c) {
    constexpr std::string_view head = "int segstep_call(const double* n, double* point, char* message)";
    if (is_c) return fmt::format("{} {{ {} }}\n", head, body);
    return fmt::format(
        "#include <exception>\nextern \"C\" {} try {{ {} }}\n"
        "catch (const std::exception& error) {{ __builtin_strncpy(message, error.what(), 200); return -1; }}\n"
        "catch (...) {{ __builtin_strcpy(message, \"an exception\"); return -1; }}\n",
        head, body);
}

std::string c_test(const TestCase& expected) {
    std::string text = fmt::format("    if (segstep_meet({}, point) != {:d}", expected.arguments, expected.hit);
    if (expected.point)
        text += fmt::format(" ||\n        !(hypot(point[0] - {}, point[1] - {}) < {:.3g})", expected.point->x,
                            expected.point->y, expected.tolerance);
    return text + fmt::format(") {{\n        puts(\"wrong: {}\");\n        failed = 1;\n    }}\n", expected.title);
}

std::string c_test_of_shapes(const TestCase& expected) {
    const auto& [a, b] = expected.numbers_of_shapes;
    return fmt::format(
        "    {{\n        const double a[] = {{{}}}, b[] = {{{}}};\n        if (segstep_meet(a, {}, b, {}, point) != "
        "{:d}) {{\n"
        "            puts(\"wrong: {}\");\n            failed = 1;\n        }}\n    }}\n",
        fmt::join(a, ", "), fmt::join(b, ", "), a.size(), b.size(), expected.hit, expected.title);
}

std::string piece_with(std::size_t place, std::string_view parameters, const std::string& body, bool is_c) {
    return fmt::format(
        "{} void segstep_flag(const char*, int), segstep_number(const char*, double), segstep_word(const char*, const "
        "char*, int);\nstatic void segstep_try{}({}) {{\n{}}}",
        is_c ? "" : "extern \"C\"", place, parameters, body);
}

}  // namespace

std::string trial_piece(const CSpelling& call, bool is_c) {
    return piece_with(call.spelling.place, coordinate_parameters(call.spelling.numbers),
                      layouts()[0].filled(calling_statements(call.spelling, is_c)) + call.reports, is_c);
}

std::string trial_piece(const CShapeSpelling& call, bool is_c) {
    return piece_with(
        call.shapes.spelling.place, list_parameters,
        fmt::format("const double* {0} = a + {1};\nconst int {0}_count = a_count - {1};\n{2}{3}", rest_of_trial,
                    slots_of(call.shapes),
                    filled_for_trial(calling_statements(call.shapes.spelling, is_c), call.shapes), call.reports),
        is_c);
}

std::string trial_entry_point(const Compiler::Pieces& pieces, bool are_for_segments, bool is_c) {
    std::string body;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        if (!pieces[i].empty())
            body += fmt::format("if (segstep_entry == {0}) segstep_try{0}({1});\n", i,
                                are_for_segments ? each_number : each_list);
    }
    return fmt::format("extern {} int segstep_entry;\n{}", is_c ? "" : "\"C\"",
                       entry_point_with(body + "return 0;", is_c));
}

std::string entry_point(const Call& call, bool is_c) {
    return caller(call, is_c) + entry_point_with(fmt::format("return segstep_meet({}, point);",
                                                             call.kinds == two_segments ? each_number : each_list),
                                                 is_c);
}

TestFile c_test_file(const Call& call, const Compiler& compiler, const std::string& path) {
    const std::string opening = fmt::format(
        "// Compile with -ffp-contract=off {} and run. It exits with 1 while the function is wrong.\n"
        "{}\n#include <math.h>\n#include <stdio.h>\n\n{}"
        "\nint main(void) {{\n    double point[2] = {{0, 0}};\n    int failed = 0;\n",
        compiler.is_c() ? "-I . -lm" : "-I . -std=c++20 -fno-access-control -Wno-narrowing",
        compiler.including(path_for_a_test(path)), caller(call, compiler.is_c()));
    const std::string closing = "    return failed;\n}\n";
    return {opening,
            [numbers = call.spelling.numbers](const Step& step, std::size_t) {
                return (step.shapes ? c_test_of_shapes : c_test)({step, numbers});
            },
            closing, opening + closing};
}

std::string type_probe(const std::string& expression, bool is_for_segments, bool is_c) {
    return fmt::format("void segstep_probe({}) {{\n{}}}\n",
                       is_for_segments ? coordinate_parameters({}) : std::string(list_parameters),
                       calling_statements({.expression = expression}, is_c));
}

}  // namespace segstep
