// Any GeoJSON or WKT that opens is unchanged by no edits, and reads back as its scene after any.
#include "core/formats/geo/edited_source.hpp"

#include <algorithm>
#include <cstdint>
#include <random>
#include <string>

#include "core/formats/geo/geo_formats.hpp"
#include "tests/fuzz/require.hpp"

using namespace segstep;
using test::require;

namespace {

// Moves, deletes and inserts vertices between each path's second point and its last.
std::shared_ptr<Scene> edited(const Scene& old, std::mt19937& random) {
    auto scene = std::make_shared<Scene>();
    for (PathIndex path = 0; path < old.paths().size(); ++path) {
        scene->start_path(old.paths()[path].origin);
        const auto points = old.points_of(path);
        for (PointIndex i = 0; i < points.size(); ++i) {
            const auto choice = i < 2 || i + 1 == points.size() ? 3 : random() % 6;
            const Point elsewhere{static_cast<double>(random() % 8) / 4, points[i].y};
            if (choice == 0) scene->add_point(elsewhere);
            if (choice == 1) continue;
            scene->add_point(choice == 2 ? elsewhere : points[i], no_time, old.position_of(old.first_point(path) + i));
        }
    }
    return scene;
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string text(data, data + size);
    Document document;
    try {
        document = read_text(text, "input");
    } catch (const Error&) {
        return 0;
    }
    if (!document.source) return 0;
    require(edited_source(document) == *document.source, "no edits change nothing");

    std::mt19937 random(size);
    document.scene = edited(*document.scene, random);
    // With the same reader, since text around WKT can be a table too, and one comma more may tip the guess.
    const std::string written = edited_source(document);
    Reading again{Input(written, "edited", nullptr)};
    (document.kind == FileKind::wkt ? read_wkt : read_geojson)(again);
    require(std::ranges::equal(again.document.scene->points(), document.scene->points()), "edits read back");
    return 0;
}
