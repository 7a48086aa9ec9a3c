"""The dialogs of a hosted table: saying a phrase, changing one's look, and managing the people."""

from dataclasses import replace
from itertools import product
from typing import Any

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import OptionList, Select, Static

from cardhall.engine.core.messages import N_
from cardhall.tui.friends.room.member import PHRASES, Member
from cardhall.tui.screens.dialogs import Confirm, Dialog
from cardhall.tui.screens.friends.presence import Presence, RoomChanged
from cardhall.tui.terminal.lists import Listing
from cardhall.tui.text.language import _
from cardhall.tui.text.names import shown_name
from cardhall.tui.text.words import dotted
from cardhall.tui.widgets.frame import button
from cardhall.tui.widgets.preference_fields import preference_fields

_LOOK = ("language", "theme", "style", "card_size", "ascii", "animations", "step_seconds")
_GIVE = N_("A watcher can play on for someone who is away, with their cards and under their name.")


class SayDialog(Dialog[None]):
    """A dialog with a button for each phrase that can be said to the table."""

    def __init__(self, presence: Presence) -> None:
        super().__init__()
        self.heading, self._presence = _("Say something"), presence

    def content(self) -> ComposeResult:
        for number, phrase in enumerate(PHRASES, start=1):
            yield button(f"{number}  {_(phrase)}", f"say({number - 1})", str(number))
        with Horizontal(classes="buttons"):
            yield button(_("Close"), "answer(None)", "c")

    def action_say(self, number: int) -> None:
        self._presence.room.say(self._presence.me, PHRASES[number])
        self.action_answer(None)


class LookDialog(Dialog[None]):
    """A dialog in which a person changes their own language, theme and pace.

    Nothing is saved, since the files on this computer are the host's.
    """

    def compose(self) -> ComposeResult:
        self.heading = _("Your own look")
        return super().compose()

    def content(self) -> ComposeResult:
        yield from preference_fields(self.context.preferences, _LOOK)
        with Horizontal(classes="buttons"):
            yield button(_("Done"), "answer(None)", "d", primary=True)

    async def retranslate(self) -> None:
        await self.recompose()

    @on(Select.Changed)
    async def _choose(self, event: Select.Changed) -> None:
        changes: dict[str, Any] = {str(event.select.id): event.value}
        self.context.configure(replace(self.context.preferences, **changes))
        await self.follow_language()


class GiveDialog(Dialog[tuple[Member, Member]]):
    """A dialog in which the host picks an absent player, and the watcher who takes their seat."""

    def __init__(self, pairs: list[tuple[Member, Member]]) -> None:
        super().__init__()
        self.heading, self._pairs = _("Give a seat"), pairs

    def content(self) -> ComposeResult:
        offer = N_("{watcher} plays on for {away}.")
        yield Static(f"{_(_GIVE)}\n", markup=False)
        yield Listing(
            *(Text(_(offer, away=away.name, watcher=watcher.name)) for away, watcher in self._pairs)
        )
        with Horizontal(classes="buttons"):
            yield button(_("Back"), "answer(None)", "b")

    @on(OptionList.OptionSelected)
    def _choose(self, event: OptionList.OptionSelected) -> None:
        self.action_answer(self._pairs[event.option_index])


class PeopleDialog(Dialog[None]):
    """A dialog that lists everyone in the room.

    The host can also replace or remove a guest here.
    """

    def __init__(self, presence: Presence) -> None:
        super().__init__()
        self.heading, self._presence, self._room = _("People"), presence, presence.room
        self._listed: list[Member] = []

    def content(self) -> ComposeResult:
        presence = self._presence
        way_back = [_("This returns to your seat:"), presence.way_back] if presence.way_back else []
        if lines := [*presence.invitation(), *way_back]:
            yield Static("\n".join(lines), id="invitation", markup=False)
        yield Listing()
        with Horizontal(classes="buttons"):
            if presence.is_host:
                yield button(_("Bot stands in"), "cover", "b")
                yield button(_("Give a seat"), "give", "g")
                yield button(_("Remove"), "remove", "r")
            yield button(_("Look"), "look", "l")
            yield button(_("Close"), "answer(None)", "c", primary=True)

    def on_mount(self) -> None:
        self._list()

    @on(RoomChanged)
    def _list(self) -> None:
        listing, chosen = self.query_one(OptionList), self._chosen()
        self._listed = self._room.members
        listing.set_options(
            Text.assemble((shown_name(member.name), "bold"), f"  {self._status(member)}")
            for member in self._listed
        )
        listing.highlighted = self._listed.index(chosen) if chosen in self._listed else 0
        self._offer()

    @on(OptionList.OptionHighlighted)
    def _offer(self) -> None:
        """Enables those of the host's buttons that apply to the highlighted member."""
        room, chosen = self._room, self._chosen()
        if not (chosen and self._presence.is_host):
            return
        plays = room.seat_of(chosen) is not None
        self.query_one("#cover").disabled = chosen.present or not plays or room.is_covered(chosen)
        self.query_one("#give").disabled = not self._hand_overs()
        self.query_one("#remove").disabled = not chosen.token

    def action_cover(self) -> None:
        if chosen := self._chosen():
            self._room.cover(chosen)

    def action_give(self) -> None:
        def then(pair: tuple[Member, Member] | None) -> None:
            if pair:
                self._room.hand_over(*pair)

        self.app.push_screen(GiveDialog(self._hand_overs()), then)

    def action_remove(self) -> None:
        def then(sure: bool | None) -> None:
            if sure and chosen:
                self._room.remove(chosen)

        if chosen := self._chosen():
            question = _(
                "Remove {name} from the table? The table gets a new link. The old one then works "
                "only for the guests who are already here.",
                name=chosen.name,
            )
            self.app.push_screen(Confirm(question, _("Remove"), _("Keep")), then)

    def action_look(self) -> None:
        if self.is_active:
            self.app.switch_screen(LookDialog())

    def _chosen(self) -> Member | None:
        index = self.query_one(OptionList).highlighted
        return self._listed[index] if index is not None and index < len(self._listed) else None

    def _hand_overs(self) -> list[tuple[Member, Member]]:
        """Returns every pair of a player who is away and a watcher who could take their seat."""
        guests = [guest for guest in self._room.guests if guest.name]
        seat_of = self._room.seat_of
        away = [guest for guest in guests if not guest.present and seat_of(guest) is not None]
        return list(
            product(away, (guest for guest in guests if guest.present and seat_of(guest) is None))
        )

    def _status(self, member: Member) -> str:
        room = self._room
        return dotted(
            _("host") if member is room.host else "",
            _("plays") if member in room.seated else _("watches"),
            "" if member.present else _("away") if member.token else _("removed"),
            _("a bot stands in") if room.is_covered(member) else "",
        )
