#include "core/formats/geo/gdal.hpp"

#include <fmt/format.h>

#include <array>

#include "core/formats/geo/source_lines.hpp"
#include "core/formats/json/json_values.hpp"
#include "core/system/platform.hpp"
#include "core/system/process.hpp"
#include "core/system/surroundings.hpp"

namespace segstep {
namespace {

using namespace std::string_view_literals;
using Strings = std::vector<std::string>;

struct GdalKind {
    std::string_view name;
    bool (*recognise)(std::string_view start);
    std::array<std::string_view, 2> drivers;
};

bool is_dxf(std::string_view start) {
    std::string_view code = trimmed(take_line(start));
    for (; code == "999"; code = trimmed(take_line(start))) take_line(start);  // comments
    return code == "0" && trimmed(take_line(start)) == "SECTION";
}

constexpr std::array<GdalKind, 4> gdal_kinds{{
    {"a shapefile", [](std::string_view start) { return start.starts_with("\0\0\x27\x0A"sv); }, {"ESRI Shapefile"}},
    {"a GeoPackage", [](std::string_view start) { return start.starts_with("SQLite format 3"); }, {"GPKG"}},
    {"KML",
     [](std::string_view start) {
         return trimmed_front(start).starts_with('<') && contains(start.substr(0, 4096), "<kml");
     },
     {"LIBKML", "KML"}},
    {"DXF", is_dxf, {"DXF"}},
}};

const GdalKind* gdal_kind(std::string_view start) {
    const auto found = std::ranges::find_if(gdal_kinds, [&](const GdalKind& kind) { return kind.recognise(start); });
    return found == gdal_kinds.end() ? nullptr : &*found;
}

// GDAL is asked for so many decimals that no bit is lost.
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

class Gdal {
public:
    Gdal(Reading& reading, const GdalKind& kind, const std::filesystem::path& file)
        : reading_(reading), kind_(kind), file_(std::filesystem::absolute(file)), skipped_(other_drivers()) {}

    std::string convert() {
        const Strings layers = layer_names();
        std::string crs;
        Strings features;
        for (const std::string& layer : layers) {
            Input output(convert_layer(layer), nullptr);
            JsonValues values(output, JsonValues::Kind::maps);
            const auto collection = values.next();
            const auto list = collection ? collection->find("features") : std::nullopt;
            if (!list || list->empty()) continue;
            const auto own_crs = collection->find("crs");
            const std::string member = own_crs ? fmt::format("\"crs\": {},\n", own_crs->raw()) : "";
            if (!features.empty() && member != crs)
                fail("its layers are in different coordinate systems; export one of them");
            crs = member;
            features.emplace_back(trimmed(list->raw().substr(1, list->raw().size() - 2)));
        }
        reading_.note(
            fmt::format("read {} with ogr2ogr, which makes lines of any arcs", counted(layers.size(), "layer")));
        return with_shortest_numbers(fmt::format("{{\n\"type\": \"FeatureCollection\",\n{}\"features\": [\n{}\n]\n}}\n",
                                                 crs, fmt::join(features, ",\n")),
                                     reading_.input.name());
    }

private:
    [[noreturn]] void fail(std::string_view cause) const {
        reading_.input.fail(0, fmt::format("this is {}, and {}", kind_.name, cause));
    }

    [[nodiscard]] Strings run(const Strings& command) const try {
        Process process(command, Process::Channel::standard);
        process.close_input();
        Strings lines;
        while (!process.ended()) {
            reading_.input.check_cancelled();
            while (auto line = process.receive(Process::Clock::now() + std::chrono::milliseconds(50), nullptr))
                lines.push_back(std::move(*line));
        }
        if (process.succeeded()) return lines;
        std::string_view complaints = trimmed(process.complaints());
        fail(fmt::format("GDAL cannot read it: {}", complaints.empty() ? process.ending() : take_line(complaints)));
    } catch (const ProgramMissing&) {
        fail("that needs GDAL's ogr2ogr; install gdal-bin, or export it as GeoJSON");
    }

    // Some drivers open other files and URLs that a file names. GDAL before 3.8 can only be told which to leave out.
    [[nodiscard]] std::string other_drivers() const {
        std::string others;
        for (const std::string_view line : run({"ogr2ogr", "--formats"})) {
            const std::string_view driver = trimmed(line.substr(0, line.find(" -")));
            const bool allowed = driver == "GeoJSON" || std::ranges::count(kind_.drivers, driver) > 0;
            if (line.starts_with(' ') && !allowed) (others += driver) += ',';
        }
        return others;
    }

    [[nodiscard]] Strings layer_names() const {
        constexpr std::string_view label = "Layer name: ";
        Strings layers;
        for (const std::string& line :
             run({"ogrinfo", "--config", "GDAL_SKIP", skipped_, "-ro", "-so", "-al", file_})) {
            if (line.starts_with(label)) layers.push_back(line.substr(label.size()));
        }
        return layers;
    }

    [[nodiscard]] std::filesystem::path convert_layer(const std::string& layer) const {
        if (layer.starts_with('-'))
            fail(fmt::format("ogr2ogr would take its layer {} for an option; rename it", in_quotes(layer)));
        std::filesystem::path output = folder_ / "layer.geojson";
        std::filesystem::remove(output);
        std::ignore = run({"ogr2ogr", "--config", "GDAL_SKIP", skipped_, "--config", "OGR_WKT_ROUND", "NO", "-f",
                           "GeoJSON", "-lco", "COORDINATE_PRECISION=40", output, file_, layer});
        return output;
    }

    Reading& reading_;
    const GdalKind& kind_;
    std::string file_;
    std::string skipped_;
    WorkFolder folder_{cache_folder()};
};

}  // namespace

bool needs_gdal(std::string_view start) {
    return gdal_kind(start) != nullptr;
}

std::string geojson_from_gdal(Reading& reading) {
    const GdalKind& kind = *gdal_kind(reading.input.rest());
    require_desktop(fmt::format("{} is {}. Reading it with ogr2ogr", reading.input.name(), kind.name));
    const auto file = reading.input.regular_file();
    if (!file)
        reading.input.fail(0, fmt::format("this is {}, which can be read only from a file; give its name", kind.name));
    return Gdal(reading, kind, *file).convert();
}

}  // namespace segstep
