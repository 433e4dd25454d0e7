// How Python spells a call and a test.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/code/scripts/dialect.hpp"
#include "core/code/test_case.hpp"
#include "core/text/ascii.hpp"
#include "core/text/escapes.hpp"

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

std::string python_loading(const ScriptTest& test) {
    if (!test.pair_flags.empty()) {
        return fmt::format(
            R"python(import json, math, subprocess, unittest


def call({}):
    command = ["segstep", "pair", *map(str, {}), "--format", "json", *{}]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE).stdout)


is_hit = lambda result: result["hit"] if result["verdict"] != "crashed" else 1 / 0
point_of = lambda result: (result["xi"], result["yi"])
)python",
            test.call.parameters(),
            test.call.kinds == two_segments
                ? '[' + test.call.parameters() + ']'
                : fmt::format(R"(["{}", *a, "{}", *b])", name(test.call.kinds[0]), name(test.call.kinds[1])),
            test.pair_flags);
    }
    // A package may import the file itself. Any other file is run by its path, since it may have a standard module's
    // name.
    const std::string scope =
        fmt::format(fmt::runtime(contains(test.module, '.') ? "vars(importlib.import_module({}))"
                                                            : "runpy.run_path(path, run_name={})"),
                    json_string(test.module));
    const std::string call = fmt::format("lambda {}: {}", test.call.parameters(), test.call.spelling.expression);
    return fmt::format(R"python(import importlib, math, os, runpy, sys, unittest
from types import SimpleNamespace

path = {}
sys.path += [os.path.dirname(path)]
sys.path.insert(0, {})
scope = dict({}, SimpleNamespace=SimpleNamespace, sys=sys)
call = eval({}, scope)
is_hit = lambda result: {}
{})python",
                       json_string(test.path), json_string(test.root), scope, json_string(call), test.is_hit,
                       test.point.empty() ? "" : fmt::format("point_of = lambda result: {}\n", test.point));
}

std::string python_record(const std::vector<std::pair<std::string, std::string>>& members) {
    const bool is_dict = members[0].first[0] == '[';
    Texts parts;
    for (const auto& [key, value] : members) {
        if ((key[0] == '[') != is_dict) continue;
        parts.push_back(is_dict               ? fmt::format("{}: {}", key.substr(1, key.size() - 2), value)
                        : key.ends_with("()") ? fmt::format("{}=lambda: {}", key.substr(1, key.size() - 3), value)
                                              : fmt::format("{}={}", key.substr(1), value));
    }
    return fmt::format(fmt::runtime(is_dict ? "{{{}}}" : "SimpleNamespace({})"), fmt::join(parts, ", "));
}

TestFile python_test_file(const ScriptTest& test) {
    const std::string opening =
        "# Run it with python3, from the folder in which it was made.\n" + python_loading(test) +
        fmt::format("\n\nclass {}(unittest.TestCase):", test.call.kinds == two_segments ? "Segments" : "Shapes");
    const std::string closing = "\n\nif __name__ == \"__main__\":\n    unittest.main()\n";
    return {opening, python_test, closing, opening + "\n    pass\n" + closing};
}

}  // namespace

std::unique_ptr<LoadedFile> load_python(const Source& source, const Progress* progress) {
    const Dialect python{
        .interpreter = "python3",
        .settings = {"PYTHONIOENCODING=utf-8:replace"},  // or what it prints may fail in the code page of Windows
        .harness = {"segstep_harness.py", "segstep_loader.py", "segstep_survey.py", "segstep_tokens.py"},
        .grammar = {.both = "and",
                    .either = "or",
                    .negation = "not",
                    .choice = "({1}) if {0} else ",
                    .chains_comparisons = true,
                    .needs_no_brackets = true},
        .points = {"(#, #)", "SimpleNamespace(x=#, y=#)", "complex(#, #)"},
        .segments = {"(@, @)", "(#, #, #, #)"},
        .record = python_record,
        .list_of = "[{} for x, y in zip(&[::2], &[1::2])]",
        .list_item = {"x", "y"},
        .extremes = {"min", "max"},
        .unbound_method = "{}",
        .bare_objects = {"{0}()", "object.__new__({0})"},
        .as_value = "{}",
        .options = {"0", "True"},
        .outputs = {"[0, 0]", "SimpleNamespace()"},
        .with_output = "(lambda out: ({}, out))({})",
        .test_forms = {{"bool({0})", "{0} is not None and {0} is not False", "len({0}) > 0", "abs({0}) < float('inf')",
                        "0 <= {0} <= 1", "{0} == {1}", "{0} != {1}"},
                       " and ",
                       " or ",
                       "not "},
        .unless_bare = "bool(result) if result is None or isinstance(result, bool) else {}",
        .point = "({}, {})",
        .test_file = python_test_file,
    };
    return load_script(python, source, progress);
}

}  // namespace segstep
