// What the tests of causes share: a function to plant slips in, and a hunt whose examples are checked.
#pragma once

#include <functional>
#include <regex>

#include "core/causes/verdict_words.hpp"
#include "tests/code/loaded.hpp"

namespace segstep::test {

inline const std::string by_shares = R"(function cut(a, b, c, d) {
  const rx = b.x - a.x, ry = b.y - a.y, sx = d.x - c.x, sy = d.y - c.y;
  const det = rx * sy - ry * sx;
  if (det === 0) return null;
  const t = ((c.x - a.x) * sy - (c.y - a.y) * sx) / det;
  const u = ((c.x - a.x) * ry - (c.y - a.y) * rx) / det;
  if (t < 0 || t > 1) return null;
  if (u < 0 || u > 1) return null;
  return {x: a.x + t * rx, y: a.y + t * ry};
}
)";

// What the share test gets wrong even when it is written well.
inline const std::string its_own = "collinear zero-length rounding";

// Asks the function again, and holds its answer against the method `exact`.
inline bool is_right_on(const Loaded& loaded, const Pair& pair) {
    const Answer answer = loaded.answer(pair);
    return !answer.crash && answer.hit == compare(pair, {.method = Method::exact}).hit;
}

// Each example must be really wrong, and each twin really right.
inline std::vector<Failure> checked_failures(const Loaded& loaded) {
    const std::vector<Failure> failures = loaded.failures();
    for (const Failure& failure : failures) {
        INFO(failure.sentence);
        const Step& step = failure.step;
        // The reason is about this pair alone, and in plain words.
        CHECK_FALSE(
            std::regex_search(words_for(step).reason, std::regex(R"([Ll]ine [12]\b|ulp|twin|%|\d of \d|all \d)")));
        CHECK_FALSE(step.diagnosis->evidence.empty());
        CHECK(is_right_on(loaded, step.given) == (step.verdict == Verdict::right));
        if (step.verdict == Verdict::right) CHECK((step.cause == Cause::point || step.cause == Cause::offset));
        if (step.cause == Cause::rounding) CHECK_FALSE(is_clear(step.given, step.settings.precision));
        if (failure.severity == Severity::serious) CHECK(is_clear(step.given, step.settings.precision));
        CHECK((failure.rate.share() > 0 && failure.rate.share() <= 1 && !failure.rate.among.empty()));
        if (const auto& twin = step.diagnosis->twin) CHECK(is_right_on(loaded, *twin));
    }
    return failures;
}

// Checks each line of the folder's expected.json that has this pattern, and gives their number.
inline int for_each_expected(const std::filesystem::path& folder, const std::regex& entry,
                             const std::function<void(const std::smatch&)>& check) {
    int entries = 0;
    for (const std::string& line : lines_of(content_of(folder / "expected.json"))) {
        std::smatch part;
        if (!std::regex_search(line, part, entry)) continue;
        INFO(line);
        ++entries;
        check(part);
    }
    return entries;
}

inline std::vector<Failure> with_change(std::string_view from, std::string_view to) {
    return checked_failures(Loaded("cut.js", replaced(by_shares, from, to)));
}

}  // namespace segstep::test
