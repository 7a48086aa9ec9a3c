"""Apps that open on a chosen screen."""

from dataclasses import replace

from cardhall.tui.app import Cardhall
from cardhall.tui.live.game import LiveGame
from cardhall.tui.preferences import load_config
from cardhall.tui.screens import routes
from tests.support.setups import setup_at, setup_of

SIZES = [(80, 24), (140, 45)]


def app_on(first=None, **display):
    config, preferences = load_config()
    for name in config.bots:
        config.bots.problem(name)  # so that no test races a plug-in's import
    quick = {"step_seconds": 0, "animations": "off", "coach": "lookahead"}
    return Cardhall(config, replace(preferences, **(quick | display)), first)


def table_of(setup, **display):
    return app_on(lambda: routes.play(LiveGame(setup), load_config()[0].move_seconds), **display)


def dealt_table(game, bots, seat=0, deal=7, rated=False, **display):
    players = [*bots[:seat], "You", *bots[seat:]]
    return table_of(setup_of(game, players, deal, wants_rating=rated), **display)


def table_at(position, seat=0, **display):
    bots = ["greedy"] * (len(position["hands"]) - 1)
    return table_of(setup_at(position, [*bots[:seat], "You", *bots[seat:]]), **display)
