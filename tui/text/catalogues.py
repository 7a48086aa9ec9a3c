"""Loads the translations, and finds the language that a system or a browser asks for."""

import io
import re
from collections.abc import Iterable, Mapping
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path

ENGLISH = "en"
FOLDER = Path(__file__).with_name("languages")
LANGUAGES = (ENGLISH, *sorted(path.stem for path in FOLDER.glob("*.po")))
_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
"""The environment variables that can name a language, in the order in which gettext tries them."""


@cache
def catalogue(language: str) -> NullTranslations:
    """Loads the translations into a language, given by a code such as "de".

    They are read straight from the `.po` file, so that there is no compiled copy to go stale.
    """
    if language == ENGLISH:
        return NullTranslations()
    import polib  # noqa: PLC0415 (importing it here lets the English app start faster)

    compiled = polib.pofile(str(FOLDER / f"{language}.po")).to_binary()
    return GNUTranslations(io.BytesIO(compiled))


def system_language(environment: Mapping[str, str]) -> str:
    """Returns the language that the environment asks for, or English if Cardhall lacks it."""
    for variable in _VARIABLES:
        if value := environment.get(variable):
            return first_known(value.split(":"))
    return ENGLISH


def browser_language(accept_language: str) -> str:
    """Returns the first language in an Accept-Language header that Cardhall has, or English."""
    return first_known(accept_language.split(","))


def first_known(tags: Iterable[str]) -> str:
    """Returns the first language among `tags` that Cardhall has, or else English.

    A tag may have more than the language, as in `de_AT.UTF-8` or `de-CH;q=0.9`.
    """
    languages = (re.split(r"[^a-z]", tag.strip().lower())[0] for tag in tags)
    return next((language for language in languages if language in LANGUAGES), ENGLISH)
