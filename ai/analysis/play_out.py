"""Checks the coach's advice, by letting strong bots finish the game after each of two lines."""

from collections.abc import Sequence
from random import Random

from cardhall.ai.analysis.judge import greedy_share
from cardhall.ai.bots.grandmaster import Grandmaster
from cardhall.ai.games import TACTICS
from cardhall.ai.protocol.bot import BotMaker
from cardhall.engine import Action, View


def play_out(
    maker: BotMaker, view: View, lines: Sequence[Sequence[Action]], deals: range
) -> list[list[float]]:
    """Returns, for each of some numbered deals of the hidden cards, each line's share of the win.

    `maker` must make a `grandmaster`. Its network plays every seat, with a small search. In a game
    that has no network, `greedy` plays.
    """
    rngs = [Random(f"play out/{deal}") for deal in deals]
    if TACTICS[view.game].training:
        bot = maker.create(view.game)
        assert isinstance(bot, Grandmaster)
        return [bot.new_rollouts(view, rng).finish(lines) for rng in rngs]
    return [[greedy_share(world, line) for line in lines] for world in map(view.sample, rngs)]
