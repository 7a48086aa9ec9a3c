"""A game being played: it takes actions, takes them back, and keeps itself on disk."""

from collections.abc import Sequence

from cardhall.engine import Action
from cardhall.engine.games import GAMES
from cardhall.tui.live.playback import Playback
from cardhall.tui.live.saves import SavedGame, SaveFile
from cardhall.tui.live.setup import Setup


class LiveGame(Playback):
    def __init__(
        self,
        setup: Setup,
        actions: Sequence[str] = (),
        *,
        assisted: bool = False,
        file: SaveFile | None = None,
    ) -> None:
        super().__init__(setup.blank_record())
        self.setup, self.assisted = setup, assisted
        self.file = file or SaveFile.new(setup.game)
        self.following: Setup | None = None
        """Once the game is over: the match's next deal, or a rematch."""
        self._decisions: list[int] = []
        """The steps at which a person had a choice."""
        self._undone: list[list[Action]] = []
        for notation in actions:
            self._take(self.state.parse(notation))

    def automatic(self) -> Action | None:
        """An answer that the person to move need not be asked for."""
        # Among several people, who is asked would tell the others what that hand holds.
        alone = self.setup.people == [self.state.to_move]
        view = self.state.view(self.state.to_move)
        return GAMES[self.setup.game].forced_answer(view) if alone else None

    def take(self, action: Action) -> None:
        self._undone.clear()
        self._take(action)

    @property
    def can_undo(self) -> bool:
        return self._last_decision() is not None

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    @property
    def undo_is_free(self) -> bool:
        """Whether nothing hidden has come to light since, and nobody else has acted."""
        reveals = GAMES[self.setup.game].reveals
        return all(
            step.seat == self.state.to_move and not any(map(reveals, step.public))
            for step in self.steps[self._last_decision() :]
        )

    def undo(self) -> None:
        """Goes back to the last decision of the person who is to move."""
        count = self._last_decision()
        assert count is not None
        self.assisted |= not self.undo_is_free
        self._undone.append([step.action for step in self.steps[count:]])
        self._decisions = [each for each in self._decisions if each < count]
        del self.record.actions[count:]
        self.go_to(count)

    def redo(self) -> None:
        for action in self._undone.pop():
            self._take(action)

    def save(self) -> None:
        """Saves the game. A finished one goes into the history, and makes way for the next deal."""
        saved = SavedGame.of(self.setup, self.record, assisted=self.assisted)
        if self.following is None:
            self.file.write(saved)
            return
        self.file.shelve(saved)
        if self.following.earlier:
            self.file.write(
                SavedGame.of(self.following, self.following.blank_record(), assisted=False)
            )
        else:
            self.file.remove()

    def next_game(self) -> "LiveGame":
        assert self.following
        self.file.release()
        # The next deal of a match already stands in this game's save.
        return LiveGame(
            self.following, file=SaveFile(self.file.path) if self.following.earlier else None
        )

    def _take(self, action: Action) -> None:
        if self.state.to_move in self.setup.people and self.automatic() is None:
            self._decisions.append(len(self.steps))
        super().take(action)
        if self.state.outcome:
            self.following = self.setup.after(self.state.outcome)

    def _last_decision(self) -> int | None:
        own = (each for each in self._decisions if self.steps[each].seat == self.state.to_move)
        return None if self.state.outcome else max(own, default=None)
