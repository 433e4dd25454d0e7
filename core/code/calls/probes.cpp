#include "core/code/calls/probes.hpp"

#include <cmath>

#include "core/generator/pair_generator.hpp"
#include "core/judge/measures.hpp"

namespace segstep {
namespace {

constexpr int probe_extent = 50;  // products of three coordinates then fit in a float's digits
constexpr double least_probe_margin = 0.04, least_probe_sine = 0.15, least_probe_length = 8;

Pair plain_probe(PairGenerator& generator, bool crossing) {
    for (;;) {
        const Probe probe(generator.on_grid(1, probe_extent));
        if (probe.is_plain && probe.meets == crossing) return probe.pair;
    }
}

}  // namespace

Probe::Probe(const Pair& given) : pair(given), meets(relation_of(given) != Relation::apart) {
    const Measures m(pair);
    if (m.cross == 0) return;
    t = m.t;
    u = m.u;
    const auto is_slanting = [](const Segment& line) { return !is_along(Axis::x, line) && !is_along(Axis::y, line); };
    is_plain = is_slanting(pair.line1) && is_slanting(pair.line2) && m.shorter > least_probe_length &&
               m.sine > least_probe_sine &&
               std::min({std::abs(t), std::abs(t - 1), std::abs(u), std::abs(u - 1)}) > least_probe_margin;
}

Point Probe::crossing() const {
    return point_along(pair.line1, t);
}

std::span<const Pair> screening_slots() {
    static const std::vector<Pair> slots = [] {
        constexpr int rounds = 6;  // each gives every layout a crossing, and most of its other numbers are then a miss
        PairGenerator generator(1);
        std::vector<Pair> made;
        for (int round = 0; round < rounds; ++round) {
            for (const Layout& layout : layouts()) made.push_back(layout.slots_for(plain_probe(generator, true)));
            made.push_back(plain_probe(generator, false));
        }
        return made;
    }();
    return slots;
}

const Probes& screening_probes(const Layout& layout) {
    static const std::vector<Probes> all = [] {
        std::vector<Probes> made;
        for (const Layout& each : layouts()) {
            made.emplace_back();
            for (const Pair& slots : screening_slots()) made.back().emplace_back(each.pair_in(slots));
        }
        return made;
    }();
    return all[layout.has_y_first() ? 0 : static_cast<std::size_t>(&layout - layouts().data())];
}

const Probes& measuring_probes() {
    static const Probes probes = [] {
        constexpr std::size_t count = 168;  // with the copies they are 200, so a fit is known to about 3 in 100
        PairGenerator generator(2);
        Probes made;
        for (std::size_t i = 0; i < count; ++i) made.emplace_back(plain_probe(generator, i % 2 == 0));
        for (std::size_t i = 0; i < moved_copies; ++i) made.emplace_back(shifted(made[i].pair, {37, 23}));
        return made;
    }();
    return probes;
}

const Probes& special_probes() {
    static const Probes probes = [] {
        Probes made;
        const Segment base{{4, 3}, {20, 11}};
        for (const Segment& other : std::initializer_list<Segment>{{{6, 9}, {14, 13}},
                                                                   {{24, 3}, {8, -5}},
                                                                   {{24, 13}, {32, 17}},
                                                                   {{12, 7}, {28, 15}},
                                                                   {{8, 5}, {16, 9}},
                                                                   {{12, 7}, {8, 15}},
                                                                   {{20, 11}, {24, 3}}}) {
            for (const std::size_t order : {0U, 3U, 5U})
                made.emplace_back(shifted(reordered({base, other}, order), {0, 8}));
        }
        return made;
    }();
    return probes;
}

}  // namespace segstep
