"""Reads `segstep cases --format csv`, and adds one function's verdict to each row for `segstep check -`."""
import csv
import sys

def segments_meet(x1, y1, x2, y2, u1, v1, u2, v2):
    d = (x2 - x1) * (v2 - v1) - (y2 - y1) * (u2 - u1)
    if d == 0:
        return False
    t = ((u1 - x1) * (v2 - v1) - (v1 - y1) * (u2 - u1)) / d
    u = ((u1 - x1) * (y2 - y1) - (v1 - y1) * (x2 - x1)) / d
    return 0 <= t <= 1 and 0 <= u <= 1

rows, out = csv.reader(sys.stdin), csv.writer(sys.stdout)
out.writerow(next(rows) + ["hit"])
for row in rows:
    out.writerow(row + [int(segments_meet(*map(float, row[:8])))])
