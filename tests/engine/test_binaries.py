"""A copy of the engine with a binary that cannot load shows which of the two gets imported."""

import json
import os
import shutil
import subprocess
import sys
from importlib.machinery import EXTENSION_SUFFIXES

import pytest

from cardhall.engine import binaries
from tests.support.paths import ROOT

REPORT = """
from cardhall.engine import binaries
from cardhall.engine.core import rng
print(binaries.BUILD, "/", rng.__doc__)
"""


@pytest.fixture
def engine(tmp_path):
    folder = tmp_path / "cardhall" / "engine"
    shutil.copytree(ROOT / "engine", folder, ignore=shutil.ignore_patterns("*.so", "*.pyd"))
    (folder.parent / "__init__.py").touch()
    (folder / "core" / f"rng{EXTENSION_SUFFIXES[0]}").write_text("not a binary")
    (folder / binaries.STAMP).write_text(
        json.dumps(binaries.stamp(folder.parent, ["engine/core/rng.py"]))
    )
    return folder


def imported(engine, pure=""):
    done = subprocess.run(
        [sys.executable, "-c", REPORT],
        cwd=engine.parent.parent,
        env=os.environ | {"CARDHALL_PURE": pure},
        capture_output=True,
        text=True,
    )
    return done.stdout + done.stderr


def test_a_fresh_binary_is_used_unless_pure_python_is_asked_for(engine):
    assert f"rng{EXTENSION_SUFFIXES[0]}" in imported(engine).splitlines()[-1]
    assert imported(engine, pure="1").startswith("pure Python: CARDHALL_PURE is set / The gen")


def test_a_stale_binary_never_shadows_edited_source(engine):
    source = engine / "core" / "rng.py"
    source.write_text(source.read_text().replace("The generator", "Edited"))
    assert imported(engine).startswith(
        "pure Python: the source has changed since it was compiled / Edited"
    )


@pytest.mark.parametrize("text", [None, "", "[]", '{"format": 1, "sources": ["gone.py"]}'])
def test_a_binary_without_a_sound_stamp_is_passed_over(engine, text):
    (engine / binaries.STAMP).unlink()
    if text is not None:
        (engine / binaries.STAMP).write_text(text)
    assert imported(engine).startswith("pure Python")
