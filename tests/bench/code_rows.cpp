// The user's function. Each figure is the wall time of whole programs, since the work is spread over several.
#include <fmt/format.h>

#include <fstream>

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

}  // namespace

void code_rows() {
    trail_row("Python", "python3", "shares.py");
    trail_row("JavaScript", "node", "shares.js");

    std::vector<std::filesystem::path> files;
    for (const auto& folder : {functions, source_folder / "../shared/functions"}) {
        if (!std::filesystem::exists(folder)) continue;
        for (const auto& entry : std::filesystem::directory_iterator(folder)) {
            if (entry.path().extension() != ".json" && entry.path().extension() != ".md") files.push_back(entry);
        }
    }
    std::pair<double, std::string> slowest;
    for (const std::filesystem::path& file : files) {
        const double seconds = best_seconds({[&] { segstep_output({"hunt", "--code", file}); }}, 2, Clock::wall)[0];
        slowest = std::max(slowest, {seconds, file.filename()});
    }
    print_row(fmt::format("`hunt`, the slowest of {} functions ({})", files.size(), slowest.second),
              as_time(slowest.first), as_time(5), slowest.first / 5, at_most(1));
}

}  // namespace segstep::bench
