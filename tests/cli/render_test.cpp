#include "tests/shell.hpp"

using namespace segstep::test;

TEST_CASE("render draws a step as SVG or PNG with no display") {
    const Shell shell;
    shell.out("cp examples/trail.csv 'a<b.csv' && segstep render 'a<b.csv' --step 27 -o step.svg");
    CHECK(shell.read("step.svg") == Containing{">xi,yi (175.345, 175.862)</text>"});
    CHECK(shell.read("step.svg") == Containing{"<title>a&lt;b.csv"});
    shell.out("segstep render examples/trail.csv --zoom --light --size 512x256 -o step.png");
    CHECK(shell.read("step.png").substr(12, 12) == std::string("IHDR\0\0\2\0\0\0\1\0", 12));
    CHECK(shell.run("segstep render examples/trail.csv --step 87 -o step.svg").status == 2);
}
