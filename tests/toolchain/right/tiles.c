static int turn(long ax, long ay, long bx, long by, long px, long py) {
    const long area = (bx - ax) * (py - ay) - (by - ay) * (px - ax);
    return (area > 0) - (area < 0);
}

int blocked(long x1, long y1, long x2, long y2, long x3, long y3, long x4, long y4) {
    const int s1 = turn(x1, y1, x2, y2, x3, y3);
    const int s2 = turn(x1, y1, x2, y2, x4, y4);
    if (s1 == s2) return 0;
    const int s3 = turn(x3, y3, x4, y4, x1, y1);
    const int s4 = turn(x3, y3, x4, y4, x2, y2);
    return s3 != s4;
}
