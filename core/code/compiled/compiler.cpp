#include "core/code/compiled/compiler.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "core/system/process.hpp"
#include "core/text/ascii.hpp"

namespace segstep {
namespace {

// The compiler names this as the file of our lines, and so tells which piece it complains of.
std::string piece_name(std::size_t index) {
    return fmt::format("segstep-piece-{}", index);
}

std::string c_string(std::string_view text) {
    std::string quoted = "\"";
    for (const char c : text) quoted += c == '"' || c == '\\' ? std::string{'\\', c} : std::string(1, c);
    return quoted + '"';
}

}  // namespace

std::string Compiler::including(const std::string& path) const {
    return fmt::format("#define main main_of_the_file\n#include {}\n#undef main\n{}",
                       contains(path, '"') ? '<' + path + '>' : '"' + path + '"',
                       is_c_ ? "" : "struct segstep_point { double x, y; };\n");
}

// The user's flags are shell words, as in a Makefile, and come after ours. Only what our work needs comes later still.
Compiler::Report Compiler::run(const Words& words, const std::string& flags) const {
    const char* chosen = std::getenv(is_c_ ? "CC" : "CXX");
    const std::string compiler = chosen != nullptr && *chosen != 0 ? chosen : is_c_ ? "cc" : "c++";
    Words command{"/bin/sh", "-c", fmt::format("LC_ALL=C exec 2>&1 {} \"$@\" {}", compiler, flags), "sh"};
    if (!flags.empty()) {
        command.insert(command.end(), {"-O0", "-ffp-contract=off", "-pipe", "-ffunction-sections", "-fdata-sections",
                                       "-iquote", std::filesystem::path(source_.path).parent_path()});
        // In standard C, a function that is only `inline` is not defined for the linker.
        const Words of_language =
            is_c_ ? Words{"-fgnu89-inline"} : Words{"-std=gnu++20", "-fno-access-control", "-Wno-narrowing"};
        command.insert(command.end(), of_language.begin(), of_language.end());
    }
    command.insert(command.end(), words.begin(), words.end());
    Process process(command, Process::Channel::standard);
    process.close_input();
    Report report;
    const auto deadline = Process::Clock::now() + std::chrono::minutes(2);
    while (const auto line = process.receive(deadline, progress_)) report.text += *line + '\n';
    if (!process.ended()) throw Error(compiler + " had not finished after 2 minutes");
    constexpr int not_found_by_shell = 127;
    if (process.exit_status() == not_found_by_shell)
        refuse_as_not_installed(compiler, compiler == "cc" ? "gcc" : compiler == "c++" ? "g++" : compiler);
    report.succeeded = process.succeeded();
    report.text += process.error_output();
    return report;
}

// The copies stand in a tree like that of the originals, so that an edited header is found in its place. What is not
// there is looked for beside the originals.
std::string Compiler::including_copies(Words& flags) const {
    FileTexts copies = source_.edited;
    copies.try_emplace(source_.path, source_.text);
    const auto copy_of = [&](const std::filesystem::path& path) {
        return source_.folder / "copies" / path.relative_path();
    };
    for (const auto& [path, text] : copies) {
        std::filesystem::create_directories(copy_of(path).parent_path());
        write_scratch_file(copy_of(path), fmt::format("#line 1 {}\n{}", c_string(path), without_byte_order_mark(text)));
        flags.insert(flags.end(), {"-iquote", std::filesystem::path(path).parent_path()});
    }
    if (is_clang()) flags.emplace_back("-ferror-limit=0");
    constexpr std::string_view in_c = "int segstep_is_on(unsigned);\n#define segstep_on(n) segstep_is_on(n)\n";
    constexpr std::string_view in_cpp =
        "extern \"C\" int segstep_is_on(unsigned);\n"
        "#define segstep_on(n) (!__builtin_is_constant_evaluated() && segstep_is_on(n))\n";
    return std::string(is_c_ ? in_c : in_cpp) + including(copy_of(source_.path));
}

bool Compiler::is_clang() const {
    return contains(run({"--version"}, "").text, "clang");
}

std::string Compiler::build(Pieces& pieces, const Ending& ending, Words flags, std::string_view last_flags) {
    const std::string unit = source_.folder / (is_c_ ? "unit.c" : "unit.cpp");
    const std::string program = source_.folder / fmt::format("program{}", ++programs_);
    flags.insert(flags.end(), {unit, "-o", program});
    const std::string opening = source_.edited.empty() ? including(source_.path) : including_copies(flags);
    for (;;) {
        std::string text = "#line 1 \"segstep-call\"\n" + opening;
        for (std::size_t i = 0; i < pieces.size(); ++i) {
            if (!pieces[i].empty()) text += fmt::format("#line 1 \"{}\"\n{}\n", piece_name(i), pieces[i].front());
        }
        write_scratch_file(unit, text + "#line 1 \"segstep-call\"\n" + ending(pieces));
        const Report report = run(flags, fmt::format("{} -g -fno-lto -w -lm {}", source_.request.cflags, last_flags));
        if (report.succeeded) return program;
        bool is_our_fault = false;
        for (std::size_t i = 0; i < pieces.size(); ++i) {
            if (pieces[i].empty() || !contains(report.text, piece_name(i) + ':')) continue;
            pieces[i].erase(pieces[i].begin());
            is_our_fault = true;
        }
        if (is_our_fault) continue;
        if (!source_.edited.empty()) throw Error(report.text);  // it is read for the names of the edits at fault
        constexpr std::size_t most_shown = 4000;
        std::string_view complaints = report.text;
        if (complaints.starts_with("In file included from segstep-call")) take_line(complaints);
        const bool lacks_header = contains(complaints, "No such file") || contains(complaints, "file not found");
        throw Error(fmt::format("{} does not compile:\n{}{}", source_.request.file.string(),
                                trimmed(complaints.substr(0, most_shown)),
                                lacks_header ? "\nGive the header's folder with --cflags '-I FOLDER'." : ""));
    }
}

const std::string& Compiler::harness_object() {
    if (!harness_object_.empty()) return harness_object_;
    const std::string object = source_.folder / "harness.o";
    unpack_harness("segstep_guard.h", source_.folder);
    const Report report =
        run({"-x", "c", "-c", "-O1", "-fPIC", unpack_harness("segstep_harness.c", source_.folder), "-o", object}, "");
    if (!report.succeeded) throw Error("the compiler cannot build a plain C file:\n" + report.text);
    return harness_object_ = object;
}

std::string Compiler::build_for_survey(Pieces pieces, const std::string& ending) {
    Words flags = is_clang() ? Words{"-femit-all-decls", "-fstandalone-debug", "-ferror-limit=0"}
                             : Words{"-fkeep-inline-functions", "-femit-class-debug-always"};
    flags.insert(flags.end(), {"-no-pie", "-Wl,--unresolved-symbols=ignore-all"});
    return build(pieces, [&](const Pieces&) { return ending; }, flags, "-O0");  // so that no function is dropped
}

std::string Compiler::build_for_trials(Pieces& pieces, const Ending& ending) {
    return build(pieces, ending, {harness_object(), "-no-pie", "-Wl,--gc-sections,--unresolved-symbols=ignore-all"},
                 "-g0");
}

std::string Compiler::build_for_use(const std::string& ending) {
    Pieces none;
    return build(none, [&](const Pieces&) { return ending; }, {harness_object(), "-Wl,--gc-sections"});
}

}  // namespace segstep
