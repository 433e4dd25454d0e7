// How Java is compiled and run, by the compiler within the user's JDK, and how it spells a test.
#include <fmt/format.h>

#include <charconv>

#include "core/code/managed/build_server.hpp"
#include "core/system/programs.hpp"
#include "core/text/ascii.hpp"

namespace segstep {
namespace {

HarnessCommand prepare_java(const Progress* progress) {
    constexpr int oldest_jdk = 17;
    constexpr std::string_view module = "jdk.compiler@";
    // It is to start quickly, to write nothing of its own among the replies, and to open no window.
    std::vector<std::string> java{"java", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData",
                                  "-Xshare:auto"};
    const std::string modules = run_tool({"java", "--list-modules"}, {}, progress).text;
    const std::size_t at = modules.find(module);
    std::string_view rest = at != std::string::npos ? std::string_view(modules).substr(at + module.size()) : "";
    const std::string_view version = take_line(rest);
    int major = 0;
    std::from_chars(version.data(), version.data() + version.size(), major);
    if (major < oldest_jdk)
        throw Error(fmt::format("Java needs a JDK, version {} or later, and this java is none; {}", oldest_jdk,
                                how_to_install("java")));

    std::vector<std::string> exports;
    for (const char* package : {"file", "parser", "util"})
        exports.push_back(fmt::format("--add-exports=jdk.compiler/com.sun.tools.javac.{}=ALL-UNNAMED", package));
    const auto compile = [&](const std::string& folder, std::vector<std::string> words) {
        words.insert(words.begin(), exports.begin(), exports.end());
        words.insert(words.begin(), {"-m", "jdk.compiler/com.sun.tools.javac.Main", "-proc:none",
                                     "-XDstringConcat=inline", "-cp", folder, "-d", folder});
        words.insert(words.begin(), java.begin(), java.end());
        return run_tool(words, {}, progress);
    };
    const std::string folder = folder_of_harness(".java", fmt::format("JDK {}", version), compile);
    java.insert(java.end(), exports.begin(), exports.end());
    java.insert(java.end(), {"-Xlog:disable", "-Xss8m", "-Djava.awt.headless=true", "-XX:-OmitStackTraceInFastThrow",
                             "-cp", folder, "segstep.Harness"});
    return {java, true, Process::Channel::standard};
}

std::string java_test_opening(const ManagedTest& test) {
    const auto& [first_kind, second_kind, flags] = test.pair_words;
    const auto adding = [](const std::string& kind) {
        return kind.empty() ? "" : fmt::format("        words.add({});\n", kind);
    };
    const std::string by_segstep =
        fmt::format(R"java(    public static boolean meet(double[] a, double[] b, double[] point) throws Exception {{
        List<String> words = new ArrayList<>(List.of("segstep", "pair"));
{}        for (double each : a) words.add(Double.toString(each));
{}        for (double each : b) words.add(Double.toString(each));
        words.addAll(List.of({}));
        String said = new String(new ProcessBuilder(words).start().getInputStream().readAllBytes()).replaceAll("\\s", "");
        if (!said.contains("\"hit\":") || said.contains("\"verdict\":\"crashed\"")) throw new IllegalStateException("no answer: " + said);
        Matcher at = Pattern.compile("\"xi\":(-?\\d[^,]*),\"yi\":(-?\\d[^,]*)").matcher(said);
        for (int i = at.find() ? 0 : 2; i < 2; ++i) point[i] = Double.parseDouble(at.group(i + 1));
        return said.contains("\"hit\":true");
    }}
)java",
                    adding(first_kind), adding(second_kind), flags);
    return fmt::format(R"java(// {} It exits with 1 while the function is wrong.
{}

class SegstepTests {{
{}
    static int failures;

    // After the verdict may come the point, and how far off it may be.
    static void check(String title, double[] a, double[] b, boolean isHit, double... wanted) throws Exception {{
        double[] point = {{0, 0}};
        if (meet(a, b, point) == isHit && (wanted.length == 0 || Math.hypot(point[0] - wanted[0], point[1] - wanted[1]) < wanted[2])) return;
        System.out.println("wrong: " + title);
        ++failures;
    }}

    public static void main(String[] arguments) throws Exception {{
)java",
                       flags.empty() ? fmt::format("Compile this with {}, and run SegstepTests.", test.path)
                                     : "Run this with `java`, from the folder in which it was made.",
                       flags.empty() ? test.imports : "import java.util.*;\nimport java.util.regex.*;",
                       flags.empty() ? test.members : by_segstep);
}

// Each field is a name, and then a value. The constructor takes long to make, and so is kept.
constexpr std::string_view java_hollow_object =
    R"java(static final java.util.Map<Class<?>, java.lang.reflect.Constructor<?>> HOLLOW = new java.util.HashMap<>();
    static <T> T segstep_hollow(Class<T> type, Object... fields) throws ReflectiveOperationException {
        if (!HOLLOW.containsKey(type))
            HOLLOW.put(type, sun.reflect.ReflectionFactory.getReflectionFactory().newConstructorForSerialization(type, Object.class.getConstructor()));
        T made = type.cast(HOLLOW.get(type).newInstance());
        for (int i = 0; i < fields.length; i += 2) {
            java.lang.reflect.Field field = type.getDeclaredField((String) fields[i]);
            field.setAccessible(true);
            field.set(made, fields[i + 1]);
        }
        return made;
    })java";

}  // namespace

std::unique_ptr<LoadedFile> load_java(const Source& source, const Progress* progress) {
    static const ManagedDialect java{
        .prepare_harness = prepare_java,
        .how_to_add_a_library =
            "If a library has it, add --cflags LIBRARY.jar. Gradle keeps those under .gradle, and Maven under .m2, in "
            "your home folder.",
        .grammar = {.long_type = "long", .has_types = true, .is_managed = true},
        .truth = "boolean",
        .may_throw = " throws Exception",
        .length = ".length",
        .rest_of = "java.util.Arrays.copyOfRange({0}, {1}, {0}.length)",
        .unset_number = "java.lang.Float.intBitsToFloat(0x7fea5e95)",
        .catching = "catch (RuntimeException absent) { }",
        .helpers =
            {{"segstep_with",
              "static <T> T segstep_with(T value, java.util.function.Consumer<T> set) { set.accept(value); return "
              "value; }"},
             {"segstep_hollow", java_hollow_object},
             {"segstep_any",
              "static boolean segstep_any(Object all) { return all instanceof java.util.Collection ? "
              "!((java.util.Collection<?>) all).isEmpty() : java.lang.reflect.Array.getLength(all) > 0; }"},
             {"segstep_least",
              "static double segstep_least(double a, double b, double c) { return Math.min(a, Math.min(b, c)); }"},
             {"segstep_greatest",
              "static double segstep_greatest(double a, double b, double c) { return Math.max(a, Math.max(b, c)); }"}},
        .test_forms = {{"{0}", "(Object) {0} != null", "segstep_any({0})", "java.lang.Double.isFinite({0})",
                        "{0} >= 0 && {0} <= 1", "{0} == {1}", "{0} != {1}"},
                       " && ",
                       " || ",
                       "!"},
        .is_word = "{1}.equals(\"\" + {0})",
        .test_opening = java_test_opening,
        .test_closing = "        System.exit(failures == 0 ? 0 : 1);\n    }\n}\n",
    };
    return load_managed(java, source, progress);
}

}  // namespace segstep
