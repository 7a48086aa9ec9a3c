"""Chooses the few actions that are offered as one-click moves, among thousands of legal ones."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardhall.ai.games.pharao.builds import narrowest, spans, widest
from cardhall.engine import Action
from cardhall.engine.games.pharao import actions as act
from cardhall.engine.games.pharao import legality
from cardhall.engine.games.pharao.cards import JOKER, NUMBERS, Card
from cardhall.engine.games.pharao.pyramid import Pyramid
from cardhall.engine.games.pharao.rules import LAST_FIELD
from cardhall.engine.games.pharao.view import PharaoView
from cardhall.tui.drawing.geometry import clip
from cardhall.tui.games.pharao.proposals import Proposal, gain
from cardhall.tui.text.language import _
from cardhall.tui.text.names import PlayerNames


class Move(NamedTuple):
    """An action that is offered as one click, with what its line shows."""

    action: Action
    cards: Sequence[Card]
    """The cards that the move lays down, or the card that it steals."""
    result: str
    """A short text about the outcome, such as "→ 36"."""


def builds_and_swaps(view: PharaoView) -> list[Move]:
    """Returns the joker swaps, and then the builds with the largest gain first.

    For each worth that the hand can reach, it offers the build with the fewest cards and the one
    with the most.
    """
    own = view.pyramids[view.to_move]
    builds = dict.fromkeys(_builds(view))

    def merit(build: act.Build) -> tuple[int, int]:
        return -gain(view, Proposal(build.site, build.pyramid)), sum(build.pyramid.jokers)

    swaps = [Move(swap, [NUMBERS[swap.value]], _("↔ joker")) for swap in legality.swaps(view)]
    return swaps + [
        Move(build, build.pyramid.beyond(own[build.site]), f"→ {build.pyramid.points}")
        for build in sorted(builds, key=merit)
    ]


def thefts(view: PharaoView, names: PlayerNames) -> list[Move]:
    """Returns every possible theft, starting with those that cost the victim the most points."""

    def loss(theft: act.Thief) -> int:
        pyramid = legality.pyramid_at(view, theft.seat, theft.site)
        rest = pyramid.without(theft.value, theft.joker)
        return pyramid.points - (0 if rest.flaw() else rest.points)

    def order(theft: act.Thief) -> tuple[int, bool, int]:
        return -loss(theft), not theft.joker, -theft.value

    return [
        Move(
            theft,
            [JOKER if theft.joker else NUMBERS[theft.value]],
            f"{clip(names[theft.seat], 8)} {-loss(theft) or ''}",
        )
        for theft in sorted(legality.thefts(view), key=order)
    ]


def falls_without(pyramid: Pyramid, value: int, joker: bool) -> bool:
    """Tells whether a pyramid collapses if one brick of this value, or its joker, is stolen."""
    return pyramid.without(value, joker).flaw() is not None


def _builds(view: PharaoView) -> Iterator[act.Build]:
    for site in legality.building_sites(view):
        old = view.pyramids[view.to_move][site]
        lean = [narrowest(old, view.held, span) for span in spans(old, view.held)]
        wide = [widest(old, view.held, shape) for shape in (*lean, *filter(None, [old]))]
        yield from (act.Build(site, shape) for shape in (*lean, *wide) if shape != old)


def is_lost_at_the_end(view: PharaoView, pyramid: Pyramid | None) -> bool:
    """Tells whether the end card is in the deck, and the pyramid is too low to score at the end."""
    return bool(pyramid and pyramid.levels < 3 and view.overseer == LAST_FIELD)
