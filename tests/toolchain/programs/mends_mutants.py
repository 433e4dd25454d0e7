"""Plants one wrong token at a time in right functions, and has segstep mend each.

usage: mends_mutants.py SEED MUTANTS_OF_EACH FILE[:NAME]...

The truth is worked out here, in fractions. segstep only runs the functions. A mutant is wrong, and a fix fails, if it
gets a pair wrong that the original gets right. A file is mutated where it stands, so give copies.
"""

import csv
import io
import json
import math
import pathlib
import random
import re
import subprocess
import sys
import tempfile
from collections import Counter
from fractions import Fraction

TOKEN = re.compile(r"//.*|#.*|/\*[\s\S]*?\*/|[A-Za-z_$][\w$]*|\d+\.?\d*|[=!]==?|[<>=]=|&&|\|\||\+\+|[-=]>|[-+*/]=|\S")
SAME_KIND = [["+", "-", "*", "/"], ["<", "<=", ">", ">="], ["==", "!="], ["===", "!=="], ["&&", "||"], ["and", "or"],
             ["min", "max"], ["True", "False"], ["true", "false"], ["0", "1", "2"], ["0.0", "1.0", "2.0"]]
NO_VARIABLES = {"if", "else", "not", "return", "None", "null", "Math", "std", "nullopt", "new", "const", "var", "let"}


def side(p, q, r):
    area = (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])
    return (area > 0) - (area < 0)


def truth_of(numbers):
    """Gives whether they meet, and the point if they cross."""
    a, b, c, d = ((Fraction(numbers[i]), Fraction(numbers[i + 1])) for i in range(0, 8, 2))
    first, second = side(a, b, c) * side(a, b, d), side(c, d, a) * side(c, d, b)
    if first < 0 and second < 0:
        t = ((c[0] - a[0]) * (d[1] - c[1]) - (c[1] - a[1]) * (d[0] - c[0])) / (
            (b[0] - a[0]) * (d[1] - c[1]) - (b[1] - a[1]) * (d[0] - c[0]))
        return True, (a[0] + t * (b[0] - a[0]), a[1] + t * (b[1] - a[1]))
    boxes_meet = all(max(a[k], b[k]) >= min(c[k], d[k]) and max(c[k], d[k]) >= min(a[k], b[k]) for k in (0, 1))
    return first <= 0 and second <= 0 and boxes_meet, None


def segstep(*words):
    return subprocess.run(["segstep", *words], capture_output=True, text=True, errors="replace", check=False)


class Oracle:
    def __init__(self, draw, folder):
        pairs = [[draw.randint(-reach, reach) for _ in range(8)] for reach in (2, 5, 40, 900) for _ in range(500)]
        pairs = [n for n in pairs if n[0:2] != n[2:4] and n[4:6] != n[6:8]]
        self.truths = [truth_of(numbers) for numbers in pairs]
        self.log = str(folder / "pairs.csv")
        pathlib.Path(self.log).write_text("x1,y1,x2,y2,u1,v1,u2,v2\n" + "\n".join(",".join(map(str, n)) for n in pairs))

    def mistakes(self, code, call):
        """Gives the places of the pairs that it gets wrong, or None if it cannot be run."""
        run = segstep("trace", self.log, "--code", code, "--call", call, "--format", "csv", "--fields", "hit,xi,yi")
        rows = list(csv.DictReader(io.StringIO(run.stdout)))
        if len(rows) != len(self.truths):
            return None
        return {place for place, row in enumerate(rows) if not self.is_right(row, *self.truths[place])}

    @staticmethod
    def is_right(row, meets, point):
        if (row["hit"] in ("1", "true")) != meets:
            return False
        return not point or not row["xi"] or math.dist(point, (float(row["xi"]), float(row["yi"]))) < 1e-3


def mutants_of(text, lines):
    """Gives the line and the text of each. A name becomes one that came before it, and is used in the same way."""
    earlier = {}
    is_after_opening, line_before = False, 0
    for token in TOKEN.finditer(text):
        word, line = token.group(), text.count("\n", 0, token.start()) + 1
        rest, start = text[token.end():].lstrip(" "), text[text.rfind("\n", 0, token.start()) + 1:token.start()]
        if line != line_before:
            is_after_opening = line - 1 in lines and text[:token.start()].rstrip()[-1:] in "(,+-*&|"
            earlier = {key: names for key, names in earlier.items() if start or key[0]}
        line_before = line
        others = next((kind for kind in SAME_KIND if word in kind), [])
        is_variable = not others and re.fullmatch(r"[A-Za-z_$][\w$]*", word) and word not in NO_VARIABLES
        if is_variable and not re.match(r"[({\w]|:|=[^=]", rest if not re.match(r"(and|or|if|else)\b", rest) else ""):
            names = earlier.setdefault((start.endswith((".", "->")), rest[:1] in ".[" or rest[:2] == "->"), set())
            others = sorted(names)
            names.add(word)
        if line in lines and (is_after_opening or start.lstrip() and ":" in start[-40:] and "?" not in start):
            choices = [other for other in others if other != word]
            if choices:
                yield line, token.span(), choices
        is_after_opening = is_after_opening or word in ("=", "=>", "return", "if")


def lines_that_run(code, file):
    lines = set()
    for pair in ("0 1 8 5 3 5 5 1", "0 0 4 4 1 1 9 9", "0 1 8 5 3 9 4 7", "0 0 9 0 4 5 4 0", "2 0 2 9 0 9 9 9"):
        run = segstep("pair", *pair.split(), "--code", code, "--lines", "--format", "json")
        rows = map(json.loads, run.stdout.splitlines())
        lines |= {row["line"] for row in rows if row["file"] == str(file.resolve())}
    return lines


def outcome_of(code, call, line, oracle, own_mistakes):
    mistakes = oracle.mistakes(code, call)
    if mistakes is None or not mistakes - own_mistakes:
        return "not wrong"
    run = segstep("mend", "--code", code, "--write", "--format", "json")
    edits = [json.loads(row) for row in run.stdout.splitlines()]
    if not edits:
        return "no fix: " + " ".join(run.stderr.split("segstep: ")[-1].split())[:150]
    mistakes = oracle.mistakes(code, call)
    if mistakes is None or mistakes - own_mistakes:
        return f"bad fix: {[edit['after'] for edit in edits]}"
    is_there = any(0 <= line - edit["line"] <= edit["before"].count("\n") for edit in edits)
    return "mended on its line" if is_there else f"mended elsewhere: {[edit['after'] for edit in edits]}"


def try_mutants(code, count, draw, oracle):
    file = pathlib.Path(code.split(":")[0])
    text = file.read_bytes().decode()
    call = json.loads(segstep("functions", code, "--format", "json").stdout.splitlines()[-1])["call"]
    own_mistakes = oracle.mistakes(code, call)
    places = list(mutants_of(text, lines_that_run(code, file)))
    draw.shuffle(places)
    outcomes = Counter()
    for line, (start, end), choices in places:
        if sum(outcomes.values()) == count:
            break
        mutant = text[:start] + draw.choice(choices) + text[end:]
        file.write_bytes(mutant.encode())
        outcome = outcome_of(code, call, line, oracle, own_mistakes)
        file.write_bytes(text.encode())
        if outcome != "not wrong":
            outcomes[outcome.split(":")[0]] += 1
        if ":" in outcome:
            print(f"{file.name}:{line} {mutant.splitlines()[line - 1].strip()}\n    {outcome}", flush=True)
    print(file.name, dict(outcomes), flush=True)
    return outcomes


def main():
    seed, count, *codes = sys.argv[1:]
    draw = random.Random(int(seed))
    with tempfile.TemporaryDirectory() as folder:
        oracle = Oracle(draw, pathlib.Path(folder))
        total = sum((try_mutants(code, int(count), draw, oracle) for code in codes), Counter())
    print("in all:", ", ".join(f"{number} {outcome}" for outcome, number in sorted(total.items())))


main()
