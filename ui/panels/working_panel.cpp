// The inspector's arithmetic: each formula with its numbers filled in, and the four tests.
#include <fmt/core.h>

#include "core/explain/working.hpp"
#include "ui/panels/widgets.hpp"

namespace segstep::ui {
namespace {

void beneath(Frame& frame, std::string_view words, Colour colour, float columns) {
    const float indent = measure(frame, " ", Face::mono).x * columns;
    ImGui::Indent(indent);
    paragraph(frame, words, {colour, Face::mono});
    ImGui::Unindent(indent);
}

void formula(Frame& frame, const Working::Line& line) {
    paragraph(frame, fmt::format("{} = {}", line.name, line.formula), {.face = Face::mono});
    value_at_right(frame, line.value, line.shown);
    const auto indent = static_cast<float>(line.name.size() + 1);
    beneath(frame, "= " + line.filled, frame.palette.muted, indent);
    beneath(frame, line.remark, frame.palette.wrong, indent + 2);
}

void test_row(Frame& frame, const Working::Test& test, std::size_t index, bool at_fault) {
    const Palette& palette = frame.palette;
    const Colour colour = test.passed ? palette.hit : at_fault ? palette.wrong : palette.text;
    const bool has_product = !test.product.name.empty();
    text(frame, fmt::format("{} {} {}", test.passed ? "✓" : "✗", index + 1, test.passed ? "pass" : "FAIL"),
         {colour, Face::mono});
    tooltip(frame, fmt::format("Test {} asks whether {}", index + 1, test.meaning));
    ImGui::SameLine(0, measure(frame, " ", Face::mono).x);
    paragraph(frame, has_product ? fmt::format("{} >= 0", test.product.formula) : std::string(test.condition),
              {.face = Face::mono});
    if (has_product) value_at_right(frame, test.product.value);
    if (has_product || test.passed) beneath(frame, has_product ? test.product.filled : test.filled, palette.muted, 9);
    if (at_fault || !has_product) beneath(frame, test.failure, at_fault ? colour : palette.muted, 9);
}

}  // namespace

void working_panel(Frame& frame, const Step& step) {
    const Working working = work_through(step);
    for (const std::string& nudge : working.nudges) {
        if (step.cause != Cause::nudge) paragraph(frame, nudge, {frame.palette.muted});  // else the verdict says it
    }
    for (const Working::Stage& stage : working.stages) {
        heading(frame, stage.title);
        for (const Working::Line& line : stage.lines) formula(frame, line);
    }
    heading(frame, "Four tests");
    for (std::size_t i = 0; i < working.tests.size(); ++i) {
        test_row(frame, working.tests[i], i, step.verdict == Verdict::missed);
    }
}

}  // namespace segstep::ui
