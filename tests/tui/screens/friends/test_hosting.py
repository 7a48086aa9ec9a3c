"""The host's app, and guests on real websockets."""

import asyncio
import json
import shutil
import string

import pytest

from cardhall.tournaments.storage import background
from cardhall.tournaments.storage.paths import history_dir, saves_dir
from cardhall.tui.drawing.portraits import animals_of
from cardhall.tui.games.primo import spots
from cardhall.tui.screens.friends.table import HostedResult
from tests.support.guests import cell_of, hosting, play_on
from tests.support.loops import in_a_loop
from tests.support.paths import SAMPLES
from tests.support.pilot import choose, notices, text_of
from tests.support.positions import pharao_position, primo_position
from tests.support.rooms import room_for, start
from tests.support.terminals import eventually
from tests.support.waiting import until_idle


async def host_sees(party, text):
    await eventually(lambda: text in text_of(party.pilot))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "rules"),
    [("pharao", {}), ("primo", {"preset": "full"}), ("pharao", {"preset": "full"})],
)
@in_a_loop
async def test_a_whole_game_by_mouse_with_a_reconnect_a_review_and_a_rematch(game, rules):
    async with hosting(room_for(game, ["greedy"], **rules)) as party:
        ben, cem = await party.join("Ben"), await party.join("Cem")
        party.room.seated.remove(party.room.host)
        await party.pilot.press("s")
        await ben.sees("People +")
        await play_on([ben, cem], lambda: party.room.awaited is ben.member)
        await eventually(lambda: ben.screen.title.startswith("Your move!") and ben.screen.bells)
        await eventually(lambda: cem.screen.title.startswith("Waiting for Ben"))
        await cem.sees("Ben ")

        await cem.drop()
        await play_on([ben], lambda: party.room.awaited is cem.member)
        await host_sees(party, "Cem is away. The table waits.")
        await cem.connect()
        await cem.sees("While you were away")
        await cem.type("l")
        await eventually(lambda: cem.is_at_the_table)
        await play_on([ben, cem], lambda: party.game.state.outcome)

        background.wait()
        [kept] = history_dir().iterdir()
        assert json.loads(kept.read_text())["players"] == ["greedy", "Ben", "Cem"]
        await ben.sees(f"deal {party.game.record.seed}")
        await eventually(lambda: isinstance(party.pilot.app.screen, HostedResult))
        await cem.sees("Ask for another")
        await ben.type("r")
        await ben.sees("Your winning chances")
        await party.pilot.press("a")
        await eventually(lambda: cem.table and cem.table.names.you == 1)
        assert "Your winning chances" in ben.text
        await ben.type("b")
        await ben.is_asked()


@in_a_loop
async def test_a_guest_drags_resizes_and_keeps_a_look_of_their_own(home):
    async with hosting(room_for()) as party:
        ben = await party.join("Ben")
        party.room.seated.reverse()
        start(party.room, start=primo_position("9y|9b", hands=["8y 2b", "3y"]))
        await ben.sees("Your turn")
        source, target = cell_of(ben.table, spots.hand(1)), cell_of(ben.table, spots.row(1))
        await ben.mouse((0, source, "M"), (32, target, "M"), (0, target, "m"))
        await eventually(lambda: party.game.record.actions)
        assert party.game.record.actions == ["play 8y B"]

        for keys, text in (
            ("+", "host · plays"),
            ("l", "Your own look"),
            ("\t\r", "high contrast"),
        ):
            await ben.type(keys)
            await ben.sees(text)
        await ben.type("\x1b[B\r")
        await eventually(lambda: ben.app.appearance.palette.name == "light")
        await ben.drop()
        await ben.connect()
        await ben.sees("People +")
        assert [each.appearance.palette.name for each in (ben.app, party.pilot.app)] == [
            "light",
            "dark",
        ]
        assert not (home / "saved.toml").exists()
        await ben.socket.send_json(["resize", {"width": 10**9, "height": 50}])
        await eventually(lambda: ben.app.size == (240, 50))


@in_a_loop
async def test_a_guest_answers_out_of_turn_and_phrases_go_round():
    async with hosting(room_for("pharao", ["greedy"])) as party:
        ben = await party.join("[b]Ben<i>")
        party.room.seated[1:] = party.room.seated[:0:-1]
        theft = {"phase": "defend", "pending": "thief 1a 5", "asked": 1}
        start(party.room, start=pharao_position("9", **theft))
        await host_sees(party, "[b]Ben<i> must answer…")
        await ben.sees("People +")
        await ben.type("/")
        await ben.sees("Ouch!")
        await ben.type("3")
        await eventually(lambda: notices(party.pilot) == '[b]Ben<i>: "Ouch!"')
        await eventually(lambda: ben.is_at_the_table)
        await ben.move()
        await eventually(lambda: party.pilot.app.screen.controls.active)
        assert party.game.record.actions == ["pharaoh"]


@pytest.mark.slow
@in_a_loop
async def test_the_host_lets_a_bot_stand_in_gives_a_seat_away_and_removes_someone():
    async with hosting(room_for()) as party:
        ben = await party.join("Ben")
        party.room.seated.reverse()
        await party.pilot.press("s")
        late = await party.join("Late")
        await late.sees("watching")
        assert not late.table.update.hands
        assert animals_of(late.table.names) == animals_of(ben.table.names)
        await ben.drop()
        await host_sees(party, "Let a bot stand in")
        await party.pilot.press("b")
        await eventually(lambda: party.pilot.app.screen.controls.active)

        await party.pilot.press("+", "g", "escape")
        assert late.member.name == "Late"
        await party.pilot.press("g", "enter")
        await eventually(lambda: late.table and late.table.names.you == 0)
        assert (late.member.name, party.game.covered) == ("Ben", set())
        old_link = party.link
        await party.pilot.press("end", "r", "y")
        assert "removed you" in await late.sent_away()
        assert "removed you" in await (await late.connect(link=old_link)).sent_away()
        await (await ben.connect()).sees("Type your name to watch it")


@in_a_loop
async def test_a_table_is_opened_from_the_home_screen_and_closed_with_a_word_to_its_guests():
    async with hosting() as party:
        await party.pilot.press("f")
        await party.listening()
        assert party.link in text_of(party.pilot)
        ben = await party.join("Ben")
        await choose(party.pilot, "#game", 1)
        await party.pilot.click("#help-field Select")
        await party.pilot.press("end", "enter")
        await ben.sees("Oh, Pharao! · Host's table")
        await ben.sees("Hints and undo for all")
        port = party.room.address.port
        await party.pilot.click("#reach")
        await party.pilot.press("end", "enter")
        await eventually(lambda: party.room.address.host == "0.0.0.0")
        assert party.room.address.port == port
        await party.join("Cem")

        await party.pilot.click("#start")
        await ben.sees("Hint")
        link = party.link
        await party.pilot.press("q", "y")
        assert await ben.sent_away() == "The host has closed the table."
        await host_sees(party, "Bot arena")
        with pytest.raises(OSError, match="Cannot connect"):
            await ben.http.get(link)


@in_a_loop
async def test_the_stored_sample_is_continued_and_its_guest_gets_the_seat_back():
    shutil.copytree(SAMPLES / "hosted-1", saves_dir())
    stored = json.loads(next(saves_dir().glob("*.room")).read_text())
    async with hosting() as party:
        await host_sees(party, "Continue your game")
        await party.pilot.press("enter")
        await party.listening()
        assert party.room.code == stored["code"]
        ben = party.browser()
        ben.http.cookie_jar.update_cookies({"seat": stored["guests"]["Ben"]})
        await (await ben.connect()).is_asked()
        assert (ben.table.names.you, ben.table.update.deal) == (1, None)
        assert "Hint" not in text_of(party.pilot) + ben.text


@pytest.mark.slow
@pytest.mark.parametrize("allows_help", [False, True])
@in_a_loop
async def test_no_key_leads_a_guest_to_anything_of_the_hosts(
    monkeypatch, home, plug_in, allows_help
):
    monkeypatch.setattr("cardhall.tui.friends.server.limits.SCREEN_BURST", 1000)
    plug_in("faulty", "Faulty")
    keys = [*string.printable[:95], *map(chr, range(1, 28)), *(f"\x1bO{each}" for each in "PQRS")]
    keys.remove("\x11")  # Ctrl+Q leaves
    async with hosting(room_for(bots=["faulty"])) as party:
        ben, seen = await party.join("Ben"), set()
        party.room.allows_help = allows_help
        party.room.seated = party.room.seated[:0:-1]

        async def try_every_key():
            for key in keys:
                if not ben.member.present:
                    await (await ben.connect()).sees("Keys")
                depth = len(ben.app.screen_stack)
                await ben.type(key)
                await asyncio.sleep(0.15)
                await until_idle()
                seen.update(type(each).__name__ for each in ben.app.screen_stack)
                assert str(home).encode() not in ben.received
                assert b"oops" not in ben.received
                if len(ben.app.screen_stack) > depth:
                    await ben.type("\x1b")
                    await eventually(lambda depth=depth: len(ben.app.screen_stack) <= depth)

        await try_every_key()
        await party.pilot.press("s")
        await ben.is_asked()
        await try_every_key()
        allowed = {"Screen", "GuestLobby", "HostedScreen", "RulesScreen", "Help", "Confirm"}
        allowed |= {"SayDialog", "PeopleDialog", "LookDialog", "LogDialog", "KnownCardsDialog"}
        assert allowed <= seen <= allowed | ({"WhyDialog"} if allows_help else set())
        assert party.game.sitting.assisted == allows_help
        assert "faulty" not in ben.app.config.bots
        assert "failed:" not in notices(party.pilot)
