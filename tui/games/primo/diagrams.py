"""Primo's diagrams: the position after a line, and the cards that a seat can know."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from random import Random

from cardhall.ai.games.primo.facts import exchanged, kept
from cardhall.ai.search.school import Plan
from cardhall.engine.core.messages import N_
from cardhall.engine.games.primo.cards import CARDS, Card
from cardhall.engine.games.primo.rules import SLOTS
from cardhall.engine.games.primo.view import PrimoView
from cardhall.tui.drawing.cards import Face
from cardhall.tui.games.primo.faces import face
from cardhall.tui.table.diagram import ADDED, GONE, MOVED, Cell, DiagramRow
from cardhall.tui.table.presenter import KnownCards
from cardhall.tui.text.language import _, ngettext
from cardhall.tui.text.names import PlayerNames, Sentence

_HAND = Sentence(N_("Your hand"), N_("{name}'s hand"))
_PILE = Sentence(N_("Your pile"), N_("{name}'s pile"))


def diagram(plan: Plan, _names: PlayerNames) -> list[DiagramRow]:
    """Shows the six rows after a line, and the hand that it began with."""
    view, marks = plan.view, _marks(plan)
    rows = [
        DiagramRow(name, [Cell(_small(card, view), marks.get((slot, card), "")) for card in row])
        for slot, (name, row) in enumerate(zip(SLOTS, plan.state.rows, strict=True))
    ]
    rows = [row if row.cells else row._replace(cells=[Cell(_("empty"))]) for row in rows]
    left, hand = Counter(kept(plan)), []
    for card in view.hand:
        left[card] -= 1
        hand.append(Cell(_small(card, view), GONE if left[card] < 0 else ""))
    if exchanged(plan):
        hand.append(Cell(_("(exchange)")))
    return [*rows, DiagramRow(_("Hand"), hand)]


def _marks(plan: Plan) -> dict[tuple[int, Card], str]:
    """Returns the mark of each card that a line has laid or moved, by its slot."""
    world, marks = plan.view.sample(Random(0)), dict[tuple[int, Card], str]()
    for action in plan.line[:-1] if plan.last else plan.line:
        for event in world.apply(action):
            for card in event.cards:
                if event.kind == "move":
                    marks[event.row, card] = marks.pop((event.source, card), MOVED)
                elif event.kind in ("play", "top"):
                    marks[event.row, card] = ADDED
                else:
                    marks.pop((event.row, card), None)
    return marks


def known_cards(view: PrimoView, names: PlayerNames) -> KnownCards:
    places, unseen = [], Counter(view.unseen)
    for seat, (hand, pile) in enumerate(zip(view.known_hands, view.known_piles, strict=True)):
        if hand and seat != view.seat:
            rest = [None] * (view.hand_sizes[seat] - len(hand))
            places.append(DiagramRow(names.say(_HAND, seat), [*_cells([*hand, *rest], view)]))
            unseen.subtract(hand)
        if any(pile):
            places.append(DiagramRow(names.say(_PILE, seat), [*_cells(pile, view)]))
            unseen.subtract(filter(None, pile))
    kinds: dict[str, tuple[Face, int]] = {}
    for card in CARDS.values():
        shown = _small(card, view)
        kinds[shown.text] = shown, kinds.get(shown.text, (shown, 0))[1] + unseen[card]
    return KnownCards(places, list(kinds.values()))


def _cells(cards: Sequence[Card | None], view: PrimoView) -> Iterator[Cell]:
    for is_known, run in groupby(cards, key=bool):
        if is_known:
            yield from (Cell(_small(card, view)) for card in run if card)
        else:
            yield Cell(ngettext("({count} unknown)", "({count} unknown)", len(list(run))))


def _small(card: Card, view: PrimoView) -> Face:
    """Returns a card's face, without the sign of its colour if the rules ignore colours."""
    return replace(face(card), sign="") if view.rules.colours == "any" else face(card)
