// Which built-in methods could have written a log.
#pragma once

#include <optional>
#include <vector>

#include "segstep/log.hpp"

namespace segstep {

class MatchingMethods {
public:
    explicit MatchingMethods(const Settings& settings);

    void add(const LogRow& row, const Pair& pair);

    [[nodiscard]] std::vector<Settings> ranked() const;  // those that give every verdict, the likeliest first

    // One whose points are the log's too, bit for bit, where other formulas round differently. Verdicts prove nothing:
    // all sound code agrees on nearly all of them.
    [[nodiscard]] std::optional<Settings> with_same_points() const;

private:
    struct Match {
        Settings settings;
        bool declared_precision = true;
        bool same_points = true;
        int distinctive_points = 0;
    };

    [[nodiscard]] bool still_matches(Match& match, const LogRow& row, const Pair& pair) const;

    std::vector<Match> matches_;
    std::uint64_t points_ = 0, hits_ = 0;
};

}  // namespace segstep
