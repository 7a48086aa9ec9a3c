"""A game being played: it takes actions, takes them back, and keeps itself on disk."""

from collections.abc import Sequence

from cardhall.engine import Action
from cardhall.tui.games import LOOKS
from cardhall.tui.playback import Playback
from cardhall.tui.saves import KeptGame, Save
from cardhall.tui.sitting import Sitting


class LiveGame(Playback):
    def __init__(
        self,
        sitting: Sitting,
        actions: Sequence[str] = (),
        *,
        assisted: bool = False,
        save: Save | None = None,
    ) -> None:
        super().__init__(sitting.blank_record())
        self.sitting, self.assisted = sitting, assisted
        self.save = save or Save.new(sitting.game)
        self.following: Sitting | None = None
        """Once the game is over: the match's next deal, or a rematch."""
        self._decisions: list[int] = []
        """The steps at which a person had a choice."""
        self._undone: list[list[Action]] = []
        for notation in actions:
            self._take(self.state.parse(notation))

    def automatic(self) -> Action | None:
        """An answer that the person to move need not be asked for."""
        # Among several people, who is asked would tell the others what that hand holds.
        alone = self.sitting.people == [self.state.to_move]
        view = self.state.view(self.state.to_move)
        return LOOKS[self.sitting.game].automatic(view) if alone else None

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
        revealing = LOOKS[self.sitting.game].revealing
        return all(
            step.seat == self.state.to_move and not revealing & {each.kind for each in step.public}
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

    def keep(self) -> None:
        """Saves the game. A finished one goes into the history, and makes way for the next deal."""
        kept = KeptGame.of(self.sitting, self.record, assisted=self.assisted)
        if self.following is None:
            self.save.write(kept)
            return
        self.save.shelve(kept)
        if self.following.earlier:
            self.save.write(
                KeptGame.of(self.following, self.following.blank_record(), assisted=False)
            )
        else:
            self.save.remove()

    def next_game(self) -> "LiveGame":
        assert self.following
        self.save.release()
        # The next deal of a match already stands in this game's save.
        return LiveGame(
            self.following, save=Save(self.save.path) if self.following.earlier else None
        )

    def _take(self, action: Action) -> None:
        if self.state.to_move in self.sitting.people and self.automatic() is None:
            self._decisions.append(len(self.steps))
        super().take(action)
        if self.state.outcome:
            self.following = self.sitting.after(self.state.outcome)

    def _last_decision(self) -> int | None:
        own = (each for each in self._decisions if self.steps[each].seat == self.state.to_move)
        return None if self.state.outcome else max(own, default=None)
