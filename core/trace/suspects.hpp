// Which built-in methods could have written a log.
#pragma once

#include <optional>
#include <vector>

#include "segstep/log.hpp"

namespace segstep {

class Suspects {
public:
    explicit Suspects(const Settings& settings);

    void hear(const LogRow& row, const Pair& pair);

    [[nodiscard]] std::vector<Settings> ranked() const;  // those that give every verdict, the likeliest first

    // One whose points are the log's too, bit for bit, where other formulas round differently. Verdicts prove nothing:
    // all sound code agrees on nearly all of them.
    [[nodiscard]] std::optional<Settings> proven() const;

private:
    struct Suspect {
        Settings settings;
        bool declared_precision = true;
        bool same_points = true;
        int telling_points = 0;
    };

    [[nodiscard]] bool follows(Suspect& suspect, const LogRow& row, const Pair& pair) const;

    std::vector<Suspect> suspects_;
    std::uint64_t points_ = 0, hits_ = 0;
};

}  // namespace segstep
