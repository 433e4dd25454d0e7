// Makes the calls that have been compiled in with the user's code. See ../README.md.
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Runtime.Loader;
using System.Text;
using System.Threading;

namespace SegstepHarness;

/// <summary>What the generated code calls. Every file sees these names.</summary>
public static class Hooks
{
    public static bool segstep_on(int number) => Harness.IsOn(number);

    public static void segstep_gave<T>(string path, T value) => Harness.Parts[path] = Values.OfResult(value, typeof(T));

    public static bool segstep_missing(string reason) => throw new NotSupportedException(reason);

    public static bool segstep_harm()
    {
        const string Reason = "it reaches outside its process, so it is called only if you name it";
        return Harness.MustBeHarmless ? throw new UnauthorizedAccessException(Reason) : false;
    }

    public static void segstep_enter(string function, string file) => Harness.Lines?.Enter(function, file);

    public static void segstep_leave() => Harness.Lines?.Leave();

    public static void segstep_returned() => Harness.Lines = null;

    /// <summary>The line is 0 at the end of a call. Each variable is a name, and then a value.</summary>
    public static bool segstep_at(int line, params object?[] variables)
    {
        Harness.Lines?.Report(line, variables);
        return true;
    }
}

/// <summary>Sends the events of one call.</summary>
internal sealed class LineReporter(TextWriter replies)
{
    const int MostEvents = 2000;
    readonly Stack<(string Function, string File)> calls = [];
    int quietCalls,
        events;
    bool begins;

    // A function with no name builds a value. If it builds an argument, what it calls is not reported either.
    public void Enter(string function, string file)
    {
        if (quietCalls > 0 || (function == "" && calls.Count == 0))
            ++quietCalls;
        else
            calls.Push((function, file));
        begins = true;
    }

    public void Leave()
    {
        if (quietCalls > 0)
            --quietCalls;
        else
            calls.Pop();
        begins = false;
    }

    public void Report(int line, object?[] variables)
    {
        if (quietCalls > 0)
            return;
        if (++events > MostEvents)
            Hooks.segstep_missing("stopped by segstep");
        var values = variables.Chunk(2).ToDictionary(each => (string)each[0]!, each => Values.OfVariable(each[1]));
        var depth = calls.Count(call => call.Function != "") - 1;
        Dictionary<string, object?> report = new() { ["depth"] = depth, ["vars"] = values };
        if (line > 0)
            (report["line"], (report["function"], report["file"])) = (line, calls.Peek());
        if (begins)
            report["begins"] = true;
        begins = false;
        replies.WriteLine("line " + Json.Of(report));
        replies.Flush();
    }
}

internal static class Harness
{
    const uint StopAtHit = 1,
        EachAtOnce = 2,
        WantsLines = 4,
        Order = 8,
        Describe = 16,
        Harmless = 32,
        Switches = 64,
        Lists = 256;
    const int StackBytes = 64 << 20;

    public static readonly Dictionary<string, object?> Parts = [];
    public static bool MustBeHarmless { get; private set; }
    public static LineReporter? Lines { get; set; }

    // An output starts as this NaN, so that one which the function leaves alone is told from one that it computes.
    static readonly double Unset = BitConverter.Int32BitsToSingle(0x7fea5e95);
    static readonly BinaryReader Requests = new(new BufferedStream(Console.OpenStandardInput()));
    static readonly StreamWriter Replies = new(Console.OpenStandardOutput(), new UTF8Encoding(false), 1 << 16);
    static int[] switchedOn = [];
    static long looksLeft = long.MaxValue;

    delegate bool Call(double[] a, double[] b, double[] point);

    /// <summary>The arguments are the program and its libraries. With none, this is the builder.</summary>
    static void Main(string[] files)
    {
        Console.SetIn(TextReader.Null);
        Console.SetOut(TextWriter.Null);
        new Thread(
            () =>
            {
                if (files.Length == 0)
                    Builder.Serve(Requests, Replies);
                else
                    Serve(files);
                Environment.Exit(0);
            },
            files.Length == 0 ? StackBytes : StackBytes / 8
        ).Start();
    }

    // A copy that asks too often is in an endless loop.
    public static bool IsOn(int number)
    {
        if (number == 0 || --looksLeft < 0)
            Hooks.segstep_missing("stopped by segstep");
        return Array.IndexOf(switchedOn, number) >= 0;
    }

    static void Serve(string[] files)
    {
        AssemblyLoadContext.Default.Resolving += (context, name) =>
            files
                .Select(file => Path.Combine(Path.GetDirectoryName(file)!, name.Name + ".dll"))
                .Where(File.Exists)
                .Select(context.LoadFromAssemblyPath)
                .FirstOrDefault();
        var program = Assembly.LoadFrom(files[0]);
        var holders = program.GetCustomAttributes<AssemblyMetadataAttribute>().Where(each => each.Key == "segstep");
        var calls = holders
            .SelectMany(each => program.GetType(each.Value!)!.GetMethods())
            .Where(each => each.IsStatic)
            .ToLookup(each => each.Name, each => each.CreateDelegate<Call>());
        var call = calls["segstep_call0"].FirstOrDefault();
        Replies.WriteLine("ready");
        Replies.Flush();
        for (byte[] header; (header = Requests.ReadBytes(8)).Length == 8; )
        {
            var (count, flags) = (BitConverter.ToInt32(header), BitConverter.ToUInt32(header, 4));
            if ((flags & Order) != 0)
            {
                call = calls["segstep_call" + Encoding.UTF8.GetString(Requests.ReadBytes(count))].First();
            }
            else if ((flags & Switches) != 0)
            {
                var words = MemoryMarshal.Cast<byte, int>(Requests.ReadBytes(4 * count)).ToArray();
                (looksLeft, switchedOn) = (words[0], words[1..]);
            }
            else
            {
                var bytes = Requests.ReadBytes(((flags & Lists) != 0 ? 8 : 64) * count);
                Answer(call!, MemoryMarshal.Cast<byte, double>(bytes).ToArray(), flags);
            }
        }
    }

    static void Answer(Call call, double[] numbers, uint flags)
    {
        MustBeHarmless = (flags & Harmless) != 0;
        var sinceFlush = Stopwatch.StartNew();
        int done = 0,
            at = 0;
        for (var isStopped = false; !isStopped && at < numbers.Length; )
        {
            var (first, second) = (flags & Lists) != 0 ? ((int)numbers[at++], (int)numbers[at++]) : (8, 0);
            double[] a = numbers[at..(at += first)],
                b = numbers[at..(at += second)];
            isStopped = AnswerOne(call, a, b, done++, flags) && (flags & StopAtHit) != 0;
            if ((flags & (EachAtOnce | Describe)) == 0 && sinceFlush.ElapsedMilliseconds < 100)
                continue;
            Replies.WriteLine($"done {done}");
            Replies.Flush();
            sinceFlush.Restart();
        }
        Replies.WriteLine($"end {done}");
        Replies.Flush();
    }

    static bool AnswerOne(Call call, double[] a, double[] b, int place, uint flags)
    {
        double[] point = [Unset, Unset];
        Parts.Clear();
        Lines = (flags & WantsLines) != 0 ? new LineReporter(Replies) : null;
        try
        {
            var isHit = call(a, b, point);
            var hasPoint = point.Any(each =>
                BitConverter.DoubleToInt64Bits(each) != BitConverter.DoubleToInt64Bits(Unset)
            );
            if ((flags & Describe) != 0)
                Replies.WriteLine($"gave {place} {Json.Of(Parts)}");
            else if (isHit)
                Replies.WriteLine($"hit {place}" + (hasPoint ? $" {Json.Text(point[0])} {Json.Text(point[1])}" : ""));
            return isHit;
        }
        catch (Exception thrown)
        {
            var cause = thrown.GetBaseException();
            Replies.WriteLine($"threw {place} {cause.GetType().Name}: {cause.Message.ReplaceLineEndings(" ")}");
            return false;
        }
    }
}
