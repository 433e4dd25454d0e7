// Runs commands as a user would: in a shell, in a folder of their own, with the built segstep on the path.
#pragma once

#include <doctest/doctest.h>
#include <sys/wait.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <string_view>
#include <vector>

#include "tests/containing.hpp"
#include "tests/scratch.hpp"

namespace segstep::test {

inline std::vector<std::string> lines_of(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) lines.push_back(line);
    return lines;
}

inline std::string shell_word(const std::string& text) {
    std::string word;
    for (const char c : text) word += c == '\'' ? std::string("'\\''") : std::string(1, c);
    return '\'' + word + '\'';
}

inline bool is_installed(const std::string& programs) {
    return std::system(("for p in " + programs + "; do command -v $p >/dev/null || exit 1; done").c_str()) == 0;
}

// With SEGSTEP_EXE set, `segstep` is that program for Windows, under Wine.
inline bool is_under_wine() {
    return std::getenv("SEGSTEP_EXE") != nullptr;
}

struct Outcome {
    int status = 0;
    std::string out;
    std::string err;
};

// The folder looks like the top of a checkout, as far as the manual's commands need.
class Shell {
public:
    Shell() {
        const std::filesystem::path source = SEGSTEP_SOURCE_DIR;
        std::filesystem::create_directory(folder());
        std::filesystem::copy(source / "examples", folder() / "examples", std::filesystem::copy_options::recursive);
        std::filesystem::create_directory_symlink(source / "core", folder() / "core");
    }

    [[nodiscard]] std::filesystem::path folder() const { return top_ / "work"; }
    void write(const std::string& name, std::string_view text) const {
        std::ofstream(folder() / name, std::ios::binary) << text;
    }
    [[nodiscard]] std::string read(const std::string& name) const { return content_of(folder() / name); }

    [[nodiscard]] Outcome run(const std::string& command) const {
        const std::string script =
            "cd " + shell_word(folder()) + " && unset DISPLAY WAYLAND_DISPLAY && export PATH=" +
            shell_word(is_under_wine() ? SEGSTEP_SOURCE_DIR "/tests/wine/bin" : SEGSTEP_BINARY_DIR) +
            ":\"$PATH\" XDG_STATE_HOME=\"$PWD/state\" " +
            "XDG_CONFIG_HOME=\"$PWD/config\" XDG_CACHE_HOME=\"$PWD/cache\" && (" + command +
            "\n) </dev/null >../out 2>../err";
        const int status = std::system(script.c_str());
        return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, content_of(top_ / "out"), content_of(top_ / "err")};
    }

    // The output of a command that must end with this status.
    std::string out(const std::string& command, int status = 0) const {
        const Outcome outcome = run(command);
        INFO(command, "\n", outcome.out, outcome.err);
        CHECK(outcome.status == status);
        return outcome.out;
    }

    // The message of a command that must be refused.
    [[nodiscard]] std::string refusal(const std::string& command) const {
        const Outcome outcome = run(command);
        INFO(command, "\n", outcome.err);
        CHECK(outcome.status == 2);
        CHECK(outcome.out.empty());
        CHECK(outcome.err.starts_with("segstep: "));
        return outcome.err;
    }

private:
    Scratch top_;
};

}  // namespace segstep::test
