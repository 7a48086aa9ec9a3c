"""The plan of a tuning: what it searches, and on how many games. It is stored as tuning.json."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

from cardhall.engine import BadInput
from cardhall.engine.core.fields import Fields
from cardhall.engine.core.messages import N_, Message
from cardhall.tournaments.results.folder import Folder
from cardhall.tournaments.scheduling.plan import Plan
from cardhall.tournaments.storage import values
from cardhall.tournaments.storage.reading import open_json, read_json
from cardhall.tournaments.storage.sections import Section, key

FORMAT = 2
"""The version of tuning.json. Format 2 added `duel_deals`, and the duel's `move_seconds`."""
FILE = "tuning.json"
DUEL_FOLDER, AGAINST_FOLDER = "test", "against"


@dataclass(frozen=True, kw_only=True)
class TuningPlan(Section):
    format: int = key(values.whole, FORMAT)
    duel: Plan = key(Plan.reader)
    """The plan of a duel of the starting bot against the opponent, with one generation's deals.
    Every tournament of the tuning is derived from it."""
    parameters: list[str] = key(values.list_of(values.text))
    generations: int = key(values.count)
    test_deals: int = key(values.count)
    """The number of deals for the tests after the search. The starting bot and the winner each play
    a quarter of them against the opponent."""
    duel_deals: int = key(values.count)
    """The number of deals on which the winner duels the starting bot."""

    @classmethod
    def load(cls, folder: Path) -> Self:
        with open_json(folder / FILE) as file:
            fields = Fields(read_json(file), N_("The tuning"))
            fields.check_format(FORMAT)
            duel, data = Plan.from_json(fields.get("duel", dict)), dict(fields.data)
            if fields.count("format") == 1:
                data["duel_deals"] = _duel_deals_of_format_1(folder, fields.count("test_deals"))
            return replace(cls.read(data), duel=duel)

    def following(self, folder: Path) -> Self:
        """Returns the plan to play in this folder. Raises BadInput if it holds another tuning."""
        if not (folder / FILE).exists():
            self._refuse_taken_names(folder)
            return self
        stored = self.load(folder)
        differences = self.duel.differences(stored.duel)
        if self.parameters != stored.parameters:
            differences.append(Message("it tunes {names}", names=", ".join(stored.parameters)))
        if self._budget() != stored._budget():
            differences.append(Message("its budget of games or deals differs"))
        if differences:
            raise BadInput(
                "{path} holds another tuning: {differences}. Choose a new folder.",
                path=folder,
                differences=Message.joined(differences, "; "),
            )
        return replace(self, duel_deals=stored.duel_deals)

    def _budget(self) -> tuple[int, int, int]:
        return self.duel.deals, self.generations, self.test_deals

    def _refuse_taken_names(self, folder: Path) -> None:
        for path in [*folder.glob("generation-*"), folder / DUEL_FOLDER, folder / AGAINST_FOLDER]:
            if path.exists():
                raise BadInput(
                    "{path} exists, and a tuning needs that name. Choose a new folder.", path=path
                )


def usual_duel_deals(test_deals: int) -> int:
    """Returns the deals for the final duel: what the games against the opponent leave over."""
    return test_deals - 2 * (test_deals // 4)


def _duel_deals_of_format_1(folder: Path, test_deals: int) -> int:
    """Finds `duel_deals` for a tuning of format 1, which did not store it.

    Those releases chose the number differently, so it is read from the duel's own plan if that
    exists.
    """
    duel = Folder(folder / DUEL_FOLDER)
    return duel.plan().deals if duel.plan_file.exists() else usual_duel_deals(test_deals)
