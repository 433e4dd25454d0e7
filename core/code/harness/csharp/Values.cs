// Describes results and variables, as ../README.md says.
using System;
using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Reflection;
using System.Text.Json;

namespace SegstepHarness;

// System.Text.Json's serializer takes longer to start than a whole hunt takes to answer.
internal static class Json
{
    public static string Text(double number) =>
        double.IsFinite(number) ? number.ToString("R", CultureInfo.InvariantCulture)
        : number > 0 ? "inf"
        : number < 0 ? "-inf"
        : "nan";

    public static string Of(object? value) =>
        value switch
        {
            null => "null",
            bool truth => truth ? "true" : "false",
            string text => $"\"{JsonEncodedText.Encode(text)}\"",
            // A reader may take a long run of digits for an integer, and refuse it.
            double number => Math.Abs(number) < 1e15
                ? Text(number)
                : number.ToString("E16", CultureInfo.InvariantCulture),
            IDictionary members =>
                $"{{{string.Join(',', members.Keys.Cast<string>().Select(key => $"{Of(key)}:{Of(members[key])}"))}}}",
            IEnumerable items => $"[{string.Join(',', items.Cast<object?>().Select(Of))}]",
            IFormattable whole => whole.ToString(null, CultureInfo.InvariantCulture),
            _ => Of(value.GetType().GetProperties().ToDictionary(each => each.Name, each => each.GetValue(value))),
        };
}

internal static class Values
{
    const int Deepest = 3,
        MostParts = 8;
    const BindingFlags Public = BindingFlags.Instance | BindingFlags.Public;

    static double? NumberIn(object? value) =>
        value is float or double or decimal or int or long or short or uint or ulong or ushort or byte or sbyte
            ? Convert.ToDouble(value, CultureInfo.InvariantCulture)
            : null;

    /// <summary>Each key has to compile, so members are those of the declared type.</summary>
    public static object? OfResult(object? value, Type type, int depth = 0)
    {
        if (value is null or bool)
            return value;
        if (value is string or Enum or char)
            return value.ToString();
        if (NumberIn(value) is double number)
            return double.IsFinite(number) ? number : Tagged(Json.Text(number));
        var itemType = type.GetInterfaces()
            .Append(type)
            .FirstOrDefault(each => each.IsGenericType && each.GetGenericTypeDefinition() == typeof(IEnumerable<>))
            ?.GenericTypeArguments[0];
        var described = Tagged(itemType != null ? "list" : "object");
        if (itemType != null)
        {
            var isIndexed = type.IsArray || type.GetProperty("Item", [typeof(int)]) != null;
            foreach (
                var (item, index) in ((IEnumerable)value).Cast<object?>().Take(4).Select((item, index) => (item, index))
            )
                described[isIndexed ? $"@[{index}]" : $"@.ElementAt({index})"] =
                    depth < Deepest ? OfResult(item, itemType, depth + 1) : null;
            return described;
        }
        var held = Nullable.GetUnderlyingType(type);
        foreach (var (name, part, partType) in depth < Deepest ? PublicMembersOf(value, held ?? type) : [])
            described[(held != null ? "@.Value." : "@.") + name] = OfResult(part, partType, depth + 1);
        return described;
    }

    static Dictionary<string, object?> Tagged(string kind) => new() { [""] = kind };

    // Beside fields, a property that cannot be set is mostly worked out from them, as a vector's length is.
    static List<(string Name, object? Value, Type Type)> PublicMembersOf(object value, Type type)
    {
        var members = type.GetFields(Public | BindingFlags.NonPublic)
            .Where(field => field.IsPublic || (field.IsAssembly && IsUsers(type)))
            .Select(field => (field.Name, field.GetValue(value), field.FieldType))
            .ToList();
        var hasFields = members.Count > 0;
        foreach (
            var property in type.GetProperties(Public)
                .Where(each => each.CanRead && each.GetIndexParameters().Length == 0)
        )
        {
            var isStored = type.GetField($"<{property.Name}>k__BackingField", Public | BindingFlags.NonPublic) != null;
            if (property.PropertyType == type || (!isStored && !IsUsers(type) && (hasFields || !property.CanWrite)))
                continue;
            try
            {
                members.Add((property.Name, property.GetValue(value), property.PropertyType));
            }
            catch (Exception error) when (error is TargetInvocationException or NotSupportedException)
            {
                // It has no value for this result.
            }
        }
        return members.Take(2 * MostParts).ToList();
    }

    static bool IsUsers(Type type) => type.Assembly.GetName().Name == "segstep-program";

    /// <summary>It runs none of the user's code.</summary>
    public static object? OfVariable(object? value, int depth = 0)
    {
        if (value is null or bool or int or short or byte or uint)
            return value;
        if (value is string or Enum or char)
            return value.ToString();
        if (NumberIn(value) is double number)
            return double.IsFinite(number) ? number : Json.Text(number);
        var type = value.GetType();
        if (depth >= Deepest || value is Delegate)
            return "...";
        if (value is ICollection items && (type.IsArray || !IsUsers(type)))
            return items.Cast<object?>().Take(MostParts).Select(item => OfVariable(item, depth + 1)).ToList();
        Dictionary<string, object?> described = [];
        foreach (
            var (name, part) in (
                IsUsers(type)
                    ? FieldsOf(value, type)
                    : PublicMembersOf(value, type).Select(each => (each.Name, each.Value))
            ).Take(MostParts)
        )
            described[name] = OfVariable(part, depth + 1);
        return described;
    }

    // The compiler names the field behind a property <Name>k__BackingField.
    static IEnumerable<(string Name, object? Value)> FieldsOf(object value, Type? type) =>
        type == null || !IsUsers(type)
            ? []
            : FieldsOf(value, type.BaseType)
                .Concat(
                    type.GetFields(Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly)
                        .Select(field => (field.Name.TrimStart('<').Split('>')[0], field.GetValue(value)))
                );
}
