"""What pyproject.toml promises of libraries and of Python is true. It needs a package index."""

import json
import os
import shutil
import subprocess
import sys
import tomllib

import pytest

from tests.support.paths import ROOT
from tests.support.pythons import newest_python

pytestmark = pytest.mark.slow
OPEN_THE_LAB = """
from cardhall.tui.app import Cardhall
from cardhall.tui.preferences import load_config

async def visit(pilot):
    await pilot.press("b", "l")
    pilot.app.exit(type(pilot.app.screen).__name__)

print(Cardhall(*load_config()).run(headless=True, auto_pilot=visit))
"""


def install_and_duel(python, folder, requirements=(), pure=""):
    """From a copy of the checkout, so that the build leaves nothing in it."""
    built = shutil.ignore_patterns(".*", "build", "*.so", "*.egg-info", "compiled.*", "tests")
    source, programs = shutil.copytree(ROOT, folder / "source", ignore=built), folder / "venv/bin"
    subprocess.run([python, "-m", "venv", folder / "venv"], check=True)

    def call(program, *words):
        environment = os.environ | {"CARDHALL_PURE": pure}
        return subprocess.check_output([programs / program, *words], cwd=folder, env=environment)

    call("pip", "install", "--quiet", source, *requirements)
    duel = call("cardhall", "duel", "pharao", "master", "hasty", "--deals", "1", "--json")
    assert json.loads(duel)["faults"] == 0
    return call


def test_the_lowest_declared_versions_play_a_duel_tune_and_open_the_app(tmp_path):
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    lowest = [each.partition(",")[0].replace(">=", "==") for each in declared]
    call = install_and_duel(sys.executable, tmp_path, lowest, pure="1")
    tuned = call("cardhall", "tune", "primo", "hasty", "--param", "gaps", "--games", "40", "--json")
    assert json.loads(tuned)["games"] == 40
    assert call("python", "-c", OPEN_THE_LAB).strip() == b"LabScreen"


def test_the_newest_python_compiles_it_and_plays_a_duel(tmp_path):
    if not (python := newest_python()):
        pytest.skip("this machine has no Python newer than 3.11")
    call = install_and_duel(python, tmp_path)
    assert int(call("python", "-c", "import sys; print(sys.version_info.minor)")) > 11
    assert b"(compiled)" in call("cardhall", "--version")
