// How Python spells a call and a test.
#include <fmt/format.h>

#include "core/code/script_file.hpp"
#include "core/code/test_case.hpp"

namespace segstep {
namespace {

std::string python_test(const Step& step, std::size_t number) {
    const TestCase expected(step, {});
    std::string text = fmt::format(
        "\n    def test_{}(self):\n        \"\"\"{}\"\"\"\n        result = call({})\n        "
        "self.assert{}(is_hit(result))\n",
        number, expected.title, expected.arguments, expected.hit ? "True" : "False");
    if (!expected.point) return text;
    return text + fmt::format("        self.assertLess(math.dist(point_of(result), ({}, {})), {:.3g})\n",
                              expected.point->x, expected.point->y, expected.tolerance);
}

TestFile python_test_file(const std::string& loading) {
    const std::string opening = loading + "\n\nclass Segments(unittest.TestCase):";
    const std::string closing = "\n\nif __name__ == \"__main__\":\n    unittest.main()\n";
    return {opening, python_test, closing, opening + "\n    pass\n" + closing};
}

}  // namespace

std::unique_ptr<LoadedFile> load_python(const Source& source, const Progress* progress) {
    const Dialect python{
        .interpreter = "python3",
        .package = "python3",
        .harness = "segstep_harness.py",
        .points = {"(#, #)", "SimpleNamespace(x=#, y=#)", "dict(x=#, y=#)", "complex(#, #)"},
        .segments = {"(@, @)", "(#, #, #, #)", "SimpleNamespace(x1=#, y1=#, x2=#, y2=#)",
                     "SimpleNamespace(start=@, end=@)", "SimpleNamespace(p1=@, p2=@)", "SimpleNamespace(a=@, b=@)"},
        .is_hit = {"bool(result)", "result is True or bool(result and result{})",
                   "result is True or (hasattr(result, '__len__') and len(result) > 0 and result[0] is not None)",
                   "result is not None and result is not False"},
        .point = "({}, {})",
        .test_file = python_test_file,
    };
    return load_script(python, source, progress);
}

}  // namespace segstep
