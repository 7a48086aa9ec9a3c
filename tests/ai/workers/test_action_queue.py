"""A bot may answer with several actions, which are played until it could learn something."""

import sys
from random import Random

import pytest

from cardhall.ai import Bot
from cardhall.ai.analysis.hint import suggest
from cardhall.ai.toolkit import load_bot, play_game
from cardhall.ai.workers.action_queue import ActionQueue
from cardhall.engine import IllegalAction
from cardhall.tournaments import read_records
from tests.support.positions import pharao, primo

WHOLE_TURNS = """
print("asked")
from cardhall.ai.toolkit import greedy
world, line = view.sample(rng), []
while len(line) < 30 and not world.outcome:
    world.apply(action := greedy(world))
    line.append(action)
return line
""".strip()
PROGRAM = """
import json, sys
for line in sys.stdin:
    if json.loads(line)["type"] == "choose":
        print(json.dumps({"action": ["play 7y A", "end", "fly"]}))
        sys.stdout.flush()
"""


class Saying(Bot):
    def __init__(self, answer):
        self.answer = answer

    def choose(self, view, rng):
        return self.answer


def taken(state, answer):
    """Returns the actions that are played from one answer."""
    queue, seat = ActionQueue(), state.to_move
    played = [queue.put(answer, state.view(seat))]
    state.apply(state.parse(played[-1]))
    while queue.has_action_for(view := state.view(seat)):
        played.append(queue.pop(view))
        state.apply(state.parse(played[-1]))
    return played


def primo_with(hand):
    return primo("8y|||||", hand)


def test_an_answer_is_played_to_the_end_of_the_turn_and_no_further():
    line = ["play 7y A", "play 6b A", "end"]
    assert taken(primo_with("7y 6b 2b"), [*line, "play 2b B"]) == line


@pytest.mark.parametrize(
    ("hand", "changes", "line"),
    [
        ("3 3", {}, ["score a", "draw"]),
        ("3 3 4 thief", {"phase": "act"}, ["build a 333/44/5", "thief 1a 5"]),
        ("3 3 tax", {"phase": "act"}, ["tax"]),
    ],
)
def test_an_answer_stops_where_a_card_is_revealed_or_another_seat_is_asked(hand, changes, line):
    pyramids = [["33/4" if "score a" in line else "", ""], ["44/5", ""], ["", ""]]
    state = pharao(f"{hand} 3 4 5", pyramids=pyramids, **changes)
    assert taken(state, [*line, "end"]) == line


def test_an_answer_is_dropped_if_the_game_takes_another_course():
    state, queue = primo_with("7y 6b 2b"), ActionQueue()
    queue.put(["play 7y A", "play 6b A"], state.view(0))
    assert not queue.has_action_for(state.view(0))  # as after an undo
    state.apply(state.parse("play 7y B"))
    assert not queue.has_action_for(state.view(0))


def test_a_hint_follows_a_whole_answer():
    line = suggest(Saying(("play 7y A", "end")), primo_with("7y 2b").view(0), Random(0))
    assert list(map(str, line)) == ["play 7y A", "end"]


@pytest.mark.parametrize("answer", [[], [None], [["end"]], iter(["end"])])
def test_anything_but_a_list_of_actions_is_illegal(answer):
    with pytest.raises(IllegalAction):
        play_game("primo", [Saying(answer), "greedy"], 1)


def test_a_guarded_bot_is_asked_once_a_turn_and_passes_the_check(cardhall, own_bot, tmp_path):
    own_bot("whole", WHOLE_TURNS)
    assert cardhall("duel primo whole greedy --deals 1 --json --out", tmp_path)["faults"] == 0
    for record in read_records(tmp_path):
        seat = record.players.index("whole")
        assert record.actions == play_game("primo", ["greedy"] * 2, record.seed).actions
        assert record.extra["output"][seat].count("asked") == len(record.extra["turn_ms"][seat])
    assert cardhall("bots check whole --games 1 --json")["ok"]


def test_the_debugger_repeats_the_answer_that_had_the_illegal_action(cardhall, own_bot, tmp_path):
    folder = own_bot("my", "return [view.legal_actions()[0], 'fly']")
    cardhall("duel primo my greedy --deals 1 --out", run := tmp_path / "run")
    record = next(record for record in read_records(run) if record.players[0] == "my")
    assert (record.fault.kind, record.fault.step) == ("illegal", 1)
    command = ["bots debug", run, "--id", record.extra["id"]]
    shown = cardhall(*command, status=2).stdout
    assert "Action 1, as my saw it" in shown
    assert shown.count(f"fly, which followed {record.actions[0]} in one answer") == 2
    (bot := folder / "bot.py").write_text(bot.read_text().replace("fly", "end"))
    again = cardhall(*command, "--json")
    assert (again["action"], again["played"]) == (1, None)
    assert again["chosen"] == f"{record.actions[0]}, end"


def test_a_program_may_answer_with_a_list_too(tmp_path):
    (tmp_path / "bot.py").write_text(PROGRAM)
    bot = load_bot("program", command=[sys.executable, "bot.py"], folder=str(tmp_path))
    state = primo_with("7y 2b")
    assert taken(state, bot.choose(state.view(0), Random(0))) == ["play 7y A", "end"]
