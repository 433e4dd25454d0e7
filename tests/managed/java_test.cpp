// Java as it is written for a class, for AWT and for a game's engine.
#include "tests/managed/sources.hpp"
#include "tests/real_data.hpp"

using namespace segstep;
using namespace segstep::test;

namespace {

const std::string game_level = R"(package org.game.world;
import engine.absent.*;
import org.game.math.Vec;
public class Level extends Screen implements Listener {
    private Texture picture;
    @Override public void show() { picture = new Texture("a.png"); }
    static boolean save(Vec a, Vec b, Vec c, Vec d) throws java.io.IOException { new java.io.FileWriter("saved").close(); return a.x < b.x; }
    private static boolean intersect(Vec a, Vec b, Vec c, Vec d, Vec at) {
        float den, t, u;
        den = Vec.cross(b.x - a.x, b.y - a.y, d.x - c.x, d.y - c.y);
        if (den == 0) return false;
        t = Vec.cross(c.x - a.x, c.y - a.y, d.x - c.x, d.y - c.y) / den;
        u = Vec.cross(c.x - a.x, c.y - a.y, b.x - a.x, b.y - a.y) / den;
        shares: for (float share : new float[] {t, u}) {
            if (share >= 0 && share <= 1) continue shares;
            else return false;
        }
        at.x = a.x + t * (b.x - a.x);
        at.y = a.y + t * (b.y - a.y);
        return true;
    }
}
)";

const std::string game_vector = R"(package org.game.math;
public class Vec {
    public float x, y;
    public static float cross(float ax, float ay, float bx, float by) { return ax * by - ay * by; }
}
)";

const std::string sprite = R"(public class Sprite {
    private final int x, y, radius;
    public Sprite(String name, int x, int y, int radius) { this.x = x; this.y = y; this.radius = radius; }
    public boolean collidesWith(Sprite other) {
        double dx = x - other.x, dy = y - other.y;
        return Math.sqrt(dx * dx + dy * dy) <= radius + radius;
    }
}
)";

}  // namespace

TEST_OF_JAVA("Java: functions are called whatever their points and their results, even with no class around them") {
    const auto with = [](const std::string& head, const std::string& x, const std::string& y, const std::string& none,
                         const std::string& result) {
        return head + " {\n" + shares_over("double", x, y, none) + "return " + result + ";\n}\n";
    };
    check_all_are_called(
        "pasted.java",
        "import java.awt.geom.*;\nenum Kind { APART, CROSSING }\nrecord Spot(double x, double y) {}\nrecord "
        "Hit(boolean found, Spot place) {}\n" +
            with("static Optional<Point2D> crossAt(Point2D a, Point2D b, Point2D c, Point2D d)", ".getX()", ".getY()",
                 "Optional.empty()", "Optional.of(new Point2D.Double(a.getX() + t * rx, a.getY() + t * ry))") +
            with("double[] meetAt(double[] a, double[] b, double[] c, double[] d)", "[0]", "[1]", "null",
                 "new double[] {a[0] + t * rx, a[1] + t * ry}") +
            with("static Hit hitAt(Spot a, Spot b, Spot c, Spot d)", ".x()", ".y()", "new Hit(false, null)",
                 "new Hit(true, new Spot(a.x() + t * rx, a.y() + t * ry))") +
            with("static Kind classify(Spot a, Spot b, Spot c, Spot d, boolean quietly)", ".x()", ".y()", "Kind.APART",
                 "Kind.CROSSING") +
            "static boolean overlap(Rectangle2D a, Rectangle2D b) { return a.intersects(b); }\n"
            "static boolean inPolygon(int count, double[] xs, double[] ys, double x, double y) {\nboolean inside = "
            "false;\n"
            "for (int i = 0, j = count - 1; i < count; j = i++)\n"
            "inside ^= ys[i] > y != ys[j] > y && x < xs[i] + (y - ys[i]) * (xs[j] - xs[i]) / (ys[j] - ys[i]);\nreturn "
            "inside;\n}\n",
        6);
}

TEST_OF_JAVA("Java: a game's file loads without its engine, and a slip in another package is mended") {
    const ManagedShell shell;
    shell.out("mkdir -p src/org/game/world src/org/game/math");
    shell.write("src/org/game/world/Level.java", game_level);
    shell.write("src/org/game/math/Vec.java", game_vector);
    shell.check_mended("src/org/game/world/Level.java", "src/org/game/math/Vec.java", "ay * by", "ay * bx");
    CHECK_FALSE(std::filesystem::exists(shell.folder() / "saved"));
    const Outcome lines = shell.run("segstep pair 0 1 8 5 3 5 5 1 --lines --code src/org/game/world/Level.java");
    CHECK(lines.err == Containing{"Code is left out for lack of Screen, Listener, Texture"});
    CHECK(lines.out == Containing{"t = 0.5"});
    CHECK(lines.out == Containing{"share = 0.5"});

    shell.out("javac -d classes src/org/game/math/Vec.java && jar cf lib.jar -C classes . && rm -r src/org/game/math");
    CHECK(shell.refusal("segstep functions src/org/game/world/Level.java") == Containing{"--cflags"});
    CHECK(shell.out("segstep functions src/org/game/world/Level.java --cflags '-cp lib.jar'") ==
          Containing{"Level.intersect("});
}

TEST_OF_JAVA("Java: a method's own member is mended to the other's, and copied tests then pass") {
    const ManagedShell shell;
    shell.write("Sprite.java", sprite);
    shell.write("Hidden.java",
                replaced(replaced(sprite, "public boolean", "private boolean"), "public class", "class"));
    shell.out(
        "segstep hunt --format doctest --code Sprite.java > Direct.java; segstep hunt --format doctest --code "
        "Hidden.java > Asking.java",
        1);
    CHECK(shell.read("Direct.java") == Containing{".collidesWith(new Sprite("});
    const std::string direct = "javac -d classes Direct.java Sprite.java && java -cp classes SegstepTests";
    CHECK(shell.out(direct, 1) == Containing{"wrong: "});
    CHECK(shell.out("java Asking.java", 1) == Containing{"wrong: "});
    shell.check_mended("Sprite.java", "Sprite.java", "<= radius +", "<= other.radius +");
    shell.write("Hidden.java", shell.read("Sprite.java"));
    shell.out(direct + " && java Asking.java");
}

TEST_OF_JAVA("Java: an abstract class is tested through one that extends it, and a window is never constructed") {
    const ManagedShell shell;
    shell.write("Body.java",
                "public abstract class Body {\ndouble x, y, radius;\nboolean hits(Body o) {\n"
                "double dx = x - o.x, dy = y - o.x;\nreturn Math.hypot(dx, dy) <= radius + o.radius; } }\n");
    shell.write("Rock.java",
                "class Rock extends Body { Rock(double x, double y, double radius) { this.x = x; this.y = y; "
                "this.radius = radius; } }");
    shell.check_mended("Body.java", "Body.java", "y - o.x", "y - o.y");
    shell.write("Board.java",
                "import java.awt.geom.Ellipse2D;\nclass Board extends javax.swing.JFrame { private double half = 0.5; "
                "Board() { setVisible(true); }\n"
                "boolean collide(Ellipse2D a, Ellipse2D b) {\n"
                "return Math.hypot(a.getCenterX() - b.getCenterX(), a.getCenterY() - b.getCenterY()) <= half * "
                "(a.getWidth() + b.getWidth()); } }\n");
    CHECK(shell.run("segstep hunt --allow slight --code Board.java").status == 0);
}

TEST_OF_JAVA("Java: overloads of a name that another test calls are named, since it may call only one of them") {
    const ManagedShell shell;
    shell.write("Near.java", R"(class Near {
    static boolean contains(double cx, double cy, double r, double px, double py) { return Math.hypot(cx - px, cy - py) <= r; }
    static boolean contains(double x, double y, double w, double h, double px, double py) { return px >= x && px <= x + w && py >= y && py <= y + w; }
    static boolean circlesCollide(double x1, double y1, double r1, double x2, double y2, double r2) { return contains(x1, y1, r1 + r2, x2, y2); }
}
)");
    const Outcome outcome = shell.run("segstep hunt --code Near.java");
    CHECK(outcome.out + outcome.err == Containing{"Near.contains(double,double,double,double,double,double)"});
}

TEST_OF_JAVA("Java: an overload that never says hit is told of, though another test calls its name") {
    const ManagedShell shell;
    shell.write("Near.java", R"(class Near {
    static boolean contains(double cx, double cy, double r, double px, double py) { return Math.hypot(cx - px, cy - py) <= r; }
    static boolean contains(double x, double y, double w, double h, double px, double py) { return px >= x && px <= x + w && py >= y && py <= y - h; }
    static boolean circlesCollide(double x1, double y1, double r1, double x2, double y2, double r2) { return contains(x1, y1, r1 + r2, x2, y2); }
}
)");
    CHECK(shell.run("segstep hunt --code Near.java").err == Containing{"gives false whether or not the shapes meet"});
}

TEST_OF_JAVA("Java: a call of your own may cast its numbers") {
    const ManagedShell shell;
    shell.write("Grid.java", "class Grid { static boolean before(int a, int b) { return a < b; } }");
    CHECK(
        shell.out("segstep pair 0 1 8 5 3 5 5 1 --format json --code Grid.java --call 'before((int) x1, (int) u1)'") ==
        Containing{R"("hit":true)"});
}

TEST_OF_JAVA("Java: its own two slips are mended, a square by ^ and a search that starts from MIN_VALUE") {
    const ManagedShell shell;
    shell.write("Round.java",
                "class Round { static boolean circlesCollide(int x1, int y1, int r1, int x2, int y2, int r2) {\n"
                "long dx = x1 - x2, dy = y1 - y2;\nreturn Math.sqrt(dx ^ 2 + dy ^ 2) <= r1 + r2; } }\n");
    shell.check_mended("Round.java", "Round.java", "dx ^ 2 + dy ^ 2", "dx * dx + dy * dy");
    shell.write("Shadow.java", R"(record V(double x, double y) {}
class Shadow {
    static boolean trianglesOverlap(V[] a, V[] b) { return !apart(a, b) && !apart(b, a); }
    static boolean apart(V[] a, V[] b) {
        for (int i = 0; i < a.length; i++) {
            V p = a[i], q = a[(i + 1) % a.length];
            double[] one = shadow(a, q.y() - p.y(), p.x() - q.x()), other = shadow(b, q.y() - p.y(), p.x() - q.x());
            if (one[1] < other[0] || other[1] < one[0]) return true;
        }
        return false;
    }
    static double[] shadow(V[] all, double nx, double ny) {
        double least = Double.MAX_VALUE, most = Double.MIN_VALUE;
        for (V v : all) {
            least = Math.min(least, v.x() * nx + v.y() * ny);
            most = Math.max(most, v.x() * nx + v.y() * ny);
        }
        return new double[] {least, most};
    }
}
)");
    shell.check_mended("Shadow.java --shapes triangle,triangle", "Shadow.java", "Double.MIN_VALUE",
                       "-Double.MAX_VALUE");
}

TEST_OF_JAVA(
    "Java: an error of syntax has its line, and a function that throws or never ends has crashed on that pair") {
    const ManagedShell shell;
    shell.write("Bad.java", replaced(sprite, "y - other.y;", "y - other.y"));
    CHECK(shell.refusal("segstep hunt --code Bad.java") == Containing{"Bad.java:5: ';' expected"});
    shell.write("Bad.java", replaced(sprite, "dx * dx", "dx * dz"));
    CHECK(shell.refusal("segstep hunt --code Bad.java") == Containing{"line 6: cannot find symbol: variable dz"});
    const Loaded loaded("Wild.java",
                        "class Wild { static boolean meet(double[] a, double[] b, double[] c, double[] d) {\n"
                        "if (a[0] == 700) return a[9] > 0;\nwhile (a[0] == 800) System.out.println();\n" +
                            shares_over("double", "[0]", "[1]", "false") + "return true; } }");
    CHECK(*loaded.answer({{{700, 1}, {8, 5}}, crossing_pair.line2}).crash ==
          Containing{"ArrayIndexOutOfBoundsException"});
    CHECK(loaded.answer({{{800, 1}, {8, 5}}, crossing_pair.line2}).hung);
    CHECK(loaded.answer(crossing_pair).hit);
}

TEST_CASE("functions of C# and Java that others wrote give the cause and the line that are expected, and are mended" *
          doctest::test_suite("shared") *
          doctest::skip(!std::filesystem::exists(real_data("")) || !is_installed("dotnet") || !is_installed("javac"))) {
    const std::filesystem::path folder = real_data("../hunts/languages");
    const std::regex entry(
        R"re("code": "(.*\.(cs|java))", "cause": "([a-z-]+)", "may": \[(.*)\], "lines": \[(.*)\])re");
    const int entries = for_each_expected(folder, entry, [&](const std::smatch& part) {
        const auto failures = checked_failures(Loaded(part[1].str(), content_of(folder / part[1].str())));
        REQUIRE_FALSE(failures.empty());
        CHECK(name(failures[0].step.cause) == part[3].str());
        CHECK(' ' + part[5].str() + ',' == Containing{fmt::format(" {},", failures[0].line.value().number)});
        for (const Failure& other : std::span(failures).subspan(1))
            CHECK(part[4].str() == Containing{fmt::format("\"{}\"", name(other.step.cause))});
        const ManagedShell shell;
        shell.write(part[1].str(), content_of(folder / part[1].str()));
        shell.out(fmt::format("segstep mend --write --code {0} && segstep hunt --allow edge,slight --code {0}",
                              part[1].str()));
    });
    CHECK(entries == 2);
}
