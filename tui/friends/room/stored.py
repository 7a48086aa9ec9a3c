"""The file that is kept beside a hosted game's save, so that old links lead to the same seats."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

from cardhall.engine import BadInput
from cardhall.engine.core.fields import Fields
from cardhall.engine.core.messages import N_
from cardhall.tournaments.storage import background, values
from cardhall.tournaments.storage.reading import open_json, read_json
from cardhall.tournaments.storage.sections import Section, key
from cardhall.tournaments.storage.writing import write_atomically
from cardhall.tui.friends.room.codes import is_code, is_token
from cardhall.tui.friends.room.member import read_name

FORMAT = 2
LOOPBACK = "127.0.0.1"
_PORT = values.whole_between(0, 65535)


@dataclass(frozen=True, kw_only=True)
class Address(Section):
    """The IP address and the ports on which a table listens. Port 0 means any free port."""

    host: str = key(values.text, LOOPBACK)
    port: int = key(_PORT, 0)
    ssh_port: int = key(_PORT, 0)


@dataclass(frozen=True, kw_only=True)
class StoredRoom(Section):
    """The part of a room that is saved: its code, its address and its people."""

    format: int = key(values.whole, FORMAT)
    code: str = key(values.text)
    address: Address = key(Address.reader)
    allows_help: bool = key(values.switch)
    host: str = key(values.text)
    guests: dict[str, str] = key(values.table_of(values.text))
    """The token of each guest, by the guest's name."""
    removed: list[str] = key(values.list_of(values.text), factory=list)
    """The tokens of the guests whom the host has removed. Format 1 has none."""
    old_codes: list[str] = key(values.list_of(values.text), factory=list)
    """The codes that the table had before each removal. Format 1 has none."""

    @classmethod
    def load(cls, path: Path) -> Self:
        background.wait()
        with open_json(path) as file:
            data = read_json(file)
            Fields(data, N_("The hosted table")).check_format(FORMAT)
            stored = cls.read(data)
            codes = [stored.code, *stored.old_codes]
            tokens = [*filter(None, stored.guests.values()), *stored.removed]
            if not (all(map(is_code, codes)) and all(map(is_token, tokens))):
                raise BadInput("Its code or a guest's token is damaged.")
            for name in (stored.host, *stored.guests):
                read_name(name)
            return stored

    def save(self, path: Path) -> None:
        write_atomically(path, self.to_text(), private=True)
