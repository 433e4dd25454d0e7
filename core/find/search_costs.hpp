// All the searches side by side, on one scene.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "segstep/search.hpp"

namespace segstep {

struct SearchCost {
    Search search = Search::all;
    StepIndex comparisons = 0;
    std::optional<std::uint64_t> hits;  // unless counting them means visiting too many steps
    double saved = 0;                   // the share of the comparisons of `all`
    std::string refusal;
};

std::vector<SearchCost> search_costs(const std::shared_ptr<const Scene>& scene, Settings settings, Progress* progress);

}  // namespace segstep
