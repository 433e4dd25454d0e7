// The playground's controls for the kinds of its shapes, and for their numbers.
#include <fmt/format.h>

#include "core/model/shape_text.hpp"
#include "core/text/numbers.hpp"
#include "ui/canvas/shapes/shape_pair_layer.hpp"
#include "ui/features/playground/shape_editing.hpp"
#include "ui/panels/panels.hpp"

namespace segstep::ui {
namespace {

// A polygon has none, since its numbers share one field.
std::vector<std::string_view> names_of_numbers(ShapeKind kind) {
    switch (kind) {
        case ShapeKind::point: return {"x", "y"};
        case ShapeKind::circle: return {"x", "y", "r"};
        case ShapeKind::capsule: return {"x1", "y1", "x2", "y2", "r"};
        case ShapeKind::box: return {"min x", "min y", "max x", "max y"};
        case ShapeKind::triangle: return {"x1", "y1", "x2", "y2", "x3", "y3"};
        default:
            return is_polygon(kind) ? std::vector<std::string_view>()
                                    : std::vector<std::string_view>{"x1", "y1", "x2", "y2"};
    }
}

std::string points_and_radius(const Shape& shape) {
    std::string text;
    for (const Point p : shape.points())
        text += fmt::format("{}{} {}", text.empty() ? "" : ", ", exact_text(p.x), exact_text(p.y));
    return has_radius(shape.kind()) ? fmt::format("{}, {}", text, exact_text(shape.radius())) : text;
}

void typed_shape(Frame& frame, const ShapePair& pair, std::size_t which, float name_width) {
    const std::string_view ordinal = which == 0 ? "first" : "second";
    const float left = ImGui::GetCursorPosX();
    ImGui::AlignTextToFramePadding();
    text(frame, name(pair[which].kind()), {colour_of_shape(which, frame.palette), Face::mono});
    ImGui::SameLine();
    ImGui::SetCursorPosX(left + name_width);

    const std::vector<std::string_view> labels = names_of_numbers(pair[which].kind());
    const float room = ImGui::GetContentRegionAvail().x;
    const float cell = std::min(room / static_cast<float>(std::max<std::size_t>(labels.size(), 1)), 200 * frame.unit);
    if (labels.empty() || cell < 110 * frame.unit) {
        if (const auto typed = field(frame, fmt::format("{} shape", ordinal).c_str(), points_and_radius(pair[which]),
                                     room - 1, "The x and y of each point, and then any radius"))
            frame.issue([=](Debugger& d) { type_shape_numbers(*d.workspace, which, *typed); });
        return;
    }
    const std::vector<double> numbers = pair[which].numbers();
    for (std::size_t i = 0; i < labels.size(); ++i) {
        if (i > 0) ImGui::SameLine(0, 8 * frame.unit);
        text(frame, fmt::format("{}=", labels[i]), {frame.palette.muted, Face::mono});
        const float width = cell - ImGui::GetItemRectSize().x - 10 * frame.unit;
        ImGui::SameLine(0, 2 * frame.unit);
        if (const auto typed = field(frame, fmt::format("{} {}", ordinal, labels[i]).c_str(), exact_text(numbers[i]),
                                     width, "Type a number, then Enter or Tab"))
            frame.issue([=](Debugger& d) { type_shape_number(*d.workspace, which, i, *typed); });
    }
}

}  // namespace

void kinds_title(Frame& frame) {
    const ShapeKinds kinds = frame.workspace.only_shapes().kinds();
    side_by_side(frame, [&] {
        for (const std::size_t which : {0U, 1U}) {
            if (which == 1) text(frame, "and", {frame.palette.muted});
            if (const auto chosen = choice(frame, which == 0 ? "first kind" : "second kind", names(ShapeKind{}),
                                           static_cast<std::size_t>(kinds[which]), "Try another kind of shape"))
                frame.issue([=](Debugger& d) { choose_kind(d, which, static_cast<ShapeKind>(*chosen)); });
        }
    });
    details_button(frame);
}

void typed_shapes(Frame& frame) {
    const ShapePair pair = frame.workspace.only_shapes();
    for (const std::size_t which : {0U, 1U}) typed_shape(frame, pair, which, measure(frame, "triangle ", Face::mono).x);
}

}  // namespace segstep::ui
