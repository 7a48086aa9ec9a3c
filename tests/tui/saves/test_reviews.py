"""Reviews on disk, and the mistakes in them that come back as puzzles."""

import shutil
from dataclasses import replace

import pytest

from cardhall.engine import BadInput
from cardhall.tournaments.storage.paths import reviews_dir
from cardhall.tui.saves.reviews import StoredReview, name_of, own_reviews
from cardhall.tui.saves.sitting import now
from cardhall.tui.screens.puzzles.series import own_mistakes
from tests.support.paths import SAMPLES

SAMPLE = SAMPLES / "review-1-primo.json"


def keep(review):
    review.save(path := reviews_dir() / f"{name_of(review.record, review.seat)}.json")
    return path


def test_the_sample_opens_whole_and_is_written_as_it_was_read():
    review = StoredReview.load(SAMPLE)
    [turn], account = review.reviews()
    assert list(map(str, turn.worst.better)) == ["play 8y A", "play 7y A"]
    assert (turn.worst.reason.idea, account) == ("plan", None)
    assert StoredReview.load(keep(review)) == review


def test_a_review_of_another_game_is_refused():
    review = StoredReview.load(SAMPLE)
    with pytest.raises(BadInput, match="does not fit"):
        replace(review, turns=[[replace(review.turns[0][0], step=9)]]).reviews()


def test_a_damaged_file_is_skipped_and_a_newer_one_is_not_overwritten():
    review = StoredReview.load(SAMPLE)
    keep(review).write_text('{"format": 2}')
    (reviews_dir() / "primo-damaged.json").write_text("{")
    shutil.copy(SAMPLE, reviews_dir() / "primo-whole.json")
    assert keep(review).read_text() == '{"format": 2}'
    assert [name for name, _ in own_reviews(reviews_dir(), "primo")] == ["primo-whole"]


@pytest.mark.parametrize(
    ("is_from_today", "is_own", "due_and_waiting"),
    [(False, True, (1, 0)), (True, True, (0, 1)), (False, False, (0, 0))],
)
def test_an_own_mistake_is_due_from_the_next_day(is_from_today, is_own, due_and_waiting):
    made = now() if is_from_today else now().replace(year=2020, month=1)
    keep(replace(StoredReview.load(SAMPLE), made=made, is_own=is_own))
    due, waiting = own_mistakes("primo")
    assert (len(due), waiting) == due_and_waiting
