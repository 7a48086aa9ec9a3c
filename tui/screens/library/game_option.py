"""Turns a saved or finished game into an entry of a list."""

from pathlib import Path

from rich.text import Text
from textual.widgets.option_list import Option

from cardhall.engine import BadInput
from cardhall.engine.games import GAMES
from cardhall.tui.games import PRESENTERS
from cardhall.tui.saves.saved_game import SavedGame
from cardhall.tui.screens.game_labels import kind_name
from cardhall.tui.text.language import _, tell
from cardhall.tui.text.names import PlayerNames, printable
from cardhall.tui.text.words import dotted


def game_option(path: Path, saved: SavedGame | BadInput, state: str = "") -> Option:
    """Makes a two-line entry with the game, its date and its players, or with why it is unreadable.

    `state` is a few words about how far the game has come.
    """
    if isinstance(saved, BadInput):
        heading = _("{file} cannot be read, and is left as it is", file=path.name)
        detail = tell(saved).removeprefix(f"{path}: ")
    else:
        stored = saved.sitting
        deal = _("deal {number} of {deals}", number=len(stored.earlier) + 1, deals=stored.deals)
        heading = dotted(
            GAMES[saved.record.game].title,
            _("{time:%Y-%m-%d %H:%M}", time=stored.time),
            kind_name(stored.kind),
            state,
            _("a rated loss") if stored.conceded else "",
            _("rated") if stored.at_stake and saved.record.outcome else "",
            deal if stored.deals > 1 else "",
            _("assisted") if stored.assisted else "",
        )
        names, outcome = PlayerNames(saved.record.players, saved.you), saved.record.outcome
        describe = PRESENTERS[saved.record.game].describe_score
        detail = ", ".join(names)
        if outcome:
            ranked = sorted(zip(outcome.scores, names, strict=True), key=lambda pair: -pair[0])
            detail = dotted(*(f"{name}: {describe(score)}" for score, name in ranked))
    return Option(Text.assemble((printable(heading), "bold"), f"\n  {printable(detail)}"))
