#pragma once

#include <doctest/doctest.h>

#include <filesystem>
#include <optional>
#include <ostream>
#include <string>

namespace segstep::test {

// A file that others recorded. Such files are kept beside the project, so a test skips, and says so, without them.
inline std::optional<std::filesystem::path> real_data(const std::string& name) {
    auto file = std::filesystem::path(SEGSTEP_SOURCE_DIR) / "../shared/data" / name;
    if (std::filesystem::exists(file)) return file;
    MESSAGE("skipped: ../shared/data/" << name << " is absent");
    return std::nullopt;
}

}  // namespace segstep::test
