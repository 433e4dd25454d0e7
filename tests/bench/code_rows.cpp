// The user's function. Each figure is the wall time of whole programs, since the work is spread over several.
#include <fmt/format.h>

#include <fstream>
#include <set>

#include "segstep/segstep.hpp"
#include "tests/bench/measure.hpp"
#include "tests/bench/rows.hpp"

namespace segstep::bench {
namespace {

const std::filesystem::path source_folder = SEGSTEP_SOURCE_DIR;
const std::filesystem::path functions = source_folder / "tests/bench/functions";

// A verdict may be wrong, and the exit status then 1.
std::string segstep_output(std::vector<std::string> words) {
    words.insert(words.begin(),
                 {"/bin/sh", "-c", "\"$@\" 2>/dev/null; [ $? -le 1 ]", "sh", program_beside_this("segstep")});
    return output_of(words);
}

void trail_row(const std::string& language, const std::string& interpreter, const std::string& function) {
    const std::string trail = source_folder / "../shared/data/sapimouse.csv";
    if (!std::filesystem::exists(trail)) return fmt::print(stderr, "skipped: ../shared/data/sapimouse.csv is absent\n");
    const std::string file = functions / function, pairs = program_beside_this("pairs.f64");
    const std::string log =
        segstep_output({"trace", trail, "--code", file, "--format", "csv", "--fields", "x1,y1,x2,y2,u1,v1,u2,v2,hit"});
    const auto calls = read_text(log, "calls").log;
    std::size_t hits = 0;
    std::ofstream stream(pairs, std::ios::binary);
    for (const LogRow& row : calls->rows) {
        const Pair pair = calls->pair_of(row);
        stream.write(reinterpret_cast<const char*>(&pair), sizeof pair);
        hits += row.hit ? 1 : 0;
    }
    stream.close();

    std::string ours, theirs;
    const std::vector<double> seconds =
        best_seconds({[&] { ours = segstep_output({"check", trail, "--code", file, "--format", "json"}); },
                      [&] { theirs = output_of({"/usr/bin/env", interpreter, file, pairs}); }},
                     9, Clock::wall);
    std::filesystem::remove(pairs);
    require_agreement(std::stoul(theirs) == hits && ours.find(fmt::format("\"hits\":{},", hits)) != ours.npos,
                      function);
    print_row(fmt::format("`check` of sapimouse.csv by a {} function ({} calls)", language, calls->rows.size()),
              as_time(seconds[0]), "a plain loop " + as_time(seconds[1]), seconds[0] / seconds[1], at_most(3));
}

// Each neighbour takes four points too, so every one has to be tried.
std::filesystem::path crowded(const std::string& name, const std::string& neighbour) {
    std::ifstream original(functions / name);
    const std::filesystem::path file = program_beside_this("fifty_" + name);
    std::ofstream stream(file);
    for (int i = 1; i < 50; ++i) stream << fmt::format(fmt::runtime(neighbour), i);
    stream << original.rdbuf();
    return file;
}

void hunt_row(const std::string& languages, const std::set<std::string>& endings,
              std::vector<std::filesystem::path> files, double most_seconds) {
    for (const char* folder : {"tests/bench/functions", "../shared/functions", "../shared/hunts/calls",
                               "../shared/hunts/causes", "../shared/hunts/shapes", "../shared/hunts/languages"}) {
        if (!std::filesystem::exists(source_folder / folder)) continue;
        for (const auto& entry : std::filesystem::directory_iterator(source_folder / folder)) {
            if (endings.contains(entry.path().extension())) files.push_back(entry);
        }
    }
    std::pair<double, std::string> slowest;
    for (const std::filesystem::path& file : files) {
        const double seconds = best_seconds({[&] { segstep_output({"hunt", "--code", file}); }}, 2, Clock::wall)[0];
        slowest = std::max(slowest, {seconds, file.filename()});
    }
    print_row(fmt::format("`hunt`, the slowest of {} files in {} ({})", files.size(), languages, slowest.second),
              as_time(slowest.first), as_time(most_seconds), slowest.first / most_seconds, at_most(1));
}

// Gives a copy of a function with one text in place of another.
std::filesystem::path with_slip(const std::string& name, const std::string& right, const std::string& wrong) {
    std::ifstream original(functions / name);
    std::string text{std::istreambuf_iterator<char>(original), {}};
    const std::filesystem::path file = program_beside_this("slipped_" + name);
    std::ofstream(file) << text.replace(text.find(right), right.size(), wrong);
    return file;
}

// The second fault has no small fix, so the whole search is made.
void mend_rows(const std::string& language, const std::string& name, double most_seconds) {
    for (const bool has_fix : {true, false}) {
        const std::string file =
            with_slip(name, "gx * sy - gy * sx", has_fix ? "gx * sy - gy * sy" : "sx * gx * gy + 7");
        std::string output;
        const double seconds =
            best_seconds({[&] { output = segstep_output({"mend", "--code", file}); }}, 2, Clock::wall)[0];
        require_agreement(output.starts_with("---") == has_fix, name);
        print_row(fmt::format("`mend` of 30 lines of {}, {}", language, has_fix ? "with a fix" : "with none to find"),
                  as_time(seconds), as_time(most_seconds), seconds / most_seconds, at_most(1));
    }
}

void saving_row(const std::string& language, const std::string& name) {
    constexpr double most_seconds = 0.5;
    const std::filesystem::path timer = program_beside_this("save_timer");
    if (!std::filesystem::exists(timer)) return fmt::print(stderr, "skipped: this build has no window\n");
    const double seconds =
        std::stod(output_of({timer, source_folder / "examples/trail.csv", with_slip(name, "gy * sx", "gy * sy")}));
    print_row(fmt::format("from saving a {} file to new verdicts, the slowest of 5", language), as_time(seconds),
              as_time(most_seconds), seconds / most_seconds, at_most(1));
}

}  // namespace

void mending_rows() {
    mend_rows("Python", "thirty.py", 3);
    mend_rows("JavaScript", "thirty.js", 3);
    mend_rows("C", "thirty.c", 20);
    mend_rows("C++", "thirty.cpp", 20);
    mend_rows("C#", "Thirty.cs", 20);
    mend_rows("Java", "Thirty.java", 20);
    saving_row("Python", "thirty.py");
    saving_row("JavaScript", "thirty.js");
}

void code_rows() {
    trail_row("Python", "python3", "shares.py");
    trail_row("JavaScript", "node", "shares.js");
    hunt_row("Python and JavaScript", {".py", ".js", ".mjs", ".html"},
             {crowded("shares.py", "def further{0}(a, b, c, d):\n    return a[0] * b[1] - c[1] * d[0] > {0}\n"),
              crowded("shares.js", "function further{0}(a, b, c, d) {{ return a.x * b.y - c.y * d.x > {0}; }}\n")},
             2);
    hunt_row("C and C++", {".c", ".cpp"},
             {crowded("shares.cpp",
                      "struct P{0} {{ float x, y; }};\nbool further{0}(P{0} a, P{0} b, P{0} c, P{0} d) {{ "
                      "return a.x * b.y - c.y * d.x > {0}; }}\n")},
             5);
    const std::string neighbour =
        "class Further{0} {{ static {1} further(Vec a, Vec b, Vec c, Vec d) {{ return a.x * b.y - c.y * d.x > {0}; }} "
        "}}\n";
    hunt_row("C#", {".cs"}, {crowded("Thirty.cs", std::string(neighbour).replace(neighbour.find("{1}"), 3, "bool"))},
             5);
    hunt_row("Java", {".java"},
             {crowded("Thirty.java", std::string(neighbour).replace(neighbour.find("{1}"), 3, "boolean"))}, 5);
}

}  // namespace segstep::bench
