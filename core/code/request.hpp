// Which function the user means.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

namespace segstep {

struct CodeRequest {
    std::filesystem::path file;
    std::string name;     // may be empty if only one function fits
    std::string call;     // an expression over x1 to v2, in place of the name
    std::string cflags;   // words for the compiler, as a shell would split them
    std::string command;  // in place of all these: a program that answers lines of eight numbers
};

CodeRequest request_for(const std::string& file_and_name);  // FILE[:NAME]

enum class SourceKind : std::uint8_t { python, javascript, c_or_cpp };
std::optional<SourceKind> source_kind(const std::filesystem::path& file);  // by its name

inline bool is_source_file(const std::filesystem::path& file) {
    return source_kind(file).has_value();
}

}  // namespace segstep
