import asyncio
import re
import stat
from contextlib import asynccontextmanager

import asyncssh
import pytest

from cardhall.tournaments.storage.paths import host_key_file
from tests.support.guests import hosting
from tests.support.loops import in_a_loop
from tests.support.rooms import room_for
from tests.support.terminals import eventually


def log_in(party, user):
    own_only = {"config": None, "known_hosts": None, "client_keys": None, "agent_path": None}
    return asyncssh.connect("127.0.0.1", party.room.address.ssh_port, username=user, **own_only)


@asynccontextmanager
async def session(party, user):
    async with log_in(party, user) as connection:
        yield await connection.create_process(term_type="xterm-256color", term_size=(80, 24))


async def read_until(process, text):
    return await asyncio.wait_for(process.stdout.readuntil(text), 60)


@in_a_loop
async def test_a_guest_sits_down_and_returns_by_the_command_that_was_printed_first():
    async with hosting(room_for()) as party:
        await party.join("Ben")  # whose colours must not reach a terminal that has fewer
        async with session(party, party.room.code) as process:
            shown = await read_until(process, "Type your name")
            assert ("38;5;" in shown, "38;2;" in shown) == (True, False)
            user = re.search(r"ssh -p \d+ (\S+)@127.0.0.1\r\n\x1b\[\?1049h", shown)[1]
            process.stdin.write("Cem\r")
            await read_until(process, "You have a seat")
            process.change_terminal_size(100, 30)
            await eventually(lambda: party.apps[user.partition(".")[2]].size == (100, 30))
        await eventually(lambda: not party.room.seated[2].present)
        async with session(party, user) as process:
            await read_until(process, "You have a seat")
            process.stdin.write("v")
            done = await process.wait()
            assert (done.exit_status, "\x1b[?1049l" in done.stdout) == (0, True)
        assert [each.name for each in party.room.members] == ["Ada", "Ben", "Cem"]


@in_a_loop
async def test_there_is_nothing_but_the_table_and_the_host_key_is_kept(tmp_path):
    keys = []
    for _ in range(2):
        async with hosting(room_for()) as party, log_in(party, party.room.code) as connection:
            keys.append(connection.get_server_host_key())
    assert keys[0] == keys[1]
    assert stat.S_IMODE(host_key_file().stat().st_mode) == 0o600

    async with hosting(room_for()) as party, log_in(party, party.room.code) as connection:
        for command, kind in ((f"touch {tmp_path}/ran", "xterm"), (None, None)):
            done = await connection.run(*filter(None, [command]), term_type=kind)
            assert (done.exit_status, "This is a card table." in done.stderr) == (1, True)
        assert not (tmp_path / "ran").exists()
        with pytest.raises(asyncssh.Error):
            await connection.start_sftp_client()
        with pytest.raises(asyncssh.ChannelOpenError):
            await connection.open_connection("127.0.0.1", party.room.address.port)
        with pytest.raises(asyncssh.ChannelListenError):
            await connection.forward_remote_port(
                "127.0.0.1", 0, "127.0.0.1", party.room.address.port
            )
        with pytest.raises(asyncssh.PermissionDenied):
            await log_in(party, "0000-0000-0000")
        assert not party.room.guests


@in_a_loop
async def test_a_guest_gets_the_language_that_their_ssh_sends():
    async with hosting(room_for()) as party, log_in(party, party.room.code) as connection:
        process = await connection.create_process(term_type="xterm", env={"LANG": "de_DE.UTF-8"})
        assert "Wenn die Verbindung abreißt" in await read_until(process, "Gib deinen Namen ein")
