"""Writes a comparison log from Python, for a test that forgets that segments can touch."""
import json

log = open("python.jsonl", "w", buffering=1)  # a line at a time, so that the window can follow

def record(a, b, c, d, hit):
    row = {"a": [float(n) for n in (*a, *b)], "b": [float(n) for n in (*c, *d)], "hit": bool(hit)}
    log.write(json.dumps(row) + "\n")

def record_path(points, **details):  # frame, name, layer, against, want
    log.write(json.dumps({"path": [[float(x), float(y)] for x, y in points], **details}) + "\n")

def side(a, b, p):
    return (b[0] - a[0]) * (p[1] - a[1]) - (b[1] - a[1]) * (p[0] - a[0])

def segments_meet(a, b, c, d):
    hit = side(a, b, c) * side(a, b, d) < 0 and side(c, d, a) * side(c, d, b) < 0
    record(a, b, c, d, hit)
    return hit

record_path([(0, 0), (4, 4)], name="arrow", layer="shots", against="walls", want="nearest")
record_path([(0, 4), (4, 0)], name="fence", layer="walls")
segments_meet((0, 0), (4, 4), (0, 4), (4, 0))
segments_meet((0, 0), (4, 4), (2, 2), (4, 0))
log.close()
