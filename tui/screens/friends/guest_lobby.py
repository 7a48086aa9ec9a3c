"""A guest's first screen, on which they type a name and wait for the host to start the game."""

from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import Input, Static

from cardhall.engine import BadInput
from cardhall.engine.games import GAMES
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.window import is_upright
from cardhall.tui.friends.room.invitation import tell_newcomer
from cardhall.tui.friends.room.member import LONGEST_NAME
from cardhall.tui.games import PRESENTERS
from cardhall.tui.screens import guest_routes
from cardhall.tui.screens.friends.lobby import Lobby
from cardhall.tui.text.language import _, tell
from cardhall.tui.text.names import shown_name
from cardhall.tui.text.words import dotted
from cardhall.tui.widgets import forms
from cardhall.tui.widgets.canvas_widget import CanvasWidget
from cardhall.tui.widgets.frame import UPRIGHT_CLASS, TopBar, button, keys_button
from cardhall.tui.widgets.seat_picker import paint_seats


class GuestLobby(Lobby):
    DEFAULT_CLASSES = UPRIGHT_CLASS
    AUTO_FOCUS = "#name"

    def content(self) -> ComposeResult:
        yield TopBar("", keys_button())
        yield CanvasWidget(self._paint)
        yield Static(id="terms", markup=False)
        yield Static(id="status", markup=False)
        if not self.presence.me.name:
            with Horizontal(id="naming"):
                yield forms.name_input(LONGEST_NAME)
                yield button(
                    _("Watch") if self.room.game_number else _("Sit down"), "sit", primary=True
                )
        with Horizontal(classes="buttons"):
            yield button(_("Rules"), "rules", "r")
            yield button(_("Say"), "say", "a")
            yield button(_("People"), "people", "p")
            yield button(_("Look"), "look", "l")
            yield button(_("Leave"), "leave", "v")

    def show_room(self) -> None:
        room, me = self.room, self.presence.me
        title = _("{name}'s table", name=shown_name(room.host.name))
        self.query_one(TopBar).retitle(dotted(GAMES[room.game].title, title))
        terms = forms.rules_label(room.rules), forms.length_label(room.deals)
        help_ = _("Hints and undo for all") if room.allows_help else _("No hints or undo")
        self.query_one("#terms", Static).update(dotted(*terms, help_))
        self.query_one("#say").display = bool(me.name)
        if me.name and self.query("#naming"):
            self.set_focus(None)
            self.query("#naming").remove()
            self.query("#status").remove_class("problem")
        if not self.query_one("#status").has_class("problem"):
            self.query_one("#status", Static).update(self._status())
        self.query_one(CanvasWidget).repaint()

    def leave(self) -> None:
        self.app.exit()

    def action_leave(self) -> None:
        self.leave()

    def action_back(self) -> None:
        """Does nothing, since a guest has no screen behind the lobby."""

    def action_rules(self) -> None:
        self.app.push_screen(guest_routes.rules(self.room.game, self.room.rules))

    @on(Input.Submitted)
    def action_sit(self) -> None:
        if self.presence.me.name:
            return
        status = self.query_one("#status", Static).remove_class("problem")
        try:
            self.room.rename(self.presence.me, self.query_one(Input).value)
        except BadInput as error:
            status.add_class("problem").update(tell(error))
            self.query_one(Input).focus()

    def _status(self) -> str:
        room, me = self.room, self.presence.me
        if not me.name:
            return tell_newcomer(room, me)
        host = shown_name(room.host.name)
        if me in room.seated:
            return _("You have a seat. {name} will start the game.", name=host)
        return _("You will watch, unless {name} gives you a seat.", name=host)

    def _paint(self, canvas: Canvas) -> None:
        height = 13 if canvas.area.height >= 26 else 8
        if is_upright(canvas.area.width) and self.room.seats > 4:
            height = 14
        cover, table = canvas.area.split_horizontal(-height)
        picture = Canvas(cover.width, cover.height, canvas.appearance)
        PRESENTERS[self.room.game].paint_cover(picture)
        canvas.paste(picture, cover)
        tiles = self.presence.tiles(self.room.seated)
        paint_seats(canvas, table, _("At the table"), tiles, self.room.seats)
