#include "core/code/script_result.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text/numbers.hpp"

namespace segstep {
namespace {

// A result, or a part of one, with the path that leads to it in the script's own language.
struct ResultPart {
    simdjson::dom::element value;
    std::string path;

    [[nodiscard]] std::optional<double> number() const {
        std::string_view text;
        if (value["number"].get(text) == simdjson::SUCCESS) return parse_number(text);
        return value.is_number() ? std::optional(double(value)) : std::nullopt;
    }

    [[nodiscard]] std::optional<std::vector<ResultPart>> items() const {
        simdjson::dom::array list;
        if (value.get(list) != simdjson::SUCCESS && value["items"].get(list) != simdjson::SUCCESS) return std::nullopt;
        std::vector<ResultPart> parts;
        for (const simdjson::dom::element item : list)
            parts.push_back({item, fmt::format("{}[{}]", path, parts.size())});
        return parts;
    }

    [[nodiscard]] std::optional<ResultPart> member(std::string_view name) const {
        simdjson::dom::element found;
        if (value["members"][name].get(found) == simdjson::SUCCESS)
            return ResultPart{found, fmt::format("{}.{}", path, name)};
        if (value["keys"][name].get(found) == simdjson::SUCCESS)
            return ResultPart{found, fmt::format("{}['{}']", path, name)};
        return std::nullopt;
    }

    [[nodiscard]] bool has_truth_value() const {
        simdjson::dom::object all;
        if (value["members"].get(all) != simdjson::SUCCESS && value["keys"].get(all) != simdjson::SUCCESS) return false;
        for (const auto [name, part] : all) {
            if (part.is_bool()) return true;
        }
        return false;
    }
};

void take_point(const std::optional<ResultPart>& x, const std::optional<ResultPart>& y, ResultReading& reading) {
    if (reading.point || !x || !y || !x->number() || !y->number()) return;
    reading.point = {*x->number(), *y->number()};
    reading.point_paths = {x->path, y->path};
}

void take_point(const ResultPart& part, ResultReading& reading) {
    if (const auto items = part.items(); items && items->size() == 2)
        return take_point(items->front(), items->back(), reading);
    take_point(part.member("x"), part.member("y"), reading);
    take_point(part.member("real"), part.member("imag"), reading);
}

std::vector<ResultPart> named_parts(const ResultPart& whole) {
    std::vector<ResultPart> parts;
    for (const std::span<const std::string_view> names :
         {std::span<const std::string_view>(names_of_hit), {names_of_point}}) {
        for (const std::string_view name : names) {
            if (auto part = whole.member(name)) parts.push_back(std::move(*part));
        }
    }
    return parts;
}

}  // namespace

ResultReading read_script_result(simdjson::dom::element result) {
    const ResultPart whole{result, ""};
    if (result.is_null() || result.is_bool()) return {.hit = result.is_bool() && bool(result)};
    if (const auto number = whole.number()) return {.hit = number != 0, .is_odd = number != 0 && number != 1};
    if (result.is_string())
        return {.hit = !std::string_view(result).empty(), .is_odd_if_always = !std::string_view(result).empty()};

    ResultReading reading;
    const auto items = whole.items();
    const std::vector<ResultPart> parts = items ? *items : named_parts(whole);
    if (items && parts.size() == 3 && parts[0].value.is_bool()) take_point(parts[1], parts[2], reading);
    take_point(whole, reading);
    for (const ResultPart& part : parts) take_point(part, reading);

    const auto flag = std::ranges::find_if(parts, [](const ResultPart& part) { return part.value.is_bool(); });
    if (flag != parts.end()) {
        reading.hit = bool(flag->value);
        reading.by = ResultReading::By::part;
        reading.hit_path = flag->path;
        return reading;
    }
    reading.by = items ? ResultReading::By::first_item : ResultReading::By::presence;
    reading.hit = items ? !parts.empty() && !parts[0].value.is_null() : reading.point || bool(result["truth"]);
    reading.is_odd = reading.point && whole.has_truth_value();
    reading.is_odd_if_always = reading.hit && !reading.point;
    return reading;
}

Answer answer_in_result(std::string_view json) {
    thread_local simdjson::dom::parser parser;
    const ResultReading reading = read_script_result(parser.parse(json.data(), json.size()));
    return {reading.hit, reading.hit ? reading.point : std::nullopt};
}

}  // namespace segstep
