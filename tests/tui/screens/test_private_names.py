"""Textual keeps its own state in private attributes, which a subclass can overwrite unawares."""

import importlib
import inspect
import re
from functools import cache

import pytest
from textual.dom import DOMNode

from tests.support.paths import ROOT

FILES = [*(ROOT / "tui").glob("screens/**/*.py"), *(ROOT / "tui").glob("widgets/*.py")]


@cache
def private_names(kind):
    source = inspect.getsource(kind)
    found = re.findall(
        r"self\.(_[a-z]\w*)(?::[^=\n]+)? =|^    (?:async )?(?:def )?(_[a-z]\w*)", source, re.M
    )
    return {assigned or defined for assigned, defined in found}


@pytest.mark.parametrize("file", FILES, ids=lambda file: f"{file.parent.name}.{file.stem}")
def test_no_screen_or_widget_takes_a_private_name_of_textuals(file):
    module = importlib.import_module(
        ".".join(["cardhall", *file.relative_to(ROOT).with_suffix("").parts])
    )
    for kind in vars(module).values():
        if (
            inspect.isclass(kind)
            and issubclass(kind, DOMNode)
            and kind.__module__ == module.__name__
        ):
            bases = [base for base in kind.__mro__ if base.__module__.startswith("textual")]
            assert private_names(kind) & set().union(*map(private_names, bases)) == set(), kind
