// Any text is an expression or is refused as one, and searching by it finds what asking each step finds.
#include "core/query/expression.hpp"

#include <cstddef>
#include <cstdint>

#include "tests/fuzz/require.hpp"
#include "tests/trace/scenes.hpp"

using namespace segstep;

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const Trace trace(test::random_scene(test::SceneStyle::grid, Precision::f64, 8, 1), {Method::slope});
    try {
        const Expression expression({reinterpret_cast<const char*>(data), size}, trace);
        std::vector<StepIndex> asked, searched;
        for (StepIndex step = 0; step < trace.size(); ++step) {
            if (expression.matches(trace.step(step))) asked.push_back(step);
        }
        for_each_match(trace, expression, {0, trace.size()}, Direction::forward, [&](StepIndex step) {
            searched.push_back(step);
            return true;
        });
        test::require(asked == searched, "a search finds the steps that match");
    } catch (const ExpressionError& error) {
        test::require(error.position() <= size, "the caret is within the text");
    }
    return 0;
}
