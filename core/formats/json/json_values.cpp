#include "core/formats/json/json_values.hpp"

#include <fmt/format.h>

#include <array>
#include <utility>

#include "core/text/ascii.hpp"

namespace segstep {
namespace {

constexpr char record_separator = '\x1E';  // of RFC 8142, which ogr2ogr writes

constexpr auto is_structural = [] {
    std::array<bool, 256> table{};
    for (const char c : std::string_view("[]{}\"\\\n")) table[c] = true;
    return table;
}();

bool starts_with_comment(std::string_view text) {
    return text.starts_with("//") || text.starts_with("```");
}

}  // namespace

bool JsonValues::pass_separators() {
    const auto separates = [&](char c) {
        return is_space(c) || c == ',' || c == record_separator || (kind_ == Kind::log_rows && (c == '[' || c == ']'));
    };
    for (;;) {
        const std::string_view rest = input_.rest();
        std::size_t length = std::ranges::find_if_not(rest, separates) - rest.begin();
        const bool found = length < rest.size();
        if (!found && rest.ends_with('\r')) --length;  // its LF may be still to come
        if (kind_ == Kind::log_rows && std::ranges::count(rest.substr(0, length), '[') > max_nesting) {
            input_.fail(input_.line(), too_deep);
        }
        input_.pass(length);
        if (std::string_view after = input_.rest(); starts_with_comment(after)) {
            const std::size_t comment = take_line(after).size();
            if (!after.empty() || !input_.read_more()) input_.pass(comment);
            continue;
        }
        if (found) return true;
        if (!input_.read_more()) return false;
    }
}

bool JsonValues::find_end() {
    const std::string_view rest = input_.rest();
    std::size_t at = scanned_;
    for (; at < rest.size(); ++at) {
        const char c = rest[at];
        if (!is_structural[static_cast<unsigned char>(c)]) continue;
        if (c == '"') {
            in_string_ = !in_string_;
        } else if (in_string_) {
            if (c == '\n') input_.fail_at(rest.substr(at), "not valid JSON: a string is not closed");
            if (c == '\\') ++at;
        } else if (c == '[' || c == '{') {
            if (++depth_ > max_nesting) input_.fail_at(rest.substr(at), too_deep);
        } else if ((c == ']' || c == '}') && --depth_ == 0) {
            scanned_ = at + 1;
            return true;
        }
    }
    scanned_ = at;
    return false;
}

std::optional<Json> JsonValues::next() {
    if (depth_ == 0) {
        input_.pass(std::exchange(scanned_, 0));
        if (!pass_separators()) return std::nullopt;
        if (std::string_view rest = input_.rest(); !contains("[{", rest.front())) {
            input_.fail(input_.line(),
                        fmt::format("not valid JSON: expected {{ or [ at {}", in_quotes(take_line(rest))));
        }
    }
    while (!find_end()) {
        if (input_.read_more()) continue;
        if (kind_ == Kind::log_rows && !contains(input_.rest(), '\n')) return std::nullopt;
        input_.fail(input_.line(), "not valid JSON: a bracket that opens here is never closed; is the file cut off?");
    }
    return tree_.parse(input_.rest().substr(0, scanned_), input_.line(), input_.readable());
}

std::string_view after_comments(std::string_view text) {
    while (starts_with_comment(text = trimmed_front(text))) take_line(text);
    return text;
}

std::optional<std::string_view> after_key(std::string_view text, std::string_view key) {
    for (std::size_t at = text.find('"'); at != std::string_view::npos; at = text.find('"', at + 1)) {
        const std::size_t end = at + 1 + key.size();
        if (end >= text.size() || text[end] != '"' || !same_word(text.substr(at + 1, key.size()), key)) continue;
        const std::string_view rest = trimmed_front(text.substr(end + 1));
        if (rest.starts_with(':')) return trimmed_front(rest.substr(1));
    }
    return std::nullopt;
}

}  // namespace segstep
