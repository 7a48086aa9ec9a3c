"""The host is told every detail of a failure, and a guest is told none."""

from contextlib import contextmanager
from dataclasses import fields

import pytest

from cardhall.ai.workers.failure import BotFailed
from cardhall.engine import BadInput
from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.storage import background
from cardhall.tournaments.storage.paths import saves_dir
from cardhall.tui.friends.room.guest_filter import GuestConnection
from cardhall.tui.friends.room.stored import StoredRoom
from cardhall.tui.live.connection import LiveConnection
from cardhall.tui.live.opponents import Opponents
from cardhall.tui.live.updates import Update
from cardhall.tui.screens.coach import Coach
from tests.support.loops import in_a_loop
from tests.support.rooms import come, guest_app, room_for

SECRET = "/home/ada/secret.py"
CRASH = f"raise OSError({SECRET!r})"
VAGUE = "^Something went wrong on the host's computer.$"


@contextmanager
def connections(*bots):
    """Starts a game in which the bots move first, and connects the host and then a guest."""
    room = room_for(bots=bots)
    room.allows_help, ben = True, come(room, "Ben")
    room.seated = [*room.seated[1:], room.host]
    room.start()
    host, guest = room.connect(room.host), room.connect(ben)
    try:
        yield host, guest
    finally:
        for thing in (host, guest, room):
            thing.close()


def raising(error):
    def fail(*arguments):
        raise error

    return fail


@in_a_loop
async def test_a_failed_bot(own_bot):
    own_bot("mine", CRASH)
    with connections("mine") as (host, guest):
        [for_host], [for_guest] = (
            (await host.receive()).takeovers,
            (await guest.receive()).takeovers,
        )
        assert (for_host.kind, for_host.summary) == ("exception", f"OSError: {SECRET}")
        assert (for_guest.kind, for_guest.summary) == ("exception", "")


@in_a_loop
async def test_a_guest_who_connects_after_a_bot_has_failed(own_bot):
    own_bot("mine", CRASH)
    with connections("mine") as (host, _guest):
        update = await host.receive()
        assert SECRET in repr(update.takeovers)
        assert SECRET not in repr(GuestConnection(host._source, update).latest.takeovers)


@in_a_loop
async def test_a_crash_of_the_game(monkeypatch):
    monkeypatch.setattr(Opponents, "choose", raising(OSError(SECRET)))
    with connections("greedy") as (host, guest):
        with pytest.raises(OSError, match=SECRET):
            await host.receive()
        with pytest.raises(BadInput, match=VAGUE):
            await guest.receive()


@in_a_loop
async def test_the_bot_behind_a_decision():
    with connections("greedy") as (host, guest):
        game = host._source
        while not game.state.outcome:  # every decision is open once the game is over
            game.take(game.state.legal_actions()[-1])
        assert host.decision(0).bot.name == "greedy"
        assert guest.decision(0).bot is None


@in_a_loop
async def test_a_coach_that_fails_to_give_a_hint(own_bot):
    own_bot("mine", CRASH)
    with connections() as (_host, guest), pytest.raises(BotFailed) as caught:
        await guest.hint(Config().bot("mine"))
    assert (caught.value.kind, caught.value.trace) == ("exception", "")


@pytest.mark.parametrize(
    ("error", "message"),
    [
        (BotFailed(0, "exception", SECRET), r"^The coach, grandmaster, failed \(it crashed\)\.$"),
        (BadInput(SECRET), VAGUE),
    ],
)
@in_a_loop
async def test_the_coach_of_a_guests_own_app(error, message):
    with pytest.raises(BadInput, match=message):
        await Coach(guest_app(), "primo").ask(raising(error))


@in_a_loop
async def test_a_game_that_cannot_be_saved():
    saves_dir().write_text("a file where the folder should be")
    with connections() as (host, guest):
        assert str(saves_dir()) in str(await host.saving_problem())
        assert await guest.saving_problem() is None


@in_a_loop
async def test_a_room_that_cannot_be_saved(monkeypatch):
    monkeypatch.setattr(StoredRoom, "save", raising(BadInput(SECRET)))
    with connections() as (host, guest):
        background.wait()
        assert str(await host.saving_problem()) == SECRET
        assert await guest.saving_problem() is None


def test_whatever_is_added_to_a_connection_or_an_update_must_be_judged_here():
    """Filter a new method or field, or list it below if it can hold nothing of the host's."""
    methods = {name for name in dir(LiveConnection) if not name.startswith("_")}
    assert methods - set(vars(GuestConnection)) == {
        *("receive", "catch_up", "backlog", "caught_up", "close"),  # these only read the queue
        *("act", "undo", "redo", "trust", "closing"),
    }
    assert {field.name for field in fields(Update)} - {"takeovers"} == {
        *("viewer", "players", "view", "log", "turns", "hands", "face_down", "deal", "allowed"),
        *("people", "waits_for", "trusting", "match", "kind", "rated", "conceded", "why_casual"),
        *("assisted", "record", "stand_in_steps"),
    }
