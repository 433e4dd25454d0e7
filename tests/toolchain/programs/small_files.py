"""Each file of small_files.json gives its segments, crossings and faults, or is refused where that is allowed."""

import json
import pathlib
import subprocess


def segstep(*words):
    return subprocess.run(["segstep", *words], check=False, text=True, capture_output=True)


cases = json.loads(pathlib.Path(__file__).with_suffix(".json").read_text())
for case in cases:
    pathlib.Path(case["name"]).write_text(case["text"])
    file = [case["name"], *case.get("flags", [])]
    checked = segstep("check", *file, "--format", "json")
    if checked.returncode == 2:
        assert case.get("may_refuse") and "direction" in checked.stderr, (case["kind"], checked.stderr)
        continue
    found = {
        "segments": json.loads(checked.stdout)["segments"],
        "crossings": int(segstep("crossings", *file, "--count").stdout),
        "faults": int(segstep("crossings", *file, "--count", "--faults").stdout),
    }
    assert all(found[key] == case[key] for key in found.keys() & case.keys()), (case["kind"], found)
print("agreed:", len(cases))
