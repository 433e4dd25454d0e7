#include "core/formats/gdal/gdal.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/formats/gdal/gdal_file.hpp"
#include "core/formats/geo/source_lines.hpp"
#include "core/formats/json/json_values.hpp"
#include "core/model/edits.hpp"
#include "core/system/surroundings.hpp"
#include "core/text/escapes.hpp"

namespace segstep {
namespace {

// GDAL is asked for 40 decimals. This writes each x and y again as the shortest text with the same value.
std::string with_shortest_numbers(std::string geojson, const std::string& name) {
    Reading reading{Input(std::move(geojson), name, nullptr)};
    const std::string_view source = reading.input.rest();
    std::string text;
    std::size_t copied = 0;
    visit_geojson(reading, [&](const SourceLine& line) {
        for (const SourceVertex& vertex : line.vertices) {
            text += fmt::format("{}{}, {}", source.substr(copied, vertex.x.start - copied), exact_text(vertex.point.x),
                                exact_text(vertex.point.y));
            copied = vertex.y.end;
        }
    });
    return text += source.substr(copied);
}

// GDAL writes a coordinate system only by its EPSG code, but reads WKT in the same place.
std::string crs_member(Json collection, const GdalLayer& layer) {
    if (const auto coded = collection.find("crs")) return fmt::format("\"crs\": {},\n", coded->raw());
    if (layer.crs.empty() || contains(layer.crs.substr(0, 40), "Undefined")) return "";
    const std::string name = layer.crs.ends_with(R"(ID["EPSG",4326]])") ? "urn:ogc:def:crs:OGC:1.3:CRS84" : layer.crs;
    return fmt::format(R"("crs": {{ "type": "name", "properties": {{ "name": {} }} }},{})", json_string(name), '\n');
}

// Also gives how many features stand before each layer.
std::string all_layers_as_geojson(GdalFile& file, std::vector<std::uint32_t>& layer_starts) {
    std::uint32_t count = 0;
    std::string crs;
    std::vector<std::string> features;
    for (const GdalLayer& layer : file.layers()) {
        Input output = file.as_geojson(layer);
        JsonValues values(output, JsonValues::Kind::maps);
        const auto collection = values.next();
        const auto list = collection ? collection->find("features") : std::nullopt;
        if (!list || list->empty()) continue;
        const std::string member = crs_member(*collection, layer);
        if (!features.empty() && member != crs)
            file.fail("its layers are in different coordinate systems; export one of them");
        crs = member;
        layer_starts.push_back(count);
        count += static_cast<std::uint32_t>(list->size());
        features.emplace_back(trimmed(list->raw().substr(1, list->raw().size() - 2)));
    }
    return fmt::format("{{\n\"type\": \"FeatureCollection\",\n{}\"features\": [\n{}\n]\n}}\n", crs,
                       fmt::join(features, ",\n"));
}

}  // namespace

void read_through_gdal(Reading& reading) {
    Input& input = reading.input;
    require_desktop(fmt::format("{} is {}. Reading it with ogr2ogr", input.name(), gdal_kind(input.rest())->name));
    GdalFile file(reading);
    std::vector<std::uint32_t> layer_starts;
    input.replace_text(with_shortest_numbers(all_layers_as_geojson(file, layer_starts), input.name()));
    reading.note(
        fmt::format("read {} with ogr2ogr, which makes lines of any arcs", counted(file.layers().size(), "layer")));
    reading.document.converted = true;
    read_geojson(reading);
    Scene& scene = *reading.document.scene;
    if (file.kind().is_drawing) scene = with_rings_as_outlines(scene);
    if (layer_starts.size() > 1) scene = with_layers(scene, layer_starts);
}

}  // namespace segstep
