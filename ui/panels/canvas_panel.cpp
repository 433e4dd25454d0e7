// Paints the canvas's draw records.
#include "ui/panels/panels.hpp"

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
        list.AddText(frame.gui.font(Face::mono), label.height, at(label.corner), packed(label.colour),
                     label.text.c_str());
        if (frame.transcript != nullptr)
            frame.transcript->push_back({label.text, {origin + label.corner, origin + label.corner + label.size()}});
    }

    void operator()(const Image& image) const {
        Memory& memory = frame.memory;
        if (std::exchange(memory.uploaded, image.bitmap) != image.bitmap) memory.texture = upload(*image.bitmap);
        list.AddImage(texture_id(memory.texture), at(image.place.min), at(image.place.max));
    }
};

}  // namespace

void paint_picture(Frame& frame, const Picture& picture, Px corner, const Upload& upload) {
    const Painter painter{frame, upload, *ImGui::GetWindowDrawList(), corner};
    painter.list.PushClipRect(painter.at({}), painter.at(picture.size));
    painter(filled({{}, picture.size}, picture.background));
    for (const Drawn& shape : picture.shapes) std::visit(painter, shape);
    painter.list.PopClipRect();
}

}  // namespace segstep::ui
