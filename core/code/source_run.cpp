#include "core/code/source_run.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <simdjson.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <filesystem>

#include "core/judge/digits.hpp"
#include "core/system/from_chars.hpp"
#include "core/text/ascii.hpp"
#include "core/text/numbers.hpp"

namespace segstep {
namespace {

using Element = simdjson::dom::element;

// Gives the numbers that are written out in a line of source.
std::vector<double> constants_in(std::string_view text) {
    std::vector<double> constants;
    for (const char *at = text.data(), *const end = at + text.size(); at < end;) {
        double number = 0;
        const auto [after, problem] = from_chars(at, end, number);
        if (problem == std::errc() && !is_letter(*at)) {
            constants.insert(constants.end(), {number, -number});
            at = after;
        } else {
            at = std::max(at + 1, std::find_if_not(at, end, is_word_part));
        }
    }
    return constants;
}

// Gives all that a value may be compared with: the numbers in scope, members included.
void add_numbers(Element value, std::vector<double>& numbers) {
    if (value.is_number()) numbers.push_back(double(value));
    if (value.is_array()) {
        for (const Element part : simdjson::dom::array(value)) add_numbers(part, numbers);
    } else if (value.is_object()) {
        for (const auto [key, part] : simdjson::dom::object(value)) add_numbers(part, numbers);
    }
}

std::string shown_value(Element value, std::span<const double> others, Precision precision) {
    if (value.is_null()) return "nothing";
    if (value.is_int64()) return std::to_string(std::int64_t(value));
    if (value.is_number()) return distinct_text(double(value), others, precision);
    if (value.is_string()) return std::string(std::string_view(value));
    std::vector<std::string> parts;
    if (value.is_array()) {
        for (const Element part : simdjson::dom::array(value)) parts.push_back(shown_value(part, others, precision));
        return fmt::format("({})", fmt::join(parts, ", "));
    }
    if (!value.is_object()) return simdjson::minify(value);
    for (const auto [key, part] : simdjson::dom::object(value))
        parts.push_back(fmt::format("{}: {}", key, shown_value(part, others, precision)));
    return fmt::format("{{{}}}", fmt::join(parts, ", "));
}

// A number gets the digits that tell it from 1, from the line's constants and from the other numbers in scope.
std::vector<Variable> variables_in(simdjson::dom::object scope, std::string_view line, Precision precision) {
    std::vector<double> others = constants_in(line);
    others.push_back(1);
    for (const auto [name, value] : scope) add_numbers(value, others);
    std::vector<Variable> variables;
    for (const auto [name, value] : scope) {
        variables.push_back({std::string(name),
                             value.is_number() ? Value(double(value)) : JsonText{simdjson::minify(value)},
                             shown_value(value, others, precision)});
    }
    return variables;
}

// A number that JSON cannot hold comes as its name.
Datum datum_of(Element value, std::string name) {
    using enum Datum::Kind;
    Datum datum{.kind = value.is_null() ? nothing : other, .name = std::move(name)};
    const double special = value.is_string() ? parse_number(std::string_view(value)).value_or(0) : 0;
    if (value.is_bool()) {
        datum.kind = truth;
        datum.number = bool(value) ? 1 : 0;
    } else if (value.is_number() || !std::isfinite(special)) {
        datum.kind = number;
        datum.number = value.is_number() ? double(value) : special;
    } else if (value.is_array()) {
        datum.kind = list;
        for (const Element part : simdjson::dom::array(value))
            datum.parts.push_back(datum_of(part, std::to_string(datum.parts.size())));
    } else if (value.is_object()) {
        datum.kind = record;
        for (const auto [key, part] : simdjson::dom::object(value))
            datum.parts.push_back(datum_of(part, std::string(key)));
    }
    return datum;
}

bool names_variable(std::string_view text, std::string_view name) {
    const auto is_word = [&](std::size_t at) { return at < text.size() && is_word_part(text[at]); };
    for (std::size_t at = text.find(name); at != text.npos; at = text.find(name, at + 1)) {
        if (!is_word(at - 1) && !is_word(at + name.size()) && (at == 0 || text[at - 1] != '.')) return true;
    }
    return false;
}

// An event shows a call's variables before one of its lines, or at its end. So it completes that call's line before.
class RunBuilder {
public:
    explicit RunBuilder(const Function::Facts& facts) : facts_(facts) {}

    void take(Element event) {
        const auto depth = static_cast<std::uint32_t>(std::uint64_t(event["depth"]));
        const simdjson::dom::object scope = event["vars"];
        calls_.resize(depth + 1);
        Call& call = calls_[depth];
        const auto variables = std::make_shared<const Datum>(datum_of(event["vars"], ""));
        if (event["begins"].error() == simdjson::SUCCESS) call = {};
        if (call.line) complete(run_.lines[*call.line], call.before, scope, variables);

        std::uint64_t number = 0;
        const bool goes_on = event["line"].get(number) == simdjson::SUCCESS;
        const std::string file(goes_on ? std::string_view(event["file"]) : "");
        if (call.line && goes_on && run_.lines[*call.line].number == number && run_.lines[*call.line].file == file)
            return;
        call = {.number = !goes_on ? 0 : call.number != 0 ? call.number : ++calls_made_};
        const std::string text = goes_on ? text_at(file, number) : "";
        if (text.find_first_not_of("{};") == std::string::npos) return;  // debuggers stop on a lone brace
        call.line = run_.lines.size();
        call.before = variables_in(scope, text, facts_.numbers.precision);
        run_.lines.push_back({.number = static_cast<std::uint32_t>(number),
                              .file = file,
                              .text = text,
                              .depth = depth,
                              .call = call.number,
                              .function = std::string(std::string_view(event["function"])),
                              .before = variables});
        complete(run_.lines.back(), call.before, scope, variables);  // in case nothing follows
    }

    Run finish() && {
        run_.verdict_line = std::max<std::size_t>(run_.lines.size(), 1) - 1;
        return std::move(run_);
    }

private:
    struct Call {
        std::uint32_t number = 0;  // from 1
        std::optional<std::size_t> line;
        std::vector<Variable> before;
    };

    void complete(RunLine& line, std::span<const Variable> before, simdjson::dom::object scope,
                  const std::shared_ptr<const Datum>& after) const {
        line.after = after;
        line.scope = {simdjson::minify(scope)};
        line.values.clear();
        line.involving.clear();
        for (const Variable& variable : variables_in(scope, line.text, facts_.numbers.precision)) {
            const auto old = std::ranges::find(before, variable.name, &Variable::name);
            // A variable of C that an earlier line only declared comes into view with whatever its memory held.
            const bool is_unset =
                old == before.end() && !facts_.numbers.name.empty() && !names_variable(line.text, variable.name);
            if (!is_unset && (old == before.end() || old->value != variable.value)) line.values.push_back(variable);
            if (variable.name != "return" && names_variable(line.text, variable.name))
                line.involving +=
                    fmt::format("{}{} = {}", line.involving.empty() ? "" : ", ", variable.name, variable.shown);
        }
    }

    std::string text_at(const std::string& file, std::size_t number) {
        const auto loaded = facts_.sources.find(file);
        if (loaded == facts_.sources.end() && !late_.contains(file) && std::filesystem::is_regular_file(file))
            late_[file] = lines_in(text_of_file(file));
        const std::vector<std::string>& lines = loaded != facts_.sources.end() ? loaded->second : late_[file];
        return number - 1 < lines.size() ? std::string(trimmed(lines[number - 1]).substr(0, 400)) : "";
    }

    const Function::Facts& facts_;
    std::map<std::string, std::vector<std::string>> late_;  // files that were first loaded by a call
    std::vector<Call> calls_;                               // that are open
    std::uint32_t calls_made_ = 0;
    Run run_;
};

}  // namespace

std::vector<std::string> lines_in(std::string_view text) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        if (line.ends_with('\r')) line.remove_suffix(1);
        lines.emplace_back(line);
    }
    return lines;
}

std::string text_of_file(const std::string& path) {
    return std::string(without_byte_order_mark(bytes_of_file(path)));
}

Run run_from(std::span<const std::string> events, const Function::Facts& facts) {
    RunBuilder builder(facts);
    simdjson::dom::parser parser;
    for (const std::string& text : events) {
        if (Element event; parser.parse(text).get(event) == simdjson::SUCCESS) builder.take(event);
    }
    return std::move(builder).finish();
}

}  // namespace segstep
