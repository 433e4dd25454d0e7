// GeoJSON: one value, or one feature a line.
#include <fmt/core.h>

#include <array>
#include <cmath>

#include "core/formats/geo/source_lines.hpp"
#include "core/formats/input/cells.hpp"
#include "core/formats/json/json_values.hpp"

namespace segstep {
namespace {

struct GeometryType {
    std::string_view name;
    int levels;  // of arrays around a line; negative for points
    bool rings;
};

constexpr std::array<GeometryType, 6> geometry_types{{{"Point", -1, false},
                                                      {"MultiPoint", -1, false},
                                                      {"LineString", 0, false},
                                                      {"MultiLineString", 1, false},
                                                      {"Polygon", 1, true},
                                                      {"MultiPolygon", 2, true}}};

const GeometryType* geometry_type(std::string_view name) {
    const auto found =
        std::ranges::find_if(geometry_types, [&](const auto& type) { return same_word(type.name, name); });
    return found == geometry_types.end() ? nullptr : &*found;
}

std::string_view type_of(Json object) {
    const auto type = object.find("type");
    return type ? type->raw() : "";
}

std::string name_of(Json feature) {
    const auto properties = feature.find("properties");
    for (const auto name : {properties ? properties->find("name") : std::nullopt, feature.find("id")}) {
        if (name && !name->is_container() && name->type() != Json::Type::null) return name->text();
    }
    return "";
}

class GeoJsonWalker {
public:
    GeoJsonWalker(Reading& reading, const LineVisitor& visit) : reading_(reading), visit_(visit) {}

    void run() {
        JsonValues values(reading_.input, JsonValues::Kind::documents);
        while (const auto value = values.next()) search(*value);
        reading_.note_count("skipped", points_, "Point or MultiPoint feature");
        reading_.note_count("skipped", without_geometry_, "feature", "with no geometry");
    }

private:
    // Web services wrap GeoJSON in arrays and objects of their own.
    void search(Json value) {
        const std::string_view type = type_of(value);
        if (same_word(type, "Topology")) value.fail("this is TopoJSON; convert it to GeoJSON first");
        if (same_word(type, "FeatureCollection")) {
            for (const Json feature : array_in(value, "features")) add_feature(feature);
        } else if (same_word(type, "Feature") || value.find("coordinates") || value.find("geometries")) {
            add_feature(value);
        } else {
            for (const Json inner : value) search(inner);
        }
    }

    static Json array_in(Json object, std::string_view key) {
        const auto found = object.find(key);
        if (!found || !found->is_array()) {
            found.value_or(object).fail(fmt::format("a {} needs an array called \"{}\"", type_of(object), key));
        }
        return *found;
    }

    void add_feature(Json feature) {
        if (!feature.is_object()) feature.fail(fmt::format("{} is no feature", in_quotes(feature.raw())));
        line_.origin = {name_of(feature), {.feature = line_.origin.place.feature + 1}};
        const auto geometry = feature.find("geometry");
        if (!geometry && !same_word(type_of(feature), "Feature")) return add_geometry(feature);
        if (geometry && geometry->type() != Json::Type::null) return add_geometry(*geometry);
        ++without_geometry_;
    }

    void add_geometry(Json geometry) {
        const std::string_view name = type_of(geometry);
        if (same_word(name, "GeometryCollection")) {
            for (const Json each : array_in(geometry, "geometries")) add_geometry(each);
            return;
        }
        const GeometryType* type = geometry_type(name);
        if (type == nullptr) {
            geometry.fail(name.empty() ? "a geometry needs a \"type\""
                                       : fmt::format("{} is no type of GeoJSON geometry", in_quotes(name)));
        }
        if (type->levels < 0) {
            ++points_;
        } else {
            add_lines(array_in(geometry, "coordinates"), *type, type->levels);
        }
    }

    [[noreturn]] static void fail_on_nesting(Json value, const GeometryType& type) {
        value.fail(fmt::format("a {}'s coordinates must look like {}x, y], ...{}, but here is {}", type.name,
                               std::string(type.levels + 2, '['), std::string(type.levels + 1, ']'),
                               in_quotes(value.raw())));
    }

    void add_lines(Json array, const GeometryType& type, int levels) {
        if (!array.is_array()) fail_on_nesting(array, type);
        if (levels > 0) {
            for (const Json inner : array) add_lines(inner, type, levels - 1);
            return;
        }
        ++line_.origin.place.ring;
        line_.ring = type.rings;
        line_.vertices.clear();
        for (const Json position : array) {
            if (!position.is_array() || position.size() < 2 || position.front().is_container()) {
                fail_on_nesting(position, type);
            }
            const Json x = position.front();
            const Json y = ++position.front();
            line_.vertices.push_back({{coordinate(x, "x"), coordinate(y, "y")}, span(position), span(x), span(y)});
        }
        visit_(line_);
    }

    static double coordinate(Json number, std::string_view name) {
        const auto value = parse_number(number.raw(), Precision::f64);
        if (!value || !std::isfinite(*value)) number.fail(not_a_coordinate(name, number.raw()));
        return *value;
    }

    [[nodiscard]] Span span(Json value) const {
        const auto start = static_cast<std::uint32_t>(reading_.input.offset() + value.start());
        return {start, start + static_cast<std::uint32_t>(value.raw().size())};
    }

    Reading& reading_;
    const LineVisitor& visit_;
    SourceLine line_;
    std::uint64_t points_ = 0;
    std::uint64_t without_geometry_ = 0;
};

}  // namespace

bool is_geojson(std::string_view text) {
    const bool has_coordinates = after_key(text, "coordinates").has_value();
    for (auto rest = after_key(text, "type"); rest; rest = after_key(*rest, "type")) {
        if (!rest->starts_with('"')) continue;
        const std::string_view type = rest->substr(1, rest->find('"', 1) - 1);
        if (is_one_of(type, {"Feature", "FeatureCollection", "GeometryCollection", "Topology"})) return true;
        if (has_coordinates && geometry_type(type) != nullptr) return true;
    }
    return false;
}

void visit_geojson(Reading& reading, const LineVisitor& visit) {
    GeoJsonWalker(reading, visit).run();
}

}  // namespace segstep
