"""Tricks: a tiny third game, which follows the recipe in docs/contributing/games.md.

Each seat in turn plays a card and draws one. The highest card of a round wins a point.
"""

import operator
from pathlib import Path

from cardhall.ai.games import TACTICS
from cardhall.ai.search.tactics import Tactics
from cardhall.engine.games import GAMES
from tests.support.tiny import rules

SITE = Path(__file__).with_name("site")
"""On PYTHONPATH, it registers the game in worker processes too."""


def register(setitem=operator.setitem):
    setitem(GAMES, "tricks", rules.GAME)
    setitem(TACTICS, "tricks", Tactics(greedy=lambda table: table.legal_actions()[-1]))
