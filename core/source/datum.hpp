// A value of the user's program, as its debugger showed it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "segstep/geometry.hpp"

namespace segstep {

struct Datum {
    enum class Kind : std::uint8_t { other, nothing, truth, number, list, record };

    Kind kind = Kind::other;
    double number = 0;  // of a truth value too
    std::string name;   // of the variable or the member, or the place in a list
    std::vector<Datum> parts;

    [[nodiscard]] const Datum* part(std::string_view wanted) const {
        const auto found = std::ranges::find(parts, wanted, &Datum::name);
        return found != parts.end() ? &*found : nullptr;
    }

    // It is a point if it holds just two numbers, or three of which the last is 0.
    [[nodiscard]] std::optional<Point> point() const {
        const auto is_number = [](const Datum& each) { return each.kind == Kind::number; };
        const bool is_flat = parts.size() == 2 || (parts.size() == 3 && parts[2].number == 0);
        if (!is_flat || !std::ranges::all_of(parts, is_number)) return std::nullopt;
        return Point{parts[0].number, parts[1].number};
    }
};

}  // namespace segstep
