#include "core/code/managed/managed_spellings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/code/calls/identifiers.hpp"
#include "core/code/calls/number_places.hpp"
#include "core/system/sorting.hpp"

namespace segstep {
namespace {

using ManagedKind = ManagedType::Kind;
constexpr std::string_view output_prefix = "out_";

void add_values_by(const WayToMake& way, std::size_t size, std::vector<ManagedValue>& values) {
    std::vector<PartOfValue> parts;
    parts.reserve(way.parts.size());
    for (const ManagedPart& part : way.parts)
        parts.push_back(
            {part.name, part.type->kind == ManagedKind::number, size == 4 && !values_of_type(*part.type, 2).empty()});
    if (parts.size() == 1 && way.parts[0].type->kind == ManagedKind::record) return;  // it converts
    for (const std::vector<std::size_t>& places : places_of_numbers(parts, size)) {
        for (const std::size_t plane : {0U, 1U}) {
            ManagedValue whole;
            std::vector<std::string> texts(parts.size());
            for (const std::size_t place : places) {
                const std::vector<ManagedValue> inner = values_of_type(*way.parts[place].type, size / places.size());
                if (plane >= inner.size()) break;
                texts[place] = inner[plane].text;
                whole.numbers = inner[plane].numbers;
                const std::string step =
                    parts[place].name.empty() ? fmt::format("[{}]", place) : '.' + way.parts[place].name;
                for (const std::string& label : inner[plane].labels) whole.labels.push_back(step + label);
            }
            whole.text = way.written(texts);
            const auto same = std::ranges::find(values, whole.labels, &ManagedValue::labels);
            if (whole.labels.size() == size && same == values.end()) values.push_back(std::move(whole));
        }
    }
}

// Gives a value for the function to fill, or nothing if it could not fill this parameter.
std::string unset_value(const ManagedPart& parameter, const ManagedDialect& dialect) {
    const ManagedType& type = *parameter.type;
    if (parameter.before.empty() && !type.is_reference) return "";
    const std::vector<ManagedValue> ways = values_of_type(type, type.kind == ManagedKind::number ? 1 : 2);
    const bool is_empty_list = type.kind == ManagedKind::list && type.item->kind != ManagedKind::number;
    if (ways.empty() || is_empty_list)
        return type.empty.empty() && !parameter.before.empty() ? type.nothing
                                                               : with_words(type.empty, {{"COUNT", "4"}});
    const bool has_nan = !ways[0].numbers.whole && ways[0].numbers.name != "decimal";
    std::string unset = fmt::format("({}) {}", ways[0].numbers.name, has_nan ? dialect.unset_number : "0");
    return with_each('#', ways[0].text, [&] { return unset; });
}

std::string option_for(const ManagedPart& parameter, bool switches) {
    const ManagedType& type = *parameter.type;
    if (type.kind == ManagedKind::truth) return switches ? "true" : "false";
    if (type.kind == ManagedKind::number && !type.number.whole && names_a_tolerance(parameter.name))
        return fmt::format("({}) {}", type.spelling, small_tolerance);
    return type.nothing;
}

std::optional<Spelling> segment_spelling(const ManagedFunction& function, const ManagedDialect& dialect,
                                         std::size_t first, std::span<const std::size_t> sizes, std::size_t plane,
                                         bool switches) {
    if (function.parameters.size() < first + sizes.size()) return std::nullopt;
    Spelling spelling;
    std::vector<std::string> geometry;
    std::size_t next_slot = 0;
    for (const std::size_t size : sizes) {
        const ManagedPart& parameter = function.parameters[first + geometry.size()];
        const std::vector<ManagedValue> ways = values_of_type(*parameter.type, size);
        if (ways.empty()) return std::nullopt;
        const ManagedValue& way = ways[std::min(plane, ways.size() - 1)];
        if (next_slot > 0 && spelling.numbers.whole != way.numbers.whole) return std::nullopt;
        if (next_slot == 0 || way.numbers.precision == Precision::f32 || way.numbers.most < spelling.numbers.most)
            spelling.numbers = way.numbers;
        spelling.has_list_of_points =
            spelling.has_list_of_points || (size == 4 && parameter.type->kind == ManagedKind::list);
        for (std::size_t i = 0; i < size; ++i) spelling.names[next_slot + i] = parameter.name + way.labels[i];
        geometry.push_back(with_each('#', way.text, [&] { return slot(next_slot++); }));
    }
    return completed_call(function, dialect, first, geometry, std::move(spelling), switches);
}

}  // namespace

std::string with_words(std::string text, std::initializer_list<std::pair<std::string_view, std::string_view>> words) {
    for (const auto& [word, meaning] : words) {
        for (std::size_t at = 0; (at = text.find(word, at)) != std::string::npos; at += meaning.size())
            text.replace(at, word.size(), meaning);
    }
    return text;
}

// A constructor that takes a list, or members set one by one, serve only if no other constructor does.
std::vector<ManagedValue> values_of_type(const ManagedType& type, std::size_t size) {
    if (type.kind == ManagedKind::number && size == 1) return {{"#", {""}, type.number}};
    std::vector<ManagedValue> values;
    std::vector<WayToMake> ways = size > 1 ? type.ways : std::vector<WayToMake>{};
    const auto is_second_best = [](const WayToMake& way) { return way.sets_members || way.parts.size() == 1; };
    sort_stably(ways, is_second_best);
    for (WayToMake& way : ways) {
        if (type.item != nullptr)
            way.parts.assign(type.item->kind == ManagedKind::number ? size : 2, {.type = type.item});
        if (!is_second_best(way) || values.empty()) add_values_by(way, size, values);
    }
    return values;
}

std::vector<std::string> outputs_of(const Spelling& spelling) {
    std::vector<std::string> names;
    for (const std::string& name :
         identifiers_in(fmt::format("{} {}", fmt::join(spelling.declarations, " "), spelling.expression))) {
        if (spelling.has_output && name.starts_with(output_prefix) && std::ranges::count(names, name) == 0)
            names.push_back(name);
    }
    return names;
}

std::optional<Spelling> completed_call(const ManagedFunction& function, const ManagedDialect& dialect,
                                       std::size_t first, std::span<const std::string> geometry, Spelling spelling,
                                       bool switches) {
    std::vector<std::string> arguments, shown;
    for (const ManagedPart& parameter : function.parameters) {
        const std::size_t i = arguments.size();
        const bool is_geometry = i >= first && i < first + geometry.size(), is_out = parameter.before == "out ";
        const std::string output = std::string(output_prefix) + parameter.name;
        std::string value;
        if (is_geometry) {
            if (is_out) return std::nullopt;
            value = geometry[i - first];
        } else if (i == 0 && function.is_member) {
            value = function.hollow_object.empty() ? parameter.type->empty : function.hollow_object;
        } else if (const std::string unset = unset_value(parameter, dialect); !unset.empty()) {
            if (!is_out)
                spelling.declarations.push_back(fmt::format("{} {} = {};", parameter.type->spelling, output, unset));
            spelling.has_output = true;
            value = is_out ? "var " + output : output;
        } else if (parameter.is_optional) {
            break;
        } else if (i >= first) {
            value = option_for(parameter, switches);
            spelling.is_a_guess = spelling.is_a_guess || value == "null";
        }
        if (value.empty()) return std::nullopt;
        shown.push_back(parameter.before + value);
        if (is_geometry && !parameter.before.empty()) {  // only a variable can be passed by reference
            spelling.declarations.push_back(fmt::format("var argument{} = {};", i + 1, value));
            value = fmt::format("argument{}", i + 1);
        }
        arguments.push_back(parameter.before + value);
    }
    const auto joined = [&](std::span<const std::string> all) {
        if (!function.is_member) return fmt::format("{}({})", function.name, fmt::join(all, ", "));
        return fmt::format("{}.{}({})", all[0], last_identifier(function.name), fmt::join(all.subspan(1), ", "));
    };
    if (function.gives_nothing && !spelling.has_output) return std::nullopt;
    if (function.gives_nothing) spelling.declarations.push_back(joined(arguments) + ';');
    spelling.expression = function.gives_nothing ? "" : joined(arguments);
    spelling.shown = joined(shown);
    spelling.place = function.scope;
    return spelling;
}

std::vector<Spelling> spellings_of(const ManagedFunction& function, const ManagedDialect& dialect) {
    constexpr std::size_t most_before = 2, most_others = 5;  // an object, outputs or options
    std::vector<Spelling> spellings;
    for (const std::vector<std::size_t>& sizes : argument_sizes()) {
        for (std::size_t first = 0; first <= most_before && function.parameters.size() <= sizes.size() + most_others;
             ++first) {
            for (const auto& [plane, switches] : {std::pair(0U, false), {0U, true}, {1U, false}, {1U, true}}) {
                auto made = segment_spelling(function, dialect, first, sizes, plane, switches);
                if (made && std::ranges::count(spellings, made->shown, &Spelling::shown) == 0)
                    spellings.push_back(std::move(*made));
            }
        }
    }
    return spellings;
}

}  // namespace segstep
