// Evidence about code that cannot be asked, which is taken from its log's rows.
#pragma once

#include <mutex>

#include "core/causes/cause_table.hpp"

namespace segstep {

class LoggedTrials {
public:
    explicit LoggedTrials(const Settings& settings) : settings_(settings) {}

    void add(const Trial& trial);  // not while another thread reads
    [[nodiscard]] bool has_enough_right_misses() const { return is_sample_ && kept_[0][0] == most_of_a_sort; }

    [[nodiscard]] Diagnosis diagnosis_of(const Trial& wrong) const;
    [[nodiscard]] std::optional<Pattern> wrong_points() const;

private:
    static constexpr std::size_t most_of_a_sort = 10'000;  // so that a long log costs no more than a second

    [[nodiscard]] std::string_view noun() const { return is_sample_ ? "sampled row" : "row"; }

    Settings settings_;
    Trials trials_;
    std::array<std::array<std::size_t, 2>, 2> kept_{};  // by hit, and then by wrong
    bool is_sample_ = false;
    mutable std::mutex mutex_;
    mutable std::unique_ptr<Evidence> evidence_;  // made when first needed after a change
};

}  // namespace segstep
