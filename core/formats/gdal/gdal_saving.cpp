// Writes edits back into a shapefile or a GeoPackage.
#include "core/formats/gdal/gdal.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <ranges>

#include "core/formats/gdal/feature_shape.hpp"
#include "core/formats/gdal/gdal_file.hpp"
#include "core/formats/geo/edited_source.hpp"
#include "core/formats/json/json_values.hpp"

namespace segstep {
namespace {

namespace fs = std::filesystem;
using ShapesById = std::map<std::string, FeatureShape>;  // by GDAL's FID. An empty one has been deleted.

std::string sql_name(std::string_view name) {
    std::string quoted;
    for (const char c : name) quoted.append(c == '"' ? 2 : 1, c);
    return '"' + quoted + '"';
}

// The other files of a shapefile have its name, and an ending in either letter case.
fs::path companion_file(fs::path shp, std::string ending) {
    std::string capitals = ending;
    std::ranges::transform(ending, capitals.begin(),
                           [](char c) { return is_letter(c) ? static_cast<char>(c - 'a' + 'A') : c; });
    const bool is_in_capitals = shp.extension() == ".SHP";
    const fs::path unusual = fs::path(shp).replace_extension(is_in_capitals ? ending : capitals);
    return fs::exists(unusual) ? unusual : shp.replace_extension(is_in_capitals ? capitals : ending);
}

class MapSaver {
public:
    MapSaver(const Document& document, Reading& original)
        : file_(original), edited_(feature_shapes(edited_source(document), FileKind::geojson)) {}

    // GDAL is given only the files that hold geometry, so that it cannot rewrite an attribute.
    void save_shapefile(const fs::path& target) {
        if (file_.layers().size() != 1) file_.fail("it holds several; unpack it, and open the one to edit");
        GdalLayer layer = file_.layers().front();
        if (layer.dataset.starts_with("/vsizip/")) {
            std::ignore = file_.as_geojson(layer);  // which settles the encoding
            const std::string unzipped = file_.scratch("unzipped.shp");
            file_.run("ogr2ogr", {"-lco", "ENCODING=UTF-8", unzipped, layer.dataset});
            layer = {unzipped, "unzipped"};
        }
        const GdalLayer copy{file_.scratch("copy.shp"), "copy"};
        copy_files_together(std::vector<FileCopy>{{layer.dataset, copy.dataset},
                                                  {companion_file(layer.dataset, ".shx"), file_.scratch("copy.shx")}});
        update(copy, changes_in(layer), "FID", "{}");

        std::vector<FileCopy> copies{{copy.dataset, target},
                                     {file_.scratch("copy.shx"), companion_file(target, ".shx")}};
        std::vector<std::string> stale{".qix", ".sbn", ".sbx"};  // indexes of the old geometry
        for (const char* ending : {".dbf", ".prj", ".cpg"}) {
            const FileCopy kept{companion_file(layer.dataset, ending), companion_file(target, ending)};
            if (!fs::exists(kept.from)) stale.emplace_back(ending);
            if (fs::exists(kept.from) && !would_replace(kept.to, kept.from)) copies.push_back(kept);
        }
        copy_files_together(copies);
        for (const std::string& ending : stale) fs::remove(companion_file(target, ending));
    }

    void save_geopackage(const fs::path& original, const fs::path& target) {
        for (const fs::path& each : {original, target}) {
            if (fs::exists(each.string() + "-wal"))
                throw Error(each.string() + " is open in another program; close it there, and save again");
        }
        const std::string copy = file_.scratch("copy.gpkg");
        copy_files_together(std::vector<FileCopy>{{original, copy}});
        for (GdalLayer layer : file_.layers()) {
            layer.dataset = copy;
            const ShapesById changes = changes_in(layer);
            if (changes.empty()) continue;
            update(layer, changes, "rowid", "AsGPB(SetSRID({}, coalesce(ST_SRID({}), 0)))");
            file_.run("ogrinfo", {"-q", "-sql", "RECOMPUTE EXTENT ON " + layer.name, copy});
        }
        copy_files_together(std::vector<FileCopy>{{copy, target}});
    }

private:
    // The document numbers features through all the layers, so call this for each in turn.
    ShapesById changes_in(const GdalLayer& layer) {
        Input input = file_.as_geojson(layer, {"-preserve_fid"});
        auto stored = feature_shapes(std::string(input.rest()), FileKind::geojson);
        JsonValues values(input, JsonValues::Kind::maps);
        const Json features = values.next().value().find("features").value();
        ShapesById changes;
        std::uint32_t number = 0;
        for (const Json feature : features) {
            const FeatureShape& wanted = edited_[++features_passed_];
            if (wanted != stored[++number]) changes[feature.find("id").value().text()] = wanted;
        }
        return changes;
    }

    // Of the features that are to change, with Z, M and arcs. It is empty for one with no geometry.
    std::map<std::string, std::string> wkt_by_id(const GdalLayer& layer, const ShapesById& changes,
                                                 std::string_view id_column) {
        const std::string condition = file_.scratch("where.sql");
        write_scratch_file(condition, fmt::format("{} IN ({})", id_column, fmt::join(std::views::keys(changes), ",")));
        std::map<std::string, std::string> found;
        std::string id;
        for (const std::string& line : file_.run("ogrinfo", {"-ro", "-q", "-nomd", "-fields=NO", "-geom=ISO_WKT",
                                                             "-where", '@' + condition, layer.dataset, layer.name})) {
            if (line.starts_with("OGRFeature(")) id = line.substr(line.rfind(':') + 1);
            if (line.starts_with("  ") && contains(line, '(')) found[id] = trimmed(line);
        }
        return found;
    }

    // `as_stored` turns a geometry, and the column that has the old one, into what the column takes.
    void update(const GdalLayer& layer, const ShapesById& changes, std::string_view id_column,
                fmt::format_string<std::string, const std::string&> as_stored) {
        if (changes.empty()) return;
        const std::string column = sql_name(layer.geometry_column);
        auto old = wkt_by_id(layer, changes, id_column);
        std::string cases;
        for (const auto& [id, shape] : changes) {
            const std::string value =
                shape.lines.empty()
                    ? "NULL"
                    : fmt::format(as_stored, fmt::format("GeomFromWKB(x'{}')", as_wkb_like(shape, old[id])), column);
            cases += fmt::format(" WHEN {} THEN {}", id, value);
        }
        const std::string statement = file_.scratch("update.sql");
        write_scratch_file(statement,
                           fmt::format("UPDATE {} SET {} = CASE rowid{} END WHERE rowid IN ({})", sql_name(layer.name),
                                       column, cases, fmt::join(std::views::keys(changes), ",")));
        file_.run("ogrinfo", {"-q", "-dialect", "SQLite", "-sql", '@' + statement, layer.dataset});

        auto written = wkt_by_id(layer, changes, id_column);
        for (const auto& [id, shape] : changes) {
            if (feature_shapes(written[id], FileKind::wkt)[1].edges() != shape.edges())
                file_.fail(fmt::format("GDAL did not store its feature with the FID {} as it was edited", id));
        }
    }

    GdalFile file_;
    std::map<std::uint32_t, FeatureShape> edited_;
    std::uint32_t features_passed_ = 0;
};

}  // namespace

std::string own_format_of(const fs::path& original) {
    if (std::error_code missing; !fs::is_regular_file(original, missing)) return "";
    const GdalKind* kind = gdal_kind(Input(original, nullptr).rest());
    return std::string(kind != nullptr ? kind->saved_as : "");
}

void save_in_own_format(const Document& document, const fs::path& original, const fs::path& target,
                        Progress* progress) try {
    const std::string format = own_format_of(original);
    if (format.empty()) throw Error(original.string() + " is no longer there to be copied");
    Reading reading{Input(original, progress)};
    MapSaver saver(document, reading);
    format == ".shp" ? saver.save_shapefile(target) : saver.save_geopackage(original, target);
} catch (const Error& error) {
    throw Error(fmt::format("{} was not written: {}. The edits can still be saved as .geojson.",
                            target.filename().string(), error.what()));
}

}  // namespace segstep
