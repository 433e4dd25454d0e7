// Writes a comparison log from C#.
using System;
using System.IO;

static class WriteLog {
    static readonly StreamWriter Log = new StreamWriter("csharp.jsonl") { AutoFlush = true };

    // Invariant, or a German system would write 1,5. G9 keeps every bit of a float; a double needs G17.
    static void Record(float x1, float y1, float x2, float y2, float u1, float v1, float u2, float v2, bool hit) {
        var ends = FormattableString.Invariant(
            $"\"a\":[{x1:G9},{y1:G9},{x2:G9},{y2:G9}],\"b\":[{u1:G9},{v1:G9},{u2:G9},{v2:G9}]");
        lock (Log) Log.WriteLine("{" + ends + ",\"precision\":\"f32\",\"hit\":" + (hit ? "true" : "false") + "}");
    }

    // `details` is JSON, such as "frame":7,"name":"arrow". A path with no frame stands in all of them.
    static void RecordPath(float x1, float y1, float x2, float y2, string details) {
        var ends = FormattableString.Invariant($"[[{x1:G9},{y1:G9}],[{x2:G9},{y2:G9}]]");
        lock (Log) Log.WriteLine("{\"path\":" + ends + ",\"precision\":\"f32\"," + details + "}");
    }

    static void Main() {
        RecordPath(0, 0, 0.1f, 4, @"""name"":""arrow"",""layer"":""shots"",""against"":""walls"",""want"":""nearest""");
        RecordPath(-1.5f, 2, 1e10f, 2, @"""name"":""floor"",""layer"":""walls""");
        Record(0, 0, 0.1f, 4, -1.5f, 2, 1e10f, 2, true);
    }
}
