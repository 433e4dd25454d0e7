"""Loads a Python file, works out how to call its function, and answers pairs. See README.md."""
import json
import math
import os
import struct
import sys
import time
import types

COORDINATES = "x1, y1, x2, y2, u1, v1, u2, v2"
STOP_AT_HIT, EACH_AT_ONCE, LINES = 1, 2, 4
MOST_EVENTS = 2000

# Plain pairs in several directions, which show whether a way of calling works. The even ones cross.
PROBES = [
    (1, 2, 9, 7, 2, 8, 7, 1), (1, 2, 4, 4, 6, 9, 11, 6), (12, 9, 3, 2, 9, 1, 4, 11), (13, 12, 9, 9, 7, 1, 1, 5),
    (2, 11, 14, 3, 5, 2, 12, 13), (2, 3, 13, 6, 5, 8, 7, 14), (15, 4, 2, 9, 10, 12, 6, 1), (9, 14, 12, 8, 8, 2, 1, 6),
]

# What the parts of a result may be called.
FLAGS = ("hit", "intersects", "intersect", "found", "collides")
POINTS = ("point", "intersection", "position", "pos")


class Unclear(Exception):
    """The user has to say which function, or how to call it."""


def is_number(value):
    return hasattr(value, "__float__") and not is_flag(value) and not hasattr(value, "__len__")


def is_flag(value):
    return type(value).__name__ in ("bool", "bool_")


def member(value, name):
    return (f"[{name!r}]", value.get(name)) if isinstance(value, dict) else ("." + name, getattr(value, name, None))


def is_sequence(value):
    return hasattr(value, "__len__") and hasattr(value, "__getitem__") and not isinstance(value, (str, dict))


def read_point(value, path):
    """The point that a value is, and an expression for it; or None."""
    (to_x, x), (to_y, y) = member(value, "x"), member(value, "y")
    if is_sequence(value) and len(value) == 2:
        (to_x, x), (to_y, y) = ("[0]", value[0]), ("[1]", value[1])
    if isinstance(value, complex):
        (to_x, x), (to_y, y) = member(value, "real"), member(value, "imag")
    return ((float(x), float(y)), f"({path}{to_x}, {path}{to_y})") if is_number(x) and is_number(y) else None


def read(result):
    """Whether it is a hit, an expression for that, and what read_point gives."""
    if result is None or is_flag(result) or isinstance(result, str) or (is_number(result) and not isinstance(result, complex)):
        return bool(result), "bool(result)", None
    point = read_point(result, "result")
    if is_sequence(result):
        parts = [(f"[{i}]", part) for i, part in enumerate(list(result)[:4])]
        if len(parts) == 3 and is_flag(result[0]):
            point = read_point(result[1:], "result[1:]")
    else:
        parts = [member(result, name) for name in FLAGS + POINTS]
    for path, part in parts:
        point = point or read_point(part, "result" + path)
    for path, part in parts:
        if is_flag(part):
            return bool(part), f"bool(result and result{path})", point
    if is_sequence(result):
        return len(result) > 0 and result[0] is not None, "result is not None and result is not False and len(result) > 0 and result[0] is not None", point
    return bool(result) or point is not None, "result is not None and result is not False", point


class Way:
    """One way to call a function, and how it fares on the probes."""

    def __init__(self, text, scope):
        self.text = text
        self.call = eval(f"lambda {COORDINATES}: ({text}\n)", scope)
        self.error, self.results, right = None, [], 0
        for index, probe in enumerate(PROBES):
            try:
                result = self.call(*map(float, probe))
                right += read(result)[0] == (index % 2 == 0)
                self.results.append(result)
            except (Exception, SystemExit) as error:
                self.error = error
        readings = [read(result) for result in self.results]
        self.varies = len({hit for hit, _, _ in readings}) == 2
        self.odd = [result for result, (hit, _, point) in zip(self.results, readings) if is_odd(result, hit, point, self.varies)]
        self.rank = (bool(self.results) and not self.odd, self.varies, len(self.results), right)
        self.hit_reading = max(readings, key=lambda reading: (reading[0], reading[2] is not None), default=None)


def is_odd(result, hit, point, varies):
    """A number such as t, or a word or object that always counts as true, says nothing about a hit. Nor does a point beside
    truth values of unknown meaning."""
    members = result if isinstance(result, dict) else getattr(result, "__dict__", {})
    if point and not any(name in members for name in FLAGS) and any(map(is_flag, members.values())):
        return True
    if point or not hit or is_flag(result):
        return False
    return result != 1 if is_number(result) else not varies


def classes_in(scope):
    for name, value in list(scope.items()):
        if isinstance(value, types.ModuleType) and value.__name__ == "pygame":
            yield name + ".Vector2"
        if isinstance(value, type) and not issubclass(value, BaseException):
            if value.__module__ == scope["__name__"] or any(word in name.lower() for word in ("point", "vec", "seg", "line", "edge")):
                yield name


def works(expression, scope):
    try:
        return eval(expression, scope)
    except Exception:
        return None


def calls_of(name, count, scope):
    """The ways to pass eight numbers as this many arguments, the likeliest first."""
    if count == 8:
        return [f"{name}({COORDINATES})"]
    classes = list(classes_in(scope))
    points = [c + "({}, {})" for c in classes if (read_point(works(c + "(1.0, 2.0)", scope), "") or [0])[0] == (1, 2)]
    points += ["({}, {})", "SimpleNamespace(x={}, y={})", "dict(x={}, y={})", "complex({}, {})"]
    points += [name + ".array([{}, {}])" for name, value in scope.items() if getattr(value, "__name__", "") == "numpy"]
    forms = points
    if count == 2:
        made = [f"{c}({point}, {point})" for c in classes for point in points] + [c + "({}, {}, {}, {})" for c in classes]
        forms = [form for form in made if works(form.format(1.0, 2.0, 3.0, 5.0), scope) is not None]
        forms += [f"({point}, {point})" for point in points] + ["({}, {}, {}, {})", "SimpleNamespace(x1={}, y1={}, x2={}, y2={})"]
        forms += [f"SimpleNamespace({a}={point}, {b}={point})" for a, b in (("start", "end"), ("p1", "p2"), ("a", "b")) for point in points]
    return [f"{name}({', '.join([form] * count)})".format(*COORDINATES.split(", ")) for form in forms]


def argument_counts(function):
    while hasattr(function, "__wrapped__"):
        function = function.__wrapped__
    code = getattr(function, "__code__", None)
    if code is None:
        return [8, 4, 2]
    most = code.co_argcount - isinstance(function, types.MethodType)
    least = most - len(function.__defaults__ or ())
    return [count for count in (8, 4, 2) if least <= count and (count <= most or code.co_flags & 4)]


def best_way(name, scope):
    ways = [Way(text, scope) for count in argument_counts(eval(name, scope)) for text in calls_of(name, count, scope)]
    return max(ways, key=lambda way: way.rank, default=None)


def functions_in(scope):
    for name, value in list(scope.items()):
        if getattr(value, "__module__", None) != scope["__name__"]:
            continue
        if isinstance(value, type):
            yield from (f"{name}.{key}" for key in vars(value) if key[0] != "_" and hasattr(getattr(value, key), "__code__"))
        elif callable(value):
            yield name


def find_function(scope):
    """Calls as few functions as it can: those that take the most arguments first, and no helper of another."""
    for count in (8, 4, 2):
        names = [name for name in functions_in(scope) if count in argument_counts(eval(name, scope))]
        ways = {name: best_way(name, scope) for name in names}
        fitting = [name for name in names if ways[name].rank[0] and ways[name].varies] or [name for name in names if ways[name].rank[0] and count > 2]
        used = {word for name in fitting for word in getattr(getattr(eval(name, scope), "__code__", None), "co_names", ()) if word != name}
        fitting = [name for name in fitting if name.split(".")[-1] not in used] or fitting
        if len(fitting) > 1:
            raise Unclear("more than one function fits; name one of " + ", ".join(fitting))
        if fitting or (len(names) == 1 and count > 2):
            name = (fitting or names)[0]
            return name, ways[name]
    raise Unclear("no function takes eight numbers, four points or two segments and gives a truth value or a point; write the call yourself")


def choose_call(scope, name, call):
    if call:
        way = Way(call, scope)
    elif name:
        if not callable(works(name, scope)):
            raise Unclear(f"there is no function {name}; there are {', '.join(functions_in(scope)) or 'none'}")
        way = best_way(name, scope)
    else:
        name, way = find_function(scope)
    if way is None:
        raise Unclear(f"{name} takes neither eight numbers, four points nor two segments; write the call yourself")
    if not way.results:
        raise Unclear(f"{way.text} throws {message_of(way.error)}" + ("" if call else ", and no other way to call it does better"))
    if way.odd:
        raise Unclear(f"{way.text} gives {way.odd[0]!r:.80}, which is neither a truth value nor a point; write a call that compares it with something")
    return name, way


def load(copy, path):
    """As an import would, within its package if it has one. Gives its names, and the folder that imports start from."""
    root, name = os.path.dirname(path), os.path.splitext(os.path.basename(path))[0]
    sys.path[0], package = root, []
    while os.path.exists(os.path.join(root, "__init__.py")):
        root, folder = os.path.split(root)
        package.insert(0, folder)
    sys.path.insert(1, root)
    module = types.ModuleType(".".join(package + [name]))
    module.__file__, module.__package__ = path, ".".join(package)
    sys.modules.setdefault(module.__name__, module)
    with open(copy, "rb") as file:
        code = compile(file.read(), path, "exec")
    try:
        exec(code, vars(module))
    except SystemExit:
        pass
    return {"SimpleNamespace": types.SimpleNamespace, **vars(module)}, root


def test_preamble(path, root, scope, way):
    _, is_hit, point = way.hit_reading
    folders = list(dict.fromkeys([os.path.dirname(path), root]))
    return f"""import math, runpy, sys, unittest
from types import SimpleNamespace

sys.path[:0] = {folders!r}
scope = dict(runpy.run_path({path!r}, run_name={scope["__name__"]!r}), SimpleNamespace=SimpleNamespace)
call = eval({f"lambda {COORDINATES}: {way.text}"!r}, scope)
is_hit = lambda result: {is_hit}
""" + (f"point_of = lambda result: {point[1]}\n" if point else "")


def message_of(error):
    return " ".join(f"{type(error).__name__}: {error}".split()).rstrip(":")[:200]


def describe(value, depth=0):
    if value is None or is_flag(value):
        return value if value is None else bool(value)
    if isinstance(value, int) and abs(value) < 2**53:
        return value
    if is_number(value) and not isinstance(value, complex):
        number = float(value)
        return number if math.isfinite(number) else str(number)
    if depth < 3 and is_sequence(value):
        return [describe(part, depth + 1) for part in list(value)[:8]]
    members = value if isinstance(value, dict) else getattr(value, "__dict__", None) or {name: getattr(value, name) for name in "xy" if hasattr(value, name)}
    if depth < 3 and members and not callable(value):
        return {str(key): describe(part, depth + 1) for key, part in list(members.items())[:8]}
    return getattr(value, "__name__", None) or ascii(value)[:60]


def trace(call, pair, is_own, out):
    calls, count = [], 0

    def send(frame, event, extra):
        nonlocal count
        count += 1
        if count > MOST_EVENTS:
            raise KeyboardInterrupt
        found = {}
        for name, value in [*frame.f_locals.items(), *extra]:
            try:
                found[name] = describe(value)
            except Exception:
                found[name] = "..."
        print("line", json.dumps({"depth": len(calls) - 1, "vars": found, **event}), file=out, flush=True)

    def on_call(frame, _event, _argument):
        code = frame.f_code
        builds_argument = not calls and code.co_name in ("__init__", "__new__", "__post_init__")
        is_comprehension = code.co_name in ("<listcomp>", "<genexpr>", "<setcomp>", "<dictcomp>")
        if builds_argument or is_comprehension or not is_own(code.co_filename):
            return None
        calls.append("running")
        return on_event

    def on_event(frame, event, argument):
        if event == "line":
            send(frame, {"file": frame.f_code.co_filename, "line": frame.f_lineno}, [])
        if event == "return":
            send(frame, {}, [("return", argument)] if calls[-1] != "exception" else [])
            calls.pop()
        else:
            calls[-1] = event
        return on_event

    sys.settrace(on_call)
    try:
        call(*pair)
    except BaseException:
        pass
    sys.settrace(None)


def answer(call, pairs, flags, out):
    """Gives the number of pairs that it has answered."""
    done, clock = 0, time.monotonic
    due = 0 if flags & EACH_AT_ONCE else clock() + 0.1
    for pair in pairs:
        try:
            result = call(*pair)
            if result is not None and result is not False:
                hit, _, point = read(result)
                if hit:
                    print("hit", done, *(point[0] if point else ()), file=out)
                    if flags & STOP_AT_HIT:
                        return done + 1
        except BaseException as error:
            print("threw", done, message_of(error), file=out)
        done += 1
        if clock() > due:
            print("done", done, file=out, flush=True)
            due = due and clock() + 0.1
    return done


def main():
    copy, path, name, call = sys.argv[1:]
    sys.argv, sys.dont_write_bytecode = [path], True
    requests, out = open(3, "rb"), open(4, "w", encoding="utf-8", errors="replace")
    try:
        scope, root = load(copy, path)
        name, way = choose_call(scope, name, call)
    except Unclear as error:
        return print("unclear", json.dumps(str(error)), file=out, flush=True)
    except Exception as error:
        import traceback
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename != __file__]
        text = "".join(traceback.format_list(frames) + traceback.format_exception_only(type(error), error))
        return print("refused", json.dumps(f"{os.path.basename(path)} does not load:\n{text.rstrip()}"), file=out, flush=True)

    def is_own(file):
        is_library = "-packages" in file[len(root):] or file == __file__ or file.startswith(os.path.dirname(os.__file__))
        return file == path or (file.startswith(root + os.sep) and not is_library)

    files = [file for module in list(sys.modules.values()) for file in [getattr(module, "__dict__", {}).get("__file__") or ""] if file.endswith(".py") and is_own(file)]
    facts = {"name": name, "call": way.text, "files": files, "test": test_preamble(path, root, scope, way)}
    print("ready", json.dumps(facts), file=out, flush=True)
    while header := requests.read(8):
        count, flags = struct.unpack("II", header)
        pairs = struct.iter_unpack("8d", requests.read(64 * count))
        if flags & LINES:
            trace(way.call, next(pairs), is_own, out)
        print("end", 1 if flags & LINES else answer(way.call, pairs, flags, out), file=out, flush=True)


main()
