#include "tests/shell.hpp"

using namespace segstep::test;

TEST_CASE("negative numbers in every spelling are ordinary arguments") {
    const Shell shell;
    CHECK(shell.out("segstep pair -.5 -1e3 -5. -0 +2 -1E-2 010 -7 --format json") ==
          Containing{R"("x1":-0.5,"y1":-1000,"x2":-5,"y2":-0.0,"u1":2,"v1":-0.01,"u2":10,"v2":-7,)"});
    CHECK(shell.out("segstep pair --format csv -.5 0 1 1 --method slope 0 1 1 -.25") ==
          Containing{",-0.5,0,1,1,0,1,1,-0.25,"});
    CHECK(shell.out("segstep pair --format csv -- -.5 0 1 1 0 1 1 0") == Containing{",-0.5,0,1,1,"});
    CHECK(shell.out("segstep trace examples/trail.csv --where '-step > -3' --fields step --format csv") ==
          "step\n1\n2\n");
}

TEST_CASE("a number on the command line is rounded once, and 010 is ten") {
    const Shell shell;
    CHECK(shell.out("segstep pair 975.327337 0 1 1 0 1 1 0 --format json") == Containing{R"("x1":975.327337,)"});
    CHECK(shell.out("segstep trace examples/trail.csv --from 010 --limit 1 --fields step --format csv") ==
          "step\n10\n");
}

TEST_CASE("bad usage gets a message that names the fault, and exit 2") {
    const Shell shell;
    const std::vector<std::pair<std::string, std::string>> cases{
        {"tarce examples/trail.csv", "\"tarce\" is neither a file nor a command"},
        {"--method slope check examples/trail.csv", "the command comes first"},
        {"pair 1 2 3 4 5 6 7", "V2 is missing"},
        {"pair 1 2 3 4 5 6 7 8 -9", "\"-9\" is one argument too many"},
        {"pair 1 2 3 4 5 6 7 eight", "V2 must be a finite number, not \"eight\""},
        {"pair 1 2 3 4 5 6 -inf 8", "U2 must be a finite number, not \"-inf\""},
        {"pair nan 2 3 4 5 6 7 8", "X1 must be a finite number"},
        {"pair 1e999 2 3 4 5 6 7 8", "X1 must be a finite number"},
        {"pair 1e99 2 3 4 5 6 7 8 --precision f32", "too large for a float"},
        {"check", "FILE is missing"},
        {"check examples/trail.csv --metod slope", "there is no option --metod"},
        {"check examples/trail.csv --method", "--method"},
        {"check examples/trail.csv --method best",
         "exact, determinant, distance, ranges, clamp, crossing-number or axes"},
        {"check examples/trail.csv --format wkt", "table, csv or json"},
        {"check examples/trail.csv --lifetime -1", "--lifetime must be"},
        {"check examples/trail.csv --lifetime nan", "--lifetime must be"},
        {"check examples/trail.csv --min-area -1", "--min-area must be"},
        {"check examples/trail.csv --path 0", "--path must be a whole number from 1"},
        {"check examples/trail.csv --path 4294967297", "--path must be at most"},
        {"trace examples/trail.csv --limit -1", "--limit must be a whole number from 0"},
        {"trace examples/trail.csv --from 1.5", "--from must be a whole number from 1"},
        {"trace examples/trail.csv --fields step,m9", "there is no field \"m9\""},
        {"trace examples/trail.csv --where 'hit = 0'", "^"},
        {"why examples/trail.csv 1 999", "999"},
        {"why examples/trail.csv 1 5 --frame 1", "--frame is for logs"},
        {"--size 12", "like 1280x720"},
        {"examples/trail.csv --step 0", "--step must be"},
    };
    for (const auto& [arguments, message] : cases) CHECK(shell.refusal("segstep " + arguments) == Containing{message});
}

TEST_CASE("bad input gets a message that names the file and line, and exit 2") {
    const Shell shell;
    shell.write("word.csv", "x,y\n1,2\n3,four\n5,6\n");
    shell.write("nan.csv", "x,y\n1,2\n3,4\nnan,6\n");
    shell.write("empty.csv", "");
    for (const std::string& command :
         std::vector<std::string>{"segstep trace ", "segstep loops ", "segstep check ", "segstep crossings "}) {
        CHECK(shell.refusal(command + "absent.csv") == Containing{"absent.csv"});
        CHECK(shell.refusal(command + "word.csv") == Containing{"word.csv, line 3"});
        CHECK(shell.refusal(command + "nan.csv") == Containing{"nan.csv, line 4"});
        CHECK(shell.refusal(command + "empty.csv") == Containing{"empty"});
        CHECK(shell.refusal(command + "examples") == Containing{"examples"});
    }
}

TEST_CASE("with no display, or no window in the build, the window is refused") {
    CHECK(lines_of(Shell().refusal("segstep examples/trail.csv")).size() == 1);
}

TEST_CASE("a file may have a command's name") {
    const Shell shell;
    CHECK(shell.out("cp examples/parcel.geojson check && segstep crossings check --count") == "1\n");
}

TEST_CASE("--version and help are answers, not errors") {
    const Shell shell;
    CHECK(shell.out("segstep --version").starts_with("segstep 1."));
    CHECK(shell.out("segstep help why") == shell.out("segstep why -h"));
}
