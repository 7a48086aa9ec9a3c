"""Imports a plug-in's code. That runs it, so only a worker, the toolkit or the debugger may."""

import ast
import hashlib
import importlib
import inspect
import linecache
import re
import sys
import tokenize
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import cache, cached_property
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType
from typing import Self

from cardhall.ai.protocol.bot import Bot
from cardhall.ai.workers.plug_in import Code, NoBot
from cardhall.engine import BadInput
from cardhall.engine.core.errors import unknown

MAX_SOURCE_CHARACTERS = 5_000_000
"""The limit on the length of a plug-in's source, together with its helper files."""


class Namespace(MetaPathFinder, Loader):
    """An import hook for one plug-in and its helpers: the files beside it that it imports.

    The helpers can be imported only while the namespace is `active`. Two plug-ins in one process
    can thus each have their own `helper.py`.
    """

    def __init__(self, code: Code) -> None:
        self._code = code
        self._folder = Path(code.place).parent if code.place.endswith(".py") else None
        self.helpers = dict(code.helpers)
        self._imported: dict[str, ModuleType] = {}
        self._library_path = list(sys.path)  # copied before the plug-in can add its own folder

    @contextmanager
    def active(self) -> Iterator[None]:
        """Makes the plug-in's helpers importable inside the block, and hides them after it."""
        if self in sys.meta_path:
            yield
            return
        sys.meta_path.insert(0, self)
        sys.modules.update(self._imported)
        try:
            yield
        finally:
            sys.meta_path.remove(self)
            for name in self._imported:
                sys.modules.pop(name, None)

    @cached_property
    def module(self) -> ModuleType:
        """Imports the plug-in's own module, which runs its code."""
        place, source = self._code.place, self._code.source
        if not self._folder:
            try:
                return importlib.import_module(place)
            except ModuleNotFoundError:
                # With the source at hand, go on: this may be a cluster machine that lacks the
                # module.
                if source is None:
                    raise
        digest = hashlib.sha256(f"{place}{source}".encode()).hexdigest()
        module = ModuleType(f"cardhall_plugin_{digest[:12]}")
        sys.modules[module.__name__] = module
        _run(module, place, source or "")
        return module

    @classmethod
    def read(cls, place: str) -> Self:
        """Makes the namespace for a file or a module, from its current source."""
        file = place if place.endswith(".py") else importlib.import_module(place).__file__
        source = read_source(Path(file)) if file and file.endswith(".py") else None
        namespace = cls(Code(place, source))
        namespace.gather_imports(source or "")
        return namespace

    @property
    def code(self) -> Code:
        """Returns the plug-in's source, with that of all helpers that have been found so far."""
        return replace(self._code, helpers=tuple(sorted(self.helpers.items())))

    def bot_classes(self) -> dict[str, type[Bot]]:
        with self.active():
            members = dict(vars(self.module))
        return {
            key: member
            for key, member in members.items()
            if inspect.isclass(member) and issubclass(member, Bot) and member is not Bot
        }

    def only_class_name(self) -> str:
        """Returns the name of the one bot class that the plug-in defines, or raises BadInput.

        A class that another of its bots inherits from does not count.
        """
        place, bots = self._code.place, self.bot_classes()
        own = {kind: key for key, kind in bots.items() if kind.__module__ == self.module.__name__}
        # A folder's bot.py may only import the bot from another file of that folder.
        if not own and Path(place).name == "bot.py":
            own = {kind: key for key, kind in bots.items() if kind.__module__ in self._imported}
        bases = {base for kind in own for base in kind.__mro__[1:]}
        names = [key for kind, key in own.items() if kind not in bases]
        if not names:
            raise NoBot("{place} defines no subclass of Bot.", place=place)
        if len(names) > 1:
            raise BadInput(
                "{place} defines several bots: {names}. Name one, as in {file}:{name}.",
                place=place,
                names=", ".join(names),
                file=Path(place).name,
                name=names[0],
            )
        return names[0]

    def find_class(self, name: str) -> type[Bot]:
        place, bots = self._code.place, self.bot_classes()
        if name not in bots:
            raise unknown("Unknown subclass of Bot in {place}: {name!r}.", name, bots, place=place)
        if inspect.isabstract(bots[name]):
            raise BadInput(
                "{name} in {place} needs a method choose(self, view, rng).", name=name, place=place
            )
        return bots[name]

    def gather_imports(self, source: str) -> None:
        """Reads the helpers that `source` imports, even inside a function that has not yet run."""
        with suppress(SyntaxError, ValueError):  # the import will report the error later
            for name in _imported_names(source):
                self._gather(name)

    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        self._gather(fullname)
        stem = fullname.replace(".", "/")
        is_package = any(file.startswith(f"{stem}/") for file in self.helpers)
        if not (is_package or f"{stem}.py" in self.helpers):
            return None
        file = f"{stem}/__init__.py" if is_package else f"{stem}.py"
        return ModuleSpec(fullname, self, origin=file, is_package=is_package)

    def exec_module(self, module: ModuleType) -> None:
        assert self._folder
        assert module.__spec__
        file = str(module.__spec__.origin)
        _run(module, str(self._folder / file), self.helpers.get(file, ""))
        self._imported[module.__name__] = module

    def _gather(self, name: str) -> None:
        """Reads the file or package of that name beside the plug-in, unless a library has it."""
        top = name.partition(".")[0]
        gathered = {file.partition("/")[0].removesuffix(".py") for file in self.helpers}
        if not self._folder or top in gathered or not re.fullmatch(r"[\w-]+", top):
            return
        file, package = self._folder / f"{top}.py", self._folder / top
        if (package / "__init__.py").is_file() or not file.is_file():
            files = sorted(package.rglob("*.py")) if package.is_dir() else []
        else:
            files = [file]
        if not files or self._is_library(top):
            return
        found = {}
        for path in files:
            found[path.relative_to(self._folder).as_posix()] = read_source(path)
            _check_size(path, [self._code.source or "", *self.helpers.values(), *found.values()])
        self.helpers |= found
        for source in found.values():
            self.gather_imports(source)

    def _is_library(self, name: str) -> bool:
        if name == "cardhall" or name in sys.stdlib_module_names:
            return True
        elsewhere = [entry for entry in self._library_path if Path(entry).resolve() != self._folder]
        found = PathFinder.find_spec(name, elsewhere)
        return bool(found and found.origin)


namespace_of = cache(Namespace)


def read_source(path: Path) -> str:
    try:
        with tokenize.open(path) as file:
            source = file.read(MAX_SOURCE_CHARACTERS + 1)
    except (OSError, SyntaxError, UnicodeError) as error:
        why = getattr(error, "strerror", str(error))
        raise BadInput("{path} cannot be read: {why}.", path=path, why=why) from error
    _check_size(path, [source])
    return source


def _imported_names(source: str) -> Iterator[str]:
    """Yields the modules that `source` imports, by statements or by `import_module` literals."""
    nodes = list(ast.walk(ast.parse(source)))
    importers = {"import_module", "__import__"}
    importers |= {
        n.asname or n.name for n in nodes if isinstance(n, ast.alias) and n.name in importers
    }
    for node in nodes:
        match node:
            case ast.Import(names=aliases):
                yield from (alias.name for alias in aliases)
            case ast.ImportFrom(module=str(name), level=0):
                yield name
            case ast.Call(func=ast.Name(id=call) | ast.Attribute(attr=call)) if call in importers:
                for argument in [*node.args, *(keyword.value for keyword in node.keywords)]:
                    if isinstance(argument, ast.Constant) and isinstance(argument.value, str):
                        yield argument.value


def _check_size(path: Path, sources: Iterable[str]) -> None:
    if sum(map(len, sources)) > MAX_SOURCE_CHARACTERS:
        raise BadInput(
            "With {path}, the plug-in's code is longer than the limit of {most:,} characters.",
            path=path,
            most=MAX_SOURCE_CHARACTERS,
        )


def _run(module: ModuleType, path: str, source: str) -> None:
    """Executes source code as the body of a module."""
    module.__file__ = path
    # Tracebacks show this text, even where the file is absent or has since been edited.
    linecache.cache[path] = (len(source), None, source.splitlines(keepends=True), path)
    exec(compile(source, path, "exec"), vars(module))
