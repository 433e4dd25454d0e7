"""Lists the functions and classes of a Python file, and watches what a function reads of its arguments."""

from __future__ import annotations

import sys
import types

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from segstep_harness import Json
    from segstep_loader import UsersFile

TAKES_ANY_NUMBER = 0x04  # the flag of a code object that has *args
MOST_WATCHED_CALLS = 24  # with other numbers each time, so that every early return is passed at least once
DEEPEST_MEMBER = 3


def names_in(code: types.CodeType) -> Iterator[str]:
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            yield from names_in(constant)


def describe_function(file: UsersFile, name: str, function: object, owner: str = "") -> dict[str, Json]:
    """A method's first parameter is its object. Of a function that is not written in Python, little is known."""
    is_bound = isinstance(function, types.MethodType)
    for wrapping in ("py_func", "__wrapped__", "__wrapped__"):
        function = getattr(function, wrapping, function)
    described: dict[str, Json] = {"name": name, "callee": name, "owner": owner, "scope": 0}
    described["own_name"] = str(getattr(function, "__name__", ""))
    code = getattr(function, "__code__", None)
    if not isinstance(code, types.CodeType):
        return {**described, "parameters": [], "required": 0, "takes_more": True, "line": 0, "mentions": []}
    parameters = code.co_varnames[is_bound : code.co_argcount]
    return {
        **described,
        "parameters": parameters,
        "required": max(len(parameters) - len(getattr(function, "__defaults__", None) or ()), 0),
        "takes_more": bool(code.co_flags & TAKES_ANY_NUMBER),
        "line": code.co_firstlineno if code.co_filename == file.path else 0,
        "mentions": sorted(set(names_in(code))),
    }


def functions_of(file: UsersFile) -> Iterator[dict[str, Json]]:
    """Those that it imports from the user's other files have the line 0."""
    modules = file.own_modules()
    for name, value in list(file.scope.items()):
        if not callable(value) or getattr(value, "__module__", None) not in modules:
            continue
        if not isinstance(value, type):
            yield describe_function(file, name, value)
            continue
        for key, member in vars(value).items():
            if isinstance(member, (staticmethod, classmethod)):
                yield describe_function(file, f"{name}.{key}", getattr(value, key))
            elif callable(member) and not isinstance(member, type) and not key.startswith("__"):
                yield describe_function(file, f"{name}.{key}", member, name)


def named_function(file: UsersFile, name: str) -> Iterator[dict[str, Json]]:
    try:
        function, owner = eval(name, file.scope), name.rpartition(".")[0]
        holder = eval(owner or "None", file.scope)
    except Exception:
        return
    kinds = [type(vars(base).get(name.rpartition(".")[2])) for base in getattr(holder, "__mro__", ())]
    is_method = bool(kinds) and staticmethod not in kinds and classmethod not in kinds
    if callable(function):
        yield describe_function(file, name, function, owner if is_method else "")


def parameters_of_class(file: UsersFile, made: type) -> dict[str, Json]:
    for method in ("__init__", "__new__"):
        described = describe_function(file, "", getattr(made, method))
        parameters, required = described["parameters"], described["required"]
        if isinstance(parameters, tuple) and isinstance(required, int):
            return {"parameters": parameters[1:], "required": max(required - 1, 0)}
    return {"parameters": [], "required": 0}


def makers_of(file: UsersFile) -> Iterator[Json]:
    """Gives the classes that might hold a point or a segment, by names that the file can use."""
    seen: set[type] = set()
    holders = {"": file.scope}
    holders.update({f"{key}.": vars(value) for key, value in file.scope.items() if isinstance(value, types.ModuleType)})
    holders.update({f"sys.modules[{name!r}].": vars(module) for name, module in file.own_modules().items()})
    for prefix, names in holders.items():
        for name, value in list(names.items()):
            if isinstance(value, type) and not issubclass(value, BaseException) and value not in seen:
                seen.add(value)
                is_own = value.__module__ == file.name
                kinds = (property, types.FunctionType)
                computed = tuple(key for key, member in vars(value).items() if is_own and isinstance(member, kinds))
                about: dict[str, Json] = {"name": prefix + name, "is_class": True, "own": is_own, "computed": computed}
                yield {**parameters_of_class(file, value), **about}
    if "numpy" in sys.modules:
        aliases = [prefix for prefix, names in holders.items() if names.get("__name__") == "numpy"]
        name = [*aliases, "sys.modules['numpy']."][0] + "array"
        yield {"name": name, "is_class": False, "own": True, "parameters": [], "required": 0, "computed": []}


def describe_file(file: UsersFile, wanted: str) -> Json:
    return {
        "functions": [*functions_of(file)],
        "named": [*named_function(file, wanted)],
        "scopes": [[*makers_of(file)]],
        "left_out": [{"file": path, "line": line, "error": error} for path, line, error in file.left_out],
        "files": [module.__file__ for module in file.own_modules().values()],
        "module": file.name,
        "root": file.root,
        "exports": [],
    }


class Watched(float):
    """A number that has every member and item, and notes which of them are read."""

    _path: tuple[str, ...]
    _read: dict[tuple[str, ...], bool]

    @staticmethod
    def at(path: tuple[str, ...], read: dict[tuple[str, ...], bool], seed: int) -> Watched:
        scrambled = pow(int.from_bytes(repr((path, seed)).encode(), "big"), 3, 1000003)
        watched = (WatchedList if seed < 0 else Watched)(scrambled % 97 + 1)
        watched.__dict__.update(_path=path, _read=read, _seed=seed)
        read.setdefault(path, True)
        return watched

    def _part(self, key: str) -> Watched:
        if len(self._path) > DEEPEST_MEMBER:
            raise LookupError(key)
        return Watched.at((*self._path, key), self._read, self.__dict__["_seed"])

    def __getattr__(self, name: str) -> Watched:
        if name.startswith("__"):
            raise AttributeError(name)
        return self._part("." + name)

    def __getitem__(self, key: object) -> Watched:
        if not isinstance(key, (str, int)):
            raise TypeError(key)
        return self._part(f"[{key!r}]")

    def __iter__(self) -> Iterator[Watched]:
        return iter((self[0], self[1]))

    def __call__(self, *arguments: object) -> Watched:
        """A getter is a member like any other. What a method with arguments gives is no part of the geometry."""
        self._read[self._path] = False
        path = (*self._path[:-1], self._path[-1] + "()")
        return Watched.at(path, {} if arguments else self._read, self.__dict__["_seed"])


class WatchedList(Watched):
    """It may be a list of vertices too. The negative seeds make these."""

    def __len__(self) -> int:
        self._part(".length")
        return 3

    def __getitem__(self, key: object) -> Watched:
        if not isinstance(key, slice):
            return super().__getitem__(key)
        len(self)
        return self

    def __add__(self, other: float) -> float:
        """Two slices of one list are joined to turn it round."""
        return self if other is self else super().__add__(other)


def report_of(read: dict[tuple[str, ...], bool]) -> str:
    return "\n".join(" ".join(path) for path, is_part in read.items() if is_part)


def lacks(function: Callable[..., object], *arguments: object) -> str:
    """Calls it, and gives a line for each member that it looked for in an argument and did not find."""
    read: dict[tuple[str, ...], bool] = {}

    def noting(value: object, path: tuple[str, ...]) -> object:
        if not isinstance(value, types.SimpleNamespace):
            return value

        class Noting(types.SimpleNamespace):
            def __getattr__(self, name: str) -> Watched:
                if name.startswith("__"):
                    raise AttributeError(name)
                return Watched.at((*path, "." + name), read, -1)

        return Noting(**{name: noting(part, (*path, "." + name)) for name, part in vars(value).items()})

    try:
        function(*(noting(value, (str(place),)) for place, value in enumerate(arguments)))
    except Exception:
        pass
    return report_of(read)


def watch(function: Callable[..., object], count: int, may_take_lists: bool = False) -> str:
    """Gives a line for each part of an argument that was read, such as "1 .start .x"."""
    read: dict[tuple[str, ...], bool] = {}
    has_returned = False
    for seed in range(MOST_WATCHED_CALLS):
        try:
            function(*(Watched.at((str(place),), read, ~seed if may_take_lists else seed) for place in range(count)))
            has_returned = True
        except Exception:
            if not has_returned and seed > 1:
                break
    return report_of(read)
