// Records what your own collision code decides, as a log that segstep can step through and check.
//
// This file stands alone: copy it into your project. It is C# 7.3, and needs only .NET Standard 2.0.
//
//     static readonly Recorder Log = new Recorder("game.jsonl");
//
//     Log.Record(x1, y1, x2, y2, u1, v1, u2, v2, hit);
//     Log.Record(x1, y1, x2, y2, u1, v1, u2, v2, hit, new Details { Point = (xi, yi), Frame = frame, ["t"] = t });
//     Log.RecordPath(points, p => (p.x, p.y), new Details { Frame = frame });
//
//     Log.RecordPair(Shape.Circle(x, y, r), Shape.Box(left, top, right, bottom), hit);
//     Log.RecordShape(Shape.Polygon(points, p => (p.x, p.y)), new Details { Name = "rock" });
//
// Each call writes one whole line and flushes it, so threads may share a log, the window can follow it, and a crash
// loses nothing.
//
// Define SEGSTEP_RECORD_OFF and the calls compile to nothing: no file is opened and no argument is evaluated.
#pragma warning disable CS8625 // where a project checks for null, that of `details` is meant
using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Runtime.CompilerServices;
using System.Text;

namespace Segstep
{
    /// <summary>A coordinate or a value, which remembers whether it was a float. Any number converts to it.</summary>
    public readonly struct Number
    {
        readonly double value;
        internal readonly bool IsFloat;

        Number(double value, bool isFloat) => (this.value, IsFloat) = (value, isFloat);

        public static implicit operator Number(float value) => new Number(value, true);

        public static implicit operator Number(double value) => new Number(value, false);

        public static implicit operator Number(long value) => new Number(value, false);

        /// <summary>As JSON. Seventeen digits keep every bit of a double, and a float is a double.</summary>
        public override string ToString()
        {
            if (double.IsNaN(value))
                return "\"nan\"";
            if (double.IsInfinity(value))
                return value > 0 ? "\"inf\"" : "\"-inf\"";
            if (value == 0)
                return BitConverter.DoubleToInt64Bits(value) < 0 ? "-0.0" : "0";
            return value.ToString("G17", CultureInfo.InvariantCulture);
        }
    }

    /// <summary>A box has its least x and y and then its greatest.</summary>
    public sealed class Shape
    {
        readonly string kind;
        internal readonly Number[] Numbers;

        Shape(string kind, params Number[] numbers) => (this.kind, Numbers) = (kind, numbers);

        public static Shape Point(Number x, Number y) => new Shape("point", x, y);

        public static Shape Segment(Number x1, Number y1, Number x2, Number y2) => new Shape("segment", x1, y1, x2, y2);

        public static Shape Ray(Number x1, Number y1, Number x2, Number y2) => new Shape("ray", x1, y1, x2, y2);

        public static Shape Line(Number x1, Number y1, Number x2, Number y2) => new Shape("line", x1, y1, x2, y2);

        public static Shape Circle(Number x, Number y, Number r) => new Shape("circle", x, y, r);

        public static Shape Box(Number x1, Number y1, Number x2, Number y2) => new Shape("box", x1, y1, x2, y2);

        public static Shape Capsule(Number x1, Number y1, Number x2, Number y2, Number r) =>
            new Shape("capsule", x1, y1, x2, y2, r);

        public static Shape Triangle(Number x1, Number y1, Number x2, Number y2, Number x3, Number y3) =>
            new Shape("triangle", x1, y1, x2, y2, x3, y3);

        public static Shape Polygon<T>(IEnumerable<T> points, Func<T, (Number X, Number Y)> place) =>
            new Shape("polygon", points.Select(place).SelectMany(each => new[] { each.X, each.Y }).ToArray());

        public override string ToString() => "{\"" + kind + "\":[" + string.Join(",", Numbers) + "]}";
    }

    /// <summary>What else a row may say. All of it is optional.</summary>
    public sealed class Details
    {
        readonly List<string> values = new List<string>();

        public (Number X, Number Y)? Point { get; set; }
        public long? Frame { get; set; }

        /// <summary>Your code has passed over this pair on purpose, so it is neither wrong nor untested.</summary>
        public bool Skipped { get; set; }

        /// <summary>These four are of a path or a shape. A pair is due only if one is against the other's layer.</summary>
        public string Name { get; set; } = "";
        public string Layer { get; set; } = "";
        public List<string> Against { get; } = new List<string>();

        /// <summary>"all", "any" (one hit is enough) or "nearest" (to the start of a segment or capsule).</summary>
        public string Want { get; set; } = "";

        /// <summary>A number or a text. It is shown beside the step, and works in expressions by its name.</summary>
        public object this[string name]
        {
            set
            {
                var isNumber = value is IConvertible && !(value is string || value is char || value is Enum);
                var json = isNumber ? ((Number)Convert.ToDouble(value, null)).ToString() : Quoted($"{value}");
                values.Add(Quoted(name) + ":" + json);
            }
        }

        internal static string Quoted(string text) =>
            "\""
            + string.Concat(text.Select(c => c == '"' || c == '\\' || c < ' ' ? $"\\u{(int)c:x4}" : $"{c}"))
            + "\"";

        static string Member(string key, string text) => string.IsNullOrEmpty(text) ? "" : $",\"{key}\":{Quoted(text)}";

        internal string Members() =>
            (Point.HasValue ? $",\"point\":[{Point.Value.X},{Point.Value.Y}]" : "")
            + (Frame.HasValue ? ",\"frame\":" + (Number)Frame.Value : "")
            + Member("name", Name)
            + Member("layer", Layer)
            + Member("want", Want)
            + (Against.Count > 0 ? ",\"against\":[" + string.Join(",", Against.Select(Quoted)) + "]" : "")
            + (values.Count > 0 ? ",\"values\":{" + string.Join(",", values) + "}" : "");
    }

    public sealed class Recorder : IDisposable
    {
        readonly TextWriter log;

        /// <summary>Starts a log afresh.</summary>
        public Recorder(string fileName)
        {
#if SEGSTEP_RECORD_OFF
            log = TextWriter.Null;
#else
            var file = new FileStream(fileName, FileMode.Create, FileAccess.Write, FileShare.Read | FileShare.Delete);
            log = new StreamWriter(file, new UTF8Encoding(false), 1 << 16);
#endif
        }

        public Recorder(TextWriter log) => this.log = log;

        public void Dispose() => log.Dispose();

        /// <summary>One comparison of two segments. If all eight numbers are floats, it is marked as made in f32.</summary>
#if SEGSTEP_RECORD_OFF
        [System.Diagnostics.Conditional("SEGSTEP_NEVER")]
#endif
        public void Record(
            Number x1,
            Number y1,
            Number x2,
            Number y2,
            Number u1,
            Number v1,
            Number u2,
            Number v2,
            bool hit,
            Details details = null,
            [CallerFilePath] string file = "",
            [CallerLineNumber] int line = 0
        )
        {
            var verdict = Verdict(new[] { x1, y1, x2, y2, u1, v1, u2, v2 }, hit, details, file, line);
            Write($"\"a\":[{x1},{y1},{x2},{y2}],\"b\":[{u1},{v1},{u2},{v2}]{verdict}", details);
        }

        /// <summary>One comparison of any two shapes.</summary>
#if SEGSTEP_RECORD_OFF
        [System.Diagnostics.Conditional("SEGSTEP_NEVER")]
#endif
        public void RecordPair(
            Shape a,
            Shape b,
            bool hit,
            Details details = null,
            [CallerFilePath] string file = "",
            [CallerLineNumber] int line = 0
        ) => Write($"\"a\":{a},\"b\":{b}{Verdict(a.Numbers.Concat(b.Numbers), hit, details, file, line)}", details);

        /// <summary>Geometry that should have been tested in its frame. With no frame it stands in all of them.</summary>
#if SEGSTEP_RECORD_OFF
        [System.Diagnostics.Conditional("SEGSTEP_NEVER")]
#endif
        public void RecordPath<T>(IEnumerable<T> points, Func<T, (Number X, Number Y)> place, Details details = null)
        {
            var all = string.Join(",", points.Select(place).Select(each => $"[{each.X},{each.Y}]"));
            Write($"\"path\":[{all}],\"precision\":\"f64\"", details);
        }

        /// <summary>The same, for any shape.</summary>
#if SEGSTEP_RECORD_OFF
        [System.Diagnostics.Conditional("SEGSTEP_NEVER")]
#endif
        public void RecordShape(Shape shape, Details details = null) =>
            Write($"\"shape\":{shape},\"precision\":\"f64\"", details);

        static string Verdict(IEnumerable<Number> numbers, bool hit, Details details, string file, int line) =>
            ",\"hit\":"
            + (
                details != null && details.Skipped ? "\"skipped\""
                : hit ? "true"
                : "false"
            )
            + (numbers.All(each => each.IsFloat) ? ",\"precision\":\"f32\"" : "")
            + ",\"at\":"
            + Details.Quoted(file + ":" + line);

        void Write(string members, Details details)
        {
            var row = "{" + members + details?.Members() + "}\n";
            lock (log)
            {
                log.Write(row);
                log.Flush();
            }
        }
    }
}
