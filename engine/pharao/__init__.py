"""Oh, Pharao!: build pyramids of cards and score them before they are robbed."""

from cardhall.engine.pharao.rules import PharaoRules
from cardhall.engine.pharao.setup import deal, read_position
from cardhall.engine.protocol import Game

GAME = Game(
    name="pharao",
    title="Oh, Pharao!",
    seats=range(2, 5),
    usual_seats=3,
    rules=PharaoRules,
    deal=deal,
    read_position=read_position,
)
