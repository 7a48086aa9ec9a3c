"""A game's page of the manual, under the options that are in force."""

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Markdown

from cardhall.engine.core.messages import N_
from cardhall.engine.core.options import Rules, spell
from cardhall.engine.games import GAMES
from cardhall.tournaments.storage.paths import rules_page
from cardhall.tui.screens.base import BaseScreen
from cardhall.tui.text.language import _
from cardhall.tui.text.words import dotted
from cardhall.tui.widgets.frame import TopBar, button, keys_button


class RulesScreen(BaseScreen):
    KEYS = {N_("Arrows, PgUp, PgDn"): N_("Scroll"), N_("Esc"): N_("Back")}

    def __init__(self, game: str, rules: Rules) -> None:
        super().__init__()
        self._game, self._rules = game, rules

    def content(self) -> ComposeResult:
        yield TopBar(
            dotted(GAMES[self._game].title, _("rules")),
            keys_button(),
            button(_("Back"), "back"),
        )
        page = rules_page(self._game).read_text(encoding="utf-8")
        with VerticalScroll(id="page"):
            yield Markdown(self._in_force() + page, open_links=False)

    def _in_force(self) -> str:
        changes = [
            f"> - `{name} = {spell(self._rules[name])}`: {_(option.help)}.\n"
            for name, option in self._rules.options().items()
            if self._rules[name] != option.standard
        ]
        heading = _("**This game differs from the standard rules below** (see Options):")
        return f"> {heading}\n>\n{''.join(changes)}\n" if changes else ""
