"""Chooses between the compiled modules and their source, before any of them is imported.

setup.py writes a stamp file with the checksum of each source that it compiled. If any checksum no
longer matches, all binaries are ignored. Compiled modules call each other directly, so they cannot
be mixed with edited source.
"""

import json
import os
import sys
import zlib
from collections.abc import Iterable, Sequence
from importlib.machinery import SOURCE_SUFFIXES, FileFinder, ModuleSpec, SourceFileLoader
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

STAMP = f"compiled.{sys.implementation.cache_tag}.json"
_FORMAT = 1
_ROOT = Path(__file__).parent.parent


def stamp(root: Path, sources: Iterable[str]) -> dict[str, object]:
    """Returns the content of the stamp file: a checksum for each source file under `root`."""
    checksums = {source: zlib.crc32((root / source).read_bytes()) for source in sources}
    return {"format": _FORMAT, "sources": checksums}


def _why_not_compiled() -> str | None:
    """Returns the reason why the binaries cannot be used, or None if they can."""
    if os.environ.get("CARDHALL_PURE"):
        return "CARDHALL_PURE is set"
    path = _ROOT / "engine" / STAMP
    if not path.exists():
        return "nothing was compiled"
    try:
        built = json.loads(path.read_bytes())
        if built == stamp(_ROOT, built["sources"]):
            return None
    except (OSError, ValueError, LookupError, TypeError):
        pass  # a source is gone, or the stamp is damaged
    return "the source has changed since it was compiled"


class _SourceFinder:
    """An import hook that loads Cardhall's .py files even where a binary lies beside them."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if path and name.startswith(("cardhall.engine.", "cardhall.ai.")):
            return FileFinder(path[0], (SourceFileLoader, SOURCE_SUFFIXES)).find_spec(name)
        return None


_reason = _why_not_compiled()
if _reason:
    sys.meta_path.insert(0, _SourceFinder())
BUILD = f"pure Python: {_reason}" if _reason else "compiled"
"""The description of the running build that `cardhall --version` prints."""

if TYPE_CHECKING:  # mypyc reads this decorator as it compiles
    from mypy_extensions import mypyc_attr as mypyc_attr
else:  # at run time it does nothing, so the engine needs only the standard library

    def mypyc_attr(**_):
        return lambda kind: kind
