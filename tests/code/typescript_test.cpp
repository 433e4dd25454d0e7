// TypeScript is run without its types, on its own lines, and is mended with them in place.
#include "core/text/ascii.hpp"
#include "tests/code/hunted.hpp"

using namespace segstep;
using namespace segstep::test;

namespace {

const std::string typed_vector = R"(export interface Like { x: number; y: number }
export class Vec implements Like {
  constructor(public x: number, public y: number) {}
  minus(o: Like): Vec { return new Vec(this.x - o.x, this.y - o.y); }
  cross(o: Like): number {
    return this.x * o.y - this.y * o!.y;
  }
}
)";

const std::string typed_walls = R"(import { Vec, Like } from '@/math';
import { Sprite } from 'an-engine-that-is-not-installed';
export namespace Game.Geometry {
  export interface Hit { at: Like }
  const enum Answer { Apart, Meeting }
  export function cut<T extends Vec>(a: T, b: T, c: T, d: T): Answer {
    const r = b.minus(a), s = d.minus(c) as Vec;
    const den = r.cross(s);
    if (den === 0) return Answer.Apart;
    const t = c.minus(a).cross(s) / den,
          u = c.minus(a).cross(r) / den;
    return t >= 0 && t <= 1 && u >= 0 && u <= 1 ? Answer.Meeting : Answer.Apart;
  }
}
@engine.component('hero', size(2))
export class Hero extends Sprite { @property at = new Vec(0, 0); }
)";

}  // namespace

TEST_CASE("a slip in a TypeScript project is found through its aliases and its index files, and is mended in place") {
    const Shell shell;
    shell.out("mkdir -p src/math src/game");
    shell.write("tsconfig.json", R"({ /* as people write it */ "compilerOptions": {"paths": {"@/*": ["./src/*"],}}})");
    shell.write("src/math/vec.ts", typed_vector);
    shell.write("src/math/index.ts", "export { Vec, Like } from './vec.js';\n");
    shell.write("src/game/walls.ts", typed_walls);
    shell.out("segstep mend --write --code src/game/walls.ts");
    CHECK(shell.out("cat src/math/vec.ts") == replaced(typed_vector, "o!.y", "o!.x"));
    CHECK(shell.out("cat src/game/walls.ts") == typed_walls);
    const std::string lines = shell.out("segstep pair 0 1 8 5 3 5 5 1 --lines --format csv --code src/game/walls.ts");
    CHECK(std::regex_search(lines, std::regex("\n11,[^,]*walls.ts,.u = c.minus")));
}

TEST_CASE("a class of points that is imported only as a type still makes the arguments, and a namespace is exported") {
    const Shell shell;
    shell.write("vec.ts", replaced(typed_vector, "o!.y", "o!.x"));
    shell.write("limits.ts", "export namespace Limits { export const most = 1; }\n");
    shell.write("cut.ts", R"(import type { Vec } from './vec';
import { Limits } from './limits';
export function cut(a: Vec, b: Vec, c: Vec, d: Vec): boolean {
  const r = b.minus(a), s = d.minus(c), den = r.cross(s);
  const t = c.minus(a).cross(s) / den, u = c.minus(a).cross(r) / den;
  return t >= 0 && t <= Limits.most && u >= 0 && u <= Limits.most;
}
)");
    CHECK(contains(shell.out("segstep pair 0 1 8 5 3 5 5 1 --code cut.ts"), "Hit."));
    CHECK(contains(shell.out("segstep pair 0 1 8 5 3 9 4 7 --code cut.ts"), "No hit."));
}

TEST_CASE("types change neither the rows of a hunt nor their lines") {
    const std::string plain = replaced(by_shares, "u > 1", "t > 1");
    const std::string typed =
        replaced(replaced(plain, "(a, b, c, d)", "<P extends Like>(a: P, b: P, c: P, d: P): Like | null"),
                 "const det =", "const det: number =");
    const auto expected = Loaded("cut.js", plain).failures();
    for (const char* file : {"cut.ts", "cut.mts", "cut.cts", "cut.tsx"}) {
        const auto failures = Loaded(file, typed).failures();
        REQUIRE(causes_of(failures) == causes_of(expected));
        CHECK(failures[0].sentence == expected[0].sentence);
        CHECK(failures[0].line.value().number == expected[0].line.value().number);
    }
}

TEST_CASE("a syntax error has its line and its column, in either language") {
    const auto place_in = [](const char* file, const char* text) {
        try {
            return Loaded(file, text).function().facts().name;
        } catch (const SyntaxError& error) {
            return fmt::format("{}:{}", error.remark().line, error.remark().column);
        }
    };
    CHECK(place_in("f.js", "function f(a) {\n  return a +* 2;\n}\n") == "2:12");
    CHECK(place_in("f.ts", "function f(a: number) {\n  return a +* 2;\n}\n") == "2:12");
    CHECK(place_in("f.ts", "meets(a: P, b: P): boolean {\n  return a +* 2;\n}\n") == "2:12");
}

TEST_WITH_SHARED("a TypeScript function written by others gives the cause and the line that are expected of it") {
    const auto failures =
        checked_failures(Loaded("trail.ts", content_of(real_data("../hunts/languages") / "trail.ts")));
    REQUIRE(causes_of(failures) == "order");
    CHECK(failures[0].line.value().number == 6);
}
