"""A game's page of the manual, under the options that are in force."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Markdown

from cardhall.engine.core.options import Rules, spell
from cardhall.engine.games import GAMES
from cardhall.tournaments.storage.paths import PACKAGE
from cardhall.tui.screens.base import BaseScreen
from cardhall.tui.widgets.frame import TopBar, button


class RulesScreen(BaseScreen):
    KEYS = {"Arrows, PgUp, PgDn": "Scroll", "Esc": "Back"}

    def __init__(self, game: str, rules: Rules) -> None:
        super().__init__()
        self._game, self._rules = game, rules

    def content(self) -> ComposeResult:
        yield TopBar(
            f"{GAMES[self._game].title} · rules",
            button("Keys ?", "help", "?"),
            button("Back", "back"),
        )
        page = (PACKAGE / "docs" / "rules" / f"{self._game}.md").read_text(encoding="utf-8")
        with VerticalScroll(id="page"):
            yield Markdown(self._in_force() + page, open_links=False)

    def _in_force(self) -> str:
        changes = [
            f"> - `{name} = {spell(self._rules[name])}`: {option.help}.\n"
            for name, option in self._rules.options().items()
            if self._rules[name] != option.standard
        ]
        heading = "> **This game differs from the standard rules below** (see Options):\n>\n"
        return f"{heading}{''.join(changes)}\n" if changes else ""
