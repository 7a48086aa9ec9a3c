"""Every language has every message and rules page, and no others."""

import re
from string import Formatter

import polib
import pytest

from cardhall.engine.games import GAMES
from cardhall.tournaments.storage.paths import rules_page
from cardhall.tui.text.catalogues import (
    ENGLISH,
    FOLDER,
    LANGUAGES,
    browser_language,
    catalogue,
    system_language,
)
from tests.support.language import messages

each_translation = pytest.mark.parametrize("language", sorted(set(LANGUAGES) - {ENGLISH}))


def entries(language):
    """Each message and context, with its translations."""
    return {
        ((e.msgid, e.msgid_plural) if e.msgid_plural else e.msgid, e.msgctxt): (
            [*e.msgstr_plural.values()] or [e.msgstr] if e.translated() else []
        )
        for e in polib.pofile(str(FOLDER / f"{language}.po"))
    }


def placeholders(template):
    """An article and the order of a date are the language's own. Other formats must stay."""
    return {
        (
            name,
            conversion,
            "" if spec in ("a", "A") else "".join(sorted(re.findall("%.", spec))) or spec,
        )
        for _text, name, spec, conversion in Formatter().parse(template)
        if name is not None
    }


@each_translation
def test_no_message_is_missing_or_stale(language):
    translated = {message for message, texts in entries(language).items() if texts}
    assert set(messages()) - translated == set(), "run `make messages`, and translate these"
    assert set(entries(language)) - set(messages()) == set(), "run `make messages`"


@each_translation
def test_every_translation_has_the_placeholders_of_its_message(language):
    for (message, _context), texts in entries(language).items():
        forms = [message] if isinstance(message, str) else message
        for text in texts:
            assert placeholders(text) in map(placeholders, forms), text
            assert not re.search(r":[aA]}", text), f"{text} has an English article"


@each_translation
def test_a_plural_has_as_many_forms_as_its_language(language):
    count = int(re.search(r"nplurals=(\d+)", catalogue(language).info()["plural-forms"])[1])
    forms = {
        len(texts) for (each, _), texts in entries(language).items() if isinstance(each, tuple)
    }
    assert forms == {count}


@each_translation
@pytest.mark.parametrize("game", GAMES)
def test_a_rules_page_has_the_pictures_sections_and_numbers_of_the_english_one(language, game):
    def outline(page):
        text = re.sub(r"(?s)<!-- config -->.*<!-- end -->", "", page.read_text(encoding="utf-8"))
        return re.findall(r"(?m)<!-- picture: \w+|^#+ |^- |^\| |\d+", text)

    assert rules_page(game, language).parent.name == language
    assert outline(rules_page(game, language)) == outline(rules_page(game))


@pytest.mark.parametrize(
    ("environment", "language"),
    [
        ({}, "en"),
        ({"LANG": "de_AT.UTF-8"}, "de"),
        ({"LANG": "de_DE@euro", "LC_ALL": "", "LC_CTYPE": "C.UTF-8"}, "de"),
        ({"LANG": "de_DE", "LC_MESSAGES": "en_GB"}, "en"),
        ({"LANG": "de_DE", "LC_ALL": "C"}, "en"),
        ({"LANG": "xx_XX", "LANGUAGE": "xx:de:en"}, "de"),
        ({"LANG": "den_CA"}, "en"),
    ],
)
def test_the_systems_language(environment, language):
    assert system_language(environment) == language


@pytest.mark.parametrize(
    ("header", "language"),
    [("", "en"), ("xx, DE-ch;q=0.9, en;q=0.8", "de"), ("en-GB,de;q=0.5", "en"), ("../de", "en")],
)
def test_a_browsers_language(header, language):
    assert browser_language(header) == language
