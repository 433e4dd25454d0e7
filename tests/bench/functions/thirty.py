def meet(a, b, c, d):
    rx = b[0] - a[0]
    ry = b[1] - a[1]
    sx = d[0] - c[0]
    sy = d[1] - c[1]
    if max(a[0], b[0]) < min(c[0], d[0]):
        return None
    if max(c[0], d[0]) < min(a[0], b[0]):
        return None
    if max(a[1], b[1]) < min(c[1], d[1]):
        return None
    if max(c[1], d[1]) < min(a[1], b[1]):
        return None
    gx = c[0] - a[0]
    gy = c[1] - a[1]
    den = rx * sy - ry * sx
    along = gx * sy - gy * sx
    across = gx * ry - gy * rx
    if den == 0:
        return None
    t = along / den
    u = across / den
    if t < 0 or t > 1:
        return None
    if u < 0 or u > 1:
        return None
    x = a[0] + t * rx
    y = a[1] + t * ry
    point = (x, y)
    return point
