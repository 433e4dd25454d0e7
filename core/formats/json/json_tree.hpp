// A parsed JSON value that keeps its source text: for line numbers, for exact numbers, and for writing edits back.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/formats/input/input.hpp"

namespace segstep {

// NaN and Infinity, as Python writes them, are numbers. A position is a short array of numbers within an array,
// left as its text.
enum class JsonType : std::uint8_t { null, boolean, number, string, array, object, position };

class Json;

class JsonTree {
public:
    // A map is nearly all positions, and needs a third of the nodes if they are left `whole`.
    enum class Positions : std::uint8_t { split, whole };

    explicit JsonTree(Input& input, Positions positions = Positions::split);
    ~JsonTree();

    // One array or object, which starts on that line of the input. It is copied unless enough bytes are `readable`
    // from its start.
    Json parse(std::string_view text, LineNumber line, std::size_t readable = 0);

private:
    friend class Json;
    struct Node {
        std::uint32_t start;
        std::uint32_t size;
        std::uint32_t after;  // the node that follows this one's descendants
        std::uint32_t key_start;
        std::uint16_t key_size;
        JsonType type;
    };
    class Parser;

    [[nodiscard]] LineNumber line_at(std::size_t offset) const;

    Input& input_;
    std::unique_ptr<Parser> parser_;
    Positions positions_;
    std::string copy_;
    std::string_view text_;
    std::vector<Node> nodes_;
    LineNumber first_line_ = 1;
    mutable std::size_t counted_to_ = 0;
    mutable LineNumber counted_lines_ = 0;
};

// A view of one value, good until its tree parses another. Iterating gives the elements or members.
class Json {
public:
    Json(const JsonTree& tree, std::uint32_t index) : tree_(&tree), index_(index) {}

    [[nodiscard]] JsonType type() const { return node().type; }
    [[nodiscard]] bool is_array() const { return type() == JsonType::array; }
    [[nodiscard]] bool is_object() const { return type() == JsonType::object; }
    [[nodiscard]] bool is_container() const { return is_array() || is_object(); }

    // A member's key and any value as they are written, with escapes. A string is given without its quotes.
    [[nodiscard]] std::string_view key() const { return {tree_->text_.data() + node().key_start, node().key_size}; }
    [[nodiscard]] std::string_view raw() const { return {tree_->text_.data() + start(), node().size}; }
    [[nodiscard]] std::string key_text() const;  // key() with its escapes undone
    [[nodiscard]] std::string text() const;      // raw() with its escapes undone
    [[nodiscard]] std::string compact() const;   // raw() of an array or object, without spaces between its parts
    [[nodiscard]] std::uint32_t start() const { return node().start; }  // of raw(), in the text that was parsed
    [[nodiscard]] LineNumber line() const { return tree_->line_at(start()); }
    [[noreturn]] void fail(std::string_view cause) const { tree_->input_.fail(line(), cause); }

    [[nodiscard]] bool empty() const { return begin() == end(); }
    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] Json front() const { return begin(); }
    [[nodiscard]] std::optional<Json> find(std::string_view key) const;  // in any letter case

    // A value is its own iterator.
    [[nodiscard]] Json begin() const { return {*tree_, index_ + 1}; }
    [[nodiscard]] Json end() const { return {*tree_, node().after}; }
    Json& operator++() { return *this = end(); }
    Json operator*() const { return *this; }
    bool operator==(const Json&) const = default;

private:
    [[nodiscard]] const JsonTree::Node& node() const { return tree_->nodes_[index_]; }

    const JsonTree* tree_;
    std::uint32_t index_;
};

}  // namespace segstep
