// The lines and rings of GeoJSON and WKT, with the bytes that spell each vertex. Reading and editing share them.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "core/formats/geo/geo_formats.hpp"
#include "core/formats/json/json_tree.hpp"

namespace segstep {

// Bytes of the source.
struct Span {
    std::uint32_t start = 0;
    std::uint32_t end = 0;
};

struct SourceVertex {
    Point point;
    Span whole;  // with its brackets, Z and M
    Span x;
    Span y;
};

struct SourceLine {
    PathOrigin origin;

    std::vector<SourceVertex> vertices;

    [[nodiscard]] bool is_unclosed_ring() const {
        return origin.polygon && !vertices.empty() && vertices.front().point != vertices.back().point;
    }
};

// Numbers the rings of one feature.
class PolygonCounter {
public:
    void expect_several() { several_ = true; }
    void start_geometry(bool of_several_parts) {
        several_ = several_ || of_several_parts;
        ++geometries_;
    }
    void start_part() {
        ++parts_;
        rings_ = 0;
    }
    PolygonRing next_ring() { return {geometries_ - 1, several_ ? parts_ : 0, ++rings_}; }

private:
    std::uint32_t geometries_ = 0;
    std::uint32_t parts_ = 0;
    std::uint32_t rings_ = 0;
    bool several_ = false;
};

using LineVisitor = std::function<void(const SourceLine&)>;

void visit_geojson(Reading& reading, const LineVisitor& visit);
void visit_wkt(Reading& reading, const LineVisitor& visit);

// Gives the features in the order in which they are numbered, until `visit` returns false. A geometry that stands
// alone counts as one.
using FeatureVisitor = std::function<bool(Json)>;
void visit_geojson_features(Reading& reading, const FeatureVisitor& visit);

std::optional<std::array<std::string_view, 2>> x_and_y(Json position);
inline constexpr std::string_view between_joined_strings = " \t\r\n+|\\";

}  // namespace segstep
