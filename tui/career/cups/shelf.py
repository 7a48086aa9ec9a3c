"""The cups on disk. Nothing here reads their games, so it is quick."""

from pathlib import Path

from cardhall.engine import BadInput
from cardhall.tournaments.storage.paths import cups_dir
from cardhall.tui.career.cups.plan import FILE, CupPlan


def cup_folders(game: str) -> list[Path]:
    """Newest first."""
    return sorted((file.parent for file in cups_dir().glob(f"*-{game}*/{FILE}")), reverse=True)


def current_cup(game: str) -> Path | None:
    """The folder of the newest cup, unless that is over. Raises BadInput if it is damaged."""
    return next((each for each in cup_folders(game)[:1] if not CupPlan.load(each).places), None)


def shelf(game: str) -> list[tuple[Path, CupPlan | BadInput]]:
    """Each cup's folder, with its plan or why that cannot be read."""
    return [(folder, _plan(folder)) for folder in cup_folders(game)]


def _plan(folder: Path) -> CupPlan | BadInput:
    try:
        return CupPlan.load(folder)
    except BadInput as error:
        return error
