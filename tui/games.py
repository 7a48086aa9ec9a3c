"""The registry of each game's look."""

from cardhall.tui import pharao, primo

LOOKS = {"primo": primo.LOOK, "pharao": pharao.LOOK}
