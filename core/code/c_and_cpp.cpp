// The file is compiled twice: alone, to learn its types, and then with a call to the function appended.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>

#include "core/code/c_call.hpp"
#include "core/code/language.hpp"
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

class CBuild {
public:
    CBuild(const Source& source, const Progress* progress)
        : source_(source), progress_(progress), is_c_(source.request.file.extension() == ".c") {}

    Program build() {
        const CCall call = source_.request.call.empty() ? call_by_name() : call_as_given(source_.request.call);
        const std::string program = source_.folder / "function";
        const std::string harness = source_.folder / "harness.o";
        compile({"-x", "c", "-c", "-O1", unpack_harness("segstep_harness.c", source_.folder), "-o", harness}, false);
        compile({unit(entry_point(call)), harness, "-w", "-Wl,--gc-sections", "-o", program, "-lm"}, true);
        return {.command = {program},
                .lines_command = {"gdb", "-nx", "-batch", "-iex", "set debuginfod enabled off", "-x",
                                  unpack_harness("segstep_gdb.py", source_.folder), program},
                .name = name_,
                .call = call.shown,
                .test_preamble = test_preamble(call),
                .files = files_,
                .numbers = call.numbers};
    }

private:
    // Returns the compiler's warnings. The user's flags are shell words, as in a Makefile, and come last.
    std::string compile(const std::vector<std::string>& words, bool with_users_flags) const {
        const char* chosen = std::getenv(is_c_ ? "CC" : "CXX");
        const std::string compiler = chosen != nullptr && *chosen != 0 ? chosen : is_c_ ? "cc" : "c++";
        std::vector<std::string> command{
            "/bin/sh", "-c",
            fmt::format("LC_ALL=C exec {} \"$@\" {}", compiler, with_users_flags ? source_.request.cflags : ""), "sh"};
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
        if (process.ending().ends_with(" 127")) refuse_for_want_of(compiler);
        if (!process.succeeded())
            throw Error(
                fmt::format("{} does not compile:\n{}", source_.request.file.string(), trimmed(process.complaints())));
        return process.complaints();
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
        warnings_ = compile({"-c", unit(appended), "-o", object, flag}, true);
        std::vector<CFunction> functions = functions_in(object);
        for (const CFunction& function : functions) {
            if (!function.file.starts_with("/usr/") && std::ranges::count(files_, function.file) == 0)
                files_.push_back(function.file);
        }
        return functions;
    }

    CCall call_by_name() {
        const std::string& wanted = source_.request.name;
        std::vector<std::string> names;
        // Inline functions are left out unless asked for, which takes longer.
        for (const char* flag : {"-w", "-fkeep-inline-functions"}) {
            std::vector<std::pair<std::string, CCall>> fitting;
            names.clear();
            for (const CFunction& function : survey("", flag)) {
                if (wanted.empty() ? function.file != source_.path
                                   : function.name != wanted && !function.name.ends_with("::" + wanted))
                    continue;
                names.push_back(function.name);
                const bool is_new =
                    std::ranges::count(fitting, function.name, [](const auto& each) { return each.first; }) == 0;
                if (auto call = call_of(function, is_c_); call && is_new)
                    fitting.emplace_back(function.name, std::move(*call));
            }
            if (fitting.size() > 1) {
                names.clear();
                for (const auto& [name, call] : fitting) names.push_back(name);
                std::ranges::sort(names);
                throw UnclearCall(fmt::format("more than one function fits; name one of {}", fmt::join(names, ", ")));
            }
            if (fitting.empty()) continue;
            name_ = fitting[0].first;
            return fitting[0].second;
        }
        if (names.empty() && !wanted.empty() && !is_c_ &&
            contains(source_.text, wanted.substr(wanted.rfind(':') + 1))) {
            name_ = wanted;  // a template has no types until it is called
            return call_as_given(wanted + "(x1, y1, x2, y2, u1, v1, u2, v2)");
        }
        throw UnclearCall(names.empty() && !wanted.empty()
                              ? fmt::format("{} has no function {}", source_.request.file.string(), wanted)
                              : fmt::format("{} eight numbers, four points or two segments and gives a truth value or "
                                            "a point; write the call yourself, and if it gives an enum, compare that "
                                            "with its value for a hit",
                                            wanted.empty() ? "no function takes" : wanted + " is not one that takes"));
    }

    // The compiler says if the expression narrows our doubles, and to what.
    CCall call_as_given(const std::string& expression) {
        const std::string probe = fmt::format(
            "void segstep_probe(double x1, double y1, double x2, double y2, double u1, double v1, double u2, double "
            "v2) {{\n"
            "    {} result = ({});\n}}\n",
            inferred(), expression);
        const std::vector<CFunction> functions = survey(probe, "-Wfloat-conversion");
        const auto found = std::ranges::find(functions, "segstep_probe", &CFunction::name);
        CCall call{.expression = '(' + expression + ')', .shown = expression};
        if (found == functions.end() || found->locals.empty() || !read_result(found->locals[0], call))
            throw UnclearCall(expression + " gives neither a truth value nor a point; compare it with something");
        for (std::string_view rest = warnings_; !rest.empty();) {
            const std::string_view line = take_line(rest);
            const std::size_t to = line.find(" to '");
            if (!line.starts_with(call_file) || to == line.npos) continue;
            if (contains(line.substr(to), "float'")) call.numbers = {"float", Precision::f32};
            if (contains(line.substr(to), "int'"))
                call.numbers = {"int", Precision::f64, true, -2147483647, 2147483647};
        }
        return call;
    }

    [[nodiscard]] std::string_view inferred() const { return is_c_ ? "__auto_type" : "auto"; }

    // A function that gives 0 for no hit and 1 for a hit, and fills `point` if the user's gives one.
    [[nodiscard]] std::string caller(const CCall& call) const {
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

    [[nodiscard]] std::string entry_point(const CCall& call) const {
        constexpr std::string_view head = "int segstep_call(const double* n, double* point, char* message)";
        constexpr std::string_view body = "return segstep_meet(n[0], n[1], n[2], n[3], n[4], n[5], n[6], n[7], point);";
        if (is_c_) return fmt::format("{}{} {{ {} }}\n", caller(call), head, body);
        return fmt::format(
            "{}#include <exception>\nextern \"C\" {} try {{ {} }}\n"
            "catch (const std::exception& error) {{ __builtin_strncpy(message, error.what(), 200); return -1; }}\n"
            "catch (...) {{ __builtin_strcpy(message, \"an exception\"); return -1; }}\n",
            caller(call), head, body);
    }

    [[nodiscard]] std::string test_preamble(const CCall& call) const {
        return fmt::format(
            "// Compile with -ffp-contract=off{} and run. It exits with 1 while the function is wrong.\n"
            "#define main main_of_the_file\n#include {}\n#undef main\n\n#include <math.h>\n#include <stdio.h>\n\n{}",
            is_c_ ? " -lm" : " -std=c++20",
            contains(source_.path, "\"") ? '<' + source_.path + '>' : '"' + source_.path + '"', caller(call));
    }

    const Source& source_;
    const Progress* progress_;
    bool is_c_;
    std::string name_, warnings_;
    std::vector<std::string> files_;
};

std::string c_tests(const std::string& preamble, std::span<const TestCase> cases) {
    std::string text = preamble + "\nint main(void) {\n    double point[2] = {0, 0};\n    int failed = 0;\n";
    for (const TestCase& each : cases) {
        text += fmt::format("    if (segstep_meet({}, point) != {:d}", each.arguments, each.hit);
        if (each.point)
            text += fmt::format(" ||\n        !(hypot(point[0] - {}, point[1] - {}) < {:.3g})", each.point->x,
                                each.point->y, each.tolerance);
        text += fmt::format(") {{\n        puts(\"wrong: {}\");\n        failed = 1;\n    }}\n", each.title);
    }
    return text + "    return failed;\n}\n";
}

}  // namespace

Language c_and_cpp() {
    return {[](const Source& source, const Progress* progress) { return CBuild(source, progress).build(); }, c_tests};
}

}  // namespace segstep
