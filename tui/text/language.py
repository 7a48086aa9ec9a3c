"""Translates messages into the language of whoever reads the app that is running.

Every sentence that a player reads is one literal message. Whatever is built at import marks its
messages with `N_`, and translates them where they are shown.
"""

from collections.abc import Mapping
from contextvars import ContextVar
from gettext import NullTranslations
from typing import Any, NamedTuple

from cardhall.engine import BadInput
from cardhall.engine.core.messages import Filler, Message
from cardhall.tui.text.catalogues import ENGLISH, catalogue
from cardhall.tui.text.signs import spelt_out

AUTO = "auto"
Plural = tuple[str, str]
"""A message for one thing and for several, with a `{count}`."""


class Language(NamedTuple):
    code: str
    messages: NullTranslations
    ascii: bool = False

    def spelt(self, text: str) -> str:
        return spelt_out(text) if self.ascii else text


class Reader:
    """The person at one app. All its tasks share this, so a new language reaches them at once."""

    def __init__(self, usual: str = ENGLISH) -> None:
        """`usual` is the language of their system or their browser."""
        self._usual = usual
        self.choose(AUTO)

    def choose(self, setting: str, *, ascii_only: bool = False) -> None:
        code = self._usual if setting == AUTO else setting
        self.language = Language(code, catalogue(code), ascii_only)


# A context variable, since one process may run several apps. Outside any, all is English.
_reader: ContextVar[Reader] = ContextVar("reader")
_NOBODY = Reader()


def write_for(reader: Reader) -> None:
    """In this task, and in all that it starts from now on."""
    _reader.set(reader)


def current_reader() -> Reader:
    return _reader.get(_NOBODY)


def current_language() -> Language:
    return current_reader().language


def _(template: str, /, **values: object) -> str:
    # The empty message is a catalogue's header.
    return template and _write(current_language().messages.gettext(template), values)


def ngettext(one: str, several: str, count: int, /, **values: object) -> str:
    template = current_language().messages.ngettext(one, several, count)
    return _write(template, {"count": count, **values})


def pgettext(context: str, template: str, /, **values: object) -> str:
    """For a message whose English has several meanings, or that needs a certain case."""
    return _write(current_language().messages.pgettext(context, template), values)


def plural(one: str, several: str) -> Plural:
    """Like `N_`, for a message that `ngettext` translates later."""
    return one, several


def tell(what: Message | BadInput) -> str:
    """A message or an error from the packages below, which know only English."""
    message = what.message if isinstance(what, BadInput) else what
    return message.render(lambda template, values: _(template, **values))


def figure(number: float, spec: str) -> str:
    """Like `format`, with the language's own signs."""
    signs = {",": pgettext("between thousands", ","), ".": pgettext("before decimals", ".")}
    return "".join(signs.get(char, char) for char in format(number, spec))


def _write(template: str, values: Mapping[str, object]) -> str:
    return _LocalFiller().fill(current_language().spelt(template), values)


class _LocalFiller(Filler):
    """A bare `{number:g}` is a value as the config writes it, and keeps its point."""

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, int | float) and format_spec not in ("a", "A", "g"):
            return figure(value, format_spec)
        return super().format_field(value, format_spec)
