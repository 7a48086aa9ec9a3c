"""Primo: shed your pile onto six descending rows."""

from cardhall.engine.core.protocol import Game
from cardhall.engine.games.primo.cards import NUMBER_CARDS
from cardhall.engine.games.primo.rules import PrimoRules
from cardhall.engine.games.primo.setup import deal, read_position
from cardhall.engine.games.primo.view import columns, ending, forced_answer

GAME = Game(
    name="primo",
    title="Primo",
    seats=range(2, 7),
    usual_seats=2,
    rules=PrimoRules,
    lowest_score=-len(NUMBER_CARDS),
    deal=deal,
    read_position=read_position,
    reveals=lambda event: event.kind == "draw",
    forced_answer=forced_answer,
    ending=ending,
    columns=columns,
)
