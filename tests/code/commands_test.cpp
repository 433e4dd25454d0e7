// The user's function at the command line.
#include "tests/code/loaded.hpp"

using namespace segstep::test;

namespace {

std::string causes_from(const Shell& shell, const std::string& flags) {
    return shell.out("segstep hunt --format csv " + flags + " | cut -d, -f1 | tail -n +2 | xargs");
}

// Strict where it should not be, so that an end on the other segment is missed.
const std::string strict_body = R"( {
    NUMBER s1 = (x2-x1)*(v1-y1) - (y2-y1)*(u1-x1), s2 = (x2-x1)*(v2-y1) - (y2-y1)*(u2-x1);
    NUMBER s3 = (u2-u1)*(y1-v1) - (v2-v1)*(x1-u1), s4 = (u2-u1)*(y2-v1) - (v2-v1)*(x2-u1);
    return s1 * s2 < 0 && s3 * s4 < 0;
}
)";
const std::string strict_js =
    "function f(x1, y1, x2, y2, u1, v1, u2, v2)" + replaced(replaced(strict_body, "NUMBER", "let"), "NUMBER", "let");
const std::string strict_c =
    "#define NUMBER double\nint f(double x1, double y1, double x2, double y2, double u1, double v1, "
    "double u2, double v2)" +
    strict_body + "int main(void) { return 0; }\n";

}  // namespace

TEST_CASE("every command that takes a method takes a function") {
    const Shell shell;
    shell.write("meet.py", by_sides);
    for (const std::string& command : std::vector<std::string>{
             "trace examples/trail.csv --fields step,seg1,seg2,hit,verdict --format csv",
             "loops examples/trail.csv --format csv | cut -d, -f1-4", "why examples/trail.csv 2 20",
             "trace examples/trail.csv --search sweep --fields step,seg1,seg2,hit,verdict --format csv"}) {
        const std::size_t flags = command.find(' ');
        const auto with = [&](const std::string& method) {
            return shell.out("segstep " + std::string(command).insert(flags, method));
        };
        CHECK(with(" --code meet.py") == with(" --method orient"));
    }
    CHECK(
        shell.out("segstep render examples/fences.geojson --code examples/collide.py --step 15 -o a.svg; cat a.svg") ==
        Containing{"missed"});
    CHECK(shell.out("segstep pair 0 1 8 5 3 5 5 1 --all --code meet.py") == Containing{"meet.py"});
    CHECK(shell.refusal("segstep hunt --code meet.py --method slope") == Containing{"--method"});
    CHECK(shell.refusal("segstep hunt --call 'f()'") == Containing{"--code"});
}

TEST_CASE("a function replaces the verdicts of a log") {
    const Shell shell;
    shell.write("meet.py", by_sides);
    shell.out("python3 examples/write_log.py");
    shell.out("segstep check python.jsonl", 1);
    shell.out("segstep check python.jsonl --code meet.py", 0);
}

TEST_CASE("--line1 and --line2 say what is right, for a pair and for a log") {
    const Shell shell;
    shell.write("ray.jsonl", R"({"a":[0,0,1,1],"b":[3,2,0,4],"hit":true})");
    shell.out("segstep check ray.jsonl", 1);
    shell.out("segstep check ray.jsonl --line1 ray", 0);
    shell.out("segstep check ray.jsonl --line2 line", 1);
    CHECK(shell.out("segstep pair 1 1 0 0 3 2 0 4 --line1 ray --format json") == Containing{R"("relation":"apart")"});
    CHECK(shell.out("segstep pair 1 1 0 0 3 2 0 4 --line1 line --format json") == Containing{R"("relation":"cross")"});
}

TEST_CASE("a hunt fails unless every cause is allowed, repeats with its seed, and keeps to its sizes") {
    const Shell shell;
    const std::string hunt = "segstep hunt --code examples/collide.py ";
    shell.out(hunt + "--allow collinear,zero-length,rounding", 1);
    shell.out(hunt + "--allow tolerance,collinear,zero-length,rounding", 0);
    CHECK(shell.refusal(hunt + "--allow tolerence") == Containing{"tolerance"});
    const std::string row = shell.out(hunt + "--seed 5 --format json", 1);
    CHECK(row == shell.out(hunt + "--seed 5 --format json", 1));
    for (const std::string& field :
         std::vector<std::string>{"cause", "verdict", "relation", "sentence", "x1", "v2", "twin", "file", "line"})
        CHECK(row == Containing{'"' + field + "\":"});
    shell.write("meet.py", replaced(by_sides, "    s1, s2 =", "    if a[0] > 1e7: return False\n    s1, s2 ="));
    CHECK(causes_from(shell, "--code meet.py") == "rounding\n");
    CHECK(causes_from(shell, "--code meet.py --largest 1e9") == "tolerance rounding\n");
}

TEST_CASE("a hunt of a built-in method finds its known flaws") {
    const Shell shell;
    shell.out("segstep hunt --method exact");
    CHECK(causes_from(shell, "--method orient").ends_with("rounding\n"));
    CHECK(causes_from(shell, "--method slope").starts_with("vertical"));
}

TEST_CASE("the lines of a run come with their values, in each language, helpers too") {
    const Shell shell;
    shell.write("f.js", strict_js);
    shell.write("f.c", strict_c);
    const auto lines = [&](const std::string& file) {
        return shell.out("segstep pair 0 1 8 5 3 5 5 1 --lines --format json --code " + file);
    };
    CHECK(lines("examples/collide.py") == Containing{R"({"line":7,)"});
    CHECK(lines("examples/collide.py") == Containing{R"("denominator":-40)"});
    CHECK(lines_of(lines("f.js")).at(0) == Containing{R"("s1":20,"s2":-20)"});
    CHECK(lines_of(lines("f.c")).at(0) == Containing{R"("s1":20.0,"s2":-20.0)"});
    CHECK(lines_of(lines("f.c")).at(0) == Containing{R"({"line":3,)"});
    shell.write("early.c", replaced(strict_c, "    NUMBER s3", "    if (s1 > 0) return 0;\n    NUMBER s3"));
    CHECK_FALSE(lines("early.c") == Containing{"s3"});  // it was never set
}

TEST_CASE("a copied test calls the function in its own language, fails today, and passes when it is mended") {
    const Shell shell;
    const auto check = [&](const std::string& file, const std::string& source, const std::string& test,
                           const std::string& run) {
        INFO(file);
        shell.write(file, source);
        shell.out("segstep pair 0 0 4 4 2 2 5 0 --format doctest --code " + shell_word(file) + " >" + test);
        CHECK(shell.run(run).status == 1);
        shell.write(file, replaced(source, "s1 * s2 < 0", "s1 * s2 <= 0"));
        shell.out(run);
    };
    check("it's.py", replaced(by_sides, "s1 == 0 and", "False and"), "t.py", "python3 t.py");
    check("it's.js", strict_js, "t.js", "node t.js");
    check("it's.mjs", "export " + strict_js, "t.mjs", "node t.mjs");
    check("it's.c", strict_c, "t.c", "cc t.c -o t && ./t");
    check("it's.cpp", strict_c, "t.cpp", "c++ t.cpp -o t && ./t");

    shell.write("say", "while read line; do echo 0; done");
    shell.out("segstep pair 0 0 4 4 2 2 5 0 --format doctest --exec 'sh say' >t.sh");
    shell.out("sh t.sh", 1);
    shell.out("sed -i s/0/1/ say && sh t.sh");
}

TEST_CASE("a copied test takes a plain truth value from a function that otherwise gives a point") {
    const Shell shell;
    shell.write("f.py", replaced(by_sides, "        return True", "        return 4.0, 3.0"));
    shell.write("f.js", replaced(strict_js, "return s1 * s2",
                                 "return s1 === 0 ? true : s1 * s2 < 0 && s3 * s4 < 0 && [4, 3]; s1 * s2"));
    shell.out("segstep pair 0 0 4 4 1 1 6 6 --format doctest --code f.py >t.py && python3 t.py");
    shell.out("segstep pair 0 0 4 4 1 1 6 6 --format doctest --code f.js >t.js && node t.js");
}

TEST_CASE("the Rust adapter" * doctest::skip(!is_installed("rustc"))) {
    const Shell shell;
    shell.out("rustc examples/exec/adapter.rs");
    CHECK(causes_from(shell, "--exec ./adapter") == "point collinear zero-length rounding\n");
}
