#include "core/formats/json/json_tree.hpp"

#include <fmt/format.h>
#include <simdjson.h>

#include <new>
#include <span>

#include "core/text/ascii.hpp"

namespace segstep {

namespace ondemand = simdjson::ondemand;

constexpr std::size_t large_text = 1U << 22;        // above this size, extra work is done to save memory
constexpr std::size_t nodes_per_report = 1U << 14;  // of progress

// simdjson checks the structure. Scalars stay as text, since it would refuse NaN and large integers, and lose the sign
// of -0.
class JsonTree::Parser {
public:
    explicit Parser(JsonTree& tree) : tree_(tree) {}

    void parse() {
        const std::string_view text = tree_.text_;
        reached_ = 0;
        check(parser_.iterate(text.data(), text.size(), text.size() + simdjson::SIMDJSON_PADDING).get(document_));
        ondemand::value root;
        check(document_.get_value().get(root));
        add(root, {}, 1);
        if (!trimmed(text.substr(reached_)).empty()) fail_after("the end");
        if (text.size() > large_text) parser_ = ondemand::parser();  // its index is larger than the text
    }

    std::string unescaped(std::string_view with_quotes) {
        std::string_view text;
        const bool valid = strings_.parse(with_quotes.data(), with_quotes.size()).get(text) == simdjson::SUCCESS;
        return std::string(valid ? text : with_quotes.substr(1, with_quotes.size() - 2));
    }

private:
    [[noreturn]] void fail(std::size_t offset, std::string_view cause) const {
        tree_.input_.fail(tree_.line_at(offset), cause);
    }

    [[noreturn]] void fail_after(std::string_view expected) const {
        std::string_view rest = trimmed_front(tree_.text_.substr(reached_));
        const std::size_t offset = tree_.text_.size() - rest.size();
        fail(offset, fmt::format("not valid JSON: expected {} at {}", expected, in_quotes(take_line(rest))));
    }

    [[noreturn]] void fail_on_bytes(simdjson::error_code error) const {
        std::string_view rest = tree_.text_;
        while (error == simdjson::UTF8_ERROR && !rest.empty()) {
            const std::string_view line = take_line(rest);
            if (!simdjson::validate_utf8(line.data(), line.size())) {
                fail(line.data() - tree_.text_.data(), "JSON must be UTF-8, and this line is not; save it as UTF-8");
            }
        }
        fail(0, "not valid JSON: a string holds a tab or a line break, or is not closed");
    }

    void check(simdjson::error_code error, std::string_view expected = "a closing bracket that matches") const {
        if (error == simdjson::SUCCESS) return;
        if (error == simdjson::MEMALLOC) throw std::bad_alloc();
        if (error == simdjson::UTF8_ERROR || error == simdjson::UNESCAPED_CHARS || error == simdjson::UNCLOSED_STRING) {
            fail_on_bytes(error);
        }
        fail_after(expected);
    }

    [[nodiscard]] std::uint32_t offset_of(const char* place) const {
        return static_cast<std::uint32_t>(place - tree_.text_.data());
    }

    [[nodiscard]] JsonType type_of(std::string_view token) const {
        using enum JsonType;
        const char first = token.empty() ? ' ' : token.front();
        if (is_digit(first) || first == '-') return number;
        if (first == '[') return array;
        if (first == '{') return object;
        if (first == '"' && token.size() > 1 && token.back() == '"') return string;
        if (is_one_of(token, {"true", "false"})) return boolean;
        if (is_one_of(token, {"null", "none"})) return null;
        if (is_one_of(token, {"nan", "inf", "infinity"}) || first == '+' || first == '.') return number;
        fail_after("a value");
    }

    void add(ondemand::value value, std::string_view key, int depth) {
        const char* token_start = value.raw_json_token().data();
        if (offset_of(token_start) >= tree_.text_.size()) fail_after("a value");
        const bool opens = *token_start == '[' || *token_start == '{';
        const std::string_view token = opens ? std::string_view(token_start, 1) : trimmed(value.raw_json_token());
        const std::uint32_t start = offset_of(token_start);
        const JsonType type = type_of(token);
        reached_ = start + token.size();

        std::vector<Node>& nodes = tree_.nodes_;
        const std::size_t index = nodes.size();
        if (index % nodes_per_report == 0) tree_.input_.report_ahead(start);
        const std::uint32_t quote = type == JsonType::string ? 1 : 0;
        nodes.push_back({start + quote, static_cast<std::uint32_t>(token.size()) - 2 * quote,
                         static_cast<std::uint32_t>(index + 1), key.empty() ? 0 : offset_of(&key.front()),
                         static_cast<std::uint16_t>(std::min<std::size_t>(key.size(), UINT16_MAX)), type});
        if (!opens) return;

        if (depth > max_nesting) fail(start, too_deep);
        type == JsonType::array ? add_elements(value, depth) : add_members(value, depth);
        while (reached_ < tree_.text_.size() && is_space(tree_.text_[reached_])) ++reached_;
        if (reached_ == tree_.text_.size()) fail_after("a closing bracket");
        nodes[index].size = static_cast<std::uint32_t>(++reached_ - start);
        if (tree_.positions_ == Positions::whole && depth > 1 && key.empty() && is_position(index)) {
            nodes.resize(index + 1);
            nodes[index].type = JsonType::position;
        }
        nodes[index].after = static_cast<std::uint32_t>(nodes.size());
    }

    [[nodiscard]] bool is_position(std::size_t last_container) const {
        const auto items = std::span(tree_.nodes_).subspan(last_container + 1);
        return tree_.nodes_[last_container].type == JsonType::array && items.size() >= 2 && items.size() <= 4 &&
               std::ranges::all_of(items, [](const Node& item) { return item.type == JsonType::number; });
    }

    void add_elements(ondemand::value value, int depth) {
        ondemand::array array;
        check(value.get_array().get(array));
        for (auto each : array) {
            check(each.error(), "a comma or ]");
            add(each.value_unsafe(), {}, depth + 1);
        }
    }

    void add_members(ondemand::value value, int depth) {
        ondemand::object object;
        check(value.get_object().get(object));
        for (auto each : object) {
            check(each.error(), "} or a name in double quotes, with its comma and colon,");
            ondemand::field& field = each.value_unsafe();
            const char* key = field.key().raw();
            std::size_t size = 0;
            while (key[size] != '"') size += key[size] == '\\' ? 2 : 1;
            reached_ = offset_of(key) - 1;
            add(field.value(), {key, size}, depth + 1);
        }
    }

    JsonTree& tree_;
    ondemand::parser parser_;
    ondemand::document document_;
    simdjson::dom::parser strings_;
    std::size_t reached_ = 0;  // the end of the last good token
};

JsonTree::JsonTree(Input& input, Positions positions)
    : input_(input), parser_(std::make_unique<Parser>(*this)), positions_(positions) {}

JsonTree::~JsonTree() = default;

Json JsonTree::parse(std::string_view text, LineNumber line, std::size_t readable) {
    text_ = text;
    if (readable < text.size() + simdjson::SIMDJSON_PADDING) {
        copy_.reserve(text.size() + simdjson::SIMDJSON_PADDING);
        text_ = copy_.assign(text);
    }
    nodes_.clear();
    // There is roughly one comma or brace for each node. Room that is never used costs no memory, while growing holds
    // two copies.
    if (text.size() > large_text)
        nodes_.reserve(std::ranges::count_if(text, [](char c) { return c == ',' || c == '{'; }));
    first_line_ = line;
    counted_to_ = counted_lines_ = 0;
    parser_->parse();
    return {*this, 0};
}

LineNumber JsonTree::line_at(std::size_t offset) const {
    const auto [from, to] = std::minmax(offset, counted_to_);
    const LineNumber between = count_line_ends(text_.substr(from, to - from));
    counted_lines_ = offset < counted_to_ ? counted_lines_ - between : counted_lines_ + between;
    counted_to_ = offset;
    return first_line_ + counted_lines_;
}

std::string Json::text() const {
    if (type() != JsonType::string || !contains(raw(), '\\')) return std::string(raw());
    return tree_->parser_->unescaped(tree_->text_.substr(start() - 1, raw().size() + 2));
}

std::string Json::key_text() const {
    if (!contains(key(), '\\')) return std::string(key());
    return tree_->parser_->unescaped('"' + std::string(key()) + '"');
}

std::string Json::compact() const {
    std::string text(raw().size() + simdjson::SIMDJSON_PADDING, '\0');
    std::size_t length = 0;
    if (simdjson::minify(raw().data(), raw().size(), text.data(), length) != simdjson::SUCCESS)
        return std::string(raw());
    text.resize(length);
    return text;
}

std::size_t Json::size() const {
    std::size_t count = 0;
    for (Json each = begin(); each != end(); ++each) ++count;
    return count;
}

std::optional<Json> Json::find(std::string_view key) const {
    if (!is_object()) return std::nullopt;
    for (const Json member : *this) {
        if (same_word(member.key(), key)) return member;
    }
    return std::nullopt;
}

}  // namespace segstep
