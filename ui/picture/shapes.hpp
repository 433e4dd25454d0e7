// Draw records. The canvas is computed as a list of these, which the window, SVG and PNG then paint.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace segstep::ui {

// A position or a size in pixels.
struct Px {
    float x = 0;
    float y = 0;
    friend Px operator+(Px a, Px b) { return {a.x + b.x, a.y + b.y}; }
    friend Px operator-(Px a, Px b) { return {a.x - b.x, a.y - b.y}; }
    friend Px operator*(Px a, float k) { return {a.x * k, a.y * k}; }
    bool operator==(const Px&) const = default;
};

inline float length(Px p) {
    return std::sqrt(p.x * p.x + p.y * p.y);
}

// Of length 1; to the right if `p` has no direction.
inline Px direction(Px p) {
    return length(p) > 0 ? p * (1 / length(p)) : Px{1, 0};
}

struct Rect {
    Px min;
    Px max;
    [[nodiscard]] Px centre() const { return (min + max) * 0.5F; }
    [[nodiscard]] Px size() const { return max - min; }
    [[nodiscard]] Rect grown(Px by) const { return {min - by, max + by}; }
    [[nodiscard]] bool contains(Px p) const { return p.x >= min.x && p.x < max.x && p.y >= min.y && p.y < max.y; }
    [[nodiscard]] bool overlaps(const Rect& r) const {
        return min.x < r.max.x && r.min.x < max.x && min.y < r.max.y && r.min.y < max.y;
    }
};

struct Stroke {
    Px from;
    Px to;
};

float distance(Px p, const Stroke& stroke);

struct Colour {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;
    bool operator==(const Colour&) const = default;
};

Colour mix(Colour from, Colour to, float share);
Colour faded(Colour colour, float opacity);

struct Bitmap {
    int width = 0;
    int height = 0;
    std::vector<Colour> pixels;
};

struct Lines {
    std::vector<Stroke> strokes;
    Colour colour;
    float width = 1;
};

// Filled by the even-odd rule, since a loop can cross itself where a method missed.
struct Polygon {
    std::vector<Px> corners;
    Colour colour;
};

struct Disc {
    Px centre;
    float radius = 0;
    Colour colour;
    float outline = 0;  // the width of a ring, or 0 to fill
};

// One line in the monospaced font, whose width is therefore known without the font.
struct Label {
    Px corner;
    std::string text;
    Colour colour;
    float height = 0;

    static constexpr float advance = 0.52F;  // of the height
    [[nodiscard]] Px size() const;
};

// A backdrop or a verdict map. The window stretches it to its place; a file takes it only at its own size.
struct Image {
    std::shared_ptr<const Bitmap> bitmap;
    Rect place;
};

using Drawn = std::variant<Lines, Polygon, Disc, Label, Image>;

// What one kind of mark on the canvas means.
struct KeyEntry {
    enum class Mark : std::uint8_t { none, line, dashes, dot, ring, square, diamond, area };
    Mark mark = Mark::none;
    Colour colour;
    std::string words;
};

struct Picture {
    Px size;
    Colour background;
    std::vector<Drawn> shapes;  // back to front
    std::size_t paper = 0;      // so many of the first are the grid and tints, on which a label may lie
    std::optional<Rect> inset;
    std::vector<KeyEntry> key;

    void add(Drawn shape) { shapes.push_back(std::move(shape)); }
    void add(Picture part, Px corner);  // with its background
};

Polygon filled(const Rect& rect, Colour colour);

// A polygon as pieces with a horizontal top and bottom, clockwise from the top left, for painters that fill no others.
using Trapezoid = std::array<Px, 4>;
std::vector<Trapezoid> trapezoids(const Polygon& polygon);

}  // namespace segstep::ui
