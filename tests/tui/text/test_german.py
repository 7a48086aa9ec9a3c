"""The app in German: it fits, it changes at once, and what is stored stays English."""

import re
import shutil
from contextvars import Context
from dataclasses import replace
from datetime import date
from itertools import product

import pytest

from cardhall.engine import BadInput
from cardhall.engine.core.messages import Message
from cardhall.tournaments.storage.paths import saves_dir
from cardhall.tui.games import PRESENTERS
from cardhall.tui.preferences import load_config
from cardhall.tui.screens import routes
from cardhall.tui.text.language import Reader, _, figure, ngettext, tell, write_for
from cardhall.tui.text.names import NO_NAME
from cardhall.tui.widgets.forms import bot_labels
from tests.support.apps import app_on, table_of
from tests.support.fit import check_a_whole_game, cut_off
from tests.support.guests import hosting
from tests.support.loops import in_a_loop
from tests.support.paths import SAMPLES
from tests.support.pilot import choose, click, press, settle, text_of
from tests.support.rooms import host_app, room_for
from tests.support.scenes import SCENES, perform
from tests.support.setups import setup_of


@pytest.fixture
def german(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "de")


def in_german(work):
    context = Context()
    context.run(write_for, Reader("de"))
    return context.run(work)


def test_numbers_dates_and_plurals():
    def written():
        return [
            ngettext("{count:,} game", "{count:,} games", 1),
            ngettext("{count:,} game", "{count:,} games", 12345),
            _("{low:.1%} to {high:.1%}", low=0.125, high=0.5),
            _("{seconds} s", seconds=0.25),
            figure(-1234.5, "+,.1f"),
            _("{day:%Y-%m-%d}", day=date(2026, 3, 10)),
            tell(Message("a number from {low:g} to {high:g}", low=0.5, high=2.0)),
            tell(BadInput("A record has at most {most:,} actions.", most=20000)),
        ]

    assert in_german(written) == [
        "1 Spiel",
        "12.345 Spiele",
        "12,5% bis 50,0%",
        "0,25 s",
        "-1.234,5",
        "10.03.2026",
        "eine Zahl von 0.5 bis 2",
        "Eine Aufzeichnung hat höchstens 20.000 Aktionen.",
    ]


QUICK = ["home", "pharao-repair", "lab"]


@pytest.mark.parametrize(
    ("scene", "spelt_out"),
    [
        pytest.param(scene, each, marks=[] if scene in QUICK and each else pytest.mark.slow)
        for scene in SCENES
        for each in (False, True)
    ],
)
@in_a_loop
async def test_nothing_is_cut_off_at_80x24(german, home, monkeypatch, scene, spelt_out):
    shutil.copytree(SAMPLES / "tournament-1", home / "tournaments" / "past")
    shutil.copytree(SAMPLES / "games-1", home, dirs_exist_ok=True)
    (home / "config.toml").write_text(f"display.ascii = {str(spelt_out).lower()}")
    make_app, steps = SCENES[scene]
    app = make_app()
    app.configure(replace(app.preferences, ascii=spelt_out))  # a guest reads no config
    write_for(app.reader)  # for what the test itself draws
    async with app.run_test() as pilot:
        await perform(pilot, steps)
        assert cut_off(pilot, monkeypatch) == []
        assert not (spelt_out and set(text_of(pilot)) & set("äöüÄÖÜß"))


@pytest.mark.slow
@pytest.mark.parametrize("spelt_out", [False, True])
@pytest.mark.parametrize("game", PRESENTERS)
@in_a_loop
async def test_nothing_is_cut_off_in_a_lesson(german, monkeypatch, game, spelt_out):
    app = app_on(lambda: routes.lesson(game), ascii=spelt_out)
    write_for(app.reader)
    async with app.run_test() as pilot:
        await settle(pilot)
        lesson = app.screen
        while app.screen is lesson:
            if lesson.to_do:
                await pilot.press("h")
            assert cut_off(pilot, monkeypatch) == []
            await click(pilot, lesson.star or lesson.choices()[-1].spot)
            await settle(pilot)


@pytest.mark.slow
@pytest.mark.parametrize(("game", "seats"), [("primo", 2), ("primo", 6), ("pharao", 4)])
@in_a_loop
async def test_nothing_is_cut_off_in_a_whole_game(german, monkeypatch, game, seats):
    setup = setup_of(game, [NO_NAME, *["Puddle"] * (seats - 1)], rules={"preset": "full"})
    app = table_of(setup, coach="greedy")
    write_for(app.reader)
    async with app.run_test() as pilot:
        await settle(pilot)
        await check_a_whole_game(pilot, monkeypatch)


@pytest.mark.slow
@pytest.mark.parametrize(("language", "spelt_out"), [("en", False), ("de", False), ("de", True)])
@in_a_loop
async def test_nothing_is_cut_off_in_the_lab_for_any_bot(monkeypatch, language, spelt_out):
    monkeypatch.setenv("LANGUAGE", language)
    app = app_on(ascii=spelt_out)
    write_for(app.reader)
    async with app.run_test() as pilot:
        await perform(pilot, ["#arena", "l"])
        found = {}
        for game, bot in product(PRESENTERS, bot_labels(app.config.bots)):
            app.screen.query_one("#game").value = game
            app.screen.query_one("#bot").value = bot
            await settle(pilot)
            found[game, bot] = cut_off(pilot, monkeypatch)
        assert ("pharao", "grandmaster") in found
        assert {where: texts for where, texts in found.items() if texts} == {}


@in_a_loop
async def test_what_is_cut_off_is_found(german, monkeypatch):
    app = app_on()
    write_for(app.reader)
    words = app.reader.language.messages._catalog
    for message in ("Learn to play", "Your last seven days"):
        monkeypatch.setitem(words, message, "Donaudampfschiff " * 6)
    async with app.run_test() as pilot:
        assert "Donaudampfschiff" in cut_off(pilot, monkeypatch)[0]
        await press(pilot, "1 t")
        assert "Donaudampfschiff" in cut_off(pilot, monkeypatch)[0]


@in_a_loop
async def test_settings_changes_the_language_and_the_spelling_at_once_and_for_good():
    async with app_on().run_test() as pilot:
        await press(pilot, "s")
        await choose(pilot, "#language", 2)
        assert "Kartengröße" in text_of(pilot)
        assert pilot.app.focused.id == "language"
        await choose(pilot, "#ascii", 1)
        assert "Kartengroesse" in text_of(pilot)
        await press(pilot, "d 1")
        assert "Raetsel" in text_of(pilot)
    assert load_config()[1].language == "de"


@in_a_loop
async def test_a_chosen_language_wins_over_the_systems(german):
    async with app_on(language="en").run_test() as pilot:
        assert "Settings" in text_of(pilot)


@in_a_loop
async def test_a_hosted_table_and_its_lobby_follow_a_change_of_language():
    for playing, way, word in [(True, "+ l", "Der Tisch wartet"), (False, "p l", "Link kopieren")]:
        async with host_app(playing=playing).run_test() as pilot:
            await settle(pilot)
            await press(pilot, way)
            await choose(pilot, "#language", 2)
            assert "Deine Ansicht" in text_of(pilot)
            await press(pilot, "d")
            assert word in text_of(pilot)
            assert "Regeln" in text_of(pilot)


@in_a_loop
async def test_a_game_saved_in_german_is_the_same_file_and_opens_in_english():
    saved = []
    for language in ("en", "de"):
        shutil.rmtree(saves_dir(), ignore_errors=True)
        setup = setup_of("pharao", [NO_NAME, "greedy"])
        async with table_of(setup, language=language).run_test() as pilot:
            await settle(pilot)
            await press(pilot, "d")
        [file] = saves_dir().glob("*.json")
        saved.append(re.sub(r'"time": ?"[^"]*"', "", file.read_text(encoding="utf-8")))
    assert saved[0] == saved[1]
    async with app_on().run_test() as pilot:
        await perform(pilot, ["#play-pharao"])
        assert "You drew" in text_of(pilot)


def test_the_command_line_stays_english(german, cardhall, home):
    (home / "config.toml").write_text('[display]\nlanguage = "de"\n')
    shown = cardhall("duel primo greedy random --deals 2 --workers 1").output
    assert re.search(r"greedy wins \d+\.\d% of 4 games", shown)
    assert "Unknown bot" in cardhall("duel primo greedy nobody", status=2).output


@in_a_loop
async def test_each_guest_gets_the_language_of_their_browser():
    async with hosting(room_for()) as party:
        ben, cem = party.browser(), party.browser()
        ben.http.headers["Accept-Language"] = "de-CH,de;q=0.9,en;q=0.8"
        async with ben.http.get(party.link) as page:
            assert '<html lang="de">' in (text := await page.text())
            assert "Zurück an den Tisch" in text
        async with ben.http.get(f"{party.link}x") as page:
            assert (await page.text()).startswith("Hier gibt es keinen Tisch.")
        await (await ben.connect()).sees("Gib deinen Namen ein")
        await (await cem.connect()).sees("Type your name")
        assert "Invite friends" in text_of(party.pilot)
        party.pilot.app.pop_screen()
        assert "Der Gastgeber hat den Tisch geschlossen." in await ben.sent_away()
        assert "The host has closed the table." in await cem.sent_away()
