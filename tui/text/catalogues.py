"""The languages that there are, and which of them somebody wants."""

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
"""In gettext's order."""


@cache
def catalogue(language: str) -> NullTranslations:
    """Straight from the `.po`, so that no compiled copy can go stale."""
    if language == ENGLISH:
        return NullTranslations()
    import polib  # noqa: PLC0415 (English starts without it)

    return GNUTranslations(io.BytesIO(polib.pofile(str(FOLDER / f"{language}.po")).to_binary()))


def system_language(environment: Mapping[str, str]) -> str:
    return _first_known(next(filter(None, map(environment.get, _VARIABLES)), "").split(":"))


def browser_language(accept_language: str) -> str:
    """A browser lists its languages from the most wanted down."""
    return _first_known(accept_language.split(","))


def _first_known(tags: Iterable[str]) -> str:
    """Of tags such as `de_AT.UTF-8` or `de-CH;q=0.9`."""
    languages = (re.split(r"[^a-z]", tag.strip().lower())[0] for tag in tags)
    return next((each for each in languages if each in LANGUAGES), ENGLISH)
