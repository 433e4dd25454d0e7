#include "core/formats/svg/outlines.hpp"

#include <fmt/format.h>

#include <utility>

namespace segstep {

void SvgOutlines::add_path_data(std::string_view data, const SvgPlacement& placement) {
    std::vector<Point> points;
    Point here;
    char command = 'M';
    while (skip_separators(data)) {
        if (contains(svg_commands, data.front())) {
            command = data.front();
            data.remove_prefix(1);
        } else if (lower(command) == 'z') {
            throw Error("expected a command after z");
        }
        const char kind = lower(command);
        if (!contains("mlhvz", kind)) {
            const char* curve = kind == 'a' ? "an arc" : contains("cs", kind) ? "a cubic curve" : "a quadratic curve";
            throw Error(
                fmt::format("{} is {}; only M, L, H, V and Z can be read, so flatten the path first", command, curve));
        }
        if (kind == 'z' && !points.empty()) here = points.front();
        if (kind == 'z' || kind == 'm') add(std::exchange(points, {}), kind == 'z', placement);
        if (kind == 'z') continue;
        if (kind != 'm' && points.empty()) points.push_back(here);
        const Point origin = is_upper(command) ? Point{} : here;
        if (kind != 'v') here.x = origin.x + take_svg_number(data);
        if (kind != 'h') here.y = origin.y + take_svg_number(data);
        points.push_back(here);
        if (kind == 'm') command = command == 'M' ? 'L' : 'l';
    }
    add(std::move(points), false, placement);
}

void SvgOutlines::add(std::vector<Point> points, bool closed, const SvgPlacement& placement) {
    if (points.empty()) return;
    PathOrigin origin{placement.name, {.line = placement.line}};
    if (closed && points.back() != points.front()) points.push_back(points.front());
    if (closed && !reading_.options.shape) origin.polygon = {.geometry = count_, .outline = true};
    paths_.start_path(std::move(origin));
    std::uint32_t vertex = 0;
    for (const Point written : points) {
        const Point point = placement.transform(written);
        if (!is_finite(point)) throw Error("a point is out of range");
        paths_.add(point, no_time, ++vertex);
    }
    ++count_;
}

void SvgOutlines::finish() {
    reading_.document.kind = FileKind::literal;
    reading_.note(fmt::format("read SVG as {}", counted(count_, "path")));
    paths_.finish();
}

}  // namespace segstep
