"""A game that is being played: it asks the bots, takes actions back, and saves itself."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple, Self

from cardhall.ai.analysis.hint import ask_coach
from cardhall.ai.analysis.judge import MoveReview
from cardhall.ai.analysis.objection import object_to
from cardhall.ai.analysis.turns import Moment
from cardhall.ai.protocol.bot import decision_rng
from cardhall.ai.workers.async_worker import AsyncWorker
from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import Action, BadInput
from cardhall.engine.core.messages import Message
from cardhall.engine.games import GAMES
from cardhall.tui.live.closing import closing_moment
from cardhall.tui.live.connection import Connection, LiveConnection
from cardhall.tui.live.opponents import Opponents
from cardhall.tui.live.playback import Playback
from cardhall.tui.live.updates import Allowed, DecisionPoint, Takeover, Update, Viewer
from cardhall.tui.saves.save_file import SaveFile
from cardhall.tui.saves.saved_game import SavedGame
from cardhall.tui.saves.sitting import Concession, Sitting, now
from cardhall.tui.seating.kind import Kind
from cardhall.tui.seating.match import Match
from cardhall.tui.seating.policy import ALONE, SHARED, TRUSTING, Policy
from cardhall.tui.seating.setup import Setup

_FAIR_MOVE_SECONDS = 60
"""The least time for a move that a bot gets in a rated or daily game.

A player could otherwise make the bot fail by configuring a shorter time.
"""


class _Running(NamedTuple):
    """What a started game owns: the task that plays the bots, the bots, and the coach's worker."""

    task: asyncio.Task[None]
    opponents: Opponents
    coach_worker: AsyncWorker


class LiveGame(Playback):
    """A game between people and bots, which updates every connection after each change."""

    def __init__(
        self,
        setup: Setup,
        actions: Sequence[str] = (),
        *,
        assisted: bool = False,
        file: SaveFile | None = None,
    ) -> None:
        """Deals the game, and applies `actions`.

        A game that is `assisted` from the start, such as one on a known deal, is never rated.
        """
        super().__init__(setup.blank_record(), setup.bots)
        self.setup, self.sitting = setup, Sitting.of(setup)
        if assisted:
            self.sitting = self.sitting.casual().with_help(*setup.people)
        self.file = file or SaveFile.new(setup.game)
        self.room_file_problem: BadInput | None = None
        """Why a hosted table's room could not be saved beside the game, if it could not."""
        self._following: Setup | None = None
        """The setup of the match's next deal or of a rematch. It is None until the game is over."""
        self._decisions: list[int] = []
        """The steps at which a person had to decide. An undo goes back to one of these."""
        self._undone: list[list[Action]] = []
        """The actions that each undo took back, with the latest undo last. A redo replays them."""
        self._changed = asyncio.Event()
        self._running: _Running | None = None
        self._takeovers: list[Takeover] = []
        self.covered: set[int] = set()
        """The seats of people for whom a bot is standing in."""
        self._replaced: set[int] = set()
        """The bots' seats that now hold a different bot than when the cards were dealt."""
        self._why_casual: Message | None = None
        for notation in actions:
            self._append(self.state.parse(notation))

    @classmethod
    def continued(cls, saved: SavedGame, bots: Mapping[int, BotSpec], file: SaveFile) -> Self:
        """Makes a live game from a saved one.

        If a bot is not the one that the game was dealt with, the game goes on as a casual one.
        """
        record, sitting = saved.record, saved.sitting
        replaced = {
            seat
            for seat, bot in bots.items()
            if bot.name != record.players[seat] or not sitting.had(seat, bot, record.game)
        }
        setup = saved.setup(bots)
        game = cls(replace(setup, ratings={}) if replaced else setup, record.actions, file=file)
        game.record.players, game._replaced = record.players, replaced
        game.sitting = sitting.casual() if replaced else sitting
        if sitting.conceded == Concession.LAPSED:
            game._why_casual = Message("This game lapsed as a loss. It goes on as a casual one.")
        elif replaced and sitting.at_stake:
            game._why_casual = Message(
                "{name} is not the same bot as at the deal, so this game goes on as a casual one.",
                name=record.players[min(replaced)],
            )
        return game

    @property
    def policy(self) -> Policy:
        """The rules of this table about undo, hints and what may be shown."""
        if self.setup.hosted:
            return self.setup.hosted
        if len(self.setup.people) < 2:
            return ALONE
        return TRUSTING if self.setup.trusting else SHARED

    def start(self, move_seconds: float) -> None:
        """Saves the game, and lets the bots play until the last connection closes.

        It needs a running event loop.
        """
        if not self.sitting.dealt:
            self.sitting = replace(self.sitting, dealt=True, time=now())
        # The game is saved before anyone sees a card, so that leaving at once gives no free new
        # deal.
        self._save()
        if self.sitting.at_stake or self.setup.kind == Kind.DAILY:
            move_seconds = max(move_seconds, _FAIR_MOVE_SECONDS)
        opponents = Opponents(self.bots, move_seconds, self._takeovers.append)
        self._running = _Running(
            asyncio.create_task(self._play(opponents)),
            opponents,
            AsyncWorker(move_seconds),
        )

    def connect(
        self, viewer: Viewer, connection_class: type[LiveConnection] = LiveConnection
    ) -> LiveConnection:
        self._connections.append(connection := connection_class(self, self._update_for(viewer)))
        return connection

    def take(self, action: Action) -> None:
        self._undone.clear()
        self._append(action)
        self.sitting = replace(self.sitting, time=now())
        self._save_and_publish()

    def next_game(self) -> "LiveGame":
        """Makes the game that follows this finished one: the match's next deal, or a rematch."""
        assert self._following
        self.file.release()
        # The next deal of a match has already been saved in this game's file.
        file = SaveFile(self.file.path) if self.setup.match.goes_on else None
        return LiveGame(self._following, file=file)

    def same_deal(self) -> "LiveGame":
        """Makes a new game with the same cards.

        It counts as assisted, since the player has seen those cards.
        """
        return LiveGame(replace(self.setup, match=Match()), assisted=True)

    def _give_help(self, seat: int | None) -> None:
        """Marks the game as assisted for a seat. A rated game then counts as a loss."""
        if seat is not None and seat not in self.sitting.helped:
            self.sitting = self.sitting.with_help(seat)
            self._save_and_publish()

    def cover(self, seat: int, bot: BotSpec) -> None:
        """Lets a bot stand in for the person in a seat, which marks the game as assisted."""
        assert self._running
        self._running.opponents.seat(seat, bot)
        self.covered.add(seat)
        self.sitting = self.sitting.with_help(seat)
        self._save_and_publish()

    def uncover(self, seat: int) -> None:
        """Gives a seat back to its person, if a bot was standing in for them."""
        if seat in self.covered:
            self.covered.remove(seat)
            self._publish()

    # Requests from connections

    def trust(self) -> None:
        self.setup = replace(self.setup, trusting=True)
        self._publish()
        self._changed.set()

    def undo(self, viewer: Viewer, step: int) -> None:
        """Goes back to the viewer's last decision.

        That marks the game as assisted if a card has been revealed or another seat has acted since.
        """
        count = self._last_decision()
        if step != len(self.steps) or count is None or not self._allowed(viewer).undo:
            return
        if not self._nothing_learned_since(count):
            self.sitting = self.sitting.with_help(self.state.to_move)
        self.sitting = self.sitting.rewound(count)
        self._undone.append([undone.action for undone in self.steps[count:]])
        self._decisions = [decision for decision in self._decisions if decision < count]
        del self.record.actions[count:]
        self._move_to(count)
        self._save_and_publish()

    def redo(self, viewer: Viewer, step: int) -> None:
        if step == len(self.steps) and self._allowed(viewer).redo:
            for action in self._undone.pop():
                self._append(action)
            self._save_and_publish()

    async def hint(self, viewer: Viewer, coach: BotSpec) -> tuple[Action, ...]:
        if not (self._running and self._allowed(viewer).hint):
            return ()
        view = self.state.view(viewer.seat)
        line = await self._running.coach_worker.run(ask_coach, coach, view)
        self._give_help(viewer.seat)
        return line

    def decision(self, viewer: Viewer, step: int) -> DecisionPoint | None:
        found = super().decision(viewer, step)
        is_own = found is not None and found.view.seat == viewer.seat
        return found if viewer.sees_all or self.state.outcome or is_own else None

    def closing(self, viewer: Viewer, action: Action) -> Moment | None:
        return closing_moment(self, action, self.policy) if self._allowed(viewer).hint else None

    async def objection(self, coach: BotSpec, moment: Moment) -> MoveReview | None:
        """Asks the coach what it has against a decision.

        The game is marked as assisted even if the coach has no objection, since that tells the
        player that the turn is good.
        """
        assert self._running
        self._give_help(moment.view.seat)
        return await self._running.coach_worker.run(object_to, coach, moment)

    async def saving_problem(self) -> BadInput | None:
        return await self.file.problem() or self.room_file_problem

    def disconnect(self, connection: Connection) -> None:
        super().disconnect(connection)
        if self._connections:
            return
        self.file.release()
        if self._running:
            self._running.task.cancel()
            self._running.opponents.close()
            self._running.coach_worker.close()

    # The course of the game

    async def _play(self, opponents: Opponents) -> None:
        """Takes the bots' actions and the forced answers, and waits while a person decides."""
        await asyncio.sleep(0)  # a task may start at once, before anyone has connected
        try:
            while not self.state.outcome:
                if self._waits_for() is not None:
                    self._changed.clear()
                    await self._changed.wait()
                    continue
                step = len(self.steps)
                rng = decision_rng(str(self.record.seed), self.state.to_move, step)
                action = self._forced_answer() or await opponents.choose(self.state, rng)
                if self.policy.waits_for_screens:
                    for connection in list(self._connections):
                        await connection.caught_up()
                # A person for whom a bot was standing in may have come back in the meantime.
                if step == len(self.steps) and self._waits_for() is None:
                    self._note_stand_in(opponents)
                    self.take(action)
                # Other tasks need a chance to run: greedy, in a failed bot's seat, never awaits.
                await asyncio.sleep(0)
        except Exception as error:
            for connection in self._connections:
                connection.send(error)

    def _note_stand_in(self, opponents: Opponents) -> None:
        """Notes in the save if the next action is a stand-in's, and not the seat's own player's."""
        seat = self.state.to_move
        has_failed = seat in self.bots and any(
            takeover.seat == seat for takeover in self._takeovers
        )
        if has_failed or seat in self.covered | self._replaced:
            self.sitting = self.sitting.with_stand_in(opponents.name_in(seat), len(self.steps))

    def _forced_answer(self) -> Action | None:
        """Returns the only answer that the person to move has, if this table gives it for them."""
        seat = self.state.to_move
        if seat not in self.setup.people:
            return None
        game = GAMES[self.setup.game]
        answer = game.forced_answer(self.state.view(seat))
        is_no_secret = answer is not None and answer.kind in game.open_answers
        return answer if self.policy.gives_forced_answers or is_no_secret else None

    def _waits_for(self) -> int | None:
        """Returns the seat of the person who must decide now, or None if no person must."""
        seat = self.state.to_move
        is_person = seat in self.setup.people and seat not in self.covered
        asked = is_person and not (self.state.outcome or self._forced_answer())
        return seat if asked else None

    def _append(self, action: Action) -> None:
        if self._waits_for() is not None:
            self._decisions.append(len(self.steps))
        super()._append(action)
        if self.state.outcome:
            self._following = self.setup.after(self.state.outcome)

    def _last_decision(self) -> int | None:
        """Returns the step of the latest decision of the person to move, if they have made one."""
        own = (step for step in self._decisions if self.steps[step].seat == self.state.to_move)
        return max(own, default=None)

    def _nothing_learned_since(self, step: int) -> bool:
        """Tells whether, since `step`, no card has been revealed and no other seat has acted."""
        reveals = GAMES[self.setup.game].reveals
        return all(
            later.seat == self.state.to_move and not any(map(reveals, later.public))
            for later in self.steps[step:]
        )

    # What connections are told

    def _allowed(self, viewer: Viewer) -> Allowed:
        if viewer.seat is None or viewer.seat != self._waits_for():
            return Allowed()
        policy = self.policy
        last = self._last_decision() if policy.allows_help else None
        harmless = last is not None and self._nothing_learned_since(last)
        return Allowed(
            act=True,
            hint=policy.allows_help,
            undo=harmless or (last is not None and policy.undoes_others),
            undo_is_free=harmless or (last is not None and viewer.seat in self.sitting.helped),
            redo=bool(self._undone),
        )

    def _update_for(self, viewer: Viewer) -> Update:
        over = self.state.outcome is not None
        shows_deal = over or (self.policy.shows_deal and not self.sitting.at_stake)
        return replace(
            super()._update_for(viewer),
            deal=self.record.seed if shows_deal else None,
            people=tuple(self.setup.people),
            waits_for=self._waits_for(),
            trusting=self.setup.trusting,
            match=self.setup.match,
            kind=self.setup.kind,
            rated=self.sitting.at_stake,
            conceded=self.sitting.conceded is not None,
            why_casual=self._why_casual,
            assisted=self.sitting.assisted,
            takeovers=tuple(self._takeovers),
            stand_in_steps=self.sitting.stand_in_steps,
            record=self.record if over else None,
        )

    def _save_and_publish(self) -> None:
        self._save()
        self._publish()
        self._changed.set()

    def _save(self) -> None:
        record = replace(self.record, actions=list(self.record.actions))
        next_deal = None
        if self._following and self.setup.match.goes_on:
            unseen = replace(Sitting.of(self._following), dealt=False)
            next_deal = SavedGame(self._following.blank_record(), unseen)
        self.file.keep(SavedGame(record, self.sitting), next_deal)
