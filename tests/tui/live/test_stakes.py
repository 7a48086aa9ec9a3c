"""What is at stake in a rated game, and what its file says about that."""

from dataclasses import replace

from cardhall.ai.workers.spec import BotSpec
from cardhall.tournaments.config.merged import Config
from cardhall.tui.career.ladder import Ladder
from cardhall.tui.career.stored_games import continue_game
from cardhall.tui.live.game import LiveGame
from cardhall.tui.live.updates import Viewer
from cardhall.tui.saves.save_file import SaveFile
from cardhall.tui.saves.saved_game import SavedGame
from tests.support.cups import take_actions
from tests.support.headless import until_asked
from tests.support.loops import in_a_loop
from tests.support.setups import setup_of

GREEDY = BotSpec.of("greedy", "greedy")


def rated_game(players=("You", "Puddle")):
    return LiveGame(setup_of("primo", players, wants_rating=True))


def shares():
    return [each.share for each in Ladder.read("primo", Config()).results]


@in_a_loop
async def test_a_game_is_saved_with_its_facts_before_a_card_is_shown():
    game = rated_game(["You", "Rascal"])
    game.start(move_seconds=60)
    seat = game.connect(Viewer(0))
    seat.close()
    saved = SavedGame.read(game.file.path)
    sitting = saved.sitting
    assert (saved.record.actions, sitting.rated, sitting.owner) == ([], True, 0)
    assert sitting.time.utcoffset() is not None
    assert sitting.ratings == [game.setup.ratings["Rascal"]]
    assert (seat.latest.rated, seat.latest.deal) == (True, None)


@in_a_loop
async def test_help_is_a_loss_at_once_and_winning_afterwards_does_not_undo_it():
    game = rated_game(["Puddle", "You"])
    game.start(move_seconds=60)
    seat = game.connect(Viewer(1))
    await until_asked(seat)
    await seat.hint(GREEDY)
    assert (shares(), seat.catch_up().rated) == ([0], False)
    seat.close()
    while not game.state.outcome:
        passes = game.state.to_move == 0 and "end" in map(str, game.state.legal_actions())
        game.take(game.state.parse("end")) if passes else take_actions(game, len(game.steps) + 1)
    assert (game.state.outcome.winners, shares()) == ((1,), [0])
    assert (game.same_deal().sitting.rated, game.next_game().sitting.at_stake) == (False, True)


@in_a_loop
async def test_a_failed_bot_makes_the_game_casual_and_its_stand_in_is_noted(own_bot):
    own_bot("broken", "raise ValueError")
    setup = setup_of("primo", ["broken", "You"], wants_rating=True)
    game = LiveGame(replace(setup, ratings={"broken": 2000}))
    assert game.sitting.rated
    game.start(move_seconds=60)
    await until_asked(seat := game.connect(Viewer(1)))
    seat.close()
    sitting = SavedGame.read(game.file.path).sitting
    assert (sitting.rated, sitting.stand_ins) == (False, {"greedy": [*range(len(game.steps))]})


@in_a_loop
async def test_a_tiny_time_limit_cannot_make_a_rated_opponent_fail():
    game = rated_game(["Minerva", "You"])
    game.start(move_seconds=1e-6)
    await until_asked(seat := game.connect(Viewer(1)))
    seat.close()
    assert (seat.latest.takeovers, seat.latest.rated) == ((), True)


def test_a_rated_game_goes_on_against_the_bot_of_its_deal(home):
    take_actions(game := rated_game(["You", "Clover"]), most=1)
    (home / "config.toml").write_text('[bots.Clover]\nstrategy = "random"\n')
    continued = continue_game(SaveFile(game.file.path), Config.load(), {})
    assert continued.sitting == game.sitting
    assert continued.setup.bots[1].values("primo") == game.setup.bots[1].values("primo")


def test_it_goes_on_as_a_casual_game_if_an_upgrade_has_changed_the_bot(monkeypatch):
    take_actions(game := rated_game(), most=1)
    monkeypatch.setattr("cardhall.ai.bots.REVISIONS", {("greedy", "primo"): 2})
    continued = continue_game(SaveFile(game.file.path), Config(), {})
    assert "Puddle is not the same bot" in str(continued.connect(Viewer(0)).latest.why_casual)
    take_actions(continued)
    assert shares() == []
