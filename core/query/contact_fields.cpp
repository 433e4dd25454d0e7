#include "core/query/contact_fields.hpp"

#include <array>
#include <memory>
#include <optional>
#include <utility>

#include "core/query/expression.hpp"

namespace segstep {
namespace {

Value number_if_any(std::uint32_t number) {
    return number == 0 ? Value() : Value(std::uint64_t{number});
}
Value text_if_any(std::string_view text) {
    return text.empty() ? Value() : Value(std::string(text));
}

// The point is costly, and is asked for several times in a row.
ContactField point_field(std::string name, double Point::* axis, const Scene& scene,
                         const std::shared_ptr<std::optional<std::pair<Crossing, Point>>>& latest) {
    return {std::move(name), [&scene, axis, latest](const Contact& contact) {
                const Crossing& crossing = contact.crossing;
                auto& known = *latest;
                if (!known || known->first != crossing)
                    known = {
                        crossing,
                        common_point({scene.segment(crossing.seg1), scene.segment(crossing.seg2)}).value_or(Point{})};
                return Value(known->second.*axis);
            }};
}

}  // namespace

std::vector<ContactField> contact_fields(const Scene& scene) {
    std::vector<ContactField> fields;
    // A field of segment 1 or 2.
    const auto add = [&](const char* name, int which, auto read, bool is_text = false) {
        fields.push_back({name + std::to_string(which),
                          [which, read](const Contact& contact) {
                              return read(which == 1 ? contact.crossing.seg1 : contact.crossing.seg2);
                          },
                          is_text});
    };
    const auto origin_of = [&scene](SegmentIndex segment) -> const PathOrigin& {
        return scene.paths()[scene.path_of(segment)].origin;
    };
    for (const int which : {1, 2}) add("seg", which, [](SegmentIndex segment) { return number_if_any(segment + 1); });
    for (const int which : {1, 2})
        add("path", which, [&scene](SegmentIndex segment) { return number_if_any(scene.path_of(segment) + 1); });
    fields.push_back(
        {"relation", [](const Contact& contact) { return text_if_any(name(contact.crossing.relation)); }, true});
    const auto latest = std::make_shared<std::optional<std::pair<Crossing, Point>>>();
    fields.push_back(point_field("ex", &Point::x, scene, latest));
    fields.push_back(point_field("ey", &Point::y, scene, latest));
    for (const int which : {1, 2}) {
        for (const auto& [word, member] : {std::pair{"line", &Place::line},
                                           {"feature", &Place::feature},
                                           {"ring", &Place::ring},
                                           {"vertex", &Place::vertex}}) {
            add(word, which,
                [&scene, part = member](SegmentIndex segment) { return number_if_any(scene.place_of(segment).*part); });
        }
        add("name", which, [origin_of](SegmentIndex segment) { return text_if_any(origin_of(segment).name); }, true);
    }
    fields.push_back({"fault", [](const Contact& contact) { return text_if_any(name(contact.fault)); }, true});
    for (const int which : {1, 2}) {
        add("part", which, [origin_of](SegmentIndex segment) {
            return number_if_any(origin_of(segment).polygon.value_or(PolygonRing{}).part);
        });
    }
    return fields;
}

std::function<bool(const Contact&)> contact_condition(std::string_view text, const Scene& scene) {
    // An expression reads steps. These fields read the contact that is being asked about instead.
    const auto current = std::make_shared<Contact>();
    std::vector<Field> fields;
    for (ContactField& field : contact_fields(scene)) {
        fields.push_back({std::move(field.name), FieldGroup::logged,
                          [current, read = std::move(field.read)](const Step&) { return read(*current); },
                          field.is_text});
    }
    return [current, expression = Expression(text, std::move(fields)), step = Step{}](const Contact& contact) {
        *current = contact;
        return expression.matches(step);
    };
}

}  // namespace segstep
