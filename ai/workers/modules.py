"""Finds the modules that some code imports, and the file of a module, without running either."""

import ast
from collections.abc import Iterator
from contextlib import suppress
from importlib.machinery import PathFinder
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from cardhall.engine import BadInput


class InstalledModule(NamedTuple):
    """The place of a module that Python can import."""

    file: Path | None
    """The module's file, or None if it has none."""
    package: Path | None
    """The folder of the outermost package that the module is in, or else the module's file."""


def find_module(name: str) -> InstalledModule:
    """Looks for a module as an import would, but without running the packages above it."""
    top, *rest = name.split(".")
    found = [find_spec(top) if top.isidentifier() else None]
    for part in rest:
        folders = found[-1] and found[-1].submodule_search_locations
        found.append(PathFinder.find_spec(part, list(folders)) if folders else None)
    if not found[-1]:
        raise BadInput("{place} cannot be loaded: there is no such module.", place=name)
    files = [Path(str(each.origin)) for each in found if each and each.has_location]
    if not found[-1].has_location:
        return InstalledModule(None, None)
    return InstalledModule(files[-1], files[0].parent if files[0].stem == "__init__" else files[0])


def imported_names(source: str, *, with_members: bool = False) -> list[str]:
    """Lists the modules that `source` imports, by statements or by `import_module` literals.

    `with_members` adds `a.b` for `from a import b`, since that may be a module too.
    """
    with suppress(SyntaxError, ValueError, RecursionError):  # the import will report the error
        return list(_imports_in(list(ast.walk(ast.parse(source))), with_members))
    return []


def _imports_in(nodes: list[ast.AST], with_members: bool) -> Iterator[str]:
    importers = {"import_module", "__import__"}
    importers |= {
        n.asname or n.name for n in nodes if isinstance(n, ast.alias) and n.name in importers
    }
    for node in nodes:
        match node:
            case ast.Import(names=aliases):
                yield from (alias.name for alias in aliases)
            case ast.ImportFrom(module=str(name), names=members, level=0):
                yield name
                yield from (f"{name}.{member.name}" for member in members if with_members)
            case ast.Call(func=ast.Name(id=call) | ast.Attribute(attr=call)) if call in importers:
                for argument in [*node.args, *(keyword.value for keyword in node.keywords)]:
                    if isinstance(argument, ast.Constant) and isinstance(argument.value, str):
                        yield argument.value
