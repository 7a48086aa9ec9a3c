"""A game on disk as an entry of a list."""

from pathlib import Path

from rich.text import Text
from textual.widgets.option_list import Option

from cardhall.engine import BadInput
from cardhall.engine.games import GAMES
from cardhall.tui.live.saves import SavedGame
from cardhall.tui.text.words import printable


def game_option(path: Path, saved: SavedGame | BadInput, state: str = "") -> Option:
    if isinstance(saved, BadInput):
        why = str(saved).removeprefix(f"{path}: ")
        heading, detail = f"{path.name} cannot be read, and is left as it is", why
    else:
        stored = saved.stored
        parts = [GAMES[saved.record.game].title, f"{stored.time:%Y-%m-%d %H:%M}", state]
        parts += [f"deal {len(stored.earlier) + 1} of {stored.deals}"] * (stored.deals > 1)
        heading = " · ".join([*parts, *["assisted"] * stored.assisted])
        detail = ", ".join(saved.record.players)
    return Option(Text.assemble((printable(heading), "bold"), f"\n  {printable(detail)}"))
