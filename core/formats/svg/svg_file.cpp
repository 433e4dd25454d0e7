#include "core/formats/svg/svg_file.hpp"

#include <fmt/format.h>

#include <map>

#include "core/formats/svg/outlines.hpp"
#include "core/formats/svg/styles.hpp"

namespace segstep {
namespace {

using Element = pugi::xml_node;

std::string_view prefix_of(Element element) {
    const std::string_view name = element.name();
    return name.substr(0, name.find(':') + 1);
}

// What an element takes from those around it.
struct Inherited {
    Affine transform;
    Point viewport{std::nan(""), std::nan("")};  // what percentages are of
    bool is_visible = true;
    int depth = 0;
};

class SvgReader {
public:
    explicit SvgReader(Reading& reading) : reading_(reading), xml_(reading.input), outlines_(reading) {}

    void read() {
        try {
            collect(xml_.top());
            draw_children(xml_.top(), {});
        } catch (const Error& error) {
            xml_.fail(current_, fmt::format("in SVG's <{}>, {}", current_.name(), error.what()));
        }
        if (contains(reading_.input.rest(), "@import") || contains(reading_.input.rest(), "<?xml-stylesheet"))
            reading_.note("did not read the style sheets that it links to");
        reading_.note_count("skipped", hidden_, "hidden element");
        reading_.note_count("skipped", without_outline_, "element", "of text or images");
        outlines_.finish();
    }

private:
    // Ids and style sheets count wherever they stand.
    void collect(Element parent) {
        for (const Element element : parent.children()) {
            current_ = element;
            if (const auto id = element.attribute("id")) ids_.try_emplace(id.value(), element);
            if (is_called(element, "animateTransform") || is_called(element, "animateMotion"))
                reading_.note("read the shapes as they stand before their animation");
            if (std::string_view(element.attribute("style").value()).starts_with('&'))
                throw Error("the style is an entity, which is not looked up; write it out");
            if (is_called(element, "style")) {
                for (const Element text : element.children()) styles_.add_sheet(text.value());
            }
            collect(element);
        }
    }

    [[nodiscard]] double length(Element element, const char* name, double whole, double otherwise = 0) const {
        const auto text = styles_.value(element, name);
        return text && text != "auto" ? svg_length(*text, whole) : otherwise;
    }

    [[nodiscard]] Point point(Element element, const char* x, const char* y, const Inherited& around,
                              Point otherwise = {}) const {
        return {length(element, x, around.viewport.x, otherwise.x), length(element, y, around.viewport.y, otherwise.y)};
    }

    [[nodiscard]] Affine own_transform(Element element, const Inherited& around) const {
        for (const char* property : {"translate", "rotate", "scale"}) {
            if (styles_.value(element, property).value_or("none") != "none")
                throw Error(fmt::format("the property {} is not applied; write it as a transform", property));
        }
        const Affine transform = svg_transform(styles_.value(element, "transform").value_or(""));
        if (transform == Affine{}) return transform;
        const std::string origin = styles_.value(element, "transform-origin").value_or("0 0");
        const std::size_t space = origin.find(' ');
        if (styles_.value(element, "transform-box").value_or("view-box") != "view-box" || space == std::string::npos)
            throw Error("this transform-origin or transform-box is not applied; give the origin as two lengths");
        const double x = svg_length(origin.substr(0, space), around.viewport.x),
                     y = svg_length(origin.substr(space), around.viewport.y);
        return Affine{.e = x, .f = y} * transform * Affine{.e = -x, .f = -y};
    }

    // Editors put elements of their own into a drawing, under another prefix.
    void draw_children(Element parent, const Inherited& around) {
        for (const Element element : parent.children()) {
            const bool is_foreign = around.depth > 0 && !is_one_of(prefix_of(element), {"", "svg:", prefix_of(parent)});
            if (element.type() != pugi::node_element || is_foreign) continue;
            if (element.attribute("requiredExtensions")) continue;
            if (is_called(parent, "switch") &&
                (element.attribute("systemLanguage") || is_called(element, "foreignObject")))
                continue;
            if (!is_called(element, "symbol")) draw(element, around);
            if (is_called(parent, "switch")) return;
        }
    }

    void draw(Element element, Inherited around, Element use = {}) {
        current_ = element;
        if (++around.depth > max_nesting) throw Error(fmt::format("shapes are {}; does one use itself?", too_deep));
        // Nested <use> elements multiply, so the work is limited in proportion to the size of the file.
        constexpr std::uint64_t base_elements = 100'000, elements_per_byte = 10;
        if (++drawn_ > base_elements + elements_per_byte * reading_.input.size())
            throw Error("<use> repeats shapes too many times");
        reading_.input.check_cancelled();
        const std::string_view name = element.name() + prefix_of(element).size();
        if (is_one_of(name, {"text", "image", "foreignObject"})) ++without_outline_;
        const bool is_group = is_one_of(name, {"svg", "symbol", "g", "a", "switch", "use"});
        if (!is_group && !is_one_of(name, {"path", "line", "polyline", "polygon", "rect", "circle", "ellipse"})) return;

        const std::string visibility = styles_.value(element, "visibility").value_or("inherit");
        if (visibility != "inherit") around.is_visible = visibility == "visible";
        if (styles_.value(element, "display") == "none" || (!is_group && !around.is_visible)) {
            ++hidden_;
            return;
        }
        around.transform = around.transform * own_transform(element, around);
        if (!is_group) return draw_shape(element, around);
        if (name == "use") return draw_use(element, around);
        draw_children(element, name == "svg" || name == "symbol" ? within_viewport(element, around, use) : around);
    }

    void draw_use(Element use, Inherited around) {
        std::string_view link;
        for (const pugi::xml_attribute each : use.attributes()) {
            if (const std::string_view name = each.name(); name == "href" || name.ends_with(":href"))
                link = trimmed(each.value());
        }
        const auto target = link.starts_with('#') ? ids_.find(link.substr(1)) : ids_.end();
        if (target == ids_.end()) throw Error(fmt::format("{} is nothing in this file", in_quotes(link)));
        const Point shift = point(use, "x", "y", around);
        around.transform = around.transform * Affine{.e = shift.x, .f = shift.y};
        draw(target->second, around, use);
    }

    // The outermost viewBox is not applied, so that the coordinates stay those that the file shows.
    [[nodiscard]] Inherited within_viewport(Element element, Inherited around, Element use) const {
        const std::vector<double> box = svg_numbers(element.attribute("viewBox").value());
        if (!box.empty() && box.size() != 4) throw Error("a viewBox needs four numbers");
        if (around.depth > 1) {
            const Point corner = point(element, "x", "y", around);
            const Point own_size = point(element, "width", "height", around, around.viewport);
            around.viewport = use ? point(use, "width", "height", around, own_size) : own_size;
            around.transform = around.transform * Affine{.e = corner.x, .f = corner.y};
            if (!box.empty()) {
                around.transform =
                    around.transform * view_box_transform({{box[0], box[1]}, {box[0] + box[2], box[1] + box[3]}},
                                                          around.viewport,
                                                          element.attribute("preserveAspectRatio").value());
            }
        } else if (box.empty()) {
            try {
                around.viewport = point(element, "width", "height", around, around.viewport);
            } catch (const Error&) {
                return around;  // its size is up to the page that shows it, and matters only to percentages
            }
        }
        if (!box.empty()) around.viewport = {box[2], box[3]};
        return around;
    }

    void draw_shape(Element shape, const Inherited& around) {
        const SvgPlacement placement{shape.attribute("id").value(), xml_.line_of(shape), around.transform};
        if (is_called(shape, "path")) return outlines_.add_path_data(styles_.value(shape, "d").value_or(""), placement);
        if (is_called(shape, "line"))
            return outlines_.add({point(shape, "x1", "y1", around), point(shape, "x2", "y2", around)}, false,
                                 placement);
        if (is_called(shape, "polyline") || is_called(shape, "polygon")) {
            std::vector<Point> points;
            for (std::string_view list = shape.attribute("points").value(); skip_separators(list);)
                points.push_back({take_svg_number(list), take_svg_number(list)});
            return outlines_.add(std::move(points), is_called(shape, "polygon"), placement);
        }
        if (!is_called(shape, "rect") || point(shape, "rx", "ry", around) != Point{})
            throw Error("the outline is curved, and only straight ones can be read; flatten it or take it out");
        const auto [x, y] = point(shape, "x", "y", around);
        const auto [width, height] = point(shape, "width", "height", around);
        if (width <= 0 || height <= 0) {
            ++hidden_;
            return;
        }
        outlines_.add({{x, y}, {x + width, y}, {x + width, y + height}, {x, y + height}}, true, placement);
    }

    Reading& reading_;
    XmlFile xml_;
    SvgOutlines outlines_;
    SvgStyles styles_;
    std::map<std::string_view, Element> ids_;
    Element current_;
    std::uint64_t drawn_ = 0, hidden_ = 0, without_outline_ = 0;
};

}  // namespace

// JSX, with its attributes in braces, is no XML. Its path data is read as that of any other source code.
bool is_svg(std::string_view start) {
    return is_one_of(first_element_name(start),
                     {"svg", "g", "path", "line", "polyline", "polygon", "rect", "circle", "ellipse"}) &&
           (contains(start, "<svg") || contains(start, '=')) && !contains(start, "={") &&
           !contains(start, "<coordinates");
}

bool holds_svg(std::string_view start) {
    return (contains(start, "<svg ") || contains(start, "<svg>")) && !contains(start, "={");
}

// Each drawing has coordinates of its own, so two cannot be laid over each other.
void read_svg_within_text(Reading& reading) {
    Input& input = reading.input;
    input.read_all();
    const std::string_view text = input.rest();
    const std::size_t start = text.find("<svg"), end = std::min(text.find("</svg>", start), text.size()) + 6;
    if (const std::size_t second = text.find("<svg", start + 1); second != std::string_view::npos)
        input.fail_at(text.substr(second), "this is a second <svg>; save the one that you mean by itself");
    if (const std::size_t style = text.find("transform:"); style < start)
        input.fail_at(text.substr(style), "this transform may move the <svg>'s shapes; save the drawing by itself");
    input.replace_text(std::string(count_line_ends(text.substr(0, start)), '\n') += text.substr(start, end - start));
    reading.note("ignored the text around the <svg>");
    read_svg(reading);
}

void read_svg(Reading& reading) {
    SvgReader(reading).read();
}

}  // namespace segstep
