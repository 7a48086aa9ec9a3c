"""Oh, Pharao!: build pyramids of cards and score them before they are robbed."""

from cardhall.engine.core.protocol import Game
from cardhall.engine.games.pharao.rules import PharaoRules
from cardhall.engine.games.pharao.setup import deal, read_position
from cardhall.engine.games.pharao.view import columns, ending, forced_answer

GAME = Game(
    name="pharao",
    title="Oh, Pharao!",
    seats=range(2, 5),
    usual_seats=3,
    rules=PharaoRules,
    deal=deal,
    read_position=read_position,
    reveals=lambda event: event.kind in ("draw", "refill", "show", "repeat", "pay", "roll"),
    forced_answer=forced_answer,
    open_answers=frozenset({"keep"}),
    ending=ending,
    columns=columns,
)
