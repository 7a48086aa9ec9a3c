from itertools import product

import pytest
from rich.cells import cell_len

from cardhall.tournaments.results.short_names import short_names

FAMILIES = [
    [f"team_{colour}_{who}_bot" for colour, who in product(["blue", "red"], ["anna", "bert"])],
    [f"student_number_{number}_final" for number in range(120)],
    ["lookahead_deep", "lookahead_deep (2)", "look…", "lookahead"],
    ["王" * 8 + middle + "王" * 8 for middle in "一二三"],
    ["a" * length for length in range(1, 40)],
    ["x" * 30 + "1", "x" * 30 + "2", "#1", "x…#2", "xxx…1"],
]


@pytest.mark.parametrize("names", FAMILIES)
def test_labels_fit_and_differ_at_every_width(names):
    for width in range(4, 32):
        labels = short_names(names, width, cell_len)
        assert len(set(labels.values())) == len(names)
        assert max(map(cell_len, labels.values())) <= width
        assert all(labels[name] == name for name in names if cell_len(name) <= width)


@pytest.mark.parametrize(
    ("width", "expected"),
    [
        (13, {"team_blue_anna_bot": "team_…anna…ot", "team_blue_bert_bot": "team_…bert…ot"}),
        (8, {"TeamBlueAnnaBot": "Te…Anna…", "TeamBlueAnneBot": "Te…Anne…"}),
        (11, {"student_number_17": "student…_17", "greedy": "greedy"}),
    ],
)
def test_a_label_keeps_the_word_that_differs_and_then_both_ends(width, expected):
    assert short_names(expected, width) == expected
