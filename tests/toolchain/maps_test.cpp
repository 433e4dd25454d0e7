// Against GEOS, and through GDAL.
#include <doctest/doctest.h>
#include <fmt/format.h>

#include "tests/shell.hpp"

using namespace segstep::test;

TEST_CASE("faults agree with GEOS on small-grid polygons") {
    // Debian's Python, since that is where shapely is.
    CHECK(Shell().out("/usr/bin/python3 " +
                      shell_word(SEGSTEP_SOURCE_DIR "/tests/toolchain/programs/faults_against_geos.py")) ==
          Containing{"agreed"});
}

TEST_CASE("a shapefile, a GeoPackage, KML and DXF open through GDAL, and nothing else does") {
    const Shell shell;
    shell.write("map.geojson", R"({"type":"Feature","properties":{"plot":"Mill Lane"},"geometry":)"
                               R"({"type":"Polygon","coordinates":[[[0.1,0],[4.1,4],[4.1,0],[0.1,4],[0.1,0]]]}})");
    for (const std::string& file : std::vector<std::string>{"map.shp", "map.gpkg", "map.kml", "map.dxf"}) {
        INFO(file);
        shell.out("ogr2ogr --config LIBKML_STRICT_COMPLIANCE FALSE " + file + " map.geojson");
        CHECK(shell.out("segstep crossings --faults " + file) == Containing{"kink"});
    }
    CHECK(shell.out("segstep crossings map.gpkg --id plot") == Containing{"Mill Lane, ring 1, vertex 1"});
    CHECK(shell.out("segstep trace map.gpkg --format csv") == shell.out("segstep trace map.geojson --format csv"));
    CHECK(shell.refusal("program=$(command -v segstep); PATH=/nowhere \"$program\" crossings map.shp") ==
          Containing{"the package gdal-bin"});
    CHECK(shell.refusal("rm map.shx; segstep crossings map.shp") == Containing{"GDAL cannot read it"});

    // A virtual layer names other files.
    shell.write("link.kml",
                "<OGRVRTDataSource><!-- <kml --><OGRVRTLayer "
                "name='map'><SrcDataSource>map.geojson</SrcDataSource></OGRVRTLayer></OGRVRTDataSource>");
    shell.out("ogrinfo -ro -so -al link.kml");
    CHECK(shell.refusal("segstep crossings link.kml") == Containing{"link.kml"});
}

TEST_CASE("every field of every command filters by the value that is printed") {
    CHECK(Shell().out("python3 " +
                      shell_word(SEGSTEP_SOURCE_DIR "/tests/toolchain/programs/filters_by_printed_values.py")) ==
          Containing{"agreed"});
}

TEST_CASE("small files of many kinds are read whole") {
    CHECK(Shell().out("python3 " + shell_word(SEGSTEP_SOURCE_DIR "/tests/toolchain/programs/small_files.py")) ==
          "agreed: 9\n");
}

namespace {

// Forty plots in a row, of which the last is a bow tie.
class Plots : public Shell {
public:
    Plots() {
        std::string rows = "WKT,name\n";
        for (int x = 0; x < 80; x += 2)
            rows +=
                fmt::format("\"POLYGON(({0} 0,{1} 1,{1} {2},{0} 1,{0} 0))\",Zürich {0}\n", x, x + 1, x < 78 ? 2 : 0);
        write("plots.csv", rows);
    }
    void convert(const std::string& words) const { out("ogr2ogr " + words + " plots.csv -oo KEEP_GEOM_COLUMNS=NO"); }
    [[nodiscard]] std::string faults(const std::string& file) const {
        return out("segstep crossings --faults --format csv " + file);
    }
};

}  // namespace

TEST_CASE("a shapefile that is cut off is refused in GDAL's words") {
    const Plots plots;
    plots.convert("plots.shp");
    CHECK(plots.refusal("truncate -s 3000 plots.shp; segstep crossings --faults --fail plots.shp") ==
          Containing{"GDAL cannot read it whole: "});
    plots.convert("other.shp");
    CHECK(plots.refusal("truncate -s 900 other.dbf; segstep crossings --faults --fail other.shp") ==
          Containing{"GDAL cannot read it whole: "});
}

TEST_CASE("a shapefile opens in Latin-1, and from any folder of a zip file") {
    const Plots plots;
    plots.convert("-lco ENCODING=ISO-8859-1 plots.shp");
    plots.out(
        R"(rm plots.cpg; printf '\0' | dd of=plots.dbf bs=1 seek=29 conv=notrunc)");  // so that it names no encoding
    CHECK(plots.faults("plots.shp") == Containing{"Zürich 78,kink"});
    plots.out("mkdir data; cp plots.shp plots.shx plots.dbf data; python3 -m zipfile -c plots.zip data");
    CHECK(plots.faults("plots.zip") == plots.faults("plots.shp"));
}

TEST_CASE("a GeoPackage may have a table with no geometry, and a coordinate system with no code") {
    const Plots plots;
    plots.convert("-a_srs '+proj=laea +lat_0=3 +lon_0=7' plots.gpkg");
    plots.out("printf 'a,b\\n1,2\\n' > notes.csv; ogr2ogr -update plots.gpkg notes.csv");
    CHECK(plots.out("segstep crossings --faults plots.gpkg --format geojson > faults.geojson; ogrinfo -so -al "
                    "faults.geojson") == Containing{"Lambert Azimuthal Equal Area"});
    CHECK(plots.read("faults.geojson") == Containing{"kink"});
}

TEST_CASE("KML gives its tracks, and the lines of folders that have one name") {
    const Shell shell;
    shell.write("walks.kml",
                R"(<kml xmlns="http://www.opengis.net/kml/2.2" xmlns:gx="http://www.google.com/kml/ext/2.2"><Document>
<Folder><name>a</name><Placemark><name>
  Monday </name><gx:MultiTrack><gx:Track><when>2020-01-01T00:00:00Z</when><when>2020-01-01T00:00:01Z</when>
<gx:coord>0 0 9</gx:coord><gx:coord>4 4 9</gx:coord></gx:Track></gx:MultiTrack></Placemark></Folder>
<Folder><name>a</name><Placemark><LineString><coordinates>0,4 4,0</coordinates></LineString></Placemark></Folder></Document></kml>)");
    CHECK(shell.out("segstep crossings walks.kml --format csv") == Containing{"\n1,2,1,2,cross,2,2,,1,1,1,Monday,"});
}

TEST_CASE("DXF may start with its blocks, and one outline may lie in another") {
    const Shell shell;
    const auto outline = [](int low, int high) {
        return fmt::format("0\nLWPOLYLINE\n8\n0\n90\n3\n70\n1\n10\n{0}\n20\n{0}\n10\n{1}\n20\n{0}\n10\n{0}\n20\n{1}\n",
                           low, high);
    };
    shell.write("part.dxf", "0\nSECTION\n2\nBLOCKS\n0\nENDSEC\n0\nSECTION\n2\nENTITIES\n" + outline(0, 9) +
                                outline(1, 2) + "0\nENDSEC\n0\nEOF\n");
    CHECK(shell.out("segstep check part.dxf") == Containing{"segments  6"});
    CHECK(shell.out("segstep crossings part.dxf --faults --count") == "0\n");
}

TEST_CASE("a shapefile with another one's table is refused") {
    const Plots plots;
    plots.convert("plots.shp");
    plots.convert("-limit 1 first.shp");
    CHECK(plots.refusal("cp first.dbf plots.dbf; segstep crossings --faults plots.shp") ==
          Containing{"Inconsistent record number"});
}

TEST_CASE("features of different layers may overlap") {
    const Plots plots;
    plots.convert("-a_srs EPSG:4326 plots.gpkg");
    plots.write("house.geojson", R"({"type":"Polygon","coordinates":[[[0.1,0.5],[0.2,0.5],[0.2,0.6],[0.1,0.5]]]})");
    const std::string alone = plots.faults("plots.gpkg");
    plots.out("ogr2ogr -update plots.gpkg house.geojson");
    CHECK(plots.faults("plots.gpkg") == alone);
}
