#include <algorithm>

struct Spot {
    double x, y;
};

template <class P>
constexpr double area(const P& a, const P& b, const P& c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

bool touches(const Spot& a, const Spot& b, const Spot& c, const Spot& d) {
    if (std::max(a.x, b.x) < std::min(c.x, d.x) || std::max(c.x, d.x) < std::min(a.x, b.x)) return false;
    if (std::max(a.y, b.y) < std::min(c.y, d.y) || std::max(c.y, d.y) < std::min(a.y, b.y)) return false;
    if (area(a, b, c) * area(a, b, d) > 0) return false;
    return area(c, d, a) * area(c, d, b) <= 0;
}
