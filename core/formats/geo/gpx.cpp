// GPX tracks and routes.
#include "core/formats/geo/geo_formats.hpp"

#include <fmt/format.h>

#include <cmath>

#include "core/formats/input/cells.hpp"
#include "core/formats/input/path_builder.hpp"
#include "core/formats/input/xml_file.hpp"

namespace segstep {
namespace {

std::string_view text_in(pugi::xml_node parent, std::string_view name) {
    return trimmed(parent.find_child([&](pugi::xml_node child) { return is_called(child, name); }).text().get());
}

class GpxReader {
public:
    explicit GpxReader(Reading& reading) : reading_(reading), xml_(reading.input), paths_(reading) {}

    void read() {
        for (const pugi::xml_node root : xml_.top().children()) {
            if (is_called(root, "gpx")) {
                read_root(root);
            } else if (root.type() == pugi::node_element) {
                xml_.fail(root, fmt::format("this is XML with the root {}, not GPX; convert it to GPX, "
                                            "GeoJSON or WKT first",
                                            in_quotes(root.name())));
            }
        }
        if (untimed_ > 0) paths_.forget_times();
        if (timed_ > 0) reading_.note_count("ignored all times, for want of a readable one at", untimed_, "point");
        reading_.note_count("skipped", waypoints_, "waypoint");
        paths_.set_time_unit(TimeUnit::ms);
        paths_.finish();
    }

private:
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
            reading_.input.report_ahead(static_cast<std::size_t>(point.offset_debug()));
            paths_.add({coordinate(point, "lon"), coordinate(point, "lat")}, time_of(point), ++vertex);
        }
    }

    double coordinate(pugi::xml_node point, const char* name) const {
        const std::string_view text = point.attribute(name).value();
        const auto value = parse_number(text);
        if (!value || !std::isfinite(*value)) xml_.fail(point, not_a_coordinate(name, text));
        return *value;
    }

    double time_of(pugi::xml_node point) {
        if (same_word(reading_.options.t, "none")) return no_time;
        const auto time = clock_.read(text_in(point, "time"));
        ++(time ? timed_ : untimed_);
        return time.value_or(no_time);
    }

    Reading& reading_;
    XmlFile xml_;
    PathBuilder paths_;
    ClockTimes clock_;
    std::uint32_t features_ = 0;
    std::uint64_t waypoints_ = 0;
    std::uint64_t timed_ = 0;
    std::uint64_t untimed_ = 0;
};

}  // namespace

void read_gpx(Reading& reading) {
    // Each point has one "lat=".
    refuse_too_many_points(reading.input, [](char before, char c) { return (before == 't') & (c == '='); });

    reading.document.kind = FileKind::gpx;
    reading.set_geographic();
    GpxReader(reading).read();
}

}  // namespace segstep
