#include <fmt/format.h>

#include <algorithm>
#include <pugixml.hpp>
#include <sstream>

#include "core/text/escapes.hpp"
#include "ui/picture/image_files.hpp"

namespace segstep::ui {
namespace {

struct SvgWriter {
    pugi::xml_node svg;

    static void set(pugi::xml_node node, const char* name, const std::string& value) {
        node.append_attribute(name) = value.c_str();
    }
    static void set(pugi::xml_node node, const char* name, float value) {
        set(node, name, fmt::format("{:.6g}", value));
    }
    static std::string place(Px p) { return fmt::format("{:.2f},{:.2f}", p.x, p.y); }

    // `paint` is "fill" or "stroke".
    pugi::xml_node add(const char* element, const char* paint, Colour colour) {
        const pugi::xml_node node = svg.append_child(element);
        set(node, paint, fmt::format("#{:02x}{:02x}{:02x}", colour.r, colour.g, colour.b));
        if (colour.a != 255) set(node, "opacity", static_cast<float>(colour.a) / 255);
        return node;
    }

    void operator()(const Lines& lines) {
        // libxml2 gives up after 10 MB of long attributes in a row.
        constexpr std::size_t strokes_a_path = 200;
        for (std::size_t first = 0; first < lines.strokes.size(); first += strokes_a_path) {
            std::string path;
            for (std::size_t i = first; i < std::min(first + strokes_a_path, lines.strokes.size()); ++i) {
                if (i == first || lines.strokes[i - 1].to != lines.strokes[i].from)
                    path += "M" + place(lines.strokes[i].from);
                path += "L" + place(lines.strokes[i].to);
            }
            const pugi::xml_node node = add("path", "stroke", lines.colour);
            set(node, "stroke-width", lines.width);
            set(node, "d", path);
        }
    }

    void operator()(const Polygon& polygon) {
        std::string points;
        for (const Px corner : polygon.corners) points += place(corner) + " ";
        set(add("polygon", "fill", polygon.colour), "points", points);
    }

    void operator()(const Disc& disc) {
        const pugi::xml_node node = add("circle", disc.outline > 0 ? "stroke" : "fill", disc.colour);
        if (disc.outline > 0) set(node, "stroke-width", disc.outline);
        set(node, "cx", disc.centre.x);
        set(node, "cy", disc.centre.y);
        set(node, "r", disc.radius);
    }

    // A label's height runs from the font's ascent to its descent; SVG wants the baseline and the em.
    void operator()(const Label& label) {
        const pugi::xml_node node = add("text", "fill", label.colour);
        set(node, "x", label.corner.x);
        set(node, "y", label.corner.y + 0.8F * label.height);
        set(node, "font-size", 0.86F * label.height);
        node.text() = label.text.c_str();
    }

    // A path for each colour, of stretches one pixel high.
    void operator()(const Image& image) {
        const auto& [width, height, pixels] = *image.bitmap;
        std::vector<std::pair<Colour, std::string>> paths;
        for (int from = 0, to = 0; from < width * height && image.place.min == Px{}; from = to) {
            const Colour colour = pixels[from];
            for (++to; to % width != 0 && pixels[to] == colour;) ++to;
            if (colour.a == 0) continue;
            auto path = std::ranges::find(paths, colour, [](const auto& each) { return each.first; });
            if (path == paths.end()) path = paths.insert(path, {colour, ""});
            path->second += fmt::format("M{},{}h{}v1h{}z", from % width, from / width, to - from, from - to);
        }
        for (const auto& [colour, path] : paths) set(add("path", "fill", colour), "d", path);
    }
};

}  // namespace

std::string as_svg(const Picture& picture, const std::string& title) {
    pugi::xml_document document;
    SvgWriter writer{document.append_child("svg")};
    SvgWriter::set(writer.svg, "xmlns", "http://www.w3.org/2000/svg");
    SvgWriter::set(writer.svg, "width", picture.size.x);
    SvgWriter::set(writer.svg, "height", picture.size.y);
    SvgWriter::set(writer.svg, "viewBox", fmt::format("0 0 {} {}", picture.size.x, picture.size.y));
    SvgWriter::set(
        writer.svg, "style",
        "fill:none;fill-rule:evenodd;stroke-linejoin:round;font-family:'DejaVu Sans Mono',monospace;white-space:pre");
    writer.svg.append_child("title").text() = printable(title).c_str();
    writer(filled({{}, picture.size}, picture.background));
    for (const Drawn& shape : picture.shapes) std::visit(writer, shape);

    std::ostringstream text;
    document.save(text, "");
    return text.str();
}

}  // namespace segstep::ui
