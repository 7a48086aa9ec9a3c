"""The registry of each game's `Tactics`: all that the bots need to know about that game."""

from cardhall.ai.games import pharao, primo

TACTICS = {"primo": primo.TACTICS, "pharao": pharao.TACTICS}
