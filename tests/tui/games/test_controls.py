"""What clicks mean, tested on a canvas with no screen around it."""

from functools import cache
from random import Random

import pytest

from cardhall.engine import from_position
from cardhall.engine.games.pharao.view import forced_answer
from cardhall.tui.drawing.canvas import Spot
from cardhall.tui.drawing.themes import PALETTES, Appearance
from cardhall.tui.games import PRESENTERS
from cardhall.tui.games.pharao import spots
from cardhall.tui.games.primo.spots import hand as hand_spot
from cardhall.tui.games.primo.spots import row as row_spot
from tests.support.canvases import clickable, controls_for, painted, text_on
from tests.support.games import TABLES, walk
from tests.support.pilot import gestures
from tests.support.positions import CROWDED_PHARAO, CROWDED_PRIMO, pharao, play, primo


def carry_out(state, action):
    controls, done = controls_for(state), None
    paint = cache(lambda: painted(controls))
    for spot in gestures(action, controls, lambda: paint().anchors):
        assert done is None
        assert spot.kind == "choice" or spot in clickable(paint())
        assert len(controls.prompt()) <= 78
        keys = [choice.key for choice in controls.choices()]
        assert len(set(keys) - set("rlquyhw")) == len(keys)
        done = controls.select(spot)
        paint.cache_clear()
        assert controls.refusal == ""
    assert done == action
    phrase, gain = PRESENTERS[state.game].phrase, PRESENTERS[state.game].gain
    assert phrase(action, controls.names, None)
    assert len(gain(controls.view, [action])) <= 60


@pytest.mark.parametrize(
    ("game", "seats"), [("primo", 2), ("primo", 6), ("pharao", 2), ("pharao", 4)]
)
def test_every_kind_of_action_can_be_clicked_at_80x24(game, seats):
    rng = Random(0)
    for number, (state, action) in enumerate(walk(game, seats, 1, rules={"preset": "full"})):
        if action and (number % 6 == 0 or state.to_move != state.turn):
            actions = state.legal_actions()
            rng.shuffle(actions)
            for each in {each.kind: each for each in actions}.values():
                carry_out(state, each)


@pytest.mark.slow
@pytest.mark.parametrize("position", [CROWDED_PRIMO, CROWDED_PHARAO], ids=["primo", "pharao"])
def test_every_action_of_a_crowded_table_can_be_clicked(position):
    state = from_position(position)
    for action in state.legal_actions():
        carry_out(state, action)


@pytest.mark.parametrize(
    "pyramids",
    [
        ["1111111111111JJJ/222222222222/3", "44444/5555/666/77/8"],
        ["111111111/22222222/3333333/444444/55555/666J/77J/8J/9", "11/2"],
    ],
)
def test_every_card_of_a_huge_pyramid_can_be_stolen(pyramids):
    table = [["", ""], ["", ""], pyramids, ["", ""]]
    state = pharao(
        hands=["thief", "", "", ""],
        pyramids=table,
        scores=[0] * 4,
        phase="act",
        deck="",
        display="",
    )
    for action in state.legal_actions():
        carry_out(state, action)


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_any_moment_is_drawn_within_any_size_and_look_with_every_seat_named(game, seats):
    rng = Random(0)
    for number, (state, _) in enumerate(walk(game, seats, 2, rules={"preset": "full"})):
        if number % 8 == 0:
            appearance = Appearance(
                rng.choice([*PALETTES.values()]), rng.random() < 0.3, rng.randrange(3)
            )
            size = rng.choice([(80, 19), (rng.randint(80, 200), rng.randint(19, 60))])
            canvas = painted(controls_for(state), size, appearance)
            assert all(map(canvas.area.contains_region, canvas.anchors.values()))
            assert text_on(canvas).count("looka") >= seats


@pytest.mark.parametrize("game", PRESENTERS)
def test_every_flight_and_effect_has_its_places_on_the_table(game):
    kinds = set()
    for state, action in walk(game, 3, 4, rules={"preset": "full"}):
        if action:
            after, view = state.copy(), state.view(0)
            events = after.apply(action)
            for flight in PRESENTERS[game].flights(events, view):
                assert flight.source in painted(controls_for(state, 0)).places
                assert flight.target in painted(controls_for(after, 0)).places
                kinds.add(action.kind)
            for effect in PRESENTERS[game].effects(events, view):
                assert effect.at in painted(controls_for(after, 0)).places
    assert len(kinds) >= 4


@pytest.mark.parametrize("game", PRESENTERS)
def test_picking_and_dragging_at_random_gives_only_legal_actions(game):
    rng = Random(0)
    for number, (state, action) in enumerate(walk(game, 3, 5, rules={"preset": "full"})):
        if action and number % 3 == 0:
            controls, legal = controls_for(state), state.legal_actions()
            for _ in range(10):
                pool = [*painted(controls).anchors, *(each.spot for each in controls.choices())]
                one, other = rng.choices(pool, k=2)
                done = controls.pick(one) if rng.random() < 0.8 else controls.drag(one, other)
                assert done is None or done in legal
                assert controls.prompt()


def test_a_picked_card_lights_its_rows_and_a_wrong_row_says_why():
    controls = controls_for(primo("8y|10b||6b", "7y top"))
    controls.pick(hand_spot(0))
    assert controls.lit() == {row_spot(0), row_spot(2), row_spot(3)}
    assert controls.pick(row_spot(1)) is None
    assert controls.refusal == "A 7 goes under an 8; row B ends in 10."
    assert str(controls.pick(row_spot(3))) == "top D 7y"


def test_a_drag_plays_a_card_whether_or_not_it_was_picked():
    controls = controls_for(primo("8y", "7y"))
    assert str(controls.drag(hand_spot(0), row_spot(0))) == "play 7y A"
    assert str(controls.drag(hand_spot(0), row_spot(0))) == "play 7y A"


@pytest.mark.parametrize(
    ("state", "spot", "action"),
    [
        (primo("10b|13y|13b|13y|5y|2y", "12y"), hand_spot(0), "play 12y B"),
        (
            primo("13y|13b|13b|5y|5y|2y", "12y", rules={"colours": "alternate"}),
            hand_spot(0),
            "play 12y B",
        ),
        (primo("10b||", "7y"), hand_spot(0), "play 7y B"),
        (primo("8y|7b 6b", "1y"), row_spot(1), "move B A"),
        (primo("8y|9b 8b", "7y"), hand_spot(0), None),
        (primo("6b", "7y top"), hand_spot(0), None),
    ],
)
def test_one_click_plays_where_all_places_are_as_good_as_equal(state, spot, action):
    assert controls_for(state).pick(spot) == (action and state.parse(action))


@pytest.mark.parametrize(
    ("state", "spot", "action"),
    [
        (primo("8y|10b|", "7y"), hand_spot(0), "play 7y A"),
        (primo("8y|9b 8b", "7y"), hand_spot(0), None),
        (primo("6b", "7y top"), hand_spot(0), "top A 7y"),
        (primo(hand="take"), hand_spot(0), None),
        (pharao("tax", phase="act"), spots.hand(0), "tax"),
        (
            pharao("3", pyramids=[["44/5", ""], ["3J/4", ""], ["", ""]], phase="act"),
            spots.hand(0),
            "joker 1a 3",
        ),
        (
            pharao("5", pyramids=[["555/66/7", ""], ["5J/6", ""], ["", ""]], phase="act"),
            spots.hand(0),
            None,
        ),
        (pharao("3", phase="act"), spots.hand(0), "build a 3333/44/5"),
        (pharao("thief", phase="act"), spots.hand(0), None),
    ],
)
def test_a_double_click_plays_only_where_one_place_makes_sense(state, spot, action):
    controls = controls_for(state)
    assert controls.pick(spot) is None
    assert controls.pick_again(spot) == (action and state.parse(action))
    assert controls.carried(spot)


@pytest.mark.parametrize(
    ("state", "source", "target", "carried", "action"),
    [
        (primo("8y|9b 8b 7b 6b"), row_spot(1), row_spot(0), ["7", "6"], "move B A"),
        (pharao(), spots.display(1), spots.hand(0), ["5"], "take 5"),
        (pharao(), spots.DECK, spots.site(0, 0), [""], None),
        (pharao("tax", phase="act"), spots.hand(0), spots.stone(1, 0, 6, False), ["Tax"], "tax"),
        (pharao("3", phase="act"), spots.hand(0), spots.site(0, 0), ["3"], "build a 3333/44/5"),
    ],
)
def test_what_a_drag_carries_and_does(state, source, target, carried, action):
    controls = controls_for(state)
    assert [face.label for face in controls.lift(source)] == carried
    assert controls.drag(source, target) == (action and state.parse(action))


def test_another_way_is_offered_only_when_a_joker_has_several_places():
    def labels(hand):
        controls = controls_for(pharao(hand, ["", ""], phase="act"))
        for index in range(3):
            controls.pick(spots.hand(index))
        return str(controls.ghost()[1]), [choice.label for choice in controls.choices()]

    assert labels("3 4 J") == ("3J/4", ["Build for 14", "End turn", "Cancel"])
    assert labels("4 J J") == ("4J/J", ["Build for 18", "Other way (1/2)", "End turn", "Cancel"])


def test_only_a_player_with_a_pharaoh_is_asked():
    state = pharao("tax", phase="act")
    play(state, "tax")
    assert forced_answer(state.view(state.to_move)) is None
    play(state, "allow")
    assert str(forced_answer(state.view(state.to_move))) == "allow"


def test_the_discards_can_be_looked_through():
    controls = controls_for(pharao(discard="4 thief 4"))
    controls.pick(Spot("discards"))
    assert controls.prompt() == "4×2 Thief×1"


def test_a_take_previews_who_gets_what_from_either_side():
    controls = controls_for(
        primo("9y||4b 3y|6b|2b|11y", hands=["take", "1y", "1b"], piles=[""] * 3)
    )
    controls.pick(hand_spot(0))
    gifts = [[f"{side} {card}" for side, card in controls.gifts(seat)] for seat in range(3)]
    assert gifts == [[], ["A 9y", "F 11y"], ["A 4b", "F 2b"]]


def test_the_builds_on_offer_come_best_first_and_take_one_click():
    controls = controls_for(pharao("3 3 3 4 4 5 9", pyramids=[["", ""]] * 3, phase="act"))
    offers = [(choice.label, str(move.action)) for choice, move in controls.shown_moves()]
    assert offers[0] == ("→ 36", "build a 333/44/5")
    assert {label for label, _ in offers} == {"→ 36", "→ 18", "→ 14"}
    for choice, move in controls.shown_moves():
        assert choice.spot in clickable(painted(controls))
        assert controls.pick(choice.spot) == move.action


def test_a_double_click_picks_all_equal_cards():
    controls = controls_for(pharao("3 3 3 4", ["", ""], phase="act"))
    controls.pick(spots.hand(1))
    assert controls.pick_again(spots.hand(1)) is None
    assert list(map(str, controls.cards)) == ["3", "3", "3"]


def test_a_second_pyramid_is_refused_for_its_real_cause():
    controls = controls_for(pharao("1 1 2", ["88/9", ""], phase="act"))
    for index in range(3):
        controls.pick(spots.hand(index))
    assert "second pyramid" in controls.prompt()
    controls.pick(spots.site(0, 0))
    assert controls.refusal == controls.prompt()


def test_only_the_bricks_that_a_pyramid_cannot_spare_are_marked():
    table = text_on(painted(controls_for(pharao(own=["3333/44/5", ""]))))
    assert (table.count("4!"), table.count("3!"), table.count("5!")) == (2, 0, 0)


@pytest.mark.parametrize("size", [(80, 19), (104, 40)])
def test_the_track_gives_the_odds_of_the_end_card(size):
    state = pharao(overseer=10, deck="1 2 end 3")
    assert "1 in 4" in text_on(painted(controls_for(state), size))


@pytest.mark.parametrize("overseer", [9, 10])
def test_two_levels_are_shown_to_be_at_risk_once_the_end_card_is_in_the_deck(overseer):
    deck = "8 3 end 1" if overseer == 10 else "8 3 4 1"
    controls = controls_for(pharao(own=["33/4", ""], overseer=overseer, deck=deck))
    assert "worth 14" in text_on(painted(controls, (140, 40)))
    assert ("two levels count nothing" in controls.prompt()) == (overseer == 10)
