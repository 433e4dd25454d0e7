function meet(a, b, c, d) {
    const rx = b.x - a.x;
    const ry = b.y - a.y;
    const sx = d.x - c.x;
    const sy = d.y - c.y;
    if (Math.max(a.x, b.x) < Math.min(c.x, d.x))
        return null;
    if (Math.max(c.x, d.x) < Math.min(a.x, b.x))
        return null;
    if (Math.max(a.y, b.y) < Math.min(c.y, d.y))
        return null;
    if (Math.max(c.y, d.y) < Math.min(a.y, b.y))
        return null;
    const gx = c.x - a.x;
    const gy = c.y - a.y;
    const den = rx * sy - ry * sx;
    const along = gx * sy - gy * sx;
    const across = gx * ry - gy * rx;
    if (den === 0)
        return null;
    const t = along / den;
    const u = across / den;
    if (t < 0 || t > 1)
        return null;
    if (u < 0 || u > 1)
        return null;
    const x = a.x + t * rx;
    const y = a.y + t * ry;
    return { x, y };
}
