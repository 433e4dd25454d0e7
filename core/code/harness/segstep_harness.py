"""Loads a Python file, describes its functions, makes the calls that it is given, and reports lines. See README.md."""

from __future__ import annotations

import json
import math
import os
import struct
import sys
import time
import types

TYPE_CHECKING = False  # importing `typing` would add a tenth to the time that it takes to start
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator, Sequence
    from typing import SupportsFloat, TextIO, TypeAlias, TypeGuard

    from _typeshed import TraceFunction

    Json: TypeAlias = "bool | float | str | Sequence[Json] | dict[str, Json] | None"
    Call: TypeAlias = Callable[..., object]
    Pair: TypeAlias = Sequence[float]

COORDINATES = "x1, y1, x2, y2, u1, v1, u2, v2"
STOP_AT_HIT, EACH_AT_ONCE, LINES, ORDER = 1, 2, 4, 8
MOST_EVENTS = 2000  # a longer run is taken for an endless loop
TAKES_ANY_NUMBER = 0x04  # the flag of a code object that has *args


def is_truth_value(value: object) -> bool:
    return type(value).__name__ in ("bool", "bool_")  # the second is numpy's


def is_number(value: object) -> TypeGuard[SupportsFloat]:
    is_other = is_truth_value(value) or hasattr(value, "__len__") or isinstance(value, complex)
    return hasattr(value, "__float__") and not is_other


def is_sequence(value: object) -> TypeGuard[Sequence[object]]:
    return hasattr(value, "__len__") and hasattr(value, "__getitem__") and not isinstance(value, (str, dict))


def message_of(error: BaseException) -> str:
    return " ".join(f"{type(error).__name__}: {error}".split()).rstrip(":")[:200]


def describe_result(value: object, wanted: Sequence[str], depth: int = 0) -> Json:
    """Goes down to the coordinates of its parts. Reading a member can run code, so only wanted ones are read."""
    if value is None or isinstance(value, str):
        return value and "text"
    if is_truth_value(value):
        return bool(value)
    if is_number(value):
        number = float(value)
        return number if math.isfinite(number) else {"number": str(number)}
    described: dict[str, Json] = {}
    if depth == 2:
        return described
    if is_sequence(value):
        described["items"] = [describe_result(item, (), depth + 1) for item in list(value)[:4]]
        if type(value) in (tuple, list):
            return described["items"]
    elif depth == 0:
        described["truth"] = bool(value)
    own = value if isinstance(value, dict) else getattr(value, "__dict__", {})
    members = {str(name): part for name, part in own.items() if is_truth_value(part)}
    for name in ("real", "imag") if isinstance(value, complex) else ("x", "y", *wanted):
        members[name] = value.get(name) if isinstance(value, dict) else getattr(value, name, None)
    parts = {name: describe_result(part, (), depth + 1) for name, part in members.items() if part is not None}
    return {**described, "keys" if isinstance(value, dict) else "members": parts}


def describe_variable(value: object, depth: int = 0) -> Json:
    if value is None or is_truth_value(value):
        return None if value is None else bool(value)
    if isinstance(value, int) and abs(value) < 2**53:
        return value
    if is_number(value):
        number = float(value)
        return number if math.isfinite(number) else str(number)
    if depth < 3 and is_sequence(value):
        return [describe_variable(part, depth + 1) for part in list(value)[:8]]
    members = value if isinstance(value, dict) else getattr(value, "__dict__", None)
    members = members or {name: getattr(value, name) for name in "xy" if hasattr(value, name)}
    if depth < 3 and members and not callable(value):
        return {str(key): describe_variable(part, depth + 1) for key, part in list(members.items())[:8]}
    return getattr(value, "__name__", None) or ascii(value)[:60]


def describe_function(name: str, function: object) -> Json:
    mentions = list(getattr(getattr(function, "__code__", None), "co_names", ()))
    while hasattr(function, "__wrapped__"):
        function = function.__wrapped__
    least, most = 0, 8
    if code := getattr(function, "__code__", None):
        named = max(code.co_argcount - isinstance(function, types.MethodType), 0)
        least = max(named - len(getattr(function, "__defaults__", None) or ()), 0)
        most = most if code.co_flags & TAKES_ANY_NUMBER else named
    return {"name": name, "callee": name, "owner": "", "least": least, "most": most, "mentions": mentions}


class LoadedFile:
    """The user's file, loaded as an import would load it, within its package if it has one."""

    def __init__(self, copy: str, path: str, wanted_members: Sequence[str]) -> None:
        self.path, self.root, self.wanted_members = path, os.path.dirname(path), wanted_members
        sys.path[0] = self.root
        package: list[str] = []
        while os.path.exists(os.path.join(self.root, "__init__.py")):
            self.root, folder = os.path.split(self.root)
            package.insert(0, folder)
        sys.path.insert(1, self.root)
        self.name = ".".join([*package, os.path.splitext(os.path.basename(path))[0]])
        module = types.ModuleType(self.name)
        module.__file__, module.__package__ = path, ".".join(package)
        sys.modules.setdefault(self.name, module)
        with open(copy, "rb") as file:
            code = compile(file.read(), path, "exec")
        try:
            exec(code, vars(module))
        except SystemExit:
            pass
        self.scope: dict[str, object] = {"SimpleNamespace": types.SimpleNamespace, **vars(module)}

    def is_own(self, file: str) -> bool:
        is_library = "-packages" in file[len(self.root) :] or file.startswith(os.path.dirname(os.__file__))
        return file == self.path or (file.startswith(self.root + os.sep) and not is_library and file != __file__)

    def function_of(self, parameters: str, expression: str) -> Call:
        function: Call = eval(f"lambda {parameters}: ({expression}\n)", self.scope)
        return function

    def functions(self) -> Iterator[Json]:
        for name, value in self.scope.items():
            if getattr(value, "__module__", None) != self.name or not callable(value):
                continue
            if not isinstance(value, type):
                yield describe_function(name, value)
                continue
            for key in vars(value):
                if key[0] != "_" and hasattr(getattr(value, key), "__code__"):
                    yield describe_function(f"{name}.{key}", getattr(value, key))

    def describe(self, wanted_function: str) -> Json:
        classes: list[Json] = []
        array_makers = []
        for name, value in self.scope.items():
            library = value.__name__ if isinstance(value, types.ModuleType) else ""
            if library == "numpy":
                array_makers.append(name + ".array")
            if library == "pygame":
                classes.append({"name": name + ".Vector2", "own": False})
            if isinstance(value, type) and not issubclass(value, BaseException):
                classes.append({"name": name, "own": value.__module__ == self.name})
        try:
            found = eval(wanted_function, self.scope)
        except Exception:
            found = None
        named = describe_function(wanted_function, found) if callable(found) else None
        return {"functions": list(self.functions()), "classes": classes, "array_makers": array_makers, "named": named}

    def outcomes_of(self, expression: str, pairs: Iterable[Pair]) -> Iterator[Json]:
        call = None
        for pair in pairs:
            try:
                call = call or self.function_of(COORDINATES, expression)
                result = call(*map(float, pair))
                yield {"value": describe_result(result, self.wanted_members), "shown": repr(result)[:80]}
            except (Exception, SystemExit) as error:
                yield {"threw": message_of(error)}

    def own_files(self) -> list[str]:
        files = [getattr(module, "__dict__", {}).get("__file__") or "" for module in list(sys.modules.values())]
        return [file for file in files if file.endswith(".py") and self.is_own(file)]

    def test_opening(self, call: str, is_hit: str, point: str) -> str:
        folders = list(dict.fromkeys([os.path.dirname(self.path), self.root]))
        return f"""import math, runpy, sys, unittest
from types import SimpleNamespace

sys.path[:0] = {folders!r}
scope = dict(runpy.run_path({self.path!r}, run_name={self.name!r}), SimpleNamespace=SimpleNamespace)
call = eval({f"lambda {COORDINATES}: {call}"!r}, scope)
is_hit = lambda result: {is_hit}
""" + (f"point_of = lambda result: {point}\n" if point else "")


def report_lines(file: LoadedFile, call: Call, pair: Pair, out: TextIO) -> None:
    latest_events: list[str] = []  # of each call that is open
    count = 0

    def send(variables: dict[str, object], place: dict[str, Json]) -> None:
        nonlocal count
        count += 1
        if count > MOST_EVENTS:
            raise KeyboardInterrupt
        described: dict[str, Json] = {}
        for name, value in variables.items():
            try:
                described[name] = describe_variable(value)
            except Exception:
                described[name] = "..."
        print("line", json.dumps({"depth": len(latest_events) - 1, "vars": described, **place}), file=out, flush=True)

    def on_call(frame: types.FrameType, _event: str, _argument: object) -> TraceFunction | None:
        code = frame.f_code
        builds_argument = not latest_events and code.co_name in ("__init__", "__new__", "__post_init__")
        is_comprehension = code.co_name in ("<listcomp>", "<genexpr>", "<setcomp>", "<dictcomp>")
        if builds_argument or is_comprehension or not file.is_own(code.co_filename):
            return None
        latest_events.append("call")
        return on_event

    def on_event(frame: types.FrameType, event: str, argument: object) -> TraceFunction:
        if event == "line":
            send(dict(frame.f_locals), {"file": frame.f_code.co_filename, "line": frame.f_lineno})
        if event == "return":
            send({**frame.f_locals, **({} if latest_events[-1] == "exception" else {"return": argument})}, {})
            latest_events.pop()
        else:
            latest_events[-1] = event
        return on_event

    sys.settrace(on_call)
    try:
        call(*pair)
    except BaseException:
        pass
    sys.settrace(None)


def may_be_hit(is_hit: Call, result: object) -> bool:
    try:
        return bool(is_hit(result))
    except Exception:  # it is of a kind that the first results did not show
        return True


def answer(file: LoadedFile, call: Call, is_hit: Call, pairs: Iterable[Pair], flags: int, out: TextIO) -> int:
    """Gives the number of pairs that it has answered."""
    done, clock = 0, time.monotonic
    due = 0 if flags & EACH_AT_ONCE else clock() + 0.1
    for pair in pairs:
        try:
            result = call(*pair)
            if result is not None and result is not False:
                described = "true" if result is True else json.dumps(describe_result(result, file.wanted_members))
                out.write(f"gave {done} {described}\n")
                if flags & STOP_AT_HIT and may_be_hit(is_hit, result):
                    return done + 1
        except BaseException as error:
            print("threw", done, message_of(error), file=out)
        done += 1
        if clock() > due:
            print("done", done, file=out, flush=True)
            due = due and clock() + 0.1
    return done


def main() -> None:
    copy, path, wanted_function, wanted_members = sys.argv[1:]
    sys.argv, sys.dont_write_bytecode = [path], True
    requests, out = open(3, "rb"), open(4, "w", encoding="utf-8", errors="replace")

    def reply(word: str, content: Json) -> None:
        print(word, json.dumps(content), file=out, flush=True)

    try:
        file = LoadedFile(copy, path, wanted_members.split(","))
        reply("ready", file.describe(wanted_function))
    except Exception as error:
        import traceback

        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename != __file__]
        text = "".join(traceback.format_list(frames) + traceback.format_exception_only(type(error), error))
        return reply("refused", f"{os.path.basename(path)} does not load:\n{text.rstrip()}")

    call = is_hit = file.function_of("", "None")
    while header := requests.read(8):
        count, flags = struct.unpack("II", header)
        order = json.loads(requests.read(count)) if flags & ORDER else {}
        if "try" in order:
            reply("ready", [list(file.outcomes_of(expression, order["pairs"])) for expression in order["try"]])
        elif "use" in order:
            call, is_hit = file.function_of(COORDINATES, order["use"]), file.function_of("result", order["is_hit"])
            opening = file.test_opening(order["use"], order["is_hit"], order["point"])
            reply("ready", {"test": opening, "files": file.own_files()})
        elif flags & LINES:
            report_lines(file, call, struct.unpack("8d", requests.read(64)), out)
            reply("end", 1)
        else:
            reply("end", answer(file, call, is_hit, struct.iter_unpack("8d", requests.read(64 * count)), flags, out))


main()
