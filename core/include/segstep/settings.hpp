// What decides a trace, besides its segments.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

namespace segstep {

// Those from `distance` on are for other shapes than two segments, and `exact` is for every pair. A pair that the
// chosen method does not take gets the usual one for its kinds.
enum class Method : std::uint8_t {
    slope,
    nudge,
    parametric,
    orient,
    exact,
    determinant,
    distance,
    ranges,
    clamp,
    crossing_number,
    axes
};
inline constexpr std::array segment_methods{Method::slope,  Method::nudge, Method::parametric,
                                            Method::orient, Method::exact, Method::determinant};

constexpr bool takes_two_segments(Method method) {
    return method <= segment_methods.back();
}

enum class Precision : std::uint8_t { f64, f32 };
enum class Mode : std::uint8_t { trail, pairs };

// Which pairs the mode `pairs` compares. Each leaves out neighbours, and no other pair that meets.
enum class Search : std::uint8_t { all, boxes, grid, sweep };

// What a method is expected to say where two segments only touch.
enum class Touch : std::uint8_t { hit, miss, either };

// What the code under study means by two points. A ray starts at the first and passes through the second.
enum class Extent : std::uint8_t { segment, ray, line };

class Function;  // the user's own code; private to the program

struct Settings {
    Method method = Method::nudge;
    Precision precision = Precision::f64;
    Mode mode = Mode::pairs;
    Touch touch = Touch::hit;
    std::optional<double> nudge;  // how far `nudge` moves an end; by default 1/1024 of the segment's length
    double lifetime_ms = 2000;    // may be infinite
    double min_area = 0;
    Extent line1 = Extent::segment;  // these two apply to single pairs and to logs; a scene's paths are segments
    Extent line2 = Extent::segment;
    const Function* function = nullptr;  // stands in for `method`
    Search search = Search::all;
    std::optional<double> cell;  // the side of the grid's cells; by default about twice a segment's mean extent
    Touch touch_of_areas = Touch::either;  // in place of `touch` where a shape has an area
    Touch inside = Touch::hit;             // what is right where one shape lies within the other

    bool operator==(const Settings&) const = default;
};

// An enumeration's words, as flags and output spell them, in the order of its values. The argument only picks the type.
std::span<const std::string_view> names(Method);
std::span<const std::string_view> names(Precision);
std::span<const std::string_view> names(Mode);
std::span<const std::string_view> names(Search);
std::span<const std::string_view> names(Touch);
std::span<const std::string_view> names(Extent);

template <class Enum>
std::string_view name(Enum value) {
    return names(value)[static_cast<std::size_t>(value)];
}

template <class Enum>
std::optional<Enum> from_name(std::string_view word) {
    const auto words = names(Enum{});
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (words[i] == word) return static_cast<Enum>(i);
    }
    return std::nullopt;
}

}  // namespace segstep
