"""Draws a knock-out: the groups, then a column of ties for each round, joined by lines."""

from collections import defaultdict
from itertools import pairwise

from rich.cells import set_cell_size
from rich.text import Text

from cardhall.engine.core.messages import Message
from cardhall.tournaments.results.report import Report, StageReport
from cardhall.tournaments.scheduling.bracket import advancing
from cardhall.tui.drawing.geometry import clip
from cardhall.tui.text.language import _, tell
from cardhall.tui.text.names import printable

_BOX, _GAP = 22, 4
_JOINTS = {
    "lr": "─", "du": "│", "dl": "╮", "lu": "╯", "dr": "╭", "ru": "╰",
    "dlu": "┤", "dru": "├", "dlr": "┬", "lru": "┴", "dlru": "┼",
}  # fmt: skip


def draw_bracket(report: Report) -> Text:
    rounds = _in_tree_order(report.bracket)
    tops = _stack(report.groups, {})
    for before, ties in pairwise([[], *rounds]):
        tops |= _stack(ties, {tie.name: _feeders(tie, before) for tie in ties}, tops)

    columns = [report.groups, *rounds]
    height = max(tops[stage.name] + _height(stage) for column in columns for stage in column)
    lines = [""] * height
    for index, column in enumerate(columns):
        before = columns[index - 1] if index > 1 else []
        links = _links(before, column, tops)
        boxes = {
            tops[stage.name] + offset: line
            for stage in column
            for offset, line in enumerate(
                _box(stage, [tie for ties in rounds[:index][:-1] for tie in ties])
            )
        }
        for y in range(height):
            link = links.get(y, " " * _GAP) if index else ""
            lines[y] += link + boxes.get(y, " " * _BOX)
    return Text("\n".join(line.rstrip() for line in lines), no_wrap=True)


def _height(stage: StageReport) -> int:
    return len(stage.placings) + 2


def _middle(stage: StageReport, tops: dict[Message, int]) -> int:
    return tops[stage.name] + (_height(stage) - 1) // 2


def _feeders(tie: StageReport, before: list[StageReport]) -> list[StageReport]:
    """The ties of the round before whose winners come here."""
    return [each for each in before if each.lines[0] in tie.lines]


def _in_tree_order(bracket: list[list[StageReport]]) -> list[list[StageReport]]:
    """Orders each round as the next, so that the lines do not cross."""
    rounds = [bracket[-1]]
    for ties in reversed(bracket[:-1]):
        fed = [feeder for tie in rounds[0] for feeder in _feeders(tie, ties)]
        rounds.insert(0, fed + [tie for tie in ties if tie not in fed])
    return rounds


def _stack(
    stages: list[StageReport],
    feeders: dict[Message, list[StageReport]],
    known: dict[Message, int] | None = None,
) -> dict[Message, int]:
    """Each box's top line: level with those that feed it, and below the one before."""
    tops, floor = {}, 0
    for stage in stages:
        middles = [_middle(each, known or {}) for each in feeders.get(stage.name, [])]
        level = sum(middles) // len(middles) - (_height(stage) - 1) // 2 if middles else 0
        tops[stage.name] = max(floor, level)
        floor = tops[stage.name] + _height(stage)
    return tops


def _links(
    before: list[StageReport], ties: list[StageReport], tops: dict[Message, int]
) -> dict[int, str]:
    arms: defaultdict[int, set[str]] = defaultdict(set)
    for tie in ties:
        for feeder in _feeders(tie, before):
            start, end = _middle(feeder, tops), _middle(tie, tops)
            arms[start].add("l")
            arms[end].add("r")
            for y in range(min(start, end), max(start, end)):
                arms[y].add("d")
                arms[y + 1].add("u")
    return {
        y: ("─" if "l" in ways else " ")
        + _JOINTS["".join(sorted(ways))]
        + ("──" if "r" in ways else "  ")
        for y, ways in arms.items()
    }


def _box(stage: StageReport, earlier: list[StageReport]) -> list[str]:
    inner = _BOX - 2
    lines = [f"╭{f' {tell(stage.name)} '.ljust(inner, '─')}╮"]
    for index, placing in enumerate(stage.placings):
        name = printable(placing.bot) if placing.bot else _origin(stage.lines[index], earlier)
        share = "" if placing.win_share is None else f"{placing.win_share:.0%}"
        label = set_cell_size(clip(name, inner - 6), inner - 6)
        lines.append(f"│{'▸' if placing.advances else ' '}{label}{share:>4} │")
    return [*lines, f"╰{'─' * inner}╯"]


def _origin(line: int, earlier: list[StageReport]) -> str:
    """Where a line of a tie that is not yet drawn gets its bot."""
    for tie in reversed(earlier):
        if line in tie.lines[: advancing(len(tie.lines))]:
            return _("from tie {number}", **tie.name.values)
    return _("seed {number}", number=line + 1)
