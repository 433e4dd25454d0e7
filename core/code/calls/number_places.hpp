// Which members of a type, or parameters of its constructor, hold a point or a segment.
#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace segstep {

struct PartOfValue {
    std::string_view name;
    bool is_number = false;
    bool is_point = false;
};

// Gives each plausible choice of the parts that hold `size` numbers. Three axes allow two: x and y, and x and z.
std::vector<std::vector<std::size_t>> places_of_numbers(std::span<const PartOfValue> parts, std::size_t size);

}  // namespace segstep
