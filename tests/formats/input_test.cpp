#include "tests/formats/outcomes.hpp"
#include "tests/real_data.hpp"

namespace segstep::test {

TEST_CASE("a file read in pieces equals its text read whole, wherever the pieces end") {
    std::string rows;
    for (int i = 0; i < 40'000; ++i) rows += fmt::format("{},{},\"a note\r\nof two lines\"\r\n", 10'000 + i, i % 7);
    const Document whole = opened("x,y,note\r\n" + rows);
    for (std::size_t padding = 0; padding < 32; ++padding) {
        const ScratchFile file("x,y,note" + std::string(padding, ' ') + "\r\n" + rows);
        const Document pieces = read_file(file.path);
        REQUIRE(std::ranges::equal(pieces.scene->points(), whole.scene->points()));
        REQUIRE(pieces.scene->position_of(39'999) == 80'000);
    }
}

TEST_CASE("nesting beyond 64 is refused in JSON, XML and WKT") {
    CHECK(outcome(repeated("[", 62) + "[[0,0],[1,1]]" + repeated("]", 62)) == "0 0, 1 1");
    for (const std::string& text : {repeated("[", 63) + "[[0,0],[1,1]]" + repeated("]", 63), repeated("[", 100'000),
                                    repeated("{\"a\":", 100'000), "<gpx>" + repeated("<a>", 100'000),
                                    repeated("GEOMETRYCOLLECTION(", 100'000), "POLYGON" + repeated("(", 100'000)}) {
        CHECK(outcome(text) == Saying{"limit of 64"});
    }
}

TEST_CASE("a file beyond 2 GiB is refused without being read") {
    const ScratchFile file("x,y\n");
    std::filesystem::resize_file(file.path, (std::uintmax_t{2} << 30) + 1);
    CHECK_THROWS_WITH_AS(read_file(file.path), doctest::Contains("limit of 2 GiB"), Error);
}

TEST_CASE("a file beyond 20 million points is refused") {
    CHECK(outcome("x,y\n" + repeated(repeated("0,0\n1,1\n", 1000), 10'000) + "2,2\n") ==
          "f: more than the limit of 20 million points");
}

TEST_CASE("a missing file and a folder are refused by name") {
    CHECK_THROWS_WITH_AS(read_file("no/such.csv"), doctest::Contains("cannot read no/such.csv"), Error);
    CHECK_THROWS_WITH_AS(read_file("."), doctest::Contains("cannot read ."), Error);
}

TEST_CASE("every reader reports progress and can be cancelled") {
    for (const std::string& text :
         {repeated("0,0\n1,1\n", 50'000), "[" + repeated("[0,0],[1,1],", 50'000) + "[2,2]]",
          "LINESTRING(" + repeated("0 0,1 1,", 50'000) + "2 2)",
          "segstep recording 1\n" + repeated("0 0\n1 1\n", 50'000),
          "<gpx><rte>" + repeated("<rtept lat='0' lon='0'/><rtept lat='1' lon='1'/>", 10'000) + "</rte></gpx>",
          repeated("{\"a\":[1,2,3,4],\"b\":[5,6,7,8],\"hit\":true}\n", 10'000)}) {
        Progress progress;
        read_text(text, "f", {}, &progress);
        CHECK((progress.fraction() > 0.5 && progress.fraction() <= 1));
        progress.cancel();
        CHECK_THROWS_AS(read_text(text, "f", {}, &progress), Cancelled);
    }
}

TEST_WITH_SHARED("files that others recorded open with no options") {
    struct Expected {
        const char* name;
        std::size_t paths;
        SegmentIndex segments;
        Mode mode;
        bool y_up;
    };
    using enum Mode;
    for (const Expected& expected : std::initializer_list<Expected>{{"sapimouse.csv", 1, 1944, trail, false},
                                                                    {"balabit", 1, 949, trail, false},
                                                                    {"psychopy.csv", 8, 256, trail, true},
                                                                    {"mousetrap.csv", 57, 3662, trail, false},
                                                                    {"quickdraw-star.ndjson", 57, 4048, trail, false},
                                                                    {"lake.gpx", 7, 289, pairs, true},
                                                                    {"switzerland-kinked.geojson", 1, 749, pairs, true},
                                                                    {"multi-polygon.geojson", 2, 8, pairs, true},
                                                                    {"russia.geojson", 214, 36542, pairs, true},
                                                                    {"uk.wkt", 4, 1686, pairs, true}}) {
        const auto file = real_data(expected.name);
        const Document document = read_file(file);
        CAPTURE(document.name);
        CHECK(document.scene->paths().size() == expected.paths);
        CHECK(document.scene->segment_count() == expected.segments);
        CHECK(document.settings.mode == expected.mode);
        CHECK(document.y_up == expected.y_up);
    }
}

}  // namespace segstep::test
