// A run: one method's work on one pair, as the lines that it executed, each with the values it set.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/judge/meaning.hpp"
#include "core/source/datum.hpp"
#include "core/text/value.hpp"
#include "segstep/step.hpp"

namespace segstep {

struct Diagram;

struct Variable {
    std::string name;
    Value value;
    std::string shown;               // for people
    Value exact;                     // of a built-in method: had nothing been rounded. Empty where that is undefined.
    std::optional<Meaning> meaning;  // of a variable of the user's, if its values have shown one

    [[nodiscard]] std::string equation() const;  // "t = 0, should be -0.2", or "returns true"
};

struct RunLine {
    std::uint32_t number = 0;  // from 1
    std::string file;
    std::string text;  // m1 = (y2-y1)/(x2-x1)
    std::vector<Variable> values;
    std::string mark;  // why to look here: "with no rounding, this test passes"

    JsonText scope;                              // of the user's function: all its variables after this line
    std::string involving;                       // and those that this line names: "d = 9e-07"
    std::uint32_t depth = 0;                     // of calls
    std::uint32_t call = 0;                      // the lines of one call have one number
    std::string function;                        // that was called
    std::shared_ptr<const Datum> before, after;  // records of all its variables
    std::vector<Variable> meant;                 // those that have a meaning after this line
    std::vector<Variable> drawn;                 // and of those, the ones that this line sets, or else tests
    std::string decision;                        // which part settled a condition: "t > 1 is true"

    // The rest is for a built-in method.
    std::string_view stage;
    std::string_view meaning;
    Figure figure;
    std::shared_ptr<const Diagram> diagram;  // if the figure is of that kind
    std::string formula;                     // (y2-y1)/(x2-x1), of the first of `values` if that is a number
    std::string condition;                   // of a test: p1 >= 0
    std::string filled;           // the formula, or else the condition, with its numbers: (319-303)/(427-412)
    std::string remark;           // why a value is inf or NaN, what a nudge does, or by how much a test failed
    std::optional<bool> passed;   // of a test
    std::size_t test_number = 0;  // from 1

    [[nodiscard]] std::optional<double> number_set() const;
};

std::string place_text(const RunLine& line);  // "collide.py:14", or "line 3" of a built-in method

struct Run {
    std::vector<RunLine> lines;
    std::size_t verdict_line = 0;          // the verdict is known once this one has run
    std::array<std::string, 4> end_names;  // what the user's function calls A, B, C and D, as far as that is known
};

// Exact values take some ten microseconds, which a sentence does without.
enum class ExactValues : std::uint8_t { with, without };

// For a step of a built-in method.
Run run_of(const Step& step, ExactValues exact = ExactValues::with);

// The variables of its listing, by their slots, once the last line has run.
std::vector<double> final_variables(const Step& step);

std::string values_in_a_row(const RunLine& line);  // "nx = 3, ny = -4"

// What rounding did to the number that a line set.
struct Rounding {
    std::string brief;     // "should be 0"; or "off by 5e-14", where the digits shown would be the same
    std::string sentence;  // with every digit of both
    bool visible = false;  // in the digits shown
};
std::optional<Rounding> rounding_in(const RunLine& line, Precision precision);  // nothing if it did nothing

}  // namespace segstep
