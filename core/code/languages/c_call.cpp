#include "core/code/languages/c_call.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/model/pair_geometry.hpp"
#include "core/text/ascii.hpp"

namespace segstep {
namespace {

using TypeKind = CType::Kind;

bool is_number(const CType& type) {
    return type.kind == TypeKind::number;
}

bool is_indirect(const CType& type) {
    return type.kind == TypeKind::pointer || type.kind == TypeKind::reference;
}

// x, X, m_x, x_, out_x and hitX all stand for x.
bool stands_for(std::string_view name, char axis) {
    while (name.ends_with('_')) name.remove_suffix(1);
    if (name.empty() || (name.back() | 0x20) != axis) return false;
    return name.size() <= 2 || name.back() != axis || name[name.size() - 2] == '_';
}

// The paths to the numbers that make up a point or a segment, such as ".from.x" or "[0]".
struct Slot {
    std::string path;
    const CType* type;
};
using Slots = std::vector<Slot>;

std::string path_of(const CType& whole, const CType& part) {
    if (whole.bare.starts_with("array<")) return "";  // it is indexed as its only member is
    return whole.kind == TypeKind::array ? fmt::format("[{}]", &part - whole.parts.data()) : '.' + part.name;
}

Slots inside(const CType& whole, const CType& part, Slots slots) {
    for (Slot& slot : slots) slot.path.insert(0, path_of(whole, part));
    return slots;
}

Slots point_slots(const CType& type) {
    const std::vector<CType>& parts = type.parts;
    if (is_indirect(type) || parts.empty()) return {};
    if (parts.size() == 1) return inside(type, parts[0], point_slots(parts[0]));
    auto x =
        std::ranges::find_if(parts, [](const CType& part) { return is_number(part) && stands_for(part.name, 'x'); });
    auto y =
        std::ranges::find_if(parts, [](const CType& part) { return is_number(part) && stands_for(part.name, 'y'); });
    if (x == parts.end() || y == parts.end()) {
        const bool is_list = type.kind == TypeKind::array || type.bare.starts_with("pair<");
        if (!is_list || parts.size() > 3 || !std::ranges::all_of(parts, is_number)) return {};
        x = parts.begin();
        y = x + 1;
    }
    return {{path_of(type, *x), &*x}, {path_of(type, *y), &*y}};
}

Slots segment_slots(const CType& type) {
    if (is_indirect(type)) return {};
    if (type.parts.size() == 1) return inside(type, type.parts[0], segment_slots(type.parts[0]));
    Slots of_points, of_numbers;
    for (const CType& part : type.parts) {
        for (const Slot& slot : inside(type, part, point_slots(part))) of_points.push_back(slot);
        if (is_number(part)) of_numbers.push_back({path_of(type, part), &part});
    }
    if (of_points.size() >= 4) return {of_points.begin(), of_points.begin() + 4};
    return of_numbers.size() == 4 && of_points.empty() ? of_numbers : Slots{};
}

// Names the members where the language allows it, so that their order does not matter.
std::string initializer(const CType& type, const Slots& slots, std::span<const std::string> values) {
    const auto slot = std::ranges::find(slots, &type, &Slot::type);
    if (slot != slots.end()) return values[slot - slots.begin()];
    const bool named = type.kind == TypeKind::record && !type.has_constructor && !type.bare.starts_with("array<");
    std::vector<std::string> parts;
    for (const CType& part : type.parts) {
        const std::string text = initializer(part, slots, values);
        if (!text.empty()) parts.push_back(named ? fmt::format(".{} = {}", part.name, text) : text);
        if (text.empty() && !named && !parts.empty() && type.parts.size() == 3 && is_number(part) && slots.size() == 2)
            parts.emplace_back("0");
    }
    return parts.empty() ? "" : fmt::format("{{{}}}", fmt::join(parts, ", "));
}

class CallWriter {
public:
    CallWriter(const CFunction& function, bool is_c) : function_(function), is_c_(is_c) {}

    std::optional<Call> write(std::size_t numbers_each) && {
        const std::vector<std::string> coordinates(number_names.begin(), number_names.end());
        const std::span<const CType> parameters = function_.parameters;
        const std::size_t count = coordinates.size() / numbers_each;
        if (parameters.size() < count) return std::nullopt;
        for (std::size_t i = 0; i < count; ++i) {
            if (!pass(parameters[i], std::span(coordinates).subspan(i * numbers_each, numbers_each)))
                return std::nullopt;
        }
        if (!read_result(function_.result, call_) || !pass_rest(parameters.subspan(count))) return std::nullopt;
        call_.expression = joined_call(arguments_);
        call_.shown = joined_call(shown_);
        return std::move(call_);
    }

private:
    [[nodiscard]] std::string joined_call(std::span<const std::string> arguments) const {
        if (!function_.is_member) return fmt::format("{}({})", function_.name, fmt::join(arguments, ", "));
        return fmt::format("{}.{}({})", arguments[0].substr(1), function_.name.substr(function_.name.rfind(':') + 1),
                           fmt::join(arguments.subspan(1), ", "));
    }

    void declare(const CType& parameter, const CType& type, const std::string& name, const std::string& value,
                 bool as_array) {
        call_.declarations.push_back(fmt::format("{} {}{} = {};", type.spelling, name, as_array ? "[]" : "", value));
        const std::string taken = parameter.kind == TypeKind::pointer && !as_array ? "&" : "";
        arguments_.push_back(taken + name);
        shown_.push_back(taken + (name.starts_with("out") ? name : type.spelling + (as_array ? "[]" : "") + value));
    }

    bool pass(const CType& parameter, std::span<const std::string> values) {
        const CType& type = is_indirect(parameter) ? parameter.parts[0] : parameter;
        const std::string name = fmt::format("argument{}", arguments_.size() + 1);
        if (is_number(type)) {
            if ((values.size() > 1) != (parameter.kind == TypeKind::pointer)) return false;
            if (values.size() > 1) declare(parameter, type, name, fmt::format("{{{}}}", fmt::join(values, ", ")), true);
            if (values.size() == 1) {
                arguments_.push_back(values[0]);
                shown_.push_back(values[0]);
            }
            return takes(type.number);
        }
        const Slots slots = values.size() == 2 ? point_slots(type) : values.size() == 4 ? segment_slots(type) : Slots{};
        if (slots.empty() || type.spelling.empty()) return false;
        declare(parameter, type, name, initializer(type, slots, values), false);
        return std::ranges::all_of(slots, [&](const Slot& slot) { return takes(slot.type->number); });
    }

    // All eight must be of one type.
    bool takes(const NumberType& number) {
        if (call_.numbers.name.empty()) call_.numbers = number;
        return call_.numbers.name == number.name;
    }

    // What follows the segments is somewhere to put a result, or has a default. Two numbers are a point only if their
    // names say so, for they might as well be t and u.
    bool pass_rest(std::span<const CType> rest) {
        std::array<std::string, 2> point;
        for (const CType& parameter : rest) {
            if (!is_indirect(parameter) || parameter.parts[0].is_const) return !is_c_ && keep(point);
            const CType& type = parameter.parts[0];
            const std::string name = fmt::format("out{}", &parameter - rest.data() + 1);
            const Slots slots = point_slots(type);
            const CType& number = slots.empty() ? type : *slots[0].type;
            const std::string unset = is_number(number) && !number.number.whole ? "__builtin_nanf(\"\")" : "0";
            if (type.spelling.empty()) return false;
            if (!slots.empty()) {
                declare(parameter, type, name, initializer(type, slots, std::array{unset, unset}), false);
                if (point[0].empty()) point = {name + slots[0].path, name + slots[1].path};
            } else if (is_number(type) && parameter.kind == TypeKind::pointer) {
                declare(parameter, type, name, fmt::format("{{{0}, {0}, {0}, {0}}}", unset), true);
                if (rest.size() == 1 && !type.number.whole) point = {name + "[0]", name + "[1]"};
            } else {
                declare(parameter, type, name, is_number(type) ? unset : is_c_ ? "{0}" : "{}", false);
            }
            for (const std::size_t axis : {0U, 1U}) {
                if (is_number(type) && stands_for(parameter.name, "xy"[axis]))
                    point[axis] = name + (parameter.kind == TypeKind::pointer ? "[0]" : "");
            }
        }
        return keep(point);
    }

    bool keep(const std::array<std::string, 2>& point) {
        if (call_.point[0].empty() && !point[0].empty() && !point[1].empty()) call_.point = point;
        return true;
    }

    const CFunction& function_;
    bool is_c_;
    Call call_;
    std::vector<std::string> arguments_, shown_;
};

void point_in(const CType& type, const std::string& holder, Call& call) {
    const Slots slots = point_slots(type);
    if (!slots.empty() && call.point[0].empty()) call.point = {holder + slots[0].path, holder + slots[1].path};
}

}  // namespace

bool read_result(const CType& type, Call& call) {
    call.fit = {.answered = 1, .says_yes_and_no = true};  // the types vouch for it, so it need not be tried
    if (type.kind == TypeKind::truth || (is_number(type) && type.number.whole)) {
        call.is_hit = "result != 0";
    } else if (type.kind == TypeKind::pointer || type.bare.starts_with("optional<")) {
        call.is_hit = "!!result";
        const std::vector<CType>& held = type.kind == TypeKind::pointer ? type.parts : type.arguments;
        if (!held.empty()) point_in(held[0], "(*result)", call);
    } else if (type.bare.starts_with("vector<")) {
        call.is_hit = "!result.empty()";
    } else if (type.kind == TypeKind::record) {
        const bool is_tuple = type.bare.starts_with("tuple<");
        point_in(type, "result", call);
        std::vector<std::string> numbers;
        for (std::size_t i = 0; const CType& part : is_tuple ? type.arguments : type.parts) {
            const std::string member = is_tuple ? fmt::format("std::get<{}>(result)", i++) : "result." + part.name;
            if (part.kind == TypeKind::truth && call.is_hit.empty()) call.is_hit = member;
            if (is_number(part)) numbers.push_back(member);
            point_in(part, member, call);
        }
        if (is_tuple && numbers.size() == 2) call.point = {numbers[0], numbers[1]};
        // A bare point can say no only by being no number.
        if (call.is_hit.empty() && type.parts.size() == 2 && numbers.size() == 2 && !call.point[0].empty() &&
            !type.parts[0].number.whole)
            call.is_hit = fmt::format("__builtin_isfinite({})", call.point[0]);
    }
    return !call.is_hit.empty();
}

std::optional<Call> call_of(const CFunction& function, bool is_c) {
    for (const std::size_t numbers_each : {1U, 2U, 4U}) {
        if (auto call = CallWriter(function, is_c).write(numbers_each)) return call;
    }
    return std::nullopt;
}

}  // namespace segstep
