"""Holds `segstep crossings --faults` against GEOS, on seeded polygons whose vertices lie on a small grid."""
import collections
import json
import random
import subprocess

from shapely.geometry import shape
from shapely.validation import explain_validity

CELLS = 6000
chance = random.Random(1)


def ring(left):
    points = chance.sample([[left + x, y] for x in range(5) for y in range(5)], chance.choice([3, 3, 3, 4, 4, 5, 6]))
    return points + points[:1]


def geometry(left):
    kind = chance.randrange(4)
    if kind == 0:
        shell = [[left, 0], [left + 4, 0], [left + 4, 4], [left, 4], [left, 0]]
        return {"type": "Polygon", "coordinates": [shell, ring(left)]}
    if kind == 1:
        return {"type": "MultiPolygon", "coordinates": [[ring(left)], [ring(left)]]}
    return {"type": "Polygon", "coordinates": [ring(left)]}


# Two features to a cell, and the cells side by side.
geometries = [geometry(10 * (i // 2)) for i in range(2 * CELLS)]
features = [{"type": "Feature", "properties": {}, "geometry": each} for each in geometries]
listed = subprocess.run(["segstep", "crossings", "-", "--faults", "--format", "json"], check=True, text=True,
                        input=json.dumps({"type": "FeatureCollection", "features": features}), capture_output=True)
rows = [json.loads(line) for line in listed.stdout.splitlines()]
faulty = {row["feature1"] - 1 for row in rows if row["fault"] != "intrusion"}
intruding = {row["feature1"] - 1 for row in rows if row["fault"] == "intrusion"}

seen = collections.Counter()
shapes = [shape(each) for each in geometries]
for i, each in enumerate(shapes):
    verdict = explain_validity(each)
    if each.is_valid:
        assert i not in faulty, each.wkt
        seen["valid"] += 1
    elif "elf-intersection" in verdict:
        assert i in faulty, each.wkt
        seen["self-intersecting"] += 1

for i in range(0, len(shapes), 2):
    a, b = shapes[i], shapes[i + 1]
    if not (a.is_valid and b.is_valid):
        continue
    overlap = a.relate(b)[0] == "2"
    assert overlap or i not in intruding, (a.wkt, b.wkt)
    if all(len(geometries[k]["coordinates"]) == 1 for k in (i, i + 1)) and a.boundary.intersects(b.boundary):
        assert overlap == (i in intruding), (a.wkt, b.wkt)
        seen["overlapping" if overlap else "neighbours"] += 1

assert len(seen) == 4 and min(seen.values()) > 50, seen
print("agreed:", dict(seen))
