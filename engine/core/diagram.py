"""A position as plain text, for a programmer: `str(view)` and `str(state)`."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cardhall.engine.core.protocol import View

Cards = Sequence[object]


def spread(cards: Iterable[object]) -> str:
    return " ".join(map(str, cards)) or "-"


def draw(view: "View", hands: Sequence[Cards], face_down: Mapping[int | None, Cards]) -> str:
    """`hands` has the known cards by seat, and `face_down` is as in `State.face_down`."""
    lines = list(view._draw_table().items())
    if None in face_down:
        lines.append(("face down", spread(face_down[None])))
    for seat, hand in enumerate(hands):
        unknown = ["?"] * (view.hand_sizes[seat] - len(hand))
        lines.append((f"seat {seat}", spread([*hand, *unknown])))
        lines += [(f"  {label}", text) for label, text in view._draw_seat(seat).items()]
        if seat in face_down:
            lines.append(("  face down", spread(face_down[seat])))
    width = max(len(label) for label, _ in lines)
    return "\n".join([_heading(view), *(f"{label:<{width}}  {text}" for label, text in lines)])


def _heading(view: "View") -> str:
    if view.outcome:
        winners = " and ".join(f"seat {seat}" for seat in view.outcome.winners)
        return f"{view.game}: won by {winners}, with scores {spread(view.outcome.scores)}"
    out_of_turn = "" if view.to_move == view.turn else f", in the turn of seat {view.turn}"
    return f"{view.game}: seat {view.to_move} to move{out_of_turn}"
