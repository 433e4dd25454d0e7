// The inspector's coordinates: the ends of both segments, and the vertex being edited.
#include <fmt/format.h>

#include "core/judge/digits.hpp"
#include "core/judge/margin.hpp"
#include "core/model/place_text.hpp"
#include "core/text/numbers.hpp"
#include "ui/canvas/words.hpp"
#include "ui/panels/panels.hpp"
#include "ui/shell/tools/editing.hpp"

namespace segstep::ui {
namespace {

constexpr std::array coordinate_names{"x1", "y1", "x2", "y2", "u1", "v1", "u2", "v2"};

void line_row(Frame& frame, int number, const Segment& line, const Step& step, Colour colour) {
    const float left = ImGui::GetCursorPosX() + 24 * frame.unit,
                cell = (ImGui::GetContentRegionAvail().x - 24 * frame.unit) / 4;
    text(frame, number == 1 ? "AB" : "CD", {colour, Face::mono});
    const std::array numbers{line.start.x, line.start.y, line.end.x, line.end.y};
    const float label_width = measure(frame, "x1 ", Face::mono).x;
    const auto shown = [&](std::size_t i) { return distinct_text(numbers[i], i % 2 == 0 ? Axis::x : Axis::y, step); };
    bool wide = false;
    for (std::size_t i = 0; i < numbers.size(); ++i)
        wide = wide || label_width + measure(frame, shown(i), Face::mono).x > cell - 4 * frame.unit;
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        if (!wide || i != 2) ImGui::SameLine();
        ImGui::SetCursorPosX(left + 4 * frame.unit + cell * static_cast<float>(wide ? i % 2 * 2 : i));
        text(frame, coordinate_names[(number == 1 ? 0 : 4) + i], {frame.palette.muted, Face::mono});
        ImGui::SameLine(0, 5 * frame.unit);
        value(frame, numbers[i], shown(i));
    }
}

}  // namespace

void two_fields(Frame& frame, std::array<const char*, 2> ids, const std::array<std::string, 2>& texts, float room,
                const std::function<void(std::size_t, const std::string&)>& commit) {
    const float half = (room + 8 * frame.unit) / 2;
    for (std::size_t i = 0; i < 2; ++i) {
        if (i > 0) ImGui::SameLine(0, 8 * frame.unit);
        ImGui::AlignTextToFramePadding();
        text(frame, std::string(ids[i]) + "=", {frame.palette.muted, Face::mono});
        const float width = half - ImGui::GetItemRectSize().x - 10 * frame.unit;
        ImGui::SameLine(0, 2 * frame.unit);
        if (const auto typed =
                field(frame, ids[i], texts[i], std::max(width, 20.0F), "Type a number, then Enter or Tab")) {
            commit(i, *typed);
        }
    }
}

void ends_panel(Frame& frame) {
    const Step& step = *frame.workspace.shown_step();
    steady(frame, "ends", [&] {
        if (step.shapes) {
            paragraph(frame, brief_shape_text(step.shapes->first), {frame.palette.line1, Face::mono});
            return paragraph(frame, brief_shape_text(step.shapes->second), {frame.palette.line2, Face::mono});
        }
        line_row(frame, 1, step.given.line1, step, frame.palette.line1);
        line_row(frame, 2, step.given.line2, step, frame.palette.line2);
        paragraph(frame, near_ends_text(step), {frame.palette.muted});
    });
}

void vertex_panel(Frame& frame) {
    const Scene* scene = frame.workspace.trace().scene();
    const auto& selected = frame.workspace.selected;
    if (frame.display.tool != Tool::edit || !selected) return;
    const bool of_feature = scene->paths()[selected->path].origin.place.feature != 0;
    const std::string path = of_feature
                                 ? ring_text(*scene, selected->path)
                                 : fmt::format("path {}", frame.workspace.chosen_path().value_or(selected->path) + 1);
    heading(frame, fmt::format("Vertex {} of {}", selected->index + 1, path));
    const Point point = point_at(*scene, *selected);
    two_fields(frame, {"x", "y"}, {exact_text(point.x), exact_text(point.y)}, ImGui::GetContentRegionAvail().x,
               [&](std::size_t i, const std::string& typed) {
                   frame.issue([=](Debugger& d) {
                       if (can_edit(d)) type_selected(*d.workspace, i == 0 ? &Point::x : &Point::y, typed);
                   });
               });
    side_by_side(frame, [&] {
        for (const char* label : {"Insert a vertex", "Delete the vertex", "Delete its whole path"})
            command_button(frame, label);
    });
}

}  // namespace segstep::ui
