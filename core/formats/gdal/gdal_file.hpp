// One file, as GDAL's programs see it. An error that they report is an Error here, whatever their exit status, and a
// warning becomes a note.
#pragma once

#include <set>

#include "core/formats/gdal/gdal.hpp"

namespace segstep {

struct GdalLayer {
    std::string dataset;
    std::string name;
    std::string crs;  // as WKT, or empty
    std::string geometry_column = "geometry";
};

class GdalFile {
public:
    using Words = std::vector<std::string>;

    explicit GdalFile(Reading& reading);  // of the input's file, which must be of one of GDAL's kinds

    [[nodiscard]] const GdalKind& kind() const { return kind_; }
    [[nodiscard]] const std::vector<GdalLayer>& layers() const { return layers_; }  // those that have geometry
    [[nodiscard]] std::string scratch(std::string_view name) const { return folder_ / name; }

    Input as_geojson(const GdalLayer& layer, Words options = {});
    Words run(const std::string& program, const Words& arguments);  // gives the lines that it prints
    [[noreturn]] void fail(std::string_view cause) const;

private:
    void add_layers_of(const std::string& dataset);
    void take_reports(const std::filesystem::path& log);

    Reading& reading_;
    const GdalKind& kind_;
    WorkFolder folder_{cache_folder()};
    std::string skipped_drivers_;
    Words encoding_setting_;  // if the latest layer to be converted needed one
    std::vector<GdalLayer> layers_;
    std::set<std::string> warnings_;  // those that have been noted
};

}  // namespace segstep
