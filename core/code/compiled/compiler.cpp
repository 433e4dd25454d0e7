#include "core/code/compiled/compiler.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "core/code/compiled/program_format.hpp"
#include "core/system/programs.hpp"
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

std::string folder_of(const std::filesystem::path& file) {
    return file.parent_path().string();
}

}  // namespace

Compiler::Compiler(const Source& source, bool is_c, const Progress* progress)
    : source_(source), is_c_(is_c), progress_(progress), users_flags_(shell_words(source.request.cflags)) {}

std::string Compiler::including(const std::string& path) const {
    return fmt::format("#define main main_of_the_file\n#include {}\n#undef main\n{}",
                       contains(path, '"') ? '<' + path + '>' : '"' + path + '"',
                       is_c_ ? "" : "struct segstep_point { double x, y; };\n");
}

// The user's flags are shell words, as in a Makefile, and come after ours. Only what our work needs comes later still.
Compiler::Words Compiler::with_users_flags(const Words& ours, std::string_view last) const {
    Words words{"-O0",     "-ffp-contract=off",    "-pipe", "-ffunction-sections", "-fdata-sections",
                "-iquote", folder_of(source_.path)};
    // In standard C, a function that is only `inline` is not defined for the linker.
    const Words of_language =
        is_c_ ? Words{"-fgnu89-inline"} : Words{"-std=gnu++20", "-fno-access-control", "-Wno-narrowing"};
    for (const Words& more : {of_language, ours, users_flags_, Words{"-g", "-fno-lto", "-w", "-lm"}})
        words.insert(words.end(), more.begin(), more.end());
    if (!last.empty()) words.emplace_back(last);
    return words;
}

ToolReport Compiler::run(const Words& words) const {
    const char* chosen = std::getenv(is_c_ ? "CC" : "CXX");
    Words command = shell_words(chosen != nullptr ? chosen : "");
    if (command.empty()) command = {command_for_program(is_c_ ? "cc" : "c++")};
    command.insert(command.end(), words.begin(), words.end());
    return run_tool(command, {"LC_ALL=C"}, progress_);
}

// The copies stand in a tree like that of the originals, so that an edited header is found in its place. What is not
// there is looked for beside the originals.
std::string Compiler::including_copies(Words& flags) const {
    FileTexts copies = source_.edited;
    copies.try_emplace(source_.path, source_.text);
    const auto copy_of = [&](const std::filesystem::path& path) {
        return std::filesystem::path(source_.folder / "copies") / path.relative_path();
    };
    for (const auto& [path, text] : copies) {
        std::filesystem::create_directories(copy_of(path).parent_path());
        write_scratch_file(copy_of(path), fmt::format("#line 1 {}\n{}", c_string(path), without_byte_order_mark(text)));
        flags.insert(flags.end(), {"-iquote", folder_of(path)});
    }
    if (is_clang()) flags.emplace_back("-ferror-limit=0");
    constexpr std::string_view in_c = "int segstep_is_on(unsigned);\n#define segstep_on(n) segstep_is_on(n)\n";
    constexpr std::string_view in_cpp =
        "extern \"C\" int segstep_is_on(unsigned);\n"
        "#define segstep_on(n) (!__builtin_is_constant_evaluated() && segstep_is_on(n))\n";
    return std::string(is_c_ ? in_c : in_cpp) + including(copy_of(source_.path).string());
}

bool Compiler::is_clang() const {
    return contains(run({"--version"}).text, "clang");
}

std::string Compiler::build(Pieces& pieces, const Ending& ending, Words flags, std::string_view last_flags) {
    const std::string unit = source_.folder / (is_c_ ? "unit.c" : "unit.cpp");
    const std::string program = name_for_program(source_.folder / fmt::format("program{}", ++programs_));
    flags.insert(flags.end(), {unit, "-o", program});
    const std::string opening = source_.edited.empty() ? including(source_.path) : including_copies(flags);
    for (;;) {
        std::string text = "#line 1 \"segstep-call\"\n" + opening;
        for (std::size_t i = 0; i < pieces.size(); ++i) {
            if (!pieces[i].empty()) text += fmt::format("#line 1 \"{}\"\n{}\n", piece_name(i), pieces[i].front());
        }
        write_scratch_file(unit, text + "#line 1 \"segstep-call\"\n" + ending(pieces));
        const ToolReport report = run(with_users_flags(flags, last_flags));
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
    const ToolReport report =
        run({"-x", "c", "-c", "-O1", "-fPIC", unpack_harness("segstep_harness.c", source_.folder), "-o", object});
    if (!report.succeeded) throw Error("the compiler cannot build a plain C file:\n" + report.text);
    return harness_object_ = object;
}

std::string Compiler::build_for_survey(Pieces pieces, const std::string& ending) {
    Words flags = flags_for_loose_ends();
    if (is_clang())
        flags.insert(flags.end(), {"-femit-all-decls", "-fstandalone-debug", "-ferror-limit=0"});
    else
        flags.insert(flags.end(), {"-fkeep-inline-functions", "-femit-class-debug-always"});
    return build(pieces, [&](const Pieces&) { return ending; }, flags, "-O0");  // so that no function is dropped
}

std::string Compiler::build_for_trials(Pieces& pieces, const Ending& ending) {
    Words flags = flags_for_loose_ends();
    flags.insert(flags.end(), {harness_object(), "-Wl,--gc-sections"});
    return build(pieces, ending, flags, "-g0");
}

std::string Compiler::build_for_use(const std::string& ending) {
    Pieces none;
    Words flags = flags_for_unused_loose_ends();
    flags.push_back(harness_object());
    return build(none, [&](const Pieces&) { return ending; }, flags);
}

std::string Compiler::complaint_of_linker(const std::string& ending) try {
    Pieces none;
    build(none, [&](const Pieces&) { return ending; }, {harness_object(), "-Wl,--gc-sections"});
    return "";
} catch (const Error& error) {
    return fmt::format("\n{}\nName the other source files with --cflags.", error.what());
}

}  // namespace segstep
