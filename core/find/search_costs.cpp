#include "core/find/search_costs.hpp"

namespace segstep {

std::vector<SearchCost> search_costs(const std::shared_ptr<const Scene>& scene, Settings settings, Progress* progress) {
    constexpr StepIndex most_visited = 500'000'000;
    const auto every_pair = static_cast<double>(Trace(scene, Settings{}).size());
    std::vector<SearchCost> costs;
    settings.mode = Mode::pairs;
    for (std::size_t search = 0; search < names(Search{}).size(); ++search) {
        settings.search = static_cast<Search>(search);
        SearchCost& cost = costs.emplace_back(SearchCost{settings.search});
        try {
            const Trace trace(scene, settings, progress);
            cost.comparisons = trace.size();
            cost.saved = every_pair > 0 ? 1 - static_cast<double>(trace.size()) / every_pair : 0;
            if (is_indexed(trace) || trace.size() <= most_visited) cost.hits = check(trace, progress).hits;
        } catch (const Error& error) {
            cost.refusal = error.what();
        }
    }
    return costs;
}

}  // namespace segstep
