// UTF-16, as Excel and PowerShell write it.
#pragma once

#include <optional>
#include <string>

namespace segstep {

// `bytes` start with a byte-order mark. Nothing if they are not valid.
std::optional<std::string> utf8_from_utf16(std::string bytes);

}  // namespace segstep
