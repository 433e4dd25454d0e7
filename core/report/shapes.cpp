// Loops and crossings: rows that also have a shape, and so can go to a map.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

#include "core/report/rows.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

using enum Column::Style;

struct Shapes {
    std::vector<Column> columns;
    std::size_t count = 0;
    std::function<Row(std::size_t)> row;
    std::function<std::vector<Point>(std::size_t)> points;  // one point, or a closed ring
};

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

void write_shapes(const Shapes& shapes, Format format, const Sink& sink) {
    if (format == Format::wkt) {
        for (std::size_t i = 0; i < shapes.count; ++i) sink(wkt_geometry(shapes.points(i)));
    } else if (format == Format::geojson) {
        sink(R"({"type":"FeatureCollection","features":[)");
        for (std::size_t i = 0; i < shapes.count; ++i) {
            sink(i == 0 ? "\n" : ",\n");
            sink(fmt::format(R"({{"type":"Feature","properties":{},"geometry":{}}})",
                             json_object(shapes.columns, shapes.row(i)), geojson_geometry(shapes.points(i))));
        }
        sink("\n]}\n");
    } else {
        RowWriter rows(shapes.columns, format, sink);
        for (std::size_t i = 0; i < shapes.count; ++i) rows.write(shapes.row(i));
        rows.finish();
    }
}

struct PlacePart {
    std::string_view name;
    std::uint32_t Place::* number;
};

constexpr std::array<PlacePart, 4> place_parts{
    {{"line", &Place::line}, {"feature", &Place::feature}, {"ring", &Place::ring}, {"vertex", &Place::vertex}}};

// A column for each part of each place, so that scripts see the same fields whatever the file.
void add_place_fields(Shapes& shapes, const Scene& scene, std::span<const Crossing> crossings) {
    for (const char which : {'1', '2'}) {
        for (const PlacePart& part : place_parts) shapes.columns.push_back({std::string(part.name) + which});
        shapes.columns.push_back({std::string("name") + which, text});
    }
    shapes.row = [&scene, crossings, start = std::move(shapes.row)](std::size_t i) {
        Row row = start(i);
        for (const SegmentIndex segment : {crossings[i].seg1, crossings[i].seg2}) {
            const Place place = scene.place_of(segment);
            for (const PlacePart& part : place_parts) {
                Value& cell = row.emplace_back();
                if (place.*part.number != 0) cell = std::uint64_t{place.*part.number};
            }
            row.push_back(text_of(scene.paths()[scene.path_of(segment)].origin.name));
        }
        return row;
    };
}

// One column for people, with only the parts that this file has: "feature:ring:vertex" over "1:1:52 and 1:1:57".
void add_place_summary(Shapes& shapes, const Scene& scene, std::span<const Crossing> crossings) {
    std::vector<PlacePart> parts;
    std::string heading;
    for (const PlacePart& part : place_parts) {
        const auto has_part = [&](const Crossing& crossing) { return scene.place_of(crossing.seg1).*part.number != 0; };
        if (!std::ranges::any_of(crossings, has_part)) continue;
        heading += fmt::format("{}{}", parts.empty() ? "" : ":", part.name);
        parts.push_back(part);
    }
    if (parts.empty()) return;
    shapes.columns.push_back({heading, text});
    shapes.row = [&scene, crossings, parts, start = std::move(shapes.row)](std::size_t i) {
        const auto place_text = [&](SegmentIndex segment) {
            std::string result;
            for (const PlacePart& part : parts) result += fmt::format(":{}", scene.place_of(segment).*part.number);
            return result.substr(1);
        };
        Row row = start(i);
        row.emplace_back(place_text(crossings[i].seg1) + " and " + place_text(crossings[i].seg2));
        return row;
    };
}

}  // namespace

void write_loops(const Trace& trace, Format format, const Sink& sink) {
    const std::span<const Loop> loops = trace.loops();
    const std::size_t digits = std::to_string(trace.head_count()).size();
    const auto row = [&](std::size_t i) -> Row {
        const Loop& loop = loops[i];
        return {
            number_of(i), number_of(loop.step), number_of(loop.seg1), number_of(loop.seg2), loop.point.x, loop.point.y,
            loop.area};
    };
    const std::vector<Column> columns{{"loop", number, digits},
                                      {"step", number, std::to_string(trace.size()).size()},
                                      {"seg1", number, digits},
                                      {"seg2", number, digits},
                                      {"xi", number, widest_short_number},
                                      {"yi", number, widest_short_number},
                                      {"area", number, widest_short_number}};
    write_shapes({columns, loops.size(), row, [&](std::size_t i) { return trace.polygon(loops[i]); }}, format, sink);
}

void write_crossings(const Scene& scene, std::span<const Crossing> crossings, Format format, const Sink& sink,
                     Progress* progress) {
    // The point is costly, and GeoJSON asks for it twice in a row.
    std::optional<std::pair<std::size_t, Point>> latest;
    const auto point = [&](std::size_t i) {
        if (!latest || latest->first != i) {
            report(progress, static_cast<double>(i) / static_cast<double>(crossings.size()));
            latest = {i, common_point({scene.segment(crossings[i].seg1), scene.segment(crossings[i].seg2)}).value()};
        }
        return latest->second;
    };
    const auto row = [&](std::size_t i) -> Row {
        const auto& [seg1, seg2, relation] = crossings[i];
        return {number_of(seg1),
                number_of(seg2),
                number_of(scene.path_of(seg1)),
                number_of(scene.path_of(seg2)),
                text_of(name(relation)),
                point(i).x,
                point(i).y};
    };
    const std::size_t digits = std::to_string(scene.segment_count()).size();
    Shapes shapes{{{"seg1", number, digits},
                   {"seg2", number, digits},
                   {"path1"},
                   {"path2"},
                   {"relation", text},
                   {"ex", exact, usual_exact_number},
                   {"ey", exact, usual_exact_number}},
                  crossings.size(),
                  row,
                  [&](std::size_t i) { return std::vector{point(i)}; }};
    (format == Format::table ? add_place_summary : add_place_fields)(shapes, scene, crossings);
    write_shapes(shapes, format, sink);
}

}  // namespace segstep
