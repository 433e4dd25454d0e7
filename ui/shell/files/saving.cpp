#include "ui/shell/files/saving.hpp"

#include <fmt/format.h>

#include "core/formats/gdal/gdal.hpp"
#include "core/formats/geo/edited_source.hpp"
#include "core/formats/native/segstep_file.hpp"
#include "core/system/platform.hpp"
#include "core/text/ascii.hpp"
#include "ui/shell/feature.hpp"
#include "ui/shell/files/opening.hpp"
#include "ui/shell/navigation.hpp"

namespace segstep::ui {
namespace {

namespace fs = std::filesystem;

// A single pair is saved as a scene of two paths.
Document with_scene(Document document) {
    if (subject_of(document)->can_be_edited()) return document;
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

// "Saved a.segstep", where that is known to be so.
std::string written_text(const Debugger& debugger, std::string_view verb, const fs::path& file) {
    if (debugger.host.written == Written::to_disk) return fmt::format("{} {}", verb, file.string());
    return fmt::format("The browser was asked to download {}", file.filename().string());
}

void saved(Debugger& debugger, const fs::path& file, const Action& then) {
    if (debugger.host.written == Written::as_download_from_frame)
        return tell(debugger, written_text(debugger, "Saved", file) +
                                  ". A frame may forbid that, so your work still counts as not saved.");
    debugger.workspace->mark_saved(file.string());
    debugger.workspace->file = file;
    debugger.workspace->file_time = time_written(file);
    debugger.preferences.remember(file);
    tell(debugger, written_text(debugger, "Saved", file));
    if (then) then(debugger);
}

void save_as_segstep(Debugger& debugger, const fs::path& file, const Action& then) {
    const Document document = with_scene(debugger.workspace->to_save());
    write_file(file, [&](const Sink& sink) { write_segstep(document, sink); });
    if (document.source && debugger.workspace->unsaved()) {  // its properties and Z are not in that file
        return tell(debugger, written_text(debugger, "Saved", file) +
                                  ". The edits are not yet in a map file: Ctrl+E writes one.");
    }
    saved(debugger, file, then);
}

bool is_same_file(const fs::path& a, const fs::path& b) {
    std::error_code missing;
    return fs::equivalent(a, b, missing);
}

enum class Form : std::uint8_t { segstep, source, original };

// The form that a name asks for, or `usual` if it asks for none. Throws Error for one that cannot be written.
Form form_for(const Workspace& workspace, const fs::path& file, Form usual) {
    const Document& document = workspace.document();
    const std::string ending = file.extension().string();
    const bool is_own = workspace.file && is_same_file(file, *workspace.file);
    const bool is_wkt = document.kind == FileKind::wkt;
    if (same_word(ending, ".segstep")) return Form::segstep;
    const std::string own_format = own_format_of(workspace.converted_from);
    if (!own_format.empty() && same_word(ending, own_format)) return Form::original;
    const bool names_source =
        is_own || (is_wkt ? is_one_of(ending, {".wkt", ".txt", ".csv", ".tsv"})
                          : is_one_of(ending, {".geojson", ".json", ".geojsonl", ".jsonl", ".ndjson"}));
    if (document.source && names_source && !is_same_file(file, workspace.converted_from)) return Form::source;
    const bool names_other = is_one_of(ending, {".geojson", ".json", ".jsonl", ".ndjson", ".wkt", ".csv", ".tsv",
                                                ".gpx", ".shp", ".gpkg", ".kml", ".dxf", ".svg", ".png"});
    if (!names_other && !is_same_file(file, workspace.converted_from) &&
        (!is_own || document.kind == FileKind::segstep))
        return usual;
    throw Error(fmt::format("{} cannot be written: this can be saved only under a name that ends in {}{}.segstep",
                            file.filename().string(), own_format.empty() ? "" : own_format + ", ",
                            !document.source ? ""
                            : is_wkt         ? ".wkt or "
                                             : ".geojson or "));
}

// GDAL takes a while, and the user may edit on or open another file meanwhile.
void save_like_original(Debugger& debugger, const fs::path& file, const Action& then) {
    if (debugger.jobs.exporting.running()) throw Error("another export is still being written");
    const Workspace& workspace = *debugger.workspace;
    const fs::path original = workspace.converted_from;
    if (time_written(original) != workspace.converted_time) {
        throw Error(
            fmt::format("{} has changed since it was opened, so the edits may not fit it; save them as .geojson",
                        original.filename().string()));
    }
    debugger.jobs.exporting.start("Saving " + file.filename().string(), [&debugger, document = workspace.document(),
                                                                         original, file, then](Progress* progress) {
        save_in_own_format(document, original, file, progress);
        return [&debugger, document, file, then] {
            Workspace& now = main_workspace(debugger);
            if (now.document().source == document.source) {
                now.converted_from = file;
                now.converted_time = now.file_time = time_written(file);
                now.autosave.state_due = true;
            }
            if (debugger.workspace->document().scene == document.scene) return saved(debugger, file, then);
            tell(debugger, "Saved " + file.string() + ", as it was when you asked");
        };
    });
}

void save_to(Debugger& debugger, const fs::path& file, Form usual, const Action& then) {
    const Workspace& workspace = *debugger.workspace;
    const Form form = form_for(workspace, file, usual);
    if (form == Form::original) return save_like_original(debugger, file, then);
    const Action write = [file, then, form](Debugger& d) {
        if (form == Form::segstep) return save_as_segstep(d, file, then);
        write_file(file, edited_file(d.workspace->document()));
        saved(d, file, then);
    };
    if (workspace.file && is_same_file(file, *workspace.file) && time_written(file) != workspace.file_time) {
        debugger.display.dialog = QuestionDialog{
            file.filename().string() + " has changed on disk",
            "Something else has written it since it was opened. Replacing it loses those changes.",
            {{"Save as...", "Keep both", with(save_as, then)}, {"Replace it", "Write your version over it", write}}};
    } else {
        write(debugger);
    }
}

void check_name_to_save(const Debugger& debugger, const fs::path& file) {
    form_for(*debugger.workspace, file, Form::segstep);
}

void check_name_to_export(const Debugger& debugger, const fs::path& file) {
    const Workspace& workspace = main_workspace(debugger);
    const fs::path& original = workspace.converted_from;
    const bool is_of_original = is_same_file(file, original) ||
                                (same_word(original.extension().string(), ".shp") &&
                                 is_one_of(file.extension().string(), {".shx", ".dbf", ".prj", ".cpg"}) &&
                                 is_same_file(fs::path(file).replace_extension(original.extension()), original));
    const auto is_it = [&](const auto& source) { return is_same_file(file, source.first); };
    if (is_same_file(file, workspace.file.value_or("")) || is_of_original ||
        std::ranges::any_of(debugger.watch.sources, is_it))
        throw Error(file.filename().string() + " is open here, and would be lost: choose another name");
}

void ask_for_name(Debugger& debugger, FileDialog dialog, std::string_view ending,
                  void (*check)(const Debugger&, const fs::path&)) {
    dialog.check = [&debugger, check](const fs::path& file) { check(debugger, file); };
    stand_still(debugger);
    std::string stem = fs::path(debugger.workspace->document().name).stem().string();
    if (const std::string added = fs::path(ending).stem().string(); stem.ends_with(added))
        stem.resize(stem.size() - added.size());
    dialog.name_to_save = stem + std::string(ending);
    if (const auto& file = debugger.workspace->file) dialog.folder = fs::absolute(*file).parent_path();
    choose_file(debugger, std::move(dialog));
}

}  // namespace

void ask_where(Debugger& debugger, std::string title, std::string_view ending, FileAction write) {
    ask_for_name(debugger, {.title = std::move(title), .chosen = std::move(write)}, ending, check_name_to_export);
}

void tell_written(Debugger& debugger, const fs::path& file) {
    tell(debugger, written_text(debugger, "Wrote", file));
}

void export_slowly(Debugger& debugger, std::string title, std::string_view ending, const SlowWrite& write) {
    if (debugger.jobs.exporting.running()) throw Error("another export is still being written");
    ask_where(debugger, std::move(title), ending, [write](Debugger& d, const fs::path& file) {
        d.jobs.exporting.start("Writing " + file.filename().string(), [&d, write, file](Progress* progress) {
            write_file(file, [&](const Sink& sink) { write(sink, progress); });
            return [&d, file] { tell_written(d, file); };
        });
        d.jobs.exporting.collect(a_moment);
    });
}

void export_report(Debugger& debugger, std::string_view what, Format format, const Report& write) {
    export_slowly(debugger, fmt::format("Export the {}", what), fmt::format("-{}.{}", what, name(format)),
                  [write, trace = debugger.workspace->analysis().shared_trace()](const Sink& sink, Progress* progress) {
                      write(*trace, sink, progress);
                  });
}

bool has_unsaved_work(const Debugger& debugger) {
    return main_workspace(debugger).unsaved();
}

void after_saving(Debugger& debugger, const Action& then) {
    if (!has_unsaved_work(debugger)) return then(debugger);
    stand_still(debugger);
    const auto save_first = [then](Debugger& d) {
        return_to_main(d);
        save(d, then);
    };
    debugger.display.dialog = QuestionDialog{
        "Save your changes first?",
        "Points have been drawn or changed, and would be lost.",
        {{"Save...", "Save, then go on", save_first}, {"Don't save", "Go on, and lose the changes", then}}};
}

bool can_save(const Debugger& debugger) {
    return debugger.workspace->trace().subject().can_be_edited() || debugger.workspace->origin() == Origin::pair;
}

void save(Debugger& debugger, const Action& then) {
    const std::optional<fs::path> file = debugger.workspace->file;
    if (!file || file->extension() != ".segstep" ||
        (debugger.workspace->document().source && debugger.workspace->unsaved()))
        return save_as(debugger, then);
    stand_still(debugger);
    save_to(debugger, *file, Form::segstep, then);
}

void save_as(Debugger& debugger, const Action& then) {
    if (debugger.workspace->document().source && debugger.workspace->unsaved()) return export_edited(debugger, then);
    const auto chosen = [then](Debugger& d, const fs::path& file) {
        const fs::path named = file.has_extension() ? file : fs::path(file) += ".segstep";
        if (named != file && fs::exists(named))
            throw Error(named.string() + " exists; type its full name to replace it");
        save_to(d, named, Form::segstep, then);
    };
    ask_for_name(debugger, {.title = "Save", .chosen = chosen}, ".segstep", check_name_to_save);
}

void quit(Debugger& debugger) {
    after_saving(debugger, [](Debugger& d) {
        return_to_main(d);
        call_features(&Feature::closing, d);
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

void export_loops(Debugger& debugger, Format format) {
    export_report(debugger, "loops", format,
                  [format, crs = debugger.workspace->document().crs](const Trace& trace, const Sink& sink, Progress*) {
                      write_loops(trace, format, sink, crs);
                  });
}

void export_contacts(Debugger& debugger, Format format, ContactRows rows) {
    const ContactSelection selection{.rows = rows, .crs = debugger.workspace->document().crs};
    export_report(debugger, rows == ContactRows::faults ? "faults" : "crossings", format,
                  [=](const Trace& trace, const Sink& sink, Progress* progress) {
                      write_crossings(*trace.scene(), selection, format, sink, progress);
                  });
}

void export_edited(Debugger& debugger, const Action& then) {
    if (!debugger.workspace->document().source) {
        throw Error(std::string("only a map can be written back with its edits; ") +
                    (can_save(debugger) ? "Ctrl+S saves any other scene"
                                        : "File > Export writes a log's steps and untested pairs"));
    }
    const bool is_wkt = debugger.workspace->document().kind == FileKind::wkt;
    const std::string own_format = own_format_of(debugger.workspace->converted_from);
    const auto chosen = [then](Debugger& d, const fs::path& file) { save_to(d, file, Form::source, then); };
    ask_for_name(debugger, {.title = "Save the edited map", .chosen = chosen},
                 "-edited" + (!own_format.empty() ? own_format
                              : is_wkt            ? ".wkt"
                                                  : ".geojson"),
                 check_name_to_save);
}

}  // namespace segstep::ui
