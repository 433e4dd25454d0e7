#include "core/code/managed/managed_types.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "core/code/json_reading.hpp"

namespace segstep {
namespace {

// A type comes after those that it holds.
std::vector<ManagedPart> parts_in(JsonMember list, const std::deque<ManagedType>& types) {
    std::vector<ManagedPart> parts;
    for (const Json part : items_in(list)) {
        parts.push_back({text_in(part["name"]), &types.at(count_in(part["type"])), text_in(part["before"]),
                         text_in(part["after"]), is_true_in(part["is_optional"])});
    }
    return parts;
}

ManagedType type_in(Json json, const std::deque<ManagedType>& types) {
    constexpr std::array<std::string_view, 5> kinds{"other", "truth", "number", "record", "list"};
    ManagedType type{static_cast<ManagedType::Kind>(std::ranges::find(kinds, text_in(json["kind"])) - kinds.begin()),
                     text_in(json["spelling"]), text_in(json["nothing"]), text_in(json["empty"]),
                     is_true_in(json["is_reference"])};
    if (type.kind == ManagedType::Kind::number) type.number = numbers_named(type.spelling);
    if (type.kind == ManagedType::Kind::list) {
        type.ways = {{text_in(json["opening"]), ", ", text_in(json["closing"])}};
        type.item = &types.at(count_in(json["item"]));
        type.filling = text_in(json["filling"]);
    }
    for (const Json kind : items_in(json["kinds"])) type.kinds.push_back(&types.at(count_in(Json(kind))));
    for (const Json way : items_in(json["ways"])) {
        type.ways.push_back({text_in(way["opening"]), text_in(way["separator"]), text_in(way["closing"]),
                             parts_in(way["parts"], types), is_true_in(way["sets_members"])});
    }
    return type;
}

}  // namespace

NumberType numbers_named(const std::string& name) {
    if (name == "float" || name == "double" || name == "decimal")
        return {name, name == "float" ? Precision::f32 : Precision::f64};
    const bool has_sign = !name.starts_with('u');
    const int bits = name.ends_with("short") ? 16 : name.ends_with("int") ? 32 : 64;
    const double most = std::ldexp(1, std::min(bits - (has_sign ? 1 : 0), 53)) - 1;
    return {name, Precision::f64, true, has_sign ? -most : 0, most};
}

// A method that kinds inherit is one piece of code, so of those that are made alike one will do.
std::vector<ManagedFunction> with_concrete_types(const ManagedFunction& function) {
    constexpr std::size_t most_choices = 9;
    const auto outline = [](const ManagedType* type) {
        std::string names;
        for (const WayToMake& way : type->ways) {
            for (const ManagedPart& part : way.sets_members ? std::vector<ManagedPart>{} : way.parts)
                names += part.name + ' ';
        }
        return names;
    };
    const bool is_inherited = function.is_member && !function.parameters[0].type->kinds.empty();
    std::vector<ManagedFunction> all{function};
    for (std::size_t i = 0; i < function.parameters.size(); ++i) {
        std::vector<ManagedFunction> more;
        std::set<std::string> outlines;
        for (const ManagedType* kind : function.parameters[i].type->kinds) {
            if (!outlines.insert(outline(kind)).second && is_inherited) continue;
            for (const ManagedFunction& each : all) {
                if (more.size() < most_choices) more.emplace_back(each).parameters[i].type = kind;
            }
        }
        if (!more.empty()) all = std::move(more);
    }
    return all;
}

std::string WayToMake::written(const std::vector<std::string>& values) const {
    std::string text;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (values[i].empty() && sets_members) continue;
        if (!text.empty()) text += separator;
        text += parts[i].before + (values[i].empty() ? parts[i].type->nothing : values[i]) + parts[i].after;
    }
    return opening + text + closing;
}

ManagedSurvey::ManagedSurvey(const std::string& json) {
    simdjson::dom::parser parser;
    const Json all = parser.parse(json);
    for (const Json type : items_in(all["types"])) types.push_back(type_in(type, types));
    for (const Json function : items_in(all["functions"])) {
        functions.push_back({text_in(function["name"]), count_in(function["scope"]),
                             static_cast<std::uint32_t>(count_in(function["line"])), is_true_in(function["is_member"]),
                             is_true_in(function["gives_nothing"]), parts_in(function["parameters"], types),
                             texts_in(function["mentions"]), text_in(function["hollow_object"])});
    }
    for (const Json gap : items_in(all["gaps"]))
        gaps.push_back({text_in(gap["file"]), count_in(gap["line"]), text_in(gap["error"]), text_in(gap["lacks"])});
    stand_in = text_in(all["stand_in"]);
}

}  // namespace segstep
