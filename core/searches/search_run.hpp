// A search, run to its end: the pairs that it compares, in order, and its state at each.
// It decides with exact arithmetic, so its pairs are the same whatever the method says of them.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/index/scene_index.hpp"
#include "segstep/settings.hpp"

namespace segstep {

inline constexpr StepIndex most_search_steps = 20'000'000;

struct ComparedPair {
    SegmentIndex older = 0;
    SegmentIndex newer = 0;
    bool operator==(const ComparedPair&) const = default;
};

// What there is to draw at a step. It is worked out from that step alone, so every step costs the same to reach.
struct SearchState {
    static constexpr std::size_t most_shown = 4000;  // a longer list is left empty

    std::optional<Point> stop;         // boxes and sweep: where the line stands
    std::vector<SegmentIndex> active;  // those that it meets; of a sweep in order, by rising y
    std::vector<Point> coming_ends;    // sweep: the next events that are known by now
    std::vector<Point> coming_crossings;

    double cell_size = 0;  // grid
    std::vector<Box> cells_of_head;
    Box cell;

    bool operator==(const SearchState&) const = default;
};

class SearchRun {
public:
    SearchRun(const SearchRun&) = delete;
    SearchRun& operator=(const SearchRun&) = delete;
    virtual ~SearchRun() = default;

    [[nodiscard]] std::span<const ComparedPair> pairs() const { return pairs_; }

    [[nodiscard]] virtual SearchState state_at(StepIndex /*step*/) const { return {}; }
    [[nodiscard]] virtual std::string why_now(StepIndex step) const = 0;
    [[nodiscard]] virtual std::string why_skipped(ComparedPair pair) const = 0;

    // Steps with the same number belong together, as those of one head or one event do. Page Down goes to the next.
    [[nodiscard]] virtual std::size_t round_of(StepIndex step) const { return pairs_[step].newer; }

protected:
    SearchRun(const Scene& scene, const Settings& settings) : scene_(scene), settings_(settings) {}

    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] Segment segment(SegmentIndex index) const;    // as the method is given it
    [[nodiscard]] Segment rightward(SegmentIndex index) const;  // the same, from its lesser end by x and then y

    // Appends the segments whose boxes may meet `box` once they are rounded. False if they are more than `limit`.
    bool collect_near(const SceneIndex& index, const Box& box, std::size_t limit,
                      std::vector<SegmentIndex>& found) const;

    // The segments at `x` for which `is_active` is true, in no order; or none if they are too many to show.
    [[nodiscard]] std::vector<SegmentIndex> active_at(const SceneIndex& index, double x,
                                                      const std::function<bool(SegmentIndex)>& is_active) const;

    void compare(SegmentIndex a, SegmentIndex b);  // unless they are neighbours
    void reserve(std::size_t steps) { pairs_.reserve(steps); }
    [[noreturn]] void refuse() const;

private:
    const Scene& scene_;
    Settings settings_;
    std::vector<ComparedPair> pairs_;
};

// Runs a search to its end. The scene must outlive the result. It throws Error beyond most_search_steps.
using RunSearch = std::unique_ptr<SearchRun>(const Scene& scene, const Settings& settings, Progress* progress);

struct SearchRow {
    std::string_view name;
    std::string_view compares;  // in a few words
    RunSearch* run;             // null for `all`, whose pairs are too many to list
};
const SearchRow& row_of(Search search);

}  // namespace segstep
