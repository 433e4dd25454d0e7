// What is wrong in a trace, by cause, and how much of that is to fail a check.
#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "segstep/search.hpp"

namespace segstep {

struct AllowedFaults {
    std::vector<std::string> allowed;  // causes, severities, "invalid", "untested" and "empty-layer"
    std::optional<std::string> where;  // only what this is true of fails

    [[nodiscard]] bool allows(std::string_view word) const { return std::ranges::count(allowed, word) > 0; }
};

struct Faults {
    std::map<Cause, std::uint64_t> by_cause;
    std::uint64_t failing = 0;
    std::optional<StepIndex> first_wrong, first_failing;
    std::optional<Untested> first_untested;  // that fails
};

Faults find_faults(const Trace& trace, const Counts& counts, const AllowedFaults& allowances, Progress* progress);

}  // namespace segstep
