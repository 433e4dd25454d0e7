// Calls of two shapes, in C# or Java.
#include <fmt/format.h>

#include <algorithm>

#include "core/code/calls/identifiers.hpp"
#include "core/code/calls/shape_trial.hpp"
#include "core/code/managed/managed_spellings.hpp"
#include "core/text/ascii.hpp"

namespace segstep {
namespace {

// Writes the values of a call's geometry, with a slot for each number in them.
class ManagedShapeWriter {
public:
    // An array of numbers may be a polygon, or else be `short_array` long.
    struct Choices {
        bool prefers_members = false;
        std::size_t plane = 0;
        std::size_t short_array = 0;
    };

    ManagedShapeWriter(const ManagedDialect& dialect, Choices choices) : dialect_(dialect), choices_(choices) {}

    // Gives nothing if a parameter cannot be made.
    std::optional<std::vector<std::string>> arguments_for(std::span<const ManagedPart> parameters) {
        constexpr std::size_t most_slots = 64;
        std::vector<std::string> written;
        for (const ManagedPart& parameter : parameters) {
            made.arguments.push_back({parameter.name == "this" ? parameter.type->spelling : parameter.name});
            written.push_back(value_of(parameter, parameters, ""));
            if (written.back().empty() || slots_ > most_slots || lists_ > 2) return std::nullopt;
            if (made.arguments.back().labels.empty() && made.arguments.back().lists == 0) made.arguments.pop_back();
        }
        return lists_counted_ <= lists_ ? std::optional(written) : std::nullopt;
    }

    ShapeSpelling made;

private:
    using Kind = ManagedType::Kind;

    // Of all the numbers that are geometry, the coarsest count.
    std::string converted(const std::string& value, const NumberType& numbers, bool is_geometry = true) {
        NumberType& own = made.spelling.numbers;
        if (is_geometry && (own.name.empty() || (!own.whole && (numbers.whole || numbers.precision == Precision::f32))))
            own = numbers;
        return numbers.name == "double" ? value : fmt::format("({}) ({})", numbers.name, value);
    }

    std::string with_slots(const ManagedValue& value, const std::string& label) {
        for (const std::string& each : value.labels) made.arguments.back().labels.push_back(label + each);
        return with_each('#', value.text, [&] { return converted(slot(slots_++), value.numbers); });
    }

    [[nodiscard]] std::optional<ManagedValue> as_point(const ManagedType& type) const {
        const std::vector<ManagedValue> ways = values_of_type(type, 2);
        const auto has_only_axes = [](const WayToMake& way) {
            return way.parts.size() <= 3 && std::ranges::all_of(way.parts, [](const ManagedPart& part) {
                       return part.name.empty() || axis_of(part.name) != 0 || part.type->kind != Kind::number;
                   });
        };
        if (ways.empty() || !std::ranges::all_of(type.ways, has_only_axes)) return std::nullopt;
        return ways[std::min(choices_.plane, ways.size() - 1)];
    }

    [[nodiscard]] std::string count_of(std::size_t list) const {
        return list_slot(list) + std::string(dialect_.length);
    }

    // Declares the list, and gives its name. The x and the y of a polygon's vertices may be two lists.
    std::string list_of(const ManagedPart& part) {
        const ManagedType &type = *part.type, &item = *type.item;
        const std::optional<ManagedValue> point = as_point(item);
        if ((!point && item.kind != Kind::number) || has_word(part.name, {"normals", "norms", "edges", "axes"}))
            return "";
        const std::string name = lowered(part.name);
        const char axis = point || name.empty()     ? '\0'
                          : axis_of(name) != 0      ? axis_of(name)
                          : contains("xy", name[0]) ? name[0]
                                                    : name.back();
        const bool is_second_half = axis == 'y' && lists_ > 0, is_flat = !point && axis != 'x' && axis != 'y';
        if (!is_second_half) ++lists_, ++made.arguments.back().lists;
        const std::string numbers = list_slot(lists_ - 1), count = count_of(lists_ - 1) + (is_flat ? "" : " / 2");
        int next = axis == 'y' ? 1 : 0;
        const std::string value = with_each('#', point ? point->text : "#", [&] {
            return converted(numbers + (is_flat       ? "[i]"
                                        : next++ == 0 ? "[2 * i]"
                                                      : "[2 * i + 1]"),
                             point ? point->numbers : item.number);
        });
        std::string variable = fmt::format("vertices{}", made.spelling.declarations.size() + 1);
        made.spelling.declarations.push_back(fmt::format(
            "var {} = {}; for (int i = 0; i < {}; ++i) {}", variable, with_words(type.empty, {{"COUNT", count}}), count,
            with_words(type.filling, {{"NAME", variable}, {"ITEM", value}})));
        return variable;
    }

    std::string by_way(const WayToMake& way, const std::string& label) {
        const std::size_t before = slots_ + lists_;
        std::vector<std::string> texts;
        for (const ManagedPart& part : way.parts) {
            const bool is_no_geometry =
                has_word(part.name + ' ' + part.type->spelling, {"color", "colour", "tint", "texture"}) ||
                (!part.name.empty() && hint_in(part.name, true).sense == Sense::neutral);
            const std::string step = part.name.empty() ? fmt::format("[{}]", texts.size()) : '.' + part.name;
            texts.push_back(is_no_geometry ? "" : value_of(part, way.parts, label + step));
        }
        return slots_ + lists_ > before ? way.written(texts) : "";
    }

    // The JDK has no circle, but an ellipse by the corner and the size of its frame.
    std::string circle_as_ellipse(const WayToMake& way, const std::string& label) {
        for (const char* part : {".center.x", ".center.y", ".radius"})
            made.arguments.back().labels.push_back(label + part);
        const std::string x = slot(slots_++), y = slot(slots_++), radius = slot(slots_++);
        const auto value = [&](const std::string& text) { return converted(text, way.parts[0].type->number); };
        const std::string size = value("2 * (" + radius + ')');
        return way.written({value(x + " - (" + radius + ')'), value(y + " - (" + radius + ')'), size, size});
    }

    // Of the constructors, the one that takes most is likeliest to set the whole shape.
    std::string record_of(const ManagedType& type, const std::string& label) {
        if (contains(type.spelling, "Ellipse2D") && type.ways.size() > 1 && type.ways[0].parts.size() == 4)
            return circle_as_ellipse(type.ways[0], label);
        if (!unknown_shape_in(type.spelling).empty() || has_word(type.spelling, {"round"})) return "";
        if (const auto point = as_point(type)) return with_slots({point->text, {".x", ".y"}, point->numbers}, label);
        const auto worth = [&](const WayToMake& way) {
            return std::pair(way.sets_members == choices_.prefers_members, way.parts.size());
        };
        return type.ways.empty() ? "" : by_way(*std::ranges::max_element(type.ways, {}, worth), label);
    }

    // Gives nothing for a part that holds no geometry.
    std::string value_of(const ManagedPart& part, std::span<const ManagedPart> neighbours, const std::string& label) {
        const ManagedType& type = *part.type;
        if (type.kind == Kind::record) return record_of(type, label);
        if (type.kind == Kind::list && type.item->kind == Kind::number && choices_.short_array > 0) {
            WayToMake way = type.ways[0];
            way.parts.assign(choices_.short_array, {.type = type.item});
            return by_way(way, label);
        }
        if (type.kind == Kind::list) return list_of(part);
        if (type.kind != Kind::number) return "";
        const auto is_a_list = [](const ManagedPart& each) { return each.type->kind == Kind::list; };
        if (type.number.whole && names_a_count(part.name) && std::ranges::any_of(neighbours, is_a_list)) {
            const bool follows_its_list = std::any_of(neighbours.data(), &part, is_a_list) && lists_ > 0;
            lists_counted_ = std::max(lists_counted_, follows_its_list ? lists_ : lists_ + 1);
            return count_of(lists_counted_ - 1) + " / 2";
        }
        const bool is_geometry =
            label.empty() || label.back() == ']' || !type.number.whole || hint_in(label, false).sense != Sense::unknown;
        made.arguments.back().labels.push_back(label);
        return converted(slot(slots_++), type.number, is_geometry);
    }

    const ManagedDialect& dialect_;
    Choices choices_;
    std::size_t slots_ = 0, lists_ = 0, lists_counted_ = 0;
};

std::optional<ShapeSpelling> shape_spelling(const ManagedFunction& function, const ManagedDialect& dialect,
                                            std::size_t first, std::size_t after, ManagedShapeWriter::Choices choices) {
    const std::span parameters = function.parameters;
    const std::span geometry = parameters.subspan(first, parameters.size() - first - after);
    if (std::ranges::any_of(geometry, names_no_geometry, &ManagedPart::name)) return std::nullopt;
    ManagedShapeWriter writer(dialect, choices);
    ShapeSpelling& made = writer.made;
    made.doubt = static_cast<int>(first + choices.plane);
    for (const ManagedPart& other : parameters.last(after)) {
        const bool is_plainly_no_shape = names_no_geometry(other.name) || !other.before.empty() || other.is_optional ||
                                         other.type->kind == ManagedType::Kind::truth;
        const bool is_a_number =
            other.type->kind == ManagedType::Kind::number && other.before.empty() && !other.is_optional;
        if (is_a_number && !may_be_given_zero(other.name)) return std::nullopt;
        if (is_a_number && !names_a_tolerance(other.name)) made.zeros.push_back(other.name);
        made.doubt += is_plainly_no_shape ? 0 : 3;
    }
    const auto arguments = writer.arguments_for(geometry);
    if (!arguments || shape_layouts(made.arguments, "", std::nullopt).empty()) return std::nullopt;
    auto call = completed_call(function, dialect, first, *arguments, made.spelling, false);
    if (!call) return std::nullopt;
    made.spelling = std::move(*call);
    return made;
}

std::size_t numbers_held_by(const ShapeSpelling& spelling) {
    std::size_t count = slots_of(spelling);
    for (const ShapeArgument& argument : spelling.arguments) count += argument.lists;
    return count;
}

}  // namespace

// Members are set one by one too, if they hold more than any constructor takes.
std::vector<ShapeSpelling> shape_spellings_of(const ManagedFunction& function, const ManagedDialect& dialect) {
    constexpr std::size_t most_before = 1, most_after = 4;  // an object, and outputs or options
    using Choices = ManagedShapeWriter::Choices;
    std::vector<ShapeSpelling> spellings;
    for (std::size_t first = 0; first <= most_before; ++first) {
        for (std::size_t after = 0; after <= most_after && first + after + 2 <= function.parameters.size(); ++after) {
            std::size_t by_constructors = 0;
            for (const Choices choices : {Choices{},
                                          {.prefers_members = true},
                                          {.plane = 1},
                                          {.short_array = 2},
                                          {.short_array = 3},
                                          {.short_array = 4}}) {
                auto made = shape_spelling(function, dialect, first, after, choices);
                if (!made || (choices.prefers_members && numbers_held_by(*made) <= by_constructors)) continue;
                by_constructors = std::max(by_constructors, numbers_held_by(*made));
                const auto is_same = [&](const ShapeSpelling& each) {
                    return each.spelling.shown == made->spelling.shown &&
                           each.spelling.declarations == made->spelling.declarations;
                };
                if (std::ranges::none_of(spellings, is_same)) spellings.push_back(std::move(*made));
            }
        }
    }
    return spellings;
}

}  // namespace segstep
