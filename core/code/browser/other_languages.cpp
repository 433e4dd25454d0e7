// A page can start only its own harness, which is for JavaScript and TypeScript and comes with the page's scripts.
#include "core/code/exec.hpp"
#include "core/code/languages/language_table.hpp"
#include "core/code/loaded_file.hpp"
#include "core/system/surroundings.hpp"

namespace segstep {

std::unique_ptr<LoadedFile> load_python(const Source& /*source*/, const Progress* /*progress*/) {
    throw needs_desktop("running Python");
}

std::unique_ptr<LoadedFile> load_c_or_cpp(const Source& /*source*/, const Progress* /*progress*/) {
    throw needs_desktop("compiling C or C++");
}

std::unique_ptr<LoadedFile> load_csharp(const Source& /*source*/, const Progress* /*progress*/) {
    throw needs_desktop("compiling C#");
}

std::unique_ptr<LoadedFile> load_java(const Source& /*source*/, const Progress* /*progress*/) {
    throw needs_desktop("compiling Java");
}

std::shared_ptr<const Function> load_program(const CodeRequest& /*request*/, const Progress* /*progress*/) {
    throw needs_desktop("running another program");
}

std::string unpack_harness(std::string_view name, const WorkFolder& folder) {
    return folder / name;
}

}  // namespace segstep
