def collide(x1, y1, x2, y2, x3, y3, x4, y4):
    ax, ay = x2 - x1, y2 - y1
    bx, by = x3 - x4, y3 - y4
    cx, cy = x1 - x3, y1 - y3
    alpha = by * cx - bx * cy
    beta = ax * cy - ay * cx
    den = ay * bx - ax * by
    if den < 0:
        alpha, beta, den = -alpha, -beta, -den
    if den == 0:
        return False
    return alpha >= 0 and alpha <= den and beta >= 0 and beta <= den
