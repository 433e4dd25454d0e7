#include "core/code/calls/number_places.hpp"

#include <algorithm>
#include <array>

#include "core/code/calls/identifiers.hpp"

namespace segstep {

std::vector<std::vector<std::size_t>> places_of_numbers(std::span<const PartOfValue> parts, std::size_t size) {
    using Places = std::vector<std::size_t>;
    Places numbers, points;
    std::array<Places, 3> by_axis;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const char axis = axis_of(parts[i].name);
        if (parts[i].is_number) numbers.push_back(i);
        if (parts[i].is_number && axis != 0) by_axis[static_cast<std::size_t>(axis - 'x')].push_back(i);
        if (parts[i].is_point) points.push_back(i);
    }
    if (parts.size() == 1) return {{0}};
    if (points.size() >= 2) return {{points[0], points[1]}};
    if (!points.empty()) return {};
    const auto& [xs, ys, zs] = by_axis;
    const auto together = [](Places first, const Places& second) {
        first.insert(first.end(), second.begin(), second.end());
        std::ranges::sort(first);
        return first;
    };
    std::vector<Places> ways;
    for (const Places* other : {&ys, &zs}) {
        if (xs.size() == size / 2 && other->size() == size / 2) ways.push_back(together(xs, *other));
    }
    if (!ways.empty() || numbers.size() != parts.size()) return ways;
    if (numbers.size() == size) return {numbers};
    return size == 2 && numbers.size() == 3 ? std::vector<Places>{{0, 1}, {0, 2}} : ways;
}

}  // namespace segstep
