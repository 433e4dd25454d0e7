"""Makes the calls that it is given to a Python file's functions, and reports results and lines. See README.md."""

from __future__ import annotations

import builtins
import json
import math
import os
import struct
import sys
import time
import types

from segstep_loader import UsersFile, message_of
from segstep_survey import describe_file, lacks, watch
from segstep_tokens import tokens_of

TYPE_CHECKING = False  # importing `typing` would add a tenth to the time that it takes to start
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
    from typing import SupportsFloat, TextIO, TypeAlias, TypeGuard

    from _typeshed import TraceFunction

    Json: TypeAlias = "bool | float | str | Sequence[Json] | Mapping[str, Json] | None"
    Call: TypeAlias = Callable[..., object]
    Pair: TypeAlias = Sequence[float] | tuple[list[float], list[float]]

COORDINATES = "x1, y1, x2, y2, u1, v1, u2, v2"
STOP_AT_HIT, EACH_AT_ONCE, LINES, ORDER, DESCRIBE, HARMLESS, SWITCHES, TOKENS = 1, 2, 4, 8, 16, 32, 64, 128
LISTS = 256
MOST_EVENTS = 2000  # a longer run is taken for an endless loop
MOST_THROWS_AT_FIRST = 4
MOST_CONTAINERS = 12  # in the description of one result
GETTERS = ("x", "y", "z", "X", "Y", "name", "hit", "intersects", "found", "point", "intersection", "position", "pos")
HARMFUL_EVENTS = ("os.", "shutil.", "subprocess.", "socket.", "webbrowser.", "sqlite3.", "tempfile.")


def is_truth_value(value: object) -> bool:
    return type(value).__name__ in ("bool", "bool_")  # the second is numpy's


def is_number(value: object) -> TypeGuard[SupportsFloat]:
    is_other = is_truth_value(value) or hasattr(value, "__len__") or isinstance(value, complex)
    return hasattr(value, "__float__") and not is_other


def is_sequence(value: object) -> TypeGuard[Sequence[object]]:
    return hasattr(value, "__len__") and hasattr(value, "__getitem__") and not isinstance(value, (str, dict))


def members_of(value: object) -> dict[str, object]:
    """Reading a property runs code, so only the usual ones are read. Each key is the text that reads its member."""
    if isinstance(value, dict):
        return {f"@[{key!r}]": part for key, part in list(value.items())[:12] if isinstance(key, (str, int))}
    if isinstance(value, complex):
        return {"@.real": value.real, "@.imag": value.imag}
    members: dict[str, object] = {}
    if is_sequence(value):
        members = {f"@[{place}]": item for place, item in zip(range(4), value)}
    stored = [*getattr(value, "__dict__", ()), *getattr(value, "__slots__", ())]
    for name in () if members else dict.fromkeys([*GETTERS, *stored[:12], "getX", "getY", "get_x", "get_y"]):
        part = getattr(value, name, members)
        if callable(part) and name[-1] in "xyXY" and name not in stored:
            members[f"@.{name}()"] = part()
        elif part is not members and not callable(part) and not name.endswith("_"):
            members[f"@.{name}"] = part
    return members


def describe_result(value: object, containers: list[object], depth: int = 0) -> Json:
    if value is None or isinstance(value, str):
        return value and value[:8000]
    if is_truth_value(value):
        return bool(value)
    if is_number(value):
        number = float(value)
        return number if math.isfinite(number) else {"": str(number)}
    described: dict[str, Json] = {"": "list" if is_sequence(value) else "object" if value else "false object"}
    if depth == 3 or len(containers) == MOST_CONTAINERS:
        return {"": "object"}
    containers.append(value)
    for key, part in members_of(value).items():
        described[key] = describe_result(part, containers, depth + 1)
    return described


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


def report_lines(file: UsersFile, call: Call, pair: Pair, out: TextIO) -> None:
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
            code = frame.f_code
            send(dict(frame.f_locals), {"file": code.co_filename, "line": frame.f_lineno, "function": code.co_name})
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


def set_switches(most_looks: int, *numbers: int) -> None:
    """A copy with many edits in it asks which are switched on. If it asks too often, it is in an endless loop."""
    switched_on, looks = frozenset(numbers), iter(range(most_looks))

    def is_on(number: int) -> bool:
        if next(looks, None) is None or number == 0:
            raise KeyboardInterrupt("stopped by segstep")
        return number in switched_on

    vars(builtins)["segstep_on"] = is_on


class Caller:
    """Makes the call of the latest order."""

    def __init__(self, file: UsersFile, out: TextIO) -> None:
        self.file, self.out = file, out
        self.must_be_harmless = self.is_guarded = False
        self.call = self.is_hit = self.point_of = self.function_of("", "None")

    def function_of(self, parameters: str, expression: str) -> Call:
        """Our own names come as arguments, so that the file's scope stays as it is."""
        ours = {"SimpleNamespace": types.SimpleNamespace, "sys": sys, "segstep_watch": watch, "segstep_lacks": lacks}
        ours = {name: value for name, value in ours.items() if name not in self.file.scope}
        try:
            function: Call = eval(f"lambda {', '.join(ours)}: lambda {parameters}: ({expression}\n)", self.file.scope)(
                **ours
            )
        except SyntaxError:
            return lambda *_: compile(expression, "the call", "eval")
        return function

    def take_order(self, order: dict[str, str]) -> None:
        self.call = self.function_of(order.get("over", COORDINATES), order["call"])
        if "is_hit" in order:
            self.is_hit = self.function_of("result", order["is_hit"])
            self.point_of = self.function_of("result", order["point"] or "None")

    def refuse_harm(self, event: str, arguments: tuple[object, ...]) -> None:
        if not self.must_be_harmless or event in ("os.listdir", "os.scandir"):
            return
        writes = event == "open" and isinstance(arguments[2], int) and arguments[2] & (os.O_WRONLY | os.O_RDWR)
        if writes or event.startswith(HARMFUL_EVENTS):
            raise PermissionError("it reaches outside its process, so it is called only if you name it")

    def set_guard(self, must_be_harmless: bool) -> None:
        if must_be_harmless and not self.is_guarded:
            self.is_guarded = True
            sys.addaudithook(self.refuse_harm)
        self.must_be_harmless = must_be_harmless

    def describe(self, pairs: Iterable[Pair]) -> None:
        throws = 0
        for done, pair in enumerate(pairs):
            try:
                line = f"gave {done} {json.dumps({'result': describe_result(self.call(*pair), [])})}\n"
            except BaseException as error:
                line, throws = f"threw {done} {message_of(error)}\n", throws + 1
            self.out.write(line)
            self.out.flush()
            if throws == done + 1 == MOST_THROWS_AT_FIRST:
                break

    def hit_line(self, result: object, place: int) -> str:
        try:
            if not self.is_hit(result):
                return ""
        except (AttributeError, LookupError, TypeError, ValueError):
            pass  # it is of a kind that the first results did not show, and is neither None nor False
        try:
            point = self.point_of(result)
            if isinstance(point, tuple):
                return f"hit {place} {float(point[0])!r} {float(point[1])!r}\n"
        except (AttributeError, LookupError, TypeError, ValueError):
            pass
        return f"hit {place}\n"

    def answer(self, pairs: Iterable[Pair], flags: int) -> int:
        """Gives the number of pairs that it has answered."""
        call, out, done, clock = self.call, self.out, 0, time.monotonic
        due = 0 if flags & EACH_AT_ONCE else clock() + 0.1
        for pair in pairs:
            try:
                result = call(*pair)
                if result is not None and result is not False and (line := self.hit_line(result, done)):
                    out.write(line)
                    if flags & STOP_AT_HIT:
                        return done + 1
            except BaseException as error:
                print("threw", done, message_of(error), file=out)
            done += 1
            if clock() > due:
                print("done", done, file=out, flush=True)
                due = due and clock() + 0.1
        return done


def lists_in(data: bytes) -> Iterator[Pair]:
    numbers, at = list(struct.unpack(f"{len(data) // 8}d", data)), 0
    while at < len(numbers):
        middle = at + 2 + int(numbers[at])
        end = middle + int(numbers[at + 1])
        yield numbers[at + 2 : middle], numbers[middle:end]
        at = end


def main() -> None:
    copy, path, wanted_function, *other_copies = sys.argv[1:]
    sys.argv, sys.dont_write_bytecode = [path], True
    requests, out = open(3, "rb"), open(4, "w", encoding="utf-8", errors="replace")

    def reply(word: str, content: Json) -> None:
        print(word, json.dumps(content), file=out, flush=True)

    set_switches(sys.maxsize)
    try:
        with open(copy, "rb") as stream:
            file = UsersFile(stream.read(), path, dict(zip(other_copies[::2], other_copies[1::2])))
    except (SyntaxError, ValueError) as error:
        import traceback

        text = "".join(traceback.format_exception_only(type(error), error))
        return reply("refused", f"{os.path.basename(path)} does not load:\n{text.rstrip()}")
    reply("ready", describe_file(file, wanted_function))

    caller = Caller(file, out)
    while header := requests.read(8):
        count, flags = struct.unpack("II", header)
        if flags & ORDER:
            caller.take_order(json.loads(requests.read(count)))
            continue
        if flags & SWITCHES:
            set_switches(*struct.unpack(f"{count}I", requests.read(4 * count)))
            continue
        if flags & TOKENS:
            out.writelines(tokens_of(requests.read(count).partition(b"\0")[2]))
            reply("end", 0)
            continue
        data = requests.read((8 if flags & LISTS else 64) * count)
        pairs = lists_in(data) if flags & LISTS else struct.iter_unpack("8d", data)
        caller.set_guard(bool(flags & HARMLESS))
        if flags & LINES:
            report_lines(file, caller.call, next(pairs), out)
        elif flags & DESCRIBE:
            caller.describe(pairs)
        else:
            count = caller.answer(pairs, flags)
        caller.set_guard(False)
        reply("end", count)


main()
