// Paints the canvas's draw records.
#include "ui/panels/widgets.hpp"
#include "ui/state/pointer.hpp"

namespace segstep::ui {
namespace {

struct Painter {
    Frame& frame;
    const Upload& upload;
    ImDrawList& list;
    Px origin;

    [[nodiscard]] ImVec2 at(Px p) const { return vec(origin + p); }

    // Stroke by stroke, since ImGui's joins thin out at the sharp turns that trails are full of.
    void operator()(const Lines& lines) const {
        for (const Stroke& stroke : lines.strokes) {
            const ImVec2 ends[] = {at(stroke.from), at(stroke.to)};
            list.AddPolyline(ends, 2, packed(lines.colour), 0, lines.width);
        }
    }

    // Smoothed edges would show as seams between the pieces.
    void operator()(const Polygon& polygon) const {
        const ImDrawListFlags flags = std::exchange(list.Flags, list.Flags & ~ImDrawListFlags_AntiAliasedFill);
        for (const Trapezoid& p : trapezoids(polygon)) {
            list.AddQuadFilled(at(p[0]), at(p[1]), at(p[2]), at(p[3]), packed(polygon.colour));
        }
        list.Flags = flags;
    }

    void operator()(const Disc& disc) const {
        if (disc.outline > 0) {
            list.AddCircle(at(disc.centre), disc.radius + 0.5F, packed(disc.colour), 0, disc.outline);
        } else {
            list.AddCircleFilled(at(disc.centre), disc.radius, packed(disc.colour));
        }
    }

    void operator()(const Label& label) const {
        text_at(frame, origin + label.corner, label.text, {label.colour, Face::mono});
    }

    void operator()(const Image& image) const {
        Memory& memory = frame.memory;
        if (std::exchange(memory.uploaded, image.bitmap) != image.bitmap) memory.texture = upload(*image.bitmap);
        list.AddImage(texture_id(memory.texture), at(image.place.min), at(image.place.max));
    }
};

}  // namespace

void canvas_panel(Frame& frame, const Picture& picture, const Upload& upload) {
    const Painter painter{frame, upload, *ImGui::GetWindowDrawList(), px(ImGui::GetWindowPos())};
    painter.list.PushClipRect(painter.at({}), painter.at(picture.size));  // the padding is for the overlays
    painter(filled({{}, picture.size}, picture.background));
    for (const Shape& shape : picture.shapes) std::visit(painter, shape);
    painter.list.PopClipRect();

    if (const std::string hover = hover_text(frame.debugger); !hover.empty() && ImGui::IsWindowHovered()) {
        ImGui::BeginTooltip();
        text(frame, hover, {.face = Face::mono});
        ImGui::EndTooltip();
    }
}

}  // namespace segstep::ui
