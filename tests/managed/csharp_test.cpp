// C# as it is written for Unity, for a console and for a window.
#include "tests/managed/sources.hpp"

using namespace segstep;
using namespace segstep::test;

namespace {

const std::string unity_script = R"(using System.Collections;
using UnityEngine;
using UnityEngine.UI;
[RequireComponent(typeof(Rigidbody))]
public class Guard : MonoBehaviour {
    [SerializeField, Range(0, 1)] float speed = 1f;
    void Update() { transform.position += Vector3.up * speed; }
    bool Sees(Beam sight, Beam wall) {
        float den = sight.Move.Perp(wall.Move);
        Debug.DrawLine(sight.from, sight.to, Color.red);
        if (den == 0) return false;
        var gap = wall.from - sight.from;
        float t = gap.Perp(wall.Move) / den, u = gap.Perp(sight.Move) / den;
        return t >= 0f && t <= 1f && u >= 0f && u <= 1f;
    }
}
)";

const std::string unity_neighbour =
    "\xEF\xBB\xBFusing UnityEngine; // f\xC3\xBCr W\xC3\xA4nde\r\n"
    "public struct Beam { public Vector3 from, to; public Color color; public Vector3 Move => to - from; }\r\n"
    "static class Vectors { public static float Perp(this Vector3 a, Vector3 b) => a.x * b.z + a.z * b.x; }\r\n";

const std::string plain_class =
    "using System.Numerics;\nnamespace Game;\npublic static class Walls {\n"
    "public static bool Cross(Vector2 a, Vector2 b, Vector2 c, Vector2 d, out Vector2 at) {\nat = default;\n" +
    shares_over("float", ".X", ".Y", "false") + "at = a + u * (b - a);\nreturn true;\n}\n}\n";

}  // namespace

TEST_OF_CSHARP("C#: functions are called whatever their points, their results and their place in the file") {
    const auto with = [](const std::string& head, const std::string& x, const std::string& y, const std::string& none,
                         const std::string& result) {
        return head + " {\n" + shares_over("double", x, y, none) + "return " + result + ";\n}\n";
    };
    check_all_are_called(
        "All.cs",
        "Console.ReadLine();\n" +
            with("static (double X, double Y)? CrossAt((double X, double Y) a, (double X, double Y) b, (double X, "
                 "double Y) c, (double X, double Y) d)",
                 ".X", ".Y", "null", "(a.X + t * rx, a.Y + t * ry)") +
            "enum Kind { Apart, Crossing }\nrecord struct Spot(double X, double Y);\nclass Dot { public double X { "
            "get; set; } public double Y { get; set; } }\n"
            "class Form1 : Form {\nForm1() { InitializeComponent(); }\n" +
            with("Kind Intersect(in Spot a, in Spot b, in Spot c, in Spot d, double epsilon = 1)", ".X", ".Y",
                 "Kind.Apart", "Kind.Crossing") +
            with("static List<Dot> HitsAt(Dot a, Dot b, Dot c, Dot d)", ".X", ".Y", "new()",
                 "[new Dot { X = a.X + t * rx, Y = a.Y + t * ry }]") +
            with("static int Intersects(ref double[] a, ref double[] b, ref double[] c, ref double[] d)", "[0]", "[1]",
                 "0", "1") +
            "static bool Overlaps(System.Drawing.RectangleF a, System.Drawing.RectangleF b) => a.IntersectsWith(b);\n"
            "static bool CirclesCollide(Spot a, double ra, Spot b, double rb) => double.Hypot(a.X - b.X, a.Y - b.Y) <= "
            "ra + rb;\n"
            "static bool InPolygon(IReadOnlyList<Spot> polygon, Spot p) => "
            "polygon.Zip(polygon.Skip(1).Append(polygon[0])).Count(e =>\n"
            "  e.First.Y > p.Y != e.Second.Y > p.Y && p.X < e.First.X + (p.Y - e.First.Y) * (e.Second.X - e.First.X) / "
            "(e.Second.Y - e.First.Y)) % 2 == 1;\n}\n",
        7);
}

TEST_OF_CSHARP("C#: a Unity script loads without Unity, and a slip in its neighbour is mended") {
    const ManagedShell shell;
    shell.out("mkdir -p Assets/Play Assets/Geo");
    shell.write("Assets/Play/Guard.cs", unity_script);
    shell.write("Assets/Geo/Beam.cs", unity_neighbour);
    shell.check_mended("Assets/Play/Guard.cs", "Assets/Geo/Beam.cs", "b.z + a.z", "b.z - a.z");
    const Outcome lines = shell.run("segstep pair 0 1 8 5 3 5 5 1 --lines --code Assets/Play/Guard.cs");
    CHECK(lines.err == Containing{"new Vector3(x1, 0, y1)"});
    CHECK(lines.err == Containing{"A stand-in plays Unity's types. Code is left out for lack of transform"});
    CHECK(lines.out == Containing{"t = 0.5"});

    shell.write("Assets/Play/Guard.cs", replaced(unity_script, "den == 0", "Mathf.PingPong(den, 1) == 0"));
    CHECK(shell.refusal("segstep hunt --code Assets/Play/Guard.cs") ==
          Containing{"line 11 of Guard.cs needs Mathf.PingPong, which the stand-in for Unity lacks"});
}

TEST_OF_CSHARP("C#: the stand-in keeps Unity's oddities, and gives way to the user's own assembly") {
    const ManagedShell shell;
    shell.write(
        "Odd.cs",
        "using UnityEngine;\nclass Odd { static bool Holds() =>\n"
        "new Vector2(1, 0) == new Vector2(1, 9e-6f) && new Vector2(1, 0) != new Vector2(1, 2e-5f) &&\n"
        "!new Vector2(1, 0).Equals(new Vector2(1, 9e-6f)) && new Vector2(9e-6f, 0).normalized.x == 0 && Mathf.Sign(0) "
        "== 1 &&\n"
        "Mathf.Approximately(1, 1.0000005f) && !Mathf.Approximately(0, 1e-30f) && Mathf.RoundToInt(2.5f) == 2 &&\n"
        "new Rect(0, 0, 1, 1).Contains(Vector2.zero) && !new Rect(0, 0, 1, 1).Contains(Vector2.one) &&\n"
        "!new Rect(0, 0, 1, 1).Overlaps(new Rect(1, 0, 1, 1)) && Vector2.Lerp(Vector2.zero, Vector2.one, 2).x == 1; "
        "}\n");
    const std::string asking = "segstep pair 0 1 8 5 3 5 5 1 --format json --code Odd.cs --call 'Holds() && x1 < u1'";
    CHECK(shell.out(asking) == Containing{R"("hit":true)"});

    shell.write("Real.cs", "namespace UnityEngine { public struct Vector2 { public static bool IsReal => true; } }");
    shell.out(csharp_compiler + " -target:library -out:Real.dll Real.cs");
    shell.write("Odd.cs", "using UnityEngine;\nclass Odd { static bool Holds() => Vector2.IsReal; }\n");
    const Outcome outcome = shell.run(asking + " --cflags -r:Real.dll");
    CHECK(outcome.out == Containing{R"("hit":true)"});
    CHECK(outcome.err.find("stand-in") == std::string::npos);
}

TEST_OF_CSHARP("C#: a copied test fails until the function is mended, whether or not it can call that itself") {
    const ManagedShell shell;
    shell.write("Walls.cs", plain_class);
    shell.write("Hidden.cs", replaced(plain_class, "public static bool", "static bool"));
    shell.out(
        "segstep hunt --format doctest --code Walls.cs > Direct.cs; segstep hunt --format doctest --code Hidden.cs > "
        "Asking.cs",
        1);
    CHECK(shell.read("Direct.cs") == Containing{"Walls.Cross(new Vector2(x1, y1)"});
    shell.out(
        "segstep pair 0 1 8 5 1 5 2 1 --format doctest --code Walls.cs > Direct.cs; "
        "segstep pair 0 1 8 5 1 5 2 1 --format doctest --code Hidden.cs > Asking.cs; true");
    shell.out(csharp_compiler + " -out:asking.dll Asking.cs");
    const std::string direct =
        csharp_compiler + " -out:direct.dll Direct.cs Walls.cs && " + csharp_runner + " direct.dll";
    CHECK(shell.out(direct, 1) == Containing{"wrong: they cross"});
    CHECK(shell.out(csharp_runner + " asking.dll", 1) == Containing{"wrong: they cross"});
    shell.check_mended("Walls.cs", "Walls.cs", "a + u *", "a + t *");
    shell.write("Hidden.cs", shell.read("Walls.cs"));
    shell.out(direct + " && " + csharp_runner + " asking.dll");
}

TEST_OF_CSHARP("C#: a division of whole numbers is mended by a cast that compiles") {
    const ManagedShell shell;
    shell.write("Grid.cs", "record P(int X, int Y);\nclass Grid { bool Crosses(P a, P b, P c, P d) {\n" +
                               replaced(replaced(shares_over("int", ".X", ".Y", "false"), "int t =", "float t ="),
                                        "int u = (", "float u = (float)(") +
                               "return true; } }\n");
    shell.check_mended("Grid.cs", "Grid.cs", "float t = (", "float t = (float)(");
}

TEST_OF_CSHARP("C#: each overload is hunted, and so is each class that a parameter's interface has") {
    const ManagedShell shell;
    shell.write("Disc.cs", R"(interface IShape {}
record Disc(double X, double Y, double Radius) : IShape {
    public bool Hits(double x, double y) => double.Hypot(X - x, Y - y) <= Radius;
    public bool Hits(IShape other) {
        if (other is Disc disc) return double.Hypot(X - disc.X, Y - disc.Y) <= Radius + disc.Radius;
        var box = (Crate)other;
        return Hits(Math.Clamp(X, box.X, box.X + box.Width), Math.Clamp(Y, box.Y, box.Y + box.Width));
    }
}
)");
    shell.write("Crate.cs", "record Crate(double X, double Y, double Width, double Height) : IShape;");
    const std::string listed = shell.out("segstep functions Disc.cs");
    for (const char* name : {"Disc.Hits(double,double)", "Disc.Hits(Disc)", "Disc.Hits(Crate)"})
        CHECK(listed == Containing{name});
    shell.check_mended("'Disc.cs:Hits(Crate)'", "Disc.cs", "box.Y + box.Width", "box.Y + box.Height");
}

TEST_OF_CSHARP("C#: what cannot be used is refused with its reason, and a function that nobody named writes no file") {
    const ManagedShell shell;
    shell.write("Bad.cs", replaced(plain_class, "return true;", "return true"));
    CHECK(shell.refusal("segstep hunt --code Bad.cs") == Containing{"Bad.cs(13,12): error CS1002"});
    shell.write("Walls.cs", replaced(plain_class, "public static bool Cross",
                                     "static bool Save(Vector2 a, Vector2 b, Vector2 c, Vector2 d) { "
                                     "File.WriteAllText(\"saved\", \"\"); return a.X < b.X; }\nstatic bool Cross"));
    CHECK(shell.out("segstep functions Walls.cs") == Containing{"Walls.Cross("});
    CHECK_FALSE(std::filesystem::exists(shell.folder() / "saved"));
    CHECK(shell.refusal("segstep hunt --code Walls.cs --call 'Cross(x1)'") == Containing{"the call does not compile"});
    CHECK(shell.refusal("mkdir bin && ln -s $(command -v segstep) bin && PATH=$PWD/bin segstep hunt --code Walls.cs") ==
          Containing{"dotnet is not installed; it comes with the package dotnet-sdk"});
}
