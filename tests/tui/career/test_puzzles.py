"""Progress in the puzzles."""

import shutil

import pytest

from cardhall.ai.analysis.puzzles import shipped_puzzles
from cardhall.engine import BadInput
from cardhall.engine.core.errors import NewerFormat
from cardhall.tui.career.puzzles import PuzzleProgress, change_progress, load_progress
from tests.support.paths import SAMPLES

FIRST, SECOND, THIRD, *_ = PUZZLES = shipped_puzzles("primo")


def test_only_a_first_try_moves_the_streak():
    progress = PuzzleProgress().after_solving(FIRST).after_solving(SECOND)
    assert progress.after_solving(FIRST).after_stumble(FIRST) == progress
    assert progress.next_unsolved(PUZZLES) == THIRD
    progress = progress.after_stumble(THIRD).after_solving(THIRD)
    assert (progress.streak, progress.best_streak) == (0, 2)
    assert list(progress.marks.values()) == ["flawless", "flawless", "solved"]


def test_the_sample_opens_and_keeps_its_count(home):
    shutil.copytree(SAMPLES / "puzzles-1", home / "puzzles")
    progress = load_progress("primo")
    assert (progress.streak, progress.best_streak) == (2, 4)
    assert progress.solved == 9


@pytest.mark.parametrize("damage", ['{"format": 1, "mar', '{"marks": 3}', "[]"])
def test_a_damaged_file_is_kept_and_harms_no_other(home, damage):
    change_progress("pharao", lambda now: now.after_solving(shipped_puzzles("pharao")[0]))
    (home / "puzzles" / "primo.json").write_text(damage)
    with pytest.raises(BadInput, match=r"primo\.json"):
        load_progress("primo")
    change_progress("primo", lambda now: now.after_solving(FIRST))
    assert load_progress("primo").streak == load_progress("pharao").streak == 1
    assert [each.read_text() for each in home.glob("puzzles/*unreadable*")] == [damage]


def test_the_progress_of_a_newer_cardhall_is_left_as_it_is(home):
    (home / "puzzles").mkdir()
    (file := home / "puzzles" / "primo.json").write_text('{"format": 2}')
    with pytest.raises(NewerFormat):
        change_progress("primo", lambda now: now.after_solving(FIRST))
    assert (list(home.glob("puzzles/*.json")), file.read_text()) == ([file], '{"format": 2}')
