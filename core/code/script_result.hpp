// Reads what a script's function returned, from the harness's description of it. See harness/README.md.
#pragma once

#include <simdjson.h>

#include <array>
#include <string>

#include "core/judge/trial.hpp"

namespace segstep {

// What the parts of a result may be called. A harness describes these members, and any that is a truth value.
inline constexpr std::array<std::string_view, 5> names_of_hit{"hit", "intersects", "intersect", "found", "collides"};
inline constexpr std::array<std::string_view, 4> names_of_point{"point", "intersection", "position", "pos"};

struct ResultReading {
    // What decides whether it is a hit: the result's own truth, a part of it, a first item, or being there at all.
    enum class By : std::uint8_t { truth, part, first_item, presence };

    bool hit = false;
    By by = By::truth;
    std::string hit_path;  // of that part, such as ".hit" or "[0]"
    std::optional<Point> point;
    std::array<std::string, 2> point_paths;

    // A number such as t says nothing sure about a hit, nor does a point beside truth values of unknown meaning.
    bool is_odd = false;
    // Nor does a word or an object, unless the function sometimes gives something that counts as false.
    bool is_odd_if_always = false;
};

ResultReading read_script_result(simdjson::dom::element result);
Answer answer_in_result(std::string_view json);

}  // namespace segstep
