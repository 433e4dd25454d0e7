#include "ui/shell/files/opening.hpp"

#include <fmt/format.h>

#include "core/formats/pasted_text.hpp"
#include "core/formats/read.hpp"
#include "core/system/platform.hpp"
#include "core/system/surroundings.hpp"
#include "core/text/numbers.hpp"
#include "ui/canvas/words.hpp"
#include "ui/shell/feature.hpp"
#include "ui/shell/files/saving.hpp"
#include "ui/shell/navigation.hpp"
#include "ui/workspace/framing.hpp"

namespace segstep::ui {
namespace {

namespace fs = std::filesystem;

Notice refusal_of(const Error& error, const Rereading& rereading) {
    const auto* curable = dynamic_cast<const NeedsOptions*>(&error);
    return {.text = error.what(),
            .is_error = true,
            .refused = rereading,
            .beside_button = curable != nullptr ? curable->fact() : ""};
}

void show_refusal(Debugger& debugger, Notice refusal) {
    refusal.about = debugger.workspace->analysis().shared_trace();
    debugger.display.notice = std::move(refusal);
}

void load(Debugger& debugger, std::string label, const std::function<Action(Progress*)>& prepare,
          const Rereading& rereading) {
    debugger.jobs.loading.start(std::move(label), [&debugger, prepare, rereading](Progress* progress) -> Job::Delivery {
        try {
            return [&debugger, rereading, then = prepare(progress)] {
                then(debugger);
                debugger.workspace->rereading = rereading;
            };
        } catch (const AmbiguousColumns& error) {
            return [&debugger, dialog = ColumnsDialog{error.fact(), error.preview(), rereading.again}] {
                debugger.display.dialog = dialog;
            };
        } catch (const Error& error) {
            return [&debugger, refusal = refusal_of(error, rereading)] { show_refusal(debugger, refusal); };
        }
    });
    debugger.jobs.loading.collect(a_moment);
}

void open_text(Debugger& debugger, const std::string& text, const ReadOptions& options) {
    const auto prepare = [text, options](Progress* progress) -> Action {
        return [result = traced(read_text(text, "pasted text", options, progress), progress)](Debugger& d) {
            show(d, result, Origin::file);
        };
    };
    load(debugger, "Reading the clipboard", prepare,
         {options, [text](Debugger& d, const ReadOptions& chosen) { open_text(d, text, chosen); }});
}

Rereading rereading_of(const OpenRequest& request) {
    const auto retry = [request](Debugger& d, const ReadOptions& chosen) {
        OpenRequest again = request;
        again.options = chosen;
        again.options.path = request.options.path;
        open_file(d, again);
    };
    return {request.options, retry, request.file};
}

void require_step(std::optional<StepIndex> step, const Trace& trace, const Document& document) {
    if (step >= trace.size())
        throw Error(
            fmt::format("there is no step {}: {} has {}", *step + 1, document.name, counted(trace.size(), "step")));
}

// The other paths stay in the document, so that an edit moves a shared vertex in them too, and saving keeps them.
void look_at_path(Workspace& workspace, const OpenRequest& request, const Settings& settings) {
    workspace.choose_path(request.options.path);
    if (settings != workspace.document().settings) workspace.set_settings(settings);
    while (workspace.tracing().running()) workspace.collect(a_moment);
    require_step(request.step, workspace.trace(), workspace.document());
    if (request.step) workspace.steer().move_to(at_step(workspace.trace(), *request.step));
}

}  // namespace

Action prepare_file(const OpenRequest& request, Progress* progress) {
    const fs::file_time_type written = time_written(request.file);
    ReadOptions whole_file = request.options;
    const std::optional<PathIndex> path = std::exchange(whole_file.path, std::nullopt);
    auto follower = std::make_shared<LogFollower>(request.file, whole_file, progress);
    Document document = follower->document();
    if (request.adjust) request.adjust(document.settings);
    const Settings settings = document.settings;
    if (path) {
        require_path(document, *path);
        document.settings.function = nullptr;  // it is asked only about that path
    } else if (request.step) {
        document.step = request.step;
    }

    const bool is_file = fs::is_regular_file(request.file);
    Traced result = traced(std::move(document), progress);
    const bool can_grow = result.trace->subject().can_be_followed();
    if (request.at_end && can_grow && result.trace->size() > 0) result.document.step = result.trace->size() - 1;
    if (!can_grow || !is_file || in_browser) follower.reset();
    if (!path) require_step(request.step, *result.trace, result.document);
    return [result = std::move(result), follower, is_file, written, request, settings](Debugger& debugger) {
        show(debugger, result, Origin::file);
        Workspace& workspace = *debugger.workspace;
        if (is_file) {
            workspace.file = request.file;
            workspace.file_time = workspace.converted_time = written;
            if (result.document.converted) workspace.converted_from = request.file;
            workspace.rereading = rereading_of(request);
            debugger.preferences.remember(request.file);
        }
        workspace.follower = follower;
        debugger.follow = follower != nullptr;
        if (request.options.path) look_at_path(workspace, request, settings);
    };
}

void open_file(Debugger& debugger, const OpenRequest& request) {
    if (fs::is_regular_file(request.file) && fs::is_empty(request.file)) {
        if (in_browser) throw Error(request.file.filename().string() + ": the file is empty");
        debugger.watch = {request.file, request.adjust, {}, debugger.watch.sources};
        debugger.display.notice = {
            fmt::format("{} is empty. It opens as soon as something is written to it.", request.file.string())};
        return;
    }
    load(
        debugger, "Opening " + request.file.filename().string(),
        [request](Progress* progress) { return prepare_file(request, progress); }, rereading_of(request));
}

void refuse_file(Debugger& debugger, const OpenRequest& request, const Error& error) {
    show_refusal(debugger, refusal_of(error, rereading_of(request)));
}

void open_after_saving(Debugger& debugger, const fs::path& file) {
    if (is_taken_by_feature(&Feature::takes_file, debugger, file)) return;
    after_saving(debugger, [file](Debugger& saved) { open_file(saved, file); });
}

void show(Debugger& debugger, Traced traced, Origin origin) {
    const Settings before = debugger.workspace ? debugger.workspace->document().settings : Settings{};
    auto workspace = std::make_unique<Workspace>(std::move(traced), origin);
    stand_still(debugger);
    if (debugger.workspace) call_features(&Feature::closing, debugger);
    if (debugger.set_aside) debugger.set_aside->workspace->autosave.discard();
    if (debugger.workspace) debugger.workspace->autosave.discard();
    if (debugger.workspace) workspace->view.resize(debugger.workspace->view.size());
    if (origin == Origin::recording && workspace->trace().head_count() == 0) workspace->view.show_pixels();
    debugger.workspace = std::move(workspace);
    debugger.set_aside.reset();
    debugger.watch.awaited.reset();

    debugger.pointer.drag = {};
    debugger.pointer.stroke = {};

    const Document& document = debugger.workspace->document();
    debugger.display.tool = origin == Origin::pair ? Tool::edit : Tool::inspect;
    debugger.display.page.reset();
    if (debugger.workspace->trace().subject().chooses_its_pairs()) keep_head_in_view(*debugger.workspace);
    debugger.display.notice.reset();
    if (!document.note.empty())
        debugger.display.notice = {.text = document.note, .passing = true, .beside_button = note_for_window(document)};
    debugger.workspace->analysis().pump(0, a_moment / 3);
    call_features(&Feature::opened, debugger, before);
}

void return_to_main(Debugger& debugger) {
    if (!debugger.set_aside) return;
    stand_still(debugger);
    call_features(&Feature::closing, debugger);
    SetAside earlier = *std::exchange(debugger.set_aside, std::nullopt);
    debugger.workspace = std::move(earlier.workspace);
    debugger.pointer.drag = {};
    debugger.display.tool = earlier.tool;
    debugger.display.page = earlier.page;
}

void paste(Debugger& debugger) {
    const std::string text = debugger.host.clipboard.get();
    if (text.empty()) return tell(debugger, "The clipboard holds no text.");
    if (is_taken_by_feature(&Feature::takes_text, debugger, text)) return;
    try {
        const Pasted pasted = read_pasted(text);
        if (is_taken_by_feature(&Feature::takes_paste, debugger, pasted)) return;
        after_saving(debugger, [text, document = std::get<Document>(pasted)](Debugger& d) {
            show(d, traced(document, nullptr), Origin::file);
            d.workspace->rereading = {
                {}, [text](Debugger& again, const ReadOptions& chosen) { open_text(again, text, chosen); }};
        });
    } catch (const AmbiguousColumns&) {
        after_saving(debugger, [text](Debugger& d) { open_text(d, text, {}); });
    }
}

}  // namespace segstep::ui
