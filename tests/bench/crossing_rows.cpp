// Finding all crossings, beside GEOS and CGAL.
#include <fmt/format.h>
#include <fmt/os.h>

#include <algorithm>
#include <cstdio>

#include "core/text/numbers.hpp"
#include "segstep/search.hpp"
#include "tests/bench/measure.hpp"
#include "tests/bench/peers/peers.hpp"
#include "tests/bench/rows.hpp"
#include "tests/bench/workloads.hpp"

namespace segstep::bench {
namespace {

Paths paths_of(const Scene& scene) {
    Paths paths;
    for (PathIndex path = 0; path < scene.paths().size(); ++path) paths.push_back(scene.points_of(path));
    return paths;
}

bool same_pairs(const std::vector<Crossing>& ours, SegmentPairs theirs) {
    std::ranges::sort(theirs);
    return std::ranges::equal(ours, theirs, {}, [](const Crossing& each) { return std::pair(each.seg1, each.seg2); });
}

std::ptrdiff_t best_cutoff(const std::function<SegmentPairs(std::ptrdiff_t)>& cgal) {
    const std::vector<std::ptrdiff_t> cutoffs{100, 300, 1000, 3000, 10000};
    std::vector<std::function<void()>> jobs;
    jobs.reserve(cutoffs.size());
    for (const std::ptrdiff_t cutoff : cutoffs) jobs.emplace_back([&, cutoff] { cgal(cutoff); });
    const std::vector<double> seconds = best_seconds(jobs, 1);
    return cutoffs[std::ranges::min_element(seconds) - seconds.begin()];
}

void crossing_row(const std::string& name, const Scene& scene, Target target, Clock clock = Clock::cpu) {
    const auto geos = geos_crossings(paths_of(scene));
    const auto cgal = cgal_crossings(paths_of(scene));
    const std::vector<Crossing> ours = find_crossings(scene);
    require_agreement(same_pairs(ours, geos()), name + ", GEOS");
    require_agreement(same_pairs(ours, cgal(1000)), name + ", CGAL");

    const std::ptrdiff_t cutoff = best_cutoff(cgal);
    const std::vector<double> seconds =
        best_seconds({[&] { find_crossings(scene); }, geos, [&] { cgal(cutoff); }}, 5, clock);
    print_row(fmt::format("crossings, {} ({} found)", name, grouped(ours.size())), as_time(seconds[0]),
              fmt::format("GEOS {}, CGAL {}", as_time(seconds[1]), as_time(seconds[2])),
              std::min(seconds[1], seconds[2]) / seconds[0], target);
}

// Every border is shared, which is the most work for the judge.
void fault_row() {
    const std::string file = program_beside_this("parcels.wkt");
    auto wkt = fmt::output_file(file);
    constexpr int side = 300;
    for (int i = 0; i < side * side; ++i)
        wkt.print("POLYGON (({0} {1}, {2} {1}, {2} {3}, {0} {3}, {0} {1}))\n", i % side, i / side, i % side + 1,
                  i / side + 1);
    wkt.close();
    const std::string program = program_beside_this("segstep");
    const std::vector<double> seconds = best_seconds({
        [&] { output_of({program, "crossings", file, "--format", "csv", "--faults"}); },
        [&] { output_of({program, "crossings", file, "--format", "csv"}); },
    });
    std::filesystem::remove(file);
    print_row("`crossings --faults`, 90,000 parcels", as_time(seconds[0]), "without the flag " + as_time(seconds[1]),
              seconds[0] / seconds[1], at_most(1.5));
}

}  // namespace

void walk_rows() {
    const auto scene = walk(million);
    const double ours = added_mebibytes([&] { find_crossings(*scene); });
    const double theirs = added_mebibytes(geos_crossings(paths_of(*scene)));
    crossing_row("walk", *scene, at_least(4));
    print_row("the same, memory", as_memory(ours), "GEOS " + as_memory(theirs), ours / theirs, at_most(1));
    crossing_row("walk, wall time", *scene, at_least(10), Clock::wall);
}

void shape_rows() {
    crossing_row("whole pixels", *pixel_walk(million), at_least(2));
    crossing_row("tight clusters", *clusters(million), at_least(2));
    crossing_row("spiral", *spiral(million), at_least(2));
    crossing_row("long among short", *long_among_short(million), at_least(2));
    const auto loose = loose_segments(million);
    crossing_row("loose segments", *loose, at_least(2));
    crossing_row("loose segments, wall time", *loose, at_least(4), Clock::wall);
}

void file_rows() {
    for (const char* name :
         {"sapimouse.csv", "balabit", "psychopy.csv", "mousetrap.csv", "quickdraw-star.ndjson", "lake.gpx",
          "switzerland-kinked.geojson", "multi-polygon.geojson", "russia.geojson", "uk.wkt"}) {
        const auto file = std::filesystem::path(SEGSTEP_SOURCE_DIR) / "../shared/data" / name;
        if (std::filesystem::exists(file)) {
            const auto scene = read_file(file).scene;
            // Half a microsecond matters to nobody.
            crossing_row(name, *scene, scene->segment_count() > 100 ? at_least(2) : Target{});
        } else {
            fmt::print(stderr, "skipped: ../shared/data/{} is absent\n", name);
        }
    }
}

namespace {

std::string walk_as_csv() {
    std::string file = program_beside_this("walk.csv");
    const auto scene = walk(million - 1);
    auto csv = fmt::output_file(file);
    csv.print("x,y\n");
    for (const Point point : scene->points()) csv.print("{},{}\n", point.x, point.y);
    return file;
}

}  // namespace

// ./run has started Wine's server, whose start would otherwise be most of the time.
void windows_rows() {
    const char* exe = std::getenv("SEGSTEP_EXE");
    if (exe == nullptr) return fmt::print(stderr, "skipped: ./run bench windows builds the program for Windows\n");
    const std::string file = walk_as_csv();
    std::string ours, theirs;
    const std::vector<double> seconds = best_seconds(
        {
            [&] { ours = output_of({"/usr/bin/env", "wine", exe, "check", file, "--format", "json"}); },
            [&] { theirs = output_of({program_beside_this("segstep"), "check", file, "--format", "json"}); },
        },
        9, Clock::wall);
    output_of({"/usr/bin/env", "wineserver", "--kill"});
    std::filesystem::remove(file);
    require_agreement(ours == theirs, "check under Wine");
    print_row("`check FILE` under Wine, 1e6 rows of CSV", as_time(seconds[0]), "on Linux " + as_time(seconds[1]),
              seconds[0] / seconds[1], at_most(1.5));
}

void command_rows() {
    fault_row();
    const std::string file = walk_as_csv();
    std::string ours, theirs;
    const std::vector<double> seconds = best_seconds({
        [&] { ours = output_of({program_beside_this("segstep"), "crossings", file, "--count"}); },
        [&] { theirs = output_of({program_beside_this("geos_count"), file}); },
    });
    std::filesystem::remove(file);
    require_agreement(ours == theirs, "crossings --count");
    print_row("`crossings FILE --count`, 1e6 rows of CSV", as_time(seconds[0]),
              "from_chars and GEOS " + as_time(seconds[1]), seconds[1] / seconds[0], at_least(1.5));
}

}  // namespace segstep::bench
