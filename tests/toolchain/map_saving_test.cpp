// Edits go back into a shapefile or a GeoPackage, and nothing else in it changes.
#include "core/formats/gdal/gdal.hpp"
#include "core/model/edits.hpp"
#include "tests/shell.hpp"

using namespace segstep;
using namespace segstep::test;

namespace {

class Survey : public Shell {
public:
    Survey() {
        write("plots.csv",
              "WKT,name,surveyed\n"
              "\"POLYGON ZM((0 0 1 10,0 4 2 20,4.1 4 3 30,0 0 1 10))\",Zürich,2020-02-29\n"
              ",nowhere,\n"
              "\"POLYGON ZM((9 0 1 10,9 4 2 20,13 4 3 30,9 0 1 10))\",East,2021-01-01\n");
        write("plots.csvt", "WKT,String(12),Date\n");
    }
    void convert(const std::string& words) const {
        out("ogr2ogr -nlt POLYGONZM -a_srs '+proj=laea +lat_0=3 +lon_0=7' -oo KEEP_GEOM_COLUMNS=NO " + words +
            " plots.csv");
    }
    [[nodiscard]] Document edited(const std::string& file) const {
        Document document = read_file(folder() / file);
        *document.scene = with_vertex_moved(*document.scene, {1, 1}, {8.1, 3});
        return document;
    }
    void save(const Document& document, const std::string& original, const std::string& target) const {
        save_in_own_format(document, folder() / original, folder() / target, nullptr);
    }
    // All that GDAL says of a file, less its name, its date and its extent.
    [[nodiscard]] std::string listing(const std::string& file) const {
        return out("ogrinfo -ro -al -nomd " + file +
                   " | grep -v -e '^INFO' -e '^Layer name' -e '^Extent' -e '^OGRFeature'");
    }
};

}  // namespace

TEST_CASE("a moved vertex is all that differs in a saved shapefile or GeoPackage, with its Z and M kept") {
    for (const std::string ending : {".shp", ".gpkg"}) {
        INFO(ending);
        const Survey survey;
        survey.convert("plots" + ending);
        if (ending == ".gpkg") survey.out("printf 'a,b\\n1,2\\n' > notes.csv; ogr2ogr -update plots.gpkg notes.csv");
        std::string expected = survey.listing("plots" + ending);
        expected.replace(expected.find("9 4 2 20"), 8, "8.1 3.0 2 20");
        const Document document = survey.edited("plots" + ending);
        for (const std::string target : {"copy", "plots", "plots"}) {
            survey.save(document, "plots" + ending, target + ending);
            CHECK(survey.listing(target + ending) == expected);
        }
    }
}

TEST_CASE("a feature whose only ring is deleted keeps its attributes, and a zipped shapefile is saved unzipped") {
    const Survey survey;
    survey.convert("plots.shp");
    survey.out("python3 -m zipfile -c plots.zip plots.shp plots.shx plots.dbf plots.prj");
    Document document = survey.edited("plots.zip");
    *document.scene = with_path_deleted(*document.scene, 0);
    survey.save(document, "plots.zip", "copy.shp");
    CHECK(survey.listing("copy.shp") == Containing{"Zürich"});
    CHECK(survey.listing("copy.shp") == Containing{"Lambert"});
    CHECK(std::ranges::equal(read_file(survey.folder() / "copy.shp").scene->points(), document.scene->points()));
}

TEST_CASE("a save that cannot be finished replaces none of a shapefile's files") {
    const Survey survey;
    survey.convert("plots.shp");
    survey.out("echo old > copy.shp; mkdir copy.dbf");
    CHECK_THROWS_AS(survey.save(survey.edited("plots.shp"), "plots.shp", "copy.shp"), Error);
    CHECK(survey.read("copy.shp") == "old\n");
}

TEST_CASE("a feature with arcs is not saved as straight lines") {
    const Shell shell;
    shell.write("road.csv", "WKT,n\n\"CIRCULARSTRING(0 0,1 1,2 0)\",1\n");
    shell.out("ogr2ogr road.gpkg road.csv");
    Document document = read_file(shell.folder() / "road.gpkg");
    *document.scene = with_vertex_moved(*document.scene, {0, 1}, {5, 5});
    CHECK_THROWS_WITH_AS(
        save_in_own_format(document, shell.folder() / "road.gpkg", shell.folder() / "copy.gpkg", nullptr),
        doctest::Contains("CIRCULARSTRING"), Error);
}

TEST_CASE("vertices keep their M when one is deleted and another added") {
    const Shell shell;
    shell.write("road.csv", "WKT,n\n\"LINESTRING M(0 0 10,1 0 20,2 1 30,3 0 40)\",1\n");
    shell.out("ogr2ogr -nlt LINESTRINGM -oo KEEP_GEOM_COLUMNS=NO road.gpkg road.csv");
    Document document = read_file(shell.folder() / "road.gpkg");
    *document.scene = with_vertex_inserted(with_vertex_deleted(*document.scene, {0, 1}), {0, 1}, {2, 5});
    save_in_own_format(document, shell.folder() / "road.gpkg", shell.folder() / "copy.gpkg", nullptr);
    CHECK(shell.out("ogrinfo -al copy.gpkg") == Containing{"(0 0 10,2 1 30,2 5 30,3 0 40)"});
}
