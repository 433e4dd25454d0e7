#include "core/code/compiled/c_spellings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/code/calls/identifiers.hpp"
#include "core/code/compiled/c_values.hpp"

namespace segstep {
namespace {

constexpr std::string_view unset_number = "__builtin_nanf(\"0x2a5e95\")";  // the harness knows it

bool is_output(const CType& parameter) {
    const CType& type = parameter.pointed_to();
    return parameter.is_indirect() && !type.is_const && !type.spelling.empty() && type.spelling != "char";
}

// A pointer may lead to a list: of numbers, with room for a third axis, or of two points.
CType list_of(const CType& element, std::size_t size) {
    CType list{.kind = CType::Kind::array};
    list.parts.assign(element.kind != CType::Kind::number ? 2 : size == 2 ? 3 : size, element);
    for (CType& part : list.parts) part.name.clear();
    return list;
}

// What is passed for the parameters that are neither geometry nor outputs.
enum class Options : std::uint8_t { left_out, zeros, ones };

class CallWriter {
public:
    CallWriter(const CFunction& function, bool is_c, std::size_t plane)
        : function_(function), is_c_(is_c), plane_(plane) {}

    // The geometry starts at parameter `first`, and each argument holds so many numbers.
    std::optional<CSpelling> write(std::size_t first, std::span<const std::size_t> sizes, Options options) && {
        return write(first, sizes.size(), options,
                     [&](std::size_t i) { return pass_geometry(function_.parameters[first + i], sizes[i]); });
    }

    std::optional<CSpelling> write(std::size_t first, std::span<const CArgument> geometry, const Spelling& so_far) && {
        made_.spelling = so_far;
        return write(first, geometry.size(), Options::zeros, [&](std::size_t i) {
            add_argument(geometry[i].expression, geometry[i].shown);
            return true;
        });
    }

private:
    std::optional<CSpelling> write(std::size_t first, std::size_t count, Options options,
                                   const std::function<bool(std::size_t)>& pass_nth_of_geometry) {
        const std::vector<CType>& parameters = function_.parameters;
        if (parameters.size() < first + count) return std::nullopt;
        made_.reports = reports_of(function_.result, "result");
        for (std::size_t i = 0; i < parameters.size(); ++i) {
            const CType& parameter = parameters[i];
            if (i >= first && i < first + count) {
                if (!pass_nth_of_geometry(i - first)) return std::nullopt;
            } else if (i == 0 && function_.is_member) {
                add_argument(parameter.pointed_to().spelling + "()");
            } else if (is_output(parameter)) {
                pass_output(parameter);
            } else if (i < first) {
                return std::nullopt;
            } else if (options == Options::left_out) {
                break;
            } else {
                pass_option(parameter, options);
            }
        }
        if (made_.reports.empty()) return std::nullopt;
        Spelling& spelling = made_.spelling;
        spelling.expression = joined_call(arguments_);
        if (function_.result.kind == CType::Kind::nothing) spelling.expression = '(' + spelling.expression + ", 0)";
        spelling.shown = joined_call(shown_);
        return std::move(made_);
    }

    [[nodiscard]] std::string joined_call(std::span<const std::string> arguments) const {
        if (!function_.is_member) return fmt::format("{}({})", function_.name, fmt::join(arguments, ", "));
        return fmt::format("{}.{}({})", arguments[0].substr(arguments[0].starts_with('&') ? 1 : 0),
                           last_identifier(function_.name), fmt::join(arguments.subspan(1), ", "));
    }

    void add_argument(const std::string& text, const std::string& shown = "") {
        arguments_.push_back(text);
        shown_.push_back(shown.empty() ? text : shown);
    }

    bool pass_geometry(const CType& parameter, std::size_t size) {
        const CType& type = parameter.pointed_to();
        const bool is_pointer = parameter.kind == CType::Kind::pointer;
        std::vector<Initializer> ways =
            is_pointer && size == 1 ? std::vector<Initializer>{} : initializers_of(type, size);
        const bool is_list = ways.empty() && is_pointer && size > 1 && !(function_.is_member && arguments_.empty());
        if (is_list) ways = initializers_of(list_of(type, size), size);
        if (ways.empty() || type.spelling.empty()) return false;
        const Initializer& way = ways[std::min(plane_, ways.size() - 1)];

        Spelling& spelling = made_.spelling;
        spelling.has_list_of_points = spelling.has_list_of_points ||
                                      (size == 4 && (type.is_standard("vector") ||
                                                     (type.parts.size() == 1 && type.parts[0].is_standard("vector"))));
        if (next_slot_ == 0) spelling.numbers = way.numbers;
        if (spelling.numbers.whole != way.numbers.whole) return false;
        if (way.numbers.precision == Precision::f32) spelling.numbers = way.numbers;
        for (std::size_t i = 0; i < size; ++i) spelling.names[next_slot_ + i] = parameter.name + way.labels[i];
        const std::string value = with_each('#', way.text, [&] { return slot(next_slot_++); });
        if (size == 1 && !parameter.is_indirect()) {
            add_argument(value);
            return true;
        }
        const std::string name = fmt::format("argument{}", arguments_.size() + 1), brackets = is_list ? "[]" : "";
        const std::string taken = is_pointer && !is_list ? "&" : "";
        spelling.declarations.push_back(fmt::format("{} {}{} = {};", type.spelling, name, brackets, value));
        add_argument(taken + name, taken + (value.starts_with('{') ? type.spelling + brackets : "") + value);
        return true;
    }

    void pass_output(const CType& parameter) {
        const CType& type = parameter.pointed_to();
        const std::string name =
            "out_" + (parameter.name.empty() ? std::to_string(arguments_.size() + 1) : parameter.name);
        std::vector<Initializer> ways = initializers_of(type, type.kind == CType::Kind::number ? 1 : 2);
        if (type.is_standard("vector")) ways.clear();
        const auto unset = [&] { return std::string(ways[0].numbers.whole ? "0" : unset_number); };
        const std::string value = !ways.empty() ? with_each('#', ways[0].text, unset) : is_c_ ? "{0}" : "{}";
        made_.spelling.has_output = true;
        add_argument(name);
        std::vector<std::string>& declarations = made_.spelling.declarations;
        if (parameter.kind == CType::Kind::reference) {
            declarations.push_back(fmt::format("{} {} = {};", type.spelling, name, value));
            made_.reports += reports_of(type, name);
            return;
        }
        // The function may write more than one.
        declarations.push_back(fmt::format("{0} {1}[] = {{{2}, {2}, {2}, {2}}};", type.spelling, name, value));
        const auto is_of_numbers = [](const CType& each) {
            return is_output(each) && each.parts[0].kind == CType::Kind::number;
        };
        const bool may_be_a_point = type.kind == CType::Kind::number && axis_of(parameter.name) == 0 &&
                                    (std::ranges::count_if(function_.parameters, is_of_numbers) != 2);
        made_.reports += may_be_a_point ? reports_of(list_of(type, 2), name) : reports_of(type, "(*" + name + ')');
    }

    void pass_option(const CType& parameter, Options options) {
        const CType& type = parameter.pointed_to();
        if (parameter.kind == CType::Kind::pointer) made_.spelling.is_a_guess = true;  // it may not take a null
        const bool is_switch =
            type.kind == CType::Kind::truth || (type.kind == CType::Kind::number && type.number.whole);
        if (parameter.kind == CType::Kind::number && !is_switch && names_a_tolerance(parameter.name)) {
            add_argument(std::string(small_tolerance));
        } else if (parameter.kind == CType::Kind::pointer || type.kind == CType::Kind::number ||
                   type.kind == CType::Kind::truth) {
            add_argument(options == Options::ones && is_switch && parameter.kind != CType::Kind::pointer ? "1" : "0");
        } else {
            add_argument(is_c_ ? fmt::format("({}){{0}}", type.spelling) : type.spelling + "{}");
        }
    }

    const CFunction& function_;
    bool is_c_;
    std::size_t plane_;  // 0 is x and y, and 1 is x and z
    std::size_t next_slot_ = 0;
    CSpelling made_;
    std::vector<std::string> arguments_, shown_;
};

}  // namespace

std::vector<CSpelling> spellings_of(const CFunction& function, bool is_c) {
    constexpr std::size_t most_before = 2;  // an object or outputs
    constexpr std::size_t most_after = 5;
    std::vector<CSpelling> spellings;
    for (const std::vector<std::size_t>& sizes : argument_sizes()) {
        for (std::size_t first = 0; first <= most_before && function.parameters.size() <= sizes.size() + most_after;
             ++first) {
            for (const std::size_t plane : {0U, 1U}) {
                for (const Options options :
                     {is_c ? Options::zeros : Options::left_out, Options::zeros, Options::ones}) {
                    auto made = CallWriter(function, is_c, plane).write(first, sizes, options);
                    const auto is_same = [&](const CSpelling& each) {
                        return each.spelling.shown == made->spelling.shown;
                    };
                    if (made && std::ranges::none_of(spellings, is_same)) spellings.push_back(std::move(*made));
                }
            }
        }
    }
    return spellings;
}

std::optional<CSpelling> call_with(const CFunction& function, bool is_c, std::size_t first,
                                   std::span<const CArgument> geometry, const Spelling& so_far) {
    return CallWriter(function, is_c, 0).write(first, geometry, so_far);
}

std::optional<NumberType> numbers_taken_by(const CFunction& function) {
    for (const CType& parameter : function.parameters) {
        for (const std::size_t size : {1U, 2U, 4U}) {
            const std::vector<Initializer> ways = initializers_of(parameter.pointed_to(), size);
            if (!ways.empty()) return ways[0].numbers;
        }
    }
    return std::nullopt;
}

}  // namespace segstep
