#include <doctest/doctest.h>

#include "segstep/document.hpp"
#include "tests/trace/map_faults.hpp"

using namespace segstep;
using namespace test;

namespace {

std::string title_and_places(const std::string& text) {
    const Document document = read_text(text, "map");
    const Contact fault = listed_faults(*document.scene).at(0);
    return std::string(fault_title(fault)) + ' ' + fault_places(*document.scene, fault);
}

}  // namespace

TEST_CASE("a fault has a plain title, and its places in a short phrase") {
    const std::string big = "(0 0, 9 0, 9 9, 0 9, 0 0)", small = "(1 1, 2 1, 1 2, 1 1)";
    CHECK(title_and_places("name,wkt\nAlaska,\"MULTIPOLYGON (((7 7, 8 7, 7 8, 7 7)), ((0 0, 4 4, 4 0, 0 4, 0 0)))\"") ==
          "An outline crosses itself. Alaska, part 2, ring 1, vertices 1 and 3");
    CHECK(title_and_places("POLYGON ((0 0, 6 0, 4 0, 4 4, 0 0))") == "A spike. feature 1, ring 1, vertices 1 and 2");
    CHECK(title_and_places("POLYGON ((0 0, 4 0, 4 4))") == "An outline is not closed. feature 1, ring 1");
    CHECK(title_and_places("POLYGON (" + big + ", (1 1, 1 1))") == "An outline is only one point. feature 1, ring 2");
    CHECK(title_and_places("POLYGON (" + small + ", " + big + ")") ==
          "A hole lies outside its polygon. feature 1, ring 2 and ring 1");
    CHECK(title_and_places("MULTIPOLYGON ((" + big + "), (" + small + "))") ==
          "One part of a feature lies inside another. feature 1, part 2, ring 1 and part 1, ring 1");
    CHECK(fault_title({}).empty());
}

TEST_CASE("two features are called by their names, or by their numbers if the names are the same") {
    const auto two = [](const std::string& first, const std::string& second) {
        return title_and_places("name,wkt\n" + first + ",\"POLYGON ((0 0, 4 0, 0 4, 0 0))\"\n" + second +
                                ",\"POLYGON ((1 1, 5 1, 1 5, 1 1))\"\n");
    };
    CHECK(two("West", "East") == "Two features overlap. West and East");
    CHECK(two("Field", "Field") == "Two features overlap. feature 1 and feature 2");
}
