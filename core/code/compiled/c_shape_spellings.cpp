#include "core/code/compiled/c_shape_spellings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/code/calls/identifiers.hpp"
#include "core/code/compiled/c_values.hpp"
#include "core/text/ascii.hpp"

namespace segstep {

namespace {

constexpr std::size_t least_room_for_vertices = 8, most_slots_of_a_call = 64;

bool is_a_coordinate(const CType& type) {
    return type.kind == CType::Kind::number && !contains(type.spelling, "char") && !contains(type.spelling, "int8");
}

bool is_a_count(const CType& type) {
    return type.kind == CType::Kind::number && type.number.whole && names_a_count(type.name);
}

// Gives the type of the items, if this may be a list of vertices or of their numbers.
const CType* items_of(const CType& type, std::span<const CType> neighbours) {
    const CType& held = type.kind == CType::Kind::reference ? type.parts[0] : type;
    const bool is_counted = std::ranges::any_of(neighbours, is_a_count);
    const CType* item =
        held.pointed_to().is_standard("vector") || held.is_standard("span") ? held.pointed_to().arguments.data()
        : is_counted && (held.kind == CType::Kind::pointer ||
                         (held.kind == CType::Kind::long_array && held.length >= least_room_for_vertices))
            ? held.parts.data()
            : nullptr;
    if (item == nullptr || has_word(type.name, {"normals", "norms"})) return nullptr;
    return is_a_coordinate(*item) || (!initializers_of(*item, 2).empty() && item->parts.size() <= 3) ? item : nullptr;
}

// Writes the values of a call's geometry, with a slot for each number in them.
class ShapeWriter {
public:
    explicit ShapeWriter(bool is_c) : is_c_(is_c) {}

    // Gives nothing if a parameter cannot be made.
    std::optional<std::vector<CArgument>> arguments_for(std::span<const CType> parameters) {
        std::vector<CArgument> written;
        const std::size_t lists_before = lists_;
        for (const CType& parameter : parameters) {
            const std::string name = fmt::format("argument{}", written.size() + 1);
            made.arguments.push_back({parameter.name});
            const CType* item = items_of(parameter, parameters);
            const bool is_counter =
                is_a_count(parameter) && std::ranges::any_of(parameters, [&](const CType& each) {
                    return each.kind == CType::Kind::pointer && items_of(each, parameters) != nullptr;
                });
            const std::string value = is_counter        ? count_for(parameter, parameters, lists_before)
                                      : item != nullptr ? list_of(parameter, *item)
                                                        : value_of(parameter.pointed_to(), "", name);
            if (made.arguments.back().labels.empty() && made.arguments.back().lists == 0) {
                made.arguments.pop_back();
                if (!is_counter && item == nullptr) return std::nullopt;
            }
            if (value.empty() || slots_ > most_slots_of_a_call) return std::nullopt;
            if (is_counter || item != nullptr || parameter.kind == CType::Kind::number) {
                written.push_back({value, value});
                continue;
            }
            const CType& type = parameter.pointed_to();
            if (type.kind == CType::Kind::number && parameter.kind == CType::Kind::pointer) return std::nullopt;
            const std::string taken = parameter.kind == CType::Kind::pointer ? "&" : "";
            const std::string type_name = !value.starts_with('{') ? ""
                                          : is_c_                 ? '(' + type.spelling + ')'
                                                                  : type.spelling;
            declarations().push_back(fmt::format("{} {} = {};", type.spelling, name, value));
            std::ranges::move(std::exchange(afterwards_, {}), std::back_inserter(declarations()));
            written.push_back({taken + name, fmt::format("{}{}{}", taken, type_name, value)});
        }
        return written;
    }

    ShapeSpelling made;

private:
    std::vector<std::string>& declarations() { return made.spelling.declarations; }

    void take_numbers(const NumberType& numbers) {
        NumberType& own = made.spelling.numbers;
        if (own.name.empty() || (numbers.whole && !own.whole) || (numbers.precision == Precision::f32 && !own.whole))
            own = numbers;
    }

    static std::string count_of(std::size_t list) { return list_slot(list) + "_count / 2"; }

    // The counts come in the order of their lists.
    static std::string count_for(const CType& counter, std::span<const CType> all, std::size_t lists_before) {
        return count_of(lists_before + static_cast<std::size_t>(std::count_if(all.data(), &counter, is_a_count)));
    }

    // Declares the list, and gives its name. The x and the y of a polygon's vertices may be two lists.
    std::string list_of(const CType& type, const CType& item) {
        const std::string lower_name = lowered(type.name);
        const char axis = !is_a_coordinate(item) || lower_name.empty() ? 0
                          : axis_of(lower_name) != 0                   ? axis_of(lower_name)
                                                                       : lower_name.back();
        const bool is_second_half = axis == 'y' && lists_ > 0;
        const std::string numbers = list_slot(is_second_half ? lists_ - 1 : lists_++);
        made.arguments.back().lists += is_second_half ? 0 : 1;

        std::string value = numbers + (axis == 'x' ? "[2 * i]" : axis == 'y' ? "[2 * i + 1]" : "[i]");
        const std::string count =
            numbers + (is_a_coordinate(item) && axis != 'x' && axis != 'y' ? "_count" : "_count / 2");
        if (is_a_coordinate(item)) {
            take_numbers(item.number);
        } else {
            const Initializer way = initializers_of(item, 2)[0];
            int next = 0;
            value = with_each('#', way.text, [&] { return numbers + (next++ == 0 ? "[2 * i]" : "[2 * i + 1]"); });
            take_numbers(way.numbers);
        }
        std::string name = fmt::format("vertices{}", declarations().size() + 1);
        const std::string loop =
            fmt::format("for (int i = 0; i < {}; ++i) {{ {} each = {}; ", count, item.spelling, value);
        const CType& held = type.kind == CType::Kind::reference ? type.parts[0] : type;
        if (held.kind == CType::Kind::record || held.pointed_to().is_standard("vector")) {
            declarations().push_back(
                fmt::format("std::vector<{}> {}; {}{}.push_back(each); }}", item.spelling, name, loop, name));
            return (held.kind == CType::Kind::pointer ? "&" : "") + name;
        }
        declarations().push_back(fmt::format("{} {}[{}]; {}{}[i] = each; }}", item.spelling, name, count, loop, name));
        return name;
    }

    // Gives the text of each of some members or parameters, which is empty for those that are no geometry.
    std::vector<std::string> values_of(std::span<const CType> parts, const std::string& label,
                                       const std::string& path) {
        const std::size_t lists_before = lists_;
        const auto is_a_list = [&](const CType& each) { return items_of(each, parts) != nullptr; };
        const bool has_list = std::ranges::any_of(parts, is_a_list);
        std::vector<std::string> texts;
        for (const CType& part : parts) {
            const std::string step = part.name.empty() ? fmt::format("[{}]", texts.size()) : '.' + part.name;
            const SlotHint hint = hint_in(part.name, true);
            if (const CType* item = items_of(part, parts); item != nullptr && part.kind == CType::Kind::long_array) {
                afterwards_.push_back(fmt::format(
                    "if (sizeof {0} > sizeof {1}{2}) __builtin_trap(); __builtin_memcpy({1}{2}, {0}, sizeof {0});",
                    list_of(part, *item), path, step));
                texts.emplace_back();
            } else if (item != nullptr) {
                texts.push_back(list_of(part, *item));
            } else if (has_list && is_a_count(part)) {
                texts.push_back(count_of(lists_before));
            } else if (has_word(part.name + ' ' + part.bare, {"color", "colour", "tint", "texture"}) ||
                       (hint.sense == Sense::neutral && !part.name.empty())) {
                texts.emplace_back();
            } else {
                texts.push_back(
                    value_of(part.kind == CType::Kind::reference ? part.parts[0] : part, label + step, path + step));
            }
        }
        return texts;
    }

    std::string by_members(const CType& type, const std::string& label, const std::string& path) {
        const std::vector<std::string> texts = values_of(type.parts, label, path);
        std::vector<std::string> named;
        for (std::size_t i = 0; i < texts.size(); ++i) {
            if (texts[i].empty()) continue;
            const std::string& member = type.parts[i].name;
            if (type.has_constructor) afterwards_.push_back(fmt::format("{}.{} = {};", path, member, texts[i]));
            named.push_back(member.empty() || type.is_in_std ? texts[i] : fmt::format(".{} = {}", member, texts[i]));
        }
        if (type.has_constructor) return type.spelling + "{}";
        return named.empty() && is_c_ ? "{0}" : fmt::format("{{{}}}", fmt::join(named, ", "));
    }

    // Of the constructors, the one that takes most is likeliest to set the whole shape.
    std::string by_constructor(const CType& type, const std::string& label, const std::string& path) {
        const auto worth = [&](const std::vector<CType>& parameters) {
            const bool copies = parameters.size() == 1 && parameters[0].pointed_to().bare == type.bare;
            return copies ? 0 : parameters.size();
        };
        const auto best = std::ranges::max_element(type.constructors, {}, worth);
        if (best == type.constructors.end() || worth(*best) == 0) return by_members(type, label, path);
        std::vector<CType> parameters = *best;
        for (std::size_t i = 0; i < parameters.size() && parameters.size() <= type.parts.size(); ++i) {
            if (parameters[i].name.empty()) parameters[i].name = type.parts[i].name;
        }
        std::vector<std::string> texts = values_of(parameters, label, path);
        for (std::size_t i = 0; i < texts.size(); ++i) {
            if (texts[i].starts_with('{')) texts[i].insert(0, parameters[i].pointed_to().spelling);
            if (texts[i].empty()) texts[i] = parameters[i].kind == CType::Kind::number ? "0" : "{}";
        }
        return fmt::format("{}({})", type.spelling, fmt::join(texts, ", "));
    }

    // The path is the text that reads this part of its argument. It gives nothing for a type that holds no geometry.
    std::string value_of(const CType& type, const std::string& label, const std::string& path) {
        constexpr std::size_t longest_label = 60;
        if (is_a_coordinate(type) || (type.kind == CType::Kind::truth && !label.empty())) {
            const bool is_geometry = label.empty() || label.back() == ']' || !type.number.whole ||
                                     hint_in(label, false).sense != Sense::unknown;
            if (is_a_coordinate(type) && is_geometry) take_numbers(type.number);
            made.arguments.back().labels.push_back(label);
            return slot(slots_++);
        }
        if (label.size() > longest_label) return "";
        if (type.kind == CType::Kind::array) return by_members(type, label, path);
        if (type.kind != CType::Kind::record || type.spelling.empty()) return "";
        if (type.is_standard("array") && type.parts.size() == 1)
            return '{' + value_of(type.parts[0], label, path) + '}';

        const std::vector<Initializer> as_point = initializers_of(type, 2);
        const auto is_on_an_axis = [](const CType& part) { return axis_of(part.name) != 0 || part.name.empty(); };
        if (!as_point.empty() &&
            (type.is_in_std || (type.parts.size() <= 3 && std::ranges::all_of(type.parts, is_on_an_axis)))) {
            take_numbers(as_point[0].numbers);
            made.arguments.back().labels.insert(made.arguments.back().labels.end(), {label + ".x", label + ".y"});
            return with_each('#', as_point[0].text, [&] { return slot(slots_++); });
        }
        if (type.is_in_std) return "";
        return type.has_constructor ? by_constructor(type, label, path) : by_members(type, label, path);
    }

    bool is_c_;
    std::size_t slots_ = 0, lists_ = 0;
    std::vector<std::string> afterwards_;  // statements that follow the declaration of the argument in hand
};

}  // namespace

std::vector<CShapeSpelling> shape_spellings_of(const CFunction& function, bool is_c) {
    constexpr std::size_t most_before = 1, most_after = 4;  // an object, and outputs or options
    const std::span<const CType> parameters = function.parameters;
    std::vector<CShapeSpelling> spellings;
    for (std::size_t first = 0; first <= most_before; ++first) {
        for (std::size_t after = 0; after <= most_after && first + after + 2 <= parameters.size(); ++after) {
            const std::span geometry = parameters.subspan(first, parameters.size() - first - after);
            if (std::ranges::any_of(geometry, names_no_geometry, &CType::name)) continue;
            const auto is_geometry = [](const CType& each) {
                return each.kind == CType::Kind::number && !may_be_given_zero(each.name);
            };
            if (std::ranges::any_of(parameters.last(after), is_geometry)) continue;
            ShapeWriter writer(is_c);
            const auto arguments = writer.arguments_for(geometry);
            if (!arguments || shape_layouts(writer.made.arguments, "", std::nullopt).empty()) continue;
            auto call = call_with(function, is_c, first, *arguments, writer.made.spelling);
            if (!call) continue;
            writer.made.spelling = std::move(call->spelling);
            const auto is_an_option = [](const CType& each) {
                return names_no_geometry(each.name) || each.is_indirect() || each.kind == CType::Kind::truth;
            };
            writer.made.doubt = static_cast<int>(first) + 3 * static_cast<int>(std::ranges::count_if(
                                                                  parameters.last(after), std::not_fn(is_an_option)));
            for (const CType& option : parameters.last(after)) {
                if (option.kind == CType::Kind::number && !names_a_tolerance(option.name))
                    writer.made.zeros.push_back(option.name);
            }
            spellings.push_back({std::move(writer.made), std::move(call->reports)});
        }
    }
    return spellings;
}

}  // namespace segstep
