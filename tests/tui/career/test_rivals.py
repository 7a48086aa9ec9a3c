import json
import shutil
from itertools import pairwise
from statistics import fmean

import pytest

from cardhall.ai.bots import REVISIONS
from cardhall.engine import Outcome
from cardhall.engine.games import GAMES
from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.storage.paths import strengths_file
from cardhall.tui.career.ladder import Ladder, opponents_with, rungs_of
from cardhall.tui.career.remarks import Chatter
from cardhall.tui.career.rivals import PORTRAITS, read_rivals
from cardhall.tui.career.strengths import Measurement, Strengths
from cardhall.tui.drawing.sprites import art
from cardhall.tui.text.names import PlayerNames
from tests.support.paths import SAMPLES
from tests.support.stories import story_of

RIVALS = ["Clover", "Puddle", "Rascal", "Bruno", "Vesper", "Minerva", "Nestor"]
KNOWN_FOR_LESS = {("primo", "Clover"), ("primo", "Puddle")}
PIP = '[bots.Pip]\nstrategy = "random"\n[rivals.pip]\nportrait = "penguin"\n'


@pytest.mark.parametrize("game", GAMES)
def test_the_shipped_measurement_is_of_the_shipped_rivals_in_even_steps(game):
    rungs = rungs_of(game, Config.load())
    assert [each.name for each in rungs if each.strength] == RIVALS
    assert all(40 <= b.strength.rating - a.strength.rating <= 150 for a, b in pairwise(rungs))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("level", ["easy", "master", "grandmaster"])
def test_a_level_that_the_manual_calls_rated_has_a_rating(game, level):
    assert Strengths(game, Config()).of(Config().bot(level))


@pytest.mark.parametrize("game", GAMES)
def test_each_rival_stands_out_by_its_habit(game):
    ladder = Ladder.read(game, Config.load())
    for rung in ladder.rungs:
        habit = rung.rival.habit[game]
        own = rung.strength.habits[habit]
        others = fmean(each.strength.habits[habit] for each in ladder.rungs if each is not rung)
        less, more = (own, others) if (game, rung.name) in KNOWN_FOR_LESS else (others, own)
        assert more > 1.1 * less, rung.name


def test_every_portrait_of_a_rival_is_drawn():
    assert set(PORTRAITS) < set(art("portraits"))


def test_a_rival_brings_its_neighbours_and_another_bot_its_copies():
    tables = [opponents_with(name, "pharao", Config.load()) for name in ("Clover", "Bruno", "hard")]
    assert tables == [["Clover", "Puddle"], ["Bruno", "Rascal"], ["hard", "hard"]]


@pytest.mark.slow
def test_a_users_rival_is_unrated_until_it_is_measured(home, cardhall):
    (home / "config.toml").write_text(PIP)
    assert "unrated" in cardhall("rivals primo").stdout.splitlines()[-1]
    cardhall("rivals primo --measure --deals 2")
    rungs = rungs_of("primo", Config.load())
    assert (rungs[0].name, rungs[0].strength.games) == ("Pip", 32)
    assert next(each.strength.rating for each in rungs if each.name == "Puddle") == 1000


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ('[rivals.Nobody]\nportrait = "owl"', "Unknown bot 'Nobody'"),
        ('[rivals.easy]\nportrait = "dragon"', "portrait"),
        ('[rivals.easy]\nportrait = "owl"\nhabit = {primo = "naps"}', "Unknown habit 'naps'"),
        ('[rivals.easy]\nportrait = "owl"\nremarks = {wins = ["a\\nb"]}', "one line"),
    ],
)
def test_a_bad_rival_is_reported_and_harms_no_other(home, cardhall, table, cause):
    (home / "config.toml").write_text(table)
    assert cause in cardhall("config check", status=2).stderr
    assert list(read_rivals(Config.load())) == RIVALS


def test_a_damaged_measurement_gives_way_to_the_shipped_one(cardhall):
    strengths_file("primo").parent.mkdir()
    strengths_file("primo").write_text('{"format": 1, "bots": {"Clover": 3}}')
    result = cardhall("rivals primo")
    assert "passed over" in result.stderr
    assert "unrated" not in result.stdout


@pytest.mark.parametrize("sample", ["rivals-1-primo.json", "rivals-2-primo.json"])
def test_a_sample_measurement_still_rates_the_bot_that_it_measured(sample):
    strengths_file("primo").parent.mkdir()
    shutil.copy(SAMPLES / sample, strengths_file("primo"))
    stored = Measurement.load(strengths_file("primo")).bots
    minerva = Strengths("primo", Config()).of(Config().bot("Minerva"))
    assert (minerva.rating, minerva.games) == (stored["Minerva"].rating, stored["Minerva"].games)
    migrated = Measurement.load(strengths_file("primo"))
    assert (migrated.format, set(migrated.bots)) == (2, set(stored))
    assert set(stored) >= set(RIVALS) - {"Nestor"}


def test_a_bot_is_unrated_once_its_code_or_its_shipped_weights_change(own_bot, monkeypatch):
    def rating(name):
        config = Config.load()
        strength = Strengths("primo", config).of(config.bot(name))
        return strength and strength.rating

    folder = own_bot("Pip")
    measured = {"parameters": {}, "rating": 700, "margin": 1, "games": 1, "habits": {}}
    measured["strategy"] = Config.load().bots.strategy_of("Pip")
    strengths_file("primo").parent.mkdir()
    strengths_file("primo").write_text(json.dumps({"format": 1, "bots": {"Pip": measured}}))
    assert all(map(rating, ["Pip", "Puddle", "Minerva"]))
    (folder / "bot.py").write_text((folder / "bot.py").read_text().replace("-1", "0"))
    monkeypatch.setitem(REVISIONS, ("greedy", "primo"), 2)
    monkeypatch.setattr("cardhall.ai.workers.spec._shipped_checksum", lambda *_: "retrained")
    assert list(map(rating, ["Pip", "Puddle", "Minerva"])) == [None, None, None]


@pytest.mark.parametrize("game", GAMES)
def test_rivals_remark_now_and_then_and_people_never(game):
    names = PlayerNames(["Bruno", "Rascal", "Vesper"], you=0)
    chatter, story = Chatter(read_rivals(Config.load()), names, [0]), story_of(game, 3, names, 0)
    speakers = [line.speaker for turn in chatter.join(story) for line in turn.lines]
    remarks = [line.text for turn in chatter.join(story) for line in turn.lines if line.speaker]
    assert len(set(remarks)) == len(remarks)
    assert {None} < set(speakers) <= {None, 1, 2}
    assert len(list(filter(None, speakers))) < len(story) / 2
    assert chatter.after(Outcome.best_of([0, 1, 2])).text.startswith('Vesper: "')
