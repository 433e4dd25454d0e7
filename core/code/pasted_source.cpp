#include "core/code/pasted_source.hpp"

#include <algorithm>
#include <vector>

#include "core/code/calls/identifiers.hpp"
#include "core/text/ascii.hpp"

namespace segstep {
namespace {

using Words = std::vector<std::string>;

bool has_any_of(const Words& words, std::initializer_list<std::string_view> wanted) {
    return std::ranges::any_of(words, [&](const std::string& word) { return is_one_of(word, wanted); });
}

// As in `bool hit(Point a,`, where the function and its first parameter both have a type before their names.
bool is_typed_heading(std::string_view line) {
    const std::size_t opening = line.find('(');
    if (opening == std::string_view::npos) return false;
    const std::string_view head = line.substr(0, opening), rest = line.substr(opening + 1);
    const std::string_view parameter = rest.substr(0, rest.find_first_of(",)"));
    const Words before = identifiers_in(head), within = identifiers_in(parameter);
    return before.size() >= 2 && within.size() >= 2 && head.find_first_of("=./") == std::string_view::npos &&
           parameter.find_first_of("=(+-/.?\"'{") == std::string_view::npos && !contains(parameter, ": ") &&
           !has_any_of(before, {"function", "return", "new", "if", "for", "while", "await", "throw", "else"});
}

}  // namespace

bool defines_a_function(std::string_view text) {
    const Words words = identifiers_in(text);
    const bool has_body = contains(text, '{') || has_any_of(words, {"def"});
    if (contains(text, '(') && has_body && has_any_of(words, {"return"})) return true;
    const std::size_t arrow = text.find("=>");
    const std::string_view before = text.substr(0, arrow);
    return arrow != std::string_view::npos &&
           (contains(before, "= (") || contains(before, "=(") || is_typed_heading(before));
}

std::string_view other_language_of(std::string_view text) {
    const Words words = identifiers_in(text);
    while (!text.empty()) {
        const std::string_view line = trimmed(take_line(text));
        if (line.starts_with("def ") && contains(line, '(')) return "Python";
        if (line.starts_with("#include")) return "C or C++";
        if (is_typed_heading(line))
            return has_any_of(words, {"public", "private", "internal", "boolean", "out", "Mathf"}) ? "C# or Java"
                                                                                                   : "C or C++";
    }
    return "";
}

}  // namespace segstep
