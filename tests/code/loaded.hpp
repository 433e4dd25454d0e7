// A function written out to a file of its own, and loaded from there.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <string>

#include "core/code/code.hpp"
#include "core/hunt/hunt.hpp"
#include "tests/shell.hpp"

namespace segstep::test {

class Loaded {
public:
    Loaded(const std::string& file, std::string_view source, CodeRequest request = {}) {
        setenv("XDG_CACHE_HOME", (folder_ / "cache").c_str(), 1);
        request.file = folder_ / file;
        std::ofstream(request.file, std::ios::binary) << source;
        function_ = load_function(request, nullptr);
    }

    [[nodiscard]] const Function& function() const { return *function_; }
    [[nodiscard]] Settings settings() const { return with_function({}, function_.get()); }
    [[nodiscard]] Answer answer(const Pair& pair) const {
        return function_->ask({&pair, 1}, Until::end, nullptr).front();
    }
    [[nodiscard]] std::vector<Failure> failures() const { return hunt(settings(), {}, nullptr).failures; }

private:
    Scratch folder_;
    std::shared_ptr<const Function> function_;
};

inline std::string causes_of(const std::vector<Failure>& failures) {
    std::string names;
    for (const Failure& caught : failures) names += (names.empty() ? "" : " ") + std::string(name(caught.step.cause));
    return names;
}

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);  // throws if it is not there
}

// Right for every pair of small whole numbers, and otherwise but for rounding.
inline const std::string by_sides = R"(def side(p, q, r):
    area = (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])
    return (area > 0) - (area < 0)

def within(p, q, r):
    return min(p[0], q[0]) <= r[0] <= max(p[0], q[0]) and min(p[1], q[1]) <= r[1] <= max(p[1], q[1])

def meet(a, b, c, d):
    s1, s2 = side(a, b, c), side(a, b, d)
    s3, s4 = side(c, d, a), side(c, d, b)
    if s1 * s2 < 0 and s3 * s4 < 0:
        return True
    if s1 == 0 and within(a, b, c) or s2 == 0 and within(a, b, d):
        return True
    return s3 == 0 and within(c, d, a) or s4 == 0 and within(c, d, b)
)";

inline constexpr Pair crossing_pair{{{0, 1}, {8, 5}}, {{3, 5}, {5, 1}}};  // at (4, 3)
inline constexpr Pair distant_pair{{{0, 1}, {8, 5}}, {{3, 9}, {4, 7}}};

}  // namespace segstep::test
