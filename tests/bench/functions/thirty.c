#include <math.h>

typedef struct {
    double x, y;
} Vec;

int meet(Vec a, Vec b, Vec c, Vec d, Vec* at) {
    const double rx = b.x - a.x;
    const double ry = b.y - a.y;
    const double sx = d.x - c.x;
    const double sy = d.y - c.y;
    if (fmax(a.x, b.x) < fmin(c.x, d.x)) {
        return 0;
    }
    if (fmax(c.x, d.x) < fmin(a.x, b.x)) {
        return 0;
    }
    if (fmax(a.y, b.y) < fmin(c.y, d.y)) {
        return 0;
    }
    if (fmax(c.y, d.y) < fmin(a.y, b.y)) {
        return 0;
    }
    const double gx = c.x - a.x;
    const double gy = c.y - a.y;
    const double den = rx * sy - ry * sx;
    const double along = gx * sy - gy * sx;
    const double across = gx * ry - gy * rx;
    if (den == 0) {
        return 0;
    }
    const double t = along / den;
    const double u = across / den;
    if (t < 0 || t > 1) {
        return 0;
    }
    if (u < 0 || u > 1) {
        return 0;
    }
    const double x = a.x + t * rx;
    const double y = a.y + t * ry;
    at->x = x;
    at->y = y;
    return 1;
}
