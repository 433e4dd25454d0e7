// The manual stays true. In a `console` block each "$ " line is run, and what follows it is what it must print; a line
// of "..." stands for any lines. A block after "<!-- from FILE -->" must stand in that file.
#include <algorithm>
#include <span>

#include "tests/shell.hpp"

using namespace segstep::test;
namespace fs = std::filesystem;

namespace {

using Lines = std::span<const std::string>;

bool matches(Lines shown, Lines printed) {
    if (shown.empty()) return printed.empty();
    if (shown.front() == "...") {
        return matches(shown.subspan(1), printed) || (!printed.empty() && matches(shown, printed.subspan(1)));
    }
    return !printed.empty() && shown.front() == printed.front() && matches(shown.subspan(1), printed.subspan(1));
}

// Not those that install things, or that run these tests. A command that opens the window belongs in an `sh` block.
bool may_run(const std::string& command) {
    const std::string program = command.substr(0, command.find(' '));
    const std::vector<std::string> known{"segstep", "cc",   "./lasso", "./shooter", "patch", "python3",
                                         "cat",     "head", "echo",    "printf",    "sed"};
    return std::ranges::find(known, program) != known.end();
}

int run_console_block(const Shell& shell, Lines block) {
    const auto is_command = [](const std::string& line) { return line.starts_with("$ "); };
    int commands = 0;
    for (auto line = std::ranges::find_if(block, is_command); line != block.end();) {
        const auto next = std::find_if(line + 1, block.end(), is_command);
        const std::string command = line->substr(2);
        INFO("$ ", command);
        Lines shown(line + 1, next);
        line = next;
        if (!may_run(command)) {
            MESSAGE("not run");
            continue;
        }
        ++commands;
        const std::string printed = shell.run("exec 2>&1; " + command).out;
        while (!shown.empty() && shown.back().empty()) shown = shown.first(shown.size() - 1);
        CHECK_MESSAGE(matches(shown, lines_of(printed)), "it printed:\n", printed);
    }
    return commands;
}

void check_quotation(const std::string& comment, Lines block) {
    const std::size_t start = std::string_view("<!-- from ").size();
    const fs::path file = fs::path(SEGSTEP_SOURCE_DIR) / comment.substr(start, comment.rfind(" -->") - start);
    const auto unindented = [](const std::string& line) {
        return line.substr(std::min(line.find_first_not_of(' '), line.size()));
    };
    const std::vector<std::string> source = lines_of(content_of(file));
    CHECK_MESSAGE(!std::ranges::search(source, block, {}, unindented, unindented).empty(), comment);
}

int check_page(const fs::path& page) {
    INFO(page.string());
    const Shell shell;
    const std::vector<std::string> lines = lines_of(content_of(page));
    int commands = 0;
    for (auto line = lines.begin(); line != lines.end(); ++line) {
        if (!line->starts_with("```")) continue;
        const auto end = std::find(line + 1, lines.end(), "```");
        REQUIRE(end != lines.end());
        if (*line == "```console") commands += run_console_block(shell, {line + 1, end});
        if (line != lines.begin() && line[-1].starts_with("<!-- from ")) check_quotation(line[-1], {line + 1, end});
        line = end;
    }
    return commands;
}

}  // namespace

TEST_CASE("the commands in the manual print what it shows") {
    const fs::path source = SEGSTEP_SOURCE_DIR;
    int commands = check_page(source / "README.md");
    for (const auto& entry : fs::directory_iterator(source / "docs")) {
        if (entry.path().extension() == ".md") commands += check_page(entry.path());
    }
    CHECK(commands >= 20);
}

TEST_CASE("every command's help has an example, and the manual and the man page have every option") {
    const Shell shell;
    const std::string manual = content_of(SEGSTEP_SOURCE_DIR "/docs/command-line.md");
    std::string man_page = content_of(SEGSTEP_SOURCE_DIR "/packaging/segstep.1.in");
    std::erase(man_page, '\\');

    std::vector<std::string> commands =
        lines_of(shell.out("segstep --help | sed -n '/^Commands/,/^$/s/^  \\([a-z]*\\) .*/\\1/p'"));
    CHECK(commands.size() >= 7);
    commands.emplace_back();
    for (const std::string& command : commands) {
        INFO(command);
        const std::string help = shell.out("segstep " + command + " --help");
        CHECK(help == Containing{"Examples:\n  segstep " + command});
        CHECK(manual == Containing{"segstep " + command});
        for (const std::string& line : lines_of(help)) {
            CHECK_MESSAGE(line.size() <= 80, line);
            if (!line.starts_with("  -")) continue;
            const std::string option = line.substr(2, line.find_first_of(" ,", 2) - 2);
            CHECK(manual == Containing{option});
            CHECK(man_page == Containing{option});
        }
    }
}
