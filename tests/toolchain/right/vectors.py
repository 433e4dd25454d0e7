class Vec:
    def __init__(self, x, y):
        self.x = x
        self.y = y

    def minus(self, other):
        return Vec(self.x - other.x, self.y - other.y)

    def cross(self, other):
        return self.x * other.y - self.y * other.x


def intersection(start, stop, left, right):
    move = stop.minus(start)
    wall = right.minus(left)
    gap = left.minus(start)
    den = move.cross(wall)
    if den == 0:
        return None
    along = gap.cross(wall) / den
    across = gap.cross(move) / den
    if along < 0 or along > 1:
        return None
    if not 0 <= across <= 1:
        return None
    return Vec(start.x + along * move.x,
               start.y + along * move.y)
