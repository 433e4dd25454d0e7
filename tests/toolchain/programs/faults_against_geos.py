"""Holds `segstep crossings --faults` against GEOS, on seeded polygons whose vertices lie on a small grid."""

import collections
import json
import random
import subprocess

from shapely.geometry import shape
from shapely.validation import explain_validity

CELLS = 15000
SIDE = 8
chance = random.Random(1)


def closed(points):
    start = chance.randrange(len(points))
    points = (points[start:] + points[:start])[:: chance.choice([1, -1])]
    return points + points[:1]


def box(left, low, high):
    """A square, with a vertex at each grid point if it is to be long enough to be indexed."""
    step = chance.choice([1, high - low])
    along = range(low, high, step)
    back = range(high, low, -step)
    points = [(x, low) for x in along] + [(high, y) for y in along]
    points += [(x, high) for x in back] + [(low, y) for y in back]
    return closed([[left + x, y] for x, y in points])


def ring(left):
    kind = chance.random()
    if kind < 0.01:
        return [[left + 1, 2]] * 4
    if kind < 0.3:
        low = chance.randrange(SIDE // 2)
        return box(left, low, chance.randrange(low + 1, SIDE + 1))
    size = chance.choice([1, 2, 4, SIDE])
    x0, y0 = chance.randrange(SIDE - size + 1), chance.randrange(SIDE - size + 1)
    grid = [[left + x0 + x, y0 + y] for x in range(size + 1) for y in range(size + 1)]
    return closed(chance.sample(grid, chance.choice([3, 3, 3, 3, 4])))


def polygon(left):
    shell = box(left, 0, SIDE) if chance.random() < 0.5 else ring(left)
    return [shell] + [ring(left) for _ in range(chance.choice([0, 0, 0, 1, 1, 2, 3]))]


def geometry(left):
    if chance.random() < 0.25:
        return {"type": "MultiPolygon", "coordinates": [polygon(left), [ring(left)]][:: chance.choice([1, -1])]}
    return {"type": "Polygon", "coordinates": polygon(left)}


# Two features to a cell, and the cells side by side.
geometries = [geometry(2 * SIDE * (i // 2)) for i in range(2 * CELLS)]
features = [{"type": "Feature", "properties": {}, "geometry": each} for each in geometries]
listed = subprocess.run(
    ["segstep", "crossings", "-", "--faults", "--format", "json"],
    check=True,
    text=True,
    input=json.dumps({"type": "FeatureCollection", "features": features}),
    capture_output=True,
)
faults = collections.defaultdict(set)
intruding = set()
for row in map(json.loads, listed.stdout.splitlines()):
    if row["fault"] == "intrusion":
        intruding.add(row["feature1"] - 1)
    else:
        faults[row["feature1"] - 1].add(row["fault"])

# GEOS gives only the first thing that it finds, and where rings cross that can be anything. Two rings that touch twice
# are a disconnected interior to it, even if one lies on the wrong side of the other.
NAMES = {
    "Hole lies outside shell": {"stray-hole"},
    "Holes are nested": {"nested-hole"},
    "Nested shells": {"nested-shell"},
    "Interior is disconnected": {"split", "stray-hole", "nested-hole"},
    "Too few points in geometry component": {"collapsed"},
    "Ring Self-intersection": {"kink"},
    "Self-intersection": {"kink", "rings"},
}
seen = collections.Counter()
shapes = [shape(each) for each in geometries]
for i, each in enumerate(shapes):
    verdict = explain_validity(each).split("[")[0]
    assert (verdict == "Valid Geometry") == (not faults[i]), (each.wkt, verdict, faults[i])
    assert not faults[i] or faults[i] & (NAMES[verdict] | {"kink", "rings"}), (each.wkt, verdict, faults[i])
    seen[verdict] += 1

for i in range(0, len(shapes), 2):
    a, b = shapes[i], shapes[i + 1]
    if a.is_valid and b.is_valid:
        overlap = a.relate(b)[0] == "2"
        assert overlap == (i in intruding), (a.wkt, b.wkt)
        seen[("overlapping" if overlap else "separate", a.boundary.intersects(b.boundary))] += 1

assert len(seen) == len(NAMES) + 5 and min(seen.values()) > 10, seen
assert sum(each == {"split"} for each in faults.values()) > 10
print("agreed:", dict(seen))
