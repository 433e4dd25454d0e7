// The insides of polygons, lightly filled, so that an overlap shows darker and a gap bare.
#include "core/model/edits.hpp"
#include "ui/features/still_layers.hpp"

namespace segstep::ui {
namespace {

// Beyond either, a frame would take too long, and nothing is filled.
constexpr std::size_t most_points_clipped = 200'000;
constexpr std::size_t most_corners_filled = 20'000;

// Each hole is joined to the shell's start by a cut that is run twice, which the even-odd rule does not see.
std::vector<Px> outline_of_part(const View& view, const Scene& scene, std::pair<PathIndex, PathIndex> rings) {
    std::vector<Px> corners;
    for (PathIndex ring = rings.first; ring < rings.second; ++ring) {
        const std::vector<Px> clipped = view.clip(scene.points_of(ring));
        if (clipped.empty()) continue;
        corners.insert(corners.end(), clipped.begin(), clipped.end());
        const Px start = corners.front();
        corners.insert(corners.end(), {clipped.front(), start});
    }
    return corners;
}

}  // namespace

void draw_areas(Sheet& sheet, const CanvasContent& content) {
    if (content.trace->scene() == nullptr) return;
    const Scene& scene = *content.trace->scene();
    const auto visible = segments_in(sheet.view.visible(), scene, content.index);
    if (!visible && scene.points().size() > most_corners_filled) return;
    std::vector<Polygon> areas;
    std::size_t points = 0, corners = 0;
    PathIndex done = 0;
    for (std::size_t i = 0; i < (visible ? visible->size() : scene.paths().size()); ++i) {
        const PathIndex path = visible ? scene.path_of((*visible)[i]) : static_cast<PathIndex>(i);
        if (path < done || !scene.paths()[path].origin.polygon) continue;
        const auto rings = rings_of_part(scene, path);
        done = rings.second;
        points += scene.first_point(done - 1) + scene.points_of(done - 1).size() - scene.first_point(rings.first);
        if (points > most_points_clipped) return;
        areas.push_back({outline_of_part(sheet.view, scene, rings), faded(sheet.palette.accent, 0.1F)});
        corners += areas.back().corners.size();
        if (corners > most_corners_filled) return;
    }
    for (Polygon& area : areas) {
        if (!area.corners.empty()) sheet.add_paper(std::move(area));
    }
}

}  // namespace segstep::ui
