// A check that exits with 0 says that all is well, so each way in which it could pass wrong data is closed.
#include "tests/shell.hpp"

using namespace segstep::test;

TEST_CASE("a condition on the relation fails crossings, and a value that no row can have is refused") {
    const Shell shell;
    const std::string crossings = "segstep crossings examples/parcel.geojson --fail --where ";
    CHECK(shell.out(crossings + R"('relation == "cross"')", 1) == Containing{"cross"});
    CHECK(shell.out(crossings + R"('relation == "apart"' --count)") == "0\n");
    CHECK(shell.refusal(crossings + R"('fault == "kinks"')") == Containing{R"(fault is never "kinks")"});
    CHECK(shell.refusal(crossings + R"('seg1 == "one"')") == Containing{"seg1 holds numbers"});
}

TEST_CASE("a layer that paths are against and none is in stops a check, unless that is allowed") {
    const Shell shell;
    shell.write("log.jsonl", R"({"path":[[1,-1],[1,1]],"layer":"walls"}
{"path":[[0,0],[2,0]],"frame":1,"layer":"shots","against":"wall"}
)");
    for (const std::string command : {"segstep check log.jsonl", "segstep untested log.jsonl"}) {
        CHECK(shell.refusal(command) == Containing{R"(no path in the layer "wall")"});
        shell.out(command + " --allow empty-layer");
    }
}

TEST_CASE("each way for a ring to be in the wrong place has its name and its point") {
    const Shell shell;
    const auto faults = [&](const std::string& wkt) {
        shell.write("map.wkt", wkt);
        return shell.out(
            "segstep crossings map.wkt --faults --format csv | awk -F, 'NR > 1 { print $18, $6, $7 }' | sort -u");
    };
    const std::string shell_ring = "(0 0,9 0,9 9,0 9,0 0)";
    CHECK(faults("POLYGON(" + shell_ring + ",(9 9,12 9,12 12,9 9))") == "stray-hole 9 9\n");
    CHECK(faults("POLYGON(" + shell_ring + ",(1 1,8 1,8 8,1 1),(6 2,7 2,7 3,6 2))") == "nested-hole 6 2\n");
    CHECK(faults("MULTIPOLYGON((" + shell_ring + "),((6 2,7 2,7 3,6 2)))") == "nested-shell 6 2\n");
    CHECK(faults("POLYGON(" + shell_ring + ",(0 4,4 3,9 4,4 5,0 4))") == "split 0 4\nsplit 9 4\n");
    CHECK(faults("POLYGON(" + shell_ring + ",(3 4,3 4,3 4,3 4))") == "collapsed 3 4\n");
    CHECK(faults("POLYGON(" + shell_ring + ") POLYGON((6 2,7 2,7 3,6 2))") == "intrusion 6 2\n");
    CHECK(shell.out("segstep crossings map.wkt --near 'at point 6 2'") == Containing{"intrusion"});
    CHECK(faults("POLYGON(" + shell_ring + ",(1 1,8 1,8 8,1 1)) POLYGON((6 2,7 2,7 3,6 2))").empty());
}

TEST_CASE("loops are exact unless a flag or the file names a method") {
    const Shell shell;
    const std::string points = "0 0 0\n4 3 10\n4 -9 20\n6 1 30\n3 1 40\n";  // it closes on a vertical segment
    shell.write("trail.txt", points);
    shell.write("slope.segstep", "segstep recording 1\nmethod slope\nmode trail\n" + points);
    shell.write("plain.segstep", "segstep recording 1\nmode trail\n" + points);
    const auto loops = [&](const std::string& words) { return shell.out("segstep loops --format csv " + words); };
    CHECK(loops("trail.txt") == Containing{",4,1,10\n"});
    CHECK(loops("plain.segstep") == loops("trail.txt --method exact"));
    CHECK(loops("slope.segstep") == loops("trail.txt --method slope"));
    CHECK(loops("slope.segstep") != loops("trail.txt"));
}

TEST_CASE("a list that is given twice is joined, and any other flag with two values is refused") {
    const Shell shell;
    CHECK(shell.refusal("segstep check examples/trail.csv --code a.py --code b.py") ==
          Containing{R"(both "a.py" and "b.py")"});
    CHECK(shell.refusal("segstep check examples/trail.csv --where hit --where wrong") == Containing{"give it once"});
    CHECK(shell.out("segstep trace examples/trail.csv --limit 1 --limit 1 --fields step --fields hit --format csv") ==
          "step,hit\n1,false\n");
}

TEST_CASE("no output replaces an input, by whatever name") {
    const Shell shell;
    const std::string drawing = R"(<svg><path d="M0 0L4 3L4 0L0 3"/></svg>)";
    shell.write("d.svg", drawing);
    shell.out("ln -s d.svg link.png");
    for (const char* command : {"segstep render d.svg -o d.svg",
                                is_under_wine() ? R"sh(wine cmd /c "Z:$SEGSTEP_EXE render - -o d.svg < d.svg")sh"
                                                : "segstep render - -o ./d.svg < d.svg",
                                "segstep render d.svg -o link.png", "segstep d.svg --screenshot link.png"})
        CHECK(shell.refusal(command) == Containing{"is also the input"});
    CHECK(shell.read("d.svg") == drawing);
}

TEST_CASE("a condition on the fault sees those at no contact, and points that are no ring do not pass as a valid one") {
    const Shell shell;
    shell.write("map.wkt", "POLYGON((0 0,9 0,9 9,0 0),(20 20,21 20,21 21,20 20))");
    shell.out(R"(segstep crossings map.wkt --where 'fault == "stray-hole"' --fail)", 1);
    shell.write("bow.csv", "x,y\n0,0\n4,4\n4,0\n0,4\n0,0\n");
    CHECK(shell.refusal("segstep crossings bow.csv --faults --fail") == Containing{"--as ring"});
    shell.out("segstep crossings bow.csv --faults --fail --as ring", 1);
    CHECK(shell.refusal("segstep trace bow.csv --fail --limit 0") == Containing{"at least 1"});
}

TEST_CASE("a path's misspelt key is refused, a closed one has its last edge, and a hit on a coin excuses no wall") {
    const Shell shell;
    const auto check = [&](const std::string& keys) {
        shell.write("log.jsonl", R"({"path":[[5,1],[9,1],[9,-1],[5,-1]],"closed":true,"layer":"walls"}
{"path":[[2,-1],[2,1]],"layer":"coins"}
{"frame":1,"a":[0,0,6,0],"b":[2,-1,2,1],"hit":true}
{"frame":1,"path":[[0,0],[6,0]],"layer":"shots",)" +
                                     keys + "}\n");
        return shell.run("segstep check log.jsonl");
    };
    for (const std::string want : {"any", "nearest"})
        CHECK(check(R"("against":"walls","want":")" + want + '"').status == 1);
    for (const std::string key : {"agianst", "againt", "againsts", "againzt"})
        CHECK(check('"' + key + R"(":"walls")").err == Containing{R"(is "against" meant?)"});
    CHECK(check(R"("against":"walls","player":1)").err == Containing{R"(ignored the key "player")"});
}
