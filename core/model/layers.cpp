#include "core/model/layers.hpp"

#include <set>

namespace segstep {

std::vector<TextIndex> empty_layers(const Log& log) {
    std::set<TextIndex> named;
    for (const std::vector<TextIndex>& against : log.layer_lists) named.insert(against.begin(), against.end());
    for (const TextIndex layer : log.layers) named.erase(layer);
    named.erase(0);
    return {named.begin(), named.end()};
}

}  // namespace segstep
