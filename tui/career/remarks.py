"""What the rivals say. They speak only of what everyone at the table has seen."""

import zlib
from collections.abc import Mapping, Sequence

from cardhall.engine import Outcome
from cardhall.tui.career.rivals import Rival
from cardhall.tui.text.language import _
from cardhall.tui.text.names import PlayerNames
from cardhall.tui.text.story import Turn
from cardhall.tui.text.words import StoryLine

_SILENCES = 2
"""A remark is drawn by lot. This many blank lots join the remarks, so a rival is often silent."""


class Chatter:
    def __init__(
        self, rivals: Mapping[str, Rival], names: PlayerNames, people: Sequence[int]
    ) -> None:
        self._names = names
        seated = enumerate(map(rivals.get, names.stored))
        self._remarks = {
            seat: rival.remarks for seat, rival in seated if rival and seat not in people
        }

    @property
    def has_rivals(self) -> bool:
        return bool(self._remarks)

    def join(self, story: Sequence[Turn]) -> list[Turn]:
        """Adds at most one remark to each turn of a whole game, and none of them twice.

        The choice depends only on the story's words, so that a redraw never changes it.
        """
        said: set[tuple[int, str]] = set()
        return [self._with_remark(turn, said) for turn in story]

    def _with_remark(self, turn: Turn, said: set[tuple[int, str]]) -> Turn:
        for line in turn.lines:
            speaker, remarks = self._occasion(turn.seat, line)
            unused = [remark for remark in remarks if (speaker, remark) not in said]
            lot = zlib.crc32(line.key.encode(errors="replace")) % (len(unused) + _SILENCES)
            if lot < len(unused):
                said.add((speaker, unused[lot]))
                return Turn(turn.seat, [*turn.lines, self._say(speaker, unused[lot])])
        return turn

    def after(self, outcome: Outcome) -> StoryLine | None:
        """Returns the closing remark of the rival who did best, if it has one."""
        if not self._remarks:
            return None
        seat = max(self._remarks, key=lambda seat: outcome.scores[seat])
        own = self._remarks[seat]
        remarks = own.wins if seat in outcome.winners else own.loses
        return self._say(seat, remarks[sum(outcome.scores) % len(remarks)]) if remarks else None

    def _occasion(self, seat: int, line: StoryLine) -> tuple[int, Sequence[str]]:
        if line.victim is not None and line.victim != seat and line.victim in self._remarks:
            return line.victim, self._remarks[line.victim].suffers
        if own := self._remarks.get(seat):
            if line.victim not in (None, seat):
                return seat, own.attacks
            if line.loud and line.merit:
                return seat, own.shines
        return seat, ()

    def _say(self, seat: int, remark: str) -> StoryLine:
        said = _('{name}: "{remark}"', name=self._names[seat], remark=_(remark))
        return StoryLine(said, speaker=seat)
