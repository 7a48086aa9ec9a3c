"""The screen with a game's rivals, from weakest to strongest."""

import asyncio
from dataclasses import replace

from textual import events, on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.geometry import Region
from textual.widgets import Button

from cardhall.engine import BadInput
from cardhall.engine.core.messages import N_
from cardhall.engine.games import GAMES
from cardhall.tui.career.ladder import Ladder, Rung
from cardhall.tui.career.stored_games import GRACE, continue_game
from cardhall.tui.career.strengths import Strengths
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.colours import PLAIN, bold
from cardhall.tui.drawing.geometry import centred, wrap
from cardhall.tui.drawing.portraits import colour_of
from cardhall.tui.live.game import LiveGame
from cardhall.tui.saves.save_file import SaveFile
from cardhall.tui.screens import routes
from cardhall.tui.screens.base import BaseScreen
from cardhall.tui.screens.career.stairs import paint_stairs
from cardhall.tui.text.language import _, ngettext, tell
from cardhall.tui.text.names import printable
from cardhall.tui.text.words import dotted, tell_record
from cardhall.tui.widgets.canvas_widget import CanvasWidget
from cardhall.tui.widgets.frame import TopBar, button, keys_button


class LadderScreen(BaseScreen):
    AUTO_FOCUS = "#play"
    BINDINGS = [Binding("left", "choose(-1)"), Binding("right", "choose(1)")]
    KEYS = {
        N_("Left, right"): N_("Choose a rival"),
        N_("Enter"): N_("Play a rated game against them"),
        N_("Esc"): N_("Back"),
    }

    def __init__(self, game: str) -> None:
        super().__init__()
        self._game = game
        self._ladder: Ladder | None = None
        self._chosen = 0
        self._picture = CanvasWidget(self._paint)

    def content(self) -> ComposeResult:
        yield TopBar(dotted(GAMES[self._game].title, _("rivals")), keys_button())
        yield self._picture
        with Horizontal(classes="buttons"):
            yield button(_("Continue your game"), "continue", "c", primary=True)
            yield button(_("Play rated"), "play", "p", primary=True)
            yield button(_("Play casual"), "play_casual", "a")
            yield button(_("Back"), "back", "b")

    def on_mount(self) -> None:
        if problem := Strengths(self._game, self.context.config).problem:
            self.show_error(problem)

    @work(exclusive=True)
    async def on_screen_resume(self) -> None:
        """Reads the ladder again, and selects the next rival to beat if that is now another one."""
        is_first_look = self._ladder is None
        before = self._ladder.next_rung() if self._ladder else None
        self._ladder = await asyncio.to_thread(Ladder.read, self._game, self.context.config)
        following = self._ladder.next_rung()
        if following and following != before:
            self._chosen = self._ladder.rungs.index(following)
        elif not following:
            self._chosen = len(self._ladder.rungs) - 1
        self._show_choices()
        self.query_one("#continue" if self._ladder.game_to_continue else "#play").focus()
        if is_first_look and self._ladder.games_at_stake:
            warning = ngettext(
                "{count} rated game is unfinished. Continue it from the home screen: "
                "after {days} days it counts as a loss.",
                "{count} rated games are unfinished. Continue them from the home screen: "
                "after {days} days they count as losses.",
                self._ladder.games_at_stake,
                days=GRACE.days,
            )
            self.notify(warning, severity="warning")

    @on(events.Click, "CanvasWidget")
    def _clicked(self, event: events.Click) -> None:
        if spot := self._picture.canvas.spot_at(event.x, event.y):
            self.action_choose(spot.at[0] - self._chosen)
            if event.chain == 2:
                self.action_play()

    def action_choose(self, step: int) -> None:
        if self._ladder and self._ladder.rungs:
            self._chosen = (self._chosen + step) % len(self._ladder.rungs)
            self._show_choices()

    def action_play(self) -> None:
        self._play(rated=True)

    def action_play_casual(self) -> None:
        self._play(rated=False)

    def action_continue(self) -> None:
        config = self.context.config
        try:
            if self._ladder and (save := self._ladder.game_to_continue) and self.is_active:
                table = continue_game(SaveFile(save), config, {})
                self.app.push_screen(routes.play(table, config.move_seconds))
        except BadInput as error:
            self.show_error(error)

    def _play(self, *, rated: bool) -> None:
        if not (self._ladder and self._ladder.rungs and self.is_active):
            return
        config, person = self.context.config, self.context.preferences.name
        rival = self._ladder.rungs[self._chosen].name
        try:
            setup = self._ladder.setup_against(rival, person, self._game, config)
        except BadInput as error:
            self.show_error(error)
            return
        if rated and (why_not := setup.why_not_rated()):
            self.notify(tell(why_not), markup=False)
        table = LiveGame(replace(setup, wants_rating=rated))
        self.app.push_screen(routes.play(table, config.move_seconds))

    def _show_choices(self) -> None:
        assert self._ladder
        has_a_game = bool(self._ladder.game_to_continue)
        self.query_one("#continue").display = has_a_game
        rungs, play = self._ladder.rungs, self.query_one("#play", Button)
        play.variant = "default" if has_a_game else "primary"
        play.disabled = not (rungs and rungs[self._chosen].strength)
        self._picture.repaint()

    def _paint(self, canvas: Canvas) -> None:
        if not self._ladder:
            return
        area, tall = canvas.area, canvas.area.height >= 32
        stairs, rest = area.split_horizontal(-12 if tall else -7)
        paint_stairs(canvas, stairs, self._ladder, self._chosen)
        if self._ladder.rungs:
            about = centred(rest, min(136, rest.width - 2), rest.height - (4 if tall else 2))
            self._paint_about(canvas, about, self._ladder, self._ladder.rungs[self._chosen], tall)

    def _paint_about(
        self, canvas: Canvas, area: Region, ladder: Ladder, rung: Rung, is_tall: bool
    ) -> None:
        """Paints the selected rival's style, the player's record against them, and their rating."""
        palette, (wins, games) = canvas.palette, ladder.record_against(rung.name)
        record = _("Against {name}: {record}.", name=rung.name, record=tell_record(wins, games))
        unrated = _("To rate this rival, run: cardhall rivals {game} --measure", game=self._game)
        parts = [
            (_(rung.rival.style), bold(colour_of(rung.rival.portrait, palette))),
            ("" if rung.strength else unrated, palette.faint),
            (record if games else "", PLAIN),
            (_tell_rating(ladder), palette.faint),
        ]
        lines = ((line, ink) for text, ink in parts for line in wrap(printable(text), area.width))
        for y, (line, ink) in zip(area.line_range[:: 2 if is_tall else 1], lines, strict=False):
            canvas.centre(area, y, line, ink)


def _tell_rating(ladder: Ladder) -> str:
    if ladder.results:
        return _("Your rating is {rating:.0f}.", rating=ladder.ratings()[-1].value)
    return _("A rated game gives you a rating. A casual game lets you use hints.")
