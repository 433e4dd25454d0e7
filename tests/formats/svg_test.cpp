#include <doctest/doctest.h>

#include "tests/formats/outcomes.hpp"

using namespace segstep;
using namespace segstep::test;

namespace {

std::string drawn(const std::string& content) {
    return outcome(R"(<?xml version="1.0"?><!-- a drawing --><svg viewBox="0 0 200 100">)" + content + "</svg>");
}

}  // namespace

TEST_CASE("each of SVG's straight shapes is read by its own grammar") {
    CHECK(drawn("<path d='M1-1V9m.5.5h1e1z'/>") == "1 -1, 1 9 | 1.5 9.5, 11.5 9.5, 1.5 9.5");
    CHECK(drawn("<line x2='1in' y2='50%'/><polyline points='0,0 8-8'/>") == "0 0, 96 50 | 0 0, 8 -8");
    CHECK(drawn("<polygon points='0 0 4 0 4 3'/>") == "0 0, 4 0, 4 3, 0 0");
    CHECK(drawn("<rect x='1' width='2' height='3'/>") == "1 0, 3 0, 3 3, 1 3, 1 0");
    CHECK(outcome("<path d='M0 0L1 1'/>\n<line x2='4'/>") == "0 0, 1 1 | 0 0, 4 0");
}

TEST_CASE("SVG's transforms apply from the inside out, wherever they are written") {
    const std::string line = "<path class='a b' id='p' d='M1 0H2'/>";
    CHECK(drawn("<g transform='translate(10) scale(2,3)'><g transform='rotate(90)'>" + line + "</g></g>") ==
          "10 3, 10 6");
    CHECK(drawn("<g transform='rotate(180 1 1)'>" + line + "</g>") == "1 2, 0 2");
    CHECK(drawn("<g transform='scale(9)' style='transform: matrix(1,0,0,1,5,6)'>" + line + "</g>") == "6 6, 7 6");
    CHECK(drawn("<style>#p { transform: translateY(2px) } /* } */ path.b { transform: none }</style>" + line) ==
          "1 2, 2 2");
    CHECK(drawn("<defs>" + line + "</defs><use href='#p' y='5'/><use xlink:href='#p'/>") == "1 5, 2 5 | 1 0, 2 0");
    CHECK(drawn("<symbol id='s' viewBox='0 0 2 2'>" + line + "</symbol><use href='#s' width='8' height='4'/>") ==
          "4 0, 6 0");
}

TEST_CASE("what SVG does not draw is not read") {
    const std::string line = "<line x2='1'/>", shown = "<line y2='1'/>";
    for (const std::string& hidden :
         {"<!--" + line + "-->", "<clipPath>" + line + "</clipPath>", "<g display='none'>" + line + "</g>",
          "<g style='visibility:hidden'>" + line + "</g>", "<editor:g>" + line + "</editor:g>",
          "<style>.off { display: none }</style><g class='off'>" + line + "</g>"})
        CHECK(drawn(hidden + shown) == "0 0, 0 1");
}

TEST_CASE("an SVG that cannot be read whole is refused by name") {
    const std::string line = "<line x2='1'/>\n";
    CHECK(drawn(line + "<circle r='1'/>") == Saying{"line 2: in SVG's <circle>, the outline is curved"});
    CHECK(drawn(line + "<rect width='2' height='2' rx='1'/>") == Saying{"curved"});
    CHECK(drawn(line + "<path d='M0 0Q1 1 2 0'/>") == Saying{"Q is a quadratic curve"});
    CHECK(drawn(line + "<polyline points='0 0 1 1 2'/>") == Saying{"a number is missing"});
    CHECK(drawn(line + "<line x2='2em'/>") == Saying{R"(the unit "em")"});
    CHECK(drawn(line + "<style>g > line { transform: scale(2) }</style>") == Saying{"g > line"});
    CHECK(drawn(line + "<g id='a'><use href='#a'/></g>") == Saying{"use itself"});
    CHECK(drawn(line + "<use href='other.svg#a'/>") == Saying{"nothing in this file"});
    CHECK(outcome("<svg>" + line) == Saying{"not valid XML"});
}

TEST_CASE("path data in source code is read whole, or refused") {
    CHECK(outcome(R"(paths = ["M0 0L9 9", "M1-1V9"];)") == "0 0, 9 9 | 1 -1, 1 9");
    CHECK(outcome(R"(d = "M0 0L9 9" + "L9 0";)") == Saying{"only a piece"});
    CHECK(outcome(R"(a = "M0 0L9 9"; b = `M0 9L${x} 0`;)") == Saying{"only a piece"});
}

TEST_CASE("a web page gives its one drawing") {
    const std::string drawing = "<svg><line x1='1' x2='2' y2='3'/></svg>";
    CHECK(outcome("<html><body><br>\n" + drawing + "</body>") == "1 0, 2 3");
    CHECK(outcome("<p>" + drawing + '\n' + drawing) == Saying{"line 2: this is a second <svg>"});
    CHECK(drawn("<style>.a { display: none !important }</style><line class='a' style='display: inline' "
                "x2='1'/><svg:line y2='1'/>") == "0 0, 0 1");
}
