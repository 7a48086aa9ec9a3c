"""Formats the plain-text diagram that `str(view)` and `str(state)` show to a programmer."""

from collections.abc import Iterable, Sequence


def spread(cards: Iterable[object]) -> str:
    """Writes cards with spaces between them, or a dash if there are none."""
    return " ".join(map(str, cards)) or "-"


def labelled_lines(heading: str, lines: Sequence[tuple[str, str]]) -> str:
    """Writes a heading, and under it each label with its text, in two aligned columns."""
    width = max(len(label) for label, _ in lines)
    return "\n".join([heading, *(f"{label:<{width}}  {text}" for label, text in lines)])
