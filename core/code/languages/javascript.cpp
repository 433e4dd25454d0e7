// How JavaScript spells a call and a test.
#include <fmt/format.h>

#include "core/code/script_file.hpp"
#include "core/code/test_case.hpp"

namespace segstep {
namespace {

std::string javascript_test(const Step& step, std::size_t /*number*/) {
    const TestCase expected(step, {});
    std::string text =
        fmt::format("\n  test('{}', () => {{\n    const result = call({});\n    assert.equal(isHit(result), {});\n",
                    expected.title, expected.arguments, expected.hit);
    if (expected.point) {
        text +=
            fmt::format("    const [x, y] = pointOf(result);\n    assert.ok(Math.hypot(x - {}, y - {}) < {:.3g});\n",
                        expected.point->x, expected.point->y, expected.tolerance);
    }
    return text + "  });\n";
}

// The opening begins a function, so that the test runs as a script and as a module.
TestFile javascript_test_file(const std::string& opening) {
    return {opening, javascript_test, "})();\n", opening + "})();\n"};
}

}  // namespace

std::unique_ptr<LoadedFile> load_javascript(const Source& source, const Progress* progress) {
    const Dialect javascript{
        .interpreter = "node",
        .package = "nodejs",
        .harness = "segstep_harness.cjs",
        .before_constructor = "new ",
        .points = {"[#, #]", "{x: #, y: #}"},
        .segments = {"[@, @]", "[#, #, #, #]", "{x1: #, y1: #, x2: #, y2: #}", "{start: @, end: @}", "{p1: @, p2: @}",
                     "{a: @, b: @}", "{from: @, to: @}"},
        .wrong_arguments_throw = false,
        .outputs = {"{}", "[]"},
        .with_output = "(out => [Boolean({}), out])({})",
        .is_hit = {"Boolean(result)", "result === true || Boolean(result && result{})",
                   "result === true || result?.[0] != null", "Boolean(result)"},
        .point = "[{}, {}]",
        .test_file = javascript_test_file,
    };
    return load_script(javascript, source, progress);
}

}  // namespace segstep
