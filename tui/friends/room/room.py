"""The people at a hosted table, from the lobby through any number of games."""

import asyncio
import time
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import replace
from typing import NamedTuple, Self

from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import BadInput
from cardhall.engine.core.options import Rules
from cardhall.engine.games import GAMES
from cardhall.tournaments.storage import background
from cardhall.tui.friends.room.codes import matches, new_code
from cardhall.tui.friends.room.guest_filter import GuestConnection
from cardhall.tui.friends.room.member import Member, read_name
from cardhall.tui.friends.room.stored import Address, StoredRoom
from cardhall.tui.live.connection import LiveConnection
from cardhall.tui.live.game import LiveGame
from cardhall.tui.live.updates import SPECTATOR, Viewer
from cardhall.tui.seating.kind import Kind
from cardhall.tui.seating.match import Match
from cardhall.tui.seating.policy import HOSTED, HOSTED_WITH_HELP
from cardhall.tui.seating.setup import Setup, random_deal
from cardhall.tui.text.names import NO_NAME, shown_name

MAX_GUESTS = 12
_STAND_IN = BotSpec.of("lookahead", "lookahead")
"""The bot that plays for a guest who is away."""
_SECONDS_BETWEEN_PHRASES = 2


class Said(NamedTuple):
    """A phrase, and the member who said it."""

    member: Member
    phrase: str


Listener = Callable[[Said | None], object]
"""A callback that gets each phrase that is said, and None after any other change to the room."""


class _Table(NamedTuple):
    """The game in progress, with the room's own connection to it and the task that reads that."""

    game: LiveGame
    spectator: LiveConnection
    reader: asyncio.Task[None]


class Room:
    """A hosted table's members, seats and settings, and the game in progress.

    No public attribute has a hidden card. A person gets their cards only through `connect`.
    """

    def __init__(self, game: str, rules: Rules, host_name: str, move_seconds: float) -> None:
        self.code, self.address = new_code(), Address()
        self.game, self.rules, self.deals, self.allows_help = game, rules, 1, False
        self.seats = GAMES[game].seats[-1]
        self.host = Member("", host_name, present=True)
        self.guests: list[Member] = []
        self.seated: list[Member | BotSpec] = [self.host]
        """The people and bots who have a seat, in the order of play of the first deal."""
        self.game_number = 0
        """A number that changes with each deal, and is 0 while the room is in the lobby."""
        self.listeners: list[Listener] = []
        self._move_seconds, self._games_begun = move_seconds, 0
        self._table: _Table | None = None
        self._removed: list[str] = []
        self._old_codes: list[str] = []

    @classmethod
    def resume(cls, stored: StoredRoom, game: LiveGame, move_seconds: float) -> Self:
        """Makes the room of a saved game, and continues the game at once.

        It needs a running event loop.
        """
        setup = game.setup
        room = cls(setup.game, GAMES[setup.game].rules.read(setup.rules), stored.host, move_seconds)
        room.code, room.address, room.allows_help = stored.code, stored.address, stored.allows_help
        room._removed, room._old_codes = list(stored.removed), list(stored.old_codes)
        room.guests = [Member(token, name) for name, token in stored.guests.items()]
        by_name = {member.name: member for member in room.members}
        if missing := [
            player for player in setup.players if isinstance(player, str) and player not in by_name
        ]:
            raise BadInput("{name} is not among this table's guests.", name=missing[0])
        room.seated = [
            by_name[player] if isinstance(player, str) else player for player in setup.players
        ]
        room.deals = setup.match.deals
        game.setup = replace(setup, hosted=HOSTED_WITH_HELP if stored.allows_help else HOSTED)
        # A save of format 1 can be rated, if its host played alone among bots.
        game.sitting = game.sitting.casual()
        room._begin(game)
        return room

    @property
    def members(self) -> list[Member]:
        """The host, and the guests who have typed a name."""
        return [self.host, *(guest for guest in self.guests if guest.name)]

    @property
    def can_be_continued(self) -> bool:
        """Whether the table is saved, so that it can open again after the host's app has ended."""
        game = self._table.game if self._table else None
        return game is not None and (not game.state.outcome or game.setup.match.goes_on)

    def changed(self) -> None:
        """Tells every listener that something in the room has changed."""
        self._notify_listeners(None)

    # Coming and going

    def guest_with(self, token: str) -> Member | None:
        """Returns the guest who has this token, if there is one."""
        return next(
            (guest for guest in self.guests if guest.token and matches(token, guest.token)), None
        )

    def code_like(self, given: str) -> str | None:
        """Returns the table's code, or the earlier one, that a typed code stands for."""
        return next((code for code in (self.code, *self._old_codes) if matches(given, code)), None)

    def was_removed(self, token: str) -> bool:
        return any(matches(token, removed) for removed in self._removed)

    def enter(self, token: str) -> Member:
        """Lets in the guest with this token, who is the same member as on any earlier visit.

        Raises BadInput if the room is full.
        """
        if not (guest := self.guest_with(token)):
            if len(self.guests) >= MAX_GUESTS:
                self.guests = [
                    other for other in self.guests if other.present or other in self.seated
                ]
            if len(self.guests) >= MAX_GUESTS:
                raise BadInput("This table is full. It takes {most} guests.", most=MAX_GUESTS)
            self.guests.append(guest := Member(token))
        guest.present = guest.may_be_asked_for = True
        if self._table and (seat := self.seat_of(guest)) is not None:
            self._table.game.uncover(seat)
        self.changed()
        return guest

    def leave(self, guest: Member) -> None:
        """Marks a guest as away. A guest who never typed a name is forgotten."""
        guest.present = False
        if not guest.name and guest in self.guests:
            self.guests.remove(guest)
        self.changed()

    def rename(self, member: Member, typed: str) -> None:
        """Sets a member's name, and seats a new guest if the lobby has a free seat.

        A newcomer who types the name of an absent player asks the host for that seat instead.
        Raises BadInput if the name is not allowed or is taken.
        """
        name, is_new = read_name(typed), not member.name
        if self._table and not is_new:
            return  # a running game identifies its people by name
        # Someone who has lost their token comes back as a new guest, and may take their old name.
        gone = [guest for guest in self.guests if not (guest.present or guest in self.seated)]
        member.asks_to_be = self._absent_player(name) if is_new else None
        if member.asks_to_be:
            self.changed()
            return
        others = [other for other in (*self.members, *self.seated) if other not in [member, *gone]]
        taken = [NO_NAME, *(other.name for other in others)]
        if name.casefold() in map(str.casefold, [*taken, *map(shown_name, taken)]):
            raise BadInput("The name {name} is taken. Choose another.", name=name)
        self.guests = [
            guest
            for guest in self.guests
            if guest not in gone or guest.name.casefold() != name.casefold()
        ]
        member.name = name
        if is_new and not self._table and len(self.seated) < self.seats:
            self.seated.append(member)
        self._save()

    def _absent_player(self, name: str) -> Member | None:
        """Returns the guest with this name, if their seat is empty and can be asked for."""
        for guest in self.guests:
            is_empty = guest in self.seated and guest.token and not guest.present
            if is_empty and guest.may_be_asked_for and guest.name.casefold() == name.casefold():
                return guest
        return None

    def say(self, member: Member, phrase: str) -> None:
        """Passes a phrase on to everyone, unless the member said another just before."""
        if time.monotonic() - member.last_spoke >= _SECONDS_BETWEEN_PHRASES:
            member.last_spoke = time.monotonic()
            self._notify_listeners(Said(member, phrase))

    # The game

    def seat_of(self, member: Member) -> int | None:
        """Returns a member's seat in the game in progress, or None if they have none."""
        players = self._table.game.setup.players if self._table else ()
        return players.index(member.name) if member.name in players else None

    def member_in(self, seat: int) -> Member | None:
        return next((member for member in self.members if self.seat_of(member) == seat), None)

    def is_covered(self, member: Member) -> bool:
        """Tells whether a bot is standing in for a member."""
        return self._table is not None and self.seat_of(member) in self._table.game.covered

    @property
    def awaited(self) -> Member | None:
        """The member who must decide now, if there is one."""
        seat = self._table.spectator.latest.waits_for if self._table else None
        return None if seat is None else self.member_in(seat)

    def connect(self, member: Member) -> LiveConnection:
        """Connects a member to the game in progress, as a spectator if they have no seat.

        A guest's connection is filtered.
        """
        assert self._table
        connection_class = LiveConnection if member is self.host else GuestConnection
        return self._table.game.connect(Viewer(self.seat_of(member)), connection_class)

    # What only the host does

    def move_to(self, address: Address) -> None:
        """Notes the address on which the table's server now listens."""
        self.address = address
        self._save()

    def choose_game(self, game: str, rules: Rules) -> None:
        """Switches to another game, and frees the seats that this game does not have."""
        self.game, self.rules, self.seats = game, rules, GAMES[game].seats[-1]
        del self.seated[self.seats :]

    def start(self, with_ratings: Callable[[Setup], Setup] = lambda setup: setup) -> None:
        """Deals the first game.

        Raises BadInput if the game cannot be played by this many players.
        """
        GAMES[self.game].check_seats(len(self.seated))
        setup = Setup(
            self.game,
            self.rules,
            [player.name if isinstance(player, Member) else player for player in self.seated],
            random_deal(secret=True),
            Match(self.deals),
            hosted=HOSTED_WITH_HELP if self.allows_help else HOSTED,
            kind=Kind.HOSTED,
            owner=self.seated.index(self.host) if self.host in self.seated else None,
        )
        self._begin(LiveGame(with_ratings(setup)))

    def play_on(self) -> None:
        """Deals the match's next game, or a rematch. Bots that were standing in go on doing so."""
        assert self._table
        covered = [guest for guest in self.guests if self.is_covered(guest)]
        self._begin(self._table.game.next_game())
        for guest in covered:
            self.cover(guest)

    def back_to_the_lobby(self) -> None:
        """Ends the game, and forgets the guests who were removed during it."""
        self.close()
        self.guests = [guest for guest in self.guests if guest.token]
        self.seated = [
            player
            for player in self.seated
            if isinstance(player, BotSpec) or player in self.members
        ]
        self.changed()

    def cover(self, guest: Member) -> None:
        """Lets a bot play the seat of a guest who is away, until the guest returns."""
        seat = self.seat_of(guest)
        if (
            self._table
            and seat is not None
            and not (guest.present or self._table.game.state.outcome)
        ):
            self._table.game.cover(seat, _STAND_IN)

    def hand_over(self, away: Member, watcher: Member) -> None:
        """Lets a watcher play on in the seat, and under the name, of a guest who is away."""
        if not away.present and watcher in self.guests and self.seat_of(watcher) is None:
            away.token, away.preferences = watcher.token, watcher.preferences
            self.guests.remove(watcher)
            self._save()

    def answer(self, newcomer: Member, *, agrees: bool) -> None:
        """Gives a newcomer the seat that they have asked for, or refuses it."""
        away, newcomer.asks_to_be = newcomer.asks_to_be, None
        if away and agrees:
            self.hand_over(away, newcomer)
        elif away:
            away.may_be_asked_for, newcomer.was_refused = False, True
        self.changed()

    def remove(self, guest: Member) -> None:
        """Bans a guest's token, and changes the code, so that they cannot come as someone else.

        Their seat in a running game stays, for a bot or a watcher to fill.
        """
        if guest not in self.guests or not guest.token:
            return
        self._removed.append(guest.token)
        self._old_codes.append(self.code)
        self.code = new_code()
        guest.token, guest.present = "", False
        if self.seat_of(guest) is None:
            self.guests.remove(guest)
            self.seated = [player for player in self.seated if player is not guest]
        self._save()

    def close(self) -> None:
        """Leaves the game in progress.

        The game stops when its last connection closes, and it stays saved.
        """
        if self._table:
            self._keep_missed_results()
            table, self._table, self.game_number = self._table, None, 0
            table.reader.cancel()
            table.spectator.close()

    def _keep_missed_results(self) -> None:
        for member in self.members:
            if self._table and self._table.game.state.outcome and not member.has_seen_result:
                with closing(self.connect(member)) as connection:
                    member.missed_result = connection.latest

    def _begin(self, game: LiveGame) -> None:
        self.close()
        spectator = game.connect(SPECTATOR)
        self._table = _Table(game, spectator, asyncio.create_task(self._follow(spectator)))
        self._games_begun += 1
        self.game_number = self._games_begun
        for member in self.members:
            member.seen, member.has_seen_result = None, False
        # The room is saved first, since a save without its room would open as a game at one
        # keyboard.
        self._save()
        game.start(self._move_seconds)

    async def _follow(self, connection: LiveConnection) -> None:
        """Tells the listeners of every update of the game."""
        with suppress(Exception):  # each screen gets the error over its own connection
            while True:
                await connection.receive()
                self.changed()

    def _save(self) -> None:
        """Saves the room if its game can be continued, and tells the listeners of a change."""
        if self._table and self.can_be_continued:
            stored = StoredRoom(
                code=self.code,
                address=self.address,
                allows_help=self.allows_help,
                host=self.host.name,
                guests={guest.name: guest.token for guest in self.guests if guest.name},
                removed=list(self._removed),
                old_codes=list(self._old_codes),
            )
            background.submit(self._write, stored, self._table.game)
        self.changed()

    def _write(self, stored: StoredRoom, game: LiveGame) -> None:
        try:
            stored.save(game.file.room_file)
            game.room_file_problem = None
        except BadInput as error:
            game.room_file_problem = error

    def _notify_listeners(self, said: Said | None) -> None:
        for listener in list(self.listeners):
            listener(said)
