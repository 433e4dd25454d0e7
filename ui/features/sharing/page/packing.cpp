#include "ui/features/sharing/page/packing.hpp"

#include <algorithm>
#include <cereal/archives/portable_binary.hpp>
#include <cereal/types/array.hpp>
#include <cereal/types/memory.hpp>
#include <cereal/types/optional.hpp>
#include <cereal/types/string.hpp>
#include <cereal/types/vector.hpp>
#include <sstream>

#include "core/text/ascii.hpp"
#include "segstep/step.hpp"
#include "ui/canvas/words.hpp"

// Binding every member by name means that a new one fails to compile here, and is not silently left out.
#define SEGSTEP_PACK(Type, ...)                     \
    template <class Archive>                        \
    void serialize(Archive& archive, Type& whole) { \
        auto& [__VA_ARGS__] = whole;                \
        archive(__VA_ARGS__);                       \
    }

namespace segstep {

SEGSTEP_PACK(Point, x, y)
SEGSTEP_PACK(Segment, start, end)
SEGSTEP_PACK(Place, line, feature, ring, vertex)
SEGSTEP_PACK(PolygonRing, geometry, part, ring, unclosed, outline, layer)
SEGSTEP_PACK(PathOrigin, name, place, one_point_a_line, polygon, cells)
SEGSTEP_PACK(Path, origin, first_segment, segment_count)
SEGSTEP_PACK(CollapsedRing, origin, point)
SEGSTEP_PACK(Press, path, time_ms, point)
SEGSTEP_PACK(LogPath, segments, ring, want, name, layer, against, start)
SEGSTEP_PACK(LogFrame, number, segments, paths, shapes)
SEGSTEP_PACK(LogValue, name, value, text)
SEGSTEP_PACK(LogRow, point, frame, seg1, seg2, line, at, first_value, value_count, precision, hit, has_point, reversed1,
             reversed2)
SEGSTEP_PACK(SkippedPair, frame, seg1, seg2)
SEGSTEP_PACK(Pair, line1, line2)
SEGSTEP_PACK(ShapePair, first, second)
SEGSTEP_PACK(Diagnosis, cause, evidence, twin, advice, statistics, function_name, twin_shapes)
SEGSTEP_PACK(KnownCauses, touch, line1, line2, by_row)
SEGSTEP_PACK(Log, rows, frames, sources, value_names, values, has_verdicts, texts, layer_lists, layers, value_is_text,
             path_frames, standing, invalid_rows, known_causes, skipped, has_shapes, set_aside)

template <class Archive>
void serialize(Archive& archive, Settings& settings) {
    auto& [method, precision, mode, touch, nudge, lifetime_ms, min_area, line1, line2, function, search, cell,
           touch_of_areas, inside] = settings;
    archive(method, precision, mode, touch, nudge, lifetime_ms, min_area, line1, line2, search, cell, touch_of_areas,
            inside);
}

template <class Archive>
void serialize(Archive& archive, Document& document) {
    auto& [name, kind, scene, log, settings, geographic, y_up, note, step, bookmarks, source, converted, crs,
           cell_names, utf16_mark, names_method, remarks] = document;
    archive(name, kind, scene, log, settings, geographic, y_up, note, step, bookmarks, crs, cell_names);
}

template <class Archive>
void serialize(Archive& archive, SourceForPage& source) {
    std::string file = source.request.file.string();
    archive(file, source.request.name, source.request.call, source.request.shapes, source.text);
    source.request.file = file;
}

template <class Archive>
void save(Archive& archive, const Shape& shape) {
    archive(shape.kind(), shape.numbers());
}

template <class Archive>
void load(Archive& archive, Shape& shape) {
    ShapeKind kind{};
    std::vector<double> numbers;
    archive(kind, numbers);
    shape = {kind, numbers};
}

template <class Archive>
void save(Archive& archive, const Scene& scene) {
    archive(std::vector(scene.paths().begin(), scene.paths().end()),
            std::vector(scene.presses().begin(), scene.presses().end()),
            std::vector(scene.collapsed_rings().begin(), scene.collapsed_rings().end()));
    for (PointIndex i = 0; i < scene.points().size(); ++i)
        archive(scene.points()[i], scene.time_of(i), scene.position_of(i));
}

template <class Archive>
void load(Archive& archive, Scene& scene) {
    std::vector<Path> paths;
    std::vector<Press> presses;
    std::vector<CollapsedRing> collapsed_rings;
    archive(paths, presses, collapsed_rings);
    for (const CollapsedRing& ring : collapsed_rings) scene.add_collapsed_ring(ring);
    auto press = presses.begin();
    for (Path& path : paths) {
        scene.start_path(std::move(path.origin));
        for (SegmentIndex i = 0; i <= path.segment_count; ++i) {
            Point point;
            double time_ms = 0;
            std::uint32_t position = 0;
            archive(point, time_ms, position);
            scene.add_point(point, time_ms, position);
        }
        for (; press != presses.end() && press->path < scene.paths().size(); ++press)
            scene.add_press(press->point, press->time_ms);
    }
}

}  // namespace segstep

namespace segstep::ui {

std::string packed(const Shared& shared) {
    Document document = shared.document;
    document.name = std::filesystem::path(document.name).filename().string();
    document.note = note_for_window(document);
    const std::string& whole_name = shared.document.name;
    for (std::size_t at = 0; whole_name != document.name && (at = document.note.find(whole_name)) != std::string::npos;)
        document.note.replace(at, whole_name.size(), document.name);
    const auto has_folder = [](const std::string& at) { return without_folders(at) != at; };
    if (document.log && std::ranges::any_of(document.log->sources, has_folder)) {
        document.log = std::make_shared<Log>(*document.log);
        for (std::string& at : document.log->sources) at = std::string(without_folders(at));
    }
    std::ostringstream bytes;
    cereal::PortableBinaryOutputArchive{bytes}(document, shared.is_playground, shared.line, shared.mapped_end,
                                               shared.source);
    return bytes.str();
}

Shared unpacked(const std::string& bytes) {
    std::istringstream stream(bytes);
    Shared shared;
    try {
        cereal::PortableBinaryInputArchive{stream}(shared.document, shared.is_playground, shared.line,
                                                   shared.mapped_end, shared.source);
    } catch (const cereal::Exception&) {
        throw Error("the document in this page is cut short; ask for the page again");
    }
    return shared;
}

}  // namespace segstep::ui
