"""Tells the turns of Oh, Pharao! in plain words, and how the game has ended."""

from collections.abc import Iterator, Sequence

from cardhall.engine.core.messages import N_
from cardhall.engine.games.pharao.cards import Card
from cardhall.engine.games.pharao.events import PharaoEvent
from cardhall.engine.games.pharao.view import PharaoView
from cardhall.tui.games.pharao.faces import one, several
from cardhall.tui.text.language import _
from cardhall.tui.text.names import PlayerNames, Sentence
from cardhall.tui.text.words import StoryLine

_ENDED = N_("The end card was drawn. Standing pyramids of three or more levels count too.")
_DREW = Sentence(N_("You drew a card."), N_("{name} drew a card."))
_SENTENCES = {
    "score": Sentence(N_("You scored {value} points."), N_("{name} scored {value} points.")),
    "draw": Sentence(N_("You drew {cards}."), N_("{name} drew {cards}.")),
    "take": Sentence(N_("You took {cards}."), N_("{name} took {cards}.")),
    "build": Sentence(
        N_("You built a pyramid worth {points}."), N_("{name} built a pyramid worth {points}.")
    ),
    "grow": Sentence(
        N_("You added to a pyramid, now worth {points}."),
        N_("{name} added to a pyramid, now worth {points}."),
    ),
    "joker": Sentence(
        N_("You swapped {cards} for {other}'s joker."),
        N_("{name} swapped {cards} for {other}'s joker."),
        N_("{name} swapped {cards} for your joker."),
    ),
    "own joker": Sentence(
        N_("You swapped {cards} for your own joker."), N_("{name} swapped {cards} for a joker.")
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
    "tax": Sentence(N_("You played a Tax."), N_("{name} played a Tax.")),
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
    "discard": Sentence(N_("You discarded {cards}."), N_("{name} discarded {cards}.")),
    "final": Sentence(
        N_("Your standing pyramid brought {value} points."),
        N_("{name}'s standing pyramid brought {value} points."),
    ),
}
_LOUD = {"score", "steal", "topple", "roll", "pharaoh", "pay", "accept"}
"""The kinds of sentence that are emphasised."""


def narrate(events: Sequence[PharaoEvent], names: PlayerNames) -> list[StoryLine]:
    """Returns a sentence for each event of a turn that is worth telling."""
    lines, told = [], list(_worth_telling(events))
    for kind, event in told:
        if kind == "hurry":
            hurry = N_("Nobody has scored for too long, so the overseer stepped to field {field}.")
            lines.append(StoryLine(_(hurry, field=event.value), loud=True))
        elif kind == "shuffle":
            lines.append(StoryLine(_("The end card was shuffled into the deck."), loud=True))
        elif kind == "over":
            lines.append(StoryLine(_("The end card was drawn."), loud=True))
        # The draw of a hidden card is told only if nothing else has happened in the turn.
        elif kind != "draw" or event.cards or len(told) == 1:
            lines.append(_line(kind, event, names))
    return lines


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
            kind = "grow"
        elif kind == "joker" and event.other == event.seat:
            kind = "own joker"
        elif kind == "steal" and next_kind == "collapse":
            kind = "topple"
        elif kind == "collapse" and event.pyramid:
            kind = "keep"
        settled = (kind == "thief" and next_kind) or (kind == "roll" and next_kind == "steal")
        by_the_table = kind in ("hurry", "over") or (kind == "shuffle" and event.cards)
        if by_the_table or (kind in _SENTENCES and not settled):
            yield kind, event


def _line(kind: str, event: PharaoEvent, names: PlayerNames) -> StoryLine:
    text = names.say(
        _DREW if kind == "draw" and not event.cards else _SENTENCES[kind],
        event.seat,
        None if event.other < 0 else event.other,
        cards=several(event.cards) if event.cards else _("a card"),
        value=event.value,
        points=event.pyramid.points if event.pyramid else 0,
        wanted=one(Card(event.value)) if kind == "offer" else "",
    )
    victims = dict.fromkeys(("steal", "topple", "joker", "thief"), event.other)
    victims |= {"pay": event.seat, "pharaoh": event.seat}
    merits = {"score": event.value, "final": event.value, "topple": 30, "pharaoh": 20}
    return StoryLine(text, kind in _LOUD, victims.get(kind), merits.get(kind, 0))
