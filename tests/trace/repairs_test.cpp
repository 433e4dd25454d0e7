#include "core/crossings/repairs.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <random>
#include <set>

#include "core/formats/geo/edited_source.hpp"
#include "segstep/document.hpp"
#include "tests/real_data.hpp"
#include "tests/trace/map_faults.hpp"

using namespace segstep;
using namespace test;

namespace {

// The text that saving gives after a repair. It must read back to the repaired points.
std::string saved_with(Document document, const Repair& repair) {
    document.scene = repair.scene;
    std::string text = edited_source(document);
    const Document again = read_text(text, "map");
    CHECK(std::ranges::equal(again.scene->points(), repair.scene->points()));
    CHECK(listed_faults(*again.scene).size() == listed_faults(*repair.scene).size());
    return text;
}

// The saved text after the repair that every fault of the map offers, or "none".
std::string repaired(const std::string& text) {
    const Document document = read_text(text, "map");
    std::set<std::string> results;
    for (const Contact& fault : listed_faults(*document.scene)) {
        const auto repair = repair_for(*document.scene, fault, nullptr);
        results.insert(repair ? saved_with(document, *repair) : "none");
    }
    std::string all;
    for (const std::string& result : results) all += (all.empty() ? "" : " or ") + result;
    return all;
}

Repair first_repair(const std::string& text) {
    const Document document = read_text(text, "map");
    return repair_for(*document.scene, listed_faults(*document.scene).at(0), nullptr).value();
}

std::set<std::string> kinds_and_points(const Scene& scene) {
    std::set<std::string> found;
    for (const Contact& fault : listed_faults(scene)) {
        const bool is_point = fault.crossing.relation == Relation::cross && !fault.is_of_whole_ring();
        const Point point = is_point ? point_of(scene, fault) : Point{};
        found.insert(fmt::format("{} {} {} {} {}", name(fault.fault), side_of(scene, fault, 1).place.feature,
                                 side_of(scene, fault, 2).place.feature, point.x, point.y));
    }
    return found;
}

using RingPoints = std::vector<Point>;

// Four plots that share their borders. Each side has six edges, whose vertices are shaken.
std::vector<RingPoints> shaken_plots(std::mt19937& random) {
    std::array<std::array<Point, 13>, 13> grid;
    for (int x = 0; x <= 12; ++x) {
        for (int y = 0; y <= 12; ++y)
            grid[x][y] = {x * 100.0 + static_cast<double>(random() % 41),
                          y * 100.0 + static_cast<double>(random() % 41)};
    }
    std::vector<RingPoints> plots;
    for (auto [x, y] : {std::pair(0, 0), {6, 0}, {0, 6}, {6, 6}}) {
        RingPoints& ring = plots.emplace_back();
        for (const auto& [east, north] : {std::pair(1, 0), {0, 1}, {-1, 0}, {0, -1}}) {
            for (int step = 0; step < 6; ++step) ring.push_back(grid[x += east][y += north]);
        }
        if (random() % 2 == 0) std::ranges::reverse(ring);
    }
    return plots;
}

void plant_fault(RingPoints& ring, std::mt19937& random) {
    const std::size_t at = random() % ring.size();
    if (random() % 2 == 0) return std::swap(ring[at], ring[(at + 1) % ring.size()]);
    RingPoints spike{ring[at]};
    for (auto bends = 1 + random() % 3; bends > 0; --bends) {
        spike.push_back({spike.back().x + static_cast<double>(random() % 120) - 59.5,
                         spike.back().y + static_cast<double>(random() % 120) - 59.5});
    }
    const RingPoints way_back(spike.rbegin() + 1, spike.rend() - 1);
    spike.insert(spike.end(), way_back.begin(), way_back.end());
    ring.insert(ring.begin() + static_cast<std::ptrdiff_t>(at), spike.begin(), spike.end());
}

// Each ring starts at a random vertex. Z is made from x, to show that it stays with its vertex.
std::string plots_as_wkt(const std::vector<RingPoints>& plots, std::mt19937& random) {
    std::string text;
    for (const RingPoints& ring : plots) {
        const std::size_t start = random() % ring.size();
        for (std::size_t i = 0; i <= ring.size(); ++i) {
            const Point point = ring[(start + i) % ring.size()];
            text += fmt::format("{}{} {} {}", i == 0 ? "POLYGON Z ((" : ", ", point.x, point.y, point.x + 7);
        }
        text += "))\n";
    }
    return text;
}

}  // namespace

TEST_CASE("a spike is removed, whatever its shape and wherever the ring starts") {
    const std::string square = "POLYGON ((0 0, 4 0, 4 4, 0 4, 0 0))";
    CHECK(repaired("POLYGON ((0 0, 4 0, 4 4, 7 7, 4 4, 0 4, 0 0))") == square);
    CHECK(repaired("POLYGON ((0 0, 6 0, 4 0, 4 4, 0 4, 0 0))") == square);
    CHECK(repaired("POLYGON ((0 0, 4 0, 4 4, 6 5, 7 9, 6 5, 9 5, 6 5, 4 4, 0 4, 0 0))") == square);
    CHECK(repaired("POLYGON ((0 0, 4 0, 2 0, 4 0, 4 4, 0 4, 0 0))") == square);
    CHECK(repaired("POLYGON ((0 0, -2 -1, 0 0, 4 0, 4 4, 0 4, 0 0))") == square);
    CHECK(repaired("POLYGON ((0 0, 4 0, 4 4, 0 4, 0 0, -2 -1, 0 0))") == square);
    CHECK(repaired("POLYGON ((-2 -1, 0 0, 4 0, 4 4, 0 4, 0 0, -2 -1))") == square);
    CHECK(repaired("POLYGON ((-2 -1, -5 -5, -2 -1, 0 0, 4 0, 4 4, 0 4, 0 0, -2 -1))") == square);
    CHECK(repaired("POLYGON Z ((0 0 1, 4 0 2, 0 4 3, 0 0 4, -2 -1 5, 0 0 1))") ==
          "POLYGON Z ((0 0 1, 4 0 2, 0 4 3, 0 0 1))");

    const Repair repair = first_repair("POLYGON ((0 0, 6 0, 4 0, 4 4, 0 0))");
    CHECK(repair.action == "Remove the spike");
    CHECK(repair.effect == "The outline no longer runs out to vertex 2 and back.");
    CHECK(repair.removed == std::vector<Segment>{{{0, 0}, {6, 0}}, {{6, 0}, {4, 0}}});
    CHECK(repair.added == std::vector<Segment>{{{0, 0}, {4, 0}}});
}

TEST_CASE("only the spike at the fault is removed") {
    CHECK(repaired("POLYGON ((0 0, 4 0, 6 -1, 4 0, 4 4, 0 4, -1 6, 0 4, 0 0))") ==
          "POLYGON ((0 0, 4 0, 4 4, 0 4, -1 6, 0 4, 0 0)) or POLYGON ((0 0, 4 0, 6 -1, 4 0, 4 4, 0 4, 0 0))");
}

TEST_CASE("a crossing on the part of an edge that stays is no new fault") {
    const Repair repair = first_repair("POLYGON ((0 0, 9 0, 7 0, 7 7, 0 0))\nPOLYGON ((2 -1, 4 -1, 3 1, 2 -1))");
    CHECK(listed_faults(*repair.scene).size() == 2);
}

TEST_CASE("two vertices in the wrong order change places, with their Z and M") {
    CHECK(repaired("POLYGON ZM ((0 0 1 5, 4.0 4 2 6, 4 0 3 7, 0 4 4 8, 0 0 1 5))") ==
          "POLYGON ZM ((0 0 1 5, 4 0 3 7, 4.0 4 2 6, 0 4 4 8, 0 0 1 5))");
    const auto feature = [](const std::string& ring) {
        return R"({"type":"Feature","properties":{"n":1.10},"geometry":{"type":"Polygon","coordinates":[[)" + ring +
               "]]}}";
    };
    const std::string a = "[0,0,1,6]", b = "[4,0,2,7]", c = "[6,3,3,8]", d = "[2,6,4,9]", e = "[-2,3,5,10]";
    const auto ring = [&](std::initializer_list<std::string> vertices) {
        std::string text;
        for (const std::string& vertex : vertices) text += vertex + ',';
        return feature(text + *vertices.begin());
    };
    CHECK(repaired(ring({a, c, b, d, e})) == ring({a, b, c, d, e}));
    CHECK(repaired(ring({b, a, c, d, e})) == ring({a, b, c, d, e}));
    CHECK(repaired(ring({e, b, c, d, a})) == ring({a, b, c, d, e}));
    CHECK(repaired(ring({a, b, c, e, d})) == ring({a, b, c, d, e}));

    const Repair repair = first_repair("POLYGON ((0 0, 4 4, 4 0, 0 4, 0 0))");
    CHECK(repair.action == "Swap the two vertices");
    CHECK(repair.effect == "Vertices 2 and 3 change places.");
    CHECK(repair.removed == std::vector<Segment>{{{0, 0}, {4, 4}}, {{4, 0}, {0, 4}}});
    CHECK(repair.added == std::vector<Segment>{{{0, 0}, {4, 0}}, {{4, 4}, {0, 4}}});
}

TEST_CASE("a neighbour that shares the vertices changes too, and no gap opens") {
    const std::string west = "POLYGON ((0 0, 5 0, 6 6, 6 3, 5 9, 0 9, 0 0))\n";
    const std::string mended_west = "POLYGON ((0 0, 5 0, 6 3, 6 6, 5 9, 0 9, 0 0))\n";
    const std::string east = "POLYGON ((9 0, 9 9, 5 9, 6 3, 6 6, 5 0, 9 0))";
    const std::string mended_east = "POLYGON ((9 0, 9 9, 5 9, 6 6, 6 3, 5 0, 9 0))";
    CHECK(repaired(west + east) == mended_west + mended_east);
    CHECK(repaired(west + mended_east) == mended_west + mended_east);
    CHECK(first_repair(west + east).effect ==
          "Vertices 3 and 4 change places, here and in the feature that shares this border.");
    CHECK(repaired("POLYGON ((0 0, 4 0, 4 2, 6 3, 4 2, 4 4, 0 0))\nPOLYGON ((9 0, 4 4, 4 2, 6 3, 4 2, 4 0, 9 0))") ==
          "POLYGON ((0 0, 4 0, 4 2, 4 4, 0 0))\nPOLYGON ((9 0, 4 4, 4 2, 4 0, 9 0))");

    // The second feature lies along half of an edge that the swap would take away.
    const std::string twisted = "POLYGON ((0 0, 10 0, 4 6, 4 2, 10 8, 0 8, 0 0))\n";
    CHECK(repaired(twisted) != "none");
    CHECK(repaired(twisted + "POLYGON ((10 0, 11 3, 8 2, 10 0))") == "none");
}

TEST_CASE("a neighbour's border tells a swap from a spike") {
    const std::string south = "\nPOLYGON ((0 0, 2 0, 4 0, 4 4, 9 -5, 0 0))";
    CHECK(repaired("POLYGON ((0 0, 4 0, 2 0, 4 4, 0 0))" + south) == "POLYGON ((0 0, 2 0, 4 0, 4 4, 0 0))" + south);
}

TEST_CASE("an overlap is repaired by a swap that gives back a neighbour's border") {
    const std::string south = "POLYGON ((0 0, 0 -9, 30 -9, 30 0, 20 1, 10 1, 0 0))\n";
    CHECK(repaired(south + "POLYGON ((0 20, 10 1, 0 0, 20 1, 30 0, 30 20, 0 20))") ==
          south + "POLYGON ((0 20, 0 0, 10 1, 20 1, 30 0, 30 20, 0 20))");
}

TEST_CASE("a ring with no area is removed, unless its feature needs it") {
    const std::string shell = "(0 0, 9 0, 0 9, 0 0)";
    for (const std::string empty :
         {"(1 1, 1 1, 1 1, 1 1)", "(1 1, 2 2, 3 3, 1 1)", "(1 1, 2 1, 2 2, 2 1, 1 1)", "(1 1, 2 2)"}) {
        CAPTURE(empty);
        CHECK(repaired(fmt::format("POLYGON ({}, {})", shell, empty)) == fmt::format("POLYGON ({})", shell));
        CHECK(repaired(fmt::format("MULTIPOLYGON (({}), ({}))", empty, shell)) ==
              fmt::format("MULTIPOLYGON (({}))", shell));
        CHECK(repaired(fmt::format("POLYGON ({})\nPOLYGON ({})", empty, shell)) == "none");
        CHECK(repaired(fmt::format("MULTIPOLYGON (({}, {}), ((20 0, 29 0, 20 9, 20 0)))", empty, shell)) == "none");
    }
    CHECK(repaired(R"({"type":"MultiPolygon","coordinates":[[[[0,0],[9,0],[0,9],[0,0]]],[[[7,7],[8,8],[7,7]]]]})") ==
          R"({"type":"MultiPolygon","coordinates":[[[[0,0],[9,0],[0,9],[0,0]]]]})");
    CHECK(first_repair("POLYGON (" + shell + ", (1 1, 2 2, 1 1))").action == "Remove the empty ring");
}

TEST_CASE("an unclosed ring is closed") {
    CHECK(repaired("POLYGON Z ((0 0 1, 4 0 2, 4 4 3))") == "POLYGON Z ((0 0 1, 4 0 2, 4 4 3, 0 0 1))");
    const Repair repair = first_repair("POLYGON ((0 0, 4 0, 4 4))");
    CHECK(repair.action == "Close the ring");
    CHECK(repair.added == std::vector<Segment>{{{4, 4}, {0, 0}}});
}

TEST_CASE("nothing is offered that loses area, or trades one fault for another") {
    CHECK(repaired("POLYGON ((0 0, 4 0, 4 4, 0 4, 0 0))\nPOLYGON ((2 2, 6 2, 6 6, 2 6, 2 2))") == "none");
    CHECK(repaired("POLYGON ((0 0, 4 0, 0 4, 0 0), (7 7, 9 7, 7 9, 7 7))") == "none");
    CHECK(repaired("POLYGON ((0 0, 4 0, 0 4, 0 0, 4 0, 0 4, 0 0))") == "none");
    // Undoing the bow tie would swallow the small feature.
    CHECK(repaired("POLYGON ((0 0, 8 8, 8 0, 0 8, 0 0))\nPOLYGON ((3 1, 5 1, 4 2, 3 1))") == "none");
}

TEST_CASE("the search for a repair can be cancelled") {
    const Document document = read_text("POLYGON ((0 0, 4 4, 4 0, 0 4, 0 0))", "map");
    Progress progress;
    progress.cancel();
    CHECK_THROWS_AS(repair_for(*document.scene, listed_faults(*document.scene).at(0), &progress), Cancelled);
}

TEST_CASE("planted spikes and swaps are nearly all repaired, and no repair adds a fault") {
    // Faults that were planted on top of each other may have no obvious repair, so maps with one are counted apart.
    int faults = 0, offers = 0, lone_faults_left = 0;
    for (unsigned seed = 0; seed < 300; ++seed) {
        std::mt19937 random(seed);
        std::vector<RingPoints> plots = shaken_plots(random);
        REQUIRE(listed_faults(*read_text(plots_as_wkt(plots, random), "map").scene).empty());
        for (unsigned i = 0; i <= seed % 3; ++i) plant_fault(plots[random() % plots.size()], random);
        const std::string text = plots_as_wkt(plots, random);
        CAPTURE(text);
        const Document document = read_text(text, "map");
        const std::vector<Contact> before = listed_faults(*document.scene);
        const std::set<std::string> places = kinds_and_points(*document.scene);
        for (const Contact& fault : before) {
            ++faults;
            const auto repair = repair_for(*document.scene, fault, nullptr);
            if (!repair && seed % 3 == 0) ++lone_faults_left;
            if (!repair) continue;
            ++offers;
            CHECK(listed_faults(*repair->scene).size() < before.size());
            CHECK(std::ranges::includes(places, kinds_and_points(*repair->scene)));
            const std::string saved = saved_with(document, *repair);
            CHECK(std::ranges::all_of(repair->scene->points(), [&](Point point) {
                return saved.find(fmt::format("{} {} {}", point.x, point.y, point.x + 7)) != std::string::npos;
            }));
        }
    }
    CHECK(faults > 1000);
    CHECK(lone_faults_left == 0);
    CHECK(offers >= faults * 95 / 100);
}

TEST_WITH_SHARED("the empty rings of two states are removed, and Alaska's parts that cross are left to the user") {
    const Document document = read_file(real_data("us-states.geojson"));
    for (const Contact& fault : listed_faults(*document.scene)) {
        const auto repair = repair_for(*document.scene, fault, nullptr);
        CHECK(repair.has_value() == (side_of(*document.scene, fault, 1).origin.name != "Alaska"));
        if (repair) CHECK(saved_with(document, *repair).size() < document.source->size());
    }
}
