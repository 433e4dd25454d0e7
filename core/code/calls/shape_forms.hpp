// The ways in which some numbers can spell one shape: a box by two corners, or by its centre and size, and so on.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/code/calls/slot_hints.hpp"

namespace segstep {

// How a language writes the least and the greatest of some numbers. Both are empty if it has no plain way.
struct ExtremeForms {
    std::string_view least, greatest;
};

// What one slot holds, in terms of the shape's own numbers.
struct SlotValue {
    enum class Op : std::uint8_t {
        zero,
        one,
        number,
        doubled,
        sum,
        difference,
        half_difference,
        middle,
        least,
        greatest
    };

    Op op = Op::zero;
    std::size_t first = 0, second = 0;  // The last two are over a triangle's vertices, and `first` is the axis.

    [[nodiscard]] double of(std::span<const double> numbers) const;
    [[nodiscard]] std::string text(std::string_view list, const ExtremeForms& extremes) const;  // "a[2] - a[0]"
    bool operator==(const SlotValue&) const = default;
};

struct ShapeForm {
    ShapeKind kind = ShapeKind::point;
    std::vector<SlotValue> values;
    std::string_view reading;       // "by its corner and size", if there is more than one way
    int doubt = 0;                  // counts how often the names speak against it
    bool may_be_a_square = false;   // it is a circle whose size is not named as a radius or a diameter
    bool ignores_a_member = false;  // whose name says nothing
};

// Some of the numbers may be no part of the shape only if they are members of a record, as a ball's speed is.
struct ShapeSlots {
    std::vector<SlotHint> hints;
    std::vector<bool> are_members;
    std::size_t lists = 0;
};

// A name that is clear is never overruled. So a radius is not tried as a diameter, which would hide a fault.
std::vector<ShapeForm> forms_of(const ShapeSlots& slots);

}  // namespace segstep
