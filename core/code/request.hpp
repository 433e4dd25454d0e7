// Which function the user means.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include "segstep/shape.hpp"

namespace segstep {

struct CodeRequest {
    std::filesystem::path file;
    std::string name;     // may be empty if only one function fits
    std::string call;     // an expression over x1 to v2, in place of the name
    std::string cflags;   // words for the compiler, as a shell would split them
    std::string command;  // in place of all these: a program that answers lines of numbers

    std::optional<ShapeKinds> shapes;    // what the user says that the function takes, in its order
    std::optional<ShapeKinds> geometry;  // what the caller has in hand. Only a function that takes these will do.
};

// What a page needs to run a function. The request's file is only a name.
struct SourceForPage {
    CodeRequest request;
    std::string text;
};

// A function of the file, and perhaps one way to call it.
struct CallChoice {
    std::string function;
    std::string call;  // empty if the name is all that there is to choose
    double fit = 0;    // the share of plain pairs that the call gets right
    std::uint32_t line = 0;
    ShapeKinds kinds = two_segments;
};

// Gives a line break, the fit and the call, for each choice that has a call.
std::string lines_for(std::span<const CallChoice> choices);

CodeRequest request_for(const std::string& file_and_name);  // FILE[:NAME]

// Gives a file's row in the table of languages, by the ending of its name.
std::optional<std::size_t> language_row_of(const std::filesystem::path& file);
inline bool is_source_file(const std::filesystem::path& file) {
    return language_row_of(file).has_value();
}

bool runs_in_a_page(const std::filesystem::path& file);

std::string language_names();  // "Python, JavaScript, ... or C++"

}  // namespace segstep
