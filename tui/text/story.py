"""Turns a game's events into sentences, turn by turn, and finds what a player has missed."""

from collections.abc import Callable, Sequence
from itertools import groupby, zip_longest
from typing import Any, NamedTuple

from cardhall.engine.core.messages import N_
from cardhall.tui.text.language import pgettext
from cardhall.tui.text.names import PlayerNames, Sentence
from cardhall.tui.text.words import StoryLine, all_of

Narrator = Callable[[Sequence[Any], PlayerNames], list[StoryLine]]
"""A game's function that describes the events of one turn in sentences. The turn may be
unfinished."""
_DID = Sentence(N_("You {deeds}."), N_("{name} {deeds}."))


class Turn(NamedTuple):
    """The sentences that describe one turn, with the seat whose turn it was."""

    seat: int
    lines: Sequence[StoryLine]


class Deed(NamedTuple):
    """A clause without its subject, such as "drew a card", which is joined with others.

    It is two messages, since other languages conjugate its verb for "you" and for a name.
    """

    you: tuple[str, str]
    other: tuple[str, str]

    def told(self, is_you: bool, /, **values: object) -> str:
        return pgettext(*(self.you if is_you else self.other), **values)


class Digest(NamedTuple):
    """A game's story, divided up so that one player can see what is new to them.

    Each part is in chronological order.
    """

    earlier: Sequence[Turn]
    """The turns up to and including the player's last finished turn."""
    attacks: Sequence[StoryLine]
    """The attacks on the player since their last turn."""
    since: Sequence[Turn]
    """The turns since the player's last turn, without those attacks."""
    own: Turn | None
    """The player's current turn, if it is their turn and they have already acted."""


def in_one_sentence(deeds: Sequence[StoryLine], seat: int, names: PlayerNames) -> list[StoryLine]:
    """Joins a player's deeds, each a clause such as "drew a card", into one sentence if any."""
    if not deeds:
        return []
    best = max(deeds, key=lambda deed: (deed.loud, deed.merit))
    text, gist = (
        names.say(_DID, seat, deeds=all_of(deed.text for deed in told)) for told in (deeds, [best])
    )
    return [best._replace(text=text, gist=gist)]


def tell_turns(
    log: Sequence[Sequence[Any]],
    turns: Sequence[int],
    narrate: Narrator,
    names: PlayerNames,
    last: int = 0,
) -> list[Turn]:
    """Groups a game's actions into turns, and describes each turn in sentences.

    For each action, `log` has its events, and `turns` has the seat whose turn it was. If `last` is
    above 0, only that many of the latest turns are described.
    """
    grouped = [
        (seat, list(steps)) for seat, steps in groupby(range(len(log)), lambda step: turns[step])
    ]
    if last:
        grouped = grouped[-last:]
    return [
        Turn(seat, narrate([event for step in steps for event in log[step]], names))
        for seat, steps in grouped
    ]


def digest(
    story: Sequence[Turn], seat: int, on_turn: int | None, seen: int | None = None
) -> Digest:
    """Divides a story into what the player in `seat` has seen, and what is new to them.

    `on_turn` is the seat whose turn it is now. For a player who was away, `seen` is the number of
    turns before they left. A stand-in played their seat's later turns, so those count as new.
    """
    is_in_own_turn = bool(story) and story[-1].seat == seat and on_turn == seat
    finished = story[:-1] if is_in_own_turn else story
    own_turns = [index for index, turn in enumerate(finished[:seen]) if turn.seat == seat]
    first_new = own_turns[-1] + 1 if own_turns else 0
    new = finished[first_new:]
    attacks = [line for turn in new for line in turn.lines if line.victim == seat]
    since = [Turn(turn.seat, [line for line in turn.lines if line.victim != seat]) for turn in new]
    return Digest(finished[:first_new], attacks, since, story[-1] if is_in_own_turn else None)


def best_moments(story: Sequence[Turn], players: int) -> list[tuple[StoryLine, int]]:
    """Lists the highlights of a game for the result screen, each with the number of its round.

    A turn gives at most one highlight, and no sentence is repeated. Every player's best highlight
    comes before anyone's second best.
    """
    moments = []
    for index, turn in enumerate(story):
        # Among sentences of equal merit, the turn's last one is taken.
        best = max(reversed(turn.lines), key=lambda line: line.merit, default=None)
        if best and best.merit:
            moments.append((best._replace(text=best.key), 1 + index // players, turn.seat))
    moments.sort(key=lambda moment: moment[0].merit, reverse=True)

    by_seat: dict[int, dict[StoryLine, int]] = {}
    for line, round_number, seat in moments:
        by_seat.setdefault(seat, {}).setdefault(line, round_number)
    # The first rank has every player's best moment, the second has their second best, and so on.
    ranks = zip_longest(*(rounds.items() for rounds in by_seat.values()))
    return [moment for rank in ranks for moment in rank if moment is not None]
