"""Whatever a plug-in does harms only itself."""

import hashlib
import json
import os
import re
import shutil
import sys
from random import Random

import pytest

from cardhall.engine import new_game
from cardhall.tournaments.config.merged import Config
from tests.support.paths import SAMPLES
from tests.support.runs import logged

ONE_DEAL = "--deals 1 --workers 1 --json --out"
FIRST, LAST = "def pick(actions): return actions[0]", "def pick(actions): return actions[-1]"
USES_HELPER = "import helper\nreturn helper.pick(view.legal_actions())"


@pytest.mark.parametrize(
    ("top", "reason"),
    [
        ("def (", "SyntaxError"),
        ("input('Level? ')", "EOFError"),
        ("import os; os._exit(0)", "process ended with status 0"),
        ("import sys; sys.exit('no')", "SystemExit: no"),
        ("while True: pass", "took more than 1 s"),
    ],
)
def test_one_that_cannot_be_imported_stops_only_what_uses_it(
    cardhall, own_bot, monkeypatch, top, reason
):
    if "while" in top:
        monkeypatch.setattr("cardhall.ai.workers.inspection.IMPORT_SECONDS", 1)
    own_bot("bad", top=top)
    assert reason in cardhall("duel primo bad greedy", status=2).stderr
    assert re.search(rf"line 2: \[bots.bad\].*{reason}", cardhall("config check", status=2).stderr)
    assert cardhall("config show --json")["bots"]["bad"]


def test_a_broken_bot_is_listed_and_not_even_imported_for_other_bots(cardhall, own_bot, home):
    folder = own_bot("bad", top="open(__file__ + '.ran', 'w'); 1 / 0", trusted=True)
    (home / "saved.toml").write_text('[bots.tuned]\nstrategy = "lookahead"\ngone = 1')
    assert cardhall("duel primo greedy random --deals 1 --workers 1 --json")["faults"] == 0
    assert not (folder / "bot.py.ran").exists()
    listed = cardhall("bots --json")
    reasons = {each["bot"]: each["reason"] for each in listed["broken"]}
    assert "ZeroDivisionError" in reasons.pop("bad")
    assert "Unknown parameter 'gone'" in reasons.pop("tuned")
    assert (reasons, "greedy" in [each["bot"] for each in listed["bots"]]) == ({}, True)


def test_even_a_trusted_one_is_never_imported_in_cardhalls_own_process(cardhall, own_bot, tmp_path):
    top = "import os; print(os.getpid(), file=open(__file__ + '.pids', 'a'))"
    folder = own_bot("it", top=top, trusted=True)
    cardhall("duel primo it greedy", ONE_DEAL, tmp_path / "run")
    pids = (folder / "bot.py.pids").read_text().split()
    assert (len(pids), str(os.getpid()) in pids) == (2, False)


@pytest.mark.parametrize(
    ("answer", "kind"),
    [
        ("str(view.legal_actions()[-1]).upper() + ' '", None),
        ("None", "illegal"),
        ("view.legal_actions()", "illegal"),
        ("type(view.legal_actions()[-2])((None,))", "illegal"),
        ("type('Odd', (), {'__repr__': lambda _: 1 / 0})()", "illegal"),
        ("'end\\nend'", "illegal"),
        ("{}[f'{[view] * 6000}']", "exception"),
    ],
)
def test_whatever_it_returns_is_an_action_or_a_forfeit(cardhall, own_bot, tmp_path, answer, kind):
    own_bot("it", f"return {answer}")
    cardhall("duel primo it greedy", ONE_DEAL, tmp_path)
    assert {game.get("fault", {}).get("kind") for game in logged(tmp_path).values()} == {kind}
    assert cardhall("replay --check --json", tmp_path / "games.jsonl") == {"games": 2}


def test_two_at_one_table_each_get_their_own_helper(cardhall, own_bot, tmp_path):
    for name in ("one", "two"):
        check = f"import importlib\nassert importlib.import_module('helper').NAME == {name!r}\n"
        source = f"from deeper import NAME\n{LAST}"
        own_bot(name, check + USES_HELPER, helper=source, deeper=f"NAME = {name!r}")
    assert cardhall("duel primo one two", ONE_DEAL, tmp_path)["faults"] == 0


def test_a_package_beside_it_travels_with_it_and_a_library_is_not_shadowed(own_bot):
    folder = own_bot(
        "it", "from tricks.a import b\nimport random, numpy", random="", numpy="", unused=""
    )
    (folder / "tricks").mkdir()
    (folder / "tricks" / "a.py").write_text("from .c import b")
    (folder / "tricks" / "c.py").write_text("b = 1")
    bot = Config().bot("it")
    assert [file for file, _ in bot.plug_in.code.helpers] == ["tricks/a.py", "tricks/c.py"]
    shutil.rmtree(folder)
    with bot.imports():
        assert bot.create("primo").choose(None, None) is None
    assert "tricks" not in sys.modules


@pytest.mark.parametrize(
    ("top", "call", "file"),
    [
        ("import importlib", "importlib.import_module('helper')", "helper.py"),
        ("from importlib import import_module as load", "load(name='my-helper')", "my-helper.py"),
        ("from importlib import import_module", "import_module('.a', 'tricks')", "tricks/a.py"),
        ("", "__import__('helper')", "helper.py"),
    ],
)
def test_a_helper_that_is_imported_by_its_literal_name_travels_too(own_bot, top, call, file):
    folder = own_bot("it", f"return {call}.ANSWER", top, unused="")
    (folder / file).parent.mkdir(exist_ok=True)
    (folder / file).write_text("ANSWER = 'end'")
    bot = Config().bot("it")
    assert [name for name, _ in bot.plug_in.code.helpers] == [file]
    shutil.rmtree(folder)
    with bot.imports():
        assert bot.create("primo").choose(None, None) == "end"


def test_an_edited_helper_is_refused_unless_the_folder_is_older_than_that_check(
    cardhall, own_bot, tmp_path
):
    folder, out = own_bot("it", USES_HELPER, helper=LAST), tmp_path / "run"
    cardhall("duel primo it greedy", ONE_DEAL, out)
    (folder / "helper.py").write_text(FIRST)
    refusal = cardhall("duel primo it greedy", ONE_DEAL, out, status=2).stderr
    assert "the source or weights of it changed" in refusal
    plan = json.loads((out / "tournament.json").read_text())
    source = (folder / "bot.py").read_bytes()
    assert plan["entrants"][0]["source_sha256"] == hashlib.sha256(source).hexdigest()
    for entrant in plan["entrants"]:
        del entrant["helpers_sha256"]
    (out / "tournament.json").write_text(json.dumps(plan))
    assert cardhall("duel primo it greedy", ONE_DEAL, out)["games"] == 2


def test_weights_beside_the_config_are_found_and_travel_with_the_bot(home):
    file = home / "w.json"
    shutil.copy(SAMPLES / "weights-1-primo.json", file)
    (home / "config.toml").write_text(
        '[bots.m]\nextends = "master"\ngames.primo.weights = "w.json"'
    )
    bot, state = Config().bot("m").packed("primo"), new_game("primo", 3, 1)
    file.unlink()
    values = bot.create("primo").analyse(state.view(0), Random(0))
    assert values[state.parse("end")] == pytest.approx(0.202, abs=0.005)
