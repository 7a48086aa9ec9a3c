"""How fast a guest's click is answered at a table of six, and what a guest costs the host.

python -m tests.benchmarks.guests
"""

import asyncio
import os
import re
import tempfile
import time
from itertools import pairwise
from pathlib import Path
from statistics import fmean, median
from types import SimpleNamespace

import psutil

from tests.support.guests import Guest
from tests.support.paths import CARDHALL
from tests.support.terminals import Program

CLICKS, TURNS, GUESTS = 20, 10, 5


async def answer_time(terminal, cell):
    """From a click until something is drawn. A new title for the window does not count."""
    await asyncio.sleep(0.6)  # or two would make a double click
    length, began = len(terminal.received), time.perf_counter()
    await terminal.click(cell)
    while b"\x1b[0m" not in terminal.received[length:]:
        await asyncio.sleep(0.0005)
    return time.perf_counter() - began


async def pick_times(terminal, size):
    """Picking a card for an exchange redraws only this screen."""
    await terminal.sees("Pass")
    await terminal.type("x")
    times = [await answer_time(terminal, (size[0] * 3 // 10, size[1] - 7)) for _ in range(CLICKS)]
    await terminal.type("\x1b")
    await asyncio.sleep(1)
    await terminal.sees("Pass")
    return times


async def pass_time(terminal):
    """Passing redraws every screen at the table."""
    await terminal.sees("Pass")
    await asyncio.sleep(1)
    lines = enumerate(terminal.text.splitlines())
    *_, cell = ((line.rindex("Pass"), y) for y, line in lines if "Pass" in line)
    return await answer_time(terminal, cell)


async def alone(size):
    with Program(
        CARDHALL, "play", "primo", "--bots", ",".join(["random"] * GUESTS), size=size
    ) as app:
        picks, passes = await pick_times(app, size), []
        for _ in range(TURNS):
            passes.append(await pass_time(app))
            await asyncio.sleep(1)
        return median(picks), median(passes)


async def hosted(size):
    with Program(CARDHALL, "host", "primo", size=size) as host:
        await host.sees("http://")
        table = SimpleNamespace(link=re.search(r"http://\S+", host.text)[0])
        guests, process = (
            [Guest(table) for _ in range(2 * GUESTS)],
            psutil.Process(host.process.pid),
        )

        async def join(newcomers):
            for guest in newcomers:
                await (await guest.connect(size)).sees("Type your name")
                await guest.type(f"Guest {guests.index(guest)}\r")
                await guest.sees("Say")

        memory = [process.memory_info().rss]
        await join(guests[:GUESTS])
        await host.type("s")
        await pass_time(host)
        picks = await pick_times(guests[0], size)
        order = [*guests[:GUESTS], host] * 2
        passes = [(each, await pass_time(each)) for each in order]
        memory.append(process.memory_info().rss)
        await join(guests[GUESTS:])
        memory.append(process.memory_info().rss)
        for guest in guests:
            await guest.close()
        megabytes = [(after - before) / GUESTS / 2**20 for before, after in pairwise(memory)]
        return median(picks), median(each for who, each in passes if who is not host), megabytes


async def beside_a_busy_guest(size=(80, 24)):
    """The times of one guest's picks, before and while another opens the rules again and again."""

    async def leaf(guest):
        while True:
            for key, text in (("r", "· rules"), ("b", "People +")):
                await guest.type(key)
                await guest.sees(text)

    with Program(CARDHALL, "host", "primo", size=size) as host:
        await host.sees("http://")
        table = SimpleNamespace(link=re.search(r"http://\S+", host.text)[0])
        player, busy = guests = Guest(table), Guest(table)
        for number, guest in enumerate(guests):
            await (await guest.connect(size)).sees("Type your name")
            await guest.type(f"Guest {number}\r")
            await guest.sees("Say")
        await host.type("s")
        await pass_time(host)
        calm = await pick_times(player, size)
        leafing = asyncio.create_task(leaf(busy))
        await asyncio.sleep(15)  # until the burst is used up
        disturbed = [*await pick_times(player, size), *await pick_times(player, size)]
        assert not leafing.done()
        leafing.cancel()
        for guest in guests:
            await guest.close()
        for name, times in (("calm", calm), ("beside a busy guest", disturbed)):
            figures = (1e3 * each(times) for each in (median, fmean, max))
            print(
                "A pick, {}: median {:.0f} ms, mean {:.0f} ms, worst {:.0f} ms".format(
                    name, *figures
                )
            )


async def main():
    await beside_a_busy_guest()
    for size in ((80, 24), (140, 45)):
        local, (*remote, megabytes) = await alone(size), await hosted(size)
        for what, one, other in zip(("A pick", "A move"), local, remote, strict=True):
            print(f"{size} {what}: {one * 1e3:.0f} ms alone, {other * 1e3:.0f} ms as a guest")
        print(
            "{} MB a guest: {:.1f} for the first five, {:.1f} for five more".format(
                size, *megabytes
            )
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["CARDHALL_HOME"] = home
        Path(home, "config.toml").write_text("[display]\nstep_seconds = 0")
        asyncio.run(main())
