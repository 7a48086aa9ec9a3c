"""For bot authors. The names exported here are public; see docs/bots.md."""

from cardhall.ai.bots.tools import candidates, evaluate, greedy, move_graph, playout
from cardhall.ai.toolkit.playing import load_bot, play_game

__all__ = ["candidates", "evaluate", "greedy", "load_bot", "move_graph", "play_game", "playout"]
