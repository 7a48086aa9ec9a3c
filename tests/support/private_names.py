"""An import-linter contract that keeps the private names of some libraries in one package.

ruff's SLF001 finds `other._name`. It cannot know what a class inherits, so this contract finds the
rest: a private import, and a subclass that reads, assigns or overrides a private name of its base.
The last two also happen by accident, when a widget picks a name that Textual already uses.
"""

import ast
import importlib
import inspect
import re
from functools import cache

from importlinter import Contract, ContractCheck, fields, output

_DEFINITION = re.compile(
    r"self\.(_[a-z]\w*)(?::[^=\n]+)? =|^    (?:async )?(?:def )?(_[a-z]\w*)", re.MULTILINE
)


class PrivateNamesContract(Contract):
    """Forbids the private names of `libraries` in all of `package`, except within `allowed`."""

    package = fields.StringField()
    allowed = fields.StringField()
    libraries = fields.ListField(subfield=fields.StringField())

    def check(self, graph, verbose):
        names = graph.find_descendants(self.package) - graph.find_descendants(self.allowed)
        uses = [
            f"{name}, line {line}: {private}"
            for name in sorted(names)
            for line, private in private_uses(importlib.import_module(name), self.libraries)
        ]
        return ContractCheck(kept=not uses, metadata={"uses": uses})

    def render_broken_contract(self, check):
        output.print_error(f"Only {self.allowed} may use these private names:")
        for use in check.metadata["uses"]:
            output.print_error(f"- {use}", bold=False)


def private_uses(module, libraries):
    """Lists the line and the name of each private name of the libraries that the module uses."""
    tree = ast.parse(inspect.getsource(module))
    uses = [
        (line, name)
        for line, name in _imports(tree)
        if name.partition(".")[0] in libraries and re.search(r"\._(?!_)", name)
    ]
    for node, subclass in _classes(tree, module):
        bases = [base for base in subclass.__mro__ if base.__module__.split(".")[0] in libraries]
        inherited = set().union(*map(_private_names_of, bases))
        uses += [(line, name) for line, name in _members(node) if name in inherited]
    return sorted(uses)


def _imports(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from ((node.lineno, alias.name) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from ((node.lineno, f"{node.module}.{alias.name}") for alias in node.names)


def _classes(scope, owner):
    """Yields the syntax tree and the object of each class in a module or in another class."""
    for node in scope.body:
        if isinstance(node, ast.ClassDef):
            yield node, getattr(owner, node.name)
            yield from _classes(node, getattr(owner, node.name))


def _members(class_node):
    """Yields the line and the name of what a class defines, and of each attribute that it uses."""
    for statement in class_node.body:
        if isinstance(statement, ast.FunctionDef | ast.AsyncFunctionDef):
            yield statement.lineno, statement.name
        elif isinstance(statement, ast.Assign | ast.AnnAssign):
            names = (node for node in ast.walk(statement) if isinstance(node, ast.Name))
            yield from ((name.lineno, name.id) for name in names)
    for node in ast.walk(class_node):
        if isinstance(node, ast.Attribute):
            yield node.lineno, node.attr


@cache
def _private_names_of(base):
    found = _DEFINITION.findall(inspect.getsource(base))
    return {assigned or defined for assigned, defined in found}
