// Builds a document's log from rows of text, whichever format they came in.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "core/formats/input/cells.hpp"
#include "core/formats/input/shape_cell.hpp"
#include "core/formats/log/frame_numbers.hpp"

namespace segstep {

inline constexpr std::size_t max_noted_names = 8;  // of layers or keys, so that the note stays short

// x1..v2 come first, in order. `derived` is what trace and cases add, and can be computed again.
enum class LogField : std::uint8_t {
    x1,
    y1,
    x2,
    y2,
    u1,
    v1,
    u2,
    v2,
    hit,
    xi,
    yi,
    precision,
    frame,
    at,
    derived,
    value
};

LogField log_field(std::string_view name);

// One row as it is written. A field that the row lacks is empty.
class LogEntry {
public:
    void clear();
    void set(LogField field, std::string_view key, std::string_view text);
    void set(LogField field, std::string_view text) { fields_[static_cast<std::size_t>(field)] = text; }
    std::string_view operator[](LogField field) const { return fields_[static_cast<std::size_t>(field)]; }

    std::vector<std::pair<std::string_view, std::string_view>> values;
    std::array<ShapeCell, 2> shapes;     // each in place of four coordinates
    std::string_view name, layer, want;  // these four are a path's
    std::vector<std::string_view> against;
    bool has_verdict = false;  // even an empty one
    LineNumber line = 0;

private:
    std::array<std::string_view, static_cast<std::size_t>(LogField::derived)> fields_;
};

class LogBuilder {
public:
    LogBuilder(Reading& reading, bool commas_separate_cells);

    void add_comparison(const LogEntry& entry);
    // The entry gives the frame and precision; `coordinates` are x, y, x, y, ...
    void add_path(const LogEntry& entry, std::span<const std::string_view> coordinates);
    void add_shape(const LogEntry& entry, const ShapeCell& cell);

    void finish();

private:
    // Keeps each distinct text once.
    struct Texts {
        std::vector<std::string>& list;
        std::map<std::string, std::uint32_t, std::less<>> indices;
        std::uint32_t index_of(std::string_view text);
    };

    [[nodiscard]] Precision precision_of(const LogEntry& entry) const;
    [[nodiscard]] bool verdict_of(const LogEntry& entry) const;
    double number_in(const LogEntry& entry, LogField field, Precision precision);
    FrameIndex frame_of(const LogEntry& entry);
    Segment segment_in(const LogEntry& entry, std::size_t which, Precision precision);
    Shape shape_in(const ShapeCell& cell, LineNumber line, Precision precision);
    bool read_geometry(const LogEntry& entry, LogRow& row);
    void add_values(const LogEntry& entry, LogRow& row);
    TextIndex layer_called(std::string_view name);
    void describe(LogPath& path, const LogEntry& entry);
    void add_finite_part(LogPath path, const LogEntry& entry, std::span<const Point> points);
    double coordinate_in(NumberCells& numbers, std::string_view cell, std::string_view name, LineNumber line,
                         Precision precision);
    void note_no_verdict(const LogEntry& entry);
    void reserve_rows();

    Reading& reading_;
    Log& log_;
    NumberCells numbers_;
    NumberCells numbers_in_shapes_;  // to a spreadsheet a shape is text, so it keeps its own decimal mark
    Texts sources_;
    Texts value_names_;
    Texts texts_;
    std::unordered_map<double, FrameIndex> frames_;  // infinity is the frame with no number
    FrameNumbers frame_numbers_{log_};
    std::vector<double> shape_numbers_;
    std::unordered_map<std::string, TextIndex> layer_names_;  // in lower case, of layers and of what paths are against
    std::unordered_set<TextIndex> filled_layers_, linked_layers_;  // those with a path, and those that `against` links
    std::map<std::vector<TextIndex>, TextIndex> layer_lists_{{{}, 0}};
    bool noted_gap_ = false, noted_flaw_ = false;
};

}  // namespace segstep
