"""Games as data: the public reader, a record's steps, and decisions.csv."""

import pandas as pd
import pytest

from cardhall.engine import BadInput
from cardhall.tournaments import read_records
from tests.support.paths import SAMPLES


@pytest.mark.parametrize("game", ["primo", "pharao"])
def test_each_row_agrees_with_the_state_in_which_its_action_was_chosen(cardhall, tmp_path, game):
    cardhall("duel", game, "student greedy --deals 1 --out", tmp_path)
    assert (
        str(tmp_path / "decisions.csv") in cardhall("export --decisions --json", tmp_path)["files"]
    )
    table = pd.read_csv(tmp_path / "decisions.csv", dtype={"hand": str}, keep_default_na=False)
    for record in read_records(tmp_path):
        rows = table[table.id == record.extra["id"]]
        assert list(rows.action) == record.actions == [str(step.action) for step in record.steps()]
        assert rows.turn.max() + 1 == sum(map(len, record.extra["turn_ms"]))
        for row, step in list(zip(rows.itertuples(), record.steps(), strict=True))[::17]:
            state = record.state_at(row.step)
            assert (step.number, step.view) == (row.step, state.view(state.to_move))
            assert (row.bot, row.share) == (
                record.players[row.seat],
                record.outcome.share(row.seat),
            )
            assert row.hand == state.position()["hands"][state.to_move]
            own = row.points if game == "pharao" else -row.cards_left
            assert own == state.scores()[row.seat]


def test_a_stand_ins_actions_are_marked_and_its_turns_count(cardhall, own_bot, tmp_path):
    own_bot("crash", "return view.legal_actions()[0] if view.phase == 'start' else 1 / 0")
    cardhall("duel pharao crash greedy --deals 1 --out", run := tmp_path / "run")
    cardhall("export --decisions", run)
    table = pd.read_csv(run / "decisions.csv")
    assert not table[table.bot == "greedy"].stand_in.any()
    for _id, rows in table[table.bot == "crash"].groupby("id"):
        assert list(rows.stand_in) == [0] + [1] * (len(rows) - 1)
    turns = pd.read_csv(run / "seats.csv").groupby("id").turns.first()
    assert turns.equals(table.groupby("id").turn.nunique())


def test_only_the_games_that_count_after_an_update_are_read(cardhall, tmp_path):
    cardhall("tournament primo --bots greedy,student,easy --deals 1 --out", tmp_path)
    cardhall("tournament primo --bots greedy,student --deals 1 --update --out", tmp_path)
    assert [set(record.players) for record in read_records(tmp_path)] == [{"greedy", "student"}] * 2


def test_secret_deals_are_shown_only_when_asked(cardhall, own_bot, tmp_path):
    own_bot("my")
    cardhall("tournament primo --bots my,greedy --deals 1 --out", run := tmp_path / "run")
    assert "--seeds" in cardhall("export --decisions", run, status=2).stderr
    assert not list(run.glob("*.csv"))
    cardhall("export --decisions --seeds", run)
    assert "secret deals. Move it." in cardhall("export", run, status=2).stderr


def test_a_released_folder_is_read_and_any_other_is_refused_at_once(tmp_path):
    assert all(record.replay().outcome for record in read_records(str(SAMPLES / "tournament-1")))
    assert next(read_records(SAMPLES / "tournament-1")).game
    with pytest.raises(BadInput, match=r"tournament\.json"):
        read_records(tmp_path)
