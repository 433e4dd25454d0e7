#include "core/code/managed/managed_program.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/code/calls/shape_trial.hpp"
#include "core/code/managed/managed_spellings.hpp"
#include "core/code/test_case.hpp"
#include "core/text/ascii.hpp"
#include "core/text/escapes.hpp"

namespace segstep {
namespace {

std::string method_with(std::string_view name, const std::vector<std::string>& statements,
                        const ManagedDialect& dialect) {
    return fmt::format("    public static {} {}(double[] a, double[] b, double[] point){} {{\n        {}\n    }}\n",
                       dialect.truth, name, dialect.may_throw, fmt::join(statements, "\n        "));
}

std::vector<std::string> statements_of(const Spelling& spelling, bool is_of_segments) {
    std::vector<std::string> statements, numbers;
    const std::string type = spelling.numbers.name.empty() ? "double" : spelling.numbers.name;
    for (const std::string_view name : number_names)
        numbers.push_back(fmt::format("{} = {}a[{}]", name, type == "double" ? "" : '(' + type + ") ", numbers.size()));
    if (is_of_segments) statements.push_back(fmt::format("{} {};", type, fmt::join(numbers, ", ")));
    statements.insert(statements.end(), spelling.declarations.begin(), spelling.declarations.end());
    if (!spelling.expression.empty()) statements.push_back(fmt::format("var result = {};", spelling.expression));
    return statements;
}

std::string trial_method_with(std::vector<std::string> statements, const Spelling& spelling, std::size_t number,
                              const ManagedDialect& dialect) {
    if (!spelling.expression.empty()) statements.emplace_back("segstep_gave(\"result\", result);");
    for (const std::string& output : outputs_of(spelling))
        statements.push_back(fmt::format("segstep_gave(\"{0}\", {0});", output));
    statements.emplace_back("return false;");
    return method_with(fmt::format("segstep_call{}", number), statements, dialect);
}

}  // namespace

std::string trial_method(const Spelling& spelling, std::size_t number, const ManagedDialect& dialect) {
    return trial_method_with(statements_of(spelling.filled(layouts()[0]), true), spelling, number, dialect);
}

std::string trial_method(const ShapeSpelling& spelling, std::size_t number, const ManagedDialect& dialect) {
    std::vector<std::string> statements{fmt::format(
        "double[] {} = {};", rest_of_trial, fmt::format(fmt::runtime(dialect.rest_of), "a", slots_of(spelling)))};
    for (const std::string& statement : statements_of(spelling.spelling, false))
        statements.push_back(filled_for_trial(statement, spelling));
    return trial_method_with(std::move(statements), spelling.spelling, number, dialect);
}

std::string verdict_method(const Call& call, Purpose purpose, const ManagedDialect& dialect) {
    std::vector<std::string> statements = statements_of(call.spelling, call.kinds == two_segments);
    if (purpose == Purpose::harness) statements.emplace_back("segstep_returned();");
    statements.push_back(fmt::format("{} isHit = false;", dialect.truth));
    std::string reading = fmt::format("isHit = {};", call.is_hit);
    if (!call.point[0].empty())
        reading += fmt::format("\n            if (isHit) {{ point[0] = (double) {}; point[1] = (double) {}; }}",
                               call.point[0], call.point[1]);
    statements.push_back(fmt::format("try {{\n            {}\n        }} {}", reading, dialect.catching));
    statements.emplace_back("return isHit;");
    return method_with(purpose == Purpose::harness ? "segstep_call0" : "meet", statements, dialect);
}

std::string helpers_for(std::string_view code, const ManagedDialect& dialect) {
    std::string text;
    for (const auto& [name, helper] : dialect.helpers)
        text += contains(code, name) ? fmt::format("    {}\n", helper) : "";
    return text;
}

TestFile managed_test_file(const ManagedTest& test, const NumberType& numbers, const ManagedDialect& dialect) {
    const auto check = [numbers](const Step& step, std::size_t) {
        const TestCase expected(step, numbers);
        const auto& [a, b] = expected.numbers_of_shapes;
        const std::string point = expected.point ? fmt::format(", {:#}, {:#}, {:#.3g}", expected.point->x,
                                                               expected.point->y, expected.tolerance)
                                                 : "";
        return fmt::format("        check({}, new double[] {{{}}}, new double[] {{{}}}, {}{});\n",
                           json_string(expected.title),
                           step.shapes ? fmt::to_string(fmt::join(a, ", ")) : expected.arguments,
                           step.shapes ? fmt::to_string(fmt::join(b, ", ")) : "", expected.hit, point);
    };
    const std::string opening = dialect.test_opening(test), closing(dialect.test_closing);
    return {opening, check, closing, opening + closing};
}

}  // namespace segstep
