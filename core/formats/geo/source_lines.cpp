#include "core/formats/geo/source_lines.hpp"

#include "core/formats/input/path_builder.hpp"

namespace segstep {
namespace {

void read_source_lines(Reading& reading, FileKind kind) {
    reading.document.kind = kind;
    reading.set_geographic();
    PathBuilder paths(reading);
    std::uint64_t unclosed = 0;
    (kind == FileKind::wkt ? visit_wkt : visit_geojson)(reading, [&](const SourceLine& line) {
        PathOrigin origin = line.origin;
        if (origin.polygon) origin.polygon->unclosed = line.is_unclosed_ring();
        paths.start_path(std::move(origin));
        std::uint32_t position = 0;
        for (const SourceVertex& vertex : line.vertices) paths.add(vertex.point, no_time, ++position);
        if (!line.is_unclosed_ring()) return;
        paths.add(line.vertices.front().point, no_time, ++position);
        ++unclosed;
    });
    reading.note_count("closed", unclosed, "unclosed ring");
    paths.finish();
    reading.document.utf16_mark = reading.input.utf16_mark();
    reading.document.source = std::make_shared<const std::string>(reading.input.take_text());
}

// Looks at the first geometry, to spare reading the rest of a file that will be refused.
void refuse_deep_wkt(const Input& input) {
    int depth = 0;
    for (const char& c : input.start().substr(find_wkt(input.start(), WktSearch::any).value_or(0))) {
        if (c == '(' && ++depth > max_nesting) input.fail_at({&c, 1}, too_deep);
        if (c == ')' && --depth == 0) return;
    }
}

}  // namespace

void read_geojson(Reading& reading) {
    read_source_lines(reading, FileKind::geojson);
}

void read_wkt(Reading& reading) {
    refuse_deep_wkt(reading.input);
    refuse_too_many_points(reading.input, [](char /*before*/, char c) { return c == ','; });
    reading.input.read_all();
    read_source_lines(reading, FileKind::wkt);
}

}  // namespace segstep
