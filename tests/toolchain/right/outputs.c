typedef struct {
    double x, y;
} Vec;

int intersects(Vec a, Vec b, Vec c, Vec d, Vec* at) {
    const Vec r = {b.x - a.x, b.y - a.y};
    const Vec s = {d.x - c.x, d.y - c.y};
    const double den = r.x * s.y - r.y * s.x;
    if (den == 0.0) return 0;
    const double t = ((c.x - a.x) * s.y - (c.y - a.y) * s.x) / den;
    const double u = ((c.x - a.x) * r.y - (c.y - a.y) * r.x) / den;
    if (t < 0.0 || t > 1.0) return 0;
    if (u < 0.0 || u > 1.0) return 0;
    at->x = a.x + t * r.x;
    at->y = a.y + t * r.y;
    return 1;
}
