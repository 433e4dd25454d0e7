#include <doctest/doctest.h>

#include <array>

#include "segstep/search.hpp"
#include "tests/real_data.hpp"

using namespace segstep;

namespace {

using Totals = std::array<int, 4>;  // cross, touch, overlap, spike

Totals tally(const Scene& scene, Among among) {
    Totals counts{};
    for (const Crossing& crossing : find_crossings(scene, among))
        ++counts.at(static_cast<std::size_t>(crossing.relation) - 1);
    return counts;
}

}  // namespace

TEST_WITH_SHARED("real files have their known crossings") {
    struct Known {
        std::string file;
        std::size_t paths;
        SegmentIndex segments;
        Totals within_paths;
        std::optional<Totals> among_all;
    };
    const std::vector<Known> files{
        {"sapimouse.csv", 1, 1944, {364, 93, 36, 17}},
        {"balabit", 1, 949, {1394, 37, 4, 9}},
        {"psychopy.csv", 8, 256, {0, 1, 0, 1}},
        {"mousetrap.csv", 57, 3662, {6, 57, 48, 24}},
        {"quickdraw-star.ndjson", 57, 4048, {84, 4, 0, 0}},
        {"lake.gpx", 7, 289, {3, 0, 0, 0}, Totals{14, 0, 0, 0}},
        {"switzerland-kinked.geojson", 1, 749, {2, 0, 0, 0}, Totals{2, 0, 0, 0}},
        {"multi-polygon.geojson", 2, 8, {0, 0, 0, 0}, Totals{2, 0, 0, 0}},
        {"russia.geojson", 214, 36542, {0, 0, 0, 0}, Totals{0, 0, 0, 0}},
        {"uk.wkt", 4, 1686, {0, 0, 0, 0}, Totals{0, 8, 0, 0}},
    };
    for (const Known& known : files) {
        const auto file = test::real_data(known.file);
        CAPTURE(known.file);
        const Document document = read_file(file);
        CHECK(document.scene->paths().size() == known.paths);
        CHECK(document.scene->segment_count() == known.segments);
        CHECK(tally(*document.scene, Among::same_path) == known.within_paths);
        if (known.among_all) CHECK(tally(*document.scene, Among::all_paths) == known.among_all);
    }
}

TEST_WITH_SHARED("real trails have their known steps, loops and wrong verdicts") {
    struct Known {
        std::string file;
        Method method;
        std::uint64_t steps, loops, missed, phantom;
    };
    const std::vector<Known> trails{
        {"sapimouse.csv", Method::slope, 60151, 32, 69, 0},
        {"sapimouse.csv", Method::nudge, 56938, 36, 8, 0},
        {"sapimouse.csv", Method::parametric, 57608, 35, 58, 0},
        {"sapimouse.csv", Method::exact, 56430, 37, 0, 0},
        {"mousetrap.csv", Method::slope, 111379, 13, 88, 0},
        {"mousetrap.csv", Method::nudge, 106109, 27, 13, 0},
        {"mousetrap.csv", Method::parametric, 106987, 25, 62, 0},
        {"mousetrap.csv", Method::exact, 105245, 28, 0, 0},
        {"quickdraw-star.ndjson", Method::slope, 142904, 17, 3, 0},
        {"quickdraw-star.ndjson", Method::nudge, 137357, 19, 0, 0},
        {"quickdraw-star.ndjson", Method::parametric, 137357, 19, 0, 0},
        {"quickdraw-star.ndjson", Method::exact, 137357, 19, 0, 0},
    };
    for (const Known& known : trails) {
        const auto file = test::real_data(known.file);
        INFO(known.file, " with ", name(known.method));
        Document document = read_file(file);
        document.settings.method = known.method;
        const Counts counts = check(Trace(document));
        CHECK(counts.steps == known.steps);
        CHECK(counts.loops == known.loops);
        CHECK(counts.missed == known.missed);
        CHECK(counts.phantom == known.phantom);
    }
}
