#include "app/parser.hpp"

#include <fmt/format.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "app/commands/commands.hpp"
#include "core/report/rows.hpp"
#include "core/text/numbers.hpp"

namespace segstep::app {
namespace {

bool is_positional(const Option& option) {
    return !option.name.starts_with('-');
}

std::string invocation(const Command& command) {
    return command.name.empty() ? "segstep" : fmt::format("segstep {}", command.name);
}

Options options_of(const Command& command) {
    Options all;
    for (const Options& some : command.options) all.insert(all.end(), some.begin(), some.end());
    return all;
}

std::string usage(const Command& command) {
    std::string text = invocation(command);
    for (const Option& option : options_of(command)) {
        if (is_positional(option)) {
            text += option.required ? fmt::format(" {}", option.name) : fmt::format(" [{}]", option.name);
        } else if (option.required) {
            text += fmt::format(" {} {}", option.name.substr(0, option.name.find(',')), option.value);
        }
    }
    return text + " [OPTIONS]";
}

std::string help(const Command& command) {
    std::string text = fmt::format("{}\n\nUsage: {}\n", command.summary, usage(command));
    if (!command.sole_argument.empty())
        text += fmt::format("       {} {} [OPTIONS]\n", invocation(command), command.sole_argument);
    const auto add_entry = [&](std::string_view term, std::string_view meaning) {
        constexpr std::size_t indent = 23;
        text += fmt::format("  {:<{}}{}", term, indent - 2, wrapped(meaning, indent).substr(indent));
    };
    if (command.name.empty()) {
        text += "       segstep COMMAND ...\n\nCommands:\n";
        for (const Command& each : subcommands()) add_entry(each.name, each.summary);
    }
    text += '\n' + wrapped(command.details);

    std::string_view group;
    for (const Option& option : options_of(command)) {
        if (option.help.empty()) continue;
        if (option.group != group) text += fmt::format("\n{}:\n", group = option.group);
        add_entry(option.name + ' ' + option.value, option.help);
    }
    text += "\nExamples:\n";
    for (const std::string_view example : command.examples) text += fmt::format("  {}\n", example);
    return text;
}

// CLI11 takes -.5 and -inf for flags. A space in front hides them from it.
bool looks_negative(std::string_view word) {
    if (word.size() < 2 || word[0] != '-') return false;
    return word[1] == '.' || (word[1] >= '0' && word[1] <= '9') || parse_number(word);
}

std::string unhidden(const std::string& word) {
    return word.starts_with(' ') && looks_negative(word.substr(1)) ? word.substr(1) : word;
}

// Text that stands for a command's numbers needs no quotes if it begins with a word or a bracket.
bool begins_text(std::string_view word) {
    return !word.empty() && (is_letter(word[0]) || word[0] == '{' || word[0] == '[') && !parse_number(word);
}

[[noreturn]] void refuse(const Command& command, std::string_view cause) {
    throw Error(fmt::format("{}\nUsage: {}   (see {} --help)", cause, usage(command), invocation(command)));
}

// A list that is given twice is joined. Any other option has one value, and a second would be dropped in silence.
std::string value_of(const Command& command, const Option& option, std::string_view name,
                     const std::vector<std::string>& given) {
    std::string value = unhidden(given.front());
    for (const std::string& more : std::span(given).subspan(1)) {
        if (option.value.ends_with(",...")) {
            value += ',' + more;
        } else if (more != given.front()) {
            refuse(command,
                   fmt::format(R"({} is given as both "{}" and "{}": give it once)", name, value, unhidden(more)));
        }
    }
    return value;
}

}  // namespace

std::optional<Arguments> parse(const Command& command, std::vector<std::string> words, Console& console) {
    CLI::App app;
    app.allow_windows_style_options(false);  // or /maps/a.csv would be a flag there
    app.allow_extras();
    app.set_version_flag("--version", "");
    const Options options = options_of(command);
    std::vector<CLI::Option*> parsed;
    for (const Option& option : options) {
        const bool is_switch = !is_positional(option) && option.value.empty();
        parsed.push_back(is_switch ? app.add_flag(option.name)->disable_flag_override() : app.add_option(option.name));
        if (!is_positional(option)) parsed.back()->take_all()->type_name(option.value);
        if (option.takes_several) parsed.back()->expected(1, -1)->allow_extra_args();
    }

    for (std::string& word : words) {
        if (looks_negative(word)) word.insert(0, " ");
    }
    std::ranges::reverse(words);  // as CLI11 wants them
    try {
        app.parse(words);
    } catch (const CLI::CallForHelp&) {
        console.write(help(command));
        return std::nullopt;
    } catch (const CLI::CallForVersion&) {
        console.write("segstep " SEGSTEP_VERSION "\n");
        return std::nullopt;
    } catch (const CLI::ParseError& error) {
        refuse(command, error.what());
    }
    const bool has_sole_argument = !command.sole_argument.empty() && parsed[0]->count() > 0 &&
                                   (parsed[1]->count() == 0 || begins_text(parsed[0]->results().back()));
    std::string sole_argument;
    for (std::size_t i = 0; has_sole_argument && is_positional(options[i]) && parsed[i]->count() > 0; ++i)
        sole_argument.append(i > 0 ? " " : "") += unhidden(parsed[i]->results().back());
    for (const std::string& extra : app.remaining()) {
        if (extra == "--") continue;
        const bool is_flag = extra.size() > 1 && extra.starts_with('-');
        if (has_sole_argument && !is_flag) {
            sole_argument += ' ' + extra;
            continue;
        }
        refuse(command, is_flag ? "there is no option " + extra
                                : fmt::format("\"{}\" is one argument too many", unhidden(extra)));
    }

    Arguments arguments;
    if (has_sole_argument) arguments.set(std::string(command.sole_argument), sole_argument);
    for (std::size_t i = 0; i < options.size(); ++i) {
        if (has_sole_argument && is_positional(options[i])) continue;
        const std::string name = options[i].name.substr(options[i].name.find(',') + 1);
        if (parsed[i]->count() > 0 && options[i].takes_several) {
            arguments.set(name, parsed[i]->results().front());
            arguments.set_several(name, parsed[i]->results());
        } else if (parsed[i]->count() > 0) {
            arguments.set(name, value_of(command, options[i], name, parsed[i]->results()));
        } else if (options[i].required) {
            refuse(command, name + " is missing");
        }
    }
    return arguments;
}

}  // namespace segstep::app
