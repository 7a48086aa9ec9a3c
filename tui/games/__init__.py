"""The registry of each game's look."""

from cardhall.tui.games import pharao, primo

PRESENTERS = {"primo": primo.PRESENTER, "pharao": pharao.PRESENTER}
