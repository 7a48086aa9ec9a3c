"""Bots that are named by a file or a folder."""

import pytest

from cardhall.engine import BadInput
from cardhall.tournaments.config.finding import find_bots, one_bot, remarks
from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.running.runner import Tournament
from tests.support.systems import native

BOT = """from cardhall.ai import Bot, param
class It(Bot):
    index: int = param(-1)
    def choose(self, view, rng):
        return view.legal_actions()[self.index]
"""


@pytest.fixture
def write(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def files(sources):
        for name, source in sources.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(source)

    return files


def test_a_folder_is_its_bots_and_broken_ones_can_be_left_out(cardhall, write, tmp_path):
    write(
        {
            "class/ada.py": BOT,
            "class/ben/bot.py": BOT,
            "class/cy.py": "def (",
            "class/script.py": "open('ran', 'w')",
            "class/errors.py": "class Odd(Exception): pass",
            "class/._ada.py": "\0",
            "class/notes/plan.txt": "",
        }
    )
    result = cardhall(
        "tournament primo --bots class/,greedy --deals 1 --workers 1 --skip-broken --json"
    )
    assert {each["bot"] for each in result["standings"]} == {"ada", "ben", "greedy"}
    [skipped] = result["skipped"]
    assert (skipped["bot"], "SyntaxError" in skipped["reason"]) == ("cy", True)
    assert not (tmp_path / "ran").exists()


def test_a_broken_bot_in_a_folder_is_refused_by_default(cardhall, write):
    write({"class/cy.py": "def (", "class/di/bot.py": "X = 1"})
    refusal = cardhall("bots check class", status=2).stderr
    assert all(each in refusal for each in ("--skip-broken", "cy: ", "no subclass of Bot"))


def test_python_in_a_folder_that_is_no_bot_is_named(cardhall, write):
    write({"class/cy.py": "def (", "class/di/main.py": BOT, "class/ed.py": "", "class/x/a.txt": ""})
    said = cardhall("bots check class", status=2).stderr
    assert native("class/ed.py is left out: it has no bot class.") in said
    assert all(
        native(f"class/{name} is left out: it has no bot.py") in said for name in ("di", "x")
    )


def test_a_loose_file_is_named_with_the_entry_that_reads_it(write):
    write({"class/spy.py": f"{BOT}FILE = 'emil.zip'", "class/emil.zip": ""})
    bots = Config().bots
    said = remarks(find_bots(bots, ["class/"]), bots)
    assert list(map(str, said)) == [native("class/emil.zip is no entry. It is read by spy.")]


def test_two_entries_of_one_name_are_pointed_out(write):
    write({"class/anna.py": BOT, "class/anna/bot.py": BOT})
    assert list(map(str, find_bots(Config().bots, ["class/"]).namesakes)) == [
        native("class/anna.py has the same name as class/anna/bot.py. Both play, and class/anna.py")
        + " is called class/anna."
    ]


def test_an_error_on_import_comes_with_its_line(write):
    write({"my.py": "import helper", "helper.py": "import json\n\njson.loads('')"})
    bots = Config().bots
    assert str(bots.problem(one_bot(bots, "my.py"))).endswith("(helper.py, line 3)")


def test_a_file_that_is_named_without_its_ending_is_suggested(write):
    write({"my.py": BOT, "greedy.py": BOT})
    assert one_bot(Config().bots, "greedy") == "greedy"
    with pytest.raises(BadInput, match=r"write my\.py"):
        one_bot(Config().bots, "my")


def test_a_name_that_is_taken_gets_its_folders_before_it(write):
    write({"a/my.py": "", "b/my.py": "", "a/greedy.py": "", "c/bot.py": "", "hard/bot.py": ""})
    words = ["a/my.py", "b/my.py", "a/../a/my.py", "a/greedy.py", "a/my.py:Other", "c", "hard"]
    names = find_bots(Config().bots, words).names
    assert names == ["my", "b/my", "my", "a/greedy", "Other", "c", "hard"]


def test_values_can_be_set_by_its_name_or_its_path(write):
    write({"my.py": BOT})
    config = Config()
    for word in ("my", "my.py"):
        [bot] = config.resolve_bots("primo", [one_bot(config.bots, "my.py")], {word: {"index": 0}})
        assert bot.values("primo") == {"index": 0}


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("gone/", "gone/ cannot be read"),
        ("gone.py", "gone.py cannot be read"),
        ("empty/", "has no entry"),
        ("many", "several bots, and one is needed: a, b"),
        ("two.py", "several bots: It, Other"),
    ],
)
def test_a_path_that_is_not_one_bot_is_refused(write, word, reason):
    two = BOT + BOT.replace("It", "Other")
    write({"empty/util.py": "", "many/a/bot.py": "", "many/b/bot.py": "", "two.py": two})
    bots = Config().bots
    with pytest.raises(BadInput, match=reason):
        bots.get(one_bot(bots, word))


def test_a_tournament_of_the_config_names_paths_beside_it(write):
    table = '[tournaments.t]\ngame = "primo"\nbots = ["class", "greedy"]'
    write({"home/class/ada/bot.py": BOT, "home/config.toml": table})
    config = Config()
    assert Tournament.set_up(config, *config.tournament("t")).plan.names == ["ada", "greedy"]


def test_a_name_from_a_stored_file_is_never_a_path(write):
    write({"my.py": BOT})
    with pytest.raises(BadInput, match="Unknown bot"):
        Config().resolve_bots("primo", ["my.py"], {})
