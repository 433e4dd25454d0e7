#include "core/code/compiled/templates.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>

#include "core/text/ascii.hpp"

namespace segstep {
namespace {

using Tokens = std::vector<std::string_view>;

// Words and single signs, without comments, literals and directives.
Tokens c_tokens_in(std::string_view text) {
    Tokens tokens;
    while (!(text = trimmed_front(text)).empty()) {
        std::size_t size = 1;
        if (text.starts_with("/*")) {
            size = std::min(text.find("*/", 2), text.size() - 2) + 2;
        } else if (text.starts_with("//") || contains("#\"'", text[0])) {
            const char closing = text[0] == '/' || text[0] == '#' ? '\n' : text[0];
            while (size < text.size() && text[size] != closing && text[size] != '\n')
                size += text[size] == '\\' ? 2 : 1;
            ++size;
        } else {
            while (is_word_part(text[0]) && size < text.size() && is_word_part(text[size])) ++size;
            tokens.push_back(text.substr(0, size));
        }
        text.remove_prefix(std::min(size, text.size()));
    }
    return tokens;
}

struct TemplateHead {
    std::string name;
    bool is_class = false;
    std::size_t types = 0;  // that have no default
};

// The tokens run from `template` to the brace that opens its body.
std::optional<TemplateHead> template_head_in(std::span<const std::string_view> tokens) {
    TemplateHead head;
    std::size_t at = 1;
    for (int open = 0; at < tokens.size() && (at == 1 || open > 0); ++at) {
        open += tokens[at] == "<" ? 1 : tokens[at] == ">" ? -1 : 0;
        if (open == 1 && (tokens[at] == "<" || tokens[at] == ",")) ++head.types;
        if (open == 1 && tokens[at] == "=" && head.types > 1) --head.types;
    }
    const auto rest = tokens.subspan(at);
    if (at <= 3 || rest.size() < 2) return std::nullopt;
    if (rest[0] == "class" || rest[0] == "struct") {
        const auto end = std::ranges::find_if(
            rest, [](std::string_view token) { return token == ":" || token == "final" || token == "<"; });
        return end != rest.end() && *end == "<" ? std::nullopt
                                                : std::optional(TemplateHead{std::string(end[-1]), true, head.types});
    }
    const auto bracket = std::ranges::find(rest, "(");
    const bool is_free_function = bracket - rest.begin() >= 2 && is_word_part(bracket[-1][0]) && bracket[-2] != ":";
    if (!is_free_function || std::find(bracket, rest.end(), ",") == rest.end()) return std::nullopt;
    head.name = bracket[-1];
    return head;
}

}  // namespace

Compiler::Pieces uses_of_templates(std::string_view text) {
    const Tokens tokens = c_tokens_in(text);
    Compiler::Pieces pieces;
    std::set<std::string> used;
    std::vector<std::optional<std::string>> scopes;  // the prefix that each open brace adds, if it is a namespace's
    for (auto start = tokens.begin(), token = start; token != tokens.end(); ++token) {
        if (*token != ";" && *token != "{" && *token != "}") continue;
        const std::span statement(std::exchange(start, token + 1), token);
        if (*token == "}" && !scopes.empty()) scopes.pop_back();
        if (*token != "{") continue;
        const auto word = std::ranges::find(statement, "template");
        const auto head = std::count(scopes.begin(), scopes.end(), std::nullopt) == 0 && word != statement.end()
                              ? template_head_in({word, statement.end()})
                              : std::nullopt;
        std::string name;
        for (const auto& scope : scopes) name += scope.value_or("");
        if (head && used.insert(name + head->name).second) {
            std::vector<std::string>& piece = pieces.emplace_back();
            for (const std::string_view type : {"double", "segstep_point"}) {
                const std::string instance =
                    fmt::format("{}{}<{}>", name, head->name, fmt::join(Tokens(head->types, type), ", "));
                piece.push_back(fmt::format(
                    fmt::runtime(head->is_class ? "struct segstep_use{0} {{ {1} member; }}* segstep_use_of{0};"
                                                : "auto segstep_use{0} = &{1};"),
                    pieces.size(), instance));
            }
        }
        const auto opener = std::ranges::find(statement, "namespace");
        scopes.emplace_back();
        if (opener != statement.end())
            scopes.back() =
                opener + 1 == statement.end() ? "" : fmt::format("{}::", fmt::join(opener + 1, statement.end(), ""));
    }
    return pieces;
}

}  // namespace segstep
