"""Writes report.html: a single page of results that has no script and needs no network."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from importlib.resources import files
from typing import TextIO

from jinja2 import Environment, FunctionLoader, StrictUndefined

from cardhall.engine.games import GAMES
from cardhall.tournaments.export import tables
from cardhall.tournaments.export.page_bracket import lay_out
from cardhall.tournaments.results.games import ListedGame
from cardhall.tournaments.results.report import Report, Standing

_OPPONENTS_SHOWN = 12


@dataclass
class Profile:
    """The content of one bot's section of the page."""

    standing: Standing
    against: list[tuple[Standing, float]]
    """How often the bot finished ahead of each opponent. In a large tournament, only the opponents
    that are placed nearest to it are listed."""
    forfeits: Counter[str] = field(default_factory=Counter)
    upsets: int = 0


def write_page(report: Report, games: Sequence[ListedGame], title: str, file: TextIO) -> None:
    templates = files(__package__) / "templates"
    environment = Environment(
        loader=FunctionLoader(lambda name: (templates / name).read_text(encoding="utf-8")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["number"] = lambda value, spec=",": format(value, spec).replace("-", "−")
    plan = report.plan
    subject = f"{GAMES[plan.game].title} {plan.kind}"
    has_own_name = plan.name.lower() not in (plan.game, plan.kind)
    ends = [end for standing in report.standings for end in standing.rating_interval]
    page = environment.get_template("report.html").generate(
        title=title or (plan.name if has_own_name else subject),
        subject=subject,
        plan=plan,
        report=report,
        lowest=min([*ends, -50]),
        highest=max([*ends, 50]),
        profiles=_profiles(report, games),
        bracket=lay_out(report) if report.bracket else None,
        tables=tables,
    )
    file.writelines(page)


def _profiles(report: Report, games: Sequence[ListedGame]) -> list[Profile]:
    standings, profiles = report.standings, {}
    for place, one in enumerate(standings):
        met = [index for index, other in enumerate(standings) if _met(report, one, other)]
        nearest = sorted(met, key=lambda index: abs(index - place))[:_OPPONENTS_SHOWN]
        opponents = [standings[index] for index in sorted(nearest)]
        against = [(other, report.cross_table[one.entrant, other.entrant]) for other in opponents]
        profiles[one.entrant] = Profile(one, against)
    for listed in games:
        game = listed.game
        if game.fault and (profile := profiles.get(game.entrants[game.fault.seat])):
            profile.forfeits[game.fault.kind] += 1
        if listed.is_upset:
            for seat in game.outcome.winners:
                profiles[game.entrants[seat]].upsets += 1
    return list(profiles.values())


def _met(report: Report, one: Standing, other: Standing) -> bool:
    return (one.entrant, other.entrant) in report.cross_table
