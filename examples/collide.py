"""A segment test as many are written. It works on pixels, and fails on a map in degrees."""

EPSILON = 1e-6


def cross(ax, ay, bx, by):
    return ax * by - ay * bx


def intersection(a, b, c, d):
    rx, ry = b[0] - a[0], b[1] - a[1]
    sx, sy = d[0] - c[0], d[1] - c[1]
    denominator = cross(rx, ry, sx, sy)
    if abs(denominator) < EPSILON:
        return None
    t = cross(c[0] - a[0], c[1] - a[1], sx, sy) / denominator
    u = cross(c[0] - a[0], c[1] - a[1], rx, ry) / denominator
    if 0 <= t <= 1 and 0 <= u <= 1:
        return a[0] + t * rx, a[1] + t * ry
    return None
