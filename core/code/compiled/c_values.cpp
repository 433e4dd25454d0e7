#include "core/code/compiled/c_values.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/code/calls/identifiers.hpp"
#include "core/code/calls/number_places.hpp"
#include "core/system/sorting.hpp"

namespace segstep {
namespace {

using TypeKind = CType::Kind;
using Initializers = std::vector<Initializer>;
using Places = std::vector<std::size_t>;

bool is_number(const CType& type) {
    return type.kind == TypeKind::number;
}

// These are indexed, whatever their members are.
std::vector<CType> elements_of(const CType& type, std::size_t count) {
    if (type.kind == TypeKind::array) return type.parts;
    if (type.is_standard("array") && type.parts.size() == 1) return type.parts[0].parts;
    if (type.is_standard("vector") && !type.arguments.empty()) return std::vector(count, type.arguments[0]);
    return {};
}

std::vector<Places> places_among(std::span<const CType> types, std::size_t size) {
    std::vector<PartOfValue> parts;
    for (const CType& type : types)
        parts.push_back({type.name, is_number(type), size == 4 && !initializers_of(type, 2).empty()});
    return places_of_numbers(parts, size);
}

// `write` is given the text of each part, which is empty for those that hold no geometry.
Initializers of_parts(std::span<const CType> parts, std::size_t size,
                      const std::function<std::string(const std::vector<std::string>&)>& write) {
    Initializers made;
    for (const Places& places : places_among(parts, size)) {
        for (std::size_t way = 0; way < 2; ++way) {
            Initializer whole;
            std::vector<std::string> texts(parts.size());
            for (const std::size_t place : places) {
                const Initializers inner = initializers_of(parts[place], size / places.size());
                if (way >= inner.size()) break;
                texts[place] = inner[way].text;
                whole.numbers = inner[way].numbers;
                const std::string step =
                    parts[place].name.empty() ? fmt::format("[{}]", place) : '.' + parts[place].name;
                for (const std::string& label : inner[way].labels) whole.labels.push_back(step + label);
            }
            if (whole.labels.size() != size) continue;
            whole.text = write(texts);
            made.push_back(std::move(whole));
        }
    }
    return made;
}

std::string braced_list(std::vector<std::string> texts) {
    std::ranges::replace(texts, std::string(), std::string("0"));
    return fmt::format("{{{}}}", fmt::join(texts, ", "));
}

Initializers by_members(const CType& type, std::size_t size) {
    return of_parts(type.parts, size, [&](const std::vector<std::string>& texts) {
        std::vector<std::string> named;
        for (std::size_t i = 0; i < texts.size(); ++i) {
            if (!texts[i].empty()) named.push_back(fmt::format(".{} = {}", type.parts[i].name, texts[i]));
        }
        return type.is_in_std ? braced_list(texts) : braced_list(named);
    });
}

Initializers by_constructor(const CType& type, const std::vector<CType>& parameters, std::size_t size) {
    if (parameters.size() == 1 && (size == 2 || parameters[0].kind == TypeKind::record)) return {};  // a conversion
    return of_parts(parameters, size, [&](std::vector<std::string> texts) {
        for (std::size_t i = 0; i < texts.size(); ++i) {
            if (texts[i].starts_with('{')) texts[i].insert(0, parameters[i].spelling);
            if (texts[i].empty()) texts[i] = is_number(parameters[i]) ? "0" : "{}";
        }
        return fmt::format("{}({})", type.spelling, fmt::join(texts, ", "));
    });
}

// Of the constructors, the one with the fewest parameters is taken. Without one, the members are set one by one.
Initializers of_class(const CType& type, std::size_t size) {
    Initializers members = by_members(type, size), best;
    std::vector<std::vector<CType>> constructors = type.constructors;
    sort_stably(constructors, [](const std::vector<CType>& parameters) { return parameters.size(); });
    for (const std::vector<CType>& parameters : constructors) {
        Initializers made = by_constructor(type, parameters, size);
        if (made.empty() ||
            (!best.empty() &&
             (best[0].numbers.name == (members.empty() ? made : members)[0].numbers.name || members.empty())))
            continue;
        best = std::move(made);
    }
    for (Initializer& each : best) {
        if (members.empty()) break;
        if (members[0].numbers.whole || members[0].numbers.precision == Precision::f32)
            each.numbers = members[0].numbers;
        each.labels = members[0].labels;
    }
    if (!best.empty() && (size == 2 || !members.empty() || type.parts.size() >= 2)) return best;
    for (Initializer& each : members) {
        each.text = fmt::format("[&] {{ {} made{{}}; made{} = #; return made; }}()", type.spelling,
                                fmt::join(each.labels, " = #; made"));
    }
    return members;
}

std::string report(std::string_view kind, const std::string& path, std::string_view value) {
    return fmt::format("segstep_{}(\"{}\", {});\n", kind, path, value);
}

std::string reports_of_record(const CType& type, const std::string& path, int depth) {
    constexpr std::size_t most_parts = 12;
    const auto if_there = [&](const std::string& test, const CType& held, const std::string& held_path) {
        return fmt::format("{}if ({}) {{\n{}}}\n", report("flag", test, test), test,
                           reports_of(held, held_path, depth + 1));
    };
    if (type.kind == TypeKind::pointer) return if_there("!!" + path, type.parts[0], "(*" + path + ')');
    if (type.is_standard("basic_string")) return report("word", path + ".c_str()", path + ".c_str(), 1");
    if (type.is_standard("complex"))
        return report("number", path + ".real()", path + ".real()") +
               report("number", path + ".imag()", path + ".imag()");
    if (type.is_standard("vector") && !type.arguments.empty()) {
        const std::string second =
            is_number(type.arguments[0])
                ? fmt::format("if ({0}.size() > 1) {1}", path, report("number", path + "[1]", path + "[1]"))
                : "";
        return if_there('!' + path + ".empty()", type.arguments[0], path + "[0]") + second;
    }
    const bool may_hold = type.bare.starts_with("optional<") || type.is_standard("unique_ptr") ||
                          type.is_standard("shared_ptr") || type.is_standard("expected");
    if (may_hold && !type.arguments.empty()) return if_there("!!" + path, type.arguments[0], "(*" + path + ')');
    std::string text;
    const std::vector<CType> elements = elements_of(type, 0);
    const std::vector<CType>& parts = type.is_standard("tuple") ? type.arguments
                                      : elements.empty()        ? type.parts
                                                                : elements;
    if (type.is_in_std && &parts == &type.parts && !type.is_standard("pair")) return "";
    for (std::size_t i = 0; i < std::min(parts.size(), most_parts); ++i) {
        const std::string part_path = &parts == &type.arguments ? fmt::format("std::get<{}>({})", i, path)
                                      : &parts == &elements     ? fmt::format("{}[{}]", path, i)
                                                                : fmt::format("{}.{}", path, parts[i].name);
        // A pointer within a record may be left unset, so it is not followed.
        if (parts[i].kind != TypeKind::pointer) text += reports_of(parts[i], part_path, depth + 1);
    }
    return text;
}

}  // namespace

std::vector<Initializer> initializers_of(const CType& type, std::size_t size) {
    if (is_number(type)) return size == 1 ? Initializers{{"#", {""}, type.number}} : Initializers{};
    if (size == 1 || (type.kind != TypeKind::record && type.kind != TypeKind::array)) return {};
    if (type.is_standard("complex")) {
        const NumberType numbers = type.bare == "complex<float>" ? NumberType{"float", Precision::f32}
                                   : type.arguments.empty()      ? NumberType{"double"}
                                                                 : type.arguments[0].number;
        return size == 2 ? Initializers{{"{#, #}", {".real()", ".imag()"}, numbers}} : Initializers{};
    }
    if (std::vector<CType> elements = elements_of(type, 2); !elements.empty()) {
        if (is_number(elements[0])) elements = elements_of(type, size);
        return of_parts(elements, size, [&](const std::vector<std::string>& texts) {
            return type.is_standard("array") ? '{' + braced_list(texts) + '}' : braced_list(texts);
        });
    }
    if (type.is_in_std) return type.is_standard("pair") ? by_members(type, size) : Initializers{};
    return type.has_constructor ? of_class(type, size) : by_members(type, size);
}

std::string reports_of(const CType& type, const std::string& path, int depth) {
    constexpr int deepest = 4;
    switch (depth > deepest ? TypeKind::other : type.kind) {
        case TypeKind::truth: return report("flag", path, path);
        case TypeKind::number: return report("number", path, "(double)" + path);
        case TypeKind::enumeration: {
            std::string choice;
            for (const std::string& name : type.enumerators)
                choice += fmt::format("{0} == {1} ? \"{1}\" : ", path, name);
            return report("word", path, choice + "\"-1\", 0");
        }
        case TypeKind::reference: return reports_of(type.parts[0], path, depth);
        case TypeKind::pointer:
            if (type.parts[0].spelling == "char") return report("word", path, fmt::format("{0} ? {0} : \"\", 1", path));
            [[fallthrough]];
        case TypeKind::record:
        case TypeKind::array: return reports_of_record(type, path, depth);
        default: return "";
    }
}

}  // namespace segstep
