"""Translates messages into the language of the person who uses the current app.

Every sentence that a player reads is one literal message. No language is known at import time, so
a constant only marks its message with `N_`, and the code that shows it translates it with `_`.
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
"""The language setting that means: follow the system or the browser."""
Plural = tuple[str, str]
"""The singular and the plural form of a message that has a `{count}`."""


class Language(NamedTuple):
    """A language with its translations, as one app uses it."""

    code: str
    messages: NullTranslations
    ascii: bool = False
    """Whether the terminal can show only ASCII."""

    def spelt(self, text: str) -> str:
        """Replaces the umlauts in a text with ASCII if the terminal needs that."""
        return spelt_out(text) if self.ascii else text


class Reader:
    """The holder of one app's current language.

    All tasks of the app share one reader, so a change of language reaches all of them at once.
    """

    def __init__(self, usual: str = ENGLISH) -> None:
        """Starts in the `usual` language, which is that of the person's system or browser."""
        self._usual = usual
        self.choose(AUTO)

    def choose(self, setting: str, *, ascii_only: bool = False) -> None:
        """Switches to the language with this code, or for `AUTO` back to the usual language."""
        code = self._usual if setting == AUTO else setting
        self.language = Language(code, catalogue(code), ascii_only)


# The reader is in a context variable, because a host runs an app for each guest in one process.
# Outside an app, such as on the command line, there is no reader and all text is English.
_reader: ContextVar[Reader] = ContextVar("reader")
_ENGLISH_READER = Reader()


def write_for(reader: Reader) -> None:
    """Makes the current task, and all tasks that it starts later, translate for this reader."""
    _reader.set(reader)


def current_reader() -> Reader:
    return _reader.get(_ENGLISH_READER)


def current_language() -> Language:
    return current_reader().language


def _(template: str, /, **values: object) -> str:
    """Translates a message, and fills its `{placeholders}` with the values."""
    if not template:
        return ""  # gettext would translate the empty message to the catalogue's header.
    return _fill(current_language().messages.gettext(template), values)


def ngettext(one: str, several: str, count: int, /, **values: object) -> str:
    """Translates and fills in a message, in the singular or plural form that `count` needs."""
    template = current_language().messages.ngettext(one, several, count)
    return _fill(template, {"count": count, **values})


def pgettext(context: str, template: str, /, **values: object) -> str:
    """Translates and fills in a message whose translation depends on where it is used.

    `context` tells the translator which meaning, or which grammatical case, is needed.
    """
    return _fill(current_language().messages.pgettext(context, template), values)


def NP_(context: str, template: str) -> tuple[str, str]:
    """Marks a message with its context for extraction, for `pgettext` to translate later."""
    return context, template


def plural(one: str, several: str) -> Plural:
    """Marks a singular and a plural message for extraction, for `ngettext` to translate later."""
    return one, several


def tell(what: Message | BadInput) -> str:
    """Translates a message or an error that comes from a lower layer, which knows only English."""
    message = what.message if isinstance(what, BadInput) else what
    return message.render(lambda template, values: _(template, **values))


def figure(number: float, spec: str) -> str:
    """Formats a number like `format`, but with the language's decimal and thousands separators."""
    signs = {",": pgettext("between thousands", ","), ".": pgettext("before decimals", ".")}
    return "".join(signs.get(char, char) for char in format(number, spec))


def _fill(template: str, values: Mapping[str, object]) -> str:
    return _LocalFiller().fill(current_language().spelt(template), values)


class _LocalFiller(Filler):
    """A formatter that writes the numbers in a message with the language's separators.

    `{number:g}` is an exception. It shows a value as a config writes it, with a decimal point.
    """

    def format_field(self, value: Any, format_spec: str) -> str:
        if isinstance(value, int | float) and format_spec not in ("a", "A", "g"):
            return figure(value, format_spec)
        return super().format_field(value, format_spec)
