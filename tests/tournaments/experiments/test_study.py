import csv
import shutil
from statistics import fmean

import pytest

from cardhall.engine import Record
from tests.support.paths import SAMPLES
from tests.support.runs import logged

QUICK = "--skill greedy,random --deals 6"


def test_each_deal_is_played_once_for_each_setting(cardhall, tmp_path):
    command = f"study primo --vary colours=any,Same {QUICK} --json --out"
    result = cardhall(command, tmp_path)
    assert [row["values"] for row in result["rows"]] == [{"colours": "any"}, {"colours": "same"}]
    seeds = []
    for row in result["rows"]:
        colours = row["values"]["colours"]
        games = logged(tmp_path / f"colours={colours}" / "self-play").values()
        records = [Record.from_json(each) for each in games]
        seeds.append(sorted(each.seed for each in records))
        assert {each.rules["colours"] for each in records} == {colours}
        shares = [fmean(each.outcome.share(seat) for each in records) for seat in (0, 1)]
        assert row["seat_win_share"] == pytest.approx(shares)
        assert row["mean_turns"] == pytest.approx(fmean(map(turns_of, records)))
        went_out = fmean(0 in each.outcome.scores for each in records)
        assert row["endings"].get("went out", 0) == went_out
        assert all(high - low > 0.3 for low, high in row["seat_win_share_intervals"])  # of six
        assert row["skill_win_share"] > row["par"]
    assert seeds[0] == seeds[1]
    assert len(set(seeds[0])) == 6
    assert cardhall(command, tmp_path) == result
    assert "seed is 1 there" in cardhall(command, tmp_path, "--seed 2", status=2).stderr


def turns_of(record):
    state, turns = record.opening(), 1
    for action in record.actions:
        before = state.turn
        state.apply(state.parse(action))
        turns += state.turn != before
    return turns


@pytest.mark.slow
def test_the_seats_and_the_preset_can_vary(cardhall, tmp_path):
    command = f"study pharao --vary seats=2,3 --vary preset=full {QUICK} --out"
    printed = cardhall(command, tmp_path).stdout
    for answer in ("The edge of each seat", "The length", "Leader held on", "How much skill"):
        assert answer in printed
    rows = list(csv.DictReader((tmp_path / "study.csv").read_text("utf-8-sig").splitlines()))
    assert [bool(row["seat_2_win_share"]) for row in rows] == [False, True]
    [game, *_] = logged(tmp_path / "seats=3,preset=full" / "self-play").values()
    assert game["rules"]["trading"]


def test_the_stored_sample_resumes_and_its_parts_open_as_tournaments(cardhall, tmp_path):
    folder = shutil.copytree(SAMPLES / "study-2", tmp_path / "study")
    part = folder / "jam=end" / "self-play"
    before = logged(part)
    cardhall("study primo --vary jam=end --skill greedy,random --deals 3 --out", folder)
    assert before.items() < logged(part).items()
    assert cardhall("results --json", part)["games"] == 3
    cardhall("export --html", part)
    assert f"such as {part}." in cardhall("results", folder, status=2).stderr


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--vary color=any", "Did you mean 'colours'"),
        ("--vary jam=never", "one of clear, end"),
        ("--vary seats=2,9", "2 to 6 seats"),
        ("--vary seats=many", "2 to 6 seats"),
        ("--vary preset=ful", "Did you mean 'full'"),
        ("--vary jam=end --skill greedy", "A,B"),
    ],
)
def test_a_bad_study_is_refused_before_it_has_a_folder(cardhall, home, words, cause):
    assert cause in cardhall("study primo", words, status=2).stderr
    assert list(home.iterdir()) == []
