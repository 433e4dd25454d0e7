// Loops and crossings: rows that also have a shape, and so can go to a map.
#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "core/exact/side.hpp"
#include "core/model/place_text.hpp"
#include "core/query/contact_fields.hpp"
#include "core/report/rows.hpp"
#include "core/text/ascii.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

using enum Column::Style;

std::string joined(const std::vector<Point>& points, fmt::format_string<std::string, std::string> each,
                   std::string_view separator) {
    std::string result;
    for (const Point point : points) {
        if (!result.empty()) result += separator;
        result += fmt::format(each, exact_text(point.x), exact_text(point.y));
    }
    return result;
}

std::string wkt_geometry(const std::vector<Point>& points) {
    const std::string list = joined(points, "{} {}", ", ");
    return points.size() == 1 ? fmt::format("POINT ({})\n", list) : fmt::format("POLYGON (({}))\n", list);
}

std::string geojson_geometry(const std::vector<Point>& points) {
    const std::string list = joined(points, "[{},{}]", ",");
    return points.size() == 1 ? fmt::format(R"({{"type":"Point","coordinates":{}}})", list)
                              : fmt::format(R"({{"type":"Polygon","coordinates":[[{}]]}})", list);
}

class ShapeWriter {
public:
    ShapeWriter(std::vector<Column> columns, Format format, const Sink& sink, std::string_view crs)
        : columns_(std::move(columns)), format_(format), sink_(sink) {
        if (format == Format::geojson) {
            sink(fmt::format(R"({{"type":"FeatureCollection",{}"features":[)",
                             crs.empty() ? "" : fmt::format("\"crs\":{},", crs)));
        } else if (format != Format::wkt) {
            rows_.emplace(columns_, format, sink);
        }
    }

    // `shape` gives one point, or a closed ring.
    void write(const Row& row, const std::function<std::vector<Point>()>& shape) {
        if (rows_) return rows_->write(row);
        if (format_ == Format::wkt) return sink_(wkt_geometry(shape()));
        sink_(fmt::format(R"({}{{"type":"Feature","properties":{},"geometry":{}}})", std::exchange(separator_, ",\n"),
                          json_object(columns_, row), geojson_geometry(counterclockwise(shape()))));
    }

    void finish() {
        if (rows_) rows_->finish();
        if (format_ == Format::geojson) sink_("\n]}\n");
    }

private:
    // RFC 7946, which defines GeoJSON, asks for a polygon's outer ring to run counterclockwise.
    static std::vector<Point> counterclockwise(std::vector<Point> ring) {
        double twice_area = 0;
        for (std::size_t i = 2; i < ring.size(); ++i) twice_area += side_value({ring[0], ring[i - 1]}, ring[i]);
        if (twice_area < 0) std::ranges::reverse(ring);
        return ring;
    }

    std::vector<Column> columns_;
    Format format_;
    const Sink& sink_;
    std::optional<RowWriter> rows_;
    std::string_view separator_ = "\n";
};

// One column for people, with only the parts that this file has: "feature:ring:vertex" over "1:1:52 and 1:1:57".
std::optional<ContactField> place_summary(const Scene& scene) {
    std::vector<std::uint32_t Place::*> parts;
    std::string heading;
    for (const auto& [word, member] : place_parts) {
        if (std::ranges::none_of(scene.paths(), [&, part = member](const Path& path) {
                return scene.place_of(path.first_segment).*part != 0;
            }))
            continue;
        heading += fmt::format("{}{}", parts.empty() ? "" : ":", word);
        parts.push_back(member);
    }
    if (parts.empty()) return std::nullopt;
    const auto numbers = [&scene, parts](const Contact& contact, int which) {
        std::string result;
        for (const auto part : parts) result += fmt::format(":{}", side_of(scene, contact, which).place.*part);
        return result.substr(1);
    };
    return {{heading,
             [numbers](const Contact& contact) { return Value(numbers(contact, 1) + " and " + numbers(contact, 2)); },
             true}};
}

// Scripts see the same fields whatever the file. A table shows what applies.
std::vector<ContactField> table_fields(const Scene& scene, bool places_in_words) {
    std::vector<ContactField> fields = contact_fields(scene);
    std::erase_if(fields, [&](const ContactField& field) {
        if (field.name == "fault") return !scene.has_polygons();
        if (field.name.starts_with("path")) return places_in_words;
        return !is_one_of(field.name, {"seg1", "seg2", "relation", "ex", "ey"});
    });
    if (places_in_words) {
        std::ranges::move(place_fields(scene), std::back_inserter(fields));
    } else if (auto summary = place_summary(scene)) {
        fields.insert(std::ranges::find(fields, "fault", &ContactField::name), std::move(*summary));
    }
    return fields;
}

Column column_for(const ContactField& field, const Scene& scene) {
    if (field.name == "ex" || field.name == "ey") return {field.name, exact, usual_exact_number};
    return {field.name, field.is_text ? text : number,
            field.name.starts_with("seg") ? std::to_string(scene.segment_count()).size() : 0};
}

}  // namespace

void write_loops(const Trace& trace, Format format, const Sink& sink, std::string_view crs) {
    const std::size_t digits = std::to_string(trace.head_count()).size();
    ShapeWriter shapes({{"loop", number, digits},
                        {"step", number, std::to_string(trace.size()).size()},
                        {"seg1", number, digits},
                        {"seg2", number, digits},
                        {"xi", number, widest_short_number},
                        {"yi", number, widest_short_number},
                        {"area", number, widest_short_number}},
                       format, sink, crs);
    std::uint64_t count = 0;
    for (const Loop& loop : trace.loops()) {
        shapes.write({++count, number_of(loop.step), number_of(loop.seg1), number_of(loop.seg2), loop.point.x,
                      loop.point.y, loop.area},
                     [&] { return trace.polygon(loop); });
    }
    shapes.finish();
}

void ContactSelection::for_each(const Scene& scene, const std::function<void(const Contact&)>& visit,
                                Progress* progress) const {
    const auto take = [&](const Contact& contact) {
        if (!where || where(contact)) visit(contact);
        return true;
    };
    if (!near) return for_each_contact(scene, among, rows, take, progress);
    std::ranges::for_each(contacts_near(scene, among, rows, near->point, near->rounding_error, progress), take);
}

std::uint64_t write_crossings(const Scene& scene, const ContactSelection& selection, Format format, const Sink& sink,
                              Progress* progress) {
    const auto fields =
        format == Format::table ? table_fields(scene, selection.places_in_words) : contact_fields(scene);
    std::vector<Column> columns(fields.size());
    std::ranges::transform(fields, columns.begin(),
                           [&](const ContactField& field) { return column_for(field, scene); });
    const auto x = static_cast<std::size_t>(std::ranges::find(fields, "ex", &ContactField::name) - fields.begin());

    ShapeWriter shapes(std::move(columns), format, sink, selection.crs);
    std::uint64_t count = 0;
    Row row(fields.size());
    const auto write = [&](const Contact& contact) {
        std::ranges::transform(fields, row.begin(), [&](const ContactField& field) { return field.read(contact); });
        shapes.write(row, [&] { return std::vector<Point>{{std::get<double>(row[x]), std::get<double>(row[x + 1])}}; });
        ++count;
    };
    selection.for_each(scene, write, progress);
    shapes.finish();
    return count;
}

}  // namespace segstep
