def turn(p, q, r):
    area = (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])
    if area == 0:
        return 0
    return 1 if area > 0 else -1


def between(p, q, r):
    return min(p[0], q[0]) <= r[0] <= max(p[0], q[0]) and min(p[1], q[1]) <= r[1] <= max(p[1], q[1])


def meet(a, b, c, d):
    s1 = turn(a, b, c)
    s2 = turn(a, b, d)
    s3 = turn(c, d, a)
    s4 = turn(c, d, b)
    if s1 != s2 and s3 != s4:
        return True
    if s1 == 0 and between(a, b, c):
        return True
    if s2 == 0 and between(a, b, d):
        return True
    if s3 == 0 and between(c, d, a):
        return True
    return s4 == 0 and between(c, d, b)
