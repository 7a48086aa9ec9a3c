"""The registry of each game's tactics."""

from cardhall.ai.games import pharao, primo

TACTICS = {"primo": primo.TACTICS, "pharao": pharao.TACTICS}
