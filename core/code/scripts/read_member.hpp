// The members that a function was seen to read of one argument, as a tree.
#pragma once

#include <functional>

#include "core/code/scripts/dialect.hpp"

namespace segstep {

struct ReadMember {
    std::string key;  // the text that reads it: ".x", ".getX()", "[0]" or "['x']"
    std::vector<ReadMember> members;

    [[nodiscard]] bool is_item() const;
    [[nodiscard]] std::size_t leaves() const;

    // Starts come before ends and moves, and within a point x comes before y.
    void sort();

    // Writes a list or a record that has these members. A third axis is 0, and `text_of` gives each of the others.
    [[nodiscard]] std::string text_of_parts(const Dialect& dialect,
                                            const std::function<std::string(const ReadMember&)>& text_of) const;
};

// The report has a line for each part that was read, such as "1 .start .x".
ReadMember members_read(std::string_view report, std::size_t argument);

}  // namespace segstep
