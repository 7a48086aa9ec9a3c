"""Limits the files that a process on Linux can open, with the kernel's Landlock.

Landlock also keeps the process from tracing or reading any process outside its limits. From
version 6 on, it keeps it from signalling one.
"""

import os
from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from py_landlock import Landlock

FIRST_WITH_SIGNALS = 6
_DEVICES = ("/dev/null", "/dev/zero", "/dev/random", "/dev/urandom")


@cache
def version() -> int:
    """Returns the version of the kernel's Landlock, or 0 if it has none."""
    import py_landlock  # noqa: PLC0415 (it is installed only on Linux)

    try:
        return py_landlock.get_abi_version()
    except py_landlock.LandlockError:
        return 0


def rules(readable: Iterable[str], listable: Iterable[str]) -> "Landlock":
    """Prepares rules that allow only reading and running these paths, and listing those folders."""
    from py_landlock import AccessFs, Landlock  # noqa: PLC0415

    prepared = Landlock(strict=False)
    prepared.add_path_rule(*_DEVICES, access=AccessFs.READ_FILE | AccessFs.WRITE_FILE)
    prepared.add_path_rule(*filter(os.path.isdir, listable), access=AccessFs.READ_DIR)
    _allow_reading(prepared, readable)
    return prepared


def enforce(prepared: "Landlock", readable: Iterable[str], writable: str) -> None:
    """Binds this process and all that it starts to the prepared rules, with these paths added."""
    from py_landlock import AccessFs  # noqa: PLC0415

    _allow_reading(prepared, readable)
    prepared.allow_read_write(writable)
    prepared.add_path_rule(writable, access=AccessFs.EXECUTE | AccessFs.REFER)
    prepared.apply()


def _allow_reading(prepared: "Landlock", paths: Iterable[str]) -> None:
    from py_landlock import AccessFs  # noqa: PLC0415

    for path in filter(os.path.exists, paths):
        # The kernel refuses a folder's rights for a file.
        listing = AccessFs.READ_DIR if os.path.isdir(path) else AccessFs(0)  # noqa: PTH112
        prepared.add_path_rule(path, access=AccessFs.READ_FILE | AccessFs.EXECUTE | listing)
