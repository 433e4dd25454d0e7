// Puts sentences together.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

namespace segstep {

// Joins them with spaces, and leaves out those that are empty.
inline std::string paragraph_of(std::initializer_list<std::string_view> sentences) {
    std::string text;
    for (const std::string_view sentence : sentences) {
        if (!sentence.empty()) text.append(text.empty() ? "" : " ").append(sentence);
    }
    return text;
}

}  // namespace segstep
