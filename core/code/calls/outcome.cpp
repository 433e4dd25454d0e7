#include "core/code/calls/outcome.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <simdjson.h>

#include <algorithm>

#include "core/text/ascii.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

void add_parts(simdjson::dom::element value, const std::string& path, int depth, std::vector<ResultPart>& parts) {
    using enum ResultPart::Kind;
    ResultPart part{path, depth};
    simdjson::dom::object members;
    const bool has_members = value.get(members) == simdjson::SUCCESS;
    const std::string_view tag = has_members ? std::string_view(members[""]) : "";
    if (value.is_bool()) {
        part.kind = bool(value) ? yes : no;
    } else if (value.is_string()) {
        part.kind = text;
        part.text = std::string_view(value);
    } else if (const auto special = parse_number(tag); special || value.is_number()) {
        part.kind = number;
        part.number = special ? *special : double(value);
    } else if (tag == "list") {
        part.kind = members.size() > 1 ? list : empty_list;
    } else if (has_members) {
        part.kind = tag == "object" ? object : false_object;
    }
    parts.push_back(std::move(part));
    if (!has_members) return;
    for (const auto [key, member] : members) {
        if (!key.empty()) add_parts(member, path + std::string(key.substr(1)), depth + 1, parts);
    }
}

}  // namespace

const ResultPart* Outcome::find(std::string_view path) const {
    const auto found = std::ranges::find(parts, path, &ResultPart::path);
    return found != parts.end() ? &*found : nullptr;
}

std::string Outcome::shown() const {
    using enum ResultPart::Kind;
    constexpr std::size_t most_shown = 6;
    std::vector<std::string> values;
    for (const ResultPart& part : parts) {
        const std::string value = part.kind == number                   ? short_text(part.number)
                                  : part.kind == text                   ? in_quotes(part.text)
                                  : part.kind == yes || part.kind == no ? fmt::format("{}", part.kind == yes)
                                                                        : "";
        if (value.empty() || values.size() == most_shown) continue;
        values.push_back(part.path == "result" ? value : fmt::format("{} = {}", part.path, value));
    }
    if (values.empty()) return parts.empty() || parts[0].kind == nothing ? "nothing" : "an object";
    return fmt::format("{}", fmt::join(values, ", "));
}

Outcome outcome_from(std::string_view json) {
    thread_local simdjson::dom::parser parser;
    simdjson::dom::object values;
    if (parser.parse(json.data(), json.size()).get(values) != simdjson::SUCCESS)
        return {.error = "gives text that is not UTF-8"};
    Outcome outcome;
    for (const auto [path, value] : values) add_parts(value, std::string(path), 0, outcome.parts);
    return outcome;
}

}  // namespace segstep
