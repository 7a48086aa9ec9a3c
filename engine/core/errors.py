"""Errors whose messages are written for the person who caused them."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches


class BadInput(ValueError):
    """Something that a person wrote or chose cannot be used. The message says why."""


class IllegalAction(BadInput):
    """The rules do not allow this action now."""


def unknown(what: str, name: object, known: Iterable[str]) -> BadInput:
    """The error for a name that is not among `known`, with the nearest as a suggestion."""
    names = list(known)
    nearest = get_close_matches(str(name).lower(), names, n=1)
    guess = f" Did you mean {nearest[0]!r}?" if nearest else ""
    return BadInput(f"Unknown {what} {name!r}.{guess} Known: {', '.join(names) or 'none'}.")


@contextmanager
def located(place: str) -> Iterator[None]:
    """Puts `place`, such as a file or a key, before the message of any BadInput."""
    try:
        yield
    except BadInput as error:
        raise BadInput(f"{place}: {error}") from error
