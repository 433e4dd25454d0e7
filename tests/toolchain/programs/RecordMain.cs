// Writes the rows that record_main.c writes, under a language that has a comma in its numbers.
using System.Globalization;
using System.Threading.Tasks;
using Segstep;

static class RecordMain
{
    static void Main(string[] words)
    {
        var culture = (CultureInfo)CultureInfo.InvariantCulture.Clone();
        (culture.NumberFormat.NumberDecimalSeparator, culture.NumberFormat.NegativeSign) = (",", "\u2212");
        CultureInfo.DefaultThreadCurrentCulture = CultureInfo.CurrentCulture = culture;
        var log = new Recorder("log.jsonl");
        if (words.Length > 0 && words[0] == "threads")
        {
            Parallel.For(0, 2000, i => log.Record(0, 0, 2, 2, 0, 2, 2, 0, true, new Details { ["i"] = i }));
            return;
        }
        if (words.Length > 0)
        {
            var rock = Shape.Polygon(new[] { (5f, 5f), (9f, 5f), (7f, 8f) }, p => (p.Item1, p.Item2));
            log.RecordShape(
                Shape.Circle(0, 0, 2),
                new Details
                {
                    Name = "ball",
                    Layer = "balls",
                    Against = { "rocks" },
                    Want = "any",
                }
            );
            log.RecordShape(rock, new Details { Layer = "rocks" });
            log.RecordPair(
                Shape.Circle(0f, 0f, 2f),
                Shape.Box(1f, 1f, 3f, 3f),
                false,
                new Details { ["state"] = "falling" }
            );
            log.RecordPair(Shape.Point(0, 0), rock, true, new Details { Skipped = true });
            return;
        }
        const double LeastNormal = 2.2250738585072014e-308;
        log.Record(0.1, 1.0 / 3, -0.0, double.Epsilon, double.MaxValue, -LeastNormal, 975.327337, 1e22, false);
        log.Record(
            0.1f,
            1.0f / 3,
            float.MaxValue,
            -1.17549435e-38f,
            1f,
            2f,
            3f,
            4f,
            true,
            new Details
            {
                Point = (float.NegativeInfinity, float.NaN),
                Frame = 7,
                ["say \"t\"\\\n"] = 0.1f,
                ["m"] = double.PositiveInfinity,
            }
        );
        log.Record(16777217, 0, 1, 0, 0, 0, 0, 1, true);
        log.RecordPath(new[] { (0, 0), (4, 4), (4, 0), (0, 4) }, p => (p.Item1, p.Item2), new Details { Frame = 8 });
        System.Diagnostics.Process.GetCurrentProcess().Kill();
    }
}
