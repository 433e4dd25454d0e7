// A file in an interpreted language. Its harness evaluates calls that are written here, in its own spelling.
#pragma once

#include "core/code/loaded_file.hpp"

namespace segstep {

// How an interpreted language spells things.
struct Dialect {
    std::string interpreter;
    std::string package;  // that has the interpreter
    std::string harness;  // a file of core/code/harness

    // The ways to write an argument, the likeliest first. Each # stands for a number, and each @ for a point.
    std::string before_constructor;
    std::vector<std::string> points;
    std::vector<std::string> segments;
    bool wrong_arguments_throw = true;  // and do not just give NaN

    // What can be passed as `out` to be filled with the point, and an expression of a call and one of those.
    std::vector<std::string> outputs;
    std::string with_output;

    // Expressions over `result`, in the order of ResultReading::By. The second is given the path of the part.
    std::array<std::string, 4> is_hit;
    std::string point;  // given x and y

    // The harness writes the opening, which loads the file and defines `call` and the expressions above.
    TestFile (*test_file)(const std::string& opening) = nullptr;
};

std::unique_ptr<LoadedFile> load_script(Dialect dialect, const Source& source, const Progress* progress);

}  // namespace segstep
