// The kinds of file that GDAL reads for us, and what each needs before GDAL can read it whole.
#include "core/formats/gdal/gdal.hpp"

#include <fmt/format.h>

#include <set>

#include "core/formats/input/xml_file.hpp"

namespace segstep {
namespace {

using namespace std::string_view_literals;
using Datasets = std::vector<std::string>;

Datasets file_itself(Input& /*input*/, const std::string& file, const WorkFolder& /*folder*/) {
    return {file};
}

// Where a header of a zip file has the length of a name and the name itself. The offsets are fixed by the zip format.
struct ZipHeader {
    std::string_view signature;
    std::size_t length_at, name_at;
};
constexpr ZipHeader local_header{"PK\3\4", 26, 30}, directory_header{"PK\1\2", 28, 46};

// The names that the headers of one sort give, as far as `bytes` go.
std::set<std::string_view> names_in_zip(std::string_view bytes, const ZipHeader& header) {
    const auto [signature, length_at, name_at] = header;
    std::set<std::string_view> names;
    for (std::size_t at = 0; (at = bytes.find(signature, at)) != std::string_view::npos && at + name_at < bytes.size();
         ++at) {
        const std::string_view length = bytes.substr(at + length_at, 2);
        names.insert(bytes.substr(at + name_at,
                                  static_cast<unsigned char>(length[0]) + 256 * static_cast<unsigned char>(length[1])));
    }
    return names;
}

std::string_view ending_of(std::string_view name) {
    return name.substr(std::min(name.rfind('.'), name.size()));
}

bool is_zipped_shapefile(std::string_view start) {
    return start.starts_with(local_header.signature) &&
           std::ranges::any_of(names_in_zip(start, local_header), [](std::string_view name) {
               return is_one_of(ending_of(name), {".shp", ".shx", ".dbf", ".prj", ".cpg"});
           });
}

// GDAL looks in only one folder of a zip file, so each shapefile is named to it.
Datasets shapefiles_in_zip(Input& input, const std::string& file, const WorkFolder& /*folder*/) {
    input.read_all();
    Datasets found;
    for (const std::string_view name : names_in_zip(input.rest(), directory_header)) {
        if (same_word(ending_of(name), ".shp") && !name.starts_with("__MACOSX/"))
            found.push_back(fmt::format("/vsizip/{{{}}}/{}", file, name));
    }
    if (found.empty()) input.fail(0, "this is a zip file with no .shp in it; is it cut off?");
    return found;
}

bool is_kml(std::string_view start) {
    return same_word(first_element_name(start), "kml");
}

// A track has an element for each point, and GDAL reads only some of them.
void make_lines_of_tracks(pugi::xml_node parent) {
    for (pugi::xml_node element : parent.children()) {
        if (is_called(element, "name")) element.text() = std::string(trimmed(element.text().get())).c_str();
        if (is_called(element, "MultiTrack")) element.set_name("MultiGeometry");
        if (!is_called(element, "Track")) {
            make_lines_of_tracks(element);
            continue;
        }
        std::string coordinates;
        for (const pugi::xml_node point : element.children()) {
            for (std::string_view rest = is_called(point, "coord") ? trimmed(point.text().get()) : ""; !rest.empty();) {
                const std::string_view number(rest.begin(), std::ranges::find_if(rest, is_space));
                rest = trimmed(rest.substr(number.size()));
                coordinates += fmt::format("{}{}", number, rest.empty() ? ' ' : ',');
            }
        }
        element.set_name("LineString");
        element.remove_children();
        element.append_child("coordinates").text() = coordinates.c_str();
    }
}

void copy_placemarks(pugi::xml_node from, pugi::xml_node document) {
    for (const pugi::xml_node element : from.children()) {
        if (is_called(element, "Placemark")) {
            make_lines_of_tracks(document.append_copy(element));
        } else if (is_called(element, "Schema")) {
            document.prepend_copy(element);
        } else {
            copy_placemarks(element, document);
        }
    }
}

// GDAL makes a layer of each folder, and finds layers by names that need not be unique, or even on one line.
Datasets kml_without_folders(Input& input, const std::string& /*file*/, const WorkFolder& folder) {
    const XmlFile original(input);
    pugi::xml_document flat;
    pugi::xml_node root = flat.append_child("kml");
    for (const pugi::xml_attribute each : original.top().first_child().attributes()) root.append_copy(each);
    pugi::xml_node document = root.append_child("Document");
    copy_placemarks(original.top(), document);
    document.prepend_child("name").text() = "placemarks";
    const std::filesystem::path copy = folder / "flat.kml";
    if (!flat.save_file(copy.c_str())) throw Error("cannot write " + copy.string());
    return {copy.string()};
}

// The name of the first section, or nothing if this is not DXF.
std::optional<std::string_view> first_dxf_section(std::string_view start) {
    std::string_view code = trimmed(take_line(start));
    for (; code == "999"; code = trimmed(take_line(start))) take_line(start);  // comments
    if (code != "0" || trimmed(take_line(start)) != "SECTION") return std::nullopt;
    take_line(start);
    return trimmed(take_line(start));
}

// OpenSCAD starts with the blocks, where GDAL expects a header.
Datasets dxf_with_header(Input& input, const std::string& file, const WorkFolder& folder) {
    if (first_dxf_section(input.rest()) != "BLOCKS") return {file};
    input.read_all();
    write_scratch_file(folder / "headed.dxf", fmt::format("  0\nSECTION\n  2\nHEADER\n  0\nENDSEC\n{}", input.rest()));
    return {folder / "headed.dxf"};
}

constexpr auto gdal_kinds = std::to_array<GdalKind>({
    {"a shapefile",
     [](std::string_view start) { return start.starts_with("\0\0\x27\x0A"sv); },
     {"ESRI Shapefile"},
     file_itself,
     ".shp"},
    {"a zipped shapefile", is_zipped_shapefile, {"ESRI Shapefile"}, shapefiles_in_zip, ".shp"},
    {"a GeoPackage",
     [](std::string_view start) { return start.starts_with("SQLite format 3"); },
     {"GPKG"},
     file_itself,
     ".gpkg"},
    {"KML", is_kml, {"LIBKML", "KML"}, kml_without_folders},
    {"DXF",
     [](std::string_view start) { return first_dxf_section(start).has_value(); },
     {"DXF"},
     dxf_with_header,
     "",
     true},
});

}  // namespace

const GdalKind* gdal_kind(std::string_view start) {
    const auto found = std::ranges::find_if(gdal_kinds, [&](const GdalKind& kind) { return kind.recognise(start); });
    return found == gdal_kinds.end() ? nullptr : &*found;
}

}  // namespace segstep
