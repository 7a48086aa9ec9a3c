"""The diagrams of Oh, Pharao!: the position after a line, and the cards that a seat can know."""

from collections import Counter
from collections.abc import Iterable, Iterator

from cardhall.ai.games.pharao.facts import gained_card
from cardhall.ai.search.school import Plan
from cardhall.engine.core.messages import N_
from cardhall.engine.core.seats import opponents
from cardhall.engine.games.pharao import actions as act
from cardhall.engine.games.pharao.cards import JOKER, KINDS, NUMBERS, TAX, THIEF, Card, list_cards
from cardhall.engine.games.pharao.pyramid import Pyramid
from cardhall.engine.games.pharao.view import PharaoView
from cardhall.tui.games.pharao.faces import chip, face
from cardhall.tui.table.diagram import ADDED, GONE, Cell, DiagramRow
from cardhall.tui.table.presenter import KnownCards
from cardhall.tui.text.language import _, ngettext
from cardhall.tui.text.names import PlayerNames, Sentence

_HAND = Sentence(N_("Your hand"), N_("{name}'s hand"))


def diagram(plan: Plan, names: PlayerNames) -> list[DiagramRow]:
    """Shows each pyramid after a line, the display if the line chooses from it, and the hand."""
    view, rows = plan.view, []
    for seat in (*opponents(view.to_move, view.players), view.to_move):
        sites = [cells for site in range(2) if (cells := [*_pyramid(plan, seat, site)])]
        for number, cells in enumerate(sites or [[]]):
            rows.append(DiagramRow("" if number else names[seat], cells))
    if view.phase == "start":
        taken = [plan.last.card] if isinstance(plan.last, act.Take) else []
        rows.append(DiagramRow(_("Display"), _marked(view.display, taken, GONE)))
    return [*rows, DiagramRow(_("Hand"), _hand(plan))]


def _pyramid(plan: Plan, seat: int, site: int) -> Iterator[Cell]:
    """Yields a pyramid's cards from the base up. One that the line has scored is shown as gone."""
    before: Pyramid | None = plan.view.pyramids[seat][site]
    now: Pyramid | None = plan.state.pyramids[seat][site]
    if not (shown := now or before):
        return
    theft = plan.last if isinstance(plan.last, act.Thief) else None
    for value in shown.values:
        cards = _level(shown, value)
        if not now:
            yield from _marked(cards, cards, GONE)
        elif theft and (theft.seat, theft.site, theft.value) == (seat, site, value):
            yield from _marked(cards, [JOKER if theft.joker else NUMBERS[value]], GONE)
        else:
            new = Counter(cards) - Counter(_level(before, value) if before else ())
            yield from _marked(cards, new.elements(), ADDED)
    yield Cell(f"= {shown.points}")


def _level(pyramid: Pyramid, value: int) -> list[Card]:
    numbers, jokers = pyramid.level(value)
    return [NUMBERS[value]] * numbers + [JOKER] * jokers


def _hand(plan: Plan) -> list[Cell]:
    before, now = Counter(plan.view.hand), Counter(list_cards(plan.state.held))
    if isinstance(plan.last, act.Discard):
        now[plan.last.card] -= 1
    elif isinstance(plan.last, act.Thief | act.Tax):
        now[THIEF if isinstance(plan.last, act.Thief) else TAX] -= 1
    new = [*(now - before).elements(), *filter(None, [gained_card(plan)])]
    drawn = [Cell(_("and a draw"))] if plan.last == act.DRAW else []
    old = _marked(plan.view.hand, (before - now).elements(), GONE)
    return [*old, *_marked(new, new, ADDED), *drawn]


def _marked(cards: Iterable[Card], changed: Iterable[Card], mark: str) -> list[Cell]:
    """Makes a cell for each card, and marks the last copies of those that have changed."""
    cards = list(cards)
    unchanged, cells = Counter(cards) - Counter(changed), []
    for card in cards:
        unchanged[card] -= 1
        cells.append(Cell(chip(card), mark if unchanged[card] < 0 else ""))
    return cells


def known_cards(view: PharaoView, names: PlayerNames) -> KnownCards:
    places, unseen = [], Counter(view.unseen)
    for seat, hand in enumerate(view.known_hands):
        if hand and seat != view.seat:
            cells = [Cell(chip(card)) for card in hand]
            if rest := view.hand_sizes[seat] - len(hand):
                cells.append(Cell(ngettext("({count} unknown)", "({count} unknown)", rest)))
            places.append(DiagramRow(names.say(_HAND, seat), cells))
            unseen.subtract(hand)
    if view.discard:
        places.append(
            DiagramRow(_("Discards"), [Cell(chip(card)) for card in sorted(view.discard)])
        )
    return KnownCards(places, [(face(card), unseen[card]) for card in KINDS])
