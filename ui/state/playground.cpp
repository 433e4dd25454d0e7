#include "ui/state/playground.hpp"

#include "core/text/numbers.hpp"
#include "core/trace/trace.hpp"
#include "ui/picture/grid.hpp"
#include "ui/state/editing.hpp"
#include "ui/state/framing.hpp"
#include "ui/state/keeping.hpp"
#include "ui/state/navigation.hpp"
#include "ui/state/samples.hpp"

namespace segstep::ui {
namespace {

constexpr float magnet_px = 5;

Pair current_pair(const Workspace& workspace) {
    const Log& log = *workspace.document().log;
    return log.pair_of(log.rows.front());
}

Point attracted(const View& view, const PairPoints& ends, std::size_t end, Point wanted) {
    const Point pivot = ends[end ^ 1U];
    const double rx = ends[end ^ 3U].x - ends[end ^ 2U].x, ry = ends[end ^ 3U].y - ends[end ^ 2U].y;
    // In 64ths of the other line, so that the products are exact and the slopes truly equal.
    const double k =
        std::round(((wanted.x - pivot.x) * rx + (wanted.y - pivot.y) * ry) / (rx * rx + ry * ry) * 64) / 64;
    const Point parallel{pivot.x + k * rx, pivot.y + k * ry};
    for (const Point candidate : {Point{pivot.x, wanted.y}, Point{wanted.x, pivot.y}, parallel}) {
        if (is_finite(candidate) && view.extent(box_of({candidate, wanted})) <= magnet_px) return candidate;
    }
    return wanted;
}

void resume_playground(Debugger& debugger) {
    ParkedPair parked = *std::exchange(debugger.parked, std::nullopt);
    const Log& log = *parked.document.log;
    open_playground(debugger, log.pair_of(log.rows.front()),
                    with_function(parked.document.settings, debugger.workspace->document().settings.function));
    Workspace& workspace = *debugger.workspace;
    workspace.opened_with = parked.opened_with;
    workspace.take_history(std::move(parked.history));
    workspace.decimals = parked.decimals;
    workspace.autosave = std::move(parked.autosave);
    workspace.autosave.state_due = true;
}

}  // namespace

void open_playground(Debugger& debugger, const Pair& pair, const Settings& settings) {
    Document document{.name = "playground", .kind = FileKind::log, .log = list_of(pair), .settings = settings};
    document.settings.function = nullptr;  // it is asked in the background, below
    document.y_up = debugger.workspace->view.y_up();
    auto playground = std::make_unique<Workspace>(traced(std::move(document), nullptr), Origin::playground);
    playground->view.resize(debugger.workspace->view.size());
    playground->opened_with = pair;
    park_playground(debugger);
    stand_still(debugger);
    if (debugger.workspace->origin() != Origin::playground) {
        debugger.set_aside = SetAside{std::move(debugger.workspace), debugger.display.tool, debugger.display.tab};
    }
    debugger.workspace = std::move(playground);
    if (settings != debugger.workspace->document().settings) use_function(debugger);
    debugger.pointer.gesture = {};
    debugger.display.tool = Tool::edit;
    debugger.display.tab = Tab::methods;
    tell(debugger, debugger.set_aside ? "Drag an end, or type its numbers. P returns to where you were."
                                      : "Drag an end, or type its numbers.");
    put_parked_pair_under_undo(debugger);
}

void put_parked_pair_under_undo(Debugger& debugger) {
    if (!debugger.parked) return;
    ParkedPair earlier = *std::exchange(debugger.parked, std::nullopt);
    earlier.history.remember(earlier.document);
    debugger.workspace->take_history(std::move(earlier.history));
    debugger.workspace->autosave = std::move(earlier.autosave);
    const std::string said = debugger.display.notice ? debugger.display.notice->text + ' ' : "";
    tell(debugger, said + "Undo brings back the pair that you edited before.");
}

void park_playground(Debugger& debugger) {
    Workspace& workspace = *debugger.workspace;
    if (workspace.origin() != Origin::playground || !workspace.history().can_undo()) return;
    if (workspace.autosave.due) rewrite_autosave(debugger);
    WorkState state = state_of(workspace);
    state.is_parked = true;
    attempt(debugger, [&](Debugger&) { workspace.autosave.keep_state(state); });
    debugger.parked = {workspace.opened_with, state.document, workspace.history(), workspace.decimals,
                       std::move(workspace.autosave)};
}

void leave_playground(Debugger& debugger) {
    debugger.jobs.searching.cancel();
    debugger.playback.playing = false;
    park_playground(debugger);
    SetAside earlier = *std::exchange(debugger.set_aside, std::nullopt);
    debugger.workspace = std::move(earlier.workspace);
    debugger.pointer.gesture = {};
    debugger.display.tool = earlier.tool;
    debugger.display.tab = earlier.tab;
}

void toggle_playground(Debugger& debugger) {
    if (debugger.set_aside) return leave_playground(debugger);
    const Workspace& workspace = *debugger.workspace;
    const Step* step = workspace.shown_step();
    const Pair pair = step != nullptr ? workspace.playhead().stored_pair() : worked_example;
    if (debugger.parked && debugger.parked->opened_with == pair) return resume_playground(debugger);
    if (step == nullptr) return open_playground(debugger, pair, workspace.document().settings);
    const bool was_logged = workspace.trace().predicate().askable() == nullptr;
    open_playground(debugger, pair, step->settings);
    if (!was_logged) return;
    debugger.display.notice = {"This is the verdict of segstep's method " +
                               method_name(debugger.workspace->document().settings) +
                               ", not your code's. File > Open function brings yours here, and P returns."};
}

void map_next_end(Debugger& debugger) {
    if (debugger.workspace->origin() != Origin::playground) toggle_playground(debugger);
    VerdictMapper& mapper = debugger.workspace->mapper;
    mapper.choose(!mapper.end() ? 3 : mapper.end() > 0U ? std::optional(*mapper.end() - 1) : std::nullopt);
    if (mapper.end())
        tell(debugger, "V maps the next end. M zooms to this one until each cell is one representable point.");
}

double largest_nudge(const Pair& pair) {
    const auto size = [](const Segment& s) { return std::hypot(s.end.x - s.start.x, s.end.y - s.start.y); };
    return std::max(size(pair.line1), size(pair.line2)) / 4;
}

std::array<std::string, 8> playground_texts(const Workspace& workspace) {
    if (workspace.decimals) return *workspace.decimals;
    std::array<std::string, 8> texts;
    std::ranges::transform(numbers_of(current_pair(workspace)), texts.begin(),
                           [](double number) { return exact_text(number); });
    return texts;
}

void type_coordinate(Workspace& workspace, std::size_t which, const std::string& text) {
    const Pair pair = with_number(current_pair(workspace), which, typed_coordinate(text));
    auto texts = playground_texts(workspace);
    texts[which] = text;
    workspace.remember_for_undo();
    workspace.set_geometry(nullptr, list_of(pair));
    workspace.decimals = texts;
    if (!workspace.view.place(pair.ends()[which / 2])) zoom_to_pair(workspace);
}

void drag_end(Debugger& debugger, std::size_t end, Px to, bool free) {
    Workspace& workspace = *debugger.workspace;
    const Pair pair = current_pair(workspace);
    const Point wanted = point_under(workspace.view, to, debugger.preferences.snap_to_grid && !free);
    const Point point = free ? wanted : attracted(workspace.view, pair.ends(), end, wanted);
    workspace.decimals.reset();
    workspace.set_geometry(nullptr, list_of(with_point(pair, end, point)));
}

}  // namespace segstep::ui
