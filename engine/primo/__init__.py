"""Primo: shed your pile onto six descending rows."""

from cardhall.engine.primo.rules import PrimoRules
from cardhall.engine.primo.setup import deal, read_position
from cardhall.engine.protocol import Game

GAME = Game(
    name="primo",
    title="Primo",
    seats=range(2, 7),
    usual_seats=2,
    rules=PrimoRules,
    deal=deal,
    read_position=read_position,
)
