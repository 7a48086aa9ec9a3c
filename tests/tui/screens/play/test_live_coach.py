"""The coach who asks before a weak turn ends."""

from dataclasses import replace

import pytest

from cardhall.tui.live.game import LiveGame
from cardhall.tui.screens import routes
from cardhall.tui.seating.kind import Kind
from tests.support.apps import app_on, table_at
from tests.support.loops import in_a_loop
from tests.support.pilot import actions_of, game_of, press, settle, text_of
from tests.support.positions import primo_position
from tests.support.setups import setup_at

COULD_WIN = primo_position("9y", hands=["8y 7y 6y", "1b 2b"], piles=["", ""])


@in_a_loop
async def test_trying_again_takes_the_turn_back_and_the_game_is_assisted():
    async with table_at(COULD_WIN, live_coach=True).run_test() as pilot:
        await settle(pilot)
        await press(pilot, "3 n")
        assert "Plan the whole turn." in text_of(pilot)
        await press(pilot, "t")
        assert (actions_of(pilot), game_of(pilot).sitting.assisted) == ([], True)


@in_a_loop
async def test_the_player_has_the_last_word():
    async with table_at(COULD_WIN, live_coach=True).run_test() as pilot:
        await settle(pilot)
        await press(pilot, "3 n e")
        assert actions_of(pilot)[:2] == ["play 8y A", "end"]


@pytest.mark.parametrize(
    ("kind", "rated", "attends"),
    [(Kind.LADDER, False, True), (Kind.CUSTOM, True, False), (Kind.CUP, False, False)],
)
@in_a_loop
async def test_it_keeps_out_of_games_in_which_help_has_a_price(kind, rated, attends):
    game = LiveGame(setup_at(COULD_WIN, ["You", "greedy"], kind=kind), ["play 8y A"])
    game.sitting = replace(game.sitting, rated=rated)
    async with app_on(lambda: routes.play(game, 10), live_coach=True).run_test() as pilot:
        await settle(pilot)
        await press(pilot, "n")
        assert ("a stronger turn" in text_of(pilot), game.sitting.assisted) == (attends, attends)
