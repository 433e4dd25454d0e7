// The languages that `--code` takes.
#pragma once

#include <memory>
#include <string_view>

#include "segstep/error.hpp"

namespace segstep {

class LoadedFile;
struct Source;

using LoadFile = std::unique_ptr<LoadedFile>(const Source& source, const Progress* progress);

struct Language {
    std::string_view name;
    std::string_view endings;  // of its files' names, with a space after each
    LoadFile* load;
};

// Each is defined in the file of its language, in this folder.
LoadFile load_python, load_javascript, load_c_or_cpp, load_csharp, load_java;

inline constexpr Language languages[] = {
    {"Python", ".py .pyw ", load_python},
    {"JavaScript", ".js .mjs .cjs .html .htm .jsx ", load_javascript},
    {"TypeScript", ".ts .mts .cts .tsx ", load_javascript},
    {"C", ".c ", load_c_or_cpp},
    {"C++", ".cpp .cc .cxx .h .hpp .hh ", load_c_or_cpp},
    {"C#", ".cs ", load_csharp},
    {"Java", ".java ", load_java},
};

}  // namespace segstep
