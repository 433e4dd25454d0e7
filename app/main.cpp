#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <filesystem>
#include <new>
#include <string>
#include <system_error>
#include <vector>

#include "app/commands/commands.hpp"
#include "app/parser.hpp"
#include "core/system/desktop.hpp"
#include "core/text/ascii.hpp"

namespace segstep::app {
namespace {

bool is_file(const std::string& word) {
    std::error_code unreadable;
    return std::filesystem::exists(word, unreadable) || unreadable;
}

// Takes the command's name off the front of `words`. With none there, they are the window's.
Command take_command(std::vector<std::string>& words) {
    if (!words.empty() && is_one_of(words.front(), {"help", "/?"}) && !is_file("help")) {
        words.erase(words.begin());
        words.emplace_back("--help");
    }
    std::vector<std::string_view> names;
    for (const Command& command : subcommands()) {
        names.push_back(command.name);
        if (words.empty() || words.front() != command.name) continue;
        words.erase(words.begin());
        return command;
    }
    if (words.empty()) return window_command();

    // Otherwise a mistyped or misplaced command would be reported as a missing file.
    const std::string& first = words.front();
    if (!first.starts_with('-') && first.find_first_of("./\\") == std::string::npos && !is_file(first)) {
        throw Error(fmt::format("\"{}\" is neither a file nor a command: {}", first, alternatives(names)));
    }
    for (std::size_t i = 1; i < words.size(); ++i) {
        const bool may_be_column = is_one_of(words[i - 1], {"--x", "--y", "--t", "--id"});
        if (std::ranges::find(names, words[i]) != names.end() && !may_be_column && !is_file(words[i])) {
            throw Error(fmt::format("the command comes first: segstep {} ...", words[i]));
        }
    }
    return window_command();
}

int run(std::vector<std::string> words) {
    Console console;
    try {
        int status = success;
        try {
            const Command command = take_command(words);
            if (command.name.empty()) leave_own_console();  // so that even a wrong argument is seen
            if (const auto arguments = parse(command, words, console)) status = command.run(*arguments, console);
        } catch (const Cancelled&) {
            status = failure;  // only a failed write cancels, and flush() reports it
        }
        console.flush();
        return status;
    } catch (const std::bad_alloc&) {
        console.note("out of memory");
    } catch (const std::system_error& error) {
        // This is how a thread says that there is no room for its stack.
        const bool no_thread = error.code() == std::errc::resource_unavailable_try_again;
        console.note(no_thread ? "out of memory, or of threads" : error.what());
    } catch (const std::exception& error) {
        console.note(error.what());
        show_error_without_console(error.what());
    }
    return failure;
}

}  // namespace
}  // namespace segstep::app

int main(int argc, char** argv) {
    try {
        segstep::set_up_program();
        return segstep::app::run({argv + std::min(argc, 1), argv + argc});
    } catch (const std::exception&) {
        std::fputs("segstep: out of memory\n", stderr);  // too little was left even for the message
        return segstep::app::failure;
    }
}
