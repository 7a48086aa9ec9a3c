"""Tools for the authors of bots. The names exported here are public; see docs/bots/toolkit.md."""

from cardhall.ai.bots.tools import candidates, evaluate, greedy, move_graph, playout
from cardhall.ai.toolkit.playing import load_bot, play_game

__all__ = ["candidates", "evaluate", "greedy", "load_bot", "move_graph", "play_game", "playout"]
