#include "core/formats/gdal/gdal_file.hpp"

#include <fmt/format.h>

#include <fstream>

#include "core/system/process.hpp"
#include "core/system/programs.hpp"
#include "core/text/escapes.hpp"

namespace segstep {

GdalFile::GdalFile(Reading& reading) : reading_(reading), kind_(*gdal_kind(reading.input.rest())) {
    const auto file = reading.input.regular_file();
    if (!file) fail("can be read only from a file; give its name");
    // Some drivers open other files and URLs that a file names. GDAL before 3.8 can only be told which to leave out.
    for (const std::string_view line : run("ogr2ogr", {"--formats"})) {
        const std::string_view driver = trimmed(line.substr(0, line.find(" -")));
        const bool allowed = driver == "GeoJSON" || std::ranges::count(kind_.drivers, driver) > 0;
        if (line.starts_with(' ') && !allowed) (skipped_drivers_ += driver) += ',';
    }
    for (const std::string& dataset : kind_.datasets(reading.input, std::filesystem::absolute(*file).string(), folder_))
        add_layers_of(dataset);
}

void GdalFile::fail(std::string_view cause) const {
    reading_.input.fail(0, fmt::format("this is {}, and {}", kind_.name, cause));
}

GdalFile::Words GdalFile::run(const std::string& program, const Words& arguments) try {
    const std::string log = scratch("reports");
    std::filesystem::remove(log);
    Words command{program};
    const std::array<std::array<std::string, 2>, 6> settings{{{"CPL_DEBUG", "Shape"},
                                                              {"GDAL_SKIP", skipped_drivers_},
                                                              {"CPL_LOG", log},
                                                              {"CPL_MAX_ERROR_REPORTS", "-1"},
                                                              {"OGR_WKT_ROUND", "NO"},
                                                              {"OGR_WKT_PRECISION", "17"}}};
    for (const auto& [name, value] : settings) command.insert(command.end(), {"--config", name, value});
    command.insert(command.end(), encoding_setting_.begin(), encoding_setting_.end());
    command.insert(command.end(), arguments.begin(), arguments.end());

    Process process(command, Process::Channel::standard);
    process.close_input();
    Words lines;
    constexpr std::chrono::milliseconds cancel_interval(50);  // the longest wait between two checks for cancelling
    while (!process.ended()) {
        reading_.input.check_cancelled();
        while (auto line = process.receive(Process::Clock::now() + cancel_interval, nullptr))
            lines.push_back(std::move(*line));
    }
    take_reports(log);
    if (process.succeeded()) return lines;
    std::string_view complaints = trimmed(process.error_output());
    fail(fmt::format("GDAL cannot read it: {}", complaints.empty() ? process.ending() : take_line(complaints)));
} catch (const ProgramMissing&) {
    fail(fmt::format("that needs GDAL's ogr2ogr; export it as GeoJSON, or get that program: {}",
                     how_to_install("ogr2ogr")));
}

// GDAL goes on after a feature that it cannot read, and exits with 0.
void GdalFile::take_reports(const std::filesystem::path& log) {
    constexpr std::size_t max_noted_warnings = 3;
    std::ifstream reports(log);
    for (std::string line; std::getline(reports, line);) {
        const std::string words(trimmed(std::string_view(line).substr(line.find(':') + 1)));
        // GDAL does not count it as an error when a shapefile's files do not belong together, but we do.
        if (line.starts_with("ERROR") || words.starts_with("Inconsistent record number"))
            fail("GDAL cannot read it whole: " + printable(words));
        if (line.starts_with("Warning") && warnings_.size() < max_noted_warnings && warnings_.insert(words).second)
            reading_.note("GDAL warns: " + words);
    }
}

void GdalFile::add_layers_of(const std::string& dataset) {
    bool has_geometry = false, is_in_crs = false;
    for (const std::string& line : run("ogrinfo", {"-ro", "-so", "-al", "-nomd", dataset})) {
        const auto after = [&](std::string_view label) {
            return line.starts_with(label) ? std::optional(line.substr(label.size())) : std::nullopt;
        };
        if (const auto name = after("Layer name: ")) {
            layers_.push_back({dataset, *name});
            has_geometry = true;
        } else if (has_geometry && line == "Geometry: None") {
            layers_.pop_back();
            has_geometry = false;
        } else if (const auto column = after("Geometry Column = "); column && has_geometry) {
            layers_.back().geometry_column = *column;
        } else if (is_in_crs && has_geometry) {
            is_in_crs = layers_.back().crs.empty() ? contains(line, '[') : line.starts_with(' ');
            if (is_in_crs) layers_.back().crs += trimmed(line);
        } else {
            is_in_crs = line == "Layer SRS WKT:";
        }
    }
}

Input GdalFile::as_geojson(const GdalLayer& layer, Words options) {
    if (layer.name.starts_with('-'))
        fail(fmt::format("ogr2ogr would take its layer {} for an option; rename it", in_quotes(layer.name)));
    const std::string output = scratch("layer.geojson");
    // It is asked for so many decimals that no bit is lost.
    options.insert(options.end(),
                   {"-f", "GeoJSON", "-lco", "COORDINATE_PRECISION=40", output, layer.dataset, layer.name});
    const auto convert = [&] {
        std::filesystem::remove(output);
        run("ogr2ogr", options);
        Input converted(output, nullptr);
        converted.read_all();
        return converted;
    };
    encoding_setting_.clear();
    if (Input converted = convert(); is_utf8(converted.rest())) return converted;

    encoding_setting_ = {"--config", "SHAPE_ENCODING", "CP1252"};
    Input converted = convert();
    if (!is_utf8(converted.rest())) fail("its text is not in the encoding that it names; export it as UTF-8");
    reading_.note("took its text to be Latin-1, since it is not UTF-8 (if not, name the encoding in a .cpg file)");
    return converted;
}

}  // namespace segstep
