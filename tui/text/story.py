"""A game's story, turn by turn, and what a player has missed of it."""

from collections.abc import Callable, Sequence
from itertools import chain, groupby, zip_longest
from typing import Any, NamedTuple

from cardhall.tui.text.names import PlayerNames
from cardhall.tui.text.words import StoryLine

Narrator = Callable[[Sequence[Any], PlayerNames], list[StoryLine]]
"""Tells the events of one turn, or of as much of it as has been played."""


class Turn(NamedTuple):
    seat: int
    lines: Sequence[StoryLine]


class Digest(NamedTuple):
    """The story from where one seat stands. Each part runs from old to new."""

    earlier: Sequence[Turn]
    attacks: Sequence[StoryLine]
    """On that seat, since its last turn."""
    since: Sequence[Turn]
    """What else has happened since then."""
    own: Turn | None
    """The turn that it is playing."""


def tell_turns(
    log: Sequence[Sequence[Any]],
    turns: Sequence[int],
    narrate: Narrator,
    names: PlayerNames,
    last: int = 0,
) -> list[Turn]:
    """`log` and `turns` have an entry for each action. With `last`, only so many turns are told."""
    grouped = [(seat, list(steps)) for seat, steps in groupby(range(len(log)), turns.__getitem__)]
    return [
        Turn(seat, narrate(list(chain(*(log[step] for step in steps))), names))
        for seat, steps in grouped[-last:]
    ]


def digest(
    story: Sequence[Turn], seat: int, on_turn: int | None, seen: int | None = None
) -> Digest:
    """With `seen`, the seat's turns after so many were played by another, and count as missed."""
    own = story[-1] if story and story[-1].seat == seat == on_turn else None
    finished = story[:-1] if own else story
    start = max((n + 1 for n, turn in enumerate(finished[:seen]) if turn.seat == seat), default=0)
    attacks = [line for turn in finished[start:] for line in turn.lines if line.victim == seat]
    since = [
        Turn(turn.seat, [line for line in turn.lines if line.victim != seat])
        for turn in finished[start:]
    ]
    return Digest(finished[:start], attacks, since, own)


def best_moments(story: Sequence[Turn], players: int) -> list[tuple[StoryLine, int]]:
    """Each with its round. Every player's best comes before anyone's second, and none twice."""
    moments = [
        (line, 1 + number // players, turn.seat)
        for number, turn in enumerate(story)
        for line in sorted(turn.lines, key=lambda line: line.merit)[-1:]
        if line.merit
    ]
    by_seat: dict[int, dict[StoryLine, int]] = {}
    for line, number, seat in sorted(moments, key=lambda each: -each[0].merit):
        by_seat.setdefault(seat, {}).setdefault(line, number)
    ranks = zip_longest(*(each.items() for each in by_seat.values()))
    return list(filter(None, chain(*ranks)))
