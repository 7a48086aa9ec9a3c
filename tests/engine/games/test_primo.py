from random import Random

import pytest

from cardhall.engine import BadInput, IllegalAction, Outcome, new_game
from tests.support.games import walk
from tests.support.positions import legal, play, primo

ALL_ONES = "3y 2y 1y|1y|3b 2b 1y|1y|1b|2b 1b"


def test_the_designers_example():
    after = play(
        primo(), "play 8y A", "play 7b A", "play 6y A", "move A B", "play 3b A", "play 2y A"
    )
    assert after["rows"][:2] == ["3b 2y", "10b 9y 8y 7b 6y"]
    assert after["hands"][0] == "12y"


def test_top_raises_the_head():
    state = primo("10y 9y 8y 7y 6y 5y", "top 11b")
    assert play(state, "top A 11b")["rows"][0] == "11b 10y 9y 8y 7y 6y 5y"


def test_a_move_takes_the_fitting_card_and_all_below():
    assert play(primo("10y 9y 8y 7y|9b"), "move A B")["rows"][:2] == ["10y 9y", "9b 8y 7y"]


def test_take_skips_empty_slots():
    state = primo("5y||9b 8b", hands=["take 1y", "2y", "2b"], piles=["", "1b", ""])
    after = play(state, "take A")
    assert after["piles"] == ["", "5y 1b", "9b"]
    assert after["rows"][:3] == ["", "", "8b"]


def test_take_from_f_spares_the_rest_when_rows_run_out():
    state = primo("|||5y 4y||7b", hands=["1y", "take 2y", "2b", "3b"], piles=[""] * 4, turn=1)
    assert play(state, "take F")["piles"] == ["", "", "7b", "5y"]


@pytest.mark.parametrize(("seats", "pile", "undealt"), [(2, 48, 0), (5, 15, 3), (6, 12, 0)])
def test_the_deal(seats, pile, undealt):
    state = new_game("primo", seats, 3)
    view = state.view(0)
    assert (view.hand_sizes, view.pile_sizes) == ((6,) * seats, (pile,) * seats)
    assert len(state.position()["undealt"].split()) == undealt
    assert all(len(row) == 1 and row[0].number for row in view.rows)


def test_exchanged_cards_come_back_in_order():
    state = primo(hand="take top 9b 3y 3b 1y", piles=["2y 4y 5b 6y 7y", ""])
    after = play(state, "exchange take 3y top 9b 3b")
    assert (after["piles"][0], after["turn"], after["idle"]) == ("3b 3y 9b top take", 1, 1)


def test_each_exchange_is_listed_once():
    assert legal(primo(hand="3y 3y 9b"), "exchange") == [
        f"exchange {cards}" for cards in ("3y", "9b", "3y 3y", "3y 9b", "3y 3y 9b")
    ]


@pytest.mark.parametrize("action", ["play 1y A", "move B A", "top C 13b"])
def test_a_complete_row_leaves(action):
    down = [f"{number}y" for number in range(13, 0, -1)]
    state = primo(f"{' '.join(down[:-1])}|1b|{' '.join(down[1:])}|||", "1y top 13b")
    assert play(state, action)["rows"][2 if "top" in action else 0] == ""


@pytest.mark.parametrize(
    ("colours", "plays"),
    [("any", ["8b", "8y"]), ("same", ["8y"]), ("alternate", ["8b"])],
)
def test_colour_rules(colours, plays):
    state = primo("9y|8y|8b", "8y 8b top 10y 10b", rules={"colours": colours})
    assert legal(state, "play") == [f"play {card} A" for card in plays]
    assert legal(state, "move") == sorted(f"move {'B' if c == '8y' else 'C'} A" for c in plays)
    assert legal(state, "top") == [*(f"top A 10{card[-1]}" for card in plays), "top"]


def test_one_top_lays_a_run_only_under_many():
    state = primo("10y", "top 11y 12b 1y", rules={"top_cards": "many"})
    assert play(state, "top A 11y 12b")["rows"][0] == "12b 11y 10y"
    with pytest.raises(IllegalAction, match="one card"):
        primo("10y", "top 11y 12b").parse("top A 11y 12b")


@pytest.mark.parametrize(
    ("state", "action", "reason"),
    [
        (primo("5y|4b|10y", "7y"), "play 7y C", "A 7 goes under an 8; row C ends in 10"),
        (primo(), "play 4b A", "You hold no 4b"),
        (primo("", "top"), "play top A", "Only a number card"),
        (primo("9y", "8b", rules={"colours": "same"}), "play 8b A", "keeps one colour"),
        (primo("9y|"), "move A B", "never a moved row"),
        (primo("9y|3b"), "move A B", "Row B needs a 2, and row A has none"),
        (primo(moves=30), "move A B", "at most 30"),
        (primo(moves=1), "exchange 8y", "first action"),
        (primo(), "exchange 8y 8y", "only 1 of 8y"),
        (primo(hand="take"), "take C", "row A or from row F"),
        (primo("", "top 5y"), "top A 5y", "needs no Top"),
        (primo(), "play 8y AB", "no row 'AB'"),
        (primo(), "dance", "not an action of Primo"),
    ],
)
def test_a_refusal_says_why(state, action, reason):
    with pytest.raises(IllegalAction, match=reason):
        state.parse(action)


def test_cards_are_drawn_only_when_the_turn_ends():
    state = primo()
    assert play(state, "play 8y A")["piles"][0] == "1b 11y"
    assert play(state, "end")["piles"][0] == "11y"


@pytest.mark.parametrize(("action", "idle"), [("move A B", 4), ("top", 0), ("take A", 0)])
def test_only_playing_a_card_resets_idle(action, idle):
    assert play(primo(hand="top take 1y", idle=3), action, "end")["idle"] == idle


def test_a_jam_clears_the_leftmost_longest_row():
    state = primo(ALL_ONES, "9y", piles=["", ""])
    assert [(e.kind, e.row) for e in state.apply(state.parse("end"))][-1] == ("jam", 0)
    assert state.position()["rows"][:3] == ["", "1y", "3b 2b 1y"]
    assert state.position()["idle"] == 1


@pytest.mark.parametrize(("idle", "cleared"), [(4, False), (5, True)])
def test_three_idle_rounds_jam_the_table(idle, cleared):
    assert ("" in play(primo(idle=idle), "end")["rows"]) == cleared


def test_no_jam_with_an_empty_slot_or_under_jam_end():
    assert play(primo("|5y", idle=8), "end")["rows"].count("") == 1
    assert "" not in play(primo(ALL_ONES, "9y", rules={"jam": "end"}), "end")["rows"]


def test_the_last_card_wins_after_its_effect():
    state = primo(hand="take", piles=["", ""])
    play(state, "take A")
    assert state.outcome == Outcome((0,), (0, -3))


def test_six_idle_rounds_end_the_game_and_equal_scores_share():
    state = primo(hand="1b 2y", piles=["", ""], idle=11)
    play(state, "end")
    assert state.outcome == Outcome((0, 1), (-2, -2))


def test_a_taken_card_is_followed_into_the_hand_and_under_the_pile():
    state = primo(hands=["take 1y", "5b 6y"], piles=["2y 2y 7b 7b 7y 7y", "8b 8b 8b 8y 8y 8y 3b"])
    play(state, "take A")
    assert str(state.view(0).known_piles[1][0]) == "9y"
    play(state, "end", "end")
    assert str(state.view(0).known_hands[1]) == "(9y,)"
    play(state, "end", "exchange 5b")
    places = set()
    for seed in range(60):
        sample = state.view(0).sample(Random(seed)).position()
        places.add("hand" if "9y" in sample["hands"][1] else sample["piles"][1].split().index("9y"))
    assert places == {"hand", 3}


def test_ones_own_exchanged_cards_are_remembered_by_oneself_alone():
    state = primo(piles=["1b 11y 11b 4b", "5b"])
    play(state, "exchange 12y 2y")
    assert list(map(str, state.view(0).known_piles[0])) == ["None", "None", "2y", "12y"]
    assert state.view(0).sample(Random(0)).position()["piles"][0].endswith("2y 12y")
    assert state.view(1).known_piles[0] == (None,) * 4


@pytest.mark.parametrize("seats", [2, 5])
def test_known_piles_are_true(seats):
    known = 0
    for state, _ in walk("primo", seats, 4):
        for remembered, pile in zip(state.view(0).known_piles, state.piles, strict=True):
            assert all(card in (None, true) for card, true in zip(remembered, pile, strict=True))
            known += any(remembered)
    assert known


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"rows": "9y 7y"}, "Row A is not a legal row"),
        ({"rows": "top"}, "Row A is not a legal row"),
        ({"rows": "9y 8b", "rules": {"colours": "same"}}, "Row A"),
        ({"hand": "9y 9y 9y 9y"}, "5 of 9y"),
        ({"hand": "14y"}, "hands: '14y' is not a card"),
        ({"piles": [""]}, "'piles' must have 2 entries"),
        ({"turn": 2}, "'turn' must be a whole number from 0 to 1"),
        ({"hands": ["1y"]}, "2 to 6 seats"),
    ],
)
def test_a_bad_position_is_refused(changes, reason):
    with pytest.raises(BadInput, match=reason):
        primo(**changes)


def test_a_view_and_its_events_as_json():
    state = primo("9y||5b", hands=["8y take 3b", "5y"], piles=["1b", "2y"])
    play(state, "play 8y A", "take A")
    data = state.view(0).to_json()
    assert (data["rows"][:3], data["hand"]) == ([["8y"], [], ["5b"]], ["3b"])
    assert data["known_piles"] == [[None], ["9y", None]]
    assert data["events"][0] == {
        **{"format": 1, "kind": "play", "seat": 0, "cards": ["8y"], "count": 1},
        **{"row": "A", "source": None},
    }
