// Stands in for the few types of Unity that a collision test uses, as Unity's scripting reference describes them.
using System;

namespace UnityEngine;

public class Object { }

public class Component : Object { }

public class MonoBehaviour : Component
{
    public static void print(object message) { }
}

public class ScriptableObject : Object { }

[AttributeUsage(AttributeTargets.Field)]
public sealed class SerializeField : Attribute { }

public static class Mathf
{
    public const float PI = (float)Math.PI,
        Infinity = float.PositiveInfinity,
        NegativeInfinity = float.NegativeInfinity;
    public const float Deg2Rad = PI * 2 / 360,
        Rad2Deg = 1 / Deg2Rad;
    public static readonly float Epsilon = float.Epsilon;

    public static float Abs(float f) => Math.Abs(f);

    public static int Abs(int value) => Math.Abs(value);

    public static float Min(float a, float b) => a < b ? a : b;

    public static float Max(float a, float b) => a > b ? a : b;

    public static int Min(int a, int b) => a < b ? a : b;

    public static int Max(int a, int b) => a > b ? a : b;

    public static float Min(params float[] values) => Fold(values, (least, each) => Min(each, least));

    public static float Max(params float[] values) => Fold(values, (most, each) => Max(each, most));

    public static int Min(params int[] values) => Fold(values, Min);

    public static int Max(params int[] values) => Fold(values, Max);

    static T Fold<T>(T[] values, Func<T, T, T> choose)
        where T : struct => values.Length == 0 ? default : System.Linq.Enumerable.Aggregate(values, choose);

    public static float Clamp(float value, float min, float max) =>
        value < min ? min
        : value > max ? max
        : value;

    public static int Clamp(int value, int min, int max) =>
        value < min ? min
        : value > max ? max
        : value;

    public static float Clamp01(float value) => Clamp(value, 0f, 1f);

    public static float Lerp(float a, float b, float t) => LerpUnclamped(a, b, Clamp01(t));

    public static float LerpUnclamped(float a, float b, float t) => a + (b - a) * t;

    public static float InverseLerp(float a, float b, float value) => a == b ? 0 : Clamp01((value - a) / (b - a));

    /// <summary>It is 1 for zero.</summary>
    public static float Sign(float f) => f >= 0 ? 1 : -1;

    /// <summary>The margin is a millionth of the greater, so next to nothing is about zero.</summary>
    public static bool Approximately(float a, float b) => Abs(b - a) < Max(1e-6f * Max(Abs(a), Abs(b)), 8 * Epsilon);

    public static float Sqrt(float f) => (float)Math.Sqrt(f);

    public static float Pow(float f, float p) => (float)Math.Pow(f, p);

    public static float Sin(float f) => (float)Math.Sin(f);

    public static float Cos(float f) => (float)Math.Cos(f);

    public static float Tan(float f) => (float)Math.Tan(f);

    public static float Asin(float f) => (float)Math.Asin(f);

    public static float Acos(float f) => (float)Math.Acos(f);

    public static float Atan(float f) => (float)Math.Atan(f);

    public static float Atan2(float y, float x) => (float)Math.Atan2(y, x);

    public static float Floor(float f) => (float)Math.Floor(f);

    public static float Ceil(float f) => (float)Math.Ceiling(f);

    public static float Round(float f) => (float)Math.Round(f); // a half goes to the even number

    public static int FloorToInt(float f) => (int)Math.Floor(f);

    public static int CeilToInt(float f) => (int)Math.Ceiling(f);

    public static int RoundToInt(float f) => (int)Math.Round(f);
}

public struct Vector2(float x, float y) : IEquatable<Vector2>
{
    public const float kEpsilon = 1e-5f;
    public float x = x,
        y = y;

    public static Vector2 zero => default;
    public static Vector2 one => new(1, 1);
    public static Vector2 up => new(0, 1);
    public static Vector2 down => new(0, -1);
    public static Vector2 left => new(-1, 0);
    public static Vector2 right => new(1, 0);
    public static Vector2 positiveInfinity => one * Mathf.Infinity;
    public static Vector2 negativeInfinity => one * Mathf.NegativeInfinity;

    public float this[int index]
    {
        readonly get =>
            index == 0 ? x
            : index == 1 ? y
            : throw new ArgumentOutOfRangeException(nameof(index));
        set =>
            this =
                index == 0 ? new(value, y)
                : index == 1 ? new Vector2(x, value)
                : throw new ArgumentOutOfRangeException(nameof(index));
    }

    public readonly float sqrMagnitude => Dot(this, this);
    public readonly float magnitude => Mathf.Sqrt(sqrMagnitude);

    /// <summary>One that is too short gives zero.</summary>
    public readonly Vector2 normalized => magnitude > kEpsilon ? this / magnitude : zero;

    public void Normalize() => this = normalized;

    public void Set(float newX, float newY) => this = new(newX, newY);

    public readonly float SqrMagnitude() => sqrMagnitude;

    public static float SqrMagnitude(Vector2 a) => a.sqrMagnitude;

    public static float Dot(Vector2 lhs, Vector2 rhs) => lhs.x * rhs.x + lhs.y * rhs.y;

    public static float Distance(Vector2 a, Vector2 b) => (a - b).magnitude;

    public static float Angle(Vector2 from, Vector2 to) => Vector3.Angle(from, to);

    public static float SignedAngle(Vector2 from, Vector2 to) =>
        Angle(from, to) * Mathf.Sign(from.x * to.y - from.y * to.x);

    public static Vector2 Perpendicular(Vector2 inDirection) => new(-inDirection.y, inDirection.x);

    public static Vector2 Reflect(Vector2 inDirection, Vector2 inNormal) =>
        -2 * Dot(inNormal, inDirection) * inNormal + inDirection;

    public static Vector2 Scale(Vector2 a, Vector2 b) => a * b;

    public static Vector2 Min(Vector2 lhs, Vector2 rhs) => Vector3.Min(lhs, rhs);

    public static Vector2 Max(Vector2 lhs, Vector2 rhs) => Vector3.Max(lhs, rhs);

    public static Vector2 Lerp(Vector2 a, Vector2 b, float t) => LerpUnclamped(a, b, Mathf.Clamp01(t));

    public static Vector2 LerpUnclamped(Vector2 a, Vector2 b, float t) => a + (b - a) * t;

    public static Vector2 ClampMagnitude(Vector2 vector, float maxLength) => Vector3.ClampMagnitude(vector, maxLength);

    public static Vector2 operator +(Vector2 a, Vector2 b) => new(a.x + b.x, a.y + b.y);

    public static Vector2 operator -(Vector2 a, Vector2 b) => new(a.x - b.x, a.y - b.y);

    public static Vector2 operator *(Vector2 a, Vector2 b) => new(a.x * b.x, a.y * b.y);

    public static Vector2 operator /(Vector2 a, Vector2 b) => new(a.x / b.x, a.y / b.y);

    public static Vector2 operator -(Vector2 a) => new(-a.x, -a.y);

    public static Vector2 operator *(Vector2 a, float d) => new(a.x * d, a.y * d);

    public static Vector2 operator *(float d, Vector2 a) => a * d;

    public static Vector2 operator /(Vector2 a, float d) => new(a.x / d, a.y / d);

    public static implicit operator Vector2(Vector3 v) => new(v.x, v.y);

    public static implicit operator Vector3(Vector2 v) => new(v.x, v.y);

    /// <summary>Two are equal if they are less than 1e-5 apart. Equals is exact.</summary>
    public static bool operator ==(Vector2 lhs, Vector2 rhs) => (lhs - rhs).sqrMagnitude < kEpsilon * kEpsilon;

    public static bool operator !=(Vector2 lhs, Vector2 rhs) => !(lhs == rhs);

    public readonly bool Equals(Vector2 other) => x == other.x && y == other.y;

    public override readonly bool Equals(object obj) => obj is Vector2 other && Equals(other);

    public override readonly int GetHashCode() => HashCode.Combine(x, y);

    public override readonly string ToString() => $"({x:F2}, {y:F2})";
}

public struct Vector3(float x, float y, float z) : IEquatable<Vector3>
{
    public const float kEpsilon = 1e-5f;
    public float x = x,
        y = y,
        z = z;

    public Vector3(float x, float y)
        : this(x, y, 0) { }

    public static Vector3 zero => default;
    public static Vector3 one => new(1, 1, 1);
    public static Vector3 up => new(0, 1, 0);
    public static Vector3 down => new(0, -1, 0);
    public static Vector3 left => new(-1, 0, 0);
    public static Vector3 right => new(1, 0, 0);
    public static Vector3 forward => new(0, 0, 1);
    public static Vector3 back => new(0, 0, -1);
    public static Vector3 positiveInfinity => one * Mathf.Infinity;
    public static Vector3 negativeInfinity => one * Mathf.NegativeInfinity;

    public readonly float this[int index] => index == 2 ? z : ((Vector2)this)[index];
    public readonly float sqrMagnitude => Dot(this, this);
    public readonly float magnitude => Mathf.Sqrt(sqrMagnitude);
    public readonly Vector3 normalized => magnitude > kEpsilon ? this / magnitude : zero;

    public void Normalize() => this = normalized;

    public void Set(float newX, float newY, float newZ) => this = new(newX, newY, newZ);

    public static Vector3 Normalize(Vector3 value) => value.normalized;

    public static float Magnitude(Vector3 vector) => vector.magnitude;

    public static float SqrMagnitude(Vector3 vector) => vector.sqrMagnitude;

    public static float Dot(Vector3 lhs, Vector3 rhs) => lhs.x * rhs.x + lhs.y * rhs.y + lhs.z * rhs.z;

    public static Vector3 Cross(Vector3 lhs, Vector3 rhs) =>
        new(lhs.y * rhs.z - lhs.z * rhs.y, lhs.z * rhs.x - lhs.x * rhs.z, lhs.x * rhs.y - lhs.y * rhs.x);

    public static float Distance(Vector3 a, Vector3 b) => (a - b).magnitude;

    public static Vector3 Scale(Vector3 a, Vector3 b) => new(a.x * b.x, a.y * b.y, a.z * b.z);

    public static Vector3 Min(Vector3 lhs, Vector3 rhs) =>
        new(Mathf.Min(lhs.x, rhs.x), Mathf.Min(lhs.y, rhs.y), Mathf.Min(lhs.z, rhs.z));

    public static Vector3 Max(Vector3 lhs, Vector3 rhs) =>
        new(Mathf.Max(lhs.x, rhs.x), Mathf.Max(lhs.y, rhs.y), Mathf.Max(lhs.z, rhs.z));

    public static Vector3 Lerp(Vector3 a, Vector3 b, float t) => LerpUnclamped(a, b, Mathf.Clamp01(t));

    public static Vector3 LerpUnclamped(Vector3 a, Vector3 b, float t) => a + (b - a) * t;

    public static Vector3 Project(Vector3 vector, Vector3 onNormal) =>
        onNormal.sqrMagnitude < Mathf.Epsilon ? zero : onNormal * Dot(vector, onNormal) / onNormal.sqrMagnitude;

    public static Vector3 ClampMagnitude(Vector3 vector, float maxLength) =>
        vector.sqrMagnitude > maxLength * maxLength ? vector / vector.magnitude * maxLength : vector;

    public static float Angle(Vector3 from, Vector3 to)
    {
        var lengths = Mathf.Sqrt(from.sqrMagnitude * to.sqrMagnitude);
        return lengths < 1e-15f ? 0 : Mathf.Acos(Mathf.Clamp(Dot(from, to) / lengths, -1f, 1f)) * Mathf.Rad2Deg;
    }

    public static Vector3 operator +(Vector3 a, Vector3 b) => new(a.x + b.x, a.y + b.y, a.z + b.z);

    public static Vector3 operator -(Vector3 a, Vector3 b) => new(a.x - b.x, a.y - b.y, a.z - b.z);

    public static Vector3 operator -(Vector3 a) => new(-a.x, -a.y, -a.z);

    public static Vector3 operator *(Vector3 a, float d) => new(a.x * d, a.y * d, a.z * d);

    public static Vector3 operator *(float d, Vector3 a) => a * d;

    public static Vector3 operator /(Vector3 a, float d) => new(a.x / d, a.y / d, a.z / d);

    public static bool operator ==(Vector3 lhs, Vector3 rhs) => (lhs - rhs).sqrMagnitude < kEpsilon * kEpsilon;

    public static bool operator !=(Vector3 lhs, Vector3 rhs) => !(lhs == rhs);

    public readonly bool Equals(Vector3 other) => x == other.x && y == other.y && z == other.z;

    public override readonly bool Equals(object obj) => obj is Vector3 other && Equals(other);

    public override readonly int GetHashCode() => HashCode.Combine(x, y, z);

    public override readonly string ToString() => $"({x:F2}, {y:F2}, {z:F2})";
}

public record struct Vector2Int(int x, int y)
{
    public int x = x,
        y = y;

    public static Vector2Int zero => default;
    public static Vector2Int one => new(1, 1);
    public readonly int sqrMagnitude => x * x + y * y;
    public readonly float magnitude => Mathf.Sqrt(sqrMagnitude);

    public static float Distance(Vector2Int a, Vector2Int b) => Vector2.Distance(a, b);

    public static Vector2Int Min(Vector2Int lhs, Vector2Int rhs) =>
        new(Mathf.Min(lhs.x, rhs.x), Mathf.Min(lhs.y, rhs.y));

    public static Vector2Int Max(Vector2Int lhs, Vector2Int rhs) =>
        new(Mathf.Max(lhs.x, rhs.x), Mathf.Max(lhs.y, rhs.y));

    public static Vector2Int operator +(Vector2Int a, Vector2Int b) => new(a.x + b.x, a.y + b.y);

    public static Vector2Int operator -(Vector2Int a, Vector2Int b) => new(a.x - b.x, a.y - b.y);

    public static Vector2Int operator -(Vector2Int v) => new(-v.x, -v.y);

    public static Vector2Int operator *(Vector2Int a, int b) => new(a.x * b, a.y * b);

    public static Vector2Int operator *(int a, Vector2Int b) => b * a;

    public static Vector2Int operator /(Vector2Int a, int b) => new(a.x / b, a.y / b);

    public static implicit operator Vector2(Vector2Int v) => new(v.x, v.y);
}

public record struct Rect(float x, float y, float width, float height)
{
    public Rect(Vector2 position, Vector2 size)
        : this(position.x, position.y, size.x, size.y) { }

    public static Rect zero => default;

    public static Rect MinMaxRect(float xmin, float ymin, float xmax, float ymax) =>
        new(xmin, ymin, xmax - xmin, ymax - ymin);

    // Setting a side leaves the opposite one where it was.
    public float xMin
    {
        readonly get => x;
        set => (x, width) = (value, xMax - value);
    }
    public float yMin
    {
        readonly get => y;
        set => (y, height) = (value, yMax - value);
    }
    public float xMax
    {
        readonly get => width + x;
        set => width = value - x;
    }
    public float yMax
    {
        readonly get => height + y;
        set => height = value - y;
    }
    public Vector2 min
    {
        readonly get => new(xMin, yMin);
        set => (xMin, yMin) = (value.x, value.y);
    }
    public Vector2 max
    {
        readonly get => new(xMax, yMax);
        set => (xMax, yMax) = (value.x, value.y);
    }
    public Vector2 position
    {
        readonly get => new(x, y);
        set => (x, y) = (value.x, value.y);
    }
    public Vector2 size
    {
        readonly get => new(width, height);
        set => (width, height) = (value.x, value.y);
    }
    public Vector2 center
    {
        readonly get => position + size / 2;
        set => position = value - size / 2;
    }

    /// <summary>The least sides belong to it, and the greatest do not.</summary>
    public readonly bool Contains(Vector2 point) =>
        point.x >= xMin && point.x < xMax && point.y >= yMin && point.y < yMax;

    public readonly bool Contains(Vector3 point) => Contains((Vector2)point);

    /// <summary>To touch is not to overlap.</summary>
    public readonly bool Overlaps(Rect other) =>
        other.xMax > xMin && other.xMin < xMax && other.yMax > yMin && other.yMin < yMax;
}

public struct Bounds(Vector3 center, Vector3 size)
{
    public Vector3 center { readonly get; set; } = center;
    public Vector3 extents { readonly get; set; } = size * 0.5f;
    public readonly Vector3 size => extents * 2;
    public readonly Vector3 min => center - extents;
    public readonly Vector3 max => center + extents;

    public void Expand(float amount) => extents += Vector3.one * (amount * 0.5f);

    public readonly Vector3 ClosestPoint(Vector3 point) => Vector3.Min(Vector3.Max(point, min), max);

    public readonly float SqrDistance(Vector3 point) => (point - ClosestPoint(point)).sqrMagnitude;

    public readonly bool Contains(Vector3 point) => IsAtMost(min, point) && IsAtMost(point, max);

    public readonly bool Intersects(Bounds bounds) => IsAtMost(min, bounds.max) && IsAtMost(bounds.min, max);

    static bool IsAtMost(Vector3 a, Vector3 b) => a.x <= b.x && a.y <= b.y && a.z <= b.z;
}

// A test may log and draw as it goes. Here that does nothing.
public record struct Color(float r, float g, float b, float a = 1)
{
    public static Color red => new(1, 0, 0);
    public static Color green => new(0, 1, 0);
    public static Color blue => new(0, 0, 1);
    public static Color cyan => new(0, 1, 1);
    public static Color magenta => new(1, 0, 1);
    public static Color yellow => new(1, 0.92f, 0.016f);
    public static Color white => new(1, 1, 1);
    public static Color gray => new(0.5f, 0.5f, 0.5f);
    public static Color black => new(0, 0, 0);
}

public static class Debug
{
    public static void Log(object message, Object context = null) { }

    public static void LogWarning(object message, Object context = null) { }

    public static void LogError(object message, Object context = null) { }

    public static void LogFormat(string format, params object[] args) { }

    public static void Assert(bool condition, object message = null) { }

    public static void DrawLine(
        Vector3 start,
        Vector3 end,
        Color color = default,
        float duration = 0,
        bool depthTest = true
    ) { }

    public static void DrawRay(
        Vector3 start,
        Vector3 dir,
        Color color = default,
        float duration = 0,
        bool depthTest = true
    ) { }
}
