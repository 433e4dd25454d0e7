// The step at the cursor: its verdict first, and then how that came about.
#include <fmt/format.h>

#include "core/causes/verdict_words.hpp"
#include "core/judge/margin.hpp"
#include "core/model/place_text.hpp"
#include "core/predicates/variations.hpp"
#include "core/report/hunt_rows.hpp"
#include "core/text/numbers.hpp"
#include "core/trace/trace.hpp"
#include "ui/panels/list.hpp"
#include "ui/picture/verdict_words.hpp"
#include "ui/state/editing.hpp"
#include "ui/state/fault_tour.hpp"
#include "ui/state/navigation.hpp"

namespace segstep::ui {
namespace {

// A tinted block with a title and a sentence. It has room for `least_lines`, so that what follows stands still while
// stepping.
void verdict_card(Frame& frame, Colour tint, const std::string& title, const std::string& words, float least_lines) {
    const Px corner = px(ImGui::GetCursorScreenPos()), padding = Px{11, 7} * frame.unit;
    const float width = ImGui::GetContentRegionAvail().x, wrap = std::max(width - 2 * padding.x, 40.0F);
    const float line = frame.gui.height(Face::text), title_height = measure(frame, title, Face::bold, wrap).y;
    const float body = std::max(words.empty() ? 0 : measure(frame, words, Face::text, wrap).y,
                                (least_lines + 1) * line - title_height);
    const Px size{width, title_height + ImGui::GetStyle().ItemSpacing.y + body + 2 * padding.y};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(vec(corner), vec(corner + size), packed(faded(tint, 0.12F)), 4 * frame.unit);
    list.AddRectFilled(vec(corner), vec(corner + Px{3 * frame.unit, size.y}), packed(tint), 2);

    ImGui::SetCursorScreenPos(vec(corner + padding));
    ImGui::BeginGroup();

    text(frame, title, {tint == frame.palette.muted ? frame.palette.text : tint, Face::bold}, wrap);
    text(frame, words, {}, wrap);
    ImGui::EndGroup();
    ImGui::SetCursorScreenPos(vec(corner));
    ImGui::Dummy(vec(size));
}

void verdict(Frame& frame, const Step& step) {
    verdict_card(frame, verdict_tint(step, frame.palette), verdict_title(step), words_for(step).reason, 2);
    if (!advice_for(step).empty()) paragraph(frame, advice_for(step), {frame.palette.muted});
    if (frame.workspace.decimals && !frame.workspace.playhead().shows_twin())
        paragraph(frame, decimal_remark(*frame.workspace.decimals, step), {frame.palette.line1});
}

// On a map that two borders meet is no news. Whether they should is.
bool is_contact_of_map(const Workspace& workspace, const Step& step) {
    return workspace.analysis().is_about_faults() && workspace.analysis().crossings() != nullptr &&
           (shown_fault(workspace) != nullptr ||
            (step.hit && are_both_of_polygons(*workspace.trace().scene(), step.seg1, step.seg2)));
}

void fault_card(Frame& frame, const Contact& fault) {
    const Scene& scene = *frame.workspace.trace().scene();
    verdict_card(frame, frame.palette.wrong, fmt::format("◆ FAULT · {}", name(fault.fault)),
                 fault_sentence(scene, fault), 2);
    if (fault.fault == MapFault::unclosed &&
        button(frame, "Close the ring", "Repeat its first vertex at its end, when the file is saved")) {
        frame.issue([ring = scene.path_of(fault.crossing.seg1)](Debugger& d) {
            if (can_edit(d)) close_ring(*d.workspace, ring);
        });
    }
    if (fault.collapsed_ring && button(frame, "Delete the ring", "Take it out, when the file is saved")) {
        frame.issue([ring = *fault.collapsed_ring](Debugger& d) {
            if (!can_edit(d)) return;
            delete_collapsed_ring(*d.workspace, ring);
            d.workspace->wants_first_crossing = true;
            tell(d, "The ring is deleted. Undo brings it back.");
        });
    }
}

void contact_card(Frame& frame, const Step& step) {
    const Scene& scene = *frame.workspace.trace().scene();
    const Contact* fault = shown_fault(frame.workspace);
    if (fault == nullptr) {
        return verdict_card(frame, frame.palette.muted, fmt::format("● NO FAULT · they {}", name(step.relation)),
                            fmt::format("These borders may meet: {} and {}.", place_text(scene, step.seg1),
                                        place_text(scene, step.seg2)),
                            2);
    }
    fault_card(frame, *fault);
}

// Stands where the verdict will, and says what the current line is for.
void line_card(Frame& frame, const Step& step) {
    const Playhead& playhead = frame.workspace.playhead();
    const RunLine& line = playhead.run().lines[*playhead.line()];
    std::string title(line.meaning), words = line.remark;
    if (!line.file.empty()) {
        title = segstep::place_text(line);
        words = line.involving;
    }
    if (line.passed) title = fmt::format("Test {}: {}? {}", line.test_number, title, *line.passed ? "Yes" : "No");
    if (line.passed && !words.empty()) words += '.';
    if (line.passed && words.empty() && !line.formula.empty())
        words = "Between the two ends, both differences have one sign, so their product is not negative.";
    if (const auto rounding = rounding_in(line, step.settings.precision); rounding && words.empty() && !line.passed)
        words = rounding->sentence;
    if (!line.mark.empty()) words += (words.empty() ? "◆ " : " ◆ ") + line.mark;
    verdict_card(frame, line.mark.empty() ? frame.palette.accent : frame.palette.wrong, title, words, 2);
}

void answer(Frame& frame, const Why& why) {
    verdict_card(frame, frame.palette.accent, fmt::format("Why no hit here? {}", name(why.reason)), why.sentence, 0);
    if (why.culprit && button(frame, "Go to that step", "The hit that kept this pair from being compared")) {
        frame.issue([step = *why.culprit](Debugger& debugger) { jump_to_step(debugger, step); });
    }
}

void without_pair(Frame& frame) {
    const Trace& trace = frame.workspace.trace();
    const SegmentIndex head = frame.workspace.cursor().head;
    if (trace.head_count() == 0) {
        return verdict_card(frame, frame.palette.muted, "Nothing yet",
                            trace.subject().chooses_its_pairs()
                                ? "This log has no comparisons so far."
                                : "Hold the left button on the canvas and draw. Cross your own trail to close a loop.",
                            2);
    }
    if (const Cursor& cursor = frame.workspace.cursor(); !trace.schedule().heads_are_segments()) {
        if (!cursor.has_pair) return verdict_card(frame, frame.palette.muted, "No comparison in this frame", "", 2);
        const Step invalid = trace.step(*cursor.step);
        verdict_card(frame, frame.palette.wrong, "◆ INVALID", words_for(invalid).reason, 2);
        paragraph(frame, ends_text(invalid.given, invalid.settings.precision), {.face = Face::mono});
        return log_panel(frame, invalid);
    }
    verdict_card(frame, frame.palette.muted, fmt::format("Segment {} has no pair", grouped(head + 1)),
                 why_no_pair(trace, head), 2);
}

void other_version_verdict(Frame& frame) {
    const OtherVersion& other_version = *frame.workspace.other_version;
    const auto step = other_version.step_on(frame.workspace.playhead().stored_pair());
    verdict_card(
        frame, step ? verdict_tint(*step, frame.palette) : frame.palette.muted,
        other_version.name + ": " +
            (step ? fmt::format("{} · {}", step->hit ? "HIT" : "NO HIT", verdict_text(*step)) : "never compared"),
        "", 0);
}

// Among many trials or strokes. A map's card names its own, unless one path stands for the whole.
void path_line(Frame& frame) {
    const Workspace& workspace = frame.workspace;
    const Scene* whole = workspace.tracing().running() ? nullptr : workspace.document().scene.get();
    const Scene* shown = workspace.trace().scene();
    if (whole == nullptr || whole->paths().size() < 2 || workspace.trace().head_count() == 0 ||
        (workspace.document().geographic && !workspace.chosen_path()))
        return;
    const PathIndex path = shown->path_of(workspace.cursor().head);
    const std::string& own_name = shown->paths()[path].origin.name;
    if (own_name.empty() && !shown->has_times() && !workspace.chosen_path()) return;
    std::string words = fmt::format("Path {} of {}", grouped(workspace.chosen_path().value_or(path) + 1),
                                    grouped(whole->paths().size()));
    if (workspace.chosen_path() && workspace.document().geographic) words += " alone";
    if (!own_name.empty()) words += " · " + own_name.substr(0, std::min<std::size_t>(own_name.find('\n'), 60));
    if (shown->has_times())
        words += fmt::format(" · {:.2f} s in",
                             (workspace.time_now() - workspace.clock().time_of(shown->first_point(path))) / 1000);
    paragraph(frame, words, {frame.palette.muted});
}

void truth(Frame& frame, const Step& step) {
    const auto point = true_point(step);
    if (!point) return;
    ImGui::Dummy({0, 2 * frame.unit});
    text(frame, "True point", {frame.palette.muted, Face::bold});
    ImGui::SameLine(0, 12 * frame.unit);
    for (const auto& [label, number] : {std::pair("ex", point->x), {"ey", point->y}}) {
        text(frame, label, {frame.palette.muted, Face::mono});
        ImGui::SameLine();
        value(frame, number);
        ImGui::SameLine(0, 18 * frame.unit);
    }
    ImGui::NewLine();
    paragraph(frame, point_error(step), {frame.palette.muted});
}

}  // namespace

void inspector(Frame& frame) {
    const Workspace& workspace = frame.workspace;
    const Step* step = workspace.shown_step();
    const bool of_map = step != nullptr && is_contact_of_map(workspace, *step);
    const bool not_compared = !of_map && workspace.playhead().probe() && !workspace.playhead().probe()->why.step;
    const bool has_lines = workspace.trace().predicate().askable() != nullptr;
    const bool unknowable = not_compared && (!has_lines || workspace.playhead().is_waiting());
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, vec(Px{6, 2} * frame.unit));

    if (const Contact* fault = shown_fault(workspace); fault != nullptr && fault->collapsed_ring) {
        fault_card(frame, *fault);
        return ImGui::PopStyleVar();
    }
    text(frame,
         workspace.playhead().shows_twin()          ? "Its twin, which your function gets right"
         : workspace.origin() == Origin::playground ? "Two segments"
         : not_compared                             ? "Never compared"
                        : fmt::format("{} {} of {}", step != nullptr ? "Step" : "After step",
                                      grouped(workspace.cursor().steps_so_far()), grouped(workspace.trace().size())),
         {.face = Face::bold});
    if (step != nullptr && workspace.origin() != Origin::playground && !workspace.playhead().shows_twin()) {
        const std::string segments =
            workspace.trace().subject().label_of(workspace.playhead().frame(), step->seg1, step->seg2);
        align_right(measure(frame, segments).x + 1);
        text(frame, segments, {frame.palette.muted});
    }
    steady(frame, "path", [&] { path_line(frame); });
    ImGui::Dummy({0, 2 * frame.unit});
    frame_bar(frame);
    if (const std::string& problem = frame.debugger.code.problem; !problem.empty()) {
        text(frame, "The last version that loaded is still in use", {frame.palette.wrong, Face::bold});
        paragraph(frame, std::string_view(problem).substr(0, 1500), {.face = Face::mono});
        ImGui::Dummy({0, 4 * frame.unit});
    }
    if (step == nullptr) {
        without_pair(frame);
    } else {
        const auto& probe = workspace.playhead().probe();
        if (workspace.trace().schedule().search() != nullptr && !workspace.playhead().shows_twin() &&
            (!probe || probe->why.step))
            steady(frame, "search", [&] { search_panel(frame, *step); });
        if (not_compared) answer(frame, workspace.playhead().probe()->why);
        if (not_compared && !unknowable) heading(frame, "If they had been compared");
        const bool at_verdict = workspace.playhead().line().value_or(workspace.playhead().run().verdict_line) ==
                                workspace.playhead().run().verdict_line;
        if (!unknowable)
            steady(frame, "card",
                   [&] { at_verdict ? (of_map ? contact_card : verdict)(frame, *step) : line_card(frame, *step); });
        if (workspace.other_version && !workspace.playhead().hides_verdict() && !workspace.playhead().shows_twin())
            other_version_verdict(frame);
    }
    const bool presenting = frame.debugger.display.presenting;
    if (!presenting) vertex_panel(frame);
    if (step != nullptr) {
        presenting ? ImGui::Dummy({0, 2 * frame.unit}) : ends_panel(frame, *step);
        if (!unknowable)
            !has_lines               ? log_panel(frame, *step)
            : step->has_arithmetic() ? run_panel(frame, *step)
                                     : source_panel(frame);
        if (!has_lines) pair_measures(frame, *step);
        if (!presenting) playground_controls(frame, *step);
        if (!presenting && !workspace.playhead().hides_verdict()) truth(frame, *step);
    }
    ImGui::PopStyleVar();
}

}  // namespace segstep::ui
