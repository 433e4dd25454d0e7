#include "core/generator/pair_generator.hpp"
#include "core/methods/listing.hpp"
#include "core/report/report.hpp"
#include "tests/method_pairs.hpp"
#include "tests/shell.hpp"
#include "tests/trace/scenes.hpp"

using namespace segstep;
using namespace segstep::test;

namespace {

const std::string strict_cxx = SEGSTEP_CXX " -std=c++11 -pedantic -Wall -Wextra -Werror -ffp-contract=off";
const std::string doctest_main = " -DDOCTEST_CONFIG_IMPLEMENT_WITH_MAIN";

}  // namespace

TEST_CASE("a step copied as a test fails while the method is wrong, and passes with a right function") {
    const Shell shell;
    std::string test =
        shell.out("segstep pair 0.1 -1 0.1 1 -.5 0 .5 0.3 --method slope --precision f32 --format doctest");
    CHECK(test == Containing{"x1 = 0.1f, y1 = -1.0f"});
    shell.write("before.cpp", test);
    shell.write("main.cpp", "#include <doctest/doctest.h>\n");
    shell.out(strict_cxx + doctest_main + " -c main.cpp");
    CHECK(shell.out(strict_cxx + " before.cpp main.o && ./a.out", 1) == Containing{"CHECK( false == true )"});

    const std::size_t body = test.find("{\n", test.find("CALL YOUR OWN FUNCTION HERE")) + 2;
    test.replace(body, test.find("\n}\n", body) - body, "return mine(x1, y1, x2, y2, u1, v1, u2, v2);");
    const std::string mine =
        "static bool mine(float x1, float y1, float x2, float y2, float u1, float v1, float u2, float v2) {\n"
        "    return x1 == x2 && u1 < x1 && x1 < u2 && y1 < v1 && v1 < y2 && y1 < v2 && v2 < y2;\n}\n";
    shell.write("after.cpp", mine + test);
    CHECK(shell.out(strict_cxx + " after.cpp main.o && ./a.out") == Containing{"1 passed"});
}

TEST_CASE("the copied method and numbers fail on exactly the hard cases that segstep calls wrong") {
    const Shell shell;
    std::string source = "#include <doctest/doctest.h>\n#include <algorithm>\n#include <cmath>\n";
    std::string wrong_steps;
    StepIndex index = 0;
    for (const Method method : all_methods()) {
        if (!listing_of({method}).rounds) continue;
        source += "namespace " + std::string(name(method)) + " {\n";
        const StepIndex first = index;
        const TestFile file = predicate_for({method})->test_file();
        for (const Precision precision : {Precision::f64, Precision::f32}) {
            PairGenerator cases(1, {precision});
            for (int i = 0; i < 38; ++i) {
                Step step = compare(cases.next_case().pair, {.method = method, .precision = precision});
                step.index = index++;
                source += file.test(step, static_cast<std::size_t>(index - first));
                if (step.verdict != Verdict::right) wrong_steps += std::to_string(index) + '\n';
            }
        }
        source += "}\n";
    }
    shell.write("cases.cpp", source);
    shell.out(strict_cxx + doctest_main + " cases.cpp");
    CHECK_FALSE(wrong_steps.empty());
    CHECK(shell.out("./a.out | sed -n 's/^TEST CASE: *step \\([0-9]*\\):.*/\\1/p'") == wrong_steps);
}

TEST_CASE("so do the copied methods for shapes, with each function written once") {
    const Shell shell;
    const TestFile file = shape_methods({})->test_file();
    std::string source = file.opening, wrong_steps;
    std::size_t count = 0;
    for (const Method method : methods_for_shapes) {
        int right = 0, wrong = 0;
        for (const ShapePair& pair : pairs_for_method(method, 1500, 0.1)) {
            const Precision precision = (right + wrong) % 2 == 0 ? Precision::f64 : Precision::f32;
            Step step = compare(pair, {.method = method, .precision = precision, .touch_of_areas = Touch::hit});
            int& of_its_sort = step.verdict == Verdict::right ? right : wrong;
            if (of_its_sort == 20) continue;
            ++of_its_sort;
            step.index = count++;
            source += file.test(step, count);
            if (step.verdict != Verdict::right) wrong_steps += std::to_string(count) + '\n';
        }
    }
    shell.write("cases.cpp", source);
    shell.out(strict_cxx + doctest_main + " cases.cpp");
    CHECK_FALSE(wrong_steps.empty());
    CHECK(shell.out("./a.out | sed -n 's/^TEST CASE: *step \\([0-9]*\\):.*/\\1/p'") == wrong_steps);
}
