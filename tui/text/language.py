"""Translates messages into the language of the app that is running.

Every sentence that a player reads is one literal message. Whatever is built at import marks its
messages with `N_`, and translates them where they are shown.
"""

from contextvars import ContextVar
from gettext import NullTranslations

from cardhall.engine import BadInput
from cardhall.engine.core.messages import Message, fill

Plural = tuple[str, str]
"""A message for one thing and for several, with a `{count}`."""

# A context variable, since the language belongs to an app, and one process may run several.
_translations: ContextVar[NullTranslations | None] = ContextVar("translations", default=None)
_ENGLISH = NullTranslations()


def use_language(translations: NullTranslations) -> None:
    """For this task, and for all that it starts from now on."""
    _translations.set(translations)


def _(template: str, /, **values: object) -> str:
    return fill(_look_up(template), values)


def ngettext(one: str, several: str, count: int, /, **values: object) -> str:
    return fill(current_language().ngettext(one, several, count), {"count": count, **values})


def pgettext(context: str, template: str, /, **values: object) -> str:
    """For a message whose English has several meanings, or that needs a certain case."""
    return fill(current_language().pgettext(context, template), values)


def plural(one: str, several: str) -> Plural:
    """Like `N_`, for a message that `ngettext` translates later."""
    return one, several


def tell(what: Message | BadInput) -> str:
    """A message or an error from the packages below, which know only English."""
    return (what.message if isinstance(what, BadInput) else what).render(_look_up)


def _look_up(template: str) -> str:
    return template and current_language().gettext(
        template
    )  # the empty message is a catalogue's header


def current_language() -> NullTranslations:
    return _translations.get() or _ENGLISH
