#include "tests/shell.hpp"

using namespace segstep::test;

TEST_CASE("each search gives the hits of all pairs, in fewer steps") {
    const Shell shell;
    const auto steps = [&](const std::string& flags) {
        return lines_of(shell.out("segstep trace examples/trail.csv --format csv " + flags)).size();
    };
    const auto hits = [&](const std::string& flags) {
        return shell.out("segstep trace examples/trail.csv --method exact --where hit --fields seg1,seg2,time " +
                         flags + " --format csv | sort");
    };
    REQUIRE(lines_of(hits("--mode pairs")).size() > 3);
    for (const std::string& flags :
         std::vector<std::string>{"--search boxes", "--search grid", "--search grid --cell 7.5", "--search sweep"}) {
        CHECK(hits(flags) == hits("--mode pairs"));
        CHECK(steps(flags) * 3 < steps("--search all"));
        CHECK(shell.out("segstep why examples/trail.csv 2 20 --format json " + flags) == Containing{"\"skipped\""});
    }
}

TEST_CASE("a search that cannot be is refused, and a flag with no effect is noted") {
    const Shell shell;
    const std::string check = "segstep check examples/trail.csv ";
    CHECK(shell.refusal(check + "--search tree") == Containing{"sweep"});
    CHECK(shell.refusal(check + "--search sweep --mode trail") == Containing{"a trail has its own"});
    CHECK(shell.refusal(check + "--search grid --cell 0") == Containing{"above 0"});
    CHECK(shell.refusal(check + "--search grid --cell 1e-6") == Containing{"20,000,000 cells"});
    CHECK(shell.run(check + "--cell 5").err == Containing{"--cell changes nothing"});
}
