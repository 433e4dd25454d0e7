#include "tests/png.hpp"
#include "tests/shell.hpp"

using namespace segstep::test;

TEST_CASE("render draws a step as SVG or PNG with no display") {
    const Shell shell;
    shell.out("cp examples/trail.csv 'a<b.csv' && segstep render 'a<b.csv' --step 27 -o step.svg");
    CHECK(shell.read("step.svg") == Containing{">xi,yi (175.345, 175.862)</text>"});
    CHECK(shell.read("step.svg") == Containing{"<title>a&lt;b.csv"});
    shell.out("segstep render examples/trail.csv --zoom --light --size 512x256 -o step.png");
    const Png picture(shell.folder() / "step.png");
    CHECK(std::pair(picture.width, picture.height) == std::pair(512, 256));
    CHECK(shell.run("segstep render examples/trail.csv --step 87 -o step.svg").status == 2);
}

TEST_CASE("a PNG has each segment in its colour and its place") {
    const Shell shell;
    shell.write("pair.wkt", "MULTILINESTRING ((-10 0, 10 0), (0 -10, 0 10))");
    shell.out("segstep render pair.wkt --zoom --size 400x400 -o pair.png");
    const Png picture(shell.folder() / "pair.png");
    CHECK(picture.at(130, 200) == 0xf5d04c);
    CHECK(picture.at(200, 130) == 0x4cd0ee);
    CHECK(picture.at(200, 270) == 0x4cd0ee);
    CHECK(picture.at(124, 274) == 0x12151b);
}
