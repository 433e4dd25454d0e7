"""Runs inside gdb, and steps through a compiled function for one pair at a time. See README.md."""
import contextlib
import json
import math
import os
import struct

import gdb

MOST_EVENTS = 400
LISTS = 256  # the flag of a request whose count is of numbers
ENTRY = "segstep_call"


def describe(value, depth=0):
    kind = value.type.strip_typedefs()
    if kind.code == gdb.TYPE_CODE_FLT:
        number = float(value)
        return number if math.isfinite(number) else str(number)
    if kind.code == gdb.TYPE_CODE_BOOL:
        return bool(value)
    if kind.code in (gdb.TYPE_CODE_INT, gdb.TYPE_CODE_CHAR):
        return int(value)
    if kind.code in (gdb.TYPE_CODE_REF, gdb.TYPE_CODE_RVALUE_REF) or (kind.code == gdb.TYPE_CODE_PTR and depth == 0):
        return describe(value.referenced_value(), depth + 1)
    if kind.code == gdb.TYPE_CODE_ARRAY and depth < 4:
        return [describe(value[i], depth + 1) for i in range(min(kind.range()[1] + 1, 8))]
    name = str(kind.unqualified())
    is_plain = not name.startswith("std::") or name.startswith(("std::pair<", "std::array<"))
    if kind.code not in (gdb.TYPE_CODE_STRUCT, gdb.TYPE_CODE_UNION) or depth >= 4 or not is_plain:
        return str(value) if kind.code == gdb.TYPE_CODE_ENUM else "..."
    members = {}
    for field in [field for field in kind.fields() if hasattr(field, "bitpos") and not field.artificial][:8]:
        part = describe(value[field], depth + 1)
        members.update(part if isinstance(part, dict) and (field.is_base_class or not field.name) else {field.name: part})
        if kind.code == gdb.TYPE_CODE_UNION:
            break
    return members.get("_M_elems", members)


def variables(frame, furthest):
    """gdb shows a local before it is set, so one counts only once the call has run as far as its line."""
    symbols = []
    block = frame.block()
    while not block.is_static and not block.is_global:
        symbols += [symbol for symbol in block if symbol.is_argument or (symbol.is_variable and symbol.line <= furthest)]
        block = block.superblock
    found = {}
    for symbol in sorted(symbols, key=lambda symbol: symbol.line):
        try:
            found[symbol.name] = describe(symbol.value(frame))
        except gdb.error:
            found[symbol.name] = None
    return found


def file_of(frame):
    """Its source file, if that is the user's."""
    table = frame.find_sal().symtab
    name = os.path.abspath(table.fullname()) if table else ""
    is_of_system = name.startswith(("/usr/include/", "/usr/lib/")) or "\\include\\c++\\" in name or "-mingw32\\" in name
    return name if os.path.isfile(name) and not is_of_system else None


def stack():
    """The frames above our entry, innermost first; or None once that has returned."""
    frames, frame = [], gdb.newest_frame()
    while frame is not None and frame.name() != ENTRY:
        frames.append(frame)
        frame = frame.older()
    return frames if frame is not None else None


def is_constructor(frame):
    parts = (frame.name() or "").split("::")
    return len(parts) > 1 and parts[-1] == parts[-2].split("<")[0]


class Stepper:
    def __init__(self, out):
        self.out = out
        self.fresh = False  # the program can go on to another call
        self.signalled = False
        gdb.events.stop.connect(self.on_stop)
        for setting in ("confirm off", "startup-with-shell off", "disable-randomization off", "auto-solib-add off"):
            with contextlib.suppress(gdb.error):  # on Windows, gdb does not have them all
                run("set " + setting)
        run("skip -gfile /usr/include/*")
        run("break " + ENTRY)

    def on_stop(self, event):
        self.signalled = self.signalled or isinstance(event, gdb.SignalEvent)

    def trace(self, pair):
        run("continue" if self.fresh else "run for-gdb")
        self.fresh = self.signalled = False
        gdb.selected_inferior().write_memory(int(gdb.parse_and_eval("(unsigned long long) &segstep_pair")), pair)
        furthest = []  # the last line in the file that each open call has run
        callers = []  # the address to which each will return, which tells two calls on one line apart
        command = "step"
        for _ in range(MOST_EVENTS):
            run(command)
            command = "step"
            if self.signalled or gdb.selected_inferior().pid == 0:
                return
            frames = stack()
            if frames is None:
                self.fresh = True
                return
            own = [frame for frame in frames if file_of(frame)]
            if own and own[0] != frames[0]:
                command = "finish"  # which may land on the start of the next line, so that is looked at too
            elif own and not is_constructor(own[-1]):  # of an argument
                line = own[0].find_sal().line
                furthest = (furthest + [0] * len(own))[:len(own)]
                callers = (callers + [None] * len(own))[:len(own)]
                event = {"depth": len(own) - 1, "file": file_of(own[0]), "line": line, "function": own[0].name() or ""}
                if callers[-1] != own[0].older().pc():
                    callers[-1], furthest[-1], event["begins"] = own[0].older().pc(), 0, True
                event["vars"] = variables(own[0], furthest[-1])
                furthest[-1] = max(furthest[-1], line)
                print("line", json.dumps(event), file=self.out, flush=True)


def run(command):
    gdb.execute(command, to_string=True)


def main():
    requests, out = open(3, "rb"), open(4, "w")
    stepper = Stepper(out)
    print("ready", file=out, flush=True)
    while header := requests.read(8):
        count, flags = struct.unpack("II", header)
        try:
            stepper.trace(requests.read(8 * count if flags & LISTS else 64))
        except gdb.error as error:
            if gdb.selected_inferior().pid == 0:
                print("refused gdb cannot run it:", " ".join(str(error).split()), file=out)
        print("end 1", file=out, flush=True)


main()
