// UTF-16, as Excel and PowerShell write it.
#pragma once

#include <optional>
#include <string>

namespace segstep {

// `bytes` start with a byte-order mark. Nothing if they are not valid.
std::optional<std::string> utf8_from_utf16(std::string bytes);

// With that byte-order mark in front, and in the order that it stands for.
std::optional<std::string> utf16_from_utf8(const std::string& text, const std::string& mark);

}  // namespace segstep
