"""The servers of one room: for the web, and for ssh if that extra is installed."""

import sys
from dataclasses import replace
from importlib import import_module
from typing import TYPE_CHECKING, Protocol

from cardhall.engine import BadInput
from cardhall.tui.friends.server.listening import Listeners, public_host
from cardhall.tui.friends.server.reception import Reception
from cardhall.tui.friends.server.web import WebServer

if TYPE_CHECKING:
    from cardhall.tui.friends.server.ssh import SshServer


class _Acceptor(Protocol):
    """A listening socket of the web server or of the ssh server."""

    def close(self) -> None: ...


class Server:
    """The web server and the ssh server of one room, which start, move and stop together."""

    def __init__(self, reception: Reception) -> None:
        self._reception, self._room = reception, reception.room
        self._web = WebServer(reception)
        self._ssh: SshServer | None = None
        self._acceptors: list[_Acceptor] = []

    @property
    def link(self) -> str:
        host = public_host(self._room.address.host)
        host = f"[{host}]" if ":" in host else host
        return f"http://{host}:{self._room.address.port}/{self._room.code}"

    def ssh_command(self, user: str = "") -> str:
        """Returns the command that joins the table by ssh, or "" if ssh is not offered."""
        address, user = self._room.address, user or self._room.code
        return f"ssh -p {address.ssh_port} {user}@{public_host(address.host)}" if self._ssh else ""

    async def listen(self, listeners: Listeners) -> None:
        """Starts accepting guests on these sockets.

        Raises BadInput if the ssh server cannot start, and the web server then runs all the same.
        """
        self._room.move_to(listeners.address)
        self._acceptors.append(await self._web.listen(listeners.web))
        if listeners.ssh:
            try:
                module = import_module("cardhall.tui.friends.server.ssh")
                self._ssh = ssh = self._ssh or module.SshServer(self._reception, self.ssh_command)
            except BadInput:
                listeners.ssh.close()
                raise
            self._acceptors.append(await ssh.listen(listeners.ssh))

    async def move_to(self, host: str) -> None:
        """Listens on another IP address, with the same ports, and keeps the connected guests.

        Raises BadInput if that fails, and then listens on the old address again.
        """
        before = self._room.address
        self._stop_listening()
        try:
            listeners = Listeners.bind(replace(before, host=host))
        except BadInput:
            await self.listen(Listeners.bind(before))
            raise
        await self.listen(listeners)

    async def close(self) -> None:
        # An app that ends restores the standard streams that it found, which may be outdated now.
        streams = sys.stdout, sys.stderr
        self._stop_listening()
        await self._reception.close()
        sys.stdout, sys.stderr = streams
        await self._web.close()
        if self._ssh:
            await self._ssh.close()

    def _stop_listening(self) -> None:
        while self._acceptors:
            self._acceptors.pop().close()
