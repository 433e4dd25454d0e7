// How one language writes the expressions that collision tests are made of. They are much alike in all of them.
#pragma once

#include <string_view>

namespace segstep {

struct Grammar {
    std::string_view both = "&&", either = "||", negation = "!";
    std::string_view equal = "==", unequal = "!=";
    // Given a condition and a value, it begins a choice, which the other value then ends.
    std::string_view choice = "{0} ? ({1}) : ";
    // Given a name, it begins a line. If complaints do not quote their line, it makes them carry that name.
    std::string_view label = "\n";
    std::string_view long_type = "long long";  // of whole numbers with 64 bits

    bool has_types = false;           // and so casts, templates, and a division that gives whole numbers
    bool is_managed = false;          // so it has no pointers, and a double cannot stand for a float
    bool chains_comparisons = false;  // as in 0 <= t <= 1
    bool needs_no_brackets = false;   // around a condition, or around several values
};

}  // namespace segstep
