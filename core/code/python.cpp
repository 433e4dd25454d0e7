#include <fmt/format.h>

#include "core/code/language.hpp"

namespace segstep {
namespace {

Program prepare_python(const Source& source, const Progress*) {
    return {script_command("python3", "segstep_harness.py", source)};
}

std::string python_tests(const std::string& preamble, std::span<const TestCase> cases) {
    std::string text = preamble + "\n\nclass Segments(unittest.TestCase):";
    for (const TestCase& each : cases) {
        text += fmt::format(
            "\n    def test_{}(self):\n        \"\"\"{}\"\"\"\n        result = call({})\n        "
            "self.assert{}(is_hit(result))\n",
            &each - cases.data() + 1, each.title, each.arguments, each.hit ? "True" : "False");
        if (!each.point) continue;
        text += fmt::format("        self.assertLess(math.dist(point_of(result), ({}, {})), {:.3g})\n", each.point->x,
                            each.point->y, each.tolerance);
    }
    return text + (cases.empty() ? "\n    pass\n" : "") + "\n\nif __name__ == \"__main__\":\n    unittest.main()\n";
}

}  // namespace

Language python() {
    return {prepare_python, python_tests};
}

}  // namespace segstep
