"""Takes every field of every command that filters, asks for a value that it printed, and expects exactly those rows."""

import json
import pathlib
import re
import subprocess

LOG = [
    {"path": [[1, -1], [1, 1], [3, 1]], "name": 'wall "A"', "layer": "walls"},
    {"path": [[2, -1], [2, 0]], "name": "it's\tB", "layer": "walls"},
    {"path": [[0, 0], [4, 0]], "frame": 1, "name": "shot", "layer": "shots", "against": "walls"},
    {"path": [[0, 0.5], [4, 1.5]], "frame": 2.5, "layer": "shots", "against": "walls"},
    {"a": [0, 0, 4, 0], "b": [1, -1, 1, 1], "hit": True, "frame": 1, "at": "a.c:1", "values": {"t max": 1, "why": "x"}},
    {"a": [0, 0, 4, 0], "b": [1, 1, 3, 1], "hit": True, "frame": 1, "values": {"t-max": "nan", "why": 7, "side": "in"}},
    {"a": [0, 0, 4, 4], "b": [0, 4, 4, 0], "hit": False, "frame": 3, "precision": "f32", "values": {"t max": "-inf"}},
]
MAP = """POLYGON((0 0,4 3,4 0,0 3,0 0))
MULTIPOLYGON(((4 0,9 0,9 9,4 9,4 0),(20 20,21 20,21 21,20 20)),((30 30,30 30,30 30,30 30)))
LINESTRING(5 -1,5 1,5 0)
"""
pathlib.Path("log.jsonl").write_text("".join(json.dumps(row) + "\n" for row in LOG))
pathlib.Path("map.wkt").write_text(MAP)
pathlib.Path("trail.csv").write_text("x,y,t\n0,0,0\n4,3,10\n4,0,20\n0,3,30\n0,5,40\n1,0.1,50\n1,7,60\n")


def rows_of(*command):
    done = subprocess.run(["segstep", *command, "--format", "json"], check=False, text=True, capture_output=True)
    assert done.returncode < 2, (command, done.stderr)
    return [json.loads(line) for line in done.stdout.splitlines()]


def condition(field, value):
    spelled = '"' + value.replace('"', '""') + '"' if isinstance(value, str) else json.dumps(value)
    return re.sub(r"\W", "_", field) + " == " + spelled


asked = 0
for command in [
    ["trace", "trail.csv", "--method", "slope", "--mode", "pairs"],
    ["trace", "trail.csv", "--method", "exact", "--mode", "pairs"],
    ["trace", "log.jsonl"],
    ["untested", "log.jsonl"],
    ["crossings", "map.wkt"],
    ["crossings", "map.wkt", "--faults"],
]:
    rows = rows_of(*command)
    assert len(rows) > 2, command
    for field in rows[0]:
        for value in list(dict.fromkeys(row[field] for row in rows))[-3:]:
            where = condition(field, value)
            expected = [row for row in rows if row[field] == value]
            assert rows_of(*command, "--where", where) == expected, (command, where)
            asked += 1

# `check` counts the wrong steps and the untested pairs of which its condition is true.
wrong = rows_of("trace", "log.jsonl", "--where", "wrong")
untested = rows_of("untested", "log.jsonl")
for field in wrong[0].keys() & untested[0].keys():
    for value in (wrong[0][field], untested[0][field]):
        expected = sum(row[field] == value for row in wrong + untested)
        assert rows_of("check", "log.jsonl", "--where", condition(field, value))[0]["failing"] == expected, field
        asked += 1

assert asked > 300, asked
print("agreed:", asked)
