// The file is compiled twice: alone, to learn its types, and then with a call to the function appended.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>

#include "core/code/languages/c_call.hpp"
#include "core/code/loaded_file.hpp"
#include "core/code/test_case.hpp"
#include "core/system/process.hpp"
#include "core/text/ascii.hpp"

namespace segstep {
namespace {

constexpr std::string_view call_file = "segstep-call";  // where the compiler says that our lines are

std::string c_string(std::string_view text) {
    std::string literal = "\"";
    for (const char c : text)
        literal += c == '"' || c == '\\' ? std::string{'\\', c} : c == '\n' ? "\\n" : std::string{c};
    return literal + '"';
}

std::string c_test(const TestCase& expected) {
    std::string text = fmt::format("    if (segstep_meet({}, point) != {:d}", expected.arguments, expected.hit);
    if (expected.point)
        text += fmt::format(" ||\n        !(hypot(point[0] - {}, point[1] - {}) < {:.3g})", expected.point->x,
                            expected.point->y, expected.tolerance);
    return text + fmt::format(") {{\n        puts(\"wrong: {}\");\n        failed = 1;\n    }}\n", expected.title);
}

class CompiledFile final : public LoadedFile {
public:
    CompiledFile(const Source& source, const Progress* progress)
        : source_(source), progress_(progress), is_c_(source.request.file.extension() == ".c") {}

    // Inline functions are left out unless asked for, which takes longer.
    std::optional<FunctionGroup> function_group(std::size_t index) override {
        if (index == 2) return std::nullopt;
        return FunctionGroup{
            functions_such(index == 1, [&](const CFunction& function) { return function.file == source_.path; })};
    }

    FileFunction function_named(const std::string& name) override {
        const auto has_name = [&](const CFunction& function) {
            return function.name == name || function.name.ends_with("::" + name);
        };
        std::vector<FileFunction> functions;
        for (const bool with_inline : {false, true}) {
            functions = functions_such(with_inline, has_name);
            std::vector<std::string> fitting;
            for (const FileFunction& function : functions) {
                if (!function.try_calls().empty()) fitting.push_back(function.name);
            }
            if (fitting.size() > 1) refuse_as_several(fitting);
            if (!fitting.empty()) return *std::ranges::find(functions, fitting[0], &FileFunction::name);
        }
        if (!functions.empty()) return functions.front();
        if (is_c_ || !contains(source_.text, name.substr(name.rfind(':') + 1)))
            throw UnclearCall(fmt::format("{} has no function {}", source_.request.file.string(), name));
        // A template has no types until it is called.
        return {name, {}, [this, name] { return std::vector{try_call(name + "(x1, y1, x2, y2, u1, v1, u2, v2)")}; }};
    }

    Call try_call(const std::string& expression) override {
        const std::vector<CFunction> functions = survey(probe(expression, "double"), "-w");
        const auto found = std::ranges::find(functions, "segstep_probe", &CFunction::name);
        Call call{.expression = '(' + expression + ')', .shown = expression};
        if (found == functions.end() || found->locals.empty() || !read_result(found->locals[0], call))
            throw UnclearCall(expression + " gives neither a truth value nor a point; compare it with something");
        if (!narrows(expression, "double")) return call;
        // If whole numbers are narrowed too, it is some constant or result within the expression that becomes a float.
        const bool takes_ints = narrows(expression, "float") && !narrows(expression, "int");
        call.numbers = takes_ints ? NumberType{"int", Precision::f64, true, -2147483647, 2147483647}
                                  : NumberType{"float", Precision::f32};
        return call;
    }

    [[nodiscard]] std::string_view advice_on_writing_a_call() const override {
        return "write the call yourself, and if it gives an enum, compare that with its value for a hit";
    }

    RunningCode start(const Call& call) override {
        const std::string program = source_.folder / "function";
        const std::string harness = source_.folder / "harness.o";
        compile({"-x", "c", "-c", "-O1", unpack_harness("segstep_harness.c", source_.folder), "-o", harness}, false);
        compile({unit(entry_point(call)), harness, "-w", "-Wl,--gc-sections", "-o", program, "-lm"}, true);
        const std::vector<std::string> gdb{"gdb",
                                           "-nx",
                                           "-batch",
                                           "-iex",
                                           "set debuginfod enabled off",
                                           "-x",
                                           unpack_harness("segstep_gdb.py", source_.folder),
                                           program};
        RunningCode code{std::make_unique<Harness>(std::vector{program}, ""), std::make_unique<Harness>(gdb, "gdb"),
                         test_file(call), files_};
        code.harness->describe(progress_);
        return code;
    }

private:
    // Returns the compiler's complaints if it fails. The user's flags are shell words, as in a Makefile, and come last.
    [[nodiscard]] std::optional<std::string> try_to_compile(const std::vector<std::string>& words,
                                                            bool with_users_flags,
                                                            std::string_view last_flag = "") const {
        const char* chosen = std::getenv(is_c_ ? "CC" : "CXX");
        const std::string compiler = chosen != nullptr && *chosen != 0 ? chosen : is_c_ ? "cc" : "c++";
        std::vector<std::string> command{"/bin/sh", "-c",
                                         fmt::format("LC_ALL=C exec {} \"$@\" {} {}", compiler,
                                                     with_users_flags ? source_.request.cflags : "", last_flag),
                                         "sh"};
        if (with_users_flags) {
            command.insert(command.end(), {"-O0", "-g", "-ffp-contract=off", "-ffunction-sections", "-fdata-sections",
                                           "-iquote", std::filesystem::path(source_.path).parent_path()});
            if (!is_c_) command.emplace_back("-std=gnu++20");
        }
        command.insert(command.end(), words.begin(), words.end());
        Process process(command, Process::Channel::standard);
        process.close_input();
        const auto deadline = Process::Clock::now() + std::chrono::minutes(2);
        while (process.receive(deadline, progress_)) continue;
        if (!process.ended()) throw Error(compiler + " had not finished after 2 minutes");
        constexpr int not_found_by_shell = 127;
        if (process.exit_status() == not_found_by_shell)
            refuse_as_not_installed(compiler, compiler == "cc" ? "gcc" : compiler == "c++" ? "g++" : compiler);
        return process.succeeded() ? std::nullopt : std::optional(process.error_output());
    }

    void compile(const std::vector<std::string>& words, bool with_users_flags) const {
        if (const auto complaints = try_to_compile(words, with_users_flags))
            throw Error(fmt::format("{} does not compile:\n{}", source_.request.file.string(), trimmed(*complaints)));
    }

    [[nodiscard]] std::string unit(std::string_view appended) const {
        const std::string file = source_.folder / (is_c_ ? "unit.c" : "unit.cpp");
        write_scratch_file(file,
                           fmt::format("#define main main_of_the_file\n#line 1 {}\n{}\n#undef main\n#line 1 \"{}\"\n{}",
                                       c_string(source_.path), source_.text, call_file, appended));
        return file;
    }

    std::vector<CFunction> survey(std::string_view appended, const std::string& flag) {
        const std::string object = source_.folder / "unit.o";
        compile({"-c", unit(appended), "-o", object, flag}, true);
        std::vector<CFunction> functions = functions_in(object);
        for (const CFunction& function : functions) {
            if (!function.file.starts_with("/usr/") && std::ranges::count(files_, function.file) == 0)
                files_.push_back(function.file);
        }
        return functions;
    }

    // Gives them in the order of their names. Overloads are one function, with a call for each that fits.
    std::vector<FileFunction> functions_such(bool with_inline, const std::function<bool(const CFunction&)>& is_wanted) {
        std::map<std::string, std::vector<Call>> calls_by_name;
        for (const CFunction& function : survey("", with_inline ? "-fkeep-inline-functions" : "-w")) {
            if (!is_wanted(function)) continue;
            std::vector<Call>& calls = calls_by_name[function.name];
            if (auto call = call_of(function, is_c_)) calls.push_back(std::move(*call));
        }
        std::vector<FileFunction> functions;
        functions.reserve(calls_by_name.size());
        for (const auto& named : calls_by_name)
            functions.push_back({named.first, {}, [calls = named.second] { return calls; }});
        return functions;
    }

    [[nodiscard]] std::string probe(const std::string& expression, std::string_view number) const {
        return fmt::format(
            "void segstep_probe({0} x1, {0} y1, {0} x2, {0} y2, {0} u1, {0} v1, {0} u2, {0} v2) {{\n    {1} result = "
            "({2});\n}}\n",
            number, inferred(), expression);
    }

    // Says whether the expression loses digits of coordinates of this type. That is made an error, in our lines alone.
    [[nodiscard]] bool narrows(const std::string& expression, std::string_view number) const {
        std::string errors = "#pragma GCC diagnostic error \"-Wfloat-conversion\"\n";
        if (!is_c_ && number != "int") errors += "#pragma GCC diagnostic error \"-Wnarrowing\"\n";
        return try_to_compile({"-fsyntax-only", unit(errors + probe(expression, number))}, true, "-Wno-error")
            .has_value();
    }

    [[nodiscard]] std::string_view inferred() const { return is_c_ ? "__auto_type" : "auto"; }

    // A function that gives 0 for no hit and 1 for a hit, and fills `point` if the user's gives one.
    [[nodiscard]] std::string caller(const Call& call) const {
        const std::string number = call.numbers.name.empty() ? "double" : call.numbers.name;
        std::string text = fmt::format(
            "static int segstep_meet({0} x1, {0} y1, {0} x2, {0} y2, {0} u1, {0} v1, {0} u2, {0} v2, double "
            "segstep_point[2]) {{\n",
            number);
        for (const std::string& declaration : call.declarations) text += "    " + declaration + '\n';
        text +=
            fmt::format("    {} result = {};\n    if (!({})) return 0;\n", inferred(), call.expression, call.is_hit);
        if (!call.point[0].empty())
            text +=
                fmt::format("    segstep_point[0] = {};\n    segstep_point[1] = {};\n", call.point[0], call.point[1]);
        return text + "    return 1;\n}\n";
    }

    [[nodiscard]] std::string entry_point(const Call& call) const {
        constexpr std::string_view head = "int segstep_call(const double* n, double* point, char* message)";
        constexpr std::string_view body = "return segstep_meet(n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[7], point);";
        if (is_c_) return fmt::format("{}{} {{ {} }}\n", caller(call), head, body);
        return fmt::format(
            "{}#include <exception>\nextern \"C\" {} try {{ {} }}\n"
            "catch (const std::exception& error) {{ __builtin_strncpy(message, error.what(), 200); return -1; }}\n"
            "catch (...) {{ __builtin_strcpy(message, \"an exception\"); return -1; }}\n",
            caller(call), head, body);
    }

    [[nodiscard]] TestFile test_file(const Call& call) const {
        const std::string opening = fmt::format(
            "// Compile with -ffp-contract=off{} and run. It exits with 1 while the function is wrong.\n"
            "#define main main_of_the_file\n#include {}\n#undef main\n\n#include <math.h>\n#include <stdio.h>\n\n{}"
            "\nint main(void) {{\n    double point[2] = {{0, 0}};\n    int failed = 0;\n",
            is_c_ ? " -lm" : " -std=c++20",
            contains(source_.path, "\"") ? '<' + source_.path + '>' : '"' + source_.path + '"', caller(call));
        const std::string closing = "    return failed;\n}\n";
        return {opening, [numbers = call.numbers](const Step& step, std::size_t) { return c_test({step, numbers}); },
                closing, opening + closing};
    }

    const Source& source_;
    const Progress* progress_;
    bool is_c_;

    std::vector<std::string> files_;
};

}  // namespace

std::unique_ptr<LoadedFile> load_c_or_cpp(const Source& source, const Progress* progress) {
    return std::make_unique<CompiledFile>(source, progress);
}

}  // namespace segstep
