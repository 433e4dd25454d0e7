#include <optional>

struct Point {
    double x, y;
};

struct Edge {
    Point from, to;

    [[nodiscard]] std::optional<Point> crossing(const Edge& other) const {
        const double rx = to.x - from.x, ry = to.y - from.y;
        const double sx = other.to.x - other.from.x, sy = other.to.y - other.from.y;
        const double qx = other.from.x - from.x, qy = other.from.y - from.y;
        const double den = rx * sy - ry * sx;
        if (den == 0) return std::nullopt;
        const auto t = (qx * sy - qy * sx) / den;
        const auto u = (qx * ry - qy * rx) / den;
        if (t >= 0 && t <= 1 && u >= 0 && u <= 1) return Point{from.x + t * rx, from.y + t * ry};
        return std::nullopt;
    }
};
