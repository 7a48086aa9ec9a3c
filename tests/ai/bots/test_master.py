import hashlib
import json
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from cardhall.ai.learning.files import shipped_weights
from cardhall.ai.protocol.bot import decision_rng
from cardhall.engine import Record, new_game
from tests.support.games import create, turn
from tests.support.positions import pharao, primo

NONE = [["", ""]] * 3
FROZEN_GAMES = Path(__file__).with_name("master_games.jsonl").read_text().splitlines()


@pytest.mark.parametrize(("game", "checksum"), [("primo", "3ef1c3e5"), ("pharao", "e1a18bc2")])
def test_its_weights_are_frozen(game, checksum):
    text = shipped_weights(game, "master").read_text().strip() + "\n"
    assert hashlib.sha256(text.encode()).hexdigest().startswith(checksum)


@pytest.mark.parametrize("line", FROZEN_GAMES, ids=range(len(FROZEN_GAMES)))
def test_its_choices_are_frozen(line):
    record = Record.from_json(json.loads(line))
    bot, state = create("master", record.game), record.opening()
    for step, text in enumerate(record.actions):
        view, played = state.view(state.to_move), state.parse(text)
        rng = decision_rng(str(record.seed), state.to_move, step)
        if (chosen := bot.choose(view, rng)) != played:
            # Another processor may round a sum otherwise, and so break a tie the other way.
            values = bot.analyse(view, decision_rng(str(record.seed), state.to_move, step))
            assert values[played] == pytest.approx(values[chosen], abs=1e-6)
        state.apply(played)


def test_it_completes_a_row_in_several_moves_to_free_a_slot():
    rows = "13y 12y 11y 10y 9y 8y|9b 8b 7b 6b 5b 4b|5y 4y 3y 2y 1y|1b|1b|1y"
    actions = turn(primo(rows, "13b", piles=["", ""]), create("master", "primo"))
    assert actions == ["move B A", "move C A", "play 13b A"]


def test_it_never_returns_to_a_position_within_a_turn():
    bot, state = create("master", "primo"), new_game("primo", 2, 5)
    while not state.outcome:
        seat, seen = state.turn, []
        while state.turn == seat and not state.outcome:
            assert (state.rows, state.hand) not in seen
            seen.append((list(state.rows), state.hand))
            state.apply(bot.choose(state.view(seat), Random(0)))


def test_it_takes_the_card_that_makes_a_great_pyramid():
    state = pharao("6 6 6 7 7 1 2", pyramids=NONE, display="1 3 8")
    assert turn(state, create("master", "pharao"))[0] == "take 8"


def test_seating_it_leaves_numpy_to_the_worker():
    code = (
        "import sys; from cardhall.ai.workers.spec import BotSpec;"
        "BotSpec.of('it', 'master').checksum('primo');"
        "print('numpy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
