// GeoJSON: one value, or one feature a line.
#include <fmt/format.h>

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

std::optional<std::string> text_under(std::optional<Json> object, std::string_view key) {
    const auto value = object ? object->find(key) : std::nullopt;
    return value && !value->is_container() && value->type() != JsonType::null ? std::optional(value->text())
                                                                              : std::nullopt;
}

Json array_in(Json object, std::string_view key) {
    const auto found = object.find(key);
    if (!found || !found->is_array()) {
        found.value_or(object).fail(fmt::format("a {} needs an array called \"{}\"", type_of(object), key));
    }
    return *found;
}

// Web services wrap GeoJSON in arrays and objects of their own. Returns false once `visit` has.
bool search_for_features(Json value, Document& document, const FeatureVisitor& visit) {
    const std::string_view type = type_of(value);
    if (same_word(type, "Topology")) value.fail("this is TopoJSON; convert it to GeoJSON first");
    if (const auto crs = value.find("crs"); crs && crs->is_object()) document.crs = crs->raw();
    const bool is_collection = same_word(type, "FeatureCollection");
    if (!is_collection && (same_word(type, "Feature") || value.find("coordinates") || value.find("geometries")))
        return visit(value);
    for (const Json inner : is_collection ? array_in(value, "features") : value) {
        if (!(is_collection ? visit(inner) : search_for_features(inner, document, visit))) return false;
    }
    return true;
}

class GeoJsonWalker {
public:
    GeoJsonWalker(Reading& reading, const LineVisitor& visit) : reading_(reading), visit_(visit) {}

    void run() {
        visit_geojson_features(reading_, [&](Json feature) {
            add_feature(feature);
            return true;
        });
        if (const std::string& id = reading_.options.id; !id.empty() && !found_id_) {
            reading_.input.fail(0, fmt::format("--id {} is no property of any feature{}", in_quotes(id), properties_));
        }
        reading_.note_count("skipped", points_, "Point or MultiPoint feature");
        reading_.note_count("skipped", without_geometry_, "feature", "with no geometry");
    }

private:
    std::string name_of(Json feature) {
        const auto properties = feature.find("properties");
        const std::string& id = reading_.options.id;
        if (id.empty()) return text_under(properties, "name").value_or(text_under(feature, "id").value_or(""));
        auto name = text_under(properties, id);
        if (!name && same_word(id, "id")) name = text_under(feature, id);
        found_id_ = found_id_ || name;
        if (properties && properties_.empty()) {
            for (const Json each : *properties)
                properties_ += (properties_.empty() ? "; the first has " : ", ") + in_quotes(each.key());
        }
        return name.value_or("");
    }

    void add_feature(Json feature) {
        if (!feature.is_object()) feature.fail(fmt::format("{} is no feature", in_quotes(feature.raw())));
        line_.origin = {name_of(feature), {.feature = line_.origin.place.feature + 1}};
        polygons_ = {};
        const auto geometry = feature.find("geometry");
        if (!geometry && !same_word(type_of(feature), "Feature")) return add_geometry(feature);
        if (geometry && geometry->type() != JsonType::null) return add_geometry(*geometry);
        ++without_geometry_;
    }

    void add_geometry(Json geometry) {
        const std::string_view name = type_of(geometry);
        if (same_word(name, "GeometryCollection")) {
            polygons_.expect_several();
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
            polygons_.start_geometry(type->levels > 1);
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
        if (levels == 1 && type.rings) polygons_.start_part();
        if (levels > 0) {
            for (const Json inner : array) add_lines(inner, type, levels - 1);
            return;
        }
        ++line_.origin.place.ring;
        line_.origin.polygon = type.rings ? std::optional(polygons_.next_ring()) : std::nullopt;
        line_.vertices.clear();
        line_.vertices.reserve(array.size());
        for (const Json position : array) line_.vertices.push_back(vertex_at(position, type));
        visit_(line_);
    }

    [[nodiscard]] SourceVertex vertex_at(Json position, const GeometryType& type) const {
        const auto xy = x_and_y(position);
        if (!xy) fail_on_nesting(position, type);
        const auto coordinate = [&](std::string_view number, std::string_view name) {
            const auto value = parse_number(number, Precision::f64);
            if (!value || !std::isfinite(*value)) position.fail(not_a_coordinate(name, number));
            return *value;
        };
        const auto span = [&](std::string_view part) {
            const auto start = static_cast<std::uint32_t>(reading_.input.offset() + position.start() +
                                                          (part.data() - position.raw().data()));
            return Span{start, start + static_cast<std::uint32_t>(part.size())};
        };
        const auto [x, y] = *xy;
        return {{coordinate(x, "x"), coordinate(y, "y")}, span(position.raw()), span(x), span(y)};
    }

    Reading& reading_;
    const LineVisitor& visit_;
    SourceLine line_;
    PolygonCounter polygons_;
    bool found_id_ = false;
    std::string properties_;  // for the message that none was found
    std::uint64_t points_ = 0;
    std::uint64_t without_geometry_ = 0;
};

}  // namespace

std::optional<std::array<std::string_view, 2>> x_and_y(Json position) {
    if (position.type() == JsonType::position) {
        const std::string_view inside = position.raw().substr(1);
        const std::string_view after_x = inside.substr(inside.find(',') + 1);
        return {{trimmed(inside.substr(0, inside.find(','))),
                 trimmed(after_x.substr(0, std::min(after_x.find(','), after_x.size() - 1)))}};
    }
    if (!position.is_array() || position.size() < 2 || position.front().is_container() ||
        position.front().type() == JsonType::position)
        return std::nullopt;
    return {{position.front().raw(), (++position.front()).raw()}};
}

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

void visit_geojson_features(Reading& reading, const FeatureVisitor& visit) {
    JsonValues values(reading.input, JsonValues::Kind::maps);
    while (const auto value = values.next()) {
        if (!search_for_features(*value, reading.document, visit)) return;
    }
}

void visit_geojson(Reading& reading, const LineVisitor& visit) {
    GeoJsonWalker(reading, visit).run();
}

}  // namespace segstep
