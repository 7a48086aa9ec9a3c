"""Serves a table over ssh. The user name is the table's code, and a session gets only the app."""

import asyncio
import socket
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import asyncssh

from cardhall.engine import BadInput
from cardhall.tournaments.storage.paths import host_key_file
from cardhall.tournaments.storage.writing import one_writer, write_atomically
from cardhall.tui.friends.room.codes import is_token, new_token
from cardhall.tui.friends.server import limits
from cardhall.tui.friends.server.reception import Reception, Visit
from cardhall.tui.friends.server.terminal import Farewell, RemoteTerminal
from cardhall.tui.text.catalogues import system_language
from cardhall.tui.text.language import Reader, _, write_for

_LOGIN_SECONDS, _HEARTBEAT_SECONDS = 30, 10
_Process = asyncssh.SSHServerProcess[bytes]


class SshServer:
    def __init__(self, reception: Reception, command: Callable[[str], str]) -> None:
        """Loads the host key.

        `command` turns an ssh user name into the command that logs in with it.
        """
        self._reception, self._command, self._key = reception, command, _host_key()
        self._connections: set[asyncssh.SSHServerConnection] = set()

    async def listen(self, listener: socket.socket) -> asyncssh.SSHAcceptor:
        return await asyncssh.listen(
            sock=listener,
            server_factory=partial(_Login, self._reception, self._connections),
            process_factory=self._session,
            server_host_keys=[self._key],
            config=None,
            encoding=None,
            line_editor=False,
            agent_forwarding=False,
            x11_forwarding=False,
            gss_host=None,
            login_timeout=_LOGIN_SECONDS,
            keepalive_interval=_HEARTBEAT_SECONDS,
            keepalive_count_max=1,
        )

    async def close(self) -> None:
        """Gives the ssh clients a second to hang up by themselves, and then closes the rest."""
        with suppress(TimeoutError):
            async with asyncio.timeout(1):
                await asyncio.gather(
                    *(connection.wait_closed() for connection in self._connections)
                )
        for connection in list(self._connections):
            connection.close()

    async def _session(self, process: _Process) -> None:
        write_for(reader := Reader(system_language(process.env)))
        if process.command is not None or process.subsystem or not process.term_type:
            _end(process, _("This is a card table. Connect from a terminal, with no command."), 1)
            return
        given = process.get_extra_info("username").partition(".")[2].lower()
        token = given if is_token(given) else new_token()
        way_back = self._command(f"{self._reception.room.code}.{token}")
        # This is printed before the app starts, so that it is still there if the connection drops.
        note = _("If you lose the connection, this returns to your seat:")
        process.stdout.write(f"{note}\r\n  {way_back}\r\n".encode())

        terminal = RemoteTerminal(partial(_send, process), _colours(process))
        terminal.resize(process.term_size[0] or 80, process.term_size[1] or 24)
        reading = asyncio.create_task(_read(process, terminal))
        try:
            visit = Visit(token, terminal, reader, way_back)
            why = await asyncio.shield(self._reception.serve(visit))
        finally:
            terminal.hang_up(Farewell.LOST)
            reading.cancel()
        _end(process, _(why.value), 0 if why in (Farewell.LEFT, Farewell.CLOSED) else 1)
        if why is Farewell.LOST:
            process.channel.abort()  # a guest who reads nothing would keep the channel open


class _Login(asyncssh.SSHServer):
    """The login of one ssh connection.

    asyncssh refuses all that is not allowed here, such as port forwarding.
    """

    def __init__(self, reception: Reception, all_open: set[asyncssh.SSHServerConnection]) -> None:
        self._reception, self._all_open = reception, all_open

    def connection_made(self, conn: asyncssh.SSHServerConnection) -> None:
        self._connection = conn
        self._all_open.add(conn)
        if len(self._all_open) > limits.MAX_CONNECTIONS:
            conn.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._all_open.discard(self._connection)

    def public_key_auth_supported(self) -> bool:
        """Offers login by key, though no key is valid. ssh would otherwise ask for a password."""
        return True

    async def begin_auth(self, username: str) -> bool:
        """Lets the guest in, by returning False, if the user name has the table's code.

        True asks for further authentication, which never succeeds.
        """
        code, _dot, token = username.partition(".")
        address = self._connection.get_extra_info("peername")[0]
        if await self._reception.admits(address, code, token):
            return False
        self._connection.send_auth_banner(_("There is no table here. Check the code.") + "\n")
        return True


def _host_key() -> asyncssh.SSHKey:
    """Loads the ssh host key, and makes one the first time.

    The key is kept on disk, since a guest's ssh refuses a host whose key has changed.
    """
    with one_writer(path := host_key_file()):
        if not path.exists():
            key = asyncssh.generate_private_key("ssh-ed25519")
            write_atomically(path, key.export_private_key(), private=True)
    try:
        return asyncssh.read_private_key(path)
    except (OSError, ValueError) as error:
        raise BadInput(
            "{path} cannot be read as a key: {why}. Delete it to get a new one.",
            path=path,
            why=error,
        ) from error


def _colours(process: _Process) -> str:
    """Guesses the colour system of the guest's terminal, and returns Rich's name for it."""
    kind = process.term_type or ""
    if process.env.get("COLORTERM") in ("truecolor", "24bit") or "direct" in kind:
        return "truecolor"
    return "standard" if kind in ("linux", "ansi", "vt100", "vt220", "screen", "xterm") else "256"


async def _send(process: _Process, data: bytes) -> None:
    process.stdout.write(data)
    await process.stdout.drain()


async def _read(process: _Process, terminal: RemoteTerminal) -> None:
    """Passes the guest's input and window sizes on to the terminal, until the connection ends."""
    with suppress(asyncssh.Error, ConnectionError):
        while not (terminal.farewell or process.stdin.at_eof()):
            try:
                terminal.type(await process.stdin.read(limits.MAX_MESSAGE_BYTES // 4))
            except asyncssh.TerminalSizeChanged as change:
                terminal.resize(change.width, change.height)
            except (asyncssh.BreakReceived, asyncssh.SignalReceived):
                pass
            terminal.count_message()
            await asyncio.sleep(0)  # input that has piled up must not hold up other screens
    terminal.hang_up(Farewell.LOST)


def _end(process: _Process, text: str, status: int) -> None:
    with suppress(ConnectionError):
        process.stderr.write(f"{text}\r\n".encode())
    process.exit(status)
