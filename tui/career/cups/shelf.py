"""The cups on disk. Nothing here reads their games, so it is quick."""

from pathlib import Path
from typing import NamedTuple

from cardhall.engine import BadInput
from cardhall.tournaments.storage.paths import cups_dir
from cardhall.tui.career.cups.plan import FILE, CupPlan

Shelved = tuple[Path, CupPlan | BadInput]
"""A cup's folder, and its plan or why that cannot be read."""


class CupSummary(NamedTuple):
    unfinished: Path | None
    """The folder of the newest cup, unless that is over."""
    trophies: int


def shelf(game: str) -> list[Shelved]:
    """Newest first."""
    folders = (file.parent for file in cups_dir().glob(f"*-{game}*/{FILE}"))
    return [(folder, _plan(folder)) for folder in sorted(folders, reverse=True)]


def cup_summary(game: str) -> CupSummary:
    cups = [(folder, plan) for folder, plan in shelf(game) if isinstance(plan, CupPlan)]
    unfinished = next((folder for folder, plan in cups[:1] if not plan.places), None)
    return CupSummary(unfinished, trophies=sum(plan.is_won for _, plan in cups))


def _plan(folder: Path) -> CupPlan | BadInput:
    try:
        return CupPlan.load(folder)
    except BadInput as error:
        return error
