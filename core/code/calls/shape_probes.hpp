// The pairs of shapes on which calls are tried. They are the same on every run, and their numbers are whole and even.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/code/calls/reading.hpp"

namespace segstep {

class ShapeProbes {
public:
    // The first few rank the layouts, and all measure one.
    enum class Count : std::uint8_t { few, all };
    static const ShapeProbes& of(ShapeKinds kinds, Count count);

    struct Fit {
        double plain = 0;

        // A common fault must not make the right call look wrong. So this is the fit on convex polygons, or on those of
        // one winding or direction, or with a segment taken as endless, whichever is best.
        double at_best = 0;
        double of_outlines = 0;     // if one shape inside the other is no hit
        double of_containment = 0;  // if nothing else is one
    };
    [[nodiscard]] Fit fit_of(const HitReading& reading, std::span<const Outcome> outcomes) const;

    // Gives the plain fit if each box in the chosen place stood for the ellipse within it.
    [[nodiscard]] double fit_with_ellipses(const HitReading& reading, std::span<const Outcome> outcomes,
                                           std::array<bool, 2> places) const;

    std::vector<ShapePair> pairs;
    Probes probes;

private:
    using Expected = std::vector<std::optional<bool>>;  // for each pair; nothing if it does not count

    ShapeProbes(ShapeKinds kinds, std::size_t count);
    [[nodiscard]] Expected expect(const std::function<std::optional<bool>(const ShapePair&)>& answer) const;

    Expected plain_, outlines_;
    std::vector<Expected> lenient_, containments_;
};

}  // namespace segstep
