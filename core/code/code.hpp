// Loads the user's own function, to be run by their own interpreter or compiler in a child process.
#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "core/causes/function.hpp"

namespace segstep {

struct CodeRequest {
    std::filesystem::path file;
    std::string name;     // may be empty if only one function fits
    std::string call;     // an expression over x1 to v2, in place of the name
    std::string cflags;   // words for the compiler, as a shell would split them
    std::string command;  // in place of all these: a program that answers lines of eight numbers
};

CodeRequest request_for(const std::string& file_and_name);  // FILE[:NAME]
bool is_source_file(const std::filesystem::path& file);

// The request has to say more: which function, or how to call it.
class UnclearCall : public Error {
public:
    using Error::Error;
};

// Throws Error with the language's own message if the file does not load.
std::shared_ptr<const Function> load_function(const CodeRequest& request, const Progress* progress);

}  // namespace segstep
