#include <fstream>

#include "tests/ui/driver.hpp"

using namespace segstep;
using namespace test;

TEST_CASE("a bad file is a message, and the open scene stays") {
    Driver app;
    const std::string before = app.title();
    app.open("bad.csv", "x,y\n1,2\n3,four\n");
    CHECK(app.shows("line 3"));
    CHECK(app.title() == before);
}

TEST_CASE("ambiguous columns are chosen from a preview, whose text stays text") {
    Driver app;
    app.open("odd.csv", "a##b,%s%n,c\n1,2,3\n4,5,7\n9,1,2\n");
    CHECK(app.shows("a##b"));
    CHECK(app.shows("%s%n"));
    app.choose("y column", "c");
    app.click("Open");
    CHECK(app.trace().scene()->segment(0) == Segment{{1, 3}, {4, 7}});
}

TEST_CASE("pasted geometry opens, and a pasted error goes to the crossing that it names") {
    Driver app;
    app.clipboard = "LINESTRING (0 0, 10 0, 10 10, 4 10, 6 -10, 30 -4, 28 8, 20 6, 20 -20)";
    app.keys({"Ctrl+V"});
    CHECK(app.workspace().shown_step()->seg2 == 3);
    app.clipboard = "Self-intersection at or near point 20 -6.5";
    app.keys({"Ctrl+V"});
    CHECK(app.shows("At (20, -6.5)"));
    app.keys({"Ctrl+C"});
    CHECK(app.clipboard.find("TEST_CASE") != std::string::npos);
}

TEST_CASE("a growing log is followed past a half-written line, up to its first wrong verdict") {
    const std::string right = R"({"a":[0,0,4,4],"b":[0,4,4,0],"hit":true,"at":"game.c:7","values":{"det":-32}})"
                              "\n";
    const std::string wrong = R"({"a":[0,0,4,4],"b":[1,4,4,1],"hit":false})"
                              "\n";
    Driver app;
    const auto file = app.open("game.jsonl", "");
    const auto append = [&](const std::string& text) {
        std::ofstream(file, std::ios::app) << text;
        app.wait(200);
    };
    append(right);
    CHECK(app.shows("game.c:7"));
    CHECK(app.shows("det"));
    append(right + wrong.substr(0, 9));
    CHECK(app.title() == "game.jsonl - step 2/2 - 0 loops - segstep");
    append(wrong.substr(9) + right);
    CHECK(app.title() == "game.jsonl - step 3/4 - 0 loops - segstep");
    CHECK(app.shows("missed ("));
}

TEST_CASE("a pair that a log never tested is marked and explained") {
    Driver app;
    app.open("log.jsonl", R"({"frame":7,"path":[[0,0],[10,0],[10,10],[4,10],[6,-10]]})"
                          "\n"
                          R"({"frame":7,"a":[10,0,10,10],"b":[4,10,6,-10],"hit":false})"
                          "\n");
    CHECK(app.shows("never compared"));
    CHECK(app.shows("Next untested pair (1)"));
    app.click(app.on_screen({5, 0}));
    CHECK(app.shows("Never compared."));
}

TEST_CASE("the File menu exports the trace, loops and crossings") {
    Driver app;
    app.open("a<b.csv", two_loops);
    const std::pair<const char*, const char*> exports[] = {{"Steps as CSV...", "step,seg1,seg2"},
                                                           {"Loops as WKT...", ", 10 0, 10 10, 4 10, "},
                                                           {"Crossings as GeoJSON...", "[20,-6.5]"}};
    for (const auto& [item, part] : exports) {
        app.click("File menu");
        app.click("Export menu");
        app.click(item);
        app.type((app.folder / item).string());
        const std::string written = content_of(app.folder / item);
        INFO(written.substr(0, 400));
        CHECK(written.find(part) != std::string::npos);
    }
}
