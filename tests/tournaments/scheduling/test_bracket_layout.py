"""The layout that the bracket has both in the terminal and on the web page."""

from types import SimpleNamespace

import pytest

from cardhall.tournaments.scheduling.bracket_layout import box_tops, in_tree_order


@pytest.mark.parametrize(
    ("heights", "column_height", "tops"),
    [([4], 10, [3]), ([4, 6], 18, [2, 10]), ([4, 6], 10, [0, 4]), ([4, 6], 5, [0, 4])],
)
def test_boxes_share_the_spare_room_and_never_overlap(heights, column_height, tops):
    assert box_tops(heights, column_height) == tops


def test_ties_are_ordered_like_the_ties_that_they_feed():
    lines = [[[0, 7], [1, 6], [2, 5], [3, 4]], [[0, 3], [1, 2]], [[0, 1]]]
    rounds = [[SimpleNamespace(lines=tie) for tie in ties] for ties in lines]
    assert [tie.lines for tie in in_tree_order(rounds)[0]] == [[0, 7], [3, 4], [1, 6], [2, 5]]
