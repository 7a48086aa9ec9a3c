"""In a made-up language that marks every message, all still works and no unmarked word shows."""

import ast
import asyncio
import pickle
import re
import shutil
from contextvars import Context
from random import Random

import pytest

from cardhall.engine import BadInput
from cardhall.engine.core.errors import IllegalAction
from cardhall.tui.games import PRESENTERS
from cardhall.tui.screens import routes
from cardhall.tui.screens.base import BaseScreen
from cardhall.tui.screens.play.result import ResultScreen
from cardhall.tui.text.language import Language, Reader, _, tell, write_for
from cardhall.tui.text.names import NO_NAME, PlayerNames, Sentence
from tests.support.apps import app_on, table_of
from tests.support.games import TABLES, walk
from tests.support.language import KEYWORDS, made_up_language, marked, source_files, unmarked_words
from tests.support.loops import in_a_loop
from tests.support.paths import ROOT, SAMPLES
from tests.support.pilot import click, press, settle, text_of
from tests.support.positions import primo
from tests.support.scenes import SCENES, perform, sample_record
from tests.support.setups import setup_of
from tests.support.stories import story_of

NAMES = {"Primo", "Oh", "Pharao", "Ada", "Ben", "bot", "greedy", "random", "hasty", "lookahead"}
NAMES |= {"ismcts", "easy", "medium", "hard", "master", "grandmaster", "eager", "student"}
NAMES |= {"Clover", "Puddle", "Rascal", "Bruno", "Vesper", "Minerva", "Nestor"}
FORFEIT = sample_record("primo-forfeit").extra
INVITATION = unmarked_words("http ssh 7kq2-m9xd-40bw")
# Config keys, commands, and what a bot's own code wrote, stay as they are in every language.
UNTRANSLATED = {
    "lab": {"depth"},
    "details": {"shed", "rivals", "out", "gaps", "openings"},
    "new-tournament": {"league"},
    "past-tournaments": {"past"},
    "host-lobby": INVITATION,
    "people": INVITATION,
    "daily-played": {"cardhall", "daily", "primo", "date"},
    "output": {"cardhall", "bots", "debug", "league", "id"}
    | unmarked_words(" ".join([FORFEIT["traceback"], *FORFEIT["output"]])),
}


class Foreigner(Reader):
    def choose(self, setting, *, ascii_only=False):
        self.language = Language("made-up", made_up_language())


def foreign(app):
    app.reader = Foreigner()
    return app


def in_made_up_language(work):
    context = Context()
    context.run(write_for, Foreigner())
    return context.run(work)


QUICK = ["home", "new-game", "primo-hint", "pharao-trade", "result", "standings"]
DOCUMENTS = ["rules", "strategy", "strategy-pharao"]  # these are translated as whole pages
OTHERS = sorted(set(SCENES) - {*QUICK, *DOCUMENTS})


@pytest.mark.parametrize(
    "scene", [*QUICK, *(pytest.param(s, marks=pytest.mark.slow) for s in OTHERS)]
)
@in_a_loop
async def test_no_screen_shows_an_unmarked_word(home, scene):
    shutil.copytree(SAMPLES / "tournament-1", home / "tournaments" / "past")
    shutil.copytree(SAMPLES / "games-1", home, dirs_exist_ok=True)
    make_app, steps = SCENES[scene]
    write_for(Foreigner())  # for what the test itself has drawn
    async with foreign(make_app()).run_test(size=(140, 45)) as pilot:
        await perform(pilot, steps)
        shown = text_of(pilot)
        if isinstance(screen := pilot.app.screen, BaseScreen):
            shown += " ".join(_(text) for pair in screen.keys().items() for text in pair)
    assert unmarked_words(shown) - NAMES - UNTRANSLATED.get(scene, set()) == set()


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_every_story_hint_prompt_and_refusal_of_a_game_is_marked(game, seats):
    def told():
        presenter, rng, earlier = PRESENTERS[game], Random(0), []
        names = PlayerNames(["bot"] * seats, you=0)
        for state, action in walk(game, seats, seats, rules={"preset": "full"}):
            if action:
                view = state.view(state.to_move)
                controls = presenter.controls(view, names, {}, view.seat, active=True)
                yield from (
                    presenter.tell_line(view, [action], names),
                    presenter.gain(view, [action]),
                )
                for spot in controls.gestures(action):
                    yield from (controls.prompt(), *(each.label for each in controls.choices()))
                    controls.select(spot)
                earlier.append(action)
                try:
                    view.check(rng.choice(earlier))
                except IllegalAction as refusal:
                    yield re.sub(r"top|take|thief|tax|pharaoh", "", tell(refusal))
        for seat in (0, 1, None):
            story = story_of(game, seats, names, seat)
            yield from (line.text for turn in story for line in turn.lines)
        yield from (presenter.ending(state.view(0), names), presenter.score_parts(state.view(0), 1))

    assert unmarked_words(in_made_up_language(lambda: " ".join(told()))) == {"bot"}


@pytest.mark.slow
@pytest.mark.parametrize("game", PRESENTERS)
@in_a_loop
async def test_a_lesson_can_be_followed_to_its_end(game):
    write_for(Foreigner())
    async with foreign(app_on(lambda: routes.lesson(game))).run_test() as pilot:
        await settle(pilot)
        lesson = pilot.app.screen
        while pilot.app.screen is lesson:
            if lesson.to_do:
                await pilot.press("h")
            assert unmarked_words(text_of(pilot)) <= NAMES
            await click(pilot, lesson.star or lesson.choices()[-1].spot)
            await settle(pilot)


@pytest.mark.slow
@pytest.mark.parametrize("game", PRESENTERS)
@in_a_loop
async def test_a_whole_game_can_be_played_by_following_hints(game):
    write_for(Foreigner())
    setup = setup_of(game, [NO_NAME, "greedy", "greedy"], rules={"preset": "full"})
    async with foreign(table_of(setup, coach="greedy")).run_test() as pilot:
        await settle(pilot)
        table = pilot.app.screen
        while not table.view.outcome:
            if not table.star:
                await press(pilot, "h")
            assert unmarked_words(text_of(pilot)) <= NAMES
            await click(pilot, table.star)
            await settle(pilot)
        assert isinstance(pilot.app.screen, ResultScreen)
        assert unmarked_words(text_of(pilot)) <= NAMES


@in_a_loop
async def test_two_apps_in_one_process_each_keep_their_language():
    async def title(app):
        async with app.run_test() as pilot:
            await pilot.click("#settings")
            return text_of(pilot).split()[0]

    titles = await asyncio.gather(title(foreign(app_on())), title(app_on()))
    assert titles == [marked("Settings"), "Settings"]


def test_no_message_is_put_together_before_it_is_translated():
    glued = [
        f"{file.relative_to(ROOT)}:{node.lineno}"
        for file in source_files()
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call)
        and getattr(node.func, "id", None) in {*KEYWORDS, "IllegalAction"}
        and any(isinstance(each, ast.JoinedStr | ast.BinOp) for each in node.args[:1])
    ]
    assert glued == []


def test_a_refusal_is_a_code_with_values_and_stays_english_as_text():
    with pytest.raises(IllegalAction) as raised:
        primo("10b", "7y").parse("play 7y A")
    error = pickle.loads(pickle.dumps(raised.value))
    assert (error.code, error.values["number"], error.values["end"]) == ("wrong_number", 7, 10)
    assert in_made_up_language(lambda: (str(error), tell(error)[:14])) == (
        "A 7 goes under an 8; row A ends in 10.",
        "7 ğóéš úñđéŕ 8",
    )


def test_an_error_that_a_bot_makes_itself_keeps_its_text():
    assert (str(IllegalAction("no {way}")), tell(BadInput("no {way}"))) == ("no {way}",) * 2


def test_you_is_a_seat_and_not_a_name():
    starts = Sentence("You start.", "{name} starts.")
    told = [PlayerNames(["You", "Ada"], you).say(starts, 0) for you in (0, 1, None)]
    assert told == ["You start.", "Player starts.", "Player starts."]
    assert PlayerNames(["You", "Ada"], 1).say(starts, 1) == "You start."
