#include "core/formats/native/segstep_file.hpp"
#include "tests/shell.hpp"

using namespace segstep;
using namespace segstep::test;

TEST_CASE("pair gives the worked example in every format") {
    const Shell shell;
    const std::string pair = "segstep pair 412 303 427 319 431 298 408 322";
    CHECK(shell.out(pair) == Containing{"m1 = (y2-y1)/(x2-x1) = (319-303)/(427-412) = 1.06667\n"});
    CHECK(shell.out(pair + " --format json") ==
          Containing{R"("test4":true,"hit":true,"relation":"cross","ex":419.0260989010989,)"});
    CHECK(shell.out(pair + " --format csv").starts_with("step,seg1,seg2,x1,y1,x2,y2,u1,v1,u2,v2,m1,b1,m2,b2,"));
}

TEST_CASE("in json, a value that is not finite is a string and an empty one is null") {
    const Shell shell;
    CHECK(shell.out("segstep pair 0 0 0 2 -1 1 1 1 --method slope --format json") ==
          Containing{R"("m1":"inf","b1":"nan",)"});
    CHECK(shell.out("segstep pair 0 0 1 1 5 0 6 2 --format json") ==
          Containing{R"("ex":null,"ey":null,"verdict":"right","cause":null)"});
}

TEST_CASE("pair --all has a row for each method, precision and order") {
    const Shell shell;
    const std::string rows = shell.out("segstep pair 0 0 0 2 -1 1 1 1 --all --format csv");
    CHECK(lines_of(rows).size() == 1 + segment_methods.size() * 2 * 8);
    CHECK(rows == Containing{"\nexact,f32,CD AB,false,-1,1,1,1,0,0,0,2,"});
}

TEST_CASE("check exits with 1 for a wrong verdict, and crossings only with --fail") {
    const Shell shell;
    CHECK(shell.out("segstep check examples/trail.csv --format json") == Containing{R"("missed":0,)"});
    CHECK(shell.out("segstep check examples/trail.csv --method slope --format json", 1) ==
          Containing{R"("missed":1,)"});
    CHECK(shell.out("segstep crossings examples/parcel.geojson --count") == "1\n");
    CHECK(shell.out("segstep crossings examples/parcel.geojson --count --fail", 1) == "1\n");
    CHECK(shell.out("echo 'LINESTRING (0 0, 1 1, 2 0)' | segstep crossings - --count --fail") == "0\n");
}

TEST_CASE("a flag replaces a file's stored setting, and leaves the others") {
    const Shell shell;
    Document document = read_file(shell.folder() / "examples/trail.csv");
    document.settings.method = Method::slope;
    document.settings.precision = Precision::f32;
    write_file(shell.folder() / "saved.segstep", [&](const Sink& sink) { write_segstep(document, sink); });
    CHECK(shell.out("segstep check saved.segstep", 1) == Containing{"slope in floats, in trail mode"});
    CHECK(shell.out("segstep check saved.segstep --method nudge") == Containing{"nudge in floats, in trail mode"});
    CHECK(shell.out("segstep check saved.segstep --mode pairs", 1) == Containing{"slope in floats, in pairs mode"});
}

TEST_CASE("the read flags choose columns, the unit of time and a path") {
    const Shell shell;
    shell.write("odd.csv", "trial,a,b,c\n1,0,0,0\n1,9,9,1\n2,0,0,0\n2,4,4,1\n2,4,0,2\n2,0,5,3\n");
    const std::string check = "segstep check odd.csv --format csv --x a --y 3 --path 2 ";
    CHECK(shell.out(check + "--t c --time-unit ms") == Containing{"\n1,3,1,1,1,"});
    CHECK(shell.out(check + "--t c --time-unit s") == Containing{"\n1,3,0,0,0,"});
    CHECK(shell.out(check + "--t c --time-unit s --lifetime inf") == Containing{"\n1,3,1,1,1,"});
}

TEST_CASE("--limit counts the rows that --where lets through, from --from") {
    const Shell shell;
    const std::string hits = "segstep trace examples/trail.csv --where hit --fields step --format csv";
    const std::vector<std::string> all = lines_of(shell.out(hits));
    REQUIRE(all.size() == 4);
    CHECK(shell.out(hits + " --limit 1 --from " + all[2]) == "step\n" + all[2] + '\n');
    CHECK(shell.out(hits + " --limit 0") == "step\n");
    CHECK(shell.run(hits + " --from 18446744073709551615").err == Containing{"past the end"});
}

TEST_CASE("a trace written as csv or json opens as a log with the same verdicts") {
    const Shell shell;
    const std::string fields = " --fields x1,y1,x2,y2,u1,v1,u2,v2,xi,yi,hit,verdict,cause --format csv";
    for (const std::string& precision : std::vector<std::string>{"f64", "f32"}) {
        const std::string trace = "segstep trace examples/trail.csv --method slope --precision " + precision;
        for (const std::string& format : std::vector<std::string>{"csv", "json"}) {
            shell.out(trace + " --format " += format + " > log");
            CHECK(shell.out("segstep trace log" + fields) == shell.out(trace + fields));
            CHECK(shell.out("segstep check log --format json", 1) == Containing{R"("reproduced_by":"slope f)"});
        }
    }
}

TEST_CASE("loops and crossings written as GeoJSON and WKT are the same shapes") {
    const Shell shell;
    shell.write("loop.csv", "x,y,t_ms\n0,0,0\n4,4,10\n4,0,20\n0,4,30\n");
    CHECK(shell.out("segstep loops loop.csv --method exact --format csv") ==
          "loop,step,seg1,seg2,xi,yi,area\n1,1,1,3,2,2,4\n");
    CHECK(shell.out("segstep loops loop.csv --method exact --format wkt") == "POLYGON ((2 2, 4 4, 4 0, 2 2))\n");
    CHECK(shell.out("segstep crossings loop.csv --format wkt") == "POINT (2 2)\n");
    const std::string geometries =
        " --format geojson | python3 -c 'import json, sys; "
        "print([f[\"geometry\"][\"coordinates\"] for f in json.load(sys.stdin)[\"features\"]])'";
    CHECK(shell.out("segstep loops loop.csv --method exact" + geometries) == "[[[[2, 2], [4, 0], [4, 4], [2, 2]]]]\n");
    CHECK(shell.out("segstep loops loop.csv --min-area 5" + geometries) == "[]\n");
    CHECK(shell.out("segstep crossings loop.csv" + geometries) == "[[2, 2]]\n");
}

TEST_CASE("crossings gives each segment's place in its file") {
    const Shell shell;
    shell.write("points.csv", "x,y\n0,0\n\n4,4\n4,4\n4,0\n0,4\n");
    const std::string table = shell.out("segstep crossings points.csv --format json");
    CHECK(table == Containing{R"("line1":2,"feature1":null)"});
    CHECK(table == Containing{R"("line2":6,)"});
    CHECK(shell.out("segstep crossings examples/parcel.geojson --format json") ==
          Containing{R"("feature2":1,"ring2":1,"vertex2":5,)"});
}

TEST_CASE("a log keeps its own verdicts whatever the method, and a note says so") {
    const Shell shell;
    const Outcome outcome =
        shell.run(R"(echo '{"a":[0,0,4,4],"b":[4,0,0,4],"hit":false}' | segstep check - --method exact)");
    CHECK(outcome.status == 1);
    CHECK(outcome.err == Containing{"--method changes nothing"});
}

TEST_CASE("check names the logged point that is furthest from the true one") {
    const Shell shell;
    shell.write("log.jsonl", R"({"a":[0,0,4,4],"b":[4,0,0,4],"hit":true,"point":[2,2.5]}
{"a":[0,0,4,4],"b":[4,0,0,4],"hit":true,"point":[5,6]}
{"a":[0,0,4,4],"b":[4,0,0,4],"hit":true,"point":[2,2]}
)");
    CHECK(shell.out("segstep check log.jsonl") == Containing{"that of step 2, off by 5."});
}

TEST_CASE("render writes no picture under the name of another kind of file") {
    CHECK(Shell().refusal("segstep render examples/trail.csv -o examples/parcel.geojson") ==
          Containing{".png or .gif"});
}

TEST_CASE("why looks in the frame that is asked for") {
    const Shell shell;
    shell.write("log.jsonl", R"({"frame":10,"a":[0,0,4,4],"b":[4,0,0,4],"hit":true}
{"frame":20,"path":[[0,0],[4,4],[4,0],[0,4]]}
)");
    CHECK(shell.out("segstep why log.jsonl 1 2 --frame 10 --format json") ==
          Containing{R"({"reason":"compared","step":1,)"});
    CHECK(shell.out("segstep why log.jsonl 3 1 --frame 20 --format json") ==
          Containing{R"({"reason":"not-logged","step":null,)"});
    CHECK(shell.refusal("segstep why log.jsonl 1 2 --frame 2") == Containing{"has no frame 2"});
    CHECK(shell.out("segstep check log.jsonl", 1) == Containing{"segments 1 and 3 of frame 20"});
}

TEST_CASE("users' text stays text in a spreadsheet, in JSON and on a terminal") {
    const Shell shell;
    shell.write("log.jsonl",
                R"({"a":[0,0,4,4],"b":[4,0,0,4],"hit":false,"at":"=cmd(\"x\"),\u001b[2J:1","values":{"@sum":1}})"
                "\n");
    const std::string csv = shell.out("segstep trace log.jsonl --format csv");
    CHECK(csv == Containing{R"("'=cmd(""x""),\x1b[2J:1")"});
    CHECK(csv == Containing{",'@sum"});
    CHECK(shell.out("segstep trace log.jsonl --format json") == Containing{R"("at":"=cmd(\"x\"),\u001b[2J:1")"});
    CHECK(shell.out("segstep trace log.jsonl") == Containing{R"(\x1b[2J)"});
    CHECK(shell.out("segstep check log.jsonl", 1) == Containing{R"(\x1b[2J)"});
    CHECK(shell.refusal("segstep check \"$(printf 'no\\033such.csv')\"") == Containing{R"(no\x1bsuch.csv)"});
}

TEST_CASE("pair --lines prints the run, with the variables after each line and their exact values") {
    const Shell shell;
    const auto rows = lines_of(shell.out("segstep pair 0 0 3 1 1 -1 1 5 --method slope --lines --format json"));
    REQUIRE(rows.size() == 10);
    CHECK(rows[0].starts_with(
        R"j({"line":1,"file":null,"text":"m1 = (y2-y1)/(x2-x1)","values":{"m1":0.3333333333333333},)j"));
    CHECK(rows[2] == Containing{R"("b1":0,"m2":"inf"},"exact":{"m1":0.3333333333333333,"b1":0,"m2":null})"});
    CHECK(shell.out("segstep pair 0 0 3 1 1 -1 1 5 --lines --format csv")
              .starts_with("line,file,text,values,exact,mark,means,decision\n1,,"));
}
