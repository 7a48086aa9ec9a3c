"""Writes report.html: a single page of results that has no script and needs no network."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from importlib.resources import files
from typing import Any, TextIO

from jinja2 import Environment, FunctionLoader, StrictUndefined
from markupsafe import Markup

from cardhall.engine.core.messages import Filler, Message
from cardhall.engine.games import GAMES
from cardhall.tournaments.export import tables
from cardhall.tournaments.export.page_bracket import lay_out
from cardhall.tournaments.results.games import ListedGame
from cardhall.tournaments.results.head_to_head import CrossTable, HeadToHead
from cardhall.tournaments.results.report import Report, Standing
from cardhall.tournaments.results.settings import setting_lines
from cardhall.tournaments.results.tie_breaks import score_decimals

_OPPONENTS_SHOWN = 12


@dataclass
class Profile:
    """The content of one bot's section of the page."""

    standing: Standing
    against: list[tuple[Message | None, list[tuple[int, HeadToHead]]]]
    """The name of each cross-table that has the bot, with its results against each opponent there.
    In a large table, only the opponents that are placed nearest to it are listed."""
    forfeits: Counter[str] = field(default_factory=Counter)
    upsets: int = 0


class _MinusFiller(Filler):
    """A formatter that writes negative numbers with a real minus sign, and not with a hyphen."""

    def format_field(self, value: Any, format_spec: str) -> str:
        text = super().format_field(value, format_spec)
        return text if isinstance(value, str) else text.replace("-", "−")


def write_page(
    report: Report, games: Sequence[ListedGame], seed: int | None, title: str, file: TextIO
) -> None:
    """Writes the page. It lists the tournament's `seed` among the settings, unless that is None."""
    templates = files(__package__) / "templates"
    environment = Environment(
        loader=FunctionLoader(lambda name: (templates / name).read_text(encoding="utf-8")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    filler = _MinusFiller()
    environment.filters["number"] = lambda value, spec=",": filler.format_field(value, spec)
    environment.filters["breakable"] = _breakable
    environment.filters["sentence"] = lambda message: message.render(filler.fill)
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
        names=plan.labels,
        settings=setting_lines(plan, seed),
        score_decimals=score_decimals,
        tables=tables,
    )
    file.writelines(page)


def _breakable(name: str) -> Markup:
    """Escapes a name, and lets the browser break it after each underscore."""
    return Markup("<wbr>").join(re.split(r"(?<=_)(?=[^_])", name))


def _profiles(report: Report, games: Sequence[ListedGame]) -> list[Profile]:
    profiles = {one.entrant: Profile(one, []) for one in report.standings}
    for table in report.cross_tables:
        for entrant in table.entrants:
            profiles[entrant].against.append((table.name, _nearest_opponents(table, entrant)))
    for listed in games:
        game = listed.game
        for fault in game.faults:
            if profile := profiles.get(game.entrants[fault.seat]):
                profile.forfeits[fault.kind] += 1
        if listed.is_upset:
            for seat in game.outcome.winners:
                profiles[game.entrants[seat]].upsets += 1
    return list(profiles.values())


def _nearest_opponents(table: CrossTable, entrant: int) -> list[tuple[int, HeadToHead]]:
    order = table.entrants
    own = order.index(entrant)
    met = [place for place, other in enumerate(order) if (entrant, other) in table.pairs]
    nearest = sorted(met, key=lambda place: abs(place - own))[:_OPPONENTS_SHOWN]
    return [(order[place], table.pairs[entrant, order[place]]) for place in sorted(nearest)]
