#include "core/system/programs.hpp"

#include <map>

#include "core/system/process.hpp"

namespace segstep {

std::vector<std::string> in_shell(const std::string& line) {
    return {"/bin/sh", "-c", line};
}

// Only the shell itself can expand such words as $(pkg-config --cflags sdl2).
std::vector<std::string> shell_words(const std::string& text) {
    if (text.empty()) return {};
    Process shell(in_shell(R"(each() { for word do printf '%s\n' "$word"; done; }; each )" + text),
                  Process::Channel::standard);
    shell.close_input();
    std::vector<std::string> words;
    const auto deadline = Process::Clock::now() + std::chrono::minutes(1);
    while (auto word = shell.receive(deadline, nullptr)) words.push_back(std::move(*word));
    if (!shell.succeeded()) throw Error("the shell cannot read " + text + '\n' + shell.error_output());
    return words;
}

std::string command_for_program(std::string_view program) {
    return std::string(program);
}

std::string how_to_install(std::string_view program) {
    static const std::map<std::string_view, std::string_view> packages{
        {"cc", "gcc"},           {"c++", "g++"},          {"node", "nodejs"},
        {"java", "default-jdk"}, {"ogr2ogr", "gdal-bin"}, {"dotnet", "dotnet-sdk, of Microsoft's or conda-forge's"}};
    return "it comes with the package " + std::string(packages.contains(program) ? packages.at(program) : program);
}

}  // namespace segstep
