"""Tells the turns of Oh, Pharao! in plain words, and how the game has ended."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cardhall.engine.core.messages import N_
from cardhall.engine.games.pharao.cards import JOKER, NUMBERS, Card
from cardhall.engine.games.pharao.events import PharaoEvent
from cardhall.engine.games.pharao.pyramid import Pyramid
from cardhall.engine.games.pharao.view import PharaoView
from cardhall.tui.games.pharao.faces import one, several
from cardhall.tui.text.language import NP_, _
from cardhall.tui.text.names import PlayerNames, Sentence
from cardhall.tui.text.story import Deed, in_one_sentence
from cardhall.tui.text.words import StoryLine

_ENDED = N_("The end card was drawn. Standing pyramids of three or more levels count too.")
_DEEDS = {
    "score": Deed(NP_("you", "scored {value} points"), NP_("a name", "scored {value} points")),
    "draw": Deed(NP_("you", "drew {cards}"), NP_("a name", "drew {cards}")),
    "take": Deed(NP_("you", "took {cards}"), NP_("a name", "took {cards}")),
    "build": Deed(
        NP_("you", "built a pyramid worth {points}"),
        NP_("a name", "built a pyramid worth {points}"),
    ),
    "grow": Deed(
        NP_("you", "raised a pyramid to {points}"), NP_("a name", "raised a pyramid to {points}")
    ),
    "widen": Deed(NP_("you", "widened a pyramid"), NP_("a name", "widened a pyramid")),
    "own joker": Deed(
        NP_("you", "swapped {cards} for a joker"), NP_("a name", "swapped {cards} for a joker")
    ),
    "tax": Deed(NP_("you", "played a Tax"), NP_("a name", "played a Tax")),
    "discard": Deed(NP_("you", "discarded {cards}"), NP_("a name", "discarded {cards}")),
}
"""The clauses for what the player on turn does alone, which are joined into one sentence."""
_SENTENCES = {
    "joker": Sentence(
        N_("You swapped {cards} for {other}'s joker."),
        N_("{name} swapped {cards} for {other}'s joker."),
        N_("{name} swapped {cards} for your joker."),
    ),
    "thief": Sentence(
        N_("You sent a Thief to {other}."),
        N_("{name} sent a Thief to {other}."),
        N_("{name} sent a Thief to you."),
    ),
    "steal": Sentence(
        N_("You stole {cards} from {other}'s pyramid."),
        N_("{name} stole {cards} from {other}'s pyramid."),
        N_("{name} stole {cards} from your pyramid."),
    ),
    "topple": Sentence(
        N_("You stole {cards}, and {other}'s pyramid fell."),
        N_("{name} stole {cards}, and {other}'s pyramid fell."),
        N_("{name} stole {cards}, and your pyramid fell."),
    ),
    "keep": Sentence(
        N_("You kept a part worth {points}."), N_("{name} kept a part worth {points}.")
    ),
    "roll": Sentence(
        N_("Your Thief rolled only {value}, and left {other} alone."),
        N_("{name}'s Thief rolled only {value}, and left {other} alone."),
        N_("{name}'s Thief rolled only {value}, and left you alone."),
    ),
    "pay": Sentence(
        N_("You paid {cards} to {other}."),
        N_("{name} paid {cards} to {other}."),
        N_("{name} paid {cards} to you."),
    ),
    "pharaoh": Sentence(
        N_("Your Pharaoh stopped {other}."),
        N_("{name}'s Pharaoh stopped {other}."),
        N_("{name}'s Pharaoh stopped you."),
    ),
    "offer": Sentence(
        N_("You offered {other} {cards} for {wanted}."),
        N_("{name} offered {other} {cards} for {wanted}."),
        N_("{name} offered you {cards} for {wanted}."),
    ),
    "accept": Sentence(N_("You accepted."), N_("{name} accepted.")),
    "decline": Sentence(N_("You declined."), N_("{name} declined.")),
    "final": Sentence(
        N_("Your standing pyramid brought {value} points."),
        N_("{name}'s standing pyramid brought {value} points."),
    ),
}
_LOUD = {"score", "steal", "topple", "roll", "pharaoh", "pay", "accept"}
"""The kinds of sentence that are emphasised."""


def narrate(events: Sequence[PharaoEvent], names: PlayerNames) -> list[StoryLine]:
    """Tells a turn: one sentence on the player's own deeds, and one for each that hits another."""
    lines, told = [], _merged(list(_worth_telling(events)))
    for kind, event in told:
        if kind == "hurry":
            hurry = N_("Nobody has scored for too long, so the overseer stepped to field {field}.")
            lines.append(StoryLine(_(hurry, field=event.value), loud=True))
        elif kind == "shuffle":
            lines.append(StoryLine(_("The end card was shuffled into the deck."), loud=True))
        elif kind == "over":
            lines.append(StoryLine(_("The end card was drawn."), loud=True))
        elif kind not in _DEEDS:
            lines.append(_line(kind, event, names))
    deeds = [_line(kind, event, names) for kind, event in told if kind in _DEEDS]
    return [*in_one_sentence(deeds, events[0].seat, names), *lines]


def _merged(told: Sequence[tuple[str, PharaoEvent]]) -> list[tuple[str, PharaoEvent]]:
    """Keeps one build for each site, with the pyramid that it came to, and one discard."""
    merged: dict[object, tuple[str, PharaoEvent]] = {}
    for number, (kind, event) in enumerate(told):
        key = {"build": ("site", event.site), "discard": "discard"}.get(event.kind, number)
        first_kind, first = merged.get(key, (kind, replace(event, cards=())))
        if event.kind == "discard":
            event = replace(event, cards=first.cards + event.cards)
        merged[key] = kind if first_kind == "widen" else first_kind, event
    return list(merged.values())


def ending(view: PharaoView, names: PlayerNames) -> str:
    return _(_ENDED)


def score_parts(view: PharaoView, seat: int) -> str:
    """Says how much of a seat's final score was scored in play, and how much was still standing."""
    standing = sum(
        event.value for event in view.events if (event.kind, event.seat) == ("final", seat)
    )
    scored = view.scores[seat] - standing
    return _("{scored} scored + {standing} standing", scored=scored, standing=standing)


def _worth_telling(events: Sequence[PharaoEvent]) -> Iterator[tuple[str, PharaoEvent]]:
    """Yields each event that gets a sentence, with the kind of that sentence.

    A Thief whose outcome is known gets no sentence of its own, since the outcome's says it all.
    """
    for number, event in enumerate(events):
        later = [
            later_event.kind for later_event in events[number + 1 :] if later_event.kind != "allow"
        ]
        kind, next_kind = event.kind, later[0] if later else None
        if kind == "build" and event.pyramid and event.count < event.pyramid.size:
            kind = "grow" if _adds_a_level(event.pyramid, event.cards) else "widen"
        elif kind == "joker" and event.other == event.seat:
            kind = "own joker"
        elif kind == "steal" and next_kind == "collapse":
            kind = "topple"
        elif kind == "collapse" and event.pyramid:
            kind = "keep"
        settled = (kind == "thief" and next_kind) or (kind == "roll" and next_kind == "steal")
        by_the_table = kind in ("hurry", "over") or (kind == "shuffle" and event.cards)
        if by_the_table or (kind in _SENTENCES | _DEEDS and not settled):
            yield kind, event


def _adds_a_level(pyramid: Pyramid, cards: Sequence[Card]) -> bool:
    """Tells whether the cards that were just laid can make up a pyramid's whole top or base."""
    outer = ((value, *pyramid.level(value)) for value in (pyramid.base, pyramid.top))
    return any(
        cards.count(NUMBERS[value]) >= numbers and cards.count(JOKER) >= jokers
        for value, numbers, jokers in outer
    )


def _line(kind: str, event: PharaoEvent, names: PlayerNames) -> StoryLine:
    values = {
        "cards": several(event.cards) if event.cards else _("a card"),
        "value": event.value,
        "points": event.pyramid.points if event.pyramid else 0,
        "wanted": one(event.wanted) if event.wanted else "",
    }
    if kind in _DEEDS:
        text = _DEEDS[kind].told(event.seat == names.you, **values)
    else:
        other = None if event.other < 0 else event.other
        text = names.say(_SENTENCES[kind], event.seat, other, **values)
    victims = dict.fromkeys(("steal", "topple", "joker", "thief"), event.other)
    victims |= {"pay": event.seat, "pharaoh": event.seat}
    merits = {"score": event.value, "final": event.value, "topple": 30, "pharaoh": 20}
    return StoryLine(text, kind in _LOUD, victims.get(kind), merits.get(kind, 0))
