"""No command replaces a file that it did not write, and each refuses before its work starts."""

import json
import os
import shutil
from pathlib import Path

import pytest

from cardhall.tournaments.storage.paths import strengths_file
from tests.support.paths import ROOT, SAMPLES

SWEEP = "sweep primo hasty --vary max_nodes=2,3 --deals 1 --workers 1 --out ."
STUDY = "study primo --vary jam=end --skill greedy,random --deals 1 --workers 1 --out ."
TRAIN = "train primo --games 1 --workers 1 --out file"
MINE = "mine primo --each 1 --out file"
MEASURE = "rivals primo --measure --deals 1 --save file"
TUNE = "tune primo hasty --games 40"
EXPORT = "export ../sample --html --out ."
WRITERS = [
    (TRAIN, "file"),
    (TRAIN, "file-checkpoints"),
    (TRAIN, "file-checkpoints/primo-seed-1-after-1-of-1.json"),
    (MINE, "file"),
    (MEASURE, "file"),
    (f"{TUNE} --save file", "file"),
    (f"{TUNE} --out .", "tuning.json"),
    (f"{TUNE} --out .", "test/notes"),
    ("duel primo greedy random --out .", "tournament.json"),
    ("duel primo greedy random --deals 1 --out .", "games.jsonl"),
    (SWEEP, "sweep.csv"),
    (STUDY, "study.csv"),
    (STUDY, "jam=end/skill/games.jsonl"),
    *((EXPORT, name) for name in ("standings.csv", "games.csv", "seats.csv", "report.html")),
    *((EXPORT, name) for name in ("standings.md", "games.md")),
    ("config init file", "file"),
    ("bots new my", "my.py"),
]


@pytest.fixture(autouse=True)
def work(tmp_path, monkeypatch):
    """An empty working directory, with a tournament beside it."""
    (tmp_path / "sample").symlink_to(SAMPLES / "tournament-1")
    (tmp_path / "work").mkdir()
    monkeypatch.chdir(tmp_path / "work")


@pytest.fixture
def refusal(cardhall, tmp_path):
    """Runs a command that must be refused with no file made or changed, and returns its error."""

    def files():
        return {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    def run(command):
        before = files()
        error = cardhall(command, status=2).stderr
        assert (error.startswith("Error: "), files()) == (True, before), error
        return error

    return run


def put(name, text):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text)


@pytest.mark.parametrize("text", ['[project]\nname = "mine"\n', '{"format": 1, "mine": true}'])
@pytest.mark.parametrize(("command", "name"), WRITERS)
def test_a_file_of_another_kind_is_left_alone(refusal, command, name, text):
    put(name, text)
    assert Path(name).parts[0].partition(".")[0] in refusal(command)


@pytest.mark.parametrize("command", [TRAIN, MINE, MEASURE, f"{TUNE} --save file"])
@pytest.mark.parametrize("make", [os.mkdir, os.mkfifo])
def test_only_a_plain_file_is_replaced(refusal, command, make):
    make("file")
    assert "is not a file" in refusal(command)


def test_a_link_to_itself_is_refused_before_the_work(refusal):
    Path("file").symlink_to("file")
    assert "Cannot write to" in refusal(MINE)


@pytest.mark.parametrize(
    ("command", "other"),
    [(TRAIN, SAMPLES / "weights-2-pharao.json"), (MINE, ROOT / "ai/games/pharao/puzzles.json")],
)
def test_the_file_of_another_game_is_left_alone(refusal, command, other):
    shutil.copy(other, "file")
    assert "for primo" in refusal(command).replace("pharao, not ", "")


@pytest.mark.parametrize(
    ("command", "name"),
    [
        (TRAIN, "file"),
        (TRAIN, "file-checkpoints/primo-seed-1-after-1-of-1.json"),
        (MINE, "file"),
        (MEASURE, "file"),
        ("rivals primo --measure", "../home/rivals/primo.json"),
        (f"{TUNE} --save file", "file"),
        (TUNE, "../home/saved.toml"),
        (f"{TUNE} --out .", "tuning.json"),
        ("duel primo greedy random --out .", "tournament.json"),
    ],
)
def test_a_file_of_a_newer_cardhall_is_left_alone_and_not_called_damaged(cardhall, command, name):
    is_config = "--out" not in command and "tune" in command
    put(name, text := "format = 99" if is_config else '{"format": 99, "novelty": 1}')
    error = cardhall(command, status=2).stderr
    assert "newer Cardhall" in error or "has format 99" in error
    assert not any(word in error for word in ("Mend", "Move it", "damaged", "Writing to"))
    assert Path(name).read_text() == text


@pytest.mark.parametrize(
    ("command", "earlier"),
    [(TRAIN, SAMPLES / "weights-1-primo.json"), (MINE, ROOT / "ai/games/primo/puzzles.json")],
)
def test_a_file_of_the_same_kind_is_replaced(cardhall, command, earlier):
    shutil.copy(earlier, "file")
    cardhall(command)
    assert json.loads(Path("file").read_text()) != json.loads(earlier.read_text())


def test_a_measurement_replaces_an_earlier_one(cardhall, home):
    slow = ("Rascal", "Bruno", "Vesper", "Minerva", "Nestor", "master", "grandmaster")
    put(home / "config.toml", "".join(f'[bots.{each}]\nstrategy = "greedy"\n' for each in slow))
    put(strengths_file("primo"), (SAMPLES / "rivals-1-primo.json").read_text())
    cardhall("rivals primo --measure --deals 1")
    assert "Nestor" in json.loads(strengths_file("primo").read_text())["bots"]


@pytest.mark.parametrize("command", [EXPORT, SWEEP, STUDY])
def test_an_export_replaces_an_earlier_one_in_either_style(cardhall, command):
    cardhall(command, "--decimal-comma")
    cardhall(command)
    assert {";" in each.read_text("utf-8") for each in Path().glob("*.csv")} == {False}


def test_an_empty_file_is_filled(cardhall):
    put("file", "")
    cardhall(TRAIN)
    assert json.loads(Path("file").read_text())["game"] == "primo"


def test_a_file_that_has_the_name_of_a_lock_is_kept(cardhall, plug_in):
    plug_in("vain", "Vain")
    for name in ("uv.lock", ".lock"):
        put(name, "mine")
    cardhall("tune primo vain --games 36 --keep --save uv.toml --out .")
    assert Path("uv.lock").read_text() == Path(".lock").read_text() == "mine"
