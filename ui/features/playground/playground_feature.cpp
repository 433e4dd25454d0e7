// The playground's commands, panels and marks.
#include <fmt/format.h>

#include "core/exact/distance.hpp"
#include "core/judge/margin.hpp"
#include "core/text/numbers.hpp"
#include "ui/features/playground/playground.hpp"
#include "ui/features/playground/shape_editing.hpp"
#include "ui/panels/panels.hpp"
#include "ui/shell/feature.hpp"

namespace segstep::ui {
namespace {

bool is_playground(const Debugger& debugger) {
    return debugger.workspace->origin() == Origin::pair;
}

std::optional<std::size_t> mapped_end(const Debugger& debugger) {
    return debugger.workspace->states.of<PlaygroundState>().mapped_end;
}

bool has_other_shapes(const Debugger& debugger) {
    return is_playground(debugger) && debugger.workspace->document().log->has_shapes;
}

// Goes through the four ends, or the two shapes with the smaller first, and then switches the map off.
void map_next_end(Debugger& debugger) {
    if (!is_playground(debugger)) toggle_playground(debugger);
    const auto end = mapped_end(debugger);
    if (!has_other_shapes(debugger))
        return choose_mapped_end(debugger, !end ? 3 : end > 0U ? std::optional(*end - 1) : std::nullopt);
    const std::size_t smaller = smaller_of(debugger.workspace->only_shapes(), debugger.workspace->view);
    choose_mapped_end(debugger, !end ? smaller : end == smaller ? std::optional(1 - smaller) : std::nullopt);
}

void magnify_mapped_end(Debugger& debugger) {
    const Step& step = *debugger.workspace->shown_step();
    const Point at = step.given.ends()[*mapped_end(debugger)];
    debugger.workspace->view.centre_on(
        at, 8 / Wide(std::max(ulp_at(at.x, step.settings.precision), ulp_at(at.y, step.settings.precision))));
}

// clang-format off
std::vector<Command> playground_commands() {
    using D = Debugger;
    return {
        offered_on(Target::pair, {Group::tools, "Try this pair", "P", "Take it aside, to drag it or type its numbers", toggle_playground,
         [](const D& d) { return !is_playground(d); }}),
        {Group::tools, "Return", "P", "To where you took this pair from", toggle_playground, [](const D& d) { return d.set_aside.has_value(); }},
        offered_on(Target::pair, {Group::colouring, "Where would it hit?", "V", "Colour the plane by the answer with one end or shape moved there; again for the next",
         map_next_end, has_pair, [](const D& d) { return mapped_end(d).has_value(); }}),
        {Group::framing, "Zoom in on the moved end", "M", "Until each cell is one point that the numbers can hold", magnify_mapped_end, [](const D& d) { return mapped_end(d) && !has_other_shapes(d); }},
        {Group::vertices, "Add a vertex", "Insert", "Halfway from the chosen vertex to the next", add_vertex_after_chosen, has_chosen_vertex},
        {Group::vertices, "Remove the vertex", "Delete", "The one that you last clicked or dragged", remove_chosen_vertex, has_chosen_vertex},
    };
}
// clang-format on

void typed_ends(Frame& frame) {
    constexpr std::array names{"x1", "y1", "x2", "y2", "u1", "v1", "u2", "v2"};
    const auto texts = frame.workspace.numbers_as_typed();
    const float width = ImGui::GetContentRegionAvail().x;
    const bool is_wide = width > 560 * frame.unit;
    for (std::size_t first = 0; first < texts.size(); first += 2) {
        if (is_wide && first % 4 == 2) ImGui::SameLine(0, 16 * frame.unit);
        const Colour colour = first < 4 ? frame.palette.line1 : frame.palette.line2;
        ImGui::AlignTextToFramePadding();
        text(frame, std::string(1, "ABCD"[first / 2]), {colour, Face::mono});
        ImGui::SameLine(0, 12 * frame.unit);
        two_fields(frame, {names[first], names[first + 1]}, {texts[first], texts[first + 1]},
                   (is_wide ? width / 2 - 8 * frame.unit : width) - 20 * frame.unit,
                   [&](std::size_t i, const std::string& typed) {
                       frame.issue([=](Debugger& d) { type_coordinate(*d.workspace, first + i, typed); });
                   });
    }
}

void near_ends(Frame& frame) {
    paragraph(frame, near_ends_text(*frame.workspace.shown_step()), {frame.palette.muted});
}

// It reaches to a good part of the longer segment.
void nudge_slider(Frame& frame) {
    const std::optional<double> distance = frame.workspace.document().settings.nudge;
    const auto size = [](const Segment& s) { return std::hypot(s.end.x - s.start.x, s.end.y - s.start.y); };
    const Pair& pair = frame.workspace.shown_step()->given;
    const double largest = std::max(size(pair.line1), size(pair.line2)) / 4;
    if (!std::isnormal(largest)) return;
    ImGui::Dummy({0, 6 * frame.unit});
    side_by_side(frame, [&] {
        text(frame, "Nudge by", {frame.palette.muted});
        if (button(frame, "length / 1024", "As by default", !distance))
            change_settings(frame, [](Settings& settings) { settings.nudge.reset(); });
    });
    ImGui::SameLine();
    const auto share = static_cast<float>(distance ? std::min(*distance / largest, 1.0) : 1 / 256.0);
    if (const auto dragged = slider(frame, "nudge slider", share, {1e-6F, 1}, distance ? short_text(*distance) : "",
                                    64 * frame.unit, "How far the nudge moves an end")) {
        const auto round = parse_number(fmt::format("{:.2g}", *dragged * largest));
        change_settings(frame, [=](Settings& settings) { settings.nudge = round; });
    }
}

void lay_out_playground(const Debugger& debugger, Layout& layout) {
    const Playhead& playhead = debugger.workspace->playhead();
    if (layout.run && !playhead.run().lines.empty() && playhead.run().lines.front().figure.kind == Figure::Kind::nudge)
        layout.after_run.emplace_back(nudge_slider);
    if (!is_playground(debugger)) {
        if (layout.run && playhead.step() != nullptr)
            layout.more_tools.emplace_back([](Frame& frame) { command_button(frame, "Try this pair"); });
        return;
    }
    layout.tools = nullptr;
    layout.steps = [](Frame& frame) {
        command_button(frame, "Return", "‹ Return");
        step_buttons(frame);
    };
    layout.finds = [](Frame& frame) {
        command_button(frame, "Where would it hit?");
        command_button(frame, "Zoom in on the moved end");
        command_button(frame, "Remove the vertex");
        if (frame.workspace.shown_step()->verdict != Verdict::right) command_button(frame, "Magnify the point");
        if (frame.workspace.view.extent(bounds_of(frame.workspace.only_pair())) > 4 * frame.workspace.view.size().x)
            command_button(frame, "Zoom to the pair");
    };
    layout.has_timeline = false;
    layout.in_place_of_timeline = has_other_shapes(debugger) ? typed_shapes : typed_ends;
    // The user's function settles the kinds.
    if (debugger.workspace->document().settings.function == nullptr && !debugger.display.presenting)
        layout.title = kinds_title;
    if (!playhead.shows_twin() && !debugger.display.presenting) layout.ends = near_ends;
    if (!playhead.line())
        layout.hint = has_other_shapes(debugger)
                          ? "Drag a shape or a handle, or type its numbers. Line by line goes through the test."
                          : "Drag an end, or type its numbers. Line by line goes through the test.";
}

void draw_playground(const Debugger& debugger, CanvasContent& content) {
    if (!is_playground(debugger)) return;
    content.wrong = nullptr;
    if (mapped_end(debugger)) content.layers.bands = false;
    content.added.emplace_back([&workspace = *debugger.workspace](Sheet& sheet, const CanvasContent& all) {
        draw_verdict_map(sheet, workspace);
        if (&sheet.view != &workspace.view) return;  // a picture has nothing to drag
        if (all.step->shapes) {
            if (!workspace.playhead().shows_twin()) draw_shape_handles(sheet, workspace);
            return;
        }
        for (const Point end : all.step->given.ends()) {
            if (const auto at = sheet.view.place(end))
                sheet.mark(Mark::ring, *at, 8, sheet.palette.muted, "drag an end");
        }
    });
}

bool take_pasted_pair(Debugger& debugger, const Pasted& pasted) {
    if (const auto* shapes = std::get_if<ShapePair>(&pasted)) {
        open_playground(debugger, *shapes, debugger.workspace->document().settings);
        return true;
    }
    const auto* typed = std::get_if<PastedPair>(&pasted);
    if (typed == nullptr) return false;
    open_playground(debugger, typed->pair, debugger.workspace->document().settings);
    debugger.workspace->decimals = typed->decimals;
    return true;
}

bool grab_in_playground(Debugger& debugger, Px at, bool free) {
    return has_other_shapes(debugger) ? grab_shape(debugger, at, free) : grab_end(debugger, at, free);
}

void playground_opened(Debugger& debugger, const Settings& /*before*/) {
    if (is_playground(debugger)) put_parked_pair_under_undo(debugger);
}

}  // namespace

Feature playground_feature() {
    return {.commands = playground_commands,
            .lay_out = lay_out_playground,
            .draw = draw_playground,
            .tick = keep_verdict_map_current,
            .closing = park_playground,
            .opened = playground_opened,
            .takes_paste = take_pasted_pair,
            .takes_autosave = recover_pair,
            .takes_press = grab_in_playground};
}

}  // namespace segstep::ui
