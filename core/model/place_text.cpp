#include "core/model/place_text.hpp"

#include <string_view>

namespace segstep {
namespace {

void add_numbered(std::string& text, std::string_view part, std::uint32_t number) {
    if (number == 0) return;
    if (!text.empty()) text += ", ";
    text.append(part).append(" ").append(std::to_string(number));
}

}  // namespace

std::string place_text(const PathOrigin& origin, Place place) {
    if (place.feature == 0) return place_text(place);
    std::string text = origin.name;
    if (text.empty()) add_numbered(text, "feature", place.feature);
    if (origin.polygon) add_numbered(text, "part", origin.polygon->part);
    add_numbered(text, "ring", origin.polygon ? origin.polygon->ring : place.ring);
    add_numbered(text, "vertex", place.vertex);
    return text;
}

std::string place_text(const Place& place) {
    std::string text;
    add_numbered(text, "line", place.feature == 0 ? place.line : 0);
    add_numbered(text, "feature", place.feature);
    add_numbered(text, "ring", place.ring);
    add_numbered(text, "vertex", place.vertex);
    return text;
}

std::string place_text(const Scene& scene, SegmentIndex segment) {
    return place_text(scene.paths()[scene.path_of(segment)].origin, scene.place_of(segment));
}

std::string ring_text(const Scene& scene, PathIndex path) {
    const PathOrigin& origin = scene.paths()[path].origin;
    return place_text(origin, origin.place);
}

}  // namespace segstep
