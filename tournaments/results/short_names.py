"""Shortens long names so that they still differ from each other."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import count

Measure = Callable[[str], float]
"""A function that returns the width of a text, in any unit."""

_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+|[^\W\d_]+")
"""A word of a name, such as each of the four in `teamBlue_anna17`."""


def short_names(names: Iterable[str], width: float, measure: Measure = len) -> dict[str, str]:
    """Returns a label for each name that is at most `width` wide, and unlike every other label.

    A name that is too long keeps the words in which it differs from the others, and as much of its
    start and end as fits. If there is no room even for the differences, the labels are numbered.
    """
    names = list(dict.fromkeys(names))
    prefixes = Counter(name[:length] for name in names for length in range(len(name) + 1))
    labels = {name: name for name in names if measure(name) <= width}
    too_long = [name for name in names if name not in labels]
    for name in too_long:
        labels[name] = _shortened(name, _by_importance(name, prefixes), width, measure)

    uses, numbers = Counter(labels.values()), count(1)
    for name in [name for name in too_long if uses[labels[name]] > 1]:
        while uses[labels[name]]:
            number = f"#{next(numbers)}"
            start = _shortened(name, range(len(name)), width - measure(number), measure)
            labels[name] = start + number
    return labels


def _by_importance(name: str, prefixes: Counter[str]) -> Iterator[int]:
    """Yields the indexes of a name's characters, the most telling first. Some come twice.

    `prefixes` counts the names that start with each text.
    """
    forks = [
        index
        for index in reversed(range(1, len(name)))
        if prefixes[name[: index + 1]] < prefixes[name[:index]]
    ]
    yield from (fork for fork in forks if not name[fork].isspace())
    words = [range(*word.span()) for word in _WORD.finditer(name)]
    for fork in forks:
        word = next((word for word in words if word.stop > fork), ())
        yield from sorted(word, key=lambda index: abs(index - fork))
    # The start gets two characters for each one of the end.
    yield from sorted(range(len(name)), key=lambda index: min(index, 2 * (len(name) - index) - 0.5))


def _shortened(name: str, indexes: Iterable[int], width: float, measure: Measure) -> str:
    """Keeps the characters of a name at `indexes`, in that order, until the next does not fit."""
    label, kept = "", set[int]()
    for index in indexes:
        kept.add(index)
        if measure(longer := _with_gaps(name, sorted(kept))) > width:
            break
        label = longer
    return label


def _with_gaps(name: str, kept: Sequence[int]) -> str:
    """Writes the characters at the indexes `kept`, and an ellipsis for each gap of two or more."""
    text, position = "", 0
    for index in [*kept, len(name)]:
        gap = name[position:index]
        text += ("…" if len(gap) > 1 else gap) + name[index : index + 1]
        position = index + 1
    return text
