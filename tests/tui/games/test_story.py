"""What a player is told of a turn, and what is celebrated."""

import re

import pytest

from cardhall.tui.games import PRESENTERS
from cardhall.tui.text.names import PlayerNames
from cardhall.tui.text.story import Turn, best_moments, digest
from cardhall.tui.text.words import StoryLine
from tests.support.games import TABLES
from tests.support.positions import pharao, primo
from tests.support.stories import story_of


def captions(state, *actions):
    """The last caption of each effect of the last action."""
    for action in actions:
        view, events = state.view(0), state.apply(state.parse(action))
    return [each.captions[-1] for each in PRESENTERS[state.game].effects(events, view)]


@pytest.mark.parametrize(
    ("state", "actions", "shown"),
    [
        (pharao(own=["5555/666/77/8", ""]), ["score a"], "(5+6+7+8) × 4 = 104"),
        (pharao(phase="act"), ["thief 1a 6", "allow"], "Stolen, and it falls!"),
        (pharao(phase="act"), ["thief 1a 6", "pharaoh"], "Blocked by the Pharaoh!"),
        (
            primo("13y 12b 11y 10b 9y 8y 7b 6b 5y 4b 3y 2y", "1b 9b"),
            ["play 1b A"],
            "13 to 1: cleared!",
        ),
        (
            primo("9y", "8y 7y 6y 5b 4b 3b"),
            [f"play {card} A" for card in ("8y", "7y", "6y", "5b", "4b", "3b")],
            "All six cards!",
        ),
    ],
)
def test_a_big_moment_has_its_effect(state, actions, shown):
    assert captions(state, *actions) == [shown]


def test_an_ordinary_card_has_none():
    assert captions(primo("9y", "8y"), "play 8y A") == []


def test_a_take_is_told_once_for_each_victim():
    state = primo("9y 8y|5b 4b", "take take 1y")
    events = [each for row in "AF" for each in state.apply(state.parse(f"take {row}"))]
    lines = PRESENTERS["primo"].narrate(events, PlayerNames(["Ann", "Bob"], 1))
    assert len([line for line in lines if line.victim == 1]) == 1


def test_the_digest_begins_after_your_last_turn_and_takes_out_attacks_on_you():
    theft, other_theft, own = (
        StoryLine("theft", victim=0),
        StoryLine("other", victim=2),
        StoryLine("own"),
    )
    story = [Turn(1, [theft]), Turn(0, [own]), Turn(1, [other_theft, theft]), Turn(0, [own])]
    assert digest(story, 0, on_turn=0) == (story[:2], [theft], [Turn(1, [other_theft])], story[3])
    assert digest(story, 0, on_turn=1) == (story, [], [], None)


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_every_turn_is_told_without_notation_or_filler(game, seats):
    names = PlayerNames([f"Bot{'ABCDEF'[seat]}" for seat in range(seats)], 0)
    story = story_of(game, seats, names)
    assert all(turn.lines for turn in story)
    text = " ".join(line.text for turn in story for line in turn.lines)
    assert re.findall(r"\d[yb]\b|\d/\d|\bJ\b|ends? the turn|seat \d", text) == []


def test_the_best_moments_go_round_the_players_and_repeat_nothing():
    six, five, two = (
        StoryLine("six", merit=10),
        StoryLine("five", merit=5),
        StoryLine("two", merit=2),
    )
    story = [Turn(0, [five]), Turn(1, [two]), Turn(0, [six]), Turn(1, []), Turn(0, [five, six])]
    assert best_moments(story, players=2) == [(six, 2), (two, 1), (five, 1)]


def test_a_hint_counts_the_jokers_that_it_wins():
    state = pharao("5 6", pyramids=[["", ""], ["55J/6J/7", ""], ["", ""]], phase="act")
    swaps = [state.parse("joker 1a 5"), state.parse("joker 1a 6")]
    gains = [PRESENTERS["pharao"].gain(state.view(0), line) for line in (swaps[:1], swaps)]
    assert gains == ["That wins a joker.", "That wins 2 jokers."]


def test_a_pyramid_that_is_built_in_two_steps_is_told_once():
    state = pharao("2 2 2 3 3 4 9", ["", ""], phase="act")
    builds = ["build a 22/3", "build a 222/33/4"]
    events = [each for build in builds for each in state.apply(state.parse(build))]
    [line] = PRESENTERS["pharao"].narrate(events, PlayerNames(["Ann", "Bob", "Cy"], 1))
    assert line.text == "Ann built a pyramid worth 27."
