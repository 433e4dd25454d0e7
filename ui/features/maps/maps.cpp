#include "ui/features/maps/maps.hpp"

#include "core/crossings/feature_at.hpp"
#include "core/text/numbers.hpp"
#include "ui/features/still_layers.hpp"
#include "ui/panels/layout.hpp"
#include "ui/shell/feature.hpp"
#include "ui/shell/files/saving.hpp"
#include "ui/shell/tools/editing.hpp"
#include "ui/shell/tools/picking.hpp"

namespace segstep::ui {
namespace {

// With another method, a search or a line of the run, it is the test that is being studied, and not the map.
bool is_about_map(const Debugger& debugger) {
    const Workspace& workspace = *debugger.workspace;
    const Trace& trace = workspace.trace();
    const Listing* formulas = trace.predicate().formulas();
    return trace.subject().has_paths() && (workspace.document().geographic || workspace.analysis().has_polygons()) &&
           formulas != nullptr && !formulas->rounds && trace.settings().mode == Mode::pairs &&
           trace.schedule().search() == nullptr && !workspace.playhead().line();
}

bool is_about_faults(const Debugger& debugger) {
    return is_about_map(debugger) && debugger.workspace->analysis().has_polygons();
}

bool has_faults(const Debugger& debugger) {
    return !faults_of(*debugger.workspace).empty();
}

bool offers_repair(const Debugger& debugger) {
    const MapState& state = debugger.workspace->states.of<MapState>();
    const Contact* fault = shown_fault(*debugger.workspace);
    return state.repair && fault != nullptr && state.asked_for.first == *fault &&
           state.asked_of.lock().get() == &debugger.workspace->trace() && can_edit(debugger);
}

void repair_fault(Debugger& debugger) {
    MapState& state = debugger.workspace->states.to_change<MapState>();
    const Repair repair = *std::exchange(state.repair, std::nullopt);
    state.chosen_when = debugger.workspace->times_steered();
    state.fault.reset();
    apply_edit(*debugger.workspace, *repair.scene);
    tell(debugger, "Repaired. Undo takes that back, and Save writes it to a file.");
}

// clang-format off
std::vector<Command> map_commands() {
    return {
        {Group::finds, "Next fault", "W", "After the last comes the first", with(seek_fault, Direction::forward), is_about_faults, {}, has_faults},
        {Group::finds, "Previous fault", "Shift+W", "Before the first comes the last", with(seek_fault, Direction::backward), is_about_faults, {}, has_faults},
        offered_on(Target::canvas, {Group::vertices, "Repair this fault", "Enter", "As the canvas shows in green", repair_fault, offers_repair}),
        {Group::exports, "Faults as GeoJSON...", "", "Each fault's point", with(export_contacts, Format::geojson, ContactRows::faults), has_faults},
        {Group::exports, "Faults as WKT...", "", "Each fault's point", with(export_contacts, Format::wkt, ContactRows::faults), has_faults},
    };
}
// clang-format on

void lay_out_map(const Debugger& debugger, Layout& layout) {
    const Workspace& workspace = *debugger.workspace;
    const bool has_polygons = workspace.analysis().has_polygons();
    if (is_about_map(debugger))
        std::erase_if(layout.pages,
                      [](const TablePage& page) { return page.name == "Steps" || page.name == "Methods"; });
    if (has_polygons)
        layout.pages.insert(is_about_map(debugger) ? layout.pages.begin() : layout.pages.end(),
                            {"Faults", faults_of(workspace).size(),
                             "Polygons that are not valid, and features that overlap", faults_table, true});
    if (!is_about_map(debugger)) return;
    layout.tools = [](Frame& frame) {
        command_button(frame, "Select");
        command_button(frame, "Move points");
    };
    layout.steps = [has_polygons](Frame& frame) {
        command_button(frame, has_polygons ? "Previous fault" : "Previous hit",
                       has_polygons ? "‹ Previous fault" : "‹ Previous crossing");
        command_button(frame, has_polygons ? "Next fault" : "Next hit",
                       has_polygons ? "Next fault ›" : "Next crossing ›");
    };
    layout.finds = [](Frame& frame) {
        command_button(frame, "Fit all", "Whole map");
        start_group(frame);
        if (frame.workspace.history().can_undo()) command_button(frame, "Undo");
        if (frame.workspace.unsaved()) command_button(frame, "Save");
    };
    layout.has_options = layout.has_timeline = false;
    layout.title = map_title;
    layout.verdict = map_card;
    layout.ends = layout.run = nullptr;
    layout.after_run.emplace_back(attributes_panel);
    layout.lead_page = has_polygons ? "Faults" : "Crossings";
    if (debugger.display.tool == Tool::inspect)
        layout.hint = std::string(has_faults(debugger) ? "Press Next fault. " : "") +
                      "Click a feature for its attributes, or choose Move points to change it.";
}

void draw_map_marks(Sheet& sheet, const Debugger& debugger) {
    const Workspace& workspace = *debugger.workspace;
    const Scene& scene = *workspace.trace().scene();
    const Contact* fault = shown_fault(workspace);
    if (const auto path = fault == nullptr ? shown_feature(workspace) : fault->misplaced_ring;
        path && scene.points_of(*path).size() <= 200'000) {
        const std::vector<Px> outline =
            scene.is_ring(*path) ? sheet.view.clip(scene.points_of(*path)) : std::vector<Px>();
        if (!outline.empty())
            sheet.explain(Mark::area, faded(sheet.palette.accent, 0.5F),
                          fault != nullptr ? "the ring at fault" : "chosen feature");
        if (outline.size() <= 20'000) sheet.add_paper(Polygon{outline, faded(sheet.palette.accent, 0.25F)});
    }
    if (const auto at = fault != nullptr ? sheet.view.place(point_of(scene, *fault)) : std::nullopt) {
        sheet.mark(Mark::diamond, *at, 13, sheet.palette.wrong, "fault");
        sheet.label(*at, {0, -1}, "this fault", sheet.palette.wrong);
    }
    if (!offers_repair(debugger)) return;
    const Repair& repair = *workspace.states.of<MapState>().repair;
    for (const auto& [edges, colour, meaning] : {std::tuple(&repair.removed, sheet.palette.wrong, "the repair removes"),
                                                 {&repair.added, sheet.palette.hit, "the repair adds"}}) {
        for (const Segment& edge : *edges) {
            if (sheet.line(edge, colour, 3)) sheet.explain(Mark::line, colour, meaning);
        }
    }
}

void draw_map_job(const Debugger& debugger, CanvasContent& content) {
    if (debugger.workspace->analysis().has_polygons()) content.added.emplace_back(draw_areas);
    if (!is_about_map(debugger)) return;
    content.shows_arithmetic = false;
    content.shows_every_segment = true;
    const Workspace& workspace = *debugger.workspace;
    const Contact* fault = shown_fault(workspace);
    const bool shows_pair = fault != nullptr
                                ? !fault->is_of_whole_ring() && !offers_repair(debugger)
                                : workspace.states.of<MapState>().chosen_when != workspace.times_steered() &&
                                      content.step && content.step->hit && workspace.times_steered() > 0;
    content.caption = {"The map has " + counted(faults_of(workspace).size(), "fault") + '.', ""};
    if (fault != nullptr)
        content.caption = {std::string(fault_title(*fault)), fault_places(*content.trace->scene(), *fault)};
    if (!shows_pair) content.step.reset();
    content.added.emplace_back([&debugger](Sheet& sheet, const CanvasContent&) { draw_map_marks(sheet, debugger); });
}

// A view that was framed for the fault, and has not been moved since, grows to show all of the repair.
void take_answers(Workspace& workspace, const std::optional<Repair>& repair, const std::vector<Attribute>& attributes) {
    MapState& state = workspace.states.to_change<MapState>();
    state.is_answered = true;
    state.repair = repair;
    state.attributes = attributes;
    if (!repair || state.chosen_when != workspace.times_steered() || workspace.view.fitted().empty()) return;
    Box box = workspace.view.fitted();
    for (const Segment& edge : repair->removed) box.add(box_of(edge));
    workspace.view.fit(box, 0.7F);
}

// Opens at the first fault, and then keeps the repair and the attributes those of what is shown.
bool keep_map_current(Debugger& debugger) {
    Workspace& workspace = *debugger.workspace;
    MapState& state = workspace.states.to_change<MapState>();
    if (workspace.analysis().crossings() == nullptr || workspace.tracing().running() ||
        !workspace.trace().subject().has_paths())
        return false;
    if (!std::exchange(state.has_opened, true) && workspace.document().geographic && !workspace.document().step &&
        workspace.times_steered() == 0)
        show_first_contact(debugger);
    if (!is_about_map(debugger) || debugger.pointer.drag.changes_geometry) return false;

    const Contact* shown = shown_fault(workspace);
    const std::pair wanted(shown != nullptr ? std::optional(*shown) : std::nullopt, shown_feature(workspace));
    if (wanted == state.asked_for && state.asked_of.lock().get() == &workspace.trace()) return false;
    state = {true,
             state.chosen_when,
             state.fault,
             state.feature,
             state.last_place,
             wanted,
             workspace.analysis().shared_trace()};
    Job& job = debugger.jobs.of_features["map"];
    const Document& document = workspace.document();
    job.start(
        {}, [&debugger, wanted, document, trace = state.asked_of, alone = workspace.chosen_path()](Progress* progress) {
            const auto repair =
                wanted.first && !alone ? repair_for(*document.scene, *wanted.first, progress) : std::nullopt;
            const auto attributes =
                wanted.second ? attributes_of(document, alone.value_or(*wanted.second)) : std::vector<Attribute>();
            return [&debugger, trace, repair, attributes] {
                if (trace.lock().get() == &main_workspace(debugger).trace())
                    take_answers(main_workspace(debugger), repair, attributes);
            };
        });
    job.collect(a_moment);
    return true;
}

bool choose_feature(Debugger& debugger, Px at, bool shift) {
    Workspace& workspace = *debugger.workspace;
    if (!is_about_map(debugger) || shift) return false;
    const Scene& scene = *workspace.trace().scene();
    const Contact* shown = shown_fault(workspace);
    const auto marked = shown != nullptr ? workspace.view.place(point_of(scene, *shown)) : std::nullopt;
    if (marked && length(*marked - at) <= 2 * pick_radius) return true;
    const Crossings* found = workspace.analysis().crossings();
    const auto pair = crossing_near(workspace, at);
    if (pair && (!are_both_of_polygons(scene, pair->first, pair->second) ||
                 (found != nullptr && found->fault_between(pair->first, pair->second) != nullptr)))
        return false;
    const auto segment = segment_near(workspace, at);
    const auto inside = segment && !scene.paths()[scene.path_of(*segment)].origin.polygon
                            ? std::nullopt
                            : polygon_at(scene, workspace.view.to_world(at));
    MapState& state = workspace.states.to_change<MapState>();
    state.chosen_when = workspace.times_steered();
    state.fault.reset();
    state.feature = inside ? inside : segment ? std::optional(scene.path_of(*segment)) : std::nullopt;
    return true;
}

bool take_pasted_place(Debugger& debugger, const Pasted& pasted) {
    if (const auto* place = std::get_if<Point>(&pasted)) go_to_pasted_place(debugger, *place);
    return std::holds_alternative<Point>(pasted);
}

}  // namespace

Feature maps_feature() {
    return {.commands = map_commands,
            .lay_out = lay_out_map,
            .draw = draw_map_job,
            .tick = keep_map_current,
            .takes_paste = take_pasted_place,
            .takes_click = choose_feature};
}

}  // namespace segstep::ui
