// What the tests of C# and Java share.
#pragma once

#include <fmt/format.h>

#include "tests/code/hunted.hpp"
#include "tests/csharp.hpp"

#define TEST_OF_CSHARP(name) TEST_CASE((name) * doctest::skip(!segstep::test::is_installed("dotnet")))
#define TEST_OF_JAVA(name) TEST_CASE((name) * doctest::skip(!segstep::test::is_installed("javac")))

namespace segstep::test {

// A harness takes seconds to compile, so these tests share one cache.
class ManagedShell : public Shell {
public:
    ManagedShell() {
        static const Scratch cache;
        std::filesystem::create_directory_symlink(cache.path(), folder() / "cache");
    }

    // Mends the file, and expects just this text in it to change.
    void check_mended(const std::string& words, const std::string& file, std::string_view wrong,
                      std::string_view right) const {
        const std::string before = read(file);
        out("segstep mend --write --code " + words);
        CHECK(read(file) == replaced(before, wrong, right));
    }
};

// The statements of the test by shares, over points a, b, c and d with these members. It ends with t and u declared.
inline std::string shares_over(const std::string& type, const std::string& x, const std::string& y,
                               const std::string& none) {
    return fmt::format(R"({0} rx = b{1} - a{1}, ry = b{2} - a{2}, sx = d{1} - c{1}, sy = d{2} - c{2};
{0} den = rx * sy - ry * sx;
if (den == 0) return {3};
{0} t = ((c{1} - a{1}) * sy - (c{2} - a{2}) * sx) / den;
{0} u = ((c{1} - a{1}) * ry - (c{2} - a{2}) * rx) / den;
if (t < 0 || t > 1 || u < 0 || u > 1) return {3};
)",
                       type, x, y, none);
}

// Each function of the file must be found, fit plain pairs perfectly, and give the point if its name says so.
inline void check_all_are_called(const std::string& file, const std::string& source, std::size_t count) {
    const Scratch folder;
    setenv("XDG_CACHE_HOME", (folder / "cache").c_str(), 1);
    std::ofstream(folder / file) << source;
    const auto functions = load_functions({folder / file}, nullptr);
    CHECK(functions.size() == count);
    for (const auto& function : functions) {
        INFO(function->facts().note);
        CHECK(function->facts().note.find("unconfirmed") == std::string::npos);
        if (function->facts().kinds != two_segments) continue;
        const auto answers = function->ask(std::array{crossing_pair, distant_pair}, Until::end, nullptr);
        CHECK((answers[0].hit && !answers[1].hit && !answers[1].crash));
        const bool gives_point = function->facts().short_name.ends_with("At");
        CHECK(answers[0].point == (gives_point ? std::optional(Point{4, 3}) : std::nullopt));
    }
}

}  // namespace segstep::test
