import gc
import json
import multiprocessing
import os
import secrets
import signal
from random import Random
from textwrap import indent

import pytest
import tomli_w
from click.testing import CliRunner
from hypothesis import settings
from textual import constants

from cardhall.ai.workers import worker
from cardhall.tournaments.storage import background
from cardhall.tui.cli import main
from cardhall.tui.friends.server import listening
from cardhall.tui.games import PRESENTERS
from tests.support import caches, tiny, waiting
from tests.support.paths import ROOT
from tests.support.processes import quickest_context
from tests.support.systems import ON_WINDOWS
from tests.support.tiny.screen import PRESENTER

# Any of these would change what the snapshots and tables show.
for name in ("NO_COLOR", "FORCE_COLOR", "TEXTUAL_THEME", "TERM_PROGRAM", "COLUMNS", "LINES"):
    os.environ.pop(name, None)
# Without byte code, each of the many processes that the tests start would compile every module.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
os.environ["LANGUAGE"] = "en"
# Under nohup, or in the background, the commands that tests start would ignore these signals.
if not ON_WINDOWS:
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
signal.signal(signal.SIGINT, signal.default_int_handler)
constants.COLOR_SYSTEM = "truecolor"
waiting.install()
caches.install()
gc.set_threshold(50_000, 20, 100)  # an app makes very many objects, and keeps most of them

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keeps every test away from the user's own config and data."""
    path = tmp_path / "home"
    path.mkdir()
    monkeypatch.setenv("CARDHALL_HOME", str(path))
    yield path
    background.wait()  # while the variable still points here


@pytest.fixture(autouse=True)
def no_flushing(monkeypatch):
    """No test cuts the power, so none needs to wait for the disk."""
    monkeypatch.setattr(os, "fsync", lambda descriptor: None)


@pytest.fixture(autouse=True)
def repeatable_deals(monkeypatch):
    """Gives a test the same "random" deals in every run, so that no test passes only by luck."""
    rng = Random(0)
    monkeypatch.setattr(secrets, "randbelow", rng.randrange)
    monkeypatch.setattr(secrets, "randbits", rng.getrandbits)


@pytest.fixture(autouse=True)
def loopback_only(monkeypatch):
    """Even where a test, or random input, picks "Others on my network"."""
    bind = listening._bind
    monkeypatch.setattr(
        listening, "_bind", lambda host, port: bind(host.replace("0.0.0.0", "127.0.0.1"), port)
    )


@pytest.fixture(autouse=True)
def forked_workers(monkeypatch):
    monkeypatch.setattr(worker, "_SPAWN", quickest_context())


@pytest.fixture
def spawned_workers(forked_workers, monkeypatch):
    """Starts each worker as a new interpreter, as the product does."""
    monkeypatch.setattr(worker, "_SPAWN", multiprocessing.get_context("spawn"))


@pytest.fixture
def cardhall():
    """Runs a command line. Strings are split at spaces; paths stay whole."""

    def run(*parts, status=0):
        words = [w for part in parts for w in (part.split() if isinstance(part, str) else [part])]
        result = CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)
        assert result.exit_code == status, result.output
        return json.loads(result.stdout) if "--json" in words and not status else result

    return run


@pytest.fixture
def plug_in(home):
    """Adds a bot from tests/support/plugins.py to the user's config."""

    def add(name, kind, **values):
        table = {"strategy": f"{ROOT / 'tests' / 'support' / 'plugins.py'}:{kind}", **values}
        with (home / "config.toml").open("a", encoding="utf-8") as file:
            file.write(tomli_w.dumps({"bots": {name: table}}))

    return add


@pytest.fixture
def third_game(spawned_workers, monkeypatch):
    """Registers Tricks, here and in worker processes."""
    tiny.register(monkeypatch.setitem)
    monkeypatch.setitem(PRESENTERS, "tricks", PRESENTER)
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(tiny.SITE), str(ROOT)]))


@pytest.fixture
def own_bot(home):
    """Writes a plug-in in a folder of its own, from the body of its `choose`, and names it."""

    def add(name, choose="return view.legal_actions()[-1]", top="", trusted=False, **files):
        (folder := home / name).mkdir(exist_ok=True)
        head = "from cardhall.ai import Bot\nclass It(Bot):\n    def choose(self, view, rng):\n"
        (folder / "bot.py").write_text(f"{top}\n{head}{indent(choose, ' ' * 8)}\n")
        for file, source in files.items():
            (folder / f"{file}.py").write_text(source)
        with (home / "config.toml").open("a", encoding="utf-8") as config:
            config.write(f'[bots.{name}]\nstrategy = "{name}/bot.py:It"\n')
            config.write("trusted = true\n" if trusted else "")
        return folder

    return add
