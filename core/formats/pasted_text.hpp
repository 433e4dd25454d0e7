// Makes sense of what is on the clipboard.
#pragma once

#include <array>
#include <string>
#include <variant>

#include "segstep/document.hpp"

namespace segstep {

// Eight numbers in any punctuation, such as `Vector2(1.5f, 2f), ...`.
struct PastedPair {
    Pair pair;
    std::array<std::string, 8> decimals;  // as typed, less any suffix
};

// A Point is a place to go to, as in "Self-intersection at or near point X Y". A ShapePair has no flaw.
using Pasted = std::variant<PastedPair, Point, Document, ShapePair>;

std::string without_fence(const std::string& text);  // chats and READMEs put code between lines of backticks

// Throws as read_text does.
Pasted read_pasted(const std::string& text, const std::string& name = "the clipboard", const ReadOptions& options = {});

}  // namespace segstep
