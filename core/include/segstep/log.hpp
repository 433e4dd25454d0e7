// Comparisons that the user's own code made, or a list of pairs for a built-in method.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "segstep/geometry.hpp"
#include "segstep/settings.hpp"
#include "segstep/shape.hpp"

namespace segstep {

using FrameIndex = std::uint32_t;

using TextIndex = std::uint32_t;  // in Log::texts, where 0 is the empty text

// Which of the pairs that meet a segment has to be compared in, once it has a logged hit.
enum class Want : std::uint8_t { all, any, nearest };
std::span<const std::string_view> names(Want);

// Geometry that should have been tested in its frame. Any other shape is a path of that one part.
struct LogPath {
    std::vector<SegmentIndex> segments;
    bool ring = false;
    Want want = Want::all;
    TextIndex name = 0;
    TextIndex layer = 0;
    TextIndex against = 0;  // in Log::layer_lists
    Point start;
};

struct LogFrame {
    std::optional<double> number;   // as logged; rows that give none share one frame
    std::vector<Segment> segments;  // by first appearance; a segment and its reverse are one
    std::vector<LogPath> paths;

    // It reaches as far as the last that is no segment. Each of those has the diagonal of its bounds in `segments`, or
    // NaN if it has a flaw.
    std::vector<Shape> shapes;

    [[nodiscard]] bool is_segment(SegmentIndex index) const {
        return index >= shapes.size() || shapes[index].kind() == ShapeKind::segment;
    }
    [[nodiscard]] Shape shape(SegmentIndex index) const {
        return index < shapes.size() ? shapes[index] : Shape(segments[index]);
    }
};

struct LogValue {
    std::uint32_t name = 0;  // in Log::value_names
    double value = 0;        // NaN if it is text
    TextIndex text = 0;
};

struct LogRow {
    Point point;
    FrameIndex frame = 0;
    SegmentIndex seg1 = 0;  // in that frame
    SegmentIndex seg2 = 0;
    std::uint32_t line = 0;
    std::uint32_t at = 0;           // in Log::sources
    std::uint32_t first_value = 0;  // in Log::values
    std::uint16_t value_count = 0;
    Precision precision = Precision::f64;  // under f32 the segments already hold floats
    bool hit = false;
    bool has_point = false;
    bool reversed1 = false;  // the row gave that segment end first
    bool reversed2 = false;
};

// A pair that the program chose not to compare. It is no step, and it is not untested.
struct SkippedPair {
    FrameIndex frame = 0;
    SegmentIndex seg1 = 0;  // in that frame
    SegmentIndex seg2 = 0;
};

struct Diagnosis;

// What asking a function showed, in a log of its verdicts. It holds as long as the same answers count as right.
struct KnownCauses {
    Touch touch = Touch::hit;
    Extent line1 = Extent::segment;
    Extent line2 = Extent::segment;
    std::vector<std::shared_ptr<const Diagnosis>> by_row;  // null where the verdict is right

    [[nodiscard]] std::shared_ptr<const Diagnosis> of(std::size_t row, const Settings& settings) const {
        const bool holds = settings.touch == touch && settings.line1 == line1 && settings.line2 == line2;
        return holds && row < by_row.size() ? by_row[row] : nullptr;
    }
};

struct Log {
    std::vector<LogRow> rows;
    std::vector<LogFrame> frames;
    std::vector<std::string> sources{""};  // each distinct `at`
    std::vector<std::string> value_names;
    std::vector<LogValue> values;
    bool has_verdicts = true;  // false for a list of pairs

    std::vector<std::string> texts{""};
    std::vector<std::vector<TextIndex>> layer_lists{{}};
    std::vector<TextIndex> layers;        // all that paths are in, by first appearance
    std::vector<bool> value_is_text;      // for each of value_names: it was never a number
    std::vector<FrameIndex> path_frames;  // of each path, in the order of the file
    std::optional<FrameIndex> standing;   // the frame with no number, if its paths stand in all the others
    std::uint64_t invalid_rows = 0;       // those with a coordinate that is not finite, or a shape with a flaw
    KnownCauses known_causes;
    std::vector<SkippedPair> skipped;
    bool has_shapes = false;        // other than segments
    std::vector<LogRow> set_aside;  // rows that are no steps, since the function under study takes other kinds of shape

    // A frame's numbers go on through the standing segments, so that those need not be stored for each frame.
    [[nodiscard]] const Segment& segment(FrameIndex frame, SegmentIndex index) const {
        const std::vector<Segment>& own = frames[frame].segments;
        return index < own.size() ? own[index] : frames[*standing].segments[index - own.size()];
    }
    [[nodiscard]] std::size_t segment_count(FrameIndex frame) const {
        return frames[frame].segments.size() + (standing && standing != frame ? frames[*standing].segments.size() : 0);
    }

    [[nodiscard]] bool is_of_segments(const LogRow& row) const {
        return !has_shapes || (frames[row.frame].is_segment(row.seg1) && frames[row.frame].is_segment(row.seg2));
    }

    // Of any other row, it gives only what LogFrame::segments holds.
    [[nodiscard]] Pair pair_of(const LogRow& row) const {
        const auto segment = [&](SegmentIndex index, bool reversed) {
            const Segment& s = frames[row.frame].segments[index];
            return reversed ? Segment{s.end, s.start} : s;
        };
        return {segment(row.seg1, row.reversed1), segment(row.seg2, row.reversed2)};
    }
    [[nodiscard]] Shape shape(FrameIndex frame, SegmentIndex index) const {
        const auto own = static_cast<SegmentIndex>(frames[frame].segments.size());
        return index < own ? frames[frame].shape(index) : frames[*standing].shape(index - own);
    }

    [[nodiscard]] ShapePair shapes_of(const LogRow& row) const {
        const auto shape = [&](SegmentIndex index, bool reversed) {
            const Segment& s = frames[row.frame].segments[index];
            return reversed ? Shape(Segment{s.end, s.start}) : frames[row.frame].shape(index);
        };
        return {shape(row.seg1, row.reversed1), shape(row.seg2, row.reversed2)};
    }

    [[nodiscard]] std::span<const LogValue> values_of(const LogRow& row) const {
        return std::span(values).subspan(row.first_value, row.value_count);
    }
};

}  // namespace segstep
