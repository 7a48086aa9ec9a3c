"""One person's table in a hosted game. It shows the game at its own pace, and holds up nobody."""

import asyncio
from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby

from textual import on, work
from textual.widgets import Button

from cardhall.engine.core.messages import N_
from cardhall.tui.friends.room.member import PHRASES
from cardhall.tui.live.keyboard import Keyboard
from cardhall.tui.screens.dialogs import Confirm
from cardhall.tui.screens.friends.dialogs import PeopleDialog, SayDialog
from cardhall.tui.screens.friends.presence import Presence, RoomChanged
from cardhall.tui.screens.friends.results import HostedResult
from cardhall.tui.screens.log import LogDialog
from cardhall.tui.screens.play.game import PlayScreen
from cardhall.tui.screens.play.pace import GAME_WORKERS
from cardhall.tui.table.controls import Choice
from cardhall.tui.text.language import _
from cardhall.tui.text.names import PlayerNames
from cardhall.tui.text.story import Digest, Turn, digest
from cardhall.tui.text.words import StoryLine, dotted
from cardhall.tui.widgets.frame import button

_OBSERVER_DELAY_SECONDS = 0.05
"""How long a screen waits before it shows another person's action.

All screens share one thread, and the screen of the person who has just clicked should draw first.
"""
_UNTIL_CLEARED_SECONDS = 3600
_FAR_BEHIND = 25
"""The number of waiting updates beyond which a screen skips ahead by itself."""


class HostedScreen(PlayScreen):
    """The table of the host or of one guest, for one game of a room."""

    def __init__(self, presence: Presence, leave: Callable[[], None]) -> None:
        self._presence, self._room, self._leave = presence, presence.room, leave
        self._game_number, self._connection = (
            self._room.game_number,
            self._room.connect(presence.me),
        )
        self._attendance = self._read_attendance()
        self._announced = self._game_number
        """The number of the latest game that the person has been told of."""
        first = self._connection.latest
        names = PlayerNames(first.players, first.viewer.seat, portraits=presence.portraits())
        super().__init__(Keyboard(self._connection), names)

    def on_mount(self) -> None:
        seen, self._presence.me.seen = self._presence.me.seen, None
        if seen is not None and seen < self.update.step and not self.view.outcome:
            self.call_after_refresh(self._tell_what_was_missed, seen)

    def on_unmount(self) -> None:
        if self._game_number == self._room.game_number:
            self._presence.me.seen = self.update.step

    def on_screen_resume(self) -> None:
        self.post_message(RoomChanged())

    @on(RoomChanged)
    def _room_changed(self) -> None:
        """Shows who has come or gone, or closes this table if the room has moved on from its game.

        An open review is not closed. The new game waits until the person leaves it.
        """
        if self._game_number == self._room.game_number:
            before, self._attendance = self._attendance, self._read_attendance()
            if before != self._attendance:
                self.table_widget.repaint()
        elif isinstance(self.app.screen, HostedResult):
            self.app.screen.action_answer(None)
        elif self.is_active:
            self.app.clear_notifications()
            self.app.pop_screen()
        elif self._room.game_number not in (0, self._announced):
            self._announced = self._room.game_number
            waits = _("A new deal has begun, and waits for you. Go back to join it.")
            self.notify(waits, markup=False, timeout=_UNTIL_CLEARED_SECONDS)

    def tools(self) -> list[Button]:
        helps = self._room.allows_help and self.names.you is not None
        help_tools = [tool for tool in super().tools() if tool.id != "redo"] if helps else []
        return [*help_tools, button(_("Say /"), "say", "/"), button(_("People +"), "people", "+")]

    def keys(self) -> dict[str, str]:
        keys = super().keys() if self._room.allows_help else {**self.KEYS, **self.presenter.keys}
        return keys | {"/, +": N_("Say something; who is here, and your own look")}

    def subject(self) -> str:
        return dotted(super().subject(), _("watching") if self.names.you is None else "")

    def prompt(self) -> str:
        view = self.view
        if view.outcome or self.controls.active:
            return super().prompt()
        if view.to_move == self.names.you:
            return ""
        name, person = self.names[view.to_move], self._room.member_in(view.to_move)
        if person and self._room.is_covered(person):
            return _("A bot is playing for {name}…", name=name)
        if person and not (person.present or person.token):
            return _("{name} was removed. The table waits for someone to fill the seat.", name=name)
        if person and not person.present:
            return _("{name} is away. The table waits.", name=name)
        if view.to_move != view.turn:
            return _("{name} must answer…", name=name)
        return _("{name} is playing…", name=name) if person else super().prompt()

    def choices(self) -> list[Choice]:
        if self.controls.active or self.update.waits_for is None:
            return super().choices()
        awaited = self._room.member_in(self.update.waits_for)
        if self._presence.is_host and awaited and not awaited.present:
            cover = partial(self._room.cover, awaited)
            return [Choice("cover", "b", _("Let a bot stand in"), cover, primary=True)]
        return []

    def digest(self, story: Sequence[Turn]) -> Digest:
        return Digest(story, (), (), None) if self.names.you is None else super().digest(story)

    def action_say(self) -> None:
        self.app.push_screen(SayDialog(self._presence))

    def action_people(self) -> None:
        self.app.push_screen(PeopleDialog(self._presence))

    def action_back(self) -> None:
        def then(sure: bool | None) -> None:
            if sure and self.is_active:
                self._leave()

        if not self._presence.is_host:
            question = _("Leave the table? You can come back to it.")
        elif self.view.outcome or self._alerts.saving_problem:
            question = _("Close the table? Your guests will be sent away.")
        else:
            question = _("Close the table? The game is saved, and you can all continue it later.")
        self.app.push_screen(Confirm(question, _("Leave"), _("Play on")), then)

    @work(group=GAME_WORKERS, exclusive=True)
    async def _carry_on(self, *, acted: bool) -> None:
        connection, unread = self._connection, 0
        while connection.backlog or not (self.view.outcome or self.update.allowed.act):
            if connection.backlog > _FAR_BEHIND:
                self._pace.hurry.set()
            # The screen pauses only before a bot's action, since a person is slow enough to follow.
            await self._wait_for_reader(unread if self.update.waits_for is None else 0)
            if not connection.backlog:
                self._pace.hurry.clear()
            update, unread = await connection.receive(), 0
            if self.update.waits_for not in (None, self.names.you) and not connection.backlog:
                await asyncio.sleep(_OBSERVER_DELAY_SECONDS)
            if update.step == self.update.step + 1:
                unread = self._show_action(update)
            else:
                self.show(update)
        if self.view.outcome:
            await self._wait_for_reader(unread)
            self._show_result()
        else:
            self._pace.hurry.clear()
            self.show(self.update, active=True)

    def _read_attendance(self) -> list[tuple[bool, bool]]:
        """Returns, for each member, whether they are present and whether a bot stands in."""
        return [(member.present, self._room.is_covered(member)) for member in self._room.members]

    def _may_ask_why(self) -> bool:
        return self.controls.active and self.update.allowed.hint

    def _tell_what_was_missed(self, seen: int) -> None:
        """Opens the log of what a returning player has missed since the step `seen`."""
        turns_seen = sum(1 for _each in groupby(self.update.turns[:seen]))
        story = self._with_stand_ins(self.story())
        missed = digest(story, self.seat, None, turns_seen)._replace(earlier=())
        if self.is_active and self.names.you is not None and (missed.since or missed.attacks):
            self.app.push_screen(LogDialog(missed, self.names, [], _("While you were away")))

    def _with_stand_ins(self, story: Sequence[Turn]) -> list[Turn]:
        """Puts a note before each of the player's turns in which a bot played for them."""
        update, note = self.update, StoryLine(_("A bot played this turn for you."))
        turns = groupby(range(update.step), update.turns.__getitem__)
        covered = [not update.stand_in_steps.isdisjoint(steps) for _turn, steps in turns]
        return [
            turn._replace(lines=[note, *turn.lines]) if by_bot and turn.seat == self.seat else turn
            for turn, by_bot in zip(story, covered, strict=True)
        ]

    def _show_result(self) -> None:
        if self._game_number == self._room.game_number:
            self._presence.me.has_seen_result |= self.is_active
            super()._show_result()

    def _result_screen(self, remark: StoryLine | None) -> HostedResult:
        result = HostedResult(self.update, self.names, self.story(), "", remark)
        result.is_host = self._presence.is_host
        return result

    def _after_result(self, answer: str | None) -> None:
        room = self._room
        if answer == "review":
            self._open_review()
        elif answer == "quit":
            self.action_back()
        elif self._game_number != room.game_number:
            return
        elif answer == "ask":
            room.say(self._presence.me, PHRASES[-1])
        elif answer == "next":
            room.play_on()
        elif answer == "lobby":
            room.back_to_the_lobby()
