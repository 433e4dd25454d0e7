// A log cannot be asked, so causes are fitted to its rows. One must fit the wrong rows and be borne out by right ones.
#pragma once

#include <map>
#include <mutex>

#include "core/causes/patterns.hpp"

namespace segstep {

class Testimony {
public:
    explicit Testimony(const Settings& settings) : settings_(settings) {}

    void add(const Trial& trial, Precision precision);  // not while another thread reads
    [[nodiscard]] bool has_enough_right_misses() const { return is_sample_ && kept_[0] == most_of_a_sort; }

    [[nodiscard]] Diagnosis diagnose(const Trial& trial, Precision precision) const;
    [[nodiscard]] std::optional<Pattern> point_fault() const;

private:
    static constexpr std::size_t most_of_a_sort = 10'000;

    struct Case {
        Trials clear;    // of general shape, and beyond the reach of rounding
        Trials close;    // of general shape, and within it
        Trials special;  // all other shapes
        std::optional<Pattern> pattern;
        bool is_sound = false;  // no clear trial is wrong, but by a tolerance or for being vertical
        mutable std::map<std::tuple<std::string_view, Relation>, std::optional<std::string>> by_kind;
    };

    [[nodiscard]] std::string_view noun() const { return is_sample_ ? "sampled row" : "row"; }
    const Case& weigh() const;
    [[nodiscard]] std::optional<Diagnosis> by_kind(const Case& weighed, const Trial& trial) const;
    [[nodiscard]] std::optional<Diagnosis> by_rounding(const Case& weighed, const Trial& trial) const;

    Settings settings_;
    std::vector<std::pair<Trial, Precision>> rows_;
    std::array<std::size_t, 4> kept_{};  // by hit and by wrong
    bool is_sample_ = false;
    mutable std::mutex mutex_;
    mutable std::optional<Case> case_;
};

}  // namespace segstep
