// A map's faults by their kinds and places. An edit renumbers segments and paths, but faults in this form can be
// compared before and after it.
#pragma once

#include <array>
#include <vector>

#include "core/crossings/contacts.hpp"

namespace segstep {

struct PlacedFault {
    using RingName = std::array<std::uint32_t, 3>;  // its feature, geometry and ring in the file

    MapFault kind = MapFault::none;
    std::array<RingName, 2> rings{};
    std::optional<Pair> edges;  // none for a fault of a whole ring
    Relation relation = Relation::touch;
};

PlacedFault placed(const Scene& scene, const Contact& fault);

// All the faults of a scene. Both questions are answered exactly.
class PlacedFaults {
public:
    PlacedFaults(const Scene& scene, Progress* progress);

    [[nodiscard]] std::size_t size() const { return faults_.size(); }

    // Whether a fault of the same kind, in the same rings, is still found anywhere within the place of an earlier one.
    [[nodiscard]] bool has_remains_of(const PlacedFault& earlier) const;

    // Whether any fault is not the remains of an earlier one.
    [[nodiscard]] bool has_new_since(const PlacedFaults& earlier, const Progress* progress) const;

private:
    std::vector<PlacedFault> faults_;  // by kind, rings and edges
};

}  // namespace segstep
