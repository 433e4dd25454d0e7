// Functions as people cut them out of their games: without their class, their library or their callers.
#include "core/model/shape_text.hpp"
#include "tests/code/hunted.hpp"

using namespace segstep;
using namespace segstep::test;

namespace {

const std::string boxes_with_getters = R"(class Box {
  constructor(x, y, w, h) { this.x = x; this.y = y; this.w = w; this.h = h; }
  get right() { return this.x + this.w; }
  get bottom() { return this.y + this.h; }
}
function overlap(a, b) {
  return a.x <= b.right && b.x <= a.right && a.y <= b.bottom && b.y <= a.bottom;
}
)";

const std::string boxes_with_properties = R"(class Box:
    def __init__(self, x, y, w, h):
        self.x, self.y, self.w, self.h = x, y, w, h
    @property
    def right(self):
        return self.x + self.w
    @property
    def bottom(self):
        return self.y + self.h

def overlap(a, b):
    return a.x <= b.right and b.x <= a.right and a.y <= b.bottom and b.y <= a.bottom
)";

const std::string balls_touch = "Math.hypot(this.x - other.x, this.y - other.y) <= this.r + other.r";

}  // namespace

TEST_CASE("a slip in a getter is not hidden by passing what the getter would compute") {
    const Shell shell;
    shell.write("boxes.js", replaced(boxes_with_getters, "this.y + this.h", "this.y + this.w"));
    shell.write("boxes.py", replaced(boxes_with_properties, "self.y + self.h", "self.y + self.w"));
    shell.out("segstep mend --write --code boxes.js && segstep mend --write --code boxes.py");
    CHECK(shell.out("cat boxes.js") == boxes_with_getters);
    CHECK(shell.out("cat boxes.py") == boxes_with_properties);
}

TEST_CASE("a test of two balls is called, whatever it was cut out of") {
    for (const std::string& source : {
             "this.touches = function (other) { return " + balls_touch + "; };\n",
             "touches: function (other) { return " + balls_touch + "; },\nspeed: 3,\n",
             "touches(other) { return " + balls_touch + "; }\n",
             std::string("function touches({a, b}) { return Math.hypot(a.x - b.x, a.y - b.y) <= a.r + b.r; }\n"),
             std::string("function touches(a, b) { return dist(a.x, a.y, b.x, b.y) <= a.r + b.r; }\n"),
         }) {
        INFO(source);
        const Loaded loaded("balls.js", source);
        CHECK(kinds_text(loaded.function().facts().kinds) == "two circles");
        CHECK_FALSE(has_serious_failure(hunt(loaded.settings(), {.lines = HuntOptions::Lines::none}, nullptr)));
    }
}

TEST_CASE("a method whose class makes no segment is given the members that it reads") {
    const std::string method =
        replaced(replaced(by_shares, "function cut(a, b, c, d) {",
                          "class Probe {\n constructor(angle) { this.angle = angle; }\n"
                          " cut(wall) { const a = this.from, b = this.to, c = wall.a, d = wall.b;"),
                 "ry};\n}", "ry};\n}}");
    const Loaded loaded("probe.js", method);
    CHECK(loaded.answer(crossing_pair).point == Point{4, 3});
    CHECK_FALSE(loaded.answer(distant_pair).hit);
}
