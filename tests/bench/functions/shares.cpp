// The share test, with the headers that a game would have.
#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <vector>

struct Vec {
    double x, y;
};

std::optional<Vec> meet(Vec a, Vec b, Vec c, Vec d) {
    const double across = (b.x - a.x) * (d.y - c.y) - (b.y - a.y) * (d.x - c.x);
    if (across == 0) return std::nullopt;
    const double t = ((c.x - a.x) * (d.y - c.y) - (c.y - a.y) * (d.x - c.x)) / across;
    const double u = ((c.x - a.x) * (b.y - a.y) - (c.y - a.y) * (b.x - a.x)) / across;
    if (std::min(t, u) < 0 || std::max(t, u) > 1) return std::nullopt;
    return Vec{std::lerp(a.x, b.x, t), std::lerp(a.y, b.y, t)};
}
