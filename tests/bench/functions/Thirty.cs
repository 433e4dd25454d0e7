struct Vec
{
    public double x,
        y;
}

class Thirty
{
    static bool Meet(Vec a, Vec b, Vec c, Vec d, ref Vec at)
    {
        double rx = b.x - a.x;
        double ry = b.y - a.y;
        double sx = d.x - c.x;
        double sy = d.y - c.y;
        if (Math.Max(a.x, b.x) < Math.Min(c.x, d.x))
        {
            return false;
        }
        if (Math.Max(c.x, d.x) < Math.Min(a.x, b.x))
        {
            return false;
        }
        if (Math.Max(a.y, b.y) < Math.Min(c.y, d.y))
        {
            return false;
        }
        if (Math.Max(c.y, d.y) < Math.Min(a.y, b.y))
        {
            return false;
        }
        double gx = c.x - a.x;
        double gy = c.y - a.y;
        double den = rx * sy - ry * sx;
        double along = gx * sy - gy * sx;
        double across = gx * ry - gy * rx;
        if (den == 0)
        {
            return false;
        }
        double t = along / den;
        double u = across / den;
        if (t < 0 || t > 1)
        {
            return false;
        }
        if (u < 0 || u > 1)
        {
            return false;
        }
        double x = a.x + t * rx;
        double y = a.y + t * ry;
        at.x = x;
        at.y = y;
        return true;
    }
}
