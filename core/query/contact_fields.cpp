#include "core/query/contact_fields.hpp"

#include <memory>
#include <optional>
#include <utility>

#include "core/model/place_text.hpp"
#include "core/query/expression.hpp"

namespace segstep {
namespace {

Value number_if_any(std::uint32_t number) {
    return number == 0 ? Value() : Value(std::uint64_t{number});
}

// The point is costly, and is asked for several times in a row.
ContactField point_field(std::string name, double Point::* axis, const Scene& scene,
                         const std::shared_ptr<std::optional<std::pair<Contact, Point>>>& latest) {
    return {std::move(name), [&scene, axis, latest](const Contact& contact) {
                auto& known = *latest;
                if (!known || known->first != contact) known = {contact, point_of(scene, contact)};
                return Value(known->second.*axis);
            }};
}

}  // namespace

std::vector<ContactField> contact_fields(const Scene& scene) {
    std::vector<ContactField> fields;
    // A field of segment 1 or 2.
    const auto add = [&](const char* name, int which, auto read, bool is_text = false) {
        fields.push_back(
            {name + std::to_string(which),
             [&scene, which, read](const Contact& contact) { return read(side_of(scene, contact, which)); }, is_text});
    };
    for (const int which : {1, 2}) add("seg", which, [](const ContactSide& side) { return number_of(side.segment); });
    for (const int which : {1, 2})
        add("path", which, [&scene](const ContactSide& side) {
            return number_if_any(side.segment ? scene.path_of(*side.segment) + 1 : 0);
        });
    fields.push_back({"relation", [](const Contact& contact) { return text_of(name(contact.crossing.relation)); }, true,
                      names(Relation{})});
    const auto latest = std::make_shared<std::optional<std::pair<Contact, Point>>>();
    fields.push_back(point_field("ex", &Point::x, scene, latest));
    fields.push_back(point_field("ey", &Point::y, scene, latest));
    for (const int which : {1, 2}) {
        for (const auto& [word, member] : place_parts) {
            add(word, which, [part = member](const ContactSide& side) { return number_if_any(side.place.*part); });
        }
        add("name", which, [](const ContactSide& side) { return text_of(side.origin.name); }, true);
    }
    fields.push_back(
        {"fault", [](const Contact& contact) { return text_of(name(contact.fault)); }, true, names(MapFault{})});
    for (const int which : {1, 2}) {
        add("part", which,
            [](const ContactSide& side) { return number_if_any(side.origin.polygon.value_or(PolygonRing{}).part); });
    }
    return fields;
}

std::vector<ContactField> place_fields(const Scene& scene) {
    const auto field = [&scene](int which) {
        const auto read = [&scene, which](const Contact& contact) {
            const ContactSide side = side_of(scene, contact, which);
            return text_of(place_text(side.origin, side.place));
        };
        return ContactField{"place" + std::to_string(which), read, true};
    };
    return {field(1), field(2)};
}

std::function<bool(const Contact&)> contact_condition(std::string_view text, const Scene& scene) {
    // An expression reads steps. These fields read the contact that is being asked about instead.
    const auto current = std::make_shared<Contact>();
    std::vector<Field> fields;
    std::vector<ContactField> printed = contact_fields(scene);
    std::ranges::move(place_fields(scene), std::back_inserter(printed));
    fields.reserve(printed.size());
    for (ContactField& field : printed) {
        fields.push_back({std::move(field.name), FieldGroup::logged,
                          [current, read = std::move(field.read)](const Step&) { return read(*current); },
                          field.is_text, field.words});
    }
    return [current, expression = Expression(text, std::move(fields)), step = Step{}](const Contact& contact) {
        *current = contact;
        return expression.matches(step);
    };
}

}  // namespace segstep
