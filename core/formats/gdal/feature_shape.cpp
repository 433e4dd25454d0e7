#include "core/formats/gdal/feature_shape.hpp"

#include <fmt/format.h>

#include <bit>

#include "core/formats/geo/source_lines.hpp"

namespace segstep {
namespace {

std::vector<double> numbers_after_y(std::string_view text) {
    std::vector<double> numbers;
    for (std::size_t at = 0; (at = text.find_first_not_of(" ,]\r\n", at)) != std::string_view::npos;) {
        const std::string_view word = text.substr(at, text.find_first_of(" ,]\r\n", at) - at);
        numbers.push_back(parse_number(word).value_or(0));
        at += word.size();
    }
    return numbers;
}

// GeoJSON has no M. A vertex that has not moved keeps its own, wherever it now stands in the line. One that has moved
// finds it by its number if the count is the same, and any other takes that of the vertex before it.
void add_measures(FeatureShape& edited, const FeatureShape& old) {
    std::vector<std::pair<Point, double>> in_order;
    std::map<std::pair<double, double>, double> by_place;
    for (const FeatureShape::Line& line : old.lines) {
        for (const auto& [point, more] : line.vertices) {
            in_order.emplace_back(point, more.back());
            by_place.try_emplace({point.x, point.y}, more.back());
        }
    }
    std::vector<FeatureShape::Vertex*> vertices;
    for (FeatureShape::Line& line : edited.lines) {
        for (FeatureShape::Vertex& vertex : line.vertices) vertices.push_back(&vertex);
    }
    double measure = in_order.empty() ? 0 : in_order.front().second;
    for (std::size_t i = 0; i < vertices.size(); ++i) {
        const auto same = by_place.find({vertices[i]->point.x, vertices[i]->point.y});
        // A closed line has two vertices at one place, so the number decides where it agrees with the place.
        if (vertices.size() == in_order.size() && (same == by_place.end() || in_order[i].first == vertices[i]->point)) {
            measure = in_order[i].second;
        } else if (same != by_place.end()) {
            measure = same->second;
        }
        vertices[i]->more.push_back(measure);
    }
}

// Big-endian, which is how hexadecimal numbers are printed.
std::string wkb_of_line(const FeatureShape::Line& line) {
    const auto digits = [](double number) { return fmt::format("{:016X}", std::bit_cast<std::uint64_t>(number)); };
    std::string text = fmt::format("{:08X}", line.vertices.size());
    for (const auto& [point, more] : line.vertices) {
        text += digits(point.x) + digits(point.y);
        for (const double number : more) text += digits(number);
    }
    return text;
}

}  // namespace

std::vector<std::array<double, 4>> FeatureShape::edges() const {
    std::vector<std::array<double, 4>> all;
    for (const Line& line : lines) {
        for (std::size_t i = 1; i < line.vertices.size(); ++i) {
            const Point a = line.vertices[i - 1].point, b = line.vertices[i].point;
            if (a != b) all.push_back(std::min<std::array<double, 4>>({a.x, a.y, b.x, b.y}, {b.x, b.y, a.x, a.y}));
        }
    }
    std::ranges::sort(all);
    return all;
}

std::map<std::uint32_t, FeatureShape> feature_shapes(std::string text, FileKind kind) {
    Reading reading{Input(std::move(text), "GDAL's output", nullptr)};
    const std::string_view source = reading.input.rest();
    std::map<std::uint32_t, FeatureShape> shapes;
    (kind == FileKind::wkt ? visit_wkt : visit_geojson)(reading, [&](const SourceLine& line) {
        if (line.vertices.empty()) return;
        FeatureShape::Line& added = shapes[line.origin.place.feature].lines.emplace_back();
        added.ring = line.origin.polygon ? line.origin.polygon->ring : 0;
        for (const SourceVertex& vertex : line.vertices)
            added.vertices.push_back(
                {vertex.point, numbers_after_y(source.substr(vertex.y.end, vertex.whole.end - vertex.y.end))});
    });
    return shapes;
}

std::string as_wkb_like(FeatureShape edited, const std::string& old_wkt) {
    const std::string_view head = trimmed(std::string_view(old_wkt).substr(0, old_wkt.find('(')));
    const std::string_view type = head.substr(0, head.find(' ')), dimensions = head.substr(type.size());
    if (!is_one_of(type, {"", "LINESTRING", "POLYGON", "MULTILINESTRING", "MULTIPOLYGON"}))
        throw Error(fmt::format("an edited feature is a {}, which would not be kept as that", type));
    const bool has_z = !edited.lines[0].vertices[0].more.empty(), has_m = dimensions.ends_with('M');
    if (has_m) add_measures(edited, feature_shapes(old_wkt, FileKind::wkt)[1]);

    const bool has_rings = edited.lines[0].ring > 0;
    // In ISO WKB a line is 2 and a polygon 3. Z adds 1000, M adds 2000, and the MULTI form adds 3.
    const int code = (has_rings ? 3 : 2) + (has_z ? 1000 : 0) + (has_m ? 2000 : 0);
    std::string text;
    std::size_t parts = 0;
    for (auto line = edited.lines.begin(); line != edited.lines.end(); ++parts) {
        const auto end =
            std::find_if(line + 1, edited.lines.end(), [](const FeatureShape::Line& each) { return each.ring <= 1; });
        text += has_rings ? fmt::format("00{:08X}{:08X}", code, end - line) : fmt::format("00{:08X}", code);
        for (; line != end; ++line) text += wkb_of_line(*line);
    }
    return parts > 1 || type.starts_with("MULTI") ? fmt::format("00{:08X}{:08X}{}", code + 3, parts, text) : text;
}

}  // namespace segstep
