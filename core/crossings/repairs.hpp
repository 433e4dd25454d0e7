// The obvious repair of a map's fault, where it has one.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/crossings/contacts.hpp"

namespace segstep {

struct Repair {
    std::string action;                   // a button's label, such as "Remove the spike"
    std::string effect;                   // one sentence that says what changes
    std::shared_ptr<Scene> scene;         // the whole map, repaired
    std::vector<Segment> removed, added;  // the edges that go and come. A ring of one point has none.
};

// It removes a spike or a ring with no area, swaps two neighbouring vertices, or closes a ring. `fault` must be one of
// this scene's. A repair is offered only if the fault is gone afterwards, no new one has appeared anywhere, no gap has
// opened between neighbours, and every feature still has a shape.
// It checks the whole map, so call it in the background. Throws Cancelled.
std::optional<Repair> repair_for(const Scene& scene, const Contact& fault, Progress* progress);

}  // namespace segstep
