"""Debian's Chromium and OpenSSH, and a host that is a real process."""

import asyncio
import re
import shutil
from random import Random
from types import SimpleNamespace

import pytest

from cardhall.ai.bots.simple import Greedy
from tests.support.browsers import Browser, chromium, needs_chromium
from tests.support.guests import Guest, Player, cell_of, hosting, play_on
from tests.support.loops import in_a_loop
from tests.support.paths import CARDHALL
from tests.support.rooms import room_for, start
from tests.support.terminals import Program, eventually

pytestmark = pytest.mark.slow


class OpenSsh(Player, Program):
    pass


@needs_chromium
@in_a_loop
async def test_a_game_by_mouse_in_chromium():
    async with chromium() as page:
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        async with hosting(room_for("primo", ["greedy"])) as party:
            ben, link = Browser(party, page), party.link
            await ben.arrive(f"{link}?ping=http://127.0.0.1:{party.room.address.port}/elsewhere")
            await ben.join("<b>Jörg")
            party.room.seated = party.room.seated[:0:-1]
            start(party.room, deal=7)
            await ben.is_asked()
            await page.wait_for_function("() => document.title == 'Your move! · Primo'")

            with ben.app._context():
                action = Greedy().choose(ben.table.view, Random(0))
                cells = [cell_of(ben.table, each) for each in ben.table.controls.gestures(action)]
            await ben.point_at(cells[0])
            await page.mouse.down()
            await ben.point_at(cells[1])
            await page.mouse.up()
            await eventually(lambda: party.game.record.actions)
            assert party.game.record.actions == [str(action)]

            for width, height in ((560, 400), (1400, 800)):
                before = ben.app.size
                await page.set_viewport_size({"width": width, "height": height})
                await eventually(lambda before=before: ben.app.size != before)
                widget = ben.table.table_widget
                await eventually(
                    lambda widget=widget: widget.canvas.area.bottom + 1 == ben.app.size.height
                )
                assert (ben.app.size.width >= 80, ben.app.size.height >= 24) == (True, True)
            await play_on([ben], lambda: party.game.state.outcome)
        await page.get_by_text("The host has closed the table.").wait_for()
        assert [each for each in requests if not each.startswith(link)] == []


@pytest.mark.skipif(not shutil.which("ssh"), reason="needs OpenSSH")
@in_a_loop
async def test_a_game_by_mouse_through_openssh(tmp_path):
    own_only = ["-F", "/dev/null", "-o", f"UserKnownHostsFile={tmp_path}/known"]
    own_only += ["-o", "StrictHostKeyChecking=accept-new", "-o", "PubkeyAuthentication=no"]
    async with hosting(room_for("pharao", ["greedy"], preset="full")) as party:
        room = party.room
        with OpenSsh(
            "ssh", *own_only, "-p", room.address.ssh_port, f"{room.code}@127.0.0.1"
        ) as cem:
            await cem.sees("Type your name")
            cem.party, [cem.token] = party, party.apps
            await cem.type("Cem\r")
            await cem.sees("You have a seat")
            room.seated.remove(room.host)
            await party.pilot.press("s")
            await play_on([cem], lambda: party.game.state.outcome)
            await cem.sees("Ask for another")
            await cem.type("\x11")
            assert (await cem.exit_status(), b"You have left" in cem.received) == (0, True)


@in_a_loop
async def test_after_kill_9_the_host_continues_and_the_guest_has_the_same_seat_and_cards():
    with Program(CARDHALL, "host", "primo", "--seats", 2) as host:
        await host.sees("ssh -p")
        ben = Guest(SimpleNamespace(link=re.search(r"http://\S+", host.text)[0]))
        await (await ben.connect()).sees("Type your name")
        await ben.type("Ben\r")
        await host.sees("Ben")
        await host.type("s")
        await host.sees("Pass")
        await host.type("p")
        await ben.sees("Pass")
        await asyncio.sleep(1)
        before = ben.text
    assert await ben.sent_away() is None

    with Program(CARDHALL) as host:
        await host.sees("Continue your game")
        await host.type("\r")
        await host.sees("Ben is away")
        await (await ben.connect()).sees("Pass")
        await eventually(lambda: ben.text == before)
        await host.type("\x11")
        assert await ben.sent_away() == "The host has closed the table."
        assert await eventually(lambda: host.process.poll() == 0)
    await ben.close()
