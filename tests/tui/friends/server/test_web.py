"""What a guest's connection gets, and what it cannot get away with."""

import asyncio
import re
import socket
import sys
from contextlib import suppress

import pytest

from cardhall.tui.friends.server import limits
from cardhall.tui.friends.server.limits import CodeCheck
from tests.support.guests import hosting
from tests.support.loops import in_a_loop
from tests.support.pilot import notices, text_of
from tests.support.rooms import room_for
from tests.support.terminals import eventually


async def status_of(request):
    async with request as response:
        return response.status


@in_a_loop
async def test_only_the_right_code_and_the_own_origin_get_in_and_the_page_needs_no_other_host():
    async with hosting(room_for()) as party:
        http, link = party.browser().http, party.link
        root = link.rpartition("/")[0]
        async with http.get(f"{root}/{party.room.code.upper().replace('-', '')}?ping=x") as page:
            assert (str(page.url), page.cookies["seat"]["httponly"]) == (link, True)
            assert "default-src 'none'" in page.headers["Content-Security-Policy"]
            needed = re.findall(r'(?:src|href)="(?!data:)([^"]+)"', await page.text())
        assert [await status_of(http.get(root + each)) for each in needed] == [200] * 5
        wrong = f"{root}/0000-0000-0000"
        for url in (root, wrong, f"{wrong}/page.js", f"{wrong}/terminal", f"{link}/..%2Fweb.py"):
            assert await status_of(http.get(url)) == 404
        for origin in ("http://example.invalid", "null", f"{root}1", "http://["):
            stranger = await party.browser().connect(origin=origin)
            assert "If a proxy is in between" in await stranger.sent_away()
            assert (stranger.received, stranger.status) == (b"", {})
        assert not party.room.guests
        await http.ws_connect(f"{link}/terminal", origin=root)
        await eventually(lambda: party.room.guests)


@in_a_loop
async def test_wrong_codes_are_answered_ever_more_slowly_and_a_flood_is_not_checked(monkeypatch):
    waits, clock = [], [0.0]

    async def sleep(seconds):
        waits.append(seconds)

    monkeypatch.setattr(limits, "time", type("Clock", (), {"monotonic": lambda: clock[0]}))
    monkeypatch.setattr(limits, "asyncio", type("Loop", (), {"sleep": sleep}))
    check = CodeCheck(lambda: "right")
    assert not any([await check.admits("a", "wrong") for _ in range(100)])
    assert waits == [0, 0, 0, 0.25, 0.75, 1.5, 2.5, 3.75, 5.25, 7.0]
    assert (await check.admits("a", "right"), await check.admits("b", "right")) == (False, True)
    clock[0] = 70
    assert (await check.admits("a", "right"), waits[-1]) == (True, 0)


@in_a_loop
async def test_past_a_limit_only_that_guest_is_sent_away_and_keeps_the_seat(monkeypatch):
    misdeeds = [
        ['["stdin", "%s"]' % ("a" * limits.MAX_MESSAGE_BYTES)],
        ['["stdin", "%s"]' % ("a" * 1000)],
        ['["focus"]'] * 3 * limits.MESSAGE_BURST,
        ['["stdin", "\\u001b[200~"]', *['["stdin", "%s"]' % ("a" * 3000)] * 2],
        ["[" * 4000],
    ]
    async with hosting(room_for()) as party:
        streams, ben, cem = (
            (sys.stdout, sys.stderr),
            await party.join("Ben"),
            await party.join("Cem"),
        )
        for messages in misdeeds:
            with suppress(ConnectionError):
                for each in messages:
                    await ben.socket.send_str(each)
            await ben.sent_away()
            await (await ben.connect()).sees("You have a seat")
        # A terminal's own report of its size, which Textual would take at its word.
        await ben.type("\x1b[48;5000;5000;0;0t" + "p")
        await ben.sees("host · plays")
        assert ben.app.size == (80, 24)
        assert (cem.member.present, sys.stdout, sys.stderr) == (True, *streams)


@pytest.mark.slow
@in_a_loop
async def test_a_stuck_or_crashed_guest_holds_up_nobody_and_a_second_window_takes_over(monkeypatch):
    async with hosting(room_for(bots=["greedy"])) as party:
        ben, cem = await party.join("Ben"), await party.join("Cem")
        party.room.seated = [ben.member, party.room.seated[1]]
        await party.pilot.press("s")
        await cem.sees("watching")
        await cem.type("l")  # the log holds that screen still
        await cem.sees("Nothing has happened yet")
        while party.game.record.actions.count("end") < 4:
            await ben.is_asked()
            await ben.move()

        terminal = cem.app._driver._terminal
        terminal._send = lambda data: asyncio.Event().wait()  # as a full socket does
        for _ in range(3):
            terminal.write("x" * (limits.MAX_WAITING_OUTPUT + 1))
            await asyncio.sleep(0)
        await eventually(lambda: not cem.member.present)

        await (await cem.connect()).sees("watching")
        cem.app.call_later(lambda: 1 / 0)
        assert await cem.sent_away() == "Your screen has failed. Your seat is kept."
        await eventually(lambda: "Cem's screen failed: ZeroDivision" in notices(party.pilot))
        assert b"ZeroDivision" not in cem.received

        window = party.browser()
        window.http.cookie_jar.update_cookies({"seat": ben.token})
        await (await window.connect()).sees("People +")
        assert "another window" in await ben.sent_away()
        assert ben.member.present


@in_a_loop
async def test_a_pasted_escape_code_is_no_name():
    async with hosting(room_for()) as party:
        guest = await party.browser().connect()
        await guest.sees("Type your name")
        await guest.type("\x1b[200~a\x9b2J\x07\x1b[201~\r")
        await guest.sees("Type a name first.")
        await guest.type("[red]x[/]\r")
        await eventually(lambda: "[red]x[/]" in text_of(party.pilot))
        assert "\x9b".encode() not in guest.received


@in_a_loop
async def test_a_burst_does_not_get_past_the_limit_on_connections(monkeypatch):
    def is_closed(connection):
        with suppress(BlockingIOError):
            return connection.recv(1, socket.MSG_DONTWAIT) == b""

    monkeypatch.setattr(limits, "MAX_CONNECTIONS", 5)
    async with hosting(room_for()) as party:
        # The server does not run in between, so all of these arrive at once.
        address = "127.0.0.1", party.room.address.port
        burst = [socket.create_connection(address) for _ in range(20)]
        await eventually(lambda: sum(map(bool, map(is_closed, burst))) == 15)
        for connection in burst:
            connection.close()


@in_a_loop
async def test_a_guest_who_opens_screen_after_screen_has_to_wait(monkeypatch):
    monkeypatch.setattr(limits, "SCREENS_A_SECOND", 0.001)
    monkeypatch.setattr(limits, "SCREEN_BURST", 3)
    async with hosting(room_for()) as party:
        ben, cem = await party.join("Ben"), await party.join("Cem")
        for key, depth in (("p", 3), ("c", 2)):  # these follow the first look and the lobby
            await ben.type(key)
            await eventually(lambda depth=depth: len(ben.app.screen_stack) == depth)
        await ben.type("p")
        await cem.type("p")
        await cem.sees("host · plays")
        assert len(ben.app.screen_stack) == 2


@in_a_loop
async def test_the_pages_form_names_a_guest_and_the_page_knows_whether_the_table_is_saved():
    async with hosting(room_for(bots=["greedy"])) as party:
        ben = await party.browser().connect()
        await eventually(lambda: "Ada has invited you" in ben.status.get("question", ""))
        assert "this table is not saved" in ben.status["waiting"]
        await ben.socket.send_json(["name", "Greedy"])
        await eventually(lambda: "Greedy is taken" in ben.status["problem"])
        await ben.socket.send_json(["name", "Ben"])
        await ben.sees("You have a seat")
        await party.pilot.press("s")
        await eventually(lambda: "returns to your seat" in ben.status["waiting"])
        assert (ben.status["question"], ben.status["problem"]) == ("", "")
