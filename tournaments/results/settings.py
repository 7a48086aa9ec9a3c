"""Puts a tournament's settings into words, for the exports, the terminal and the app."""

from collections.abc import Iterator
from typing import NamedTuple

from cardhall.engine.core.messages import Message
from cardhall.engine.games import GAMES
from cardhall.tournaments.scheduling.plan import Plan

SEED = Message("Seed")
_FORMATS = {
    "round-robin": Message("Round-robin"),
    "knockout": Message("Groups and knock-out"),
    "duel": Message("Duel"),
    "gauntlet": Message("Gauntlet"),
    "self-play": Message("Self-play"),
}


class SettingLine(NamedTuple):
    """One setting as people read it."""

    label: Message
    value: Message | str
    """The value in words. A plain text, such as a name, is the same in every language."""
    note: Message | None = None
    """An explanation, for a value that would not be understood without one."""


def setting_lines(plan: Plan, seed: int | None) -> list[SettingLine]:
    """Lists the settings that apply to a plan. The seed is listed unless `seed` is None."""
    seeds = [] if seed is None else [SettingLine(SEED, str(seed))]
    return [*_schedule(plan), *seeds, *_limits(plan), *_rules(plan), *_absent_bots(plan)]


def in_words(value: object) -> Message | str:
    """Returns "yes" or "no" for a switch, and any other value as it is written."""
    if isinstance(value, bool):
        return Message("yes") if value else Message("no")
    return str(value)


def _schedule(plan: Plan) -> Iterator[SettingLine]:
    yield SettingLine(Message("Game"), GAMES[plan.game].title)
    yield SettingLine(Message("Format"), _FORMATS[plan.kind])
    yield SettingLine(Message("Seats"), Message("{seats} at each table", seats=plan.seats))
    if plan.tables:
        sample = Message("a sample of at most {tables:,}", tables=plan.tables)
        yield SettingLine(Message("Tables"), sample)
    if plan.kind == "knockout":
        through = Message("the best {advance} of each group", advance=plan.advance)
        yield SettingLine(Message("Groups"), str(plan.groups))
        yield SettingLine(Message("Go through"), through)
        yield SettingLine(Message("Deals in a group"), _deals(plan, plan.deals))
        yield SettingLine(Message("Deals in a tie"), _deals(plan, plan.tie_deals or plan.deals))
    else:
        yield SettingLine(Message("Deals"), _deals(plan, plan.deals))
    if plan.sprt_margin:
        stop = Message(
            "as soon as it is clear whether {bot} wins at par or {margin:.1%} above it (SPRT)",
            bot=plan.labels[0],
            margin=plan.sprt_margin,
        )
        yield SettingLine(Message("Early stop"), stop)


def _deals(plan: Plan, deals: int) -> Message:
    if plan.sprt_margin:
        return Message("up to {deals:,}, each played from every seat", deals=deals)
    if plan.rotates:
        return Message("{deals:,} for each table, played from every seat", deals=deals)
    return Message("{deals:,}, each played once", deals=deals)


def _limits(plan: Plan) -> Iterator[SettingLine]:
    if plan.move_seconds:
        limit = Message("{seconds:g} s for each action", seconds=plan.move_seconds)
        yield SettingLine(Message("Time limit"), limit)
    if plan.game_seconds:
        bank = Message("{seconds:g} s for each game", seconds=plan.game_seconds)
        yield SettingLine(Message("Time bank"), bank)


def _rules(plan: Plan) -> Iterator[SettingLine]:
    for name, option in GAMES[plan.game].rules.options().items():
        value = plan.rules[name]
        if isinstance(value, str):
            yield SettingLine(Message(option.label), Message(value), Message(option.help))
        else:
            yield SettingLine(Message(option.label), in_words(value))


def _absent_bots(plan: Plan) -> Iterator[SettingLine]:
    if plan.skipped:
        yield SettingLine(Message("Could not be loaded"), ", ".join(plan.skipped))
    if withdrawn := [name for name in plan.withdrawn if name not in plan.skipped]:
        yield SettingLine(Message("Withdrawn"), ", ".join(withdrawn))
