#include "core/shape_methods/calculators.hpp"

#include <fmt/format.h>

#include "core/judge/digits.hpp"
#include "core/text/ascii.hpp"
#include "core/text/numbers.hpp"

namespace segstep::shape_tests {
namespace {

// Its words, and each character between them.
std::vector<std::string_view> pieces_of_formula(std::string_view formula) {
    std::vector<std::string_view> pieces;
    while (!formula.empty()) {
        std::size_t size = 1;
        while (is_letter(formula[0]) && size < formula.size() &&
               (is_letter(formula[size]) || is_digit(formula[size]) || contains("_.", formula[size])))
            ++size;
        pieces.push_back(formula.substr(0, size));
        formula.remove_prefix(size);
    }
    return pieces;
}

}  // namespace

void LineRecorder::stage(std::string_view title, std::size_t number) {
    stage_ = fmt::format(fmt::runtime(title), number);
}

// Each number gets enough digits to tell it from the others in the formula.
std::string LineRecorder::filled(std::string_view formula) const {
    const std::vector<std::string_view> pieces = pieces_of_formula(formula);
    std::vector<double> numbers;
    for (const std::string_view piece : pieces) {
        if (const auto found = variables_.find(piece); found != variables_.end()) numbers.push_back(found->second);
    }
    std::string text;
    for (const std::string_view piece : pieces) {
        const auto found = variables_.find(piece);
        if (found == variables_.end()) {
            text += piece;
            continue;
        }
        const std::string number = distinct_text(found->second, numbers, precision_);
        const bool follows_operator = !text.empty() && contains("+-*/", text.back());
        text += follows_operator && number[0] == '-' ? fmt::format("({})", number) : number;
    }
    return numbers.empty() ? "" : text;
}

void LineRecorder::add_line(std::string text, std::string_view formula) {
    run_.lines.push_back({.number = static_cast<std::uint32_t>(run_.lines.size() + 1),
                          .text = std::move(text),
                          .formula = std::string(formula),
                          .filled = filled(formula)});
}

void LineRecorder::add_value(std::string_view name, double value) {
    remember(name, value);
    run_.lines.back().values.push_back({std::string(name), value, short_text(value)});
}

bool LineRecorder::test(std::string_view condition, bool passed) {
    add_line(std::string(condition), condition);
    RunLine& line = run_.lines.back();
    line.condition = std::exchange(line.formula, {});
    line.passed = passed;
    line.test_number = ++tests_;
    line.values.push_back({"test", passed, passed ? "true" : "false"});
    return passed;
}

// The line's stage and meaning are views of the diagram's text, which the line keeps alive.
void LineRecorder::add_diagram(Diagram diagram) {
    RunLine& line = run_.lines.back();
    diagram.stage = stage_;
    line.diagram = std::make_shared<const Diagram>(std::move(diagram));
    line.figure.kind = Figure::Kind::diagram;
    line.stage = line.diagram->stage;
    line.meaning = line.diagram->title;
}

Run LineRecorder::run() && {
    run_.verdict_line = run_.lines.size() - 1;
    return std::move(run_);
}

}  // namespace segstep::shape_tests
