// mcs -out:adapter.exe examples/exec/Adapter.cs && segstep hunt --exec 'mono adapter.exe' --precision f32
using System;
using System.Globalization;

static class Adapter {
    static void Main() {
        for (string line; (line = Console.ReadLine()) != null;) {
            var n = Array.ConvertAll(line.Split(' '), word => float.Parse(word, CultureInfo.InvariantCulture));
            Console.WriteLine(Meet(n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[7]) ? 1 : 0);
        }
    }

    // Your function here. This one forgets that the first segment ends.
    static bool Meet(float x1, float y1, float x2, float y2, float u1, float v1, float u2, float v2) {
        float d = (x2 - x1) * (v2 - v1) - (y2 - y1) * (u2 - u1);
        float t = ((u1 - x1) * (v2 - v1) - (v1 - y1) * (u2 - u1)) / d;
        float u = ((u1 - x1) * (y2 - y1) - (v1 - y1) * (x2 - x1)) / d;
        return t >= 0 && u >= 0 && u <= 1;
    }
}
