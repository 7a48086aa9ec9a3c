"""Finds and reads the cups that are stored on disk."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from cardhall.engine import BadInput
from cardhall.tournaments.config.merged import Config
from cardhall.tournaments.storage.paths import cups_dir
from cardhall.tui.career.cups.cup import read_cup
from cardhall.tui.career.cups.own_game import OwnGame
from cardhall.tui.career.cups.plan import FILE, CupPlan
from cardhall.tui.career.migration import own_name


def cup_folders(game: str) -> list[Path]:
    """Lists the folders of a game's cups, newest first."""
    return sorted((file.parent for file in cups_dir().glob(f"*-{game}*/{FILE}")), reverse=True)


def current_cup(game: str) -> Path | None:
    """Returns the folder of the newest cup, unless it is over. Raises BadInput if it is damaged."""
    folders = cup_folders(game)
    return folders[0] if folders and not CupPlan.load(folders[0]).places else None


def shelf(game: str, config: Config) -> list[tuple[Path, CupPlan | BadInput]]:
    """Lists each cup's folder, with its plan or the reason why that cannot be read."""
    cups: list[tuple[Path, CupPlan | BadInput]] = []
    for folder in cup_folders(game):
        try:
            cups.append((folder, current_plan(folder, config)))
        except BadInput as error:
            cups.append((folder, error))
    return cups


def current_plan(folder: Path, config: Config) -> CupPlan:
    """Reads a cup's plan. One of format 1 is migrated: the history tells who had help."""
    stored = CupPlan.load(folder)
    if stored.format > 1:
        return stored
    helped: set[int] = set()
    with suppress(BadInput):  # a damaged log is rebuilt on opening, which notes the help too
        for game in read_cup(folder).games:
            own = OwnGame(folder, stored, game.fixture)
            if saved := own.finished():
                helped |= own.helped(saved)
    owner = stored.find_owner(own_name(config))
    plan = replace(stored.migrated(config.move_seconds), owner=owner, helped=sorted(helped))
    with suppress(BadInput):  # in a read-only folder, it is migrated each time
        plan.save(folder)
    return plan
