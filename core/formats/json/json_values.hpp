// The JSON values of a file, one after another: one alone, one a line, or the elements of a long array.
#pragma once

#include <optional>
#include <string_view>

#include "core/formats/json/json_tree.hpp"

namespace segstep {

class JsonValues {
public:
    // With `log_rows`, an array around the values is stepped into, and the last line may be half written.
    enum class Kind : std::uint8_t { documents, log_rows, maps };
    JsonValues(Input& input, Kind kind)
        : input_(input),
          kind_(kind),
          tree_(input, kind == Kind::maps ? JsonTree::Positions::whole : JsonTree::Positions::split) {}

    // Nothing at the end of the input. The value is passed in the input by the next call.
    std::optional<Json> next();

    // Looks at what has been read so far, to spare reading the rest of a file that will be refused.
    static void refuse_deep_start(Input& input) { JsonValues(input, Kind::documents).find_end(); }

private:
    bool pass_separators();
    bool find_end();

    Input& input_;
    Kind kind_;
    JsonTree tree_;

    // How far the search for the current value's end has come.
    std::size_t scanned_ = 0;
    int depth_ = 0;
    bool in_string_ = false;
};

// `text` from its first line that is not blank, a // comment or a code fence.
std::string_view after_comments(std::string_view text);

// The text that follows the next `"key":`, at any depth, or nothing. Enough to tell kinds of JSON apart before parsing.
std::optional<std::string_view> after_key(std::string_view text, std::string_view key);

}  // namespace segstep
