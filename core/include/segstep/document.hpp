// Reading files. A file's kind is recognised by its content.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "segstep/error.hpp"
#include "segstep/log.hpp"
#include "segstep/scene.hpp"
#include "segstep/settings.hpp"

namespace segstep {

enum class FileKind : std::uint8_t { points, trials, strokes, geojson, wkt, gpx, log, segstep, literal };
enum class TimeUnit : std::uint8_t { ms, s, us, ns };
std::span<const std::string_view> names(TimeUnit);

// What a file's points make: open paths, rings of polygons, or a segment of every two.
enum class PathShape : std::uint8_t { path, ring, segments };
std::span<const std::string_view> names(PathShape);

struct ReadOptions {
    // Columns, by name or by number from 1. Empty means found by their names; `t` may be "none".
    std::string x;
    std::string y;
    std::string t;
    std::optional<TimeUnit> time_unit;
    std::optional<PathIndex> path;  // keep this path, as if the file held nothing else
    std::optional<PathShape> shape;
    std::string id;  // the property or column that names a feature or a path
};

// One thing that a reader guessed or skipped, with what to do on the command line if that was wrong.
struct Remark {
    std::string fact;             // "took times to be in ms"
    std::string condition;        // "if not, "
    std::string advice;           // "use --time-unit s"
    bool is_about_shape = false;  // the advice is to set ReadOptions::shape
};

struct Document {
    std::string name;  // as messages give it
    FileKind kind = FileKind::points;
    std::shared_ptr<Scene> scene;  // exactly one of these two is set
    std::shared_ptr<Log> log;
    Settings settings;  // those stored in the file, or the defaults for its kind
    bool geographic = false;
    bool y_up = false;
    std::string note;  // all that was guessed or skipped, or empty
    std::optional<StepIndex> step;
    std::vector<StepIndex> bookmarks;
    std::shared_ptr<const std::string> source;  // the text of GeoJSON or WKT, so that edits can be written into it
    bool converted = false;                     // `source` was made from another format, and must not replace the file
    std::string crs;                            // GeoJSON's member of that name, as JSON, or empty
    std::vector<std::string> cell_names;  // for PathOrigin::cells; empty where a column does not describe whole paths
    std::string utf16_mark;               // the byte-order mark, if `source` came as UTF-16
    bool names_method = false;            // `settings.method` is the file's choice, and no default
    std::vector<Remark> remarks;          // the parts of `note`, where a reader wrote it
};

// An error that other ReadOptions may cure. what() goes on after the fact, with advice for the command line.
class NeedsOptions : public Error {
public:
    NeedsOptions(const std::string& fact, const std::string& advice)
        : Error(advice.empty() ? fact : fact + "; " + advice), fact_(fact) {}

    [[nodiscard]] const char* fact() const { return fact_.what(); }

private:
    Error fact_;  // not a string, whose copy could throw
};

// A table whose columns the user has to choose.
class AmbiguousColumns : public NeedsOptions {
public:
    struct Preview {
        std::vector<std::string> columns;
        std::vector<std::vector<std::string>> rows;  // the first few
    };
    AmbiguousColumns(const std::string& fact, Preview preview, const std::string& advice = "")
        : NeedsOptions(fact, advice), preview_(std::make_shared<Preview>(std::move(preview))) {}
    [[nodiscard]] const Preview& preview() const { return *preview_; }

private:
    std::shared_ptr<const Preview> preview_;
};

// Both throw Error, naming the file, line and cause. The path "-" is standard input.
Document read_file(const std::filesystem::path& file, const ReadOptions& options = {}, Progress* progress = nullptr);
Document read_text(std::string text, const std::string& name, const ReadOptions& options = {},
                   Progress* progress = nullptr);

}  // namespace segstep
