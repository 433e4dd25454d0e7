// Paths coloured by one of their trial's cells.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "segstep/scene.hpp"
#include "ui/picture/palette.hpp"

namespace segstep::ui {

struct PathColours {
    std::size_t column = 0;
    std::string title;
    std::vector<std::string> values;  // the first that occur, one for each colour of the palette
    bool has_others = false;

    [[nodiscard]] Colour of(const PathOrigin& origin, const Palette& palette) const {
        const auto found =
            column < origin.cells.size() ? std::ranges::find(values, origin.cells[column]) : values.end();
        return found == values.end() ? palette.muted : palette.layers[static_cast<std::size_t>(found - values.begin())];
    }
};

inline PathColours colours_by(const Scene& scene, std::size_t column, std::string title) {
    PathColours colours{column, std::move(title)};
    for (const Path& path : scene.paths()) {
        const std::string value = column < path.origin.cells.size() ? path.origin.cells[column] : "";
        if (std::ranges::count(colours.values, value) > 0) continue;
        const bool has_room = !value.empty() && colours.values.size() < Palette{}.layers.size();
        if (has_room) colours.values.push_back(value);
        colours.has_others = colours.has_others || !has_room;
    }
    return colours;
}

}  // namespace segstep::ui
