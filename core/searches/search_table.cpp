// The searches that `--search` offers.
#include <algorithm>

#include "core/searches/search_run.hpp"

namespace segstep {

// Each is defined in the file of its name.
RunSearch run_boxes, run_grid, run_sweep;

namespace {

struct SearchRow {
    std::string_view name;
    RunSearch* run;
};

// A row's number from 0 is its value as a Search, and shared pages store it, so a new row goes last.
constexpr SearchRow search_rows[] = {
    {"all", nullptr},
    {"boxes", run_boxes},
    {"grid", run_grid},
    {"sweep", run_sweep},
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

RunSearch* search_named(Search search) {
    return search_rows[static_cast<std::size_t>(search)].run;
}

}  // namespace segstep
