#include <doctest/doctest.h>

#include <set>

#include "core/crossings/contacts.hpp"
#include "core/model/place_text.hpp"
#include "segstep/document.hpp"
#include "tests/real_data.hpp"
#include "tests/trace/scenes.hpp"

using namespace segstep;
using namespace test;

namespace {

std::vector<Contact> faults_in(const Scene& scene) {
    std::vector<Contact> faults;
    for_each_contact(scene, Among::all_paths, ContactRows::faults, [&](const Contact& fault) {
        faults.push_back(fault);
        return true;
    });
    return faults;
}

std::string kinds_of_fault(const std::string& wkt) {
    std::set<std::string> kinds;
    for (const Contact& contact : faults_in(*read_text(wkt, "map").scene)) kinds.emplace(name(contact.fault));
    std::string all;
    for (const std::string& kind : kinds) all += kind + ' ';
    return all;
}

}  // namespace

TEST_CASE("each fault of a map has its name, and what is allowed has none") {
    const std::string square = "(0 0, 4 0, 4 4, 0 4, 0 0)", plot = "POLYGON (" + square + ")\n";
    CHECK(kinds_of_fault("POLYGON ((0 0, 4 4, 4 0, 0 4, 0 0))") == "kink ");
    CHECK(kinds_of_fault("POLYGON ((0 0, 4 0, 4 4, 2 0, 0 4, 0 0))") == "kink ");
    CHECK(kinds_of_fault("POLYGON ((0 0, 6 0, 4 0, 4 4, 0 0))") == "kink ");
    CHECK(kinds_of_fault("POLYGON ((0 0, 4 0, 4 4))") == "unclosed ");
    CHECK(kinds_of_fault("LINESTRING (0 0, 4 4, 4 0, 0 4, 0 0)") == "");

    CHECK(kinds_of_fault("POLYGON (" + square + ", (0 2, 2 1, 2 3, 0 2))") == "");
    CHECK(kinds_of_fault("POLYGON (" + square + ", (0 1, 2 2, 0 3, 0 1))") == "rings ");
    CHECK(kinds_of_fault("POLYGON (" + square + ", (0 1, 2 2, 0 3, -2 2, 0 1))") == "rings ");  // only at vertices
    CHECK(kinds_of_fault("GEOMETRYCOLLECTION (" + plot + ", POLYGON ((2 2, 6 2, 6 6, 2 2)))") == "");

    CHECK(kinds_of_fault(plot + "POLYGON ((4 1, 8 1, 4 9, 4 1))") == "");
    CHECK(kinds_of_fault(plot + "POLYGON ((4 1, 4 9, 8 1, 4 1))") == "");
    CHECK(kinds_of_fault("POLYGON ((-1 -1, 9 -1, 9 9, -1 9, -1 -1), " + square + ")\n" + plot) == "");  // an enclave
    CHECK(kinds_of_fault(plot + plot) == "intrusion ");
    CHECK(kinds_of_fault(plot + "POLYGON ((0 2, 2 1, 2 3, 0 2))") == "intrusion ");
    CHECK(kinds_of_fault(plot + "POLYGON ((2 2, 6 2, 6 6, 2 2))") == "intrusion ");
    CHECK(kinds_of_fault(plot + "POLYGON ((5 2, 3 2, 5 2, 6 1, 6 3, 5 2))") == "kink ");  // a spike has no inside
}

TEST_CASE("crossings come in the same order when there are too many to hold") {
    for (const Among among : {Among::all_paths, Among::same_path}) {
        for (unsigned seed = 0; seed < 10; ++seed) {
            const auto scene = random_scene(SceneStyle::grid, Precision::f64, 200, seed);
            std::vector<Crossing> streamed;
            const auto keep = [&](const Crossing& crossing) {
                streamed.push_back(crossing);
                return true;
            };
            for_each_crossing(*scene, among, keep, nullptr, 3);
            CHECK(streamed.size() > 3);
            CHECK(streamed == find_crossings(*scene, among));
        }
    }
}

TEST_WITH_SHARED("of the states' 2,716 contacts, six are faults, in three features") {
    const auto scene = read_file(real_data("us-states.geojson")).scene;
    const std::vector<Contact> faults = faults_in(*scene);
    CHECK(count_crossings(*scene) == 2716);
    REQUIRE(faults.size() == 6);
    std::set<std::uint32_t> features;
    for (const Contact& fault : faults)
        features.insert({scene->place_of(fault.crossing.seg1).feature, scene->place_of(fault.crossing.seg2).feature});
    CHECK(features == std::set<std::uint32_t>{2, 21, 47});
    CHECK(place_text(*scene, faults[0].crossing.seg1) == "Alaska, part 8, ring 1, vertex 8");
}
