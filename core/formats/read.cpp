#include "core/formats/read.hpp"

#include <fmt/format.h>

#include "core/formats/format_hints.hpp"
#include "core/model/edits.hpp"

namespace segstep {
namespace {

void note_ignored_options(Reading& reading, const InputFormat& format) {
    const FileKind kind = reading.document.kind;
    const ReadOptions& options = reading.options;
    const bool has_columns = kind == FileKind::points || kind == FileKind::trials || kind == FileKind::strokes;
    if (!has_columns && !(options.x + options.y).empty())
        reading.note("ignored --x and --y, which choose a table's columns");
    if (!has_columns && kind != FileKind::literal && options.shape)
        reading.note(fmt::format("ignored --as, which does not apply to {}", format.name));
    if (!has_columns && kind != FileKind::geojson && kind != FileKind::wkt && !options.id.empty())
        reading.note(fmt::format("ignored --id, which does not apply to {}", format.name));
}

void keep_one_path(Reading& reading, PathIndex path) {
    Document& document = reading.document;
    const Scene& all = *document.scene;
    require_path(document, path);
    if (all.paths().size() == 1) return;
    document.scene = std::make_shared<Scene>(only_path(all, path));
    document.step.reset();  // steps were numbered through all the paths
    document.bookmarks.clear();
}

Document read_whole(Reading reading) {
    read_document(reading);
    return std::move(reading.document);
}

}  // namespace

void require_path(const Document& document, PathIndex path) {
    if (document.log) throw Error(document.name + ": --path does not apply to a comparison log");
    const std::size_t count = document.scene->paths().size();
    if (path >= count)
        throw Error(fmt::format("{}: --path is {}, but the file has {}", document.name, std::uint64_t{path} + 1,
                                counted(count, "path")));
}

OpenLog read_document(Reading& reading) {
    Document& document = reading.document;
    document.name = reading.input.name();
    while (trimmed_front(reading.input.rest()).empty()) {
        if (!reading.input.read_more()) reading.input.fail(0, "the file is empty");
    }
    FormatHints hints(reading);
    const InputFormat& format = format_of(hints);
    OpenLog log = format.read(reading, hints);
    note_ignored_options(reading, format);
    if (document.log) return log;
    if (reading.options.path) keep_one_path(reading, *reading.options.path);
    if (document.kind == FileKind::segstep) return log;
    if (document.geographic) {
        document.settings.method = Method::exact;
    } else if (document.scene->has_times()) {
        document.settings.mode = Mode::trail;
    }
    return log;
}

Document read_file(const std::filesystem::path& file, const ReadOptions& options, Progress* progress) {
    return read_whole({Input(file, progress), options});
}

Document read_text(std::string text, const std::string& name, const ReadOptions& options, Progress* progress) {
    return read_whole({Input(std::move(text), name, progress), options});
}

}  // namespace segstep
