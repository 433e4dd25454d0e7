// What a subcommand says about itself. Only parser.cpp knows CLI11, which is slow to compile.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "app/arguments.hpp"
#include "app/console.hpp"

namespace segstep::app {

// Exit statuses.
inline constexpr int success = 0;
inline constexpr int found_faults = 1;
inline constexpr int failure = 2;

struct Option {
    std::string name;   // "--from", or "-o,--output", or a positional such as "FILE"; Arguments knows it by the last
    std::string value;  // what the help calls its value; empty for a switch or a positional
    std::string help;   // a short line
    std::string_view group = "Options";
    bool required = false;
    // It may be given again, and takes all the words that follow it, as from a shell's *.py.
    bool takes_several = false;
};

inline Option positional(std::string name, std::string help) {
    return {.name = std::move(name), .help = std::move(help), .group = "Arguments", .required = true};
}

using Options = std::vector<Option>;

struct Command {
    std::string_view name;  // empty for the window
    std::string_view summary;
    std::string_view details;
    std::vector<std::string_view> examples;
    std::vector<Options> options;
    int (*run)(const Arguments&, Console&) = nullptr;  // returns the exit status, or throws Error
    std::string_view sole_argument;  // a name such as "TEXT", if one argument may stand for all the positionals
};

}  // namespace segstep::app
