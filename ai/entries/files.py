"""Holds a copy of some files in memory, and writes it out again where a bot is to run."""

import hashlib
import json
import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path, PurePath
from typing import NamedTuple, Self

from cardhall.engine import BadInput

MAX_BYTES = 200_000_000
MAX_FILES = 10_000


class File(NamedTuple):
    """One file as it was when it was read."""

    sha256: str
    is_executable: bool
    content: bytes | None
    """The file's bytes, or None if only its checksum was kept."""


@dataclass(frozen=True)
class Files:
    """Some files by their absolute paths, as they were when they were read."""

    by_path: Mapping[str, File] = field(default_factory=dict, repr=False)

    @classmethod
    def read(cls, paths: Iterable[Path], *, keep_content: bool) -> Self:
        """Reads files. Raises BadInput if one cannot be read, or if they are too large to keep."""
        found: dict[str, File] = {}
        size = 0
        for path in paths:
            if str(path) in found:
                continue
            try:
                size += path.stat().st_size
                if keep_content and (size > MAX_BYTES or len(found) == MAX_FILES):
                    raise _too_large(path)
                found[str(path)] = _read(path, keep_content)
            except OSError as error:
                why = error.strerror
                raise BadInput("{path} cannot be read: {why}.", path=path, why=why) from error
        return cls(found)

    @cached_property
    def key(self) -> str:
        """Identifies exactly this copy, so that it need be sent and written out only once."""
        listing = [
            (path, file.sha256, file.is_executable, file.content is None)
            for path, file in self.by_path.items()
        ]
        return hashlib.sha256(json.dumps(listing).encode()).hexdigest()[:24]

    def write_under(self, root: Path) -> None:
        """Writes each file to its `mirrored` path."""
        for path, file in self.by_path.items():
            assert file.content is not None
            copy = mirrored(path, root)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(file.content)
            copy.chmod(0o755 if file.is_executable else 0o644)


def mirrored(path: str, root: Path) -> Path:
    """Returns the place of an absolute path in a copy of the file system that starts at `root`.

    Files keep their positions relative to each other there, so relative paths still work.
    """
    return root.joinpath(*PurePath(path).parts[1:])


def _read(path: Path, keep_content: bool) -> File:
    is_executable = os.access(path, os.X_OK)
    if keep_content:
        content = path.read_bytes()
        return File(hashlib.sha256(content).hexdigest(), is_executable, content)
    with path.open("rb") as file:
        return File(hashlib.file_digest(file, "sha256").hexdigest(), is_executable, None)


def _too_large(path: Path) -> BadInput:
    return BadInput(
        "With {path}, the bot has more than {files:,} files or {megabytes} MB. "
        "For a bot of your own, set trusted = true, or trust every bot with --trusted.",
        path=path,
        files=MAX_FILES,
        megabytes=MAX_BYTES // 1_000_000,
    )
