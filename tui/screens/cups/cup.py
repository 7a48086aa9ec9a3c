"""The screen of a running or finished cup, with its groups, its bracket and its trophy."""

from contextlib import suppress

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.widgets import Button

from cardhall.engine import BadInput
from cardhall.engine.core.messages import N_
from cardhall.engine.games import GAMES
from cardhall.tui.career.cups.cup import CupGame
from cardhall.tui.career.cups.organiser import Organiser, discard
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.screens import routes
from cardhall.tui.screens.cups import words
from cardhall.tui.screens.cups.banner import paint_banner
from cardhall.tui.screens.cups.base import CupsScreen
from cardhall.tui.screens.cups.groups import paint_groups
from cardhall.tui.screens.cups.knockout import paint_knockout
from cardhall.tui.screens.cups.podium import paint_podium
from cardhall.tui.screens.cups.watch import WatchDialog
from cardhall.tui.screens.dialogs import Confirm
from cardhall.tui.text.language import _, tell
from cardhall.tui.text.words import dotted
from cardhall.tui.widgets.frame import TopBar, button, keys_button
from cardhall.tui.widgets.table_widget import TableWidget

_GROUPS, _BRACKET, _TROPHY = _PAGES = range(3)


class CupScreen(CupsScreen):
    """One cup's screen. It stays open beneath a person's game, so that the bots' games go on."""

    AUTO_FOCUS = None
    BINDINGS = [Binding("left", "turn(-1)"), Binding("right", "turn(1)")]
    KEYS = {
        N_("Enter"): N_("Play your next game"),
        N_("Left, right"): N_("Another page"),
        N_("A letter"): N_("Press the button that shows it"),
        N_("Esc"): N_("Back. The cup is saved."),
    }

    def __init__(self, organiser: Organiser) -> None:
        """Shows the organiser's cup, and closes the organiser when the screen closes."""
        super().__init__()
        self._organiser, self.cup = organiser, organiser.cup
        self._page = self._reached = self._last_page()
        self._others_play = False
        self._main_button: Button | None = None
        self._picture = TableWidget(self._paint)
        self._picture.can_focus = False  # with the keyboard, a game is picked from a list

    def content(self) -> ComposeResult:
        yield TopBar(
            dotted(GAMES[self.cup.plan.game].title, _("cup")),
            button(_("Give up"), "give_up", "u"),
            button(_("Trophies"), "shelf", "s"),
            keys_button(),
        )
        yield self._picture
        with Horizontal(classes="buttons"):
            yield button(_("Play your next game"), "play", "p", primary=True)
            yield button(_("Continue your game"), "resume", "c", primary=True)
            yield button(_("New cup"), "new", "n", primary=True)
            yield button(_("Groups"), "page(0)", "g")
            yield button(_("Bracket"), "page(1)", "r")
            yield button(_("Trophy"), "page(2)", "t")
            yield button(_("Watch"), "watch", "w")
            yield button(_("Back"), "back", "b")

    def on_mount(self) -> None:
        if damage := self._organiser.damage:
            self.show_error(_("This cup's results are being rebuilt. {why}", why=tell(damage)))

    def on_screen_resume(self) -> None:
        try:
            self._organiser.collect()
        except BadInput as error:
            self.show_error(error)
        self._show()
        self._let_others_play()

    def on_unmount(self) -> None:
        # When the cup is next opened, it collects the game or says why it cannot.
        with suppress(BadInput):
            self._organiser.collect()
        self._organiser.close()

    def action_play(self) -> None:
        def report(error: BadInput) -> None:
            self.show_error(_("This game begins again, with other cards. {why}", why=tell(error)))

        if not (self.is_active and (game := self.cup.next_game)):
            return
        try:
            live = self._organiser.seat(self.context.config, report)
        except BadInput as error:
            self.show_error(error)
            return
        seconds, stage = self._organiser.move_seconds, words.stage_name(self.cup, game.stage)
        self.app.push_screen(routes.play(live, seconds, stage))
        self._let_others_play()

    action_resume = action_play

    def action_page(self, page: int) -> None:
        self._page = page
        self._show()

    def action_turn(self, step: int) -> None:
        """Turns to the next or the previous page.

        The trophy's page exists only once the cup is over.
        """
        self.action_page((self._page + step) % (max(_BRACKET, self._last_page()) + 1))

    def action_watch(self) -> None:
        self.app.push_screen(WatchDialog(self.cup), self._watch_game)

    def action_new(self) -> None:
        if self.is_active:
            self.app.switch_screen(routes.new_cup(self.cup.plan.game))

    def action_shelf(self) -> None:
        if self.is_active:
            self.app.switch_screen(routes.profile(self.cup.plan.game, "trophies"))

    def action_give_up(self) -> None:
        def give_up(sure: bool | None) -> None:
            if not sure:
                return
            self.workers.cancel_node(self)
            self._organiser.close()
            try:
                discard(self._organiser.folder)
            except BadInput as error:
                self.show_error(error)
            self.app.switch_screen(routes.new_cup(self.cup.plan.game))

        question = _(
            "Give up this cup for good? Your finished games stay in the history, and an "
            "unfinished one moves to your saved games."
        )
        self.app.push_screen(Confirm(question, _("Give up"), _("Play on")), give_up)

    @on(TableWidget.Picked)
    def _picked(self, event: TableWidget.Picked) -> None:
        if self.is_active:
            self._watch_game(self.cup.games[event.spot.at[0]])

    def _watch_game(self, game: CupGame | None) -> None:
        if not (game and game.record):
            return
        try:
            game.record.replay()
        except BadInput as error:
            self.show_error(error)
        else:
            you = words.seat_of(self.cup.plan, game)
            self.app.push_screen(routes.watch(game.record, you))

    def _let_others_play(self) -> None:
        """Starts playing the games between bots in the background, unless that is under way."""
        if not self._others_play:
            self._others_play = True
            self._play_others()

    @work(group="others")
    async def _play_others(self) -> None:
        try:
            await self._organiser.play_others(self.context.config, self._show)
        except BadInput as error:
            self.show_error(_("The others cannot play on. {why}", why=tell(error)))
        finally:
            self._others_play = False

    def _last_page(self) -> int:
        """Returns the page of the stage that the cup has reached."""
        progress = self.cup.progress
        return _TROPHY if progress.places else _BRACKET if progress.seeds else _GROUPS

    def _show(self) -> None:
        if self._reached != self._last_page():
            self._page = self._reached = self._last_page()
        over, in_a_game = bool(self.cup.progress.places), self._organiser.is_in_a_game
        offered = {"play": not (over or in_a_game), "resume": in_a_game, "new": over}
        for name, is_shown in (offered | {"page-2": over, "give-up": not over}).items():
            self.query_one(f"#{name}").display = is_shown
        self.query_one("#play").disabled = not self.cup.next_game
        self.query_one("#watch").disabled = not self.cup.played
        for page in _PAGES:
            self.query_one(f"#page-{page}").set_class(page == self._page, "-shown")
        self._focus_main_button(next(name for name, is_shown in offered.items() if is_shown))
        self._picture.repaint()

    def _focus_main_button(self, name: str) -> None:
        """Focuses the main button, but only when it has changed.

        Otherwise each game that the bots finish would take the focus away from the player.
        """
        main_button = self.query_one(f"#{name}", Button)
        if main_button.disabled:
            self._main_button = None
            self.set_focus(None)
        elif main_button is not self._main_button:
            self._main_button = main_button
            self.set_focus(main_button)

    def _paint(self, canvas: Canvas) -> None:
        if self._page == _TROPHY:
            paint_podium(canvas, canvas.area, self.cup)
            return
        banner, page = canvas.area.split_horizontal(8 if canvas.area.height >= 30 else 5)
        paint_banner(canvas, banner, self.cup)
        paint = paint_groups if self._page == _GROUPS else paint_knockout
        paint(canvas, page.shrink((1, 0, 0, 0)), self.cup)
