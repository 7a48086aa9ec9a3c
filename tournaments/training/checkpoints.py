"""Stores a training run's checkpoints. Each is a file of weights that a bot can play with."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from zlib import crc32

from cardhall.ai.learning.files import parse_weights, read_weights
from cardhall.ai.learning.network import Network
from cardhall.ai.learning.training import Checkpoint
from cardhall.engine.core.errors import located
from cardhall.engine.core.fields import Fields
from cardhall.engine.core.messages import N_
from cardhall.tournaments.storage.overwriting import check_writable
from cardhall.tournaments.storage.writing import write_atomically


@dataclass(frozen=True)
class Checkpoints:
    """The checkpoint files of one training run.

    Their names have the run's game, length, seed and start, so different runs can share a folder.
    """

    folder: Path
    game: str
    games: int
    seed: int
    start: Network | None = None
    """The network that the run refines, or None if it starts from random weights."""

    def read(self) -> list[Checkpoint]:
        found = [self._read(str(path)) for path in self.folder.glob(self._name("*"))]
        return sorted(found, key=lambda checkpoint: checkpoint.games)

    def check_writable(self) -> None:
        """Raises BadInput now if no checkpoint could be written later."""
        check_writable(self.folder / self._name(self.games))

    def write(self, checkpoints: Sequence[Checkpoint]) -> None:
        """Writes the last of these checkpoints to its file, with the learning curve up to it."""
        write_atomically(self.folder / self._name(checkpoints[-1].games), self.text(checkpoints))

    def text(self, checkpoints: Sequence[Checkpoint]) -> str:
        weights = checkpoints[-1].network.to_json(self.game)
        return json.dumps(weights | {"seed": self.seed, "curve": curve(checkpoints)}) + "\n"

    def _name(self, played: object) -> str:
        run = f"{self.game}-seed-{self.seed}"
        if self.start:
            run += f"-from-{crc32(json.dumps(self.start.to_json(self.game)).encode()):08x}"
        return f"{run}-after-{played}-of-{self.games}.json"

    def _read(self, file: str) -> Checkpoint:
        content = read_weights(file)
        with located(file):
            data = parse_weights(content)
            network = Network.from_json(data, self.game)
            points = Fields(data, N_("The file of weights")).each("curve", dict)
            last = Fields(points[-1] if points else {}, N_("The learning curve"))
            games, evaluation_games = last.count("games", most=self.games), last.count("exams")
            return Checkpoint(games, network, evaluation_games, last.get("win_share", float))


def curve(checkpoints: Sequence[Checkpoint]) -> list[dict[str, float]]:
    return [
        {
            "games": checkpoint.games,
            "exams": checkpoint.evaluation_games,
            "win_share": round(checkpoint.win_share, 4),
        }
        for checkpoint in checkpoints
    ]
