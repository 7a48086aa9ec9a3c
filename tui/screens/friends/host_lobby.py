"""The host's lobby, with the invitation link, the seats and the rules."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from ipaddress import ip_address

from textual import events, on
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Button, Input, Select, Static

from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import BadInput
from cardhall.engine.core.messages import N_
from cardhall.engine.core.options import Rules
from cardhall.engine.games import GAMES
from cardhall.tui.career.strengths import with_ratings
from cardhall.tui.friends.room.member import LONGEST_NAME, Member, host_name
from cardhall.tui.friends.room.room import Room
from cardhall.tui.friends.room.stored import LOOPBACK
from cardhall.tui.friends.server.listening import EVERYWHERE, Listeners
from cardhall.tui.friends.server.reception import Reception
from cardhall.tui.friends.server.server import Server
from cardhall.tui.screens.dialogs import Confirm
from cardhall.tui.screens.friends.lobby import Lobby
from cardhall.tui.screens.friends.presence import Presence, RoomChanged
from cardhall.tui.screens.friends.qr_code import QrDialog, qr_code
from cardhall.tui.screens.host_context import host_context
from cardhall.tui.screens.play.rules_dialog import RulesDialog
from cardhall.tui.text.language import _, tell
from cardhall.tui.text.names import HOST_NAME, shown_name
from cardhall.tui.widgets import forms
from cardhall.tui.widgets.forms import Field, select
from cardhall.tui.widgets.frame import TopBar, button, keys_button
from cardhall.tui.widgets.seat_picker import SeatPicker, Tile, bot_tiles

_REACH = {LOOPBACK: N_("Only this computer"), EVERYWHERE: N_("Others on my network")}
_HELP = {False: N_("for nobody"), True: N_("allowed for all")}


class HostLobby(Lobby):
    """The screen on which the host sets up a table. The server runs for as long as it is open."""

    AUTO_FOCUS = "#start"
    KEYS = {N_("1 to 9"): N_("Add that player"), **Lobby.KEYS}

    def __init__(self, room: Room | None, listeners: Listeners | None) -> None:
        if not room:
            game, config = next(iter(GAMES)), self.context.config
            name = host_name(self.context.preferences)
            room = Room(game, config.rules(game), name, config.move_seconds)
        super().__init__(Presence(room, room.host, invitation=self._invitation))
        reception = Reception(
            room, partial(host_context(self).guest_app, room), self._guest_crashed
        )
        self._server, self._listeners = Server(reception), listeners
        self._is_asking = False
        """Whether the host is being asked about a newcomer who wants an absent player's seat."""

    def content(self) -> ComposeResult:
        room = self.room
        self._picker = SeatPicker(
            seat_count=room.seats,
            seated=lambda: self.presence.tiles(room.seated),
            candidates=self._candidate_tiles,
            add=self._add_player,
            remove=self._remove_player,
        )
        reach = {room.address.host: room.address.host} | forms.translated(_REACH)
        yield TopBar(_("Invite friends"), keys_button())
        yield Static(id="invitation", markup=False)
        with Horizontal(id="seats"):
            yield self._picker
            yield Static(classes="qr", markup=False)
        with Horizontal(classes="form"):
            with Vertical():
                yield Field(_("Game"), select("game", forms.game_labels(), room.game))
                yield Field(_("Rules"), button("", "rules", "r"))
                lengths = forms.length_labels() | {room.deals: forms.length_label(room.deals)}
                yield Field(_("Length"), select("deals", lengths, room.deals))
            with Vertical():
                yield Field(_("Who can join"), select("reach", reach, room.address.host))
                yield Field(
                    _("Hints, undo"), select("help", forms.translated(_HELP), room.allows_help)
                )
                yield Field(
                    _("Your name"), forms.name_input(LONGEST_NAME, shown_name(room.host.name))
                )
        with Horizontal(classes="buttons"):
            yield button(_("Start the game"), "start", "s", primary=True)
            yield button(_("Copy the link"), "copy", "c")
            yield button(_("QR code"), "qr_code", "q")
            yield button(_("People"), "people", "p")
            yield button(_("Say"), "say", "a")
            yield button(_("Back"), "back", "b")

    @on(events.Mount)
    async def _open_the_server(self) -> None:
        try:
            await self._server.listen(self._listeners or self._bind())
        except BadInput as error:
            self.show_error(error)

    @on(events.Unmount)
    async def _close_the_server(self) -> None:
        await self._server.close()
        self.room.close()
        self.context.set_window_title("")

    def on_key(self, event: events.Key) -> None:
        self._picker.press(event.key)

    def show_room(self) -> None:
        self.query_one("#invitation", Static).update("\n".join(self._invitation()))
        self.query_one("#rules", Button).label = forms.change_rules_label(self.room.rules)
        has_code = self._reaches_phones() and not self.context.preferences.ascii
        code = self.query_one(".qr", Static).set_class(has_code, "-ready")
        code.update(qr_code(self._server.link) if has_code else "")
        self.query_one("#qr-code").display = not self.context.preferences.ascii
        self._picker.seat_count = self.room.seats
        self._picker.repaint()

    def leave(self) -> None:
        self.app.pop_screen()

    def action_back(self) -> None:
        def then(sure: bool | None) -> None:
            if sure and self.is_active:
                self.leave()

        if any(guest.present for guest in self.room.guests):
            question = _("Close the table? Your guests will be sent away.")
            self.app.push_screen(Confirm(question, _("Close it"), _("Stay")), then)
        else:
            then(True)

    def action_copy(self) -> None:
        self.app.copy_to_clipboard(self._server.link)
        self.notify(
            _("Copied, if your terminal allows that. If not, hold Shift and select the link.")
        )

    def action_qr_code(self) -> None:
        if self._reaches_phones():
            self.app.push_screen(QrDialog(self._server.link))
        else:
            self.notify(_('For a phone, first set "Who can join" to "Others on my network".'))

    def _reaches_phones(self) -> bool:
        address = self.room.address
        return bool(address.port) and not ip_address(address.host).is_loopback

    @on(RoomChanged)
    def _ask_about_newcomers(self) -> None:
        """Asks the host, at any screen, whether a newcomer is the absent player they name."""

        def then(newcomer: Member, agrees: bool | None) -> None:
            self._is_asking = False
            self.room.answer(newcomer, agrees=bool(agrees))

        for guest in self.room.guests:
            if guest.asks_to_be and not self._is_asking:
                self._is_asking, name = True, guest.asks_to_be.name
                question = _("Someone on another device asks for {name}'s seat.", name=name)
                dialog = Confirm(question, _("That is {name}", name=name), _("Refuse"))
                self.app.push_screen(dialog, partial(then, guest))

    def action_rules(self) -> None:
        self.app.push_screen(RulesDialog(self.room.rules, self._set_rules))

    def action_start(self) -> None:
        room, config = self.room, self.context.config
        if room.game_number:
            return
        try:
            self._rename_host(self.query_one(Input).value)
            # The bots are checked again, since they may have been seated for another game.
            config.resolve_bots(
                room.game,
                [player.name for player in room.seated if isinstance(player, BotSpec)],
                {},
            )
            room.start(partial(with_ratings, config=config))
        except BadInput as error:
            self.show_error(error)

    @on(Input.Changed)
    def _rename(self, event: Input.Changed) -> None:
        # The name may be half typed. The start button says what is wrong with it.
        with suppress(BadInput):
            self._rename_host(event.value)

    def _rename_host(self, typed: str) -> None:
        self.room.rename(self.room.host, HOST_NAME if typed == shown_name(HOST_NAME) else typed)

    @on(Select.Changed)
    async def _choose(self, event: Select.Changed) -> None:
        room, value = self.room, event.value
        if room.game_number:
            return
        if event.select.id == "game" and value != room.game:
            room.choose_game(str(value), self.context.config.rules(str(value)))
        elif event.select.id == "deals":
            room.deals = int(str(value))
        elif event.select.id == "help":
            room.allows_help = bool(value)
        elif event.select.id == "reach" and value != room.address.host:
            try:
                await self._server.move_to(str(value))
            except BadInput as error:
                self.show_error(error)
                self.query_one("#reach", Select).value = room.address.host
        room.changed()

    def _add_player(self, candidate: int) -> None:
        room, config = self.room, self.context.config
        if room.game_number:
            return
        candidates: list[Member | str] = [*self._unseated_members(), *config.bots]
        if isinstance(player := candidates[candidate], Member):
            room.seated.append(player)
        elif any(member.name.casefold() == player.casefold() for member in room.members):
            self.show_error(_("A person at this table is called {name}, too.", name=player))
        else:
            try:
                room.seated += config.resolve_bots(room.game, [player], {})
            except BadInput as error:
                self.show_error(error)
        room.changed()

    def _remove_player(self, seat: int) -> None:
        if not self.room.game_number:
            del self.room.seated[seat]
            self.room.changed()

    def _unseated_members(self) -> list[Member]:
        return [
            member
            for member in self.room.members
            if member.present and member not in self.room.seated
        ]

    def _candidate_tiles(self) -> list[Tile]:
        people = [
            self.presence.tiles([member])[0]._replace(note=_("here"))
            for member in self._unseated_members()
        ]
        return people + bot_tiles(self.context.config.bots)

    def _set_rules(self, rules: Rules) -> None:
        self.room.rules = rules
        self.room.changed()

    def _invitation(self) -> list[str]:
        """Returns the web link and, if there is one, the ssh command.

        It is empty until they work.
        """
        if not self.room.address.port:
            return []
        return list(filter(None, [self._server.link, self._server.ssh_command()]))

    def _bind(self) -> Listeners:
        """Opens the sockets at the room's address, or at a new address if that fails.

        A saved game's port may be taken by now, or its address may belong to another network.
        """
        address = self.room.address
        try:
            return Listeners.bind(address)
        except BadInput as error:
            if not address.port:
                raise
            note = _("The table has a new link, which People shows. {why}", why=tell(error))
            self.show_error(note)
        host = address.host if address.host in _REACH else LOOPBACK
        return Listeners.bind(replace(address, host=host, port=0, ssh_port=0))

    def _guest_crashed(self, guest: Member, error: Exception) -> None:
        def tell_host() -> None:
            self.show_error(_("{name}'s screen failed: {why}", name=guest.name, why=repr(error)))

        self.call_later(tell_host)
