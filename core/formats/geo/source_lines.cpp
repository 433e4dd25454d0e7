#include "core/formats/geo/source_lines.hpp"

#include "core/formats/input/path_builder.hpp"

namespace segstep {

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

}  // namespace segstep
