"""Starts a game of Primo, either from a seed or from a stored position."""

from itertools import chain, pairwise

from cardhall.engine.core.errors import BadInput, located
from cardhall.engine.core.fields import Fields, check_copies
from cardhall.engine.core.rng import Rng
from cardhall.engine.games.primo.cards import (
    HIGHEST,
    NUMBER_CARDS,
    Card,
    Row,
    read_cards,
    write_cards,
)
from cardhall.engine.games.primo.rules import HAND_SIZE, SLOTS, PrimoRules
from cardhall.engine.games.primo.state import PrimoState


def deal(players: int, seed: int, rules: PrimoRules) -> PrimoState:
    rng = Rng(seed)
    cards = list(NUMBER_CARDS)
    rng.shuffle(cards)
    rows: list[Row] = [(cards.pop(),) for _ in SLOTS]
    cards += rules.special_cards()
    rng.shuffle(cards)
    size = len(cards) // players
    piles = [cards[seat * size : (seat + 1) * size] for seat in range(players)]
    return PrimoState(
        rules,
        rows,
        [tuple(sorted(pile[:HAND_SIZE])) for pile in piles],
        [tuple(pile[HAND_SIZE:]) for pile in piles],
        tuple(sorted(cards[players * size :])),
    )


def read_position(fields: Fields, players: int, rules: PrimoRules) -> PrimoState:
    def read_each(key: str, length: int) -> list[tuple[Card, ...]]:
        texts = fields.each(key, str, length)
        with located(key):
            return [tuple(read_cards(text)) for text in texts]

    rows = read_each("rows", len(SLOTS))
    hands = read_each("hands", players)
    piles = read_each("piles", players)
    with located("undealt"):
        undealt = read_cards(fields.get("undealt", str, ""))
    check_copies(chain(*rows, *hands, *piles, undealt), [*NUMBER_CARDS, *rules.special_cards()])
    for slot, row in zip(SLOTS, rows, strict=True):
        runs_down = all(rules.fits(card, under) for under, card in pairwise(row))
        if not (runs_down and all(card.number for card in row) and len(row) < HIGHEST):
            raise BadInput(
                "Row {slot} is not a legal row: {cards}.", slot=slot, cards=write_cards(row)
            )
    return PrimoState(
        rules,
        rows,
        [tuple(sorted(hand)) for hand in hands],
        piles,
        tuple(sorted(undealt)),
        turn=fields.count("turn", most=players - 1),
        laid=fields.count("laid", 0),
        moves=fields.count("moves", 0),
        idle=fields.count("idle", 0),
    )
