// Which contacts between polygons are faults. A border that neighbours share is none, and lines have none.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "segstep/search.hpp"

namespace segstep {

enum class MapFault : std::uint8_t {
    none,
    kink,       // a ring crosses, touches or runs back over itself
    rings,      // two rings of one feature share a stretch, or pass through each other
    intrusion,  // two features' insides overlap where their borders meet
    unclosed,   // a ring does not end at its start
};
std::span<const std::string_view> names(MapFault);

struct Contact {
    Crossing crossing;
    MapFault fault = MapFault::none;
    bool operator==(const Contact&) const = default;
};

// Exact. Inside is by the even-odd rule, so it does not matter which way a ring runs. The scene must outlive this.
class FaultJudge {
public:
    explicit FaultJudge(const Scene& scene, const Progress* progress = nullptr);
    ~FaultJudge();
    FaultJudge(const FaultJudge&) = delete;
    FaultJudge& operator=(const FaultJudge&) = delete;

    MapFault fault_of(const Crossing& crossing);

private:
    class Areas;
    const Scene& scene_;
    const Progress* progress_;
    std::unique_ptr<Areas> areas_;  // made when two features first meet
};

// The fault in a sentence, with the places of both segments.
std::string fault_sentence(const Scene& scene, const Contact& contact);

}  // namespace segstep
