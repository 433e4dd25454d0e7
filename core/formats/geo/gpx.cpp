#include "core/formats/geo/gpx.hpp"

#include <fmt/core.h>

#include <cmath>
#include <new>
#include <pugixml.hpp>

#include "core/formats/input/cells.hpp"
#include "core/formats/input/clock_times.hpp"
#include "core/formats/input/path_builder.hpp"

namespace segstep {
namespace {

// pugixml has no limit of its own, and would fill memory with a deep file before we could look at it.
void refuse_deep_nesting(const Input& input) {
    const std::string_view text = input.rest();
    int depth = 0;
    for (std::size_t at = text.find('<'); at != std::string_view::npos; at = text.find('<', at)) {
        const std::string_view tag = text.substr(at);
        at = text.find(tag.starts_with("<!--") ? "-->" : tag.starts_with("<![CDATA[") ? "]]>" : ">", at);
        if (at == std::string_view::npos) return;
        if (tag[1] == '!' || tag[1] == '?' || text[at - 1] == '/') continue;
        depth += tag[1] == '/' ? -1 : 1;
        if (depth > max_nesting) input.fail_at(tag, too_deep);
    }
}

// Under any namespace prefix.
bool is_called(pugi::xml_node node, std::string_view name) {
    const std::string_view full = node.name();
    return same_word(full.substr(full.find(':') + 1), name);
}

std::string_view text_in(pugi::xml_node parent, std::string_view name) {
    return trimmed(parent.find_child([&](pugi::xml_node child) { return is_called(child, name); }).text().get());
}

class GpxReader {
public:
    explicit GpxReader(Reading& reading) : reading_(reading), input_(reading.input), paths_(reading) {}

    void read() {
        pugi::xml_document xml;
        const pugi::xml_parse_result result = xml.load_buffer(input_.rest().data(), input_.rest().size());
        if (result.status == pugi::status_out_of_memory) throw std::bad_alloc();
        if (!result) fail(result.offset, fmt::format("not valid XML: {}", result.description()));
        for (const pugi::xml_node root : xml.children()) {
            if (is_called(root, "gpx")) {
                read_root(root);
            } else if (root.type() == pugi::node_element) {
                fail(root.offset_debug(), fmt::format("this is XML with the root {}, not GPX; convert it to GPX, "
                                                      "GeoJSON or WKT first",
                                                      in_quotes(root.name())));
            }
        }
        if (untimed_ > 0) paths_.forget_times();
        if (timed_ > 0) reading_.note_count("ignored all times, for want of a readable one at", untimed_, "point");
        reading_.note_count("skipped", waypoints_, "waypoint");
        paths_.set_time_scale(TimeScale::ms);
        paths_.finish();
    }

private:
    [[noreturn]] void fail(std::ptrdiff_t offset, std::string_view cause) const {
        input_.fail_at(input_.rest().substr(std::clamp<std::ptrdiff_t>(offset, 0, std::ssize(input_.rest()))), cause);
    }

    void read_root(pugi::xml_node root) {
        for (const pugi::xml_node item : root.children()) {
            if (is_called(item, "wpt")) ++waypoints_;
            if (!is_called(item, "trk") && !is_called(item, "rte")) continue;
            PathOrigin origin{std::string(text_in(item, "name")), {.feature = ++features_}};
            read_points(item, origin);
            for (const pugi::xml_node segment : item.children()) {
                if (is_called(segment, "trkseg")) read_points(segment, origin);
            }
        }
    }

    void read_points(pugi::xml_node parent, PathOrigin& origin) {
        const auto is_point = [](pugi::xml_node node) { return is_called(node, "trkpt") || is_called(node, "rtept"); };
        if (is_called(parent, "trk") && !parent.find_child(is_point)) return;
        ++origin.place.ring;
        paths_.start_path(origin);
        std::uint32_t vertex = 0;
        for (const pugi::xml_node point : parent.children()) {
            if (!is_point(point)) continue;
            input_.report_ahead(static_cast<std::size_t>(point.offset_debug()));
            paths_.add({coordinate(point, "lon"), coordinate(point, "lat")}, time_of(point), ++vertex);
        }
    }

    double coordinate(pugi::xml_node point, const char* name) const {
        const std::string_view text = point.attribute(name).value();
        const auto value = parse_number(text);
        if (!value || !std::isfinite(*value)) fail(point.offset_debug(), not_a_coordinate(name, text));
        return *value;
    }

    double time_of(pugi::xml_node point) {
        if (same_word(reading_.options.t, "none")) return no_time;
        const auto time = clock_.read(text_in(point, "time"));
        ++(time ? timed_ : untimed_);
        return time.value_or(no_time);
    }

    Reading& reading_;
    Input& input_;
    PathBuilder paths_;
    ClockTimes clock_;
    std::uint32_t features_ = 0;
    std::uint64_t waypoints_ = 0;
    std::uint64_t timed_ = 0;
    std::uint64_t untimed_ = 0;
};

}  // namespace

void read_gpx(Reading& reading) {
    Input& input = reading.input;
    refuse_deep_nesting(input);
    refuse_too_many_points(input, [](char before, char c) { return (before == 't') & (c == '='); });
    input.read_all();
    refuse_deep_nesting(input);
    reading.document.kind = FileKind::gpx;
    reading.set_geographic();
    GpxReader(reading).read();
}

}  // namespace segstep
