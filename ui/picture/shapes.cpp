#include "ui/picture/shapes.hpp"

#include <algorithm>
#include "core/text/escapes.hpp"

namespace segstep::ui {

float distance(Px p, const Stroke& stroke) {
    const Px along = stroke.to - stroke.from, offset = p - stroke.from;
    const float squared = along.x * along.x + along.y * along.y;
    const float t = squared > 0 ? std::clamp((offset.x * along.x + offset.y * along.y) / squared, 0.0F, 1.0F) : 0;
    return length(offset - along * t);
}

Colour mix(Colour from, Colour to, float share) {
    const auto channel = [&](std::uint8_t Colour::* c) {
        return static_cast<std::uint8_t>(
            std::lrint(static_cast<float>(from.*c) + static_cast<float>(to.*c - from.*c) * share));
    };
    return {channel(&Colour::r), channel(&Colour::g), channel(&Colour::b), channel(&Colour::a)};
}

Colour faded(Colour colour, float opacity) {
    return mix({colour.r, colour.g, colour.b, 0}, colour, opacity);
}

Px Label::size() const {
    return {static_cast<float>(character_count(text)) * advance * height, height};
}

void Picture::add(Picture part, Px corner) {
    add(filled({corner, corner + part.size}, part.background));
    const auto shift = [&](Px& p) { p = p + corner; };
    for (Drawn& shape : part.shapes) {
        if (auto* lines = std::get_if<Lines>(&shape)) {
            for (Stroke& stroke : lines->strokes) stroke = {stroke.from + corner, stroke.to + corner};
        }
        if (auto* polygon = std::get_if<Polygon>(&shape)) std::ranges::for_each(polygon->corners, shift);
        if (auto* disc = std::get_if<Disc>(&shape)) shift(disc->centre);
        if (auto* label = std::get_if<Label>(&shape)) shift(label->corner);
        if (!std::holds_alternative<Image>(shape)) add(std::move(shape));
    }
}

Polygon filled(const Rect& rect, Colour colour) {
    return {{rect.min, {rect.max.x, rect.min.y}, rect.max, {rect.min.x, rect.max.y}}, colour};
}

namespace {

// Where two edges cross, the slab is cut there, since a piece cannot be twisted.
void fill_slab(std::vector<Stroke>& edges, float top, float bottom, std::vector<Trapezoid>& pieces) {
    const auto at = [](const Stroke& edge, float y) {
        return Px{std::lerp(edge.from.x, edge.to.x, (y - edge.from.y) / (edge.to.y - edge.from.y)), y};
    };
    std::ranges::sort(edges, {}, [&](const Stroke& edge) { return at(edge, (top + bottom) / 2).x; });
    for (std::size_t k = 0; k + 1 < edges.size(); ++k) {
        const float above = at(edges[k + 1], top).x - at(edges[k], top).x,
                    below = at(edges[k + 1], bottom).x - at(edges[k], bottom).x;
        const float cut = std::min(above, below) < -0.5F ? std::lerp(top, bottom, above / (above - below)) : top;
        if (!(cut > top + 0.5F && cut < bottom - 0.5F)) continue;
        fill_slab(edges, top, cut, pieces);
        return fill_slab(edges, cut, bottom, pieces);
    }
    for (std::size_t k = 0; k + 1 < edges.size(); k += 2) {
        pieces.push_back({at(edges[k], top), at(edges[k + 1], top), at(edges[k + 1], bottom), at(edges[k], bottom)});
    }
}

}  // namespace

std::vector<Trapezoid> trapezoids(const Polygon& polygon) {
    std::vector<Stroke> edges;  // each runs downward
    std::vector<float> levels;
    for (std::size_t i = 0; i < polygon.corners.size(); ++i) {
        const Px a = polygon.corners[i], b = polygon.corners[(i + 1) % polygon.corners.size()];
        if (a.y != b.y) edges.push_back(a.y < b.y ? Stroke{a, b} : Stroke{b, a});
        levels.push_back(a.y);
    }
    std::ranges::sort(edges, {}, [](const Stroke& edge) { return edge.from.y; });
    std::ranges::sort(levels);
    levels.erase(std::unique(levels.begin(), levels.end()), levels.end());

    std::vector<Trapezoid> pieces;
    std::vector<Stroke> active;
    auto next = edges.begin();
    for (std::size_t i = 0; i + 1 < levels.size(); ++i) {
        const float top = levels[i], bottom = levels[i + 1];
        std::erase_if(active, [&](const Stroke& edge) { return edge.to.y <= top; });
        for (; next != edges.end() && next->from.y <= top; ++next) active.push_back(*next);
        fill_slab(active, top, bottom, pieces);
    }
    return pieces;
}

}  // namespace segstep::ui
