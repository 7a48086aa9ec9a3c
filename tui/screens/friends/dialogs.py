"""The dialogs of a hosted table: a phrase, one's own look, and who is here."""

from dataclasses import replace
from typing import Any

from rich.text import Text
from textual import on
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.widgets import OptionList, Select, Static

from cardhall.ai.hosting.spec import BotSpec
from cardhall.engine.core.messages import N_
from cardhall.tui.room.member import PHRASES, Member
from cardhall.tui.screens.dialogs import Confirm, Dialog
from cardhall.tui.screens.friends.presence import Presence, RoomChanged
from cardhall.tui.text.language import _
from cardhall.tui.text.words import dotted
from cardhall.tui.widgets.frame import button
from cardhall.tui.widgets.lists import Listing
from cardhall.tui.widgets.preference_fields import preference_fields

STAND_IN = BotSpec.of("lookahead", "lookahead")
_LOOK = ("theme", "style", "card_size", "ascii", "animations", "step_seconds")
_GIVE = N_("Shall {watcher} play on in {away}'s seat, with those cards and under that name?")


class SayDialog(Dialog[None]):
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
    """Nothing is saved: the files are the host's."""

    def __init__(self) -> None:
        super().__init__()
        self.heading = _("Your own look")

    def content(self) -> ComposeResult:
        yield from preference_fields(self.context.preferences, _LOOK)
        with Horizontal(classes="buttons"):
            yield button(_("Done"), "answer(None)", "d", primary=True)

    @on(Select.Changed)
    def _choose(self, event: Select.Changed) -> None:
        changes: dict[str, Any] = {str(event.select.id): event.value}
        self.context.configure(replace(self.context.preferences, **changes))


class PeopleDialog(Dialog[None]):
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
            Text.assemble((each.name, "bold"), f"  {self._status(each)}") for each in self._listed
        )
        listing.highlighted = self._listed.index(chosen) if chosen in self._listed else 0
        self._offer()

    @on(OptionList.OptionHighlighted)
    def _offer(self) -> None:
        room, chosen = self._room, self._chosen()
        if not (chosen and self._presence.is_host):
            return
        is_guest, plays = chosen is not room.host, room.seat_of(chosen) is not None
        self.query_one("#cover").disabled = chosen.present or not plays or room.is_covered(chosen)
        self.query_one("#give").disabled = plays or not (
            is_guest and chosen.present and self._away()
        )
        self.query_one("#remove").disabled = not chosen.token

    def action_cover(self) -> None:
        if chosen := self._chosen():
            self._room.cover(chosen, STAND_IN)

    def action_give(self) -> None:
        """Offers each seat whose person is away, until the host agrees."""
        if watcher := self._chosen():
            self._ask_to_give(watcher, self._away())

    def _ask_to_give(self, watcher: Member, away: list[Member]) -> None:
        def then(sure: bool | None) -> None:
            if sure:
                self._room.hand_over(away[0], watcher)
            else:
                self._ask_to_give(watcher, away[1:])

        if away:
            question = _(_GIVE, watcher=watcher.name, away=away[0].name)
            self.app.push_screen(Confirm(question, _("Yes"), _("No")), then)

    def action_remove(self) -> None:
        def then(sure: bool | None) -> None:
            if sure and chosen:
                self._room.remove(chosen)

        if chosen := self._chosen():
            question = _("Remove {name} from the table?", name=chosen.name)
            self.app.push_screen(Confirm(question, _("Remove"), _("Keep")), then)

    def action_look(self) -> None:
        if self.is_active:
            self.app.switch_screen(LookDialog())

    def _chosen(self) -> Member | None:
        index = self.query_one(OptionList).highlighted
        return self._listed[index] if index is not None and index < len(self._listed) else None

    def _away(self) -> list[Member]:
        room = self._room
        return [e for e in room.members if not e.present and room.seat_of(e) is not None]

    def _status(self, member: Member) -> str:
        room = self._room
        return dotted(
            _("host") if member is room.host else "",
            _("plays") if member in room.seated else _("watches"),
            "" if member.present else _("away") if member.token else _("removed"),
            _("a bot stands in") if room.is_covered(member) else "",
        )
