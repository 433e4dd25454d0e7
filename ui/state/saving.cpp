#include "ui/state/saving.hpp"

#include <fmt/core.h>

#include "core/formats/geo/edited_source.hpp"
#include "core/formats/native/segstep_file.hpp"
#include "core/text/ascii.hpp"
#include "ui/state/navigation.hpp"
#include "ui/state/playground.hpp"

namespace segstep::ui {
namespace {

namespace fs = std::filesystem;

// The playground's pair is saved as a scene of two paths.
Document with_scene(Document document) {
    if (document.scene) return document;
    const Pair pair = document.log->pair_of(document.log->rows.front());
    document.log.reset();
    document.scene = std::make_shared<Scene>();
    document.settings.mode = Mode::pairs;
    for (const Segment& line : {pair.line1, pair.line2}) {
        if (line.start == line.end) throw Error("a scene cannot hold a segment of no length; export the trace instead");
        document.scene->start_path();
        document.scene->add_point(line.start);
        document.scene->add_point(line.end);
    }
    return document;
}

void saved(Debugger& debugger, const fs::path& file, const Action& then) {
    debugger.workspace->mark_saved(file.string());
    debugger.workspace->file = file;
    debugger.workspace->file_time = fs::last_write_time(file);
    debugger.preferences.remember(file);
    tell(debugger, "Saved " + file.string());
    if (then) then(debugger);
}

void save_as_segstep(Debugger& debugger, const fs::path& file, const Action& then) {
    const Document document = with_scene(debugger.workspace->to_save());
    write_file(file, [&](const Sink& sink) { write_segstep(document, sink); });
    if (document.source && debugger.workspace->unsaved()) {  // its properties and Z are not in that file
        return tell(debugger, "Saved " + file.string() + ". The edits are not yet in a map file: Ctrl+E writes one.");
    }
    saved(debugger, file, then);
}

bool is_same_file(const fs::path& a, const fs::path& b) {
    std::error_code missing;
    return fs::equivalent(a, b, missing);
}

enum class Form : std::uint8_t { segstep, source };

// The form that a name asks for, or `usual` if it asks for none. Throws Error for one that cannot be written.
Form form_for(const Workspace& workspace, const fs::path& file, Form usual) {
    const Document& document = workspace.document();
    const std::string ending = file.extension().string();
    const bool is_own = workspace.file && is_same_file(file, *workspace.file);
    const bool is_wkt = document.kind == FileKind::wkt;
    if (same_word(ending, ".segstep")) return Form::segstep;
    const bool names_source =
        is_own || (is_wkt ? is_one_of(ending, {".wkt", ".txt", ".csv", ".tsv"})
                          : is_one_of(ending, {".geojson", ".json", ".geojsonl", ".jsonl", ".ndjson"}));
    if (document.source && names_source && !is_same_file(file, workspace.converted_from)) return Form::source;
    const bool names_other = is_one_of(ending, {".geojson", ".json", ".jsonl", ".ndjson", ".wkt", ".csv", ".tsv",
                                                ".gpx", ".shp", ".gpkg", ".kml", ".dxf", ".svg", ".png"});
    if (!names_other && !is_same_file(file, workspace.converted_from) &&
        (!is_own || document.kind == FileKind::segstep))
        return usual;
    throw Error(fmt::format("{} was not written: this can be saved only under a name that ends in {}.segstep",
                            file.filename().string(),
                            !document.source ? ""
                            : is_wkt         ? ".wkt or "
                                             : ".geojson or "));
}

void save_to(Debugger& debugger, const fs::path& file, Form usual, const Action& then) {
    const Workspace& workspace = *debugger.workspace;
    const Action write = [file, then, form = form_for(workspace, file, usual)](Debugger& d) {
        if (form == Form::segstep) return save_as_segstep(d, file, then);
        write_file(file, edited_source(d.workspace->document()));
        saved(d, file, then);
    };
    if (workspace.file && is_same_file(file, *workspace.file) && fs::last_write_time(file) != workspace.file_time) {
        debugger.display.dialog = ChangedOnDiskDialog{file, write, then};
    } else {
        write(debugger);
    }
}

using Report = std::function<void(const Trace&, const Sink&, Progress*)>;

void export_report(Debugger& debugger, std::string_view what, Format format, const Report& write) {
    export_slowly(debugger, fmt::format("Export the {}", what), fmt::format("-{}.{}", what, name(format)),
                  [write, trace = debugger.workspace->analysis().shared_trace()](const Sink& sink, Progress* progress) {
                      write(*trace, sink, progress);
                  });
}

}  // namespace

void ask_where(Debugger& debugger, std::string title, std::string_view ending, FileAction write) {
    stand_still(debugger);
    std::string stem = fs::path(debugger.workspace->document().name).stem().string();
    if (const std::string added = fs::path(ending).stem().string(); stem.ends_with(added))
        stem.resize(stem.size() - added.size());
    const auto& file = debugger.workspace->file;
    choose_file(debugger, {std::move(title), stem + std::string(ending), std::move(write),
                           file ? fs::absolute(*file).parent_path() : ""});
}

void export_slowly(Debugger& debugger, std::string title, std::string_view ending, const SlowWrite& write) {
    if (debugger.jobs.exporting.running()) throw Error("another export is still being written");
    ask_where(debugger, std::move(title), ending, [write](Debugger& d, const fs::path& file) {
        d.jobs.exporting.start("Writing " + file.filename().string(), [&d, write, file](Progress* progress) {
            write_file(file, [&](const Sink& sink) { write(sink, progress); });
            return [&d, file] { tell(d, "Wrote " + file.string()); };
        });
        d.jobs.exporting.collect(a_moment);
    });
}

bool has_unsaved_work(const Debugger& debugger) {
    return (debugger.set_aside ? debugger.set_aside->workspace : debugger.workspace)->unsaved();
}

void after_saving(Debugger& debugger, const Action& then) {
    if (!has_unsaved_work(debugger)) return then(debugger);
    stand_still(debugger);
    debugger.display.dialog = UnsavedDialog{then};
}

bool can_save(const Debugger& debugger) {
    return debugger.workspace->document().scene || debugger.workspace->origin() == Origin::playground;
}

void save(Debugger& debugger, const Action& then) {
    if (debugger.workspace->document().source && debugger.workspace->unsaved()) return export_edited(debugger, then);
    const std::optional<fs::path> file = debugger.workspace->file;
    if (!file || file->extension() != ".segstep") return save_as(debugger, then);
    stand_still(debugger);
    save_to(debugger, *file, Form::segstep, then);
}

void save_as(Debugger& debugger, const Action& then) {
    ask_where(debugger, "Save", ".segstep", [then](Debugger& d, const fs::path& file) {
        const fs::path named = file.has_extension() ? file : fs::path(file) += ".segstep";
        if (named != file && fs::exists(named))
            throw Error(named.string() + " exists; type its full name to replace it");
        save_to(d, named, Form::segstep, then);
    });
}

void save_unsaved_work(Debugger& debugger, const Action& then) {
    if (debugger.set_aside) leave_playground(debugger);
    save(debugger, then);
}

void quit(Debugger& debugger) {
    after_saving(debugger, [](Debugger& d) {
        if (d.set_aside) leave_playground(d);
        d.workspace->autosave.discard();
        d.workspace->autosave.due = false;
        d.host.quitting = true;
    });
}

void export_trace(Debugger& debugger, Format format) {
    const Workspace& workspace = *debugger.workspace;
    StepSelection selection;
    if (workspace.analysis().filter() != nullptr)
        selection.where = Expression(workspace.filter().text, workspace.trace());
    export_report(debugger, "trace", format, [=](const Trace& trace, const Sink& sink, Progress* progress) {
        write_steps(trace, selection, format, sink, progress);
    });
}

void export_untested(Debugger& debugger, Format format) {
    const auto listed = debugger.workspace->analysis().listed_untested();
    export_report(debugger, "untested", format,
                  [format, pairs = std::vector(listed.begin(), listed.end())](
                      const Trace& trace, const Sink& sink, Progress*) { write_untested(trace, pairs, format, sink); });
}

void export_loops(Debugger& debugger, Format format) {
    export_report(debugger, "loops", format,
                  [format, crs = debugger.workspace->document().crs](const Trace& trace, const Sink& sink, Progress*) {
                      write_loops(trace, format, sink, crs);
                  });
}

void export_crossings(Debugger& debugger, Format format) {
    const bool faults = debugger.display.tab == Tab::faults && debugger.workspace->analysis().has_polygons();
    const ContactSelection selection{.rows = faults ? ContactRows::faults : ContactRows::contacts,
                                     .crs = debugger.workspace->document().crs};
    export_report(debugger, faults ? "faults" : "crossings", format,
                  [=](const Trace& trace, const Sink& sink, Progress* progress) {
                      write_crossings(*trace.scene(), selection, format, sink, progress);
                  });
}

void export_edited(Debugger& debugger, const Action& then) {
    if (!debugger.workspace->document().source) {
        throw Error(std::string("only a GeoJSON or WKT file can be written back with its edits; ") +
                    (can_save(debugger) ? "Ctrl+S saves any other scene"
                                        : "File > Export writes a log's steps and untested pairs"));
    }
    const bool is_wkt = debugger.workspace->document().kind == FileKind::wkt;
    ask_where(debugger, "Export the edited file", is_wkt ? "-edited.wkt" : "-edited.geojson",
              [then](Debugger& d, const fs::path& file) { save_to(d, file, Form::source, then); });
}

}  // namespace segstep::ui
