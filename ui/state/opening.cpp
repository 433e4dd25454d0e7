#include "ui/state/opening.hpp"

#include <fmt/core.h>
#include <cmath>

#include "core/formats/pasted_text.hpp"
#include "core/system/surroundings.hpp"
#include "core/text/numbers.hpp"
#include "core/trace/search_source.hpp"
#include "ui/picture/canvas.hpp"
#include "ui/state/fault_tour.hpp"
#include "ui/state/framing.hpp"
#include "ui/state/navigation.hpp"
#include "ui/state/picking.hpp"
#include "ui/state/playground.hpp"
#include "ui/state/saving.hpp"

namespace segstep::ui {
namespace {

namespace fs = std::filesystem;

void load(Debugger& debugger, std::string label, const std::function<Action(Progress*)>& prepare,
          const Rereading& rereading) {
    debugger.display.rereading = rereading;
    debugger.jobs.loading.start(std::move(label), [&debugger, prepare, rereading](Progress* progress) -> Job::Delivery {
        try {
            return [&debugger, rereading, then = prepare(progress)] {
                then(debugger);
                debugger.display.rereading = rereading;
            };
        } catch (const AmbiguousColumns& error) {
            return [&debugger, dialog = ColumnsDialog{error.what(), error.preview(), rereading.again}] {
                debugger.display.dialog = dialog;
            };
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
    return {request.options, retry};
}

// An error message rounds its point, so what it means is the nearest fault, or else crossing.
void go_to_place(Debugger& debugger, Point place) {
    if (debugger.set_aside) leave_playground(debugger);
    stand_still(debugger);
    Workspace& workspace = *debugger.workspace;
    workspace.pin = place;
    workspace.view.fit(bounds_of(workspace.trace()));
    workspace.view.centre_on(place, workspace.view.scale() * 50);
    const auto pixels_to = [&](const Contact& fault) {
        const Point point = point_of(*workspace.trace().scene(), fault.crossing);
        return std::hypot(point.x - place.x, point.y - place.y) * workspace.view.scale();
    };
    const auto faults = faults_of(workspace);
    if (const auto fault = std::ranges::min_element(faults, {}, pixels_to);
        fault != faults.end() && pixels_to(*fault) < 40) {
        show_fault(workspace, *fault);
        debugger.display.tab = Tab::faults;
    } else if (const auto pair = crossing_near(workspace, workspace.view.size() * 0.5F, 40)) {
        jump_to_pair(debugger, pair->first, pair->second, workspace.playhead().frame());
        debugger.display.tab = Tab::crossings;
    } else {
        tell(debugger, fmt::format("No two segments meet near {}.", short_text(place)));
    }
}

}  // namespace

Action prepare_file(const OpenRequest& request, Progress* progress) {
    std::error_code not_a_file;
    const fs::file_time_type written = fs::last_write_time(request.file, not_a_file);
    auto follower = std::make_shared<LogFollower>(request.file, request.options, progress);
    Document document = follower->document();
    if (request.adjust) request.adjust(document.settings);
    if (request.step) document.step = request.step;
    if (request.at_end && document.log && !document.log->rows.empty()) document.step = document.log->rows.size() - 1;
    const bool is_file = fs::is_regular_file(request.file);
    if (!document.log || !is_file || in_browser) follower.reset();
    Traced result = traced(std::move(document), progress);
    if (request.step >= result.trace->size()) {
        throw Error(fmt::format("there is no step {}: {} has {}", *request.step + 1, result.document.name,
                                counted(result.trace->size(), "step")));
    }
    return [result = std::move(result), follower, is_file, written, file = request.file, whole = !request.options.path,
            rereading = rereading_of(request)](Debugger& debugger) {
        show(debugger, result, Origin::file);
        if (is_file && whole) debugger.workspace->file = file;
        debugger.workspace->file_time = written;
        if (is_file && result.document.converted) debugger.workspace->converted_from = file;
        if (is_file) debugger.display.rereading = rereading;
        if (is_file) debugger.preferences.remember(file);
        debugger.workspace->follower = whole ? follower : nullptr;
        debugger.follow = follower != nullptr;
    };
}

void open_file(Debugger& debugger, const OpenRequest& request) {
    if (fs::is_regular_file(request.file) && fs::is_empty(request.file)) {
        if (in_browser) throw Error(request.file.filename().string() + ": the file is empty");
        debugger.watch = {request.file, request.adjust};
        debugger.display.notice = {
            fmt::format("{} is empty. It opens as soon as something is written to it.", request.file.string())};
        return;
    }
    load(
        debugger, "Opening " + request.file.filename().string(),
        [request](Progress* progress) { return prepare_file(request, progress); }, rereading_of(request));
}

void offer_rereading(Debugger& debugger, const OpenRequest& request) {
    debugger.display.rereading = rereading_of(request);
}

void open_after_saving(Debugger& debugger, const fs::path& file) {
    if (is_source_file(file)) {  // running it is for the user to decide
        require_desktop(running_a_function);
        debugger.display.dialog = FunctionDialog{{file}};
        return;
    }
    after_saving(debugger, [file](Debugger& saved) { open_file(saved, file); });
}

void show(Debugger& debugger, Traced traced, Origin origin) {
    const bool keeps_function = uses_function(debugger) && origin == Origin::file &&
                                !(traced.document.log && traced.document.log->has_verdicts);
    auto workspace = std::make_unique<Workspace>(std::move(traced), origin);
    stand_still(debugger);
    if (debugger.set_aside) debugger.set_aside->workspace->autosave.discard();
    if (debugger.workspace) debugger.workspace->autosave.discard();
    if (debugger.workspace) workspace->view.resize(debugger.workspace->view.size());
    if (origin == Origin::recording && workspace->trace().head_count() == 0) workspace->view.show_pixels();
    debugger.workspace = std::move(workspace);
    debugger.set_aside.reset();
    debugger.watch.awaited.reset();
    debugger.display.rereading.reset();
    debugger.hand.gesture = {};
    debugger.hand.stylus = {};
    std::erase_if(debugger.breakpoints, [](const Breakpoint& breakpoint) { return breakpoint.region.has_value(); });

    const Document& document = debugger.workspace->document();
    debugger.display.tool = origin == Origin::playground ? Tool::edit : Tool::inspect;
    debugger.display.tab = origin == Origin::playground                       ? Tab::methods
                           : document.scene && uses_search(document.settings) ? Tab::searches
                           : debugger.workspace->analysis().is_about_faults() ? Tab::faults
                           : document.geographic                              ? Tab::crossings
                                                                              : Tab::trace;
    if (document.log) keep_head_in_view(*debugger.workspace);
    debugger.display.notice.reset();
    if (!document.note.empty()) debugger.display.notice = {document.note, false, true};
    debugger.workspace->analysis().pump(0, a_moment / 3);
    if (keeps_function) use_function(debugger);
}

void open_sample(Debugger& debugger, const Sample& sample) {
    Document document = sample.make();
    document.name = sample.name;
    document.note = sample.lesson;
    const Origin origin = document.log ? Origin::playground : Origin::sample;
    show(debugger, traced(std::move(document), nullptr), origin);
    if (origin == Origin::playground) debugger.workspace->decimals = playground_texts(*debugger.workspace);
    debugger.workspace->mapper.choose(sample.mapped_end);
}

void open_welcome(Debugger& debugger) {
    open_sample(debugger, samples().front());
    Workspace& workspace = *debugger.workspace;
    workspace.steer().move_to(at_step(workspace.trace(), workspace.trace().loops().front().step));
    debugger.display.tool = Tool::draw;
    tell(debugger,
         "Drag on the canvas to draw a lasso. Left and Right step through this one, Down steps into a test, and F1 "
         "lists the keys.");
}

void paste(Debugger& debugger) {
    const std::string text = debugger.host.clipboard.get();
    if (text.empty()) return tell(debugger, "The clipboard holds no text.");
    try {
        const Pasted pasted = read_pasted(text);
        if (const auto* place = std::get_if<Point>(&pasted)) return go_to_place(debugger, *place);
        if (const auto* typed = std::get_if<PastedPair>(&pasted)) {
            open_playground(debugger, typed->pair, debugger.workspace->document().settings);
            debugger.workspace->decimals = typed->decimals;
            return;
        }
        after_saving(debugger, [text, document = std::get<Document>(pasted)](Debugger& d) {
            show(d, traced(document, nullptr), Origin::file);
            d.display.rereading = {
                {}, [text](Debugger& again, const ReadOptions& chosen) { open_text(again, text, chosen); }};
        });
    } catch (const AmbiguousColumns&) {
        after_saving(debugger, [text](Debugger& d) { open_text(d, text, {}); });
    }
}

void recover_autosave(Debugger& debugger) {
    const fs::path file = debugger.display.recoverable.value();
    Document document = read_file(file);
    const std::optional<std::string> edited = edited_file_of(file);
    document.name = edited.value_or("recording");
    show(debugger, traced(std::move(document), nullptr), edited ? Origin::file : Origin::recording);
    Workspace& workspace = *debugger.workspace;
    const Trace& trace = workspace.trace();
    if (!edited) workspace.steer().move_to(after_head(trace, trace.head_count()));
    workspace.mark_unsaved();
    debugger.hand.stylus.origin_ms = debugger.host.now_ms - std::fmax(time_of_head(trace, workspace.cursor().head), 0);
    workspace.autosave.rewrite(file.parent_path(), workspace.to_save(), edited.has_value());
    discard_autosave(debugger);
}

void discard_autosave(Debugger& debugger) {
    const fs::path file = std::exchange(debugger.display.recoverable, std::nullopt).value();
    fs::remove(file);
    debugger.display.recoverable = newest_abandoned_autosave(file.parent_path());
}

}  // namespace segstep::ui
