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

// Gives it a capital and a full stop, unless it is empty.
inline std::string as_sentence(std::string words) {
    if (words.empty()) return words;
    if (words[0] >= 'a' && words[0] <= 'z') words[0] = static_cast<char>(words[0] - 'a' + 'A');
    return words + '.';
}

}  // namespace segstep
