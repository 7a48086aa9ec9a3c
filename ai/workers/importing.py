"""Imports a plug-in's code. That runs it, so only a worker, the toolkit or the debugger may."""

import hashlib
import importlib
import linecache
import re
import sys
import tokenize
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache, cached_property
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType
from typing import Self

from cardhall.ai.workers.classes import LoadedPlugIn
from cardhall.ai.workers.modules import find_module, imported_names
from cardhall.ai.workers.naming import is_python_file
from cardhall.ai.workers.plug_in import Code
from cardhall.engine import BadInput

MAX_SOURCE_CHARACTERS = 5_000_000
"""The limit on the length of a plug-in's source, together with its helper files."""


class Namespace(MetaPathFinder, Loader):
    """An import hook for one plug-in and its helpers: the files beside it that it imports.

    The helpers can be imported only while the namespace is `active`. Two plug-ins in one process
    can thus each have their own `helper.py`.
    """

    def __init__(self, code: Code) -> None:
        self._code = code
        self._folder = Path(code.place).parent if is_python_file(code.place) else None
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
        """Makes the namespace for a file or a module from its current source, and runs no code."""
        file = Path(place) if is_python_file(place) else find_module(place).file
        source = read_source(file) if file and is_python_file(file.name) else None
        namespace = cls(Code(place, source))
        namespace.gather_imports(source or "")
        return namespace

    @property
    def code(self) -> Code:
        """Returns the plug-in's source, with that of all helpers that have been found so far."""
        return replace(self._code, helpers=tuple(sorted(self.helpers.items())))

    def load(self) -> LoadedPlugIn:
        """Imports the plug-in, if that has not been done yet."""
        with self.active():
            return LoadedPlugIn(self._code.place, self.module, self._imported)

    def gather_imports(self, source: str) -> None:
        """Reads the helpers that `source` imports, even inside a function that has not yet run."""
        for name in imported_names(source):
            self.gather(name)

    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        self.gather(fullname)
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

    def gather(self, name: str) -> None:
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
