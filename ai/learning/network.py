"""The neural network that values the end of a turn, and the format of its file."""

import math
import struct
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import chain
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from cardhall.ai.games import TACTICS
from cardhall.ai.learning.inputs import count_inputs
from cardhall.engine.core.errors import BadInput, NewerFormat, unknown
from cardhall.engine.core.fields import Fields
from cardhall.engine.core.messages import N_
from cardhall.engine.core.values import spell

FORMAT = 2
_FIRST_ENCODER = "master"
"""The encoder of every file of format 1, which names no encoder and has only one hidden layer."""
_OTHER_VERSION = N_(
    "These weights are for version {given} of their encoder, and Cardhall has version {version}."
)
_LAYERS = ("hidden", "second")
Array = NDArray[np.float32]

# On matrices this small, more BLAS threads only busy-wait, and take other workers' cores.
threadpool_limits(1, "blas")


@dataclass(frozen=True)
class Network:
    """A network of ReLU layers, with a linear skip connection from the inputs to the output.

    Its output is one logit, which the sigmoid turns into a value from 0 to 1.
    """

    encoder: str
    """The name of the encoder that makes this network's inputs."""
    layers: list[tuple[Array, Array]]
    """The hidden layers, each as its weights (indexed by input and unit) and its biases."""
    output: Array
    direct: Array
    """The weights of the skip connection."""
    bias: Array

    def arrays(self) -> list[Array]:
        return [*chain(*self.layers), self.output, self.direct, self.bias]

    def units(self, inputs: Array) -> list[Array]:
        """Runs the forward pass, and returns the inputs followed by each layer's activations."""
        found = [inputs]
        for weights, biases in self.layers:
            units = found[-1] @ weights
            units += biases
            found.append(np.maximum(units, 0, out=units))
        return found

    def logits(self, units: list[Array]) -> Array:
        return units[-1] @ self.output + units[0] @ self.direct + self.bias

    def evaluate(self, inputs: list[int]) -> list[float]:
        """Returns a value from 0 to 1 for each position, given their inputs in one flat list."""
        logits = self.logits(self.units(as_rows(inputs, len(self.direct))))
        values: list[float] = sigmoid(logits).tolist()
        return values

    def to_json(self, game: str) -> dict[str, object]:
        """Returns the content of the network's file. Stored tournaments identify weights by it.

        Training makes two hidden layers. A network with one was read from a file of format 1, and
        is written in that format again.
        """
        head: dict[str, object] = {"format": 1, "game": game}
        if len(self.layers) > 1:
            version = _encoders(game)[self.encoder].version
            head |= {"format": FORMAT, "encoder": self.encoder, "encoder_version": version}
        names = [name + part for name in _LAYERS[: len(self.layers)] for part in ("", "_bias")]
        arrays = zip([*names, "output", "direct", "bias"], self.arrays(), strict=True)
        return head | {
            name: [float(f"{weight:.5g}") for weight in array.flat] for name, array in arrays
        }

    @classmethod
    def from_json(cls, data: object, game: str) -> Self:
        given = Fields(data, N_("The file of weights"))
        given.check_format(FORMAT)
        if spell(given.get("game", str)) != game:
            raise BadInput(
                "These weights are for {given}, not {game}.",
                given=given.get("game", str),
                game=game,
            )
        has_two_layers = given.count("format") > 1
        encoder, is_older = (
            _read_encoder(given, game) if has_two_layers else (_FIRST_ENCODER, False)
        )
        needed = count_inputs(game, encoder)
        inputs = width = min(needed, len(given.get("direct", list))) if is_older else needed
        layers = []
        for name in _LAYERS if has_two_layers else _LAYERS[:1]:
            units = len(given.get(f"{name}_bias", list))
            layers.append((_read(given, name, width, units), _read(given, f"{name}_bias", units)))
            width = units
        output, direct = _read(given, "output", width), _read(given, "direct", inputs)
        # The inputs that a later version of the encoder has added get the weight 0.
        layers[0] = np.pad(layers[0][0], ((0, needed - inputs), (0, 0))), layers[0][1]
        direct = np.pad(direct, (0, needed - inputs))
        return cls(encoder, layers, output, direct, _read(given, "bias", 1))


def _encoders(game: str) -> Mapping[str, Any]:
    return TACTICS[game].required_training().encoders


def _read_encoder(given: Fields, game: str) -> tuple[str, bool]:
    """Returns the name of a file's encoder, and whether the file is for an older version of it."""
    name, version = given.get("encoder", str), given.count("encoder_version")
    if name not in _encoders(game):
        raise unknown("Unknown encoder {name!r}.", name, _encoders(game))
    current = _encoders(game)[name].version
    if not 1 <= version <= current:
        kind = NewerFormat if version > current else BadInput
        raise kind(_OTHER_VERSION, given=version, version=current)
    return name, version < current


def _read(given: Fields, name: str, *shape: int) -> Array:
    with np.errstate(over="ignore"):
        array = np.array(given.each(name, float, math.prod(shape)), np.float32).reshape(shape)
    if not np.isfinite(array).all():
        raise BadInput("Every weight must be a finite number.")
    return array


def as_rows(inputs: list[int], width: int) -> Array:
    """Converts a flat list of inputs to a matrix with one row of `width` for each position."""
    packed = struct.pack(f"{len(inputs)}i", *inputs)  # this is three times as fast as np.array
    return np.frombuffer(packed, np.intc).astype(np.float32).reshape(-1, width)


def sigmoid(logits: Array) -> NDArray[np.float64]:
    """Maps logits to values from 0 to 1.

    It uses double precision, so that the moves in a lost game do not all round to the same value.
    """
    odds: NDArray[np.float64] = np.exp(np.minimum(logits, 200), dtype=np.float64)
    return odds / (1 + odds)
