"""A game's page, which lists every way to play it and how far the player has come in each."""

import asyncio
from collections.abc import Sequence
from functools import partial

from textual import work

from cardhall.ai.analysis.puzzles import shipped_puzzles
from cardhall.ai.games import TACTICS
from cardhall.engine import BadInput
from cardhall.engine.games import GAMES
from cardhall.tournaments.storage.paths import rules_page, saves_dir
from cardhall.tui.career.cups.plan import CupPlan
from cardhall.tui.career.cups.shelf import shelf
from cardhall.tui.career.standing import Standing, read_standings
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.games import PRESENTERS
from cardhall.tui.screens import guest_routes, routes
from cardhall.tui.screens.hall.menu import Entry, MenuScreen
from cardhall.tui.screens.hall.standing import paint_standing, tell_daily
from cardhall.tui.text.language import _, ngettext
from cardhall.tui.widgets.forms import rules_label


class GamePage(MenuScreen):
    def __init__(self, game: str) -> None:
        super().__init__()
        self._game = game
        self._standing: Standing | None = None
        self._cups: list[CupPlan | BadInput] = []

    @work(exclusive=True)
    async def on_screen_resume(self) -> None:
        config = self.context.config
        self._standing = (await asyncio.to_thread(read_standings, config))[self._game]
        self._cups = [plan for _folder, plan in await asyncio.to_thread(shelf, self._game, config)]
        self.show_entries()

    def heading(self) -> str:
        return GAMES[self._game].title

    def entries(self) -> Sequence[Entry]:
        game, config, standing = self._game, self.context.config, self._standing
        school, rules = TACTICS[game].school, config.rules(game)
        has_school = bool(school and PRESENTERS[game].school)
        saves = len(list(saves_dir().glob("*.json")))
        ideas = len(school.ideas) if school else 0
        return [
            Entry("ladder", _("&Rivals"), self._tell_ladder(), partial(routes.ladder, game)),
            Entry(
                "custom",
                _("Custom &game"),
                _("Choose players and rules"),
                partial(routes.new_game, game),
            ),
            Entry("cup", _("&Cup"), self._tell_cups(), partial(routes.cups, game, config)),
            Entry(
                "daily",
                _("&Daily deal"),
                tell_daily(standing) if standing else "",
                partial(routes.daily, game),
            ),
            Entry(
                "puzzles",
                _("&Puzzles"),
                self._tell_puzzles(),
                partial(routes.puzzles, game),
                has_school,
            ),
            Entry(
                "strategy",
                _("&Strategy"),
                ngettext("{count} idea that wins games", "{count} ideas that win games", ideas),
                partial(guest_routes.strategy, game, puzzles=routes.puzzles),
                has_school,
            ),
            Entry(
                "lesson",
                _("&Lesson"),
                _("Learn it step by step"),
                partial(routes.lesson, game),
                bool(PRESENTERS[game].lesson),
            ),
            Entry(
                "rules",
                _("R&ules"),
                rules_label(rules),
                partial(guest_routes.rules, game, rules),
                rules_page(game).exists(),
            ),
            Entry(
                "saves",
                _("Sa&ved games"),
                ngettext(
                    "{count} unfinished, of any game", "{count} unfinished, of any game", saves
                ),
                routes.saves,
                saves > 0,
            ),
        ]

    def paint(self, canvas: Canvas) -> None:
        cover, standing = canvas.area.split_horizontal(-8)
        picture = Canvas(cover.width, cover.height, canvas.appearance)
        PRESENTERS[self._game].paint_cover(picture)
        canvas.paste(picture, cover)
        paint_standing(canvas, standing.shrink((1, 0, 0, 0)), self._game, self._standing)

    def _tell_ladder(self) -> str:
        if not self._standing:
            return ""
        ladder = self._standing.ladder
        beaten = sum(ladder.record_against(rung.name)[0] > 0 for rung in ladder.rungs)
        return _("{beaten} of {rivals} beaten", beaten=beaten, rivals=len(ladder.rungs))

    def _tell_cups(self) -> str:
        if self._cups and isinstance(latest := self._cups[0], CupPlan) and not latest.places:
            return _("Your cup is under way")
        if won := sum(isinstance(plan, CupPlan) and plan.is_won for plan in self._cups):
            return ngettext("{count} trophy", "{count} trophies", won)
        return _("A tournament with you in it")

    def _tell_puzzles(self) -> str:
        if solved := self._standing and self._standing.puzzles.solved:
            return ngettext("{count} puzzle solved", "{count} puzzles solved", solved)
        count = len(shipped_puzzles(self._game))
        return ngettext("{count} puzzle of one turn", "{count} puzzles of one turn", count)
