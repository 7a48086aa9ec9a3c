"""Cups on disk: played, killed, damaged and given up."""

import asyncio
import multiprocessing
import re
import signal
from contextlib import closing
from functools import partial

import pytest

from cardhall.engine import BadInput
from cardhall.engine.core.errors import NewerFormat
from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.storage.paths import history_dir, saves_dir
from cardhall.tui.career.cups.organiser import Organiser, discard
from cardhall.tui.career.cups.plan import CupPlan
from cardhall.tui.career.cups.shelf import current_cup, shelf
from cardhall.tui.career.ladder import Ladder
from cardhall.tui.saves.saved_game import read_all
from tests.support.career import age
from tests.support.cups import play_cup, quick_plan, sample_cup, take_actions
from tests.support.loops import in_a_loop
from tests.support.runs import logged, wait_until


def seat(folder, report=pytest.fail):
    with closing(Organiser(folder, Config())) as organiser:
        return organiser.seat(Config(), report)


def games_of(cup):
    return [(game.fixture, game.record.actions) for game in cup.games]


@pytest.mark.parametrize("game", [pytest.param("primo", marks=pytest.mark.slow), "pharao"])
@in_a_loop
async def test_a_whole_cup_leaves_a_champion_and_the_persons_games_in_the_history(game):
    folder = quick_plan(game).save()
    assert current_cup(game) == folder
    cup = await play_cup(folder)
    assert (current_cup(game), CupPlan.load(folder).places) == (None, cup.progress.places)
    assert all(each.record.replay().outcome == each.record.outcome for each in cup.games)

    own = {each.record.seed for each in cup.games if cup.plan.you in each.fixture.table}
    history = [saved for _, saved in read_all(history_dir())]
    assert sorted(each.record.seed for each in history) == sorted(own)
    assert all(each.you is not None and not each.sitting.assisted for each in history)
    assert sorted(each.name for each in folder.glob("*.json*")) == ["cup.json", "games.jsonl"]


def test_the_samples_still_open():
    with closing(Organiser(sample_cup("pharao"), Config())) as over:
        assert (over.damage, over.cup.progress.places[0]) == (None, over.cup.plan.you)
        assert all(each.record.replay().outcome for each in over.cup.games)
    assert seat(sample_cup("primo")).steps


def test_a_game_goes_on_where_it_was_left():
    folder = quick_plan("primo").save()
    left = seat(folder)
    left.sitting = left.sitting.with_help(left.setup.owner)
    take_actions(left, most=5)
    resumed = seat(folder)
    assert (resumed.state.position(), resumed.sitting.assisted) == (left.state.position(), True)


def test_a_game_counts_once_if_its_save_outlived_its_end():
    folder = quick_plan("primo").save()
    take_actions(live := seat(folder), most=5)
    stale = live.file.path.read_bytes()
    take_actions(live)
    live.file.path.write_bytes(stale)
    assert seat(folder).record.seed != live.record.seed
    assert (len(logged(folder)), live.file.path.exists()) == (1, False)


@pytest.mark.parametrize(
    "actions", [5, pytest.param(None, marks=pytest.mark.slow)], ids=["save", "history"]
)
@in_a_loop
async def test_a_damaged_game_is_dealt_anew_so_that_nobody_meets_its_cards_twice(actions):
    folder, reported = quick_plan("primo", field=3).save(), []
    await play_cup(folder, most=0)
    take_actions(first := seat(folder), actions)
    file = first.file.path if actions else next(history_dir().iterdir())
    file.write_text("{")
    second = seat(folder, reported.append)
    assert (second.steps, second.record.players) == ([], first.record.players)
    assert second.record.seed != first.record.seed
    assert [file.name in str(each) for each in reported] == [True]
    take_actions(second)
    assert seat(folder).record.seed != second.record.seed
    assert second.record.seed in [game["seed"] for game in logged(folder).values()]


@pytest.mark.slow
@pytest.mark.parametrize("damage", [b"nonsense\n", b'{"cut": "of'])
@in_a_loop
async def test_a_damaged_log_is_rebuilt_to_the_same_games(damage):
    folder = quick_plan("pharao", field=4).save()
    before = await play_cup(folder)
    log = folder / "games.jsonl"
    log.write_bytes(log.read_bytes().splitlines(keepends=True)[0] + damage)
    assert games_of(await play_cup(folder, most=0)) == games_of(before)
    assert len(logged(folder)) == len(before.games)
    assert (folder / "games.damaged").exists() == damage.endswith(b"\n")


def test_a_damaged_plan_loses_only_its_own_cup():
    good, bad = (quick_plan("primo").save() for _ in range(2))
    (bad / "cup.json").write_bytes(b"\0")
    assert [type(plan) for _, plan in shelf("primo", Config())] == [BadInput, CupPlan]
    assert seat(good).record.game == "primo"


def test_a_second_window_is_kept_out():
    folder = quick_plan("primo").save()
    with closing(Organiser(folder, Config())):
        for intrude in (partial(Organiser, config=Config()), discard):
            with pytest.raises(BadInput, match="open in another window"):
                intrude(folder)


def test_giving_up_keeps_the_unfinished_game_among_the_saves():
    folder = quick_plan("primo").save()
    take_actions(live := seat(folder), most=5)
    discard(folder)
    assert not folder.exists()
    assert [saved.record.actions for _, saved in read_all(saves_dir())] == [live.record.actions]


def cup_among_greedy_bots(people, **choices):
    return CupPlan.draw("primo", Config(), people, ["Puddle", "easy"], seed=1, **choices).save()


def rated_deals():
    return [each.deal for each in Ladder.read("primo", Config()).results]


@pytest.mark.parametrize(
    ("choices", "rated"),
    [({"owner": 1}, {"Ben"}), ({"owner": None}, set()), ({"wants_rating": False}, set())],
)
@in_a_loop
async def test_only_the_owners_games_against_bots_are_rated(choices, rated):
    cup = await play_cup(cup_among_greedy_bots(["Ada", "Ben"], **choices))
    people = {each.record.seed: {"Ada", "Ben"} & {*each.record.players} for each in cup.games}
    assert {"Ada"} in people.values()
    assert rated_deals() == [deal for deal, names in people.items() if names and names == rated]


@in_a_loop
async def test_a_cup_game_lapses_like_any_other_and_the_cup_goes_on():
    await play_cup(folder := cup_among_greedy_bots(["You"]), most=0)
    take_actions(left := seat(folder), most=5)
    age(left.file.path, days=8)
    assert [each.share for each in Ladder.read("primo", Config()).results] == [0]
    take_actions(resumed := seat(folder))
    assert resumed.record.seed == left.record.seed
    assert [each.lead for each in Ladder.read("primo", Config()).results] == [0]
    assert seat(folder).record.seed != left.record.seed


@in_a_loop
async def test_the_cup_notes_who_had_help():
    await play_cup(folder := cup_among_greedy_bots(["Ada", "Ben"]), most=0)
    live = seat(folder)
    helped = live.setup.people[-1]
    live.sitting = live.sitting.with_help(helped)
    take_actions(live)
    plan = (await play_cup(folder, most=0)).plan
    assert [plan.names[each] for each in plan.helped] == [live.record.players[helped]]
    assert CupPlan.load(folder) == plan


@pytest.mark.parametrize("pattern", ["games.jsonl", "*-primo-*.json", "cup.json"])
def test_a_cup_with_a_file_of_a_newer_cardhall_is_left_as_it_is(pattern):
    seat(folder := sample_cup("primo")).file.release()  # which migrates the plan
    file = next(folder.glob(pattern))
    file.write_text(re.sub(r'"format": ?\d', '"format": 99', file.read_text(), count=1))
    before = {each: each.read_bytes() for each in folder.iterdir()}
    with pytest.raises(NewerFormat):
        Organiser(folder, Config())
    assert {each: each.read_bytes() for each in folder.iterdir()} == before


def play_to_the_end(folder):
    asyncio.run(play_cup(folder))


def kill_at_its_next_step(folder):
    """Plays in another process, until that begins a game or ends one."""

    def written():
        files = [*history_dir().glob("*.json"), *folder.glob("*.json")]
        return files, [log.stat().st_size for log in folder.glob("games.jsonl")]

    before = written()
    player = multiprocessing.get_context("spawn").Process(target=play_to_the_end, args=[folder])
    player.start()
    wait_until(lambda: written() != before or not player.is_alive())
    player.kill()
    player.join()
    assert player.exitcode in (0, -signal.SIGKILL)


@pytest.mark.slow
@pytest.mark.parametrize("game", ["primo", "pharao"])
def test_a_cup_that_is_killed_again_and_again_ends_as_if_it_had_not_been(game, home, monkeypatch):
    expected = games_of(asyncio.run(play_cup(quick_plan(game).save())))
    monkeypatch.setenv("CARDHALL_HOME", str(home / "other"))
    folder, kills = quick_plan(game).save(), 0
    while not CupPlan.load(folder).places:
        kill_at_its_next_step(folder)
        kills += 1
    assert kills > 3
    assert games_of(asyncio.run(play_cup(folder))) == expected


def test_a_cup_keeps_the_time_limit_that_it_started_with(home):
    (home / "config.toml").write_text("move_seconds = 5")
    folder = quick_plan("primo").save()
    (home / "config.toml").unlink()
    with closing(Organiser(folder, Config())) as organiser:
        assert organiser.move_seconds == 5
