"""Starts a game of Oh, Pharao!, either from a seed or from a stored position."""

from itertools import chain

from cardhall.engine.core.action import Action
from cardhall.engine.core.errors import BadInput, located, unknown
from cardhall.engine.core.fields import Fields, check_copies, list_of
from cardhall.engine.core.messages import Message
from cardhall.engine.core.rng import Rng
from cardhall.engine.games.pharao import legality
from cardhall.engine.games.pharao.actions import Offer, Tax, Thief, read_action
from cardhall.engine.games.pharao.cards import DECK, END_CARD, Card, count_cards, read_cards
from cardhall.engine.games.pharao.pyramid import Pyramid, read_levels, read_pyramid
from cardhall.engine.games.pharao.rules import HAND_SIZE, LAST_FIELD, SITES, PharaoRules
from cardhall.engine.games.pharao.state import PharaoState

_QUESTIONS = {"defend": (Thief, Tax), "repair": (Thief,), "trade": (Offer,)}
"""The phases in which a seat answers out of turn, each with the actions that it can answer."""
_PHASES = ("start", "act", "discard", *_QUESTIONS, "over")


def deal(players: int, seed: int, rules: PharaoRules) -> PharaoState:
    rng = Rng(seed)
    cards = list(DECK)
    rng.shuffle(cards)
    hands = [cards[seat * HAND_SIZE : (seat + 1) * HAND_SIZE] for seat in range(players)]
    deck = cards[players * HAND_SIZE :][::-1]
    sites: list[list[Pyramid | None]] = [[None] * len(SITES) for _ in hands]
    state = PharaoState(rules, [count_cards(hand) for hand in hands], sites, deck, rng.seed)
    state.fill_display()
    return state


def read_position(fields: Fields, players: int, rules: PharaoRules) -> PharaoState:
    def read(key: str, text: str | None = None) -> list[Card]:
        text = fields.get(key, str) if text is None else text
        with located(key):
            return read_cards(text)

    phase = fields.get("phase", str)
    if phase not in _PHASES:
        raise unknown("Unknown phase {name!r}.", phase, _PHASES)
    pending = _read_pending(fields, phase)
    turn = fields.count("turn", most=players - 1)
    overseer = fields.count("overseer", most=LAST_FIELD)
    hands = [read("hands", text) for text in fields.each("hands", str, players)]
    deck, display, discard = read("deck"), read("display"), read("discard")
    pyramids = _read_pyramids(fields, players, pending if phase == "repair" else None)

    built = [pyramid.cards for own in pyramids for pyramid in own if pyramid]
    dealt = [*chain(*hands, *built), *display, *discard]
    check_copies(dealt + deck, [*DECK, END_CARD])
    last_stretch = overseer == LAST_FIELD and phase != "over"
    if END_CARD in dealt or (END_CARD in deck) != last_stretch:
        raise BadInput("The end card is in the deck from field 10 until the game is over.")
    if phase == "over" and overseer != LAST_FIELD:
        raise BadInput("A finished game has drawn the end card, so it stands on field 10.")

    state = PharaoState(
        rules,
        [count_cards(hand) for hand in hands],
        pyramids,
        deck[::-1],
        fields.get("seed", int, 0),
        display=display,
        discard=discard,
        scores=fields.each("scores", int, players),
        turn=turn,
        # With nothing left to discard, that phase would have no legal action.
        phase="act" if phase == "discard" and len(hands[turn]) <= HAND_SIZE else phase,
        overseer=overseer,
        scored=fields.count("scored", 0),
        offers=fields.count("offers", 0),
        idle=fields.count("idle", 0),
    )
    if pending:
        state.ask(fields.count("asked", most=players - 1), phase, pending)
        with located("pending"):
            _check_question(state, pending)
    return state


def _read_pending(fields: Fields, phase: str) -> Action | None:
    if phase not in _QUESTIONS:
        return None
    text = fields.get("pending", str)
    with located("pending"):
        pending = read_action(text.split())
    if not isinstance(pending, _QUESTIONS[phase]):
        raise BadInput("{text!r} cannot be pending in phase {phase}.", text=text, phase=phase)
    return pending


def _read_pyramids(
    fields: Fields, players: int, theft: Action | None
) -> list[list[Pyramid | None]]:
    """Reads each seat's pyramids. The one that `theft` has just robbed may be illegal."""

    def read(seat: int, site: int, text: str) -> Pyramid | None:
        with located(f"pyramid {seat}{SITES[site]}"):
            if isinstance(theft, Thief) and (seat, site) == (theft.seat, theft.site):
                return read_levels(text, fields.count("broken_base"))
            return read_pyramid(text) if text else None

    return [
        [
            read(seat, site, text)
            for site, text in enumerate(list_of(own, str, Message("A seat's sites"), len(SITES)))
        ]
        for seat, own in enumerate(fields.each("pyramids", list, players))
    ]


def _check_question(state: PharaoState, pending: Action) -> None:
    """Raises BadInput unless the engine could carry out a position's pending action."""
    asked = pending.seat if isinstance(pending, Thief | Offer) else state.to_move
    if state.to_move != asked or asked == state.turn:
        raise BadInput("Seat {to_move} is not the one to answer it.", to_move=state.to_move)
    if isinstance(pending, Thief) and state.phase == "defend":
        legality.check_victim(state, state.turn, pending)
    if isinstance(pending, Tax) and not any(state.held):
        raise BadInput("Seat {asked} holds no card to be taxed.", asked=asked)
    if isinstance(pending, Offer):
        hand = state.hands[state.turn]
        if any(hand[card.order] < pending.cards.count(card) for card in pending.cards):
            raise BadInput("Seat {turn} does not hold the cards that it offers.", turn=state.turn)
