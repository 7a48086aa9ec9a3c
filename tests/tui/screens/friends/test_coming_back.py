"""Guests who leave, return, are removed or miss something."""

import shutil

import pytest
from textual.containers import VerticalScroll

from cardhall.tournaments.storage.paths import saves_dir
from cardhall.tui.friends.room.room import Room
from cardhall.tui.friends.room.stored import StoredRoom
from cardhall.tui.screens.friends.results import MissedResult
from cardhall.tui.screens.log import LogDialog
from tests.support.guests import hosting
from tests.support.loops import in_a_loop
from tests.support.paths import SAMPLES
from tests.support.pilot import text_of
from tests.support.positions import primo_position
from tests.support.rooms import room_for, start
from tests.support.terminals import eventually

ADA_CAN_WIN = primo_position("9y", hands=["8y", "1b 2b"], piles=["", ""])


def take(party, notation):
    party.game.take(party.game.state.parse(notation))


@pytest.mark.parametrize("agrees", [True, False])
@in_a_loop
async def test_a_guest_on_another_device_asks_for_their_seat_and_the_host_decides(agrees):
    async with hosting(room_for()) as party:
        old = await party.join("Ben")
        start(party.room, deal=7)
        await old.drop()
        new = await party.browser().connect()
        await new.sees("return to your seat")
        await new.type("ben\r")
        await new.sees("Ada is being asked")
        await eventually(lambda: "asks for Ben's seat" in text_of(party.pilot))
        await party.pilot.click(f"#answer-{agrees}")
        if agrees:
            await new.sees("People +")
            assert (party.room.seat_of(new.member), old.member) == (1, None)
        else:
            await new.sees("has not given you that seat")
            await new.type("\r")
            await new.sees("The name ben is taken")
            assert old.member.name == "Ben"


@in_a_loop
async def test_after_a_removal_the_old_link_admits_nobody_new_even_when_the_game_is_continued():
    async with hosting(room_for()) as party:
        ben, cem, old_link = await party.join("Ben"), await party.join("Cem"), party.link
        start(party.room, deal=7)
        party.room.remove(ben.member)
        assert "removed you" in await ben.sent_away()
        take(party, "end")
        await cem.sees("Ben was removed.")
        assert "removed you" in await (await ben.connect(link=old_link)).sent_away()
        async with party.browser().http.get(old_link) as page:
            assert page.status == 404
        await cem.drop()
        await (await cem.connect(link=old_link)).sees("People +")
        await (await party.browser().connect()).sees("Type your name")

        stored = StoredRoom.load(party.game.file.room_file)
        continued = Room.resume(stored, party.game, 60)
        assert continued.was_removed(ben.token)
        assert continued.code_like(old_link.rpartition("/")[2]) not in (None, continued.code)
        continued.close()


def test_the_sample_of_a_room_with_a_removed_guest_opens():
    shutil.copytree(SAMPLES / "hosted-2", saves_dir())
    stored = StoredRoom.load(next(saves_dir().glob("*.room")))
    assert (stored.format, len(stored.removed), len(stored.old_codes)) == (2, 1, 1)
    assert (stored.guests["Ben"], len(stored.guests["Cem"])) == ("", 16)


@in_a_loop
async def test_a_guest_in_the_log_is_told_of_the_new_deal_and_still_sees_the_result():
    async with hosting(room_for()) as party:
        ben = await party.join("Ben")
        start(party.room, start=ADA_CAN_WIN)
        await ben.sees("People +")
        await ben.type("l")
        await ben.sees("Nothing has happened yet")
        take(party, "play 8y A")
        party.room.play_on()
        await ben.sees("A new deal has begun")
        await ben.type("l")
        await ben.sees("the last deal")
        await ben.sees("Ada wins")
        assert isinstance(ben.app.screen, MissedResult)
        await ben.type("c")
        await eventually(lambda: ben.is_at_the_table and not ben.table.view.outcome)


@in_a_loop
async def test_what_was_missed_opens_at_its_top_and_names_the_turns_of_a_bot():
    async with hosting(room_for()) as party:
        ben = await party.join("Ben")
        start(party.room, deal=7)
        await ben.sees("People +")
        await ben.drop()
        party.room.cover(ben.member)
        for _ in range(6):
            await eventually(lambda: party.game.state.to_move == 0)
            take(party, "end")
        await (await ben.connect()).sees("A bot played this turn for you.")
        assert isinstance(ben.app.screen, LogDialog)
        log = ben.app.screen.query_one(VerticalScroll)
        await eventually(lambda: log.max_scroll_y)
        assert log.scroll_y == 0


@in_a_loop
async def test_a_refused_name_keeps_the_focus():
    async with hosting(room_for()) as party:
        eva = await party.browser().connect()
        await eva.sees("Type your name")
        await eva.type("\t\r")
        await eva.sees("Type a name first.")
        await eva.type("Eva\r")
        await eventually(lambda: eva.member.name == "Eva")


@in_a_loop
async def test_a_german_guest_reads_the_names_that_cardhall_gave_in_german():
    room = room_for(bots=["easy"])
    room.host.name = "Host"
    async with hosting(room) as party:
        ben = party.browser()
        ben.http.headers["Accept-Language"] = "de"
        await (await ben.connect()).sees("Tisch von Gastgeber")
        await ben.type("Ben\r")
        await ben.sees("Du hast einen Platz")
        assert ("Leicht" in ben.text, "Host" in ben.text, "easy" in ben.text) == (
            True,
            False,
            False,
        )
        await party.pilot.press("s")
        await ben.sees("Regeln  Log")
        assert ("Leicht" in ben.text, "Host" in ben.text, "easy" in ben.text) == (
            True,
            False,
            False,
        )


@in_a_loop
async def test_a_guest_who_reads_is_told_that_the_game_has_begun_and_that_it_is_their_move():
    async with hosting(room_for()) as party:
        ben = await party.join("Ben")
        await ben.sees("You have a seat")
        await ben.type("r")
        await ben.sees("Primo · rules")
        start(party.room, deal=7)
        await ben.sees("The game has begun.")
        take(party, "end")
        await ben.sees("It is your move.")
