#include "ui/shell/files/keeping.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/formats/geo/edited_source.hpp"
#include "core/formats/native/segstep_file.hpp"
#include "core/model/shape_text.hpp"
#include "ui/shell/feature.hpp"
#include "ui/shell/files/opening.hpp"

namespace segstep::ui {
namespace {

namespace fs = std::filesystem;

void try_autosave(Debugger& debugger, const std::function<void(Autosave&)>& write) {
    if (!debugger.host.autosave_folder || debugger.pointer.stroke.autosave_failed) return;
    try {
        write(debugger.workspace->autosave);
    } catch (const std::runtime_error& error) {
        debugger.pointer.stroke.autosave_failed = true;
        debugger.display.notice = {fmt::format("Autosave is off, so save your work yourself: {}", error.what())};
    }
}

void write_autosave(Workspace& workspace, const fs::path& folder) {
    const WorkState state = state_of(workspace);
    const Document& document = workspace.document();
    std::string work;
    if (workspace.origin() == Origin::pair) {
        if (const ShapePair pair = workspace.only_shapes(); !pair.segments()) {
            work = fmt::format("{}\n{}\n", shape_text(pair.first), shape_text(pair.second));
        } else {
            for (const std::string& number : workspace.numbers_as_typed()) work += number + '\n';
        }
        return workspace.autosave.rewrite(folder, KeptWork::pair, work, state);
    }
    const bool is_drawing = workspace.origin() == Origin::recording;
    if (!is_drawing && document.scene->points().size() > 1'000'000)
        throw Error("copying more than a million points would hold up each edit");
    if (document.source) {
        work = edited_file(document);
    } else {
        write_segstep(state.document, [&](std::string_view piece) { work += piece; });
    }
    workspace.autosave.rewrite(folder, is_drawing ? KeptWork::drawing : KeptWork::edits, work, state);
}

void recover_scene(Debugger& debugger, const AbandonedAutosave& autosave) {
    const std::optional<WorkState>& state = autosave.state;
    Document document = read_file(autosave.file, {.id = state ? state->id : ""});
    if (!subject_of(document)->can_be_edited()) throw Error("it holds no points");
    document.name = autosave.name;
    document.note.clear();
    document.remarks.clear();
    const bool place_is_known = state && state->segments == document.scene->segment_count();
    if (state) {
        document.kind = state->document.kind;
        document.settings = state->document.settings;
        document.y_up = state->document.y_up;
        document.step = state->document.step;
        document.bookmarks = state->document.bookmarks;
        if (state->has_outlines && document.source) *document.scene = with_rings_as_outlines(*document.scene);
        if (!state->layer_starts.empty() && document.source)
            *document.scene = with_layers(*document.scene, state->layer_starts);
    }
    const bool is_drawing = autosave.kind == KeptWork::drawing;
    show(debugger, traced(std::move(document), nullptr), is_drawing ? Origin::recording : Origin::file);
    Workspace& workspace = *debugger.workspace;
    const Trace& trace = workspace.trace();
    const Cursor end = after_head(trace, trace.head_count());
    if (is_drawing && !place_is_known) workspace.steer().move_to(end);
    debugger.pointer.stroke.origin_ms = debugger.host.now_ms - std::fmax(trace.subject().time_of_end(end.head), 0);
    workspace.mark_unsaved();
    if (!state) return;
    if (!state->file.empty()) workspace.file = state->file;
    workspace.file_time = state->file_time;
    workspace.converted_time = state->converted_time;
    workspace.converted_from = state->converted_from;
    workspace.rereading.options.id = state->id;
    if (state->chosen_path && state->chosen_path < workspace.document().scene->paths().size())
        workspace.choose_path(state->chosen_path);
}

}  // namespace

WorkState state_of(const Workspace& workspace) {
    WorkState state{workspace.to_save()};
    if (workspace.trace().subject().can_be_edited() && !state.document.scene->paths().empty()) {
        const Scene* scene = state.document.scene.get();
        state.segments = scene->segment_count();
        std::uint32_t layer = 0;
        for (const Path& path : scene->paths()) {
            const auto& ring = path.origin.polygon;
            if (!ring) continue;
            state.has_outlines = state.has_outlines || ring->outline;
            if (std::exchange(layer, ring->layer) != ring->layer)
                state.layer_starts.push_back(path.origin.place.feature - 1);
        }
    }
    state.chosen_path = workspace.chosen_path();
    if (workspace.file) state.file = fs::absolute(*workspace.file);
    if (!workspace.converted_from.empty()) state.converted_from = fs::absolute(workspace.converted_from);
    state.file_time = workspace.file_time;
    state.converted_time = workspace.converted_time;
    state.id = workspace.rereading.options.id;
    return state;
}

void rewrite_autosave(Debugger& debugger) {
    debugger.workspace->autosave.due = false;
    try_autosave(debugger, [&](Autosave&) { write_autosave(*debugger.workspace, *debugger.host.autosave_folder); });
}

void append_to_autosave(Debugger& debugger, std::string_view lines) {
    try_autosave(debugger, [&](Autosave& file) { file.append(lines); });
}

void keep_autosave(Debugger& debugger) {
    Workspace& workspace = *debugger.workspace;
    Autosave& autosave = workspace.autosave;
    if (debugger.pointer.drag.changes_geometry || debugger.pointer.stroke.recording || workspace.tracing().running())
        return;
    if (autosave.due) {
        const bool holds_work =
            workspace.origin() == Origin::pair ? workspace.history().can_undo() : workspace.unsaved();
        if (holds_work) return rewrite_autosave(debugger);
        autosave.discard();
        autosave.due = false;
    } else if (autosave.state_due && autosave.exists() && !debugger.playback.playing) {
        try_autosave(debugger, [&](Autosave& file) { file.keep_state(state_of(workspace)); });
    }
}

void offer_autosave(Debugger& debugger) {
    debugger.display.recoverable =
        autosave_to_offer(debugger.host.autosave_folder.value(), debugger.workspace->file.value_or(""));
}

void discard_offered_autosave(Debugger& debugger) {
    const AbandonedAutosave offered = debugger.display.recoverable.value();
    offered.remove();
    debugger.display.recoverable = autosave_to_offer(offered.file.parent_path());
}

void recover_autosave(Debugger& debugger, const AbandonedAutosave& autosave) {
    const fs::path folder = autosave.file.parent_path();
    try {
        if (!is_taken_by_feature(&Feature::takes_autosave, debugger, autosave)) recover_scene(debugger, autosave);
    } catch (const Error& error) {
        const fs::path aside = autosave.file.string() + ".damaged";
        std::error_code gone;
        fs::rename(autosave.file, aside, gone);
        debugger.display.recoverable = autosave_to_offer(folder);
        throw Error(fmt::format("that could not be recovered, and is kept as {}: {}", aside.string(), error.what()));
    }
    if (autosave.kind != KeptWork::source) write_autosave(*debugger.workspace, folder);
    autosave.remove();
    debugger.display.recoverable = autosave_to_offer(folder);
}

}  // namespace segstep::ui
