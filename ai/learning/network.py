"""The learned value of a turn's end: a small network, and its file."""

import struct
from dataclasses import dataclass, fields
from typing import Self

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from cardhall.engine.core.errors import BadInput
from cardhall.engine.core.fields import Fields
from cardhall.engine.core.messages import N_

FORMAT = 1
Array = NDArray[np.float32]

# On matrices this small, more threads only spin, and take the cores of other workers.
threadpool_limits(1, "blas")


@dataclass(frozen=True)
class Network:
    """One hidden layer, beside a direct path from the inputs. Its output is a logit."""

    hidden: Array
    """By input and unit."""
    hidden_bias: Array
    output: Array
    direct: Array
    bias: Array

    def arrays(self) -> list[Array]:
        return [getattr(self, each.name) for each in fields(self)]

    def units(self, inputs: Array) -> Array:
        return np.maximum(inputs @ self.hidden + self.hidden_bias, 0)

    def logits(self, inputs: Array, units: Array | None = None) -> Array:
        units = self.units(inputs) if units is None else units
        return units @ self.output + inputs @ self.direct + self.bias

    def evaluate(self, inputs: list[int]) -> list[float]:
        values: list[float] = squash(self.logits(as_rows(inputs, len(self.direct)))).tolist()
        return values

    def to_json(self, game: str) -> dict[str, object]:
        arrays = {
            each.name: [float(f"{weight:.5g}") for weight in getattr(self, each.name).flat]
            for each in fields(self)
        }
        return {"format": FORMAT, "game": game, **arrays}

    @classmethod
    def from_json(cls, data: object, game: str, inputs: int) -> Self:
        given = Fields(data, N_("The file of weights"))
        given.check_format(FORMAT)
        if given.get("game", str) != game:
            raise BadInput(
                "These weights are for {given}, not {game}.",
                given=given.get("game", str),
                game=game,
            )
        units = len(given.get("output", list))
        shapes = [(inputs, units), (units,), (units,), (inputs,), (1,)]
        arrays = []
        for each, shape in zip(fields(cls), shapes, strict=True):
            weights = given.each(each.name, float, int(np.prod(shape)))
            arrays.append(np.array(weights, np.float32).reshape(shape))
        if not all(np.isfinite(array).all() for array in arrays):
            raise BadInput("Every weight must be a finite number.")
        return cls(*arrays)


def as_rows(inputs: list[int], width: int) -> Array:
    packed = struct.pack(f"{len(inputs)}i", *inputs)  # thrice as fast as np.array
    return np.frombuffer(packed, np.intc).astype(np.float32).reshape(-1, width)


def squash(logits: Array) -> NDArray[np.float64]:
    """From 0 to 1, and in double precision, so that a lost game still has better moves."""
    odds: NDArray[np.float64] = np.exp(np.minimum(logits, 200), dtype=np.float64)
    return odds / (1 + odds)
