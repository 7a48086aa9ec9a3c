"""A room with no screen and no network."""

import asyncio
import json
import shutil
import stat
from random import Random

import pytest

from cardhall.ai.bots.simple import Greedy
from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import BadInput
from cardhall.tournaments.storage import background
from cardhall.tournaments.storage.paths import history_dir, saves_dir
from cardhall.tui.friends.room.codes import matches, new_code
from cardhall.tui.friends.room.room import MAX_GUESTS
from cardhall.tui.friends.room.stored import StoredRoom
from cardhall.tui.live.connection import MAX_BACKLOG
from tests.support.loops import in_a_loop
from tests.support.paths import SAMPLES
from tests.support.rooms import come, room_for
from tests.support.terminals import eventually
from tests.support.waiting import until_idle

GREEDY = BotSpec.of("greedy", "greedy")


def move(connection):
    update = connection.catch_up()
    return connection.act(update.step, Greedy().choose(update.view, Random(0)))


def test_a_code_has_60_bits_and_survives_being_read_out():
    codes = [new_code() for _ in range(2000)]
    assert [len(set(signs)) for signs in zip(*codes, strict=True)].count(32) == 12
    assert matches("A1B0 C2D3 E4F5", "a1b0-c2d3-e4f5")
    assert matches("alboc2d3e4f5", "a1b0-c2d3-e4f5")
    assert not any(matches(each, "a1b0-c2d3-e4f5") for each in ("", "a1b0-c2d3-e4f6", "ä\ud800"))


@pytest.mark.parametrize(
    "name", ["", " ", "\u0301", "a\x1b[2J", "a\u202eb", "\x9b0m", "x" * 17, "ada", "YOU", " Ben "]
)
def test_a_name_is_short_plain_text_that_nobody_has(name):
    room = room_for()
    come(room, "Ben")
    with pytest.raises(BadInput):
        come(room, name)


def test_guests_sit_down_while_there_is_a_seat_and_no_more_than_the_limit_come():
    room = room_for("pharao", ["greedy"])
    guests = [come(room, f"guest {number}") for number in range(MAX_GUESTS)]
    assert room.seated[2:] == guests[:2]
    with pytest.raises(BadInput, match="full"):
        come(room, "late")
    for each in (guests[0], guests[-1]):
        room.leave(each)
    come(room, "late")
    assert (guests[0] in room.guests, guests[-1] in room.guests) == (True, False)


@in_a_loop
async def test_each_sees_and_plays_only_their_own_and_the_deal_is_secret_until_the_end():
    room = room_for()
    ben = come(room, "Ben")
    room.start()
    ada, ben, late = (room.connect(each) for each in (room.host, ben, come(room, "Late")))
    assert [list(each.latest.hands) for each in (ada, ben, late)] == [[0], [1], []]
    assert not any(each.act(0, ada.latest.view.legal_actions()[0]) for each in (ben, late))
    assert await ada.hint(GREEDY) == ()
    while not ada.catch_up().view.outcome:
        assert [each.catch_up().deal for each in (ada, ben)] == [None, None]
        assert not (ada.latest.allowed.undo or ben.latest.allowed.undo)
        assert move((ada, ben)[ada.latest.waits_for])
        if not ada.catch_up().view.outcome and ada.latest.step % 20 == 0:
            assert late.decision(ada.latest.step) is None
    assert late.backlog == MAX_BACKLOG  # it never read one, and held up nobody
    background.wait()
    [kept] = history_dir().iterdir()
    assert json.loads(kept.read_text())["seed"] == late.catch_up().deal > 2**32
    assert room.code not in kept.read_text()
    assert list(saves_dir().iterdir()) == []

    room.play_on()
    assert room.connect(room.host).viewer.seat == 1
    assert room._table[0].setup.deal > 2**32
    room.close()


@in_a_loop
async def test_where_help_is_allowed_an_undo_takes_back_only_ones_own_unrevealing_moves():
    room = room_for()
    room.allows_help, ben = True, come(room, "Ben")
    room.start()
    ada, ben = room.connect(room.host), room.connect(ben)
    assert await ada.hint(GREEDY)
    allowed = set()
    while not (update := ada.catch_up()).view.outcome and update.step < 60:
        if update.allowed.act:
            in_mid_turn = update.turns[-1:] == (0,)
            allowed.add((in_mid_turn, update.allowed.undo))
        move((ada, ben)[update.waits_for])
    assert allowed == {(True, True), (False, False)}
    for each in (ada, ben, room):
        each.close()


@in_a_loop
async def test_a_bot_stands_in_until_the_guest_returns_even_if_it_is_thinking():
    room = room_for()
    ben = come(room, "Ben")
    room.seated.reverse()
    room.start()
    ada = room.connect(room.host)
    room.cover(ben)
    assert not room.is_covered(ben)  # he is here
    game, is_thinking, may_answer = room._table.game, asyncio.Event(), asyncio.Event()
    choose = game._running.opponents.choose

    async def choose_slowly(state, rng):
        action = await choose(state, rng)
        is_thinking.set()
        await may_answer.wait()
        return action

    game._running.opponents.choose = choose_slowly
    room.leave(ben)
    room.cover(ben)
    await eventually(is_thinking.is_set)
    room.enter(ben.token)
    may_answer.set()
    await until_idle()
    assert (ada.catch_up().step, room.awaited) == (0, ben)

    room.leave(ben)
    room.cover(ben)
    await eventually(lambda: room.awaited is room.host)
    assert ada.catch_up().assisted

    while not game.state.outcome:
        game.take(Greedy().choose(game.state.view(game.state.to_move), Random(0)))
    room.play_on()
    assert room.is_covered(ben)
    for each in (ada, room):
        each.close()


@in_a_loop
async def test_only_the_host_can_read_the_secrets_beside_the_save():
    room = room_for()
    ben = come(room, "Ben")
    room.start()
    room.close()
    background.wait()
    [file] = saves_dir().glob("*.room")
    assert {stat.S_IMODE(file.with_suffix(e).stat().st_mode) for e in (".room", ".json")} == {0o600}
    assert StoredRoom.load(file).guests == {"Ben": ben.token}


@pytest.mark.parametrize(
    "change",
    [{"code": ""}, {"guests": {"Ben": "1"}}, {"host": "\x1b[2J"}, {"format": 3}, {"address": 1}],
)
def test_a_damaged_room_is_refused_with_its_file(tmp_path, change):
    [sample] = (SAMPLES / "hosted-1").glob("*.room")
    file = shutil.copy(sample, tmp_path / "it.room")
    file.write_text(json.dumps(json.loads(file.read_text()) | change))
    with pytest.raises(BadInput, match=r"it\.room"):
        StoredRoom.load(file)
