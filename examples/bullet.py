"""Does a bullet's move cross a wall? One letter in it is wrong."""


def hits_wall(old, new, left, right):
    move_x, move_y = new[0] - old[0], new[1] - old[1]
    wall_x, wall_y = right[0] - left[0], right[1] - left[1]
    gap_x, gap_y = left[0] - old[0], left[1] - old[1]
    den = move_x * wall_y - move_y * wall_x
    if den == 0:
        return False
    t = (gap_x * wall_y - gap_y * wall_y) / den
    u = (gap_x * move_y - gap_y * move_x) / den
    return 0 <= t <= 1 and 0 <= u <= 1
