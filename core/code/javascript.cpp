#include <fmt/format.h>

#include "core/code/language.hpp"

namespace segstep {
namespace {

Program prepare_javascript(const Source& source, const Progress*) {
    return {script_command("node", "segstep_harness.cjs", source)};
}

// The preamble opens a function, so that the test runs as a script and as a module.
std::string javascript_tests(const std::string& preamble, std::span<const TestCase> cases) {
    std::string text = preamble;
    for (const TestCase& each : cases) {
        text +=
            fmt::format("\n  test('{}', () => {{\n    const result = call({});\n    assert.equal(isHit(result), {});\n",
                        each.title, each.arguments, each.hit);
        if (each.point) {
            text += fmt::format(
                "    const [x, y] = pointOf(result);\n    assert.ok(Math.hypot(x - {}, y - {}) < {:.3g});\n",
                each.point->x, each.point->y, each.tolerance);
        }
        text += "  });\n";
    }
    return text + "})();\n";
}

}  // namespace

Language javascript() {
    return {prepare_javascript, javascript_tests};
}

}  // namespace segstep
