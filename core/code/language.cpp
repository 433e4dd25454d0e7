#include "core/code/language.hpp"

#include <fmt/format.h>

#include "core/code/harness_text.hpp"

namespace segstep {

std::string unpack_harness(std::string_view name, const WorkFolder& folder) {
    write_scratch_file(folder / name, harness_text(name));
    return folder / name;
}

std::vector<std::string> script_command(std::string interpreter, std::string_view harness, const Source& source) {
    write_scratch_file(source.folder / "source", source.text);
    return {std::move(interpreter),   unpack_harness(harness, source.folder),
            source.folder / "source", source.path,
            source.request.name,      source.request.call};
}

void refuse_for_want_of(const std::string& program) {
    constexpr std::pair<std::string_view, std::string_view> packages[] = {
        {"node", "nodejs"}, {"cc", "gcc"}, {"c++", "g++"}};
    const auto found = std::ranges::find(packages, program, [](const auto& each) { return each.first; });
    throw Error(fmt::format("{} is not installed; it comes with the package {}", program,
                            found != std::end(packages) ? found->second : program));
}

}  // namespace segstep
