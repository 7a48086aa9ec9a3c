"""A host and a guest in two network namespaces of the test's own, joined by a cable."""

import re
import secrets
import shutil
import subprocess
import sys

import pytest

from tests.support.loops import in_a_loop
from tests.support.paths import CARDHALL, ROOT
from tests.support.terminals import Program

JOIN = """
import asyncio, sys, types
from tests.support.guests import Guest

async def join():
    guest = await Guest(types.SimpleNamespace(link=sys.argv[1])).connect()
    await guest.sees("Type your name")
    await guest.type("Benedikt\\r")
    await guest.sees("You have a seat")
    await guest.close()

asyncio.run(join())
"""


@pytest.fixture
def machines():
    names = [f"cardhall-{secrets.token_hex(4)}" for _ in range(2)]
    if not shutil.which("ip") or subprocess.run(["ip", "netns", "add", names[0]]).returncode:
        pytest.skip("needs iproute2, and the right to make network namespaces")
    commands = [
        f"netns add {names[1]}",
        f"-n {names[0]} link add cable type veth peer name cable netns {names[1]}",
    ]
    for number, name in enumerate(names, start=20):
        commands += [f"-n {name} address add 192.168.77.{number}/24 dev cable"]
        commands += [f"-n {name} link set {link} up" for link in ("lo", "cable")]
    try:
        for command in commands:
            subprocess.run(["ip", *command.split()], check=True)
        yield [["ip", "netns", "exec", name] for name in names]
    finally:
        for name in names:
            subprocess.run(["ip", "netns", "delete", name])


@pytest.mark.slow
@in_a_loop
async def test_a_guest_joins_by_the_address_that_the_lobby_shows(machines):
    on_the_host, on_the_guest = machines
    with Program(*on_the_host, CARDHALL, "host", "primo", "--listen", "0.0.0.0") as host:
        await host.sees("http://192.168.77.20:")
        link = re.search(r"http://\S+", host.text)[0]
        guest = [*on_the_guest, sys.executable, "-c", JOIN, link]
        subprocess.run(guest, check=True, cwd=ROOT, timeout=120)
        await host.sees("Benedikt")
        await host.type("q")
        await host.sees("Scan this with a phone")
