"""A way to every screen, for the snapshots and for the tests that visit them all."""

import json
import shutil
from datetime import date, timedelta
from functools import partial
from pathlib import Path

from textual.app import App

from cardhall.engine import Record
from cardhall.engine.games.pharao.cards import THIEF
from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.results.folder import Folder
from cardhall.tournaments.storage.paths import history_dir, puzzles_dir, saves_dir, tournaments_dir
from cardhall.tui.career import daily
from cardhall.tui.games.pharao import spots as pharao
from cardhall.tui.games.primo import spots as primo
from cardhall.tui.screens import routes
from cardhall.tui.screens.friends.qr_code import QrDialog
from cardhall.tui.screens.review.replay import ReplayScreen
from cardhall.tui.screens.review.review import ReviewScreen
from cardhall.tui.seating.kind import Kind
from cardhall.tui.seating.match import Match
from cardhall.tui.text.names import PlayerNames
from tests.support.apps import app_on, dealt_table, table_at, table_of
from tests.support.career import climb, keep, keep_a_review
from tests.support.cups import sample_cup
from tests.support.paths import SAMPLES
from tests.support.pilot import click, settle
from tests.support.positions import CROWDED_PHARAO, CROWDED_PRIMO, pharao_position, primo_position
from tests.support.results import made_up_folder, plan_for
from tests.support.rooms import guest_app, host_app
from tests.support.setups import setup_at

FULL = {"preset": "full"}


JAMMED = primo_position("5y 4b 3y 2y 1y|1y|3b 2b 1y|1y|1b|2b 1b", hands=["9y 12b", "8b"])


LAST_TURN = pharao_position(overseer=10, deck="end")


# Seat 0 could go out with its two cards, but passes, and loses.
BLUNDER = Record(
    "primo",
    7,
    ["You", "greedy"],
    actions=["end", "play 8b A"],
    start=primo_position("9y", hands=["8y 7y", "8b"], piles=["", ""]),
)


def sample_record(sample):
    return Record.from_json(json.loads((SAMPLES / f"record-1-{sample}.json").read_text()))


def replay_of(sample):
    return app_on(lambda: ReplayScreen(sample_record(sample)))


def forfeit_replay():
    record = sample_record("primo-forfeit")
    return app_on(lambda: ReplayScreen(record, folder=Folder(Path("league"))))


def review(record=BLUNDER):
    return app_on(lambda: ReviewScreen(record, 0, PlayerNames(record.players, 0)))


def puzzles(game="primo"):
    shutil.copytree(SAMPLES / "puzzles-1", puzzles_dir(), dirs_exist_ok=True)
    return app_on(lambda: routes.puzzles(game))


def primo_table(**display):
    rows = "12y 11b 10b 9y|10b|7y 6y 5b 4y 3y||2b 1y|13b 12b 11y 10y 9b"
    hands = ["8y 7b 6y 3b top 12y", "5y take 4b 4b 6b 9y", "1b 1b 2y 8b 8b 13y"]
    piles = ["1y 2y 3y 4y 5y 6b 7b 8y 9b 10y 11y 13b", "11b 11b 5b 5b 3b 7y 7y 13y 2b", "take top"]
    return table_at(primo_position(rows, hands=hands, piles=piles), **display)


def robbed(**rules):
    """The person is seat 1, and greedy's thief is on its way."""
    theft = {"phase": "defend", "pending": "thief 1a 5", "asked": 1}
    return table_at(pharao_position("9", rules=rules, **theft), seat=1)


def ladder():
    climb()
    return app_on(lambda: routes.ladder("primo"))


def newcomer():
    for folder in (saves_dir(), history_dir()):
        shutil.rmtree(folder, ignore_errors=True)
    return app_on()


def veteran():
    newcomer()
    climb()
    for path in sorted(history_dir().iterdir())[-6:]:
        keep_a_review(path)
    return app_on()


def daily_deal(game, *, played):
    today = date(2026, 3, 10)
    for back, won in [(5, True), (3, False), (2, True), (1, True), (0, False)][: 4 + played]:
        day = today - timedelta(days=back)
        players = ["You", *daily.opponents_on(day, game)]
        keep(players, won, game=game, deal=daily.deal_of(day), kind=Kind.DAILY)
    return app_on(lambda: routes.daily(game, today), coach="greedy")


def cup_of(game):
    folder = sample_cup(game)
    return app_on(lambda: routes.cup(folder, Config()))


def tournament(bots, games=None, **settings):
    plan = plan_for(bots, **settings)
    folder = made_up_folder(tournaments_dir() / "made-up", plan, games)
    return app_on(lambda: routes.tournament(folder, plan))


FOUR = ["Minerva", "Vesper", "Bruno", "Clover"]
league = partial(tournament, FOUR, deals=12)
knockout = partial(tournament, [*FOUR, "Rascal", "Puddle"], kind="knockout", advance=3, deals=6)
big_league = partial(tournament, 60, tables="all")
big_knockout = partial(tournament, 60, games=460, kind="knockout", deals=2)


# Each scene is an app, and what to do in it: a key, a "#selector" to click, or a spot.
SCENES = {
    "home": (app_on, []),
    "help": (primo_table, ["#help"]),
    "home-newcomer": (newcomer, []),
    "home-veteran": (veteran, []),
    "game-page": (veteran, ["1"]),
    "game-page-newcomer": (newcomer, ["2"]),
    "arena": (app_on, ["#arena"]),
    "new-game": (app_on, ["2", "#open-custom"]),
    "rule-options": (app_on, ["2", "#open-custom", "r"]),
    "rules": (app_on, ["2", "#open-rules"]),
    "strategy": (app_on, ["1", "#open-strategy", "n"]),
    "strategy-pharao": (app_on, ["2", "#open-strategy", "n"]),
    "profile": (veteran, ["#profile"]),
    "profile-newcomer": (newcomer, ["#profile"]),
    "profile-opponents": (veteran, ["#profile", "#page-opponents"]),
    "profile-ideas": (veteran, ["#profile", "#page-ideas"]),
    "settings": (app_on, ["#settings"]),
    "ladder": (ladder, []),
    "ladder-unrated": (app_on, ["2", "#open-ladder", "right"]),
    "daily": (lambda: daily_deal("pharao", played=False), []),
    "daily-played": (lambda: daily_deal("primo", played=True), []),
    "saves": (app_on, ["1", "#open-saves"]),
    "history": (app_on, ["#profile", "#history"]),
    "lesson": (app_on, ["2", "#open-lesson", "h"]),
    "primo": (primo_table, [primo.hand(3)]),
    "primo-light": (lambda: primo_table(theme="light"), ["1", "right"]),
    "primo-hint": (lambda: primo_table(theme="contrast", coach="greedy"), ["h"]),
    "primo-crowded": (lambda: table_at(CROWDED_PRIMO), [primo.hand(3)]),
    "primo-take": (lambda: table_at(CROWDED_PRIMO, style="lines"), [primo.hand(5)]),
    "primo-exchange": (primo_table, ["x", "1", "3"]),
    "primo-refusal": (primo_table, ["1", "a"]),
    "primo-jam": (lambda: table_at(JAMMED | {"turn": 1}), []),
    "pharao": (lambda: dealt_table("pharao", ["greedy"] * 3, seat=3, deal=5), []),
    "pharao-builds": (lambda: table_at(pharao_position("2 2 2 2 4 6 J"), theme="light"), ["5"]),
    "pharao-ghost": (lambda: table_at(pharao_position()), ["d", *"2222"]),
    "pharao-crowded": (lambda: table_at(CROWDED_PHARAO), [pharao.stack(THIEF)]),
    "pharao-defend": (robbed, []),
    "pharao-repair": (lambda: robbed(collapse="partial", thief_die=True), ["a"]),
    "pharao-trade": (lambda: table_at(pharao_position(rules=FULL)), [*"d9t2"]),
    "hand-over": (lambda: table_of(setup_at(pharao_position(), ["Ada", "Ben", "greedy"])), []),
    "log": (robbed, ["a", "l"]),
    "undo": (lambda: table_at(pharao_position()), ["d", "u"]),
    "price-of-help": (lambda: dealt_table("primo", ["Puddle"], rated=True), ["h"]),
    "result": (lambda: table_of(setup_at(LAST_TURN, match=Match(3, [[9, 60, 0]]))), [*"sd"]),
    "replay": (lambda: replay_of("pharao-standard"), ["5", "c"]),
    "replay-primo": (lambda: replay_of("primo-standard"), ["5", "c"]),
    "replay-forfeit": (forfeit_replay, ["end"]),
    "output": (forfeit_replay, ["o"]),
    "details-values": (forfeit_replay, ["d"]),
    "review": (review, []),
    "review-game": (lambda: review(sample_record("pharao-standard")), []),
    "review-position": (lambda: review(sample_record("primo-standard")), ["s"]),
    "play-it-out": (review, ["o"]),
    "known-cards": (lambda: replay_of("primo-standard"), ["5", "number_sign"]),
    "known-cards-pharao": (lambda: replay_of("pharao-standard"), ["5", "number_sign"]),
    "try-it-again": (review, ["t", "h"]),
    "live-coach": (lambda: primo_table(live_coach=True), ["p"]),
    "puzzles": (puzzles, []),
    "puzzle-primo": (puzzles, ["4", "enter", "h", "h"]),
    "puzzle-missed": (puzzles, ["n", "p"]),
    "puzzle-pharao": (lambda: puzzles("pharao"), ["2", "n", "w"]),
    "lab": (app_on, ["#arena", "#open-lab", "#design Slider", "right"]),
    "lab-sweep": (
        app_on,
        ["#arena", "#open-lab", "#games", "2", "4", "#sweep", App.clear_notifications],
    ),
    "why": (primo_table, ["w"]),
    "details": (lambda: replay_of("primo-standard"), ["d", "down"]),
    "details-graph": (
        lambda: replay_of("primo-standard"),
        ["d", "#--content-tab-graph", "tab", "down", "down", "enter"],
    ),
    "new-cup": (lambda: app_on(lambda: routes.cups("primo", Config())), ["a"]),
    "cup-groups": (lambda: cup_of("primo"), []),
    "cup-watch": (lambda: cup_of("primo"), ["w"]),
    "cup-bracket": (lambda: cup_of("pharao"), ["r"]),
    "cup-trophy": (lambda: cup_of("pharao"), []),
    "cup-shelf": (lambda: cup_of("pharao"), ["s"]),
    "host-lobby": (lambda: host_app(playing=False), []),
    "guest-lobby": (guest_app, [*"Ben", "enter"]),
    "qr-code": (lambda: app_on(lambda: QrDialog("http://192.168.1.20:8000/7kq2-m9xd-40bw")), []),
    "hosted-table": (lambda: host_app(playing=True), []),
    "people": (lambda: host_app(playing=True), ["+", "down"]),
    "say": (lambda: host_app(playing=True), ["/"]),
    "own-look": (guest_app, [*"Ben", "enter", "l"]),
    "new-tournament": (app_on, ["#arena", "#open-tournament"]),
    "past-tournaments": (app_on, ["#arena", "#open-past"]),
    "standings": (league, []),
    "standings-60": (big_league, []),
    "bracket": (app_on, ["#arena", "#open-past", "enter", "#--content-tab-bracket"]),
    "bracket-byes": (knockout, ["#--content-tab-bracket"]),
    "bracket-60": (big_knockout, ["#--content-tab-bracket"]),
    "cross-table": (league, ["#--content-tab-cross-table"]),
    "cross-table-groups": (knockout, ["#--content-tab-cross-table"]),
    "cross-table-60": (big_league, ["#--content-tab-cross-table"]),
    "rounds": (lambda: tournament([*FOUR, "Rascal"], deals=12), ["#--content-tab-rounds"]),
    "games": (league, ["#--content-tab-games"]),
    "export": (league, ["e"]),
    "tournament-details": (league, ["#--content-tab-details"]),
    "update": (
        lambda: tournament(["greedy", "easy", "Puddle"], deals=12),
        ["u", "down", "space", "down", "down", "space"],
    ),
}

UPRIGHT_SCENES = {
    **{
        name: SCENES[name]
        for name in (
            *("primo", "primo-hint", "primo-crowded", "primo-take", "primo-exchange", "primo-jam"),
            *("pharao", "pharao-builds", "pharao-ghost", "pharao-crowded", "pharao-defend"),
            *("pharao-repair", "pharao-trade", "log", "undo", "result", "why", "review"),
            *("review-game", "review-position", "play-it-out", "try-it-again", "guest-lobby"),
            *("hosted-table", "say", "own-look"),
        )
    },
    "help": (primo_table, ["question_mark"]),
    "menu": (primo_table, ["#menu"]),
    "rules": (primo_table, ["r"]),
    "rules-pharao": (robbed, ["r"]),
    "known-cards": (primo_table, ["number_sign"]),
    "strategy": (review, ["g"]),
    "name": (guest_app, []),
    "people": (guest_app, [*"Ben", "enter", "p"]),
    "leave": (lambda: host_app(playing=True), ["q"]),
}
"""The scenes for an upright window, which show all that a guest can see."""


async def perform(pilot, steps):
    await settle(pilot)
    for step in steps:
        if callable(step):
            step(pilot.app)
        elif not isinstance(step, str):
            await click(pilot, step)
        else:
            await (pilot.click(step) if step.startswith("#") else pilot.press(step))
        await settle(pilot)
