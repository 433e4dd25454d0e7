// The manual stays true. In a `console` block each "$ " line is run, and what follows it is what it must print; a line
// of "..." stands for any lines. A block after "<!-- from FILE -->" must stand in that file.
#include <algorithm>
#include <regex>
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

// A word, and not a part of a longer one: --t is not in --time-unit.
bool mentions(const std::string& text, const std::string& words) {
    const auto is_in_word = [&](std::size_t at) {
        return at < text.size() && (std::isalnum(static_cast<unsigned char>(text[at])) != 0 || text[at] == '-');
    };
    for (std::size_t at = text.find(words); at != std::string::npos; at = text.find(words, at + 1)) {
        if (!is_in_word(at - 1) && !is_in_word(at + words.size())) return true;
    }
    return false;
}

// Every command is run. One that opens the window or installs things belongs in an `sh` block.
int run_console_block(const Shell& shell, Lines block) {
    const auto is_command = [](const std::string& line) { return line.starts_with("$ "); };
    CHECK_MESSAGE((!block.empty() && is_command(block.front())), "a console block begins with a command");
    int commands = 0;
    for (auto line = std::ranges::find_if(block, is_command); line != block.end();) {
        const auto next = std::find_if(line + 1, block.end(), is_command);
        const std::string command = line->substr(2);
        INFO("$ ", command);
        Lines shown(line + 1, next);
        line = next;
        ++commands;
        const Outcome outcome = shell.run("exec 2>&1; " + command);
        while (!shown.empty() && shown.back().empty()) shown = shown.first(shown.size() - 1);
        CHECK_MESSAGE(matches(shown, lines_of(outcome.out)), "it printed:\n", outcome.out);
        CHECK_MESSAGE(outcome.status < 2, "it failed:\n", outcome.out);
        CHECK_MESSAGE((shown.empty() || std::ranges::count(shown, "...") < std::ssize(shown)),
                      "dots alone match anything");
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

std::string anchor_of(const std::string& heading) {
    std::string anchor;
    for (const unsigned char c : heading.substr(heading.find(' ') + 1)) {
        if (std::isalnum(c) != 0 || c == '-' || c == ' ') anchor += static_cast<char>(c == ' ' ? '-' : std::tolower(c));
    }
    return anchor;
}

bool leads_somewhere(const std::string& link, const fs::path& page) {
    const std::size_t hash = std::min(link.find('#'), link.size());
    const fs::path file = hash == 0 ? page : page.parent_path() / link.substr(0, hash);
    if (!fs::exists(file) || hash == link.size()) return fs::exists(file);
    return std::ranges::any_of(lines_of(content_of(file)), [&](const std::string& line) {
        return line.starts_with('#') && anchor_of(line) == link.substr(hash + 1);
    });
}

void check_links(const fs::path& page) {
    std::string text;
    for (bool in_block = false; const std::string& line : lines_of(content_of(page))) {
        in_block = in_block != line.starts_with("```");
        if (!in_block) text += line;
    }
    for (std::size_t at = text.find("]("); at != std::string::npos; at = text.find("](", at + 1)) {
        const std::string link = text.substr(at + 2, text.find(')', at) - at - 2);
        CHECK_MESSAGE((link.starts_with("https://") || leads_somewhere(link, page)), link);
    }
}

int check_page(const fs::path& page) {
    INFO(page.string());
    check_links(page);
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
    const auto has_prompt = [](const std::string& line) { return line.starts_with("$ "); };
    CHECK_MESSAGE(commands == std::ranges::count_if(lines, has_prompt), "a command stands outside a console block");
    return commands;
}

}  // namespace

TEST_CASE("the checks of the manual can fail") {
    using Text = std::vector<std::string>;
    CHECK(matches(Text{"a", "...", "d"}, Text{"a", "b", "c", "d"}));
    CHECK_FALSE(matches(Text{"a", "...", "d"}, Text{"a", "d", "e"}));
    CHECK_FALSE(matches(Text{"a"}, Text{"a", "b"}));
    CHECK(mentions("use `--t`.", "--t"));
    CHECK_FALSE(mentions("use --time-unit", "--t"));
    const fs::path readme = SEGSTEP_SOURCE_DIR "/README.md";
    CHECK(leads_somewhere("#limits", readme));
    CHECK_FALSE(leads_somewhere("docs/files.md#no-such-heading", readme));
}

TEST_CASE("the commands in the manual print what it shows, and its links lead somewhere") {
    const fs::path source = SEGSTEP_SOURCE_DIR;
    int commands = check_page(source / "README.md");
    for (const auto& entry : fs::directory_iterator(source / "docs")) {
        if (entry.path().extension() == ".md") commands += check_page(entry.path());
    }
    CHECK(commands >= 40);
}

TEST_CASE("every command's help has an example, and the manual and the man page have every option") {
    const Shell shell;
    const std::string manual = content_of(SEGSTEP_SOURCE_DIR "/docs/command-line.md");
    std::string man_page = content_of(SEGSTEP_SOURCE_DIR "/packaging/segstep.1.in");
    man_page = std::regex_replace(man_page, std::regex(R"(\\f[BIRP]|\\)"), "");

    std::vector<std::string> commands =
        lines_of(shell.out("segstep --help | sed -n '/^Commands/,/^$/s/^  \\([a-z]*\\) .*/\\1/p'"));
    CHECK(commands.size() >= 7);
    commands.emplace_back();
    for (const std::string& command : commands) {
        INFO(command);
        const std::string help = shell.out("segstep " + command + " --help");
        CHECK(help == Containing{"Examples:\n  segstep " + command});
        CHECK(mentions(manual, command.empty() ? "segstep" : "segstep " + command));
        for (const std::string& line : lines_of(help)) {
            CHECK_MESSAGE(line.size() <= 80, line);
            if (!line.starts_with("  -")) continue;
            const std::string option = line.substr(2, line.find_first_of(" ,", 2) - 2);
            CHECK_MESSAGE(mentions(manual, option), option);
            CHECK_MESSAGE(mentions(man_page, option), option);
        }
    }
}
