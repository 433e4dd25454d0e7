"""Imports the user's Python file one statement at a time, so that it gives its definitions and runs no main loop."""

from __future__ import annotations

import ast
import importlib
import importlib.machinery
import importlib.util
import os
import signal
import sys
import threading
import types

TYPE_CHECKING = False  # importing `typing` would add a tenth to the time that it takes to start
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

# What libraries of games and windows call the function that runs until the window is closed.
LIBRARY_LOOPS = {"mainloop", "main_loop", "run", "go", "done", "exec", "exec_", "exitonclick", "serve_forever"}
SECONDS_FOR_A_STATEMENT = 5  # that defines nothing. It ends a main loop that could not be told by its looks.
MAIN_THREAD = threading.get_ident()
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)


class TookTooLong(BaseException):
    """It is no Exception, so that a game's own handler lets it pass."""


def message_of(error: BaseException) -> str:
    return " ".join(f"{type(error).__name__}: {error}".split()).rstrip(":")[:200]


def is_source(file: str) -> bool:
    return file.lower().endswith((".py", ".pyw"))


def last_name(node: ast.AST) -> str:
    return node.id if isinstance(node, ast.Name) else node.attr if isinstance(node, ast.Attribute) else ""


def nodes_that_run(node: ast.AST) -> Iterator[ast.AST]:
    yield node
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, (*DEFINITIONS, ast.Lambda)):
            yield from nodes_that_run(child)


class MainLoops:
    """Tells the statements that start a main loop: one that runs for ever, or until a flag is changed."""

    def __init__(self, tree: ast.Module) -> None:
        self.tree = tree
        self.nodes: list[ast.AST] = []

    def all_nodes(self) -> list[ast.AST]:
        self.nodes = self.nodes or list(ast.walk(self.tree))
        return self.nodes

    def is_flag(self, name: str) -> bool:
        return any(
            isinstance(node, ast.Assign)
            and isinstance(node.value, ast.Constant)
            and isinstance(node.value.value, bool)
            and name in map(last_name, node.targets)
            for node in self.all_nodes()
        )

    def is_loop(self, node: ast.AST) -> bool:
        if not isinstance(node, (ast.While, ast.For)):
            return False
        called = {last_name(each.func) for each in nodes_that_run(node) if isinstance(each, ast.Call)}
        if called & {"sleep", "tick", "input"}:
            return True
        if isinstance(node, ast.For):
            return False
        test = node.test.operand if isinstance(node.test, ast.UnaryOp) else node.test
        return isinstance(test, (ast.Constant, ast.Call)) or self.is_flag(last_name(test))

    def calls_loop(self, node: ast.AST, seen: set[str]) -> bool:
        for name in {last_name(each.func) for each in nodes_that_run(node) if isinstance(each, ast.Call)} - seen:
            seen.add(name)
            own = [each for each in self.all_nodes() if isinstance(each, DEFINITIONS) and each.name == name]
            if (name in LIBRARY_LOOPS and not own) or any(self.starts_in(each, seen) for each in own):
                return True
        return False

    def starts_in(self, node: ast.AST, seen: set[str]) -> bool:
        """A call counts only if its result is dropped, since an algorithm may have a `while True` too."""
        return any(
            self.is_loop(each) or (isinstance(each, ast.Expr) and self.calls_loop(each, seen))
            for each in nodes_that_run(node)
        )

    def is_started_by(self, statement: ast.stmt) -> bool:
        only_as_program = isinstance(statement, ast.If) and "__name__" in map(last_name, ast.walk(statement.test))
        return not isinstance(statement, DEFINITIONS) and not only_as_program and self.starts_in(statement, set())


def ring() -> None:
    """Interrupts the main thread, even while it waits."""
    if sys.platform == "win32":
        signal.raise_signal(signal.SIGINT)
    else:
        signal.pthread_kill(MAIN_THREAD, signal.SIGINT)


def interrupt(_signal: int, _frame: types.FrameType | None) -> None:
    raise TookTooLong(f"it was still running after {SECONDS_FOR_A_STATEMENT} s")


class StatementLoader(importlib.machinery.SourceFileLoader):
    """Finds and loads the user's file, and also those beside it, which may have main loops too."""

    def __init__(self, name: str, path: str, source: bytes, left_out: list[tuple[str, int, str]]) -> None:
        super().__init__(name, path)
        self.tree, self.left_out = ast.parse(source, path), left_out
        compile(self.tree, path, "exec", dont_inherit=True)  # some syntax errors show only now

    def exec_module(self, module: types.ModuleType) -> None:
        loops = MainLoops(self.tree)
        body = self.tree.body
        futures: list[ast.stmt] = [s for s in body if isinstance(s, ast.ImportFrom) and s.module == "__future__"]
        for statement in body:
            if loops.is_started_by(statement):
                self.left_out.append((self.path, statement.lineno, ""))
                continue
            code = compile(ast.Module([*futures, statement], []), self.path, "exec", dont_inherit=True)
            alarm = threading.Timer(SECONDS_FOR_A_STATEMENT, ring)
            if isinstance(statement, (ast.Expr, ast.While, ast.For)):
                alarm.start()
            try:
                exec(code, vars(module))
            except (Exception, SystemExit, TookTooLong) as error:
                self.left_out.append((self.path, statement.lineno, message_of(error)))
            alarm.cancel()


class UsersFile:
    """The user's file, loaded as an import would load it, within its package if it has one."""

    def __init__(self, source: bytes, path: str, copies: dict[str, str]) -> None:
        self.path = path
        self.copies = copies  # for some other files, the edited copy that is read in their place
        self.left_out: list[tuple[str, int, str]] = []  # a file, a line, and its error, which is empty for a main loop
        folder, stem = os.path.dirname(path), os.path.splitext(os.path.basename(path))[0]
        self.loader = StatementLoader(stem, path, source, self.left_out)
        levels = max((s.level for s in self.loader.tree.body if isinstance(s, ast.ImportFrom)), default=0)
        self.root = folder
        package: list[str] = []
        while len(package) < levels or os.path.exists(os.path.join(self.root, "__init__.py")):
            self.root, name = os.path.split(self.root)
            package.insert(0, name.replace(".", "_"))
        self.own_folder = os.path.join(self.root, package[0]) if package else folder
        is_standard = not package and (stem in sys.modules or stem in getattr(sys, "stdlib_module_names", ()))
        parts = package if package and stem == "__init__" else [*package, stem.replace(".", "_") + "_" * is_standard]
        self.name = self.loader.name = ".".join(parts)
        sys.path[:] = [*sys.path[1:], folder] if is_standard else [self.root, *sys.path[1:], folder]
        sys.meta_path.insert(0, self)
        signal.signal(signal.SIGINT, interrupt)
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", MPLBACKEND="Agg")  # so no window opens
        for count in range(1, len(parts)):
            self.import_package(parts[:count])
        self.scope = vars(importlib.import_module(self.name))

    def import_package(self, parts: Sequence[str]) -> None:
        """The file may do without what its package's `__init__` does."""
        name, folder = ".".join(parts), os.path.join(self.root, *parts)
        try:
            if folder in importlib.import_module(name).__path__:
                return
        except Exception:
            pass
        sys.modules[name] = types.ModuleType(name)
        sys.modules[name].__path__ = [folder]

    def is_own(self, file: str) -> bool:
        is_library = "-packages" in file[len(self.own_folder) :] or file.startswith(os.path.dirname(os.__file__))
        is_beside = file.startswith(self.own_folder + os.sep) and os.path.dirname(file) != os.path.dirname(__file__)
        return file == self.path or (is_beside and not is_library)

    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: types.ModuleType | None = None
    ) -> importlib.machinery.ModuleSpec | None:
        if fullname == self.name:
            return importlib.util.spec_from_file_location(fullname, self.path, loader=self.loader)
        spec = importlib.machinery.PathFinder.find_spec(fullname, path, target)
        file = spec.origin if spec and spec.origin and fullname not in sys.builtin_module_names else ""
        if not spec or not is_source(file) or not self.is_own(file):
            return None
        # Python checks a cached file only to the second, so it would miss a quick save.
        is_cached = os.path.exists(spec.cached or "") and os.path.getmtime(spec.cached or "") > os.path.getmtime(file)
        if file in self.copies or (not is_cached and (path is None or os.path.exists(spec.cached or ""))):
            with open(self.copies.get(file, file), "rb") as stream:
                spec.loader = StatementLoader(fullname, file, stream.read(), self.left_out)
        return spec

    def own_modules(self) -> dict[str, types.ModuleType]:
        files = {name: getattr(module, "__dict__", {}).get("__file__") or "" for name, module in sys.modules.items()}
        return {name: sys.modules[name] for name, file in files.items() if self.is_own(file) and is_source(file)}
