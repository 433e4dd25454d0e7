// What each search costs on this scene.
#include <fmt/format.h>

#include <cmath>

#include "core/text/numbers.hpp"
#include "ui/panels/list.hpp"

namespace segstep::ui {

void searches_table(Frame& frame) {
    ImGui::SameLine();
    ImGui::NewLine();
    const std::vector<SearchCost>& costs = frame.workspace.analysis().costs();
    List list{"searches", {{"search", false}, {"comparisons"}, {"hits"}, {"saved"}, {"compares", false}}, costs.size()};
    list.row = [&](std::uint64_t row) {
        const SearchCost& cost = costs[row];
        const Cell search{std::string(name(cost.search))};
        if (!cost.refusal.empty()) return Row{{search, {}, {}, {}, {cost.refusal, frame.palette.muted}}};
        // Rounded down, since 100% would say that nothing is compared.
        return Row{{search,
                    {grouped(cost.comparisons)},
                    {cost.hits ? grouped(*cost.hits) : "not counted"},
                    {fmt::format("{:.2f}%", std::floor(cost.saved * 1e4 + 1e-9) / 100)},
                    {std::string(row_of(cost.search).compares), frame.palette.muted}}};
    };
    list.current = static_cast<std::uint64_t>(frame.workspace.trace().settings().search);
    list.if_empty = "Not counted yet.";
    list.help = "Click a search to step through it";
    if (const auto row = show_list(frame, list))
        change_settings(frame, [search = costs[*row].search](Settings& settings) { settings.search = search; });
}

}  // namespace segstep::ui
