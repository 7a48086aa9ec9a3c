"""The loop that the toolkit, the environment, tournaments and the daily deal play bots with."""

import pytest

from cardhall.ai.bots.simple import RandomBot
from cardhall.ai.protocol.bot import decision_rng
from cardhall.ai.protocol.game_loop import GameLoop
from cardhall.engine import IllegalAction, Record


@pytest.mark.parametrize("game", ["primo", "pharao"])
def test_each_decision_gets_its_own_view_and_generator_and_the_record_replays(game):
    loop = GameLoop(Record(game, 3, ["a", "b", "c"]), "key")
    for number, view in enumerate(loop.decisions()):
        assert view.seat == loop.state.to_move
        assert loop.rng().random() == decision_rng("key", view.seat, number).random()
        assert loop.record.outcome is None
        loop.apply(RandomBot().choose(view, loop.rng()))
    assert loop.record.outcome is not None
    assert loop.record.replay().position() == loop.state.position()


def test_an_illegal_action_is_not_recorded():
    loop = GameLoop(Record("pharao", 3, ["a", "b"]), "key")
    draw = loop.state.parse("draw")
    loop.apply(draw)
    with pytest.raises(IllegalAction):
        loop.apply(draw)
    assert loop.record.actions == ["draw"]
