// Against GEOS, and through GDAL.
#include <doctest/doctest.h>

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
          Containing{"install gdal-bin"});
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
