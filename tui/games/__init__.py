"""The registry of presenters, which draw each game and describe it in words."""

from cardhall.tui.games import pharao, primo

PRESENTERS = {"primo": primo.PRESENTER, "pharao": pharao.PRESENTER}
