#include "core/system/programs.hpp"

#include "core/system/process.hpp"
#include "core/system/windows/command_line.hpp"
#include "core/system/windows/win32.hpp"

#include <fmt/format.h>
#include <shellapi.h>

#include <algorithm>
#include <cstdlib>
#include <map>

namespace segstep {
namespace {

constexpr std::string_view switches_of_shell = "/d /s /c";

// Backslashes are doubled only before a quote, by the rules of CommandLineToArgvW.
std::string as_one_word(std::string_view word) {
    if (!word.empty() && word.find_first_of(" \t\n\"") == std::string_view::npos) return std::string(word);
    std::string text = "\"";
    std::size_t backslashes = 0;
    for (const char c : word) {
        if (c == '"') text.append(backslashes + 1, '\\');
        backslashes = c == '\\' ? backslashes + 1 : 0;
        text += c;
    }
    return text.append(backslashes, '\\') + '"';
}

// A manager of versions may put only a batch file on the PATH. That could not pass our pipes on, so it is asked what it
// runs.
std::string program_behind_batch_file(std::string_view name, std::string_view asking) {
    for (const char* ending : {".bat", ".cmd"}) {
        const std::filesystem::path file = find_program(name, ending);
        if (file.empty()) continue;
        Process shell(in_shell(fmt::format(R"("{}" {})", file.string(), asking)), Process::Channel::standard,
                      {"PYTHONUTF8=1"});
        shell.close_input();
        if (const auto line = shell.receive(Process::Clock::now() + std::chrono::seconds(30), nullptr)) return *line;
    }
    return std::string(name);
}

}  // namespace

std::filesystem::path find_program(std::string_view name, std::string_view ending) {
    const wchar_t* folders = ::_wgetenv(L"PATH");
    std::wstring found(UNICODE_STRING_MAX_CHARS, L'\0');
    found.resize(::SearchPathW(folders != nullptr ? folders : L";", wide(std::string(name)).c_str(),
                               wide(std::string(ending)).c_str(), UNICODE_STRING_MAX_CHARS, found.data(), nullptr));
    return found;
}

// cmd.exe has rules of its own: after /s, it takes the outer quotes off and leaves all the rest alone.
std::wstring command_line_of(std::span<const std::string> words) {
    if (words.size() == 3 && words[1] == switches_of_shell)
        return wide(fmt::format(R"({} {} "{}")", as_one_word(words[0]), words[1], words[2]));
    std::string line = as_one_word(words[0]);
    for (const std::string& word : words.subspan(1)) line.append(1, ' ').append(as_one_word(word));
    return wide(line);
}

std::vector<std::string> in_shell(const std::string& line) {
    const char* shell = std::getenv("ComSpec");
    return {shell != nullptr ? shell : "cmd", std::string(switches_of_shell), line};
}

std::vector<std::string> shell_words(const std::string& text) {
    int count = 0;
    const std::unique_ptr<wchar_t*, decltype(&::LocalFree)> all(
        ::CommandLineToArgvW(wide("program " + text).c_str(), &count), ::LocalFree);
    std::vector<std::string> words;
    for (int i = 1; i < count; ++i) words.push_back(narrow(all.get()[i]));
    return words;
}

// Windows has a python.exe of its own, in WindowsApps, which may only offer the Store. python.org's is found by `py`.
std::string command_for_program(std::string_view program) {
    if (program == "node" && find_program("node").empty())
        return program_behind_batch_file("node", "-p process.execPath");
    if (program != "python3") return std::string(program == "cc" ? "gcc" : program == "c++" ? "g++" : program);
    const std::filesystem::path python = find_program("python");
    const bool is_doubtful = python.empty() || python.parent_path().filename() == "WindowsApps";
    if (!is_doubtful) return "python";
    const std::string managed = program_behind_batch_file("python", R"py(-c "import sys; print(sys.executable)")py");
    return managed == "python" && !find_program("py").empty() ? "py" : managed;
}

std::string how_to_install(std::string_view program) {
    constexpr std::string_view gnu = "MinGW-w64, from MSYS2 or WinLibs,";
    static const std::map<std::string_view, std::string_view> products{{"python", "Python from python.org,"},
                                                                       {"node", "Node.js,"},
                                                                       {"dotnet", "the .NET SDK,"},
                                                                       {"gcc", gnu},
                                                                       {"java", "a JDK, such as Temurin,"},
                                                                       {"g++", gnu},
                                                                       {"gdb", gnu},
                                                                       {"ogr2ogr", "QGIS or OSGeo4W,"}};
    return "install " + std::string(products.contains(program) ? products.at(program) : "it,") +
           " and see that its folder is on the PATH";
}

}  // namespace segstep
