// Chooses the failing pair that shows each cause best.
#pragma once

#include <map>

#include "core/causes/cause_table.hpp"

namespace segstep {

struct CauseExample {
    Trial trial;
    Explanation explanation;
    Rate rate;  // among the pairs in which it was found, unless the explanation has a better one

    [[nodiscard]] Severity severity() const { return severity_of(trial, explanation.cause); }
};

// Counts what is special about a pair, and so distracts from the cause that it is to show.
std::size_t distractions(const Trial& trial);

// Measures how often the code fails on the trials of a family that are like this one.
Rate rate_among_like(const Trial& failing, std::span<const Trial> family, std::string_view family_words,
                     const std::function<bool(const Trial&)>& fails);

class CauseExamples {
public:
    // Keeps the gravest example of each cause, and of those the easiest to read.
    void offer(CauseExample example);
    [[nodiscard]] bool would_keep(const CauseExample& example) const;

    // Gives one for each slip, the gravest first.
    [[nodiscard]] std::vector<CauseExample> as_listed() const;

private:
    std::map<Cause, CauseExample> by_cause_;
};

}  // namespace segstep
