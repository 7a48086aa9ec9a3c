"""Puts the results of a tournament or a tuning into sentences."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from cardhall.ai.games import TACTICS
from cardhall.engine.core.messages import N_
from cardhall.engine.games import GAMES
from cardhall.tournaments.results.progress import total_games
from cardhall.tournaments.results.report import Report
from cardhall.tournaments.results.sprt import BOUND
from cardhall.tournaments.results.tie_breaks import TieBreak
from cardhall.tournaments.results.update import LeagueUpdate
from cardhall.tournaments.scheduling.plan import Plan
from cardhall.tournaments.tuning.tuner import Tuning, TuningResult
from cardhall.tui.text.language import _, ngettext, tell
from cardhall.tui.text.names import printable
from cardhall.tui.text.words import dotted

NO_RESULT = N_("No deal has been played from every seat yet.")
_KINDS = {
    "round-robin": N_("round-robin"),
    "knockout": N_("knockout"),
    "duel": N_("duel"),
    "gauntlet": N_("gauntlet"),
    "self-play": N_("self-play"),
}
_SPRT_VERDICTS = {
    "stronger": N_(
        "SPRT: {bot} is stronger (log-likelihood ratio {llr:+z.2f}, bounds at {bound:.2f})."
    ),
    "not stronger": N_(
        "SPRT: {bot} is not {margin:.1%} above par "
        "(log-likelihood ratio {llr:+z.2f}, bounds at {bound:.2f})."
    ),
    None: N_("SPRT: no answer yet (log-likelihood ratio {llr:+z.2f}, bounds at {bound:.2f})."),
}
_GAIN = N_(
    "A confirmed gain: {gain:+z.1f} points of win share against {start} "
    "(95% range {low:+z.1f} to {high:+z.1f}, {games:,} games on fresh deals)."
)
_NO_GAIN = N_(
    "No real gain was found: {gain:+z.1f} points of win share against {start} "
    "(95% range {low:+z.1f} to {high:+z.1f}, {games:,} games on fresh deals)."
)


def count_games(games: int) -> str:
    return ngettext("{count:,} game", "{count:,} games", games)


def describe(plan: Plan) -> str:
    """Summarises a plan in one line: its game, its kind, its seats and its deals."""
    if plan.sprt_margin:
        deals = ngettext("up to {count:,} deal", "up to {count:,} deals", plan.deals)
    else:
        deals = ngettext("{count:,} deal", "{count:,} deals", plan.deals)
    return dotted(GAMES[plan.game].title, _(_KINDS[plan.kind]), _count_seats(plan), deals)


def describe_tuning(tuning: Tuning) -> str:
    duel, names = tuning.plan.duel, ", ".join(tuning.plan.parameters)
    what = _("tuning {parameters} of {bot}", parameters=names, bot=tuning.start.name)
    return dotted(GAMES[duel.game].title, _count_seats(duel), what)


def tell_duel(report: Report) -> str:
    if not (challenger := report.challenger):
        return _(NO_RESULT)
    low, high = challenger.win_share_interval
    wins = ngettext(
        "{bot} wins {share:.1%} of {count:,} game "
        "(95% range {low:.1%} to {high:.1%}; par {par:.1%}).",
        "{bot} wins {share:.1%} of {count:,} games "
        "(95% range {low:.1%} to {high:.1%}; par {par:.1%}).",
        report.games,
        bot=challenger.bot,
        share=challenger.win_share,
        low=low,
        high=high,
        par=1 / report.plan.seats,
    )
    if report.elo_gap:
        gap, (low, high) = report.elo_gap
        elo = N_("The difference is {gap:+z.0f} Elo (95% range {low:+z.0f} to {high:+z.0f}).")
        wins = " ".join([wins, _(elo, gap=gap, low=low, high=high)])
    return _with_forfeits(wins, sum(standing.faults for standing in report.standings))


def tell_duration(plan: Plan) -> str:
    """Says roughly how long a plan will take, for a user who did not choose its length."""
    minutes = max(1, round(total_games(plan) / TACTICS[plan.game].games_a_minute))
    return ngettext(
        "With bots as slow as lookahead, that takes about a minute.",
        "With bots as slow as lookahead, that takes about {count:,} minutes.",
        minutes,
    )


def tell_verdict(verdict: TuningResult, start: str) -> str:
    gain, low, high = (100 * share for share in (verdict.gain, *verdict.interval))
    template = _GAIN if verdict.confirmed else _NO_GAIN
    told = _(template, gain=gain, start=start, low=low, high=high, games=verdict.games)
    return _with_forfeits(told, verdict.faults)


def tell_fall(verdict: TuningResult, opponent: str) -> str:
    """Explains a confirmed gain that comes with fewer wins against the opponent."""
    if verdict.against.difference(1, 0).interval[1] < 0:
        return _(
            "The new values beat the old ones, but do worse against {opponent}, and not by chance. "
            "Which are better depends on the opponent.",
            opponent=opponent,
        )
    return _(
        "The new values beat the old ones. "
        "They won less against {opponent}, but that may be chance.",
        opponent=opponent,
    )


def tell_before_and_after(verdict: TuningResult, opponent: str) -> str:
    against = verdict.against
    low, high = (100 * share for share in against.difference(1, 0).interval)
    return _(
        "Against {opponent} it won {before:.1%} before, and wins {after:.1%} now "
        "(95% range of the change {low:+z.1f} to {high:+z.1f} points).",
        opponent=opponent,
        before=against.win_share(0).value,
        after=against.win_share(1).value,
        low=low,
        high=high,
    )


def findings(report: Report) -> Iterator[str]:
    """Yields the sentences that are shown under the standings."""
    plan = report.plan
    if report.champion:
        yield _("{bot} wins the knock-out.", bot=report.champion)
    if plan.tables and plan.kind == "round-robin":
        yield _("Only a sample of the tables is played. Ratings allow for whom a bot has met.")
    if plan.kind == "duel":
        yield tell_duel(report)
    if sprt := report.sprt:
        template = _SPRT_VERDICTS[sprt.verdict]
        yield _(template, bot=plan.labels[0], margin=plan.sprt_margin, llr=sprt.llr, bound=BOUND)
    if has_many_close_pairs(report):
        yield _("These games cannot tell a bot that is marked ≈ from the one above it.")
    else:
        for upper, lower in pairwise(report.standings):
            if not upper.clear_of_next:
                yield _(
                    "These games cannot tell {one} and {other} apart.",
                    one=upper.bot,
                    other=lower.bot,
                )
    yield from tell_tie_breaks(report.tie_breaks)
    if report.guards:
        yield printable(tell(report.guards.message))


def tell_tie_breaks(tie_breaks: Iterable[TieBreak]) -> list[str]:
    return [printable(tell(tie_break.message)) for tie_break in tie_breaks]


def has_many_close_pairs(report: Report) -> bool:
    """Tells whether too many neighbours in the standings are close to name each pair."""
    return sum(standing.clear_of_next is False for standing in report.standings) > 3


def tell_update(update: LeagueUpdate) -> Iterator[str]:
    for template, names in (
        (N_("New: {bots}."), update.new),
        (N_("Changed: {bots}."), update.changed),
        (N_("Withdrawn: {bots}."), update.withdrawn),
    ):
        if names:
            yield _(template, bots=printable(", ".join(names)))
    yield ngettext("{count:,} game still counts.", "{count:,} games still count.", update.kept)
    if update.to_play:
        yield ngettext(
            "{count:,} game is to be played.", "{count:,} games are to be played.", update.to_play
        )
    else:
        yield _("Nothing is left to play.")


def _count_seats(plan: Plan) -> str:
    return ngettext("{count} seat", "{count} seats", plan.seats)


def _with_forfeits(sentence: str, faults: int) -> str:
    forfeits = ngettext("{count:,} was forfeited.", "{count:,} were forfeited.", faults)
    return f"{sentence} {forfeits}" if faults else sentence
