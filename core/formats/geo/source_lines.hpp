// The lines and rings of GeoJSON and WKT, with the bytes that spell each vertex. Reading and editing share them.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "core/formats/input/reading.hpp"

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
    bool ring = false;
    std::vector<SourceVertex> vertices;

    [[nodiscard]] bool is_unclosed_ring() const {
        return ring && !vertices.empty() && vertices.front().point != vertices.back().point;
    }
};

using LineVisitor = std::function<void(const SourceLine&)>;

bool is_geojson(std::string_view text);
void visit_geojson(Reading& reading, const LineVisitor& visit);

// Where the first geometry starts, alone or in a table's cell.
enum class WktSearch : std::uint8_t { any, not_points };
std::optional<std::size_t> find_wkt(std::string_view text, WktSearch search);
void visit_wkt(Reading& reading, const LineVisitor& visit);

// Reads all of the input as GeoJSON or WKT, and keeps its text in the document.
void read_source_lines(Reading& reading, FileKind kind);

}  // namespace segstep
