"""Lists the installed software that a confined bot may read: interpreters and libraries.

Landlock cannot deny a folder inside one that it allows. So these lists never have a folder in which
people keep their work, such as the root of a checkout, but only the parts that hold code.
"""

import os
import site
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from importlib.machinery import all_suffixes
from importlib.util import find_spec
from pathlib import Path

_SYSTEM = (
    *("usr/share", "usr/local/share", "nix/store", "gnu/store"),
    *("etc/ld.so.*", "etc/localtime", "etc/passwd", "etc/group", "etc/nsswitch.conf"),
    *("etc/ssl/openssl.cnf", "etc/crypto-policies", "etc/java*", "etc/python*", "etc/mime.types"),
    *("proc/cpuinfo", "proc/meminfo", "proc/stat", "sys/devices/system/cpu"),
)
_PARTS_OF_AN_INSTALLATION = (
    *("bin", "sbin", "lib", "lib32", "lib64", "libexec", "include", "conf", "pyvenv.cfg"),
    *("shims", "versions", "version", "plugins", "pyenv.d"),  # a version manager, such as pyenv
)
_OWN_PACKAGES = ("cardhall.engine", "cardhall.ai")


@cache
def readable(packages: tuple[str, ...], interpreter: str | None) -> tuple[str, ...]:
    """Lists the paths of all installed software.

    `packages` are those that the bot imports, and `interpreter` is the path of its own, if any.
    """
    paths = [path for pattern in _SYSTEM for path in Path("/").glob(pattern)]
    for prefix in _installations(interpreter):
        paths += [prefix / part for part in _PARTS_OF_AN_INSTALLATION]
    paths += [*_python_libraries(), *_locations([*_OWN_PACKAGES, *packages])]
    real = {Path(os.path.realpath(path)) for path in paths if os.path.exists(path)}  # noqa: PTH110
    return tuple(sorted(str(path) for path in real if real.isdisjoint(path.parents)))


def listable() -> tuple[str, ...]:
    """Lists the folders that Python looks through for a module."""
    return tuple(filter(os.path.isabs, sys.path))


def _installations(interpreter: str | None) -> set[Path]:
    """Returns the folders under which programs are installed, such as /usr."""
    folders = {Path(folder) for folder in os.get_exec_path() if Path(folder).is_absolute()}
    for program in filter(None, (sys.executable, interpreter)):
        folders |= {Path(program).parent, Path(os.path.realpath(program)).parent}
    return {Path("/"), Path("/usr"), *(folder.parent for folder in folders)}


def _python_libraries() -> Iterator[Path]:
    """Yields the folders of Python's libraries, and only the code in any other on its path."""
    folders = [sysconfig.get_path("stdlib"), *site.getsitepackages(), site.getusersitepackages()]
    yield from map(Path, folders)
    for folder in map(Path, listable()):
        if any(map(folder.is_relative_to, folders)) or folder.is_file():
            yield folder
            continue
        yield from (path.parent for path in folder.glob("*/__init__.py"))
        for suffix in (*all_suffixes(), ".dist-info", ".libs"):
            yield from folder.glob(f"*{suffix}")


def _locations(packages: Iterable[str]) -> Iterator[Path]:
    """Yields where packages are, which for an editable install can be outside Python's path."""
    for name in packages:
        with suppress(ImportError, ValueError):
            # A folder without __init__.py has no origin. It may be any folder of that name.
            if (found := find_spec(name)) and found.has_location and found.origin:
                file = Path(found.origin)
                yield file.parent if found.submodule_search_locations else file
