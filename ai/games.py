"""The registry of each game's tactics."""

from cardhall.ai import pharao, primo

TACTICS = {"primo": primo.TACTICS, "pharao": pharao.TACTICS}
