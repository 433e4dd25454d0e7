#pragma once

#include <doctest/doctest.h>

#include <filesystem>
#include <string>

namespace segstep::test {

// A file that others recorded. Such files are kept beside the project.
inline std::filesystem::path real_data(const std::string& name) {
    return std::filesystem::path(SEGSTEP_SOURCE_DIR) / "../shared/data" / name;
}

}  // namespace segstep::test

// CTest lists these apart, as skipped if the folder is absent.
#define TEST_WITH_SHARED(title)                         \
    TEST_CASE((title) * doctest::test_suite("shared") * \
              doctest::skip(!std::filesystem::exists(segstep::test::real_data(""))))
