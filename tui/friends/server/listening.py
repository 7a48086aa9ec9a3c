"""The sockets that a table listens on, and the address that guests are given."""

import ipaddress
import socket
from dataclasses import dataclass, replace
from importlib.util import find_spec
from typing import Self

import psutil

from cardhall.engine import BadInput
from cardhall.tui.friends.room.stored import Address

EVERYWHERE = "0.0.0.0"


@dataclass(frozen=True)
class Listeners:
    """The open sockets of a table: one for the web, and one for ssh if that is installed."""

    address: Address
    """The address with the ports that the sockets really got."""
    web: socket.socket
    ssh: socket.socket | None

    @classmethod
    def bind(cls, address: Address) -> Self:
        """Opens the sockets.

        Raises BadInput if the address is not valid or cannot be listened on.
        """
        web, ssh = _bind(address.host, address.port), None
        try:
            if has_ssh():
                ssh = _bind(address.host, address.ssh_port)
        except BadInput:
            web.close()
            raise
        ports = {"port": web.getsockname()[1], "ssh_port": ssh.getsockname()[1] if ssh else 0}
        return cls(replace(address, **ports), web, ssh)


def has_ssh() -> bool:
    return find_spec("asyncssh") is not None


def public_host(host: str) -> str:
    """Returns the address that guests should use to reach a table which listens on `host`.

    For "all interfaces", that is this machine's most likely address on a home network.
    """
    if host not in (EVERYWHERE, "::"):
        return host
    up = {name for name, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        ipaddress.IPv4Address(interface_address.address)
        for name, addresses in psutil.net_if_addrs().items()
        for interface_address in addresses
        if name in up and interface_address.family == socket.AF_INET
    ]
    return str(min(found, key=_preference_order, default=socket.gethostname()))


def _preference_order(address: ipaddress.IPv4Address) -> tuple[bool, ...]:
    """Returns a sort key that is smallest for the address that a home network most likely uses."""
    # Home routers hand out 192.168.* or 10.*, while the bridges of containers use 172.*.
    # On a home network the router has the number 1. A computer has it only on a network of its own
    # making, such as that of its virtual machines.
    first, is_own_network = address.packed[0], address.packed[-1] == 1
    return (
        address.is_loopback,
        address.is_link_local,
        is_own_network,
        first != 192,
        first != 10,
        first == 172,
    )


def _bind(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ipaddress.ip_address(host).version == 6 else socket.AF_INET
        return socket.create_server((host, port), family=family)
    except ValueError:
        raise BadInput("{host!r} is not an IP address, such as 192.168.1.20.", host=host) from None
    except OSError as error:
        raise BadInput(
            "Cannot listen on {host}, port {port}: {why}.",
            host=host,
            port=port,
            why=(error.strerror or "").partition(" (while attempting")[0].rstrip("."),
        ) from error
