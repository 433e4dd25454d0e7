// The searches that `--search` offers.
#include <algorithm>

#include "core/searches/search_run.hpp"

namespace segstep {

// Each is defined in the file of its name.
RunSearch run_boxes, run_grid, run_sweep;

namespace {

// A row's number from 0 is its value as a Search, and shared pages store it, so a new row goes last.
constexpr SearchRow search_rows[] = {
    {"all", "every pair", nullptr},
    {"boxes", "boxes that meet, from left to right", run_boxes},
    {"grid", "segments that share a cell", run_grid},
    {"sweep", "neighbours on a moving line", run_sweep},
};

}  // namespace

std::span<const std::string_view> names(Search) {
    static constexpr auto words = [] {
        std::array<std::string_view, std::size(search_rows)> all;
        std::ranges::transform(search_rows, all.begin(), &SearchRow::name);
        return all;
    }();
    return words;
}

const SearchRow& row_of(Search search) {
    return search_rows[static_cast<std::size_t>(search)];
}

}  // namespace segstep
