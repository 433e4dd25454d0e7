#include <algorithm>
#include <optional>

struct Vec {
    double x, y;
};

std::optional<Vec> meet(Vec a, Vec b, Vec c, Vec d) {
    const double rx = b.x - a.x;
    const double ry = b.y - a.y;
    const double sx = d.x - c.x;
    const double sy = d.y - c.y;
    if (std::max(a.x, b.x) < std::min(c.x, d.x)) {
        return std::nullopt;
    }
    if (std::max(c.x, d.x) < std::min(a.x, b.x)) {
        return std::nullopt;
    }
    if (std::max(a.y, b.y) < std::min(c.y, d.y)) {
        return std::nullopt;
    }
    if (std::max(c.y, d.y) < std::min(a.y, b.y)) {
        return std::nullopt;
    }
    const double gx = c.x - a.x;
    const double gy = c.y - a.y;
    const double den = rx * sy - ry * sx;
    const double along = gx * sy - gy * sx;
    const double across = gx * ry - gy * rx;
    if (den == 0) {
        return std::nullopt;
    }
    const double t = along / den;
    const double u = across / den;
    if (t < 0 || t > 1) {
        return std::nullopt;
    }
    if (u < 0 || u > 1) {
        return std::nullopt;
    }
    const double x = a.x + t * rx;
    const double y = a.y + t * ry;
    return Vec{x, y};
}
