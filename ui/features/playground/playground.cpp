#include "ui/features/playground/playground.hpp"

#include <fmt/format.h>

#include <fstream>

#include "core/exact/shape_outline.hpp"
#include "core/formats/shapes_in_words.hpp"
#include "core/model/pair_geometry.hpp"
#include "core/model/shape_edits.hpp"
#include "core/model/shape_geometry.hpp"
#include "core/model/shape_text.hpp"
#include "core/text/ascii.hpp"
#include "ui/picture/grid.hpp"
#include "ui/shell/commands.hpp"
#include "ui/shell/files/keeping.hpp"
#include "ui/shell/files/opening.hpp"
#include "ui/shell/navigation.hpp"
#include "ui/shell/tools/editing.hpp"
#include "ui/shell/tools/picking.hpp"
#include "ui/workspace/framing.hpp"

namespace segstep::ui {
namespace {

constexpr float magnet_px = 5;

// A playground that was edited and then left. The next to open takes it over.
struct ParkedPair {
    ShapePair opened_with;
    Document document;
    History history;
    std::optional<std::array<std::string, 8>> decimals;
    Autosave autosave;
};

std::optional<ParkedPair>& parked_in(Debugger& debugger) {
    return debugger.states.to_change<std::optional<ParkedPair>>();
}

ShapePair& opened_with(Workspace& workspace) {
    return workspace.states.to_change<PlaygroundState>().opened_with;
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
    ParkedPair parked = *std::exchange(parked_in(debugger), std::nullopt);
    const Log& log = *parked.document.log;
    open_playground(debugger, log.shapes_of(log.rows.front()),
                    with_function(parked.document.settings, debugger.workspace->document().settings.function));
    Workspace& workspace = *debugger.workspace;
    opened_with(workspace) = parked.opened_with;
    workspace.take_history(std::move(parked.history));
    workspace.decimals = parked.decimals;
    workspace.autosave = std::move(parked.autosave);
    workspace.autosave.state_due = true;
}

}  // namespace

std::shared_ptr<Log> list_of(const ShapePair& pair) {
    return list_of_pairs(std::span(&pair, 1));
}

void open_playground(Debugger& debugger, const ShapePair& wanted, const Settings& wanted_settings) {
    const Function* function = wanted_settings.function;
    const auto as_taken = function != nullptr ? as_kinds(wanted, function->facts().kinds) : std::nullopt;
    const bool is_taken = as_taken && !has_flaw(*as_taken);
    const ShapePair pair = is_taken ? *as_taken : wanted;
    const Settings settings = with_function(wanted_settings, is_taken ? function : nullptr);
    Document document{.name = "playground", .kind = FileKind::log, .log = list_of(pair), .settings = settings};
    document.settings.function = nullptr;  // it is asked in the background, below
    document.y_up = debugger.workspace->view.y_up();
    auto playground = std::make_unique<Workspace>(traced(std::move(document), nullptr), Origin::pair);
    playground->view.resize(debugger.workspace->view.size());
    opened_with(*playground) = pair;
    park_playground(debugger);
    stand_still(debugger);
    if (debugger.workspace->origin() != Origin::pair) {
        debugger.set_aside = SetAside{std::move(debugger.workspace), debugger.display.tool, debugger.display.page};
    }
    debugger.workspace = std::move(playground);
    if (settings != debugger.workspace->document().settings) debugger.workspace->set_settings(settings);
    debugger.pointer.drag = {};
    debugger.display.tool = Tool::edit;
    debugger.display.page.reset();
    debugger.display.notice.reset();
    if (function != nullptr && !is_taken)
        tell(debugger, fmt::format("{} tests {}, so this is the answer of segstep's method.", function->facts().name,
                                   kinds_text(function->facts().kinds)));
    put_parked_pair_under_undo(debugger);
}

void put_parked_pair_under_undo(Debugger& debugger) {
    if (!parked_in(debugger)) return;
    ParkedPair earlier = *std::exchange(parked_in(debugger), std::nullopt);
    earlier.history.remember(earlier.document);
    debugger.workspace->take_history(std::move(earlier.history));
    debugger.workspace->autosave = std::move(earlier.autosave);
    const std::string said = debugger.display.notice ? debugger.display.notice->text + ' ' : "";
    tell(debugger, said + "Undo brings back the pair that you edited before.");
}

void park_playground(Debugger& debugger) {
    Workspace& workspace = *debugger.workspace;
    if (workspace.origin() != Origin::pair || !workspace.history().can_undo()) return;
    if (workspace.autosave.due) rewrite_autosave(debugger);
    WorkState state = state_of(workspace);
    state.is_parked = true;
    attempt(debugger, [&](Debugger&) { workspace.autosave.keep_state(state); });
    parked_in(debugger) = {opened_with(workspace), state.document, workspace.history(), workspace.decimals,
                           std::move(workspace.autosave)};
}

bool recover_pair(Debugger& debugger, const AbandonedAutosave& autosave) {
    if (autosave.kind != KeptWork::pair) return false;
    std::ifstream file(autosave.file);
    const std::string work(std::istreambuf_iterator<char>(file), {});
    const Document kept = autosave.state ? autosave.state->document : Document{};
    if (!work.empty() && is_letter(work[0])) {
        open_playground(debugger, read_pair_of_shapes(work), kept.settings);
    } else {
        std::string_view lines = work;
        std::array<std::string, 8> texts;
        std::array<double, 8> n{};
        for (std::size_t i = 0; i < texts.size(); ++i) {
            texts[i] = take_line(lines);
            n[i] = typed_coordinate(texts[i]);
        }
        open_playground(debugger, pair_from_numbers(n), kept.settings);
        debugger.workspace->decimals = texts;
    }
    debugger.workspace->view.set_y_up(kept.y_up);
    debugger.workspace->remember_for_undo();  // which is what makes it work to keep
    return true;
}

void toggle_playground(Debugger& debugger) {
    if (debugger.set_aside) return return_to_main(debugger);
    const Workspace& workspace = *debugger.workspace;
    const Step* step = workspace.shown_step();
    const ShapePair pair = step != nullptr ? workspace.playhead().stored_pair() : worked_example;
    if (parked_in(debugger) && parked_in(debugger)->opened_with == pair) return resume_playground(debugger);
    if (step == nullptr) return open_playground(debugger, pair, workspace.document().settings);
    const bool was_logged = workspace.trace().predicate().askable() == nullptr;
    Settings settings = step->settings;
    if (step->shapes)
        settings.method = workspace.document().settings.method;  // so that the usual one follows the kinds
    open_playground(debugger, pair, settings);
    if (!was_logged) return;
    tell(debugger, "Your code is not run here: this is the answer of segstep's method " +
                       std::string(name(debugger.workspace->shown_step()->settings.method)) +
                       std::string(either(". File > Open function brings yours.", ".")));
}

void type_coordinate(Workspace& workspace, std::size_t which, const std::string& text) {
    const Pair pair = with_number(workspace.only_pair(), which, typed_coordinate(text));
    auto texts = workspace.numbers_as_typed();
    texts[which] = text;
    workspace.remember_for_undo();
    workspace.set_geometry(nullptr, list_of(pair));
    workspace.decimals = texts;
    if (!workspace.view.place(pair.ends()[which / 2])) zoom_to_pair(workspace);
}

bool grab_end(Debugger& debugger, Px at, bool free) {
    const auto near = debugger.workspace->origin() == Origin::pair && can_edit(debugger)
                          ? end_near(*debugger.workspace, at)
                          : std::nullopt;
    if (!near) return false;
    const auto move = [free, end = std::size_t{near->segment} * 2 + (near->is_start ? 0 : 1)](Debugger& d, const Drag&,
                                                                                              Px to) {
        Workspace& workspace = *d.workspace;
        const Pair pair = workspace.only_pair();
        const Point wanted = point_under(workspace.view, to, d.preferences.snap_to_grid && !free);
        workspace.decimals.reset();
        workspace.set_geometry(
            nullptr,
            list_of(with_point(pair, end, free ? wanted : attracted(workspace.view, pair.ends(), end, wanted))));
    };
    debugger.pointer.drag = {.move = move, .changes_geometry = true};
    return true;
}

}  // namespace segstep::ui
