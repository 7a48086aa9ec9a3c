"""Plays a few games to check that a bot is fit for a tournament, for `cardhall bots check`."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import chain
from statistics import median

from cardhall.ai.workers.spec import BotSpec
from cardhall.engine import Record
from cardhall.engine.core.options import Rules
from cardhall.engine.games import GAMES
from cardhall.engine.records import walk
from cardhall.tournaments.config.tournament import TournamentConfig
from cardhall.tournaments.results.folder import Folder
from cardhall.tournaments.results.record_keys import Clocks, game_id, output_of, traceback_of
from cardhall.tournaments.running.executors import LocalExecutor
from cardhall.tournaments.running.incident import Incident
from cardhall.tournaments.running.job import GameJob
from cardhall.tournaments.scheduling.plan import Plan, make_plan
from cardhall.tournaments.scheduling.schedule import Fixture
from cardhall.tournaments.storage.folders import new_folder
from cardhall.tournaments.storage.paths import checks_dir

SLOW_MEDIAN_SECONDS = 1.0
SLOW_WORST_SECONDS = 5.0
_PARTNERS = BotSpec("greedy", "greedy"), BotSpec("random", "random")
_FAULTS = {
    "illegal": "takes an illegal action",
    "exception": "crashes",
    "exit": "ends its process",
    "timeout": "runs out of time",
    "memory": "uses too much of the machine",
}
_CAUSES = {
    "unseeded": (
        "Take all randomness from `rng`, and depend on no clock, earlier game or order of a set."
    ),
    "stateful": (
        "It chooses by what it has kept on `self`, or in its process, from earlier decisions. "
        "That is lost after a save or a hint, and wrong after an undo: `view.events` has the past."
    ),
}


@dataclass(frozen=True)
class CheckGame:
    """One game of a check. It has a plan of its own, so it can be stored and debugged as usual."""

    plan: Plan
    job: GameJob
    seat: int
    """The seat of the bot that is being checked."""


@dataclass(frozen=True)
class Finding:
    """A problem that the check found in a bot, with the game that shows it."""

    kind: str
    """The kind of problem: the kind of a forfeit, or `slow`, `unseeded` or `stateful`."""
    text: str
    check_game: CheckGame
    record: Record
    action: int | None = None
    """The number of the action that shows the problem, from 1, or None for a forfeit."""

    def store(self) -> Incident:
        """Writes the game that shows the problem to a new folder in the data directory."""
        job = self.check_game.job
        folder = Folder(new_folder(checks_dir(), job.game))
        with folder.claim(self.check_game.plan):
            folder.append(self.record.to_json())
        bot = job.bots[self.check_game.seat]
        return Incident(folder.path, self.record, bot, self.action)


@dataclass(frozen=True)
class Checkup:
    """The result of checking a bot in one of the card games."""

    game: str
    games: int
    median_turn_seconds: float
    worst_turn_seconds: float
    findings: list[Finding]


_Played = Sequence[tuple[CheckGame, Record]]


def check_up(bot: BotSpec, game: str, rules: Rules, games: int, move_seconds: float) -> Checkup:
    """Plays some games with a bot, and reports its times and its first problem of each kind."""
    check_games = [_make_check_game(bot, game, rules, deal, move_seconds) for deal in range(games)]
    played = _play_until_time_out(check_games)
    turns = [ms / 1e3 for check_game, record in played for ms in _turn_ms(check_game, record)]
    usual, worst = median(turns or [0]), max(turns, default=0)
    first_of_kind: dict[str, Finding] = {}
    for finding in chain(
        _forfeits(played), _unrepeatable_choices(played), _slowness(played, usual, worst)
    ):
        first_of_kind.setdefault(finding.kind, finding)
    return Checkup(game, len(played), usual, worst, list(first_of_kind.values()))


def _make_check_game(
    bot: BotSpec, game: str, rules: Rules, deal: int, move_seconds: float
) -> CheckGame:
    """Sets up one game of a check. The table's size, the seat and the opponents vary by deal."""
    seats = GAMES[game].seats[deal % len(GAMES[game].seats)]
    bots = bot, _PARTNERS[deal % len(_PARTNERS)]
    settings = TournamentConfig(
        game=game,
        bots=[],
        kind="duel",
        seats=seats,
        deals=deal + 1,
        seed=0,
        move_seconds=move_seconds,
    )
    plan = make_plan("check", settings, bots, rules)
    fixture = Fixture((0, *[1] * (seats - 1)), deal, rotation=deal % seats, round=1)
    job = GameJob.of(plan, fixture, [bots[entrant] for entrant in fixture.entrants], move_seconds)
    return CheckGame(plan, job, fixture.entrants.index(0))


def _play_until_time_out(check_games: Sequence[CheckGame]) -> _Played:
    """Plays the games up to the first time-out, since each further one could take as long."""
    played = []
    with closing(LocalExecutor(1)) as executor:
        for check_game in check_games:
            record = Record.from_json(executor.submit(check_game.job).result())
            played.append((check_game, record))
            if record.fault and record.fault.kind == "timeout":
                break
    return played


def _play(jobs: Sequence[GameJob]) -> list[Record]:
    with closing(LocalExecutor(1)) as executor:
        return [Record.from_json(executor.submit(job).result()) for job in jobs]


def _forfeits(played: _Played) -> Iterator[Finding]:
    for check_game, record in played:
        if (fault := record.fault) and fault.seat == check_game.seat:
            where = _where(record, (fault.step or 0) + 1)
            text = f"It {_FAULTS[fault.kind]} {where}:\n{traceback_of(record, fault.seat).rstrip()}"
            if fault.kind == "exit" and (output := output_of(record, fault.seat).strip()):
                text += f"\nIt printed:\n{output}"
            yield Finding(fault.kind, text, check_game, record)


def _unrepeatable_choices(played: _Played) -> Iterator[Finding]:
    """Finds a choice that changes when the games are played again.

    They are first replayed with a new instance of the bot for each decision. If a choice changes,
    they are also replayed normally, to tell unseeded randomness from state that the bot keeps.
    """
    if stateful := _difference(played, "stateful"):
        yield _difference(played, "unseeded") or stateful


def _difference(played: _Played, kind: str) -> Finding | None:
    """Plays the games again, and returns a finding for the first action that differs, or None."""
    # A new worker and the reverse order expose a trusted bot that keeps state between games.
    jobs = [
        replace(check_game.job, fresh_bot_seat=check_game.seat if kind == "stateful" else None)
        for check_game, _ in played
    ]
    for (check_game, one), other in zip(played, _play(jobs[::-1])[::-1], strict=True):
        pairs = zip(_choices(one), _choices(other), strict=False)
        for number, (first, second) in enumerate(pairs, start=1):
            if first != second and first != "nothing legal":
                text = f"It chose {first} once and {second} once {_where(one, number)}."
                return Finding(kind, f"{text} {_CAUSES[kind]}", check_game, one, number)
    return None


def _choices(record: Record) -> list[str]:
    """Lists a game's actions up to any forfeit, and that too unless it depends on the machine."""
    if not (fault := record.fault):
        return list(map(repr, record.actions))
    is_repeatable = fault.kind not in ("timeout", "memory")
    return [*map(repr, record.actions[: fault.step]), *(["nothing legal"] if is_repeatable else [])]


def _slowness(played: _Played, usual: float, worst: float) -> Iterator[Finding]:
    if usual > SLOW_MEDIAN_SECONDS or worst > SLOW_WORST_SECONDS:
        check_game, record = max(played, key=lambda game: max(_turn_ms(*game), default=0))
        limits = f"{SLOW_MEDIAN_SECONDS:g} s at the median, or {SLOW_WORST_SECONDS:g} s at worst"
        number = _start_of_slowest_turn(check_game, record)
        text = (
            f"It is slow: a player should not wait more than {limits}. "
            f"Its slowest turn begins {_where(record, number)}."
        )
        yield Finding("slow", text, check_game, record, number)


def _start_of_slowest_turn(check_game: CheckGame, record: Record) -> int:
    """Returns the number, from 1, of the first action in the checked bot's slowest turn."""
    starts = [
        step.number + 1
        for step in walk(record.opening(), record.actions)
        if step.begins_turn and step.state.turn == check_game.seat
    ]
    times = _turn_ms(check_game, record)
    slowest = times.index(max(times))
    # A turn that was forfeited at once has a time, but no action in the record.
    last = (record.fault.step or 0) if record.fault else len(record.actions)
    return min([*starts[slowest:], last + 1])


def _turn_ms(check_game: CheckGame, record: Record) -> list[float]:
    return Clocks.read(record).turn_ms[check_game.seat]


def _where(record: Record, number: int) -> str:
    return f"at action {number} of game {game_id(record)}, with {len(record.players)} seats"
