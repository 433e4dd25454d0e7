// How C# is compiled and run, by the compiler within the user's .NET SDK, and how it spells a test.
#include <fmt/format.h>

#include <charconv>

#include "core/code/managed/build_server.hpp"
#include "core/system/programs.hpp"
#include "core/text/ascii.hpp"

namespace segstep {
namespace {

struct DotnetPart {
    int version = 0;  // its first number
    std::filesystem::path folder;
};

// Each line of a list is such as "NAME 8.0.1 [FOLDER]", and the newest is the last.
DotnetPart newest_in(std::string_view list, std::string_view name, int wanted_version = 0) {
    DotnetPart newest;
    while (!list.empty()) {
        std::string_view line = take_line(list);
        const std::size_t bracket = line.find(" [");
        if (!line.starts_with(name) || bracket == std::string_view::npos) continue;
        const std::string_view version = line.substr(name.size(), bracket - name.size());
        DotnetPart part{.folder = std::filesystem::path(line.substr(bracket + 2, line.size() - bracket - 3)) / version};
        std::from_chars(version.data(), version.data() + version.size(), part.version);
        if (wanted_version == 0 || part.version == wanted_version) newest = part;
    }
    return newest;
}

HarnessCommand prepare_csharp(const Progress* progress) {
    constexpr int oldest_sdk = 8;
    const DotnetPart sdk = newest_in(run_tool({"dotnet", "--list-sdks"}, {}, progress).text, "");
    if (sdk.version < oldest_sdk)
        throw Error(fmt::format("C# needs the .NET SDK, version {} or later, and this dotnet has none; {}", oldest_sdk,
                                how_to_install("dotnet")));
    const std::filesystem::path roslyn = sdk.folder / "Roslyn" / "bincore";
    // It is to leave no pipe behind when it is killed, and to need no library for languages.
    const Process::Settings settings{"DOTNET_EnableDiagnostics=0", "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1",
                                     "DOTNET_gcServer=0",          "DOTNET_gcConcurrent=0",
                                     "DOTNET_TieredPGO=0",         "SEGSTEP_ROSLYN=" + roslyn.string()};
    const auto compile = [&](const std::string& folder, std::vector<std::string> words) {
        const DotnetPart runtime = newest_in(run_tool({"dotnet", "--list-runtimes"}, {}, progress).text,
                                             "Microsoft.NETCore.App ", sdk.version);
        std::erase_if(words, [](const std::string& file) { return file.ends_with("StandIn.cs"); });
        words.insert(words.begin(), {"dotnet", "exec", (roslyn / "csc.dll").string(), "-nologo", "-noconfig",
                                     "-optimize", "-nullable:annotations", fmt::format("-out:{}/segstep.dll", folder)});
        for (const char* library :
             {"Private.CoreLib", "Runtime", "Collections", "Collections.Immutable", "Console", "Linq", "Memory",
              "Runtime.Loader", "Text.Encodings.Web", "Text.Json", "Text.RegularExpressions", "Threading.Thread"})
            words.push_back(fmt::format(R"(-r:"{}/System.{}.dll")", runtime.folder.string(), library));
        for (const char* library : {"Microsoft.CodeAnalysis.dll", "Microsoft.CodeAnalysis.CSharp.dll"})
            words.push_back(fmt::format(R"(-r:"{}")", (roslyn / library).string()));
        return run_tool(words, settings, progress);
    };
    const std::string folder = folder_of_harness(".cs", sdk.folder.string(), compile);
    return {
        {"dotnet", "exec", "--runtimeconfig", (roslyn / "csc.runtimeconfig.json").string(), folder + "/segstep.dll"},
        true,
        Process::Channel::standard,
        settings};
}

std::string csharp_test_opening(const ManagedTest& test) {
    const auto& [first_kind, second_kind, flags] = test.pair_words;
    const std::string by_segstep =
        fmt::format(R"csharp(    public static bool meet(double[] a, double[] b, double[] point) {{
        var texts = (double[] all) => all.Select(each => each.ToString("R", System.Globalization.CultureInfo.InvariantCulture));
        string[] words = ["pair", {}..texts(a), {}..texts(b), {}];
        using var segstep = Process.Start(new ProcessStartInfo("segstep", words) {{ RedirectStandardOutput = true }})!;
        var said = JsonNode.Parse(segstep.StandardOutput.ReadToEnd())!;
        if ((string?) said["verdict"] == "crashed") throw new InvalidOperationException("the function crashed");
        if (said["xi"] is JsonValue x && said["yi"] is JsonValue y && x.TryGetValue(out point[0])) y.TryGetValue(out point[1]);
        return (bool) said["hit"]!;
    }}
)csharp",
                    first_kind.empty() ? "" : first_kind + ", ", second_kind.empty() ? "" : second_kind + ", ", flags);
    return fmt::format(R"csharp(// {} It exits with 1 while the function is wrong.
{}

static class SegstepTests {{
{}
    static int failures;

    // After the verdict may come the point, and how far off it may be.
    static void check(string title, double[] a, double[] b, bool isHit, params double[] wanted) {{
        double[] point = {{0, 0}};
        if (meet(a, b, point) == isHit && (wanted.Length == 0 || double.Hypot(point[0] - wanted[0], point[1] - wanted[1]) < wanted[2])) return;
        Console.WriteLine("wrong: " + title);
        ++failures;
    }}

    static int Main() {{
)csharp",
                       flags.empty()
                           ? fmt::format("Build this as a console program with {}.", test.path)
                           : "Run `dotnet run FILE -p:PublishAot=false`, from the folder in which this was made.",
                       flags.empty() ? test.imports
                                     : "#nullable enable\nusing System;\nusing System.Diagnostics;\nusing "
                                       "System.Linq;\nusing System.Text.Json.Nodes;",
                       flags.empty() ? test.members : by_segstep);
}

// Each field is a name, and then a value.
constexpr std::string_view csharp_hollow_object = R"csharp(static T segstep_hollow<T>(params object[] fields) {
        var made = System.Runtime.CompilerServices.RuntimeHelpers.GetUninitializedObject(typeof(T));
        const System.Reflection.BindingFlags any = System.Reflection.BindingFlags.Instance | System.Reflection.BindingFlags.Public | System.Reflection.BindingFlags.NonPublic;
        for (int i = 0; i < fields.Length; i += 2) typeof(T).GetField((string) fields[i], any).SetValue(made, fields[i + 1]);
        return (T) made;
    })csharp";

}  // namespace

std::unique_ptr<LoadedFile> load_csharp(const Source& source, const Progress* progress) {
    static const ManagedDialect csharp{
        .prepare_harness = prepare_csharp,
        .how_to_add_a_library =
            "If a library has it, add --cflags -r:LIBRARY.dll. Once your project is built, its libraries are under "
            "bin.",
        .grammar = {.long_type = "long", .has_types = true, .is_managed = true},
        .truth = "bool",
        .length = ".Length",
        .rest_of = "{}[{}..]",
        .unset_number = "System.BitConverter.Int32BitsToSingle(0x7fea5e95)",
        .catching = "catch (System.SystemException) { }",
        .helpers = {{"segstep_hollow", csharp_hollow_object},
                    {"segstep_least", "static double segstep_least(params double[] all) => all.Min();"},
                    {"segstep_greatest", "static double segstep_greatest(params double[] all) => all.Max();"}},
        .test_forms = {{"{0}", "{0} is object", "{0}.Any()", "double.IsFinite({0})", "{0} >= 0 && {0} <= 1",
                        "{0} == {1}", "{0} != {1}"},
                       " && ",
                       " || ",
                       "!"},
        .is_word = "{1}.Equals({0}.ToString())",
        .test_opening = csharp_test_opening,
        .test_closing = "        return failures == 0 ? 0 : 1;\n    }\n}\n",
    };
    return load_managed(csharp, source, progress);
}

}  // namespace segstep
