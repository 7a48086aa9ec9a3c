"""The signs and names with which the coach's verdicts are shown."""

from typing import NamedTuple

from cardhall.ai.analysis.judge import Verdict
from cardhall.engine.core.messages import N_


class Mark(NamedTuple):
    """The sign and the name with which a verdict is shown."""

    sign: str
    name: str


MARKS = {
    Verdict.BEST: Mark("★", N_("Best")),
    Verdict.FINE: Mark("○", N_("Fine")),
    Verdict.MISTAKE: Mark("?", N_("Mistake")),
    Verdict.BLUNDER: Mark("×", N_("Blunder")),
}
