"""What every game must satisfy, at every table size and under any mix of options."""

import copy
import json
import pickle
from collections import Counter
from contextlib import suppress
from itertools import chain, islice
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardhall.engine import BadInput, IllegalAction, Record, from_position, new_game
from tests.support import tiny
from tests.support.games import TABLES, random_rules, walk
from tests.support.referees import REFEREES

ALL_TABLES = [*TABLES, *(("tricks", seats) for seats in tiny.rules.GAME.seats)]
every_table = pytest.mark.parametrize(("game", "seats"), ALL_TABLES)


@pytest.fixture(autouse=True, scope="module")
def with_a_third_game():
    with pytest.MonkeyPatch.context() as patch:
        tiny.register(patch.setitem)
        yield


def moments(game, seats, stride):
    """States from a standard, a full and a freely mixed game: every question, and some others."""
    mixes = [None, {"preset": "full"}, random_rules(game, Random(seats))]
    for seed, rules in enumerate(mixes):
        for number, (state, action) in enumerate(walk(game, seats, seed, rules=rules)):
            if number % stride == 0 or state.to_move != state.turn or action is None:
                yield state


def some(actions, rng, count=12):
    return rng.sample(actions, min(count, len(actions)))


@every_table
@pytest.mark.parametrize("table", ["random", "greedy", "mixed"])
@settings(max_examples=3)
@given(seed=st.integers(), mix=st.booleans())
def test_a_game_ends_keeps_its_cards_and_replays(game, seats, table, seed, mix):
    rules = random_rules(game, Random(seed)) if mix else {}
    record = Record(game, seed, ["bot"] * seats, rules)
    referee, gone = REFEREES[game], Counter()
    deck, seen = referee.deck(record.opening().rules), 0
    for state, action in islice(walk(game, seats, seed, table, rules), 20_000):
        events = state.view(0).events
        gone.update(referee.departures(events[seen:]))
        seen = len(events)
        assert referee.cards(state.position()) + gone == deck
        record.actions += [str(action)] if action else []
    assert state.outcome.winners
    assert state.legal_actions() == []
    record.outcome = state.outcome
    again = Record.from_json(json.loads(json.dumps(record.to_json()))).replay()
    assert again.position() == state.position()


@every_table
def test_a_game_ends_when_everyone_only_passes(game, seats):
    state = new_game(game, seats, 1)
    for _ in range(5000):
        if not state.outcome:
            state.apply(REFEREES[game].do_nothing(state))
    assert state.outcome


@every_table
def test_listed_actions_are_distinct_apply_and_round_trip(game, seats):
    rng = Random(0)
    for state in moments(game, seats, 5):
        actions = state.legal_actions()
        assert len(set(map(str, actions))) == len(set(actions)) == len(actions)
        assert actions == state.copy().legal_actions()
        assert bool(actions) == (state.outcome is None)
        for seat in range(seats):
            assert state.view(seat).legal_actions() == (actions if seat == state.to_move else [])
        for action in some(actions, rng):
            assert state.parse(str(action)) == action
            assert str(action).split()[0] == action.kind
            state.copy().apply(action)


@every_table
def test_an_unlisted_action_is_refused_and_changes_nothing(game, seats):
    rng, earlier, refused = Random(0), [], 0
    for state in moments(game, seats, 3):
        actions, before = state.legal_actions(), pickle.dumps(state)
        for action in some(earlier, rng, 25):
            if action not in actions:
                refused += 1
                with pytest.raises(IllegalAction, match=r"\w+ \w+"):
                    state.apply(action)
        assert pickle.dumps(state) == before
        earlier += some(actions, rng, 4)
    assert refused > 100


@pytest.mark.parametrize("game", REFEREES)
@settings(max_examples=300)
@given(data=st.data())
def test_any_text_is_parsed_or_refused(game, data):
    state = new_game(game, 3, 5, {"preset": "full"})
    state.apply(state.legal_actions()[0])
    word = st.sampled_from(REFEREES[game].words) | st.text(max_size=3)
    with suppress(IllegalAction):
        action = state.parse(" ".join(data.draw(st.lists(word, max_size=5))))
        assert action in state.legal_actions()


@pytest.mark.parametrize("game", REFEREES)
@pytest.mark.parametrize("thing", [None, "end", 3, object()])
def test_only_actions_apply(game, thing):
    with pytest.raises(IllegalAction, match="not an action"):
        new_game(game, 2, 0).apply(thing)


@every_table
@pytest.mark.parametrize(
    "twin_of",
    [
        lambda state: state.copy(),
        copy.deepcopy,
        lambda state: pickle.loads(pickle.dumps(state)),
        lambda state: from_position(json.loads(json.dumps(state.position()))),
    ],
    ids=["copy", "deepcopy", "pickle", "position"],
)
def test_a_twin_is_independent_and_goes_on_alike(game, seats, twin_of):
    def go_on(state):
        rng = Random(1)
        for _ in range(6):
            if not state.outcome:
                state.apply(rng.choice(state.legal_actions()))
        return state.position(), state.to_move, state.outcome

    for state in moments(game, seats, 25):
        before, view, twin = state.position(), state.view(0), twin_of(state)
        assert twin.position() == before
        ahead = go_on(twin)
        assert (state.position(), state.view(0)) == (before, view)
        assert ahead == go_on(state.copy())


@every_table
def test_views_events_and_actions_can_be_pickled_and_copied(game, seats):
    for state in moments(game, seats, 60):
        parts = state.view(state.to_move), state.legal_actions()[:20]
        assert pickle.loads(pickle.dumps(parts)) == copy.deepcopy(parts) == parts


@every_table
def test_a_spectator_has_no_hand_no_action_and_the_events_that_apply_returns(game, seats):
    returned, referee = [], REFEREES[game]
    for state, action in islice(walk(game, seats, 4), 80):
        view, own = state.view(None), state.view(0)
        assert (view.seat, view.hand, view.legal_actions()) == (None, (), [])
        assert view.events == tuple(returned)
        assert Counter(view.unseen) == Counter(own.unseen + own.hand)
        assert view.hand_sizes == tuple(len(hand.split()) for hand in state.position()["hands"])
        assert referee.cards(view.sample(Random(0)).position()) == referee.cards(state.position())
        returned += state.copy().apply(action) if action else []


@every_table
def test_views_and_events_leave_python_in_the_notation(game, seats):
    for state in moments(game, seats, 20):
        position, deck = state.position(), {*REFEREES[game].deck(state.rules), "end"}
        for seat in (None, state.to_move):
            view = state.view(seat)
            data = json.loads(json.dumps(view.to_json()))
            assert data == view.to_json()
            assert (data["format"], data["game"], data["seat"]) == (1, game, seat)
            assert data["rules"] == position["rules"]
            assert data["hand"] == ([] if seat is None else position["hands"][seat].split())
            assert data["events"] == [event.to_json() for event in view.events]
            assert {*data["unseen"], *chain(*data["known_hands"])} <= deck
            for event, told in zip(view.events, data["events"], strict=True):
                assert (told["format"], told["cards"]) == (1, list(map(str, event.cards)))


@pytest.mark.parametrize("game", REFEREES)
def test_a_card_formats_as_its_notation(game):
    for card in set(new_game(game, 2, 0).view(None).unseen):
        assert (f"{card}", f"{card:>8}", f"{card!r}") == (str(card), str(card).rjust(8), str(card))


@every_table
def test_states_that_look_alike_give_the_same_view_and_samples(game, seats):
    rng, differed = Random(0), 0
    for state in moments(game, seats, 12):
        position, seat = state.position(), rng.choice([None, *range(seats)])
        other = REFEREES[game].reshuffle(position, seat, rng)
        differed += other != position
        one, two = (from_position(each).view(seat) for each in (position, other))
        assert one == two
        # Unlike ==, this would notice a hidden card in an attribute that is not a field.
        assert pickle.dumps(one) == pickle.dumps(two)
        assert one.sample(Random(1)).position() == two.sample(Random(1)).position()
    assert differed > 10


@every_table
def test_events_show_a_hidden_card_only_to_those_concerned(game, seats):
    referee, secrets = REFEREES[game], 0
    for state, action in walk(game, seats, 3):
        for event in state.copy().apply(action) if action else []:
            assert not (referee.witnesses(event) and event.cards)
    for seat in [None, *range(seats)]:
        for event in state.view(seat).events:
            witnesses = referee.witnesses(event)
            secrets += bool(witnesses)
            assert len(event.cards) == (0 if witnesses and seat not in witnesses else event.count)
    assert secrets


@every_table
def test_a_sample_agrees_with_the_view_and_memory_with_the_truth(game, seats):
    rng, referee = Random(0), REFEREES[game]
    for state in moments(game, seats, 6):
        view = state.view(rng.choice([None, *range(seats)]))
        sample = view.sample(rng)
        assert sample.view(view.seat) == view
        assert referee.cards(sample.position()) == referee.cards(state.position())
        for world in (state, sample):
            for known, hand in zip(view.known_hands, world.position()["hands"], strict=True):
                assert Counter(map(str, known)) <= Counter(hand.split())
        for action in some(sample.legal_actions(), rng, 2):
            sample.copy().apply(action)


@pytest.mark.parametrize("game", REFEREES)
def test_an_action_that_was_listed_earlier_is_checked_again(game):
    state, stale = new_game(game, 3, 1), 0
    while stale < 5 and not state.outcome:
        listed = state.legal_actions()
        state.apply(listed[0])
        for action in set(listed) - set(state.copy().legal_actions()):
            stale += 1
            with pytest.raises(IllegalAction):
                state.apply(action)
    assert stale


@pytest.mark.parametrize("game", REFEREES)
def test_an_action_slipped_into_the_list_is_not_legal_for_that(game):
    state = new_game(game, 3, 1)
    listed = state.legal_actions()
    later = (action for _, action in walk(game, 3, 2) if action not in listed)
    listed.append(next(later))
    with pytest.raises(IllegalAction):
        state.apply(listed[-1])


@pytest.mark.parametrize("game", REFEREES)
def test_a_view_does_not_depend_on_which_views_were_asked_for_before(game):
    watched, other = walk(game, 3, 1), walk(game, 3, 2)
    unwatched = new_game(game, 3, 1)
    for number, (state, action) in enumerate(islice(watched, 60)):
        told = state.view(0).to_json()
        if number % 20 == 19:
            assert next(other)[0].view(0).to_json() != told
            assert unwatched.view(0).to_json() == told
        if action:
            unwatched.apply(action)


@pytest.mark.parametrize("game", REFEREES)
def test_a_view_that_has_been_sampled_can_be_pickled(game):
    view = new_game(game, 3, 1).view(0)
    world = view.sample(Random(1))
    assert pickle.loads(pickle.dumps(view)).sample(Random(1)).key() == world.key()


@pytest.mark.parametrize("game", REFEREES)
@pytest.mark.parametrize("applied", [0, 10])
def test_after_advance_a_view_may_forget_but_is_never_wrong(game, applied):
    for seed in range(30):
        rng = Random(seed)
        *_, (state, _) = islice(walk(game, 3, seed), 41)
        world = state.view(0).sample(rng)
        for take in [world.advance] * 20 + [world.apply] * applied:
            if not world.outcome:
                take(rng.choice(world.legal_actions()))
        view, truth = world.view(0), world.position()
        for known, hand in zip(view.known_hands, truth["hands"], strict=True):
            assert Counter(map(str, known)) <= Counter(hand.split())
        for known, pile in zip(
            getattr(view, "known_piles", ()), truth.get("piles", ()), strict=True
        ):
            pairs = zip(known, pile.split(), strict=True)
            assert all(card is None or str(card) == true for card, true in pairs)
        assert view.sample(rng).view(0) == view


@pytest.mark.parametrize("game", REFEREES)
def test_the_suite_meets_every_kind_of_action_phase_and_ending(game):
    referee, met = REFEREES[game], set()
    for seats in (seats for name, seats in ALL_TABLES if name == game):
        for state in moments(game, seats, 1):
            met |= {f"action {action.kind}" for action in state.legal_actions()}
            met |= {f"phase {state.position().get('phase')}"}
            met |= {f"event {event.kind}" for event in state.view(0).events[-15:]}
        idle = new_game(game, seats, 1)
        while not idle.outcome:
            met |= {f"event {event.kind}" for event in idle.apply(referee.do_nothing(idle))}
    assert referee.everything - met == set()


@pytest.mark.parametrize("game", REFEREES)
@settings(max_examples=200)
@given(data=st.data())
def test_a_mangled_position_is_refused_or_playable(game, data):
    position = new_game(game, 3, 2).position()
    leaf = st.none() | st.integers(-2, 12) | st.sampled_from(REFEREES[game].words)
    key = data.draw(st.sampled_from(sorted(position)))
    position[key] = data.draw(leaf | st.lists(leaf | st.lists(leaf, max_size=2), max_size=3))
    try:
        state = from_position(position)
    except BadInput:
        return
    assert state.outcome or state.apply(state.legal_actions()[-1])
