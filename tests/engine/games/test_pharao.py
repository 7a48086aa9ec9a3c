from itertools import product
from random import Random

import pytest

from cardhall.engine import BadInput, IllegalAction, Outcome, from_position, new_game
from cardhall.engine.games.pharao.pyramid import read_pyramid
from tests.support.positions import legal, pharao, play

FULL = {"preset": "full"}
NONE = [["", ""]] * 3


def acting(hand=None, own=None, **changes):
    return pharao(hand, own, phase="act", **changes)


@pytest.mark.parametrize(
    ("text", "points"),
    [("33/4", 14), ("111/22/3", 18), ("333/44/5", 36), ("5555/66/7", 54), ("6666/777/88/9", 120)],
)
def test_points(text, points):
    assert read_pyramid(text).points == points


@pytest.mark.parametrize("text", ["333", "3/4", "33/5", "34/5", "JJ/J", "99/J", "JJ/1", "33//5"])
def test_illegal_pyramids(text):
    with pytest.raises(IllegalAction):
        read_pyramid(text)


def test_example_scoring():
    after = play(pharao(), "score a")
    assert (after["scores"], after["overseer"], after["discard"]) == ([36, 14, 0], 2, "3 3 3 4 4 5")


def test_example_cellar():
    state = pharao()
    play(state, "draw", "build a 2222/333/44/5")
    assert state.view(0).pyramids[0][0].points == 56


def test_example_theft_of_the_top():
    after = play(pharao(), "draw", "thief 1a 7", "allow")
    assert (after["pyramids"][1][0], after["hands"][0]) == ("55J/66", "2 2 2 2 7 8 9 J")


def test_example_collapse():
    after = play(pharao(), "draw", "thief 1a 6", "allow")
    assert (after["pyramids"][1][0], after["hands"][1]) == ("", "1 1 5 5 6 7 J pharaoh")


def test_example_partial_collapse():
    state = pharao(rules={"collapse": "partial"})
    play(state, "draw", "thief 1a 6", "allow")
    assert (state.to_move, state.position()["phase"]) == (1, "repair")
    assert sorted(legal(state)) == ["keep 55/6", "keep 55J/6", "keep 5J/6", "keep none"]
    assert play(state, "keep 5J/6")["hands"][1] == "1 1 5 7 pharaoh"


def test_example_forced_scoring_for_nothing():
    state = pharao(own=["11111111/22222", ""], rules=FULL, overseer=7)
    assert legal(state) == ["score a"]
    after = play(state, "score a")
    assert (after["scores"][0], after["overseer"]) == (0, 8)


def test_a_remainder_of_jokers_keeps_its_values_in_a_position():
    pyramids = [["", ""], ["5J/J", ""], ["", ""]]
    state = acting(pyramids=pyramids, rules={"collapse": "partial"})
    position = play(state, "thief 1a 5", "allow")
    assert play(from_position(position), "keep none") == play(state, "keep none")


def test_the_deal():
    view = new_game("pharao", 4, 1).view(0)
    assert view.hand_sizes == (7, 7, 7, 7)
    assert len(view.display) == 3
    assert view.deck_size + len(view.discard) == 89 - 28 - 3


def test_the_listed_builds_are_exactly_those_that_parse():
    state = acting("2 2 2 3 4 J J", ["33/4", ""], overseer=3, pyramids=NONE)
    levels = [["#" * n + "J" * j for n in range(4) for j in range(3) if n + j]] * 4
    found = set()
    for site, base, height in product("ab", range(1, 6), range(2, 5)):
        for shape in product(*levels[:height]):
            text = "/".join(level.replace("#", str(base + up)) for up, level in enumerate(shape))
            if list(map(len, shape)) == sorted(set(map(len, shape)), reverse=True):
                try:
                    found.add(str(state.parse(f"build {site} {text}")))
                except IllegalAction:
                    continue
    assert found == set(legal(state, "build"))
    assert {"build a 222/33/4", "build b JJ/4", "build a 33JJ/44"} <= found


def test_a_joker_is_swapped_from_any_pyramid():
    after = play(acting("5 4", ["33/J", ""]), "joker 1a 5", "joker 0a 4")
    assert (after["hands"][0], after["pyramids"][0][0]) == ("J J", "33/4")
    assert after["pyramids"][1][0] == "555/66/7"


def test_a_joker_can_be_stolen():
    assert "J J" in play(acting(), "thief 1a 5J", "allow")["hands"][0]


def test_a_pharaoh_stops_a_thief():
    after = play(acting(), "thief 1a 6", "pharaoh")
    assert (after["pyramids"][1][0], after["discard"]) == ("55J/66/7", "thief pharaoh")


def test_tax_asks_each_opponent_who_holds_cards_and_a_pharaoh_guards_one():
    hands = ["6", "tax", "1 pharaoh", ""]
    state = acting(hands=hands, pyramids=[["", ""]] * 4, scores=[0] * 4, turn=1)
    play(state, "tax")
    assert (state.to_move, legal(state)) == (2, ["allow", "pharaoh"])
    play(state, "pharaoh")
    assert (state.to_move, legal(state)) == (0, ["allow"])
    assert play(state, "allow")["hands"] == ["", "6", "1", ""]
    assert state.to_move == 1


def test_tax_is_legal_when_nobody_holds_cards():
    assert play(acting(hands=["tax", "", ""]), "tax")["phase"] == "act"


def test_discarding_down_to_seven_ends_the_turn():
    state = acting("1 1 2 2 4 4 8 8 9")
    assert "end" not in legal(state)
    assert play(state, "discard 9")["phase"] == "discard"
    assert legal(state) == legal(state, "discard")
    assert play(state, "discard 1")["turn"] == 1


def test_the_display_skips_a_repeated_number():
    after = play(pharao(deck="5 1 thief 2"), "take tax")
    assert (after["display"], after["discard"]) == ("1 5 thief", "5 1")


@pytest.mark.parametrize(("unique", "display"), [("numbers", "1 tax tax"), ("all", "1 tax 2")])
def test_display_unique(unique, display):
    state = pharao(deck="tax 2", rules={"display_unique": unique})
    assert play(state, "take 5")["display"] == display


def test_the_display_stays_short_when_nothing_could_join():
    after = play(pharao(deck="5 1", discard="1"), "take tax")
    assert (after["display"], after["deck"]) == ("1 5", "5 1")


def test_an_empty_deck_is_made_from_the_discards_or_gives_nothing():
    assert play(pharao("9", deck="", discard="8"), "draw")["hands"][0] == "8 9"
    state = pharao("9", deck="")
    assert [event.kind for event in state.apply(state.parse("draw"))] == ["empty"]


def test_the_overseer_steps_unasked():
    after = play(acting(idle=44), "end")
    assert (after["overseer"], after["idle"]) == (2, 0)
    assert play(pharao(idle=44, hand="9"), "score a", "draw", "end")["overseer"] == 2


def test_field_ten_shuffles_the_end_card_in():
    after = play(pharao(overseer=9), "score a")
    assert (len(after["deck"].split()), after["discard"]) == (8 + 6 + 1, "")
    assert play(pharao(overseer=10, deck="1 end"), "score a")["overseer"] == 10


@pytest.mark.parametrize("actions", [["draw"], ["take 5"]])
def test_the_end_card_ends_the_game_and_three_levels_score(actions):
    state = pharao(own=["333/44/5", "88/9"], overseer=10, deck="end 1")
    after = play(state, *actions)
    assert state.outcome == Outcome((1,), (36, 68, 0))
    assert (after["phase"], after["deck"], after["pyramids"][0][1]) == ("over", "1", "88/9")


def test_equal_totals_share_the_win():
    state = pharao("9", overseer=10, deck="1 2 end", scores=[32, 14, 0])
    play(state, "draw", "end")
    assert state.outcome.winners == (0, 1)


def test_the_die_must_show_at_least_the_levels():
    rolls = set()
    for seed in range(40):
        state = acting(rules={"thief_die": True}, seed=seed)
        play(state, "thief 1a 7")
        events = {event.kind: event for event in state.apply(state.parse("allow"))}
        assert ("steal" in events) == (events["roll"].value >= 3)
        rolls.add(events["roll"].value)
    assert rolls == {1, 2, 3, 4, 5, 6}


def test_score_both():
    state = pharao(own=["333/44/5", "88/9"], rules={"score_both": True})
    after = play(state, "score b", "score a")
    assert (after["scores"][0], after["overseer"]) == (70, 3)


def test_spare_discard_ends_the_turn():
    assert play(acting(rules={"spare_discard": True}), "discard 9")["turn"] == 1


def test_trading():
    state = acting(rules={"trading": True})
    play(state, "offer 2 9 2 for 5")
    assert (state.to_move, legal(state)) == (2, ["decline"])
    after = play(state, "decline", "offer 2 2 2 for 7", "accept", "offer 1 9 for 1", "decline")
    assert (after["hands"][0], after["hands"][2]) == ("2 2 7 9 J thief", "2 2 6")
    assert legal(state, "offer") == []


@pytest.mark.parametrize(
    ("state", "action", "reason"),
    [
        (pharao(), "end", "Begin your turn"),
        (pharao(scored=1), "score a", "already scored"),
        (pharao(own=["88/9", ""], rules=FULL, overseer=6), "score a", "three levels"),
        (pharao(), "take 9", "display has no 9"),
        (acting(), "score a", "start of a turn"),
        (acting(), "build b 22/J", "field 3"),
        (acting(own=["", ""], overseer=5), "build b 22/J", "first free site"),
        (acting(), "build a 22/J", "stay where they are"),
        (acting(), "build a 333/44/5", "at least one card"),
        (acting(), "build a 222/333/44/5", "more 2s than 3s"),
        (acting(), "build a 22222/333/44/5", "only 4 of 2"),
        (acting(), "thief 0a 3", "not your own"),
        (acting(), "thief 1a 6J", "no joker that stands for 6"),
        (acting(), "thief 7a 6", "no seat 7"),
        (acting(), "joker 1a 5", "You hold no 5"),
        (acting(), "discard 9", "more than seven"),
        (acting(), "offer 1 9 for 1", "without trading"),
        (acting(rules=FULL), "offer 1 9 for 9", "not offering"),
    ],
)
def test_a_refusal_says_why(state, action, reason):
    with pytest.raises(IllegalAction, match=reason):
        state.parse(action)


def test_cards_seen_going_into_a_hand_are_remembered_until_they_leave():
    state = pharao()
    play(state, "take 5", "thief 1a 6", "allow")
    assert str(state.view(2).known_hands[:2]) == "((5, 6), (5, 5, 6, 7, J))"
    assert "5 5 6" in state.view(2).sample(Random(0)).position()["hands"][1].replace("5 5 5", "5 5")
    play(state, "discard 6")
    assert str(state.view(2).known_hands[0]) == "(5,)"


def test_a_taxed_card_is_known_only_to_the_two_concerned():
    state = acting(hands=["tax", "1 9", "6 7"])
    play(state, "tax", "allow")
    [card] = state.view(0).hand
    assert state.view(1).known_hands[0] == (card,)
    assert state.view(2).known_hands[0] == ()


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"own": ["3/4", ""]}, "pyramid 0a: A pyramid needs more 3s"),
        ({"hand": "J J J"}, "4 of J"),
        ({"hand": "end"}, "end card"),
        ({"deck": "end"}, "end card"),
        ({"overseer": 10}, "end card"),
        ({"phase": "over"}, "field 10"),
        ({"phase": "defend"}, "no 'pending'"),
        ({"phase": "defend", "pending": "thief 2a 4", "asked": 2}, "no pyramid on site 2a"),
        ({"phase": "lunch"}, "Unknown phase"),
    ],
)
def test_a_bad_position_is_refused(changes, reason):
    with pytest.raises(BadInput, match=reason):
        pharao(**changes)


def test_a_view_and_its_events_as_json():
    state = acting(rules={"trading": True, "collapse": "partial"})
    play(state, "offer 1 9 for J")
    data = state.view(1).to_json()
    assert (data["pending"], data["pyramids"][1]) == ("offer 1 9 for J", ["55J/66/7", None])
    assert data["events"] == [
        {"format": 1, "kind": "offer", "seat": 0, "cards": ["9"], "count": 1, "other": 1}
        | {"site": None, "value": None, "pyramid": None, "wanted": "J"}
    ]
    play(state, "decline", "thief 1a 6", "allow")
    data = state.view(None).to_json()
    assert (data["broken_base"], data["events"][-1]["site"]) == (5, "a")
