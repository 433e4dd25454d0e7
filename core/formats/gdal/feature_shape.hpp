// The geometry of one feature, on its way from GeoJSON back into a map file.
#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "segstep/document.hpp"

namespace segstep {

struct FeatureShape {
    struct Vertex {
        Point point;
        std::vector<double> more;  // Z and M, as far as it has them
        bool operator==(const Vertex&) const = default;
    };
    struct Line {
        std::uint32_t ring = 0;  // within its polygon, from 1; or 0 if it is no ring
        std::vector<Vertex> vertices;
        bool operator==(const Line&) const = default;
    };
    std::vector<Line> lines;

    bool operator==(const FeatureShape&) const = default;

    // In order, and each from its lesser end, since a shapefile has rules of its own for the way that a ring runs.
    [[nodiscard]] std::vector<std::array<double, 4>> edges() const;
};

// Of GeoJSON or WKT, by the features' numbers from 1. A feature with no line or ring is left out.
std::map<std::uint32_t, FeatureShape> feature_shapes(std::string text, FileKind kind);

// The edited shape as hexadecimal WKB, of the type of the feature's old WKT, and with its M values. Throws Error,
// saying only the cause, if that is not a plain line or polygon.
std::string as_wkb_like(FeatureShape edited, const std::string& old_wkt);

}  // namespace segstep
