// What each language adds to the way that all are asked.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "core/code/code.hpp"
#include "core/system/platform.hpp"

namespace segstep {

// The file as it was read. A later change to it must not reach a child that is started again.
struct Source {
    const CodeRequest& request;
    std::string path;  // absolute
    std::string text;
    const WorkFolder& folder;
};

// One expectation of a copied test.
struct TestCase {
    std::string title;
    std::string arguments;  // x1 to v2
    bool hit = false;
    std::optional<Point> point;  // if the function gave one for a crossing
    double tolerance = 0;
};

struct Program {
    std::vector<std::string> command;        // of the harness
    std::vector<std::string> lines_command;  // of another process that gives the lines, if the harness does not

    // A harness that has to load the file before it knows these sends them when it is ready.
    std::string name;
    std::string call;
    std::string test_preamble;
    std::vector<std::string> files;
    NumberType numbers;
};

struct Language {
    Program (*prepare)(const Source&, const Progress*);
    std::string (*write_tests)(const std::string& preamble, std::span<const TestCase>);
};

Language python();
Language javascript();
Language c_and_cpp();

// Writes one of the files of core/code/harness, which the build compiles in, and gives its path.
std::string unpack_harness(std::string_view name, const WorkFolder& folder);

// The command of a harness that takes the copy of the file, its path, the name and the call.
std::vector<std::string> script_command(std::string interpreter, std::string_view harness, const Source& source);

// "node is not installed. It comes with the package nodejs."
[[noreturn]] void refuse_for_want_of(const std::string& program);

}  // namespace segstep
