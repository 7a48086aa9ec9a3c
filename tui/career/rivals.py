"""Reads the `[rivals.NAME]` tables, which give a bot a portrait, a style and remarks."""

from dataclasses import dataclass

from cardhall.ai.games import TACTICS
from cardhall.engine.core.errors import unknown
from cardhall.engine.core.messages import N_
from cardhall.engine.games import find_game
from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.storage import values
from cardhall.tournaments.storage.sections import Section, key

PORTRAITS = ("rabbit", "frog", "raccoon", "bear", "fox", "owl", "tortoise", "penguin")
_LONGEST_LINE = 76


def _is_one_line(given: object) -> bool:
    return isinstance(given, str) and given.isprintable() and 0 < len(given) <= _LONGEST_LINE


_LINE = values.reader(
    lambda given: given if _is_one_line(given) else None,
    N_("{key} must be one line of up to {most} characters, not {given}."),
    most=_LONGEST_LINE,
)


@dataclass(frozen=True, kw_only=True)
class Remarks(Section):
    """The lines that a rival may say, for each occasion."""

    attacks: list[str] = key(values.list_of(_LINE), factory=list)
    suffers: list[str] = key(values.list_of(_LINE), factory=list)
    shines: list[str] = key(values.list_of(_LINE), factory=list)
    wins: list[str] = key(values.list_of(_LINE), factory=list)
    loses: list[str] = key(values.list_of(_LINE), factory=list)


@dataclass(frozen=True, kw_only=True)
class Rival(Section):
    portrait: str = key(values.one_of(*PORTRAITS))
    style: str = key(_LINE, "")
    habit: dict[str, str] = key(values.table_of(values.text), factory=dict)
    """For each game, the habit whose frequency `cardhall rivals` shows for this rival."""
    remarks: Remarks = key(Remarks.reader, factory=Remarks)


def read_rivals(config: Config) -> dict[str, Rival]:
    """Returns the rivals by their bots' names. A faulty one is left out, and its problem noted."""
    found = {}
    for name, table in config.merged.get("rivals", {}).items():
        for keys, problem in Rival.problems(table):
            config.problems.note(problem, ("rivals", name), keys)
        with config.problems.collecting("rivals", name):
            bot = config.bots.canonical_name(name)
            if not config.problems.of("rivals", name):
                found[bot] = _checked(Rival.read(table))
    return found


def _checked(rival: Rival) -> Rival:
    for game, habit in rival.habit.items():
        known = [known_habit.name for known_habit in TACTICS[find_game(game).name].habits]
        if habit not in known:
            raise unknown("Unknown habit {name!r}.", habit, known)
    return rival
