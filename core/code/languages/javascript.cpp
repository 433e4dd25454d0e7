// How JavaScript, and so TypeScript, spells a call and a test.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/code/calls/identifiers.hpp"
#include "core/code/scripts/dialect.hpp"
#include "core/code/test_case.hpp"
#include "core/text/escapes.hpp"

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

// Gives the lines that define `call`, `isHit` and `pointOf`.
std::string javascript_loading(const ScriptTest& test) {
    if (!test.pair_flags.empty()) {
        return fmt::format(
            R"js(  const {{ spawnSync }} = await import('node:child_process');
  const flags = ['--format', 'json', ...{}];
  const call = ({}) => JSON.parse(spawnSync('segstep', ['pair', {}, ...flags]).stdout);
  const isHit = (result) => result.verdict === 'crashed' ? 'a crash' : result.hit;
  const pointOf = (result) => [result.xi, result.yi];
)js",
            test.pair_flags, test.call.parameters(),
            test.call.kinds == two_segments
                ? test.call.parameters()
                : fmt::format("'{}', ...a, '{}', ...b", name(test.call.kinds[0]), name(test.call.kinds[1])));
    }
    const std::string& expression = test.call.spelling.expression;
    const std::string call = fmt::format("({}) => {}", test.call.parameters(), expression);
    const Texts words = identifiers_in(expression);
    const auto is_exported = [&](const std::string& word) {
        return word == "module" || std::ranges::count(test.exports, word) > 0;
    };
    std::string text = fmt::format("  const file = (await import('node:path')).resolve({});\n", json_string(test.path));
    constexpr std::string_view reading = "  const text = (await import('node:fs')).readFileSync(file, 'utf8') + {};\n";
    if (test.module == "script") {
        text += fmt::format(reading, json_string("\n;return " + call));
        text += R"js(  const module = { exports: {} }, require = (await import('node:module')).createRequire(file);
  const call = new Function('module', 'exports', 'require', text.replace(/^#!/, '//'))(module, module.exports, require);
)js";
    } else if (std::ranges::any_of(words, is_exported)) {
        text += fmt::format(
            R"js(  const module = {{ exports: await import((await import('node:url')).pathToFileURL(file)) }};
  const {{ {} }} = module.exports;
  const call = {};
)js",
            fmt::join(test.exports, ", "), call);
    } else {
        text += fmt::format(reading, json_string("\nexport const call = " + call));
        text += "  const { call } = await import('data:text/javascript,' + encodeURIComponent(text));\n";
    }
    text += fmt::format("  const isHit = (result) => {};\n", test.is_hit);
    return test.point.empty() ? text : text + fmt::format("  const pointOf = (result) => {};\n", test.point);
}

std::string javascript_record(const std::vector<std::pair<std::string, std::string>>& members) {
    Texts parts;
    for (const auto& [key, value] : members) {
        parts.push_back(key.ends_with("()") ? fmt::format("{}: () => ({})", key.substr(1, key.size() - 3), value)
                                            : fmt::format("{}: {}", key.substr(key[0] == '.' ? 1 : 0), value));
    }
    return fmt::format("{{{}}}", fmt::join(parts, ", "));
}

// The opening begins a function, so that the test runs as a script and as a module.
TestFile javascript_test_file(const ScriptTest& test) {
    const std::string opening = R"js(// Run it with node, from the folder in which it was made.
(async () => {
  const { test } = await import('node:test');
  const { strict: assert } = await import('node:assert');
)js" + javascript_loading(test);
    return {opening, javascript_test, "})();\n", opening + "})();\n"};
}

}  // namespace

std::unique_ptr<LoadedFile> load_javascript(const Source& source, const Progress* progress) {
    const Dialect javascript{
        .interpreter = "node",
        .harness = {"segstep_harness.cjs", "segstep_drawing.cjs", "segstep_instrumenter.cjs", "segstep_lines.cjs",
                    "segstep_loader.cjs", "segstep_modules.cjs", "segstep_project.cjs", "segstep_rewriter.cjs",
                    "segstep_server.cjs", "segstep_source.cjs", "segstep_survey.cjs", "segstep_syntax.cjs",
                    "segstep_tokens.cjs", "segstep_types.cjs", "acorn.js", "sucrase.js"},
        .for_lines = "--lines",
        .grammar = {.equal = "===", .unequal = "!=="},
        .before_constructor = "new ",
        .points = {"[#, #]", "{x: #, y: #}"},
        .segments = {"[@, @]", "[#, #, #, #]", "{x1: #, y1: #, x2: #, y2: #}"},
        .record = javascript_record,
        .list_of = "Array.from({{length: &.length / 2}}, (_, i) => ({}))",
        .list_item = {"&[2 * i]", "&[2 * i + 1]"},
        .extremes = {"Math.min", "Math.max"},
        .unbound_method = "{}.call",
        .bare_objects = {"new {0}()", "{0}.prototype"},
        .as_value = "(...all) => {}(...all)",
        .may_omit_arguments = true,
        .options = {"0", "true"},
        .outputs = {"{}", "[]"},
        .with_output = "(out => [{}, out])({})",
        .test_forms = {{"Boolean({0})", "{0} != null && {0} !== false", "{0}.length !== 0", "Number.isFinite({0})",
                        "{0} >= 0 && {0} <= 1", "{0} === {1}", "{0} !== {1}"},
                       " && ",
                       " || ",
                       "!"},
        .unless_bare = "result === true || (Boolean(result) && ({}))",
        .point = "[{}, {}]",
        .test_file = javascript_test_file,
    };
    return load_script(javascript, source, progress);
}

}  // namespace segstep
