"""The screen that shows a game's rules page, with its pictures and the options in force."""

import re

from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.widgets import Markdown

from cardhall.engine.core.messages import N_
from cardhall.engine.core.options import Rules
from cardhall.engine.games import GAMES
from cardhall.tournaments.storage.paths import rules_page
from cardhall.tui.games import PRESENTERS
from cardhall.tui.screens.base import BaseScreen
from cardhall.tui.text.language import _, current_language
from cardhall.tui.text.words import dotted
from cardhall.tui.widgets.canvas_widget import CanvasWidget
from cardhall.tui.widgets.forms import value_label
from cardhall.tui.widgets.frame import UPRIGHT_CLASS, TopBar, button, keys_button

_PICTURE = re.compile(r"<!-- picture: (\w+) -->")
_FOR_THE_CONFIG = re.compile(r"<!-- config -->.*?<!-- end -->", re.DOTALL)
"""The part of a rules page that lists the options' config keys, which the app leaves out."""


class RulesScreen(BaseScreen):
    DEFAULT_CLASSES = UPRIGHT_CLASS
    KEYS = {N_("Arrows, PgUp, PgDn"): N_("Scroll"), N_("Esc"): N_("Back")}

    def __init__(self, game: str, rules: Rules) -> None:
        super().__init__()
        self._game, self._rules = game, rules

    def content(self) -> ComposeResult:
        title = dotted(GAMES[self._game].title, _("rules"))
        yield TopBar(title, keys_button(), button(_("Back"), "back", "b"))
        language = current_language()
        text = rules_page(self._game, language.code).read_text(encoding="utf-8")
        page = language.spelt(_FOR_THE_CONFIG.sub("", text))
        with VerticalScroll(id="page"):
            for number, part in enumerate(_PICTURE.split(self._changed_options() + page)):
                if number % 2:
                    yield CanvasWidget(PRESENTERS[self._game].examples[part], classes="picture")
                elif part.strip():
                    yield Markdown(part, open_links=False)

    def _changed_options(self) -> str:
        """Returns a Markdown note on each option that differs from the standard rules, or ""."""
        changes = [
            f"> - {_(option.label)}: **{value_label(self._rules[name])}**. {_(option.help)}.\n"
            for name, option in self._rules.options().items()
            if self._rules[name] != option.standard
        ]
        heading = _("**This game differs from the standard rules below:**")
        return f"> {heading}\n>\n{''.join(changes)}\n" if changes else ""
