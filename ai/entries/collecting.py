"""Works out which files belong to a plug-in or a program, without running it.

A bot that has a folder of its own gets all of that folder. A bot that shares its folder gets the
files that its code names.
"""

import ast
import os
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from pathlib import Path

from cardhall.ai.entries.entry import CODE_SUFFIXES, Entry, Scope
from cardhall.ai.entries.files import Files
from cardhall.ai.entries.neighbours import Neighbours

_PLACEHOLDER = re.compile(r"\$?\{[^{}]*\}|%[sd]")
_QUOTED_OR_FILE_NAME = re.compile(r"""["'`]([^"'`\0\n]{1,200})["'`]|(?<![\w/.-])([\w/.-]{1,200})""")
_SEARCHED_BYTES = 2_000_000
_LONGEST_NAME = 200


def plug_in_entry(main: Path, sources: dict[Path, str], scope: Scope) -> Entry:
    """Collects a plug-in's files. `sources` has the code of its main file and of its helpers."""
    neighbours = Neighbours(main.parent, scope)
    if scope.owns_folder:
        return _entry(main.parent, chain([main], neighbours.all_files()), scope)
    # A helper that is a package brings its whole folder, and a data file may share the bot's stem.
    helpers = [path.relative_to(main.parent).parts[0] for path in sources if path != main]
    code = chain([main], *map(neighbours.named, helpers))
    texts = {text for source in sources.values() for text in _texts_in_python(source)}
    data = chain.from_iterable(map(neighbours.named, sorted(filter(_may_name_files, texts))))
    if any(text.startswith(".") for text in texts):
        data = chain(data, *(neighbours.named(main.stem + text) for text in sorted(texts)))
    return _entry(main.parent, chain(code, _without_loose_code(data, main.parent)), scope)


def program_entry(words: Sequence[str], folder: Path, scope: Scope) -> Entry:
    """Collects the files of a program, which is started by the command `words` in `folder`."""
    neighbours = Neighbours(folder, scope)
    paths = [Path(os.path.normpath(folder / word)) for word in words]
    interpreter = paths[0] if not scope.is_submitted and _is_installed_program(paths[0]) else None
    named = [path for word in words for path in neighbours.named(word)]
    if not scope.is_submitted:  # the user's own command may name a file anywhere
        named += [path for path in paths if os.path.isfile(path)]  # noqa: PTH113 (the Path method can raise)
    if scope.owns_folder:
        files: Iterable[Path] = chain(named, neighbours.all_files())
    else:
        # In `java Bot`, the command names a file without its suffix.
        named += [path for word in words[1:] for path in neighbours.named(f"{word}.class")]
        files = _with_mentioned([path for path in named if path != interpreter], folder, scope)
    entry = _entry(folder, (path for path in files if path != interpreter), scope)
    return replace(entry, interpreter=str(interpreter) if interpreter else None)


def package_entry(top: Path, scope: Scope) -> Entry:
    """Collects an installed plug-in: the folder of its package, or the one file of its module."""
    files = Neighbours(top, Scope(owns_folder=True)).all_files() if top.is_dir() else [top]
    return _entry(top.parent, files, scope)


def _entry(folder: Path, paths: Iterable[Path], scope: Scope) -> Entry:
    return Entry(str(folder), Files.read(paths, keep_content=not scope.trusted), scope.trusted)


def _is_installed_program(path: Path) -> bool:
    is_among_programs = path.parent.name in ("bin", "Scripts") and os.path.isfile(path)  # noqa: PTH113
    return is_among_programs and (path.parent.parent / "lib").is_dir()


def _with_mentioned(named: list[Path], folder: Path, scope: Scope) -> Iterator[Path]:
    """Yields these files, the files in `folder` that they mention, and so on."""
    neighbours, found = Neighbours(folder, scope), set(named)
    waiting = list(named)
    while waiting:
        yield (file := waiting.pop())
        if file.is_relative_to(folder):
            more = _mentioned_in(file, folder, neighbours)
            new = set(_without_loose_code(more, folder) if scope.is_submitted else more) - found
            found |= new
            waiting += sorted(new)


def _texts_in_python(source: str) -> Iterator[str]:
    """Yields the string literals of a source, with `*` for each part that is filled in later."""
    with suppress(SyntaxError, ValueError, RecursionError):  # the import will report it
        for node in ast.walk(ast.parse(source)):
            match node:
                case ast.Constant(value=str(text)) if len(text) <= _LONGEST_NAME:
                    yield _PLACEHOLDER.sub("*", text)
                case ast.JoinedStr(values=parts):
                    yield "".join(
                        str(part.value) if isinstance(part, ast.Constant) else "*" for part in parts
                    )


def _mentioned_in(file: Path, folder: Path, neighbours: Neighbours) -> Iterator[Path]:
    """Yields the files that a file in any language names, be it source code or a binary.

    A word counts if it is quoted or looks like a path. It also counts as the stem of a file of the
    same kind, since that is how most languages import.
    """
    with suppress(OSError), file.open("rb") as opened:  # reading it for the entry will report it
        text = opened.read(_SEARCHED_BYTES).decode(errors="replace")
        beside = file.parent.relative_to(folder)
        for quoted, word in sorted(set(_QUOTED_OR_FILE_NAME.findall(text))):
            name = _PLACEHOLDER.sub("*", quoted or word)
            names = [name] if quoted or re.search(r"[./]", word) else []
            names += [name + file.suffix] if file.suffix and "*" not in name else []
            for each in filter(_may_name_files, names):
                yield from neighbours.named(each)
                if beside.parts:
                    yield from neighbours.named(os.path.normpath(beside / each))


def _may_name_files(text: str) -> bool:
    """Rules out a pattern such as `*` or `*/*`, which would match whatever is there."""
    return "*" not in text or bool(re.fullmatch(r"[^*/]+/.*|[^/]*\.\w+", text))


def _without_loose_code(paths: Iterable[Path], folder: Path) -> Iterator[Path]:
    """Drops the code files directly in a shared folder, since each may be somebody else's bot."""
    for path in paths:
        if path.parent != folder or path.suffix.lower() not in CODE_SUFFIXES:
            yield path
