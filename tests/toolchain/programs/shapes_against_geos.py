"""Holds the relation of shapes with no radius against GEOS, on a grid so small that contacts are common."""

import collections
import json
import random
import subprocess

from shapely.geometry import LineString, Point, Polygon, box

chance = random.Random(1)


def any_shape(kind):
    """Gives a shape of no zero size, as a log has it and as GEOS does."""
    count = {"point": 1, "segment": 2, "box": 2, "triangle": 3}.get(kind) or chance.randint(4, 7)
    while True:
        points = [(chance.randrange(7), chance.randrange(7)) for _ in range(count)]
        numbers = [number for point in points for number in point]
        if kind == "box" and (numbers[0] >= numbers[2] or numbers[1] >= numbers[3]):
            continue
        peer = box(*numbers) if kind == "box" else {1: Point, 2: LineString}.get(count, Polygon)(points)
        if peer.is_valid:
            return {kind: numbers}, peer


def relation(a, b):
    """The second shape has an area."""
    if a.disjoint(b):
        return "apart"
    if a.touches(b):
        return "touch"
    return "inside" if a.relate_pattern(b, "T**FF*FF*") or b.relate_pattern(a, "T**FF*FF*") else "cross"


AREAS = ["box", "triangle", "polygon"]
pairs = [(any_shape(a), any_shape(b)) for a in ["point", "segment", *AREAS] for b in AREAS for _ in range(300)]
log = "".join(json.dumps({"a": a[0], "b": b[0], "hit": False}) + "\n" for a, b in pairs)
command = ["segstep", "trace", "-", "--fields", "relation", "--format", "csv"]
ours = subprocess.run(command, input=log, text=True, capture_output=True, check=True).stdout.split()[1:]
for (a, b), found in zip(pairs, ours, strict=True):
    assert found == relation(a[1], b[1]), (a[0], b[0], found)
counts = collections.Counter(ours)
assert len(counts) == 4 and min(counts.values()) > 50, counts
print("agreed on", dict(counts))
