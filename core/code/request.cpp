#include "core/code/request.hpp"

#include "core/text/ascii.hpp"

namespace segstep {

CodeRequest request_for(const std::string& file_and_name) {
    for (std::size_t colon = file_and_name.find(':'); colon != std::string::npos;
         colon = file_and_name.find(':', colon + 1)) {
        if (is_source_file(file_and_name.substr(0, colon)))
            return {file_and_name.substr(0, colon), file_and_name.substr(colon + 1)};
    }
    return {file_and_name};
}

std::optional<SourceKind> source_kind(const std::filesystem::path& file) {
    const std::string ending = file.extension().string();
    if (is_one_of(ending, {".py", ".pyw"})) return SourceKind::python;
    if (is_one_of(ending, {".js", ".mjs", ".cjs"})) return SourceKind::javascript;
    if (is_one_of(ending, {".c", ".cpp", ".cc", ".cxx", ".h", ".hpp", ".hh"})) return SourceKind::c_or_cpp;
    return std::nullopt;
}

}  // namespace segstep
