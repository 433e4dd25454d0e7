// Pairs mode under a search other than `all`: the steps are a list.
#pragma once

#include "core/searches/search_run.hpp"
#include "core/trace/scene_source.hpp"

namespace segstep {

inline bool uses_search(const Settings& settings) {
    return settings.mode == Mode::pairs && settings.search != Search::all;
}

std::unique_ptr<SceneSource> search_source(std::shared_ptr<const Scene> scene, const Settings& settings);

const SearchRun* search_run_of(const Trace& trace);  // or null

}  // namespace segstep
