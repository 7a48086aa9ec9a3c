"""The report has what it takes to check a ranking: tie-breaks, numbers of games and settings."""

from dataclasses import replace

import pytest

from cardhall.engine.games import GAMES
from cardhall.tournaments.results.report import report
from cardhall.tournaments.results.settings import setting_lines
from tests.support.results import level_wins, lowest_wins, plan_for, simulate


def told(tie_breaks):
    return [str(tie_break.message) for tie_break in tie_breaks]


def test_equal_wins_in_a_league_are_decided_by_scores_with_enough_decimals():
    def score(game):
        return [0, -6 if (game.deal, game.entrants[1]) == (0, 0) else -5]

    result = report(simulate(plan_for(2, deals=50), score))
    assert told(result.tie_breaks) == [
        "Place 1: bot1 wins as often as bot0, and has the better mean score: -2.5 against -2.51."
    ]
    assert result.to_json()["tie_breaks"] == [
        {
            "where": "Place 1",
            "ahead": "bot1",
            "behind": "bot0",
            "by": "mean_score",
            "figures": (-2.5, -2.51),
        }
    ]


def test_a_knockout_explains_its_groups_its_ties_and_its_places():
    result = report(simulate(plan_for(4, kind="knockout", groups=2, advance=2), level_wins))
    better = "wins as often as bot{}, and has the better mean score: {} against {}.".format
    assert [told(stage.tie_breaks) for stage in result.stages] == [
        [f"Group 1: bot0 {better(3, -0.5, -2.0)}"],
        [f"Group 2: bot1 {better(2, -1.0, -1.5)}"],
        [f"Tie 1.1: bot0 {better(3, -0.5, -2.0)}"],
        [f"Tie 1.2: bot1 {better(2, -1.0, -1.5)}"],
        [f"Final: bot0 {better(1, -0.5, -1.0)}"],
    ]
    assert told(result.tie_breaks) == [
        f"Place 3, by Tie 1.2 and Tie 1.1: bot2 {better(3, -1.5, -2.0)}"
    ]
    [final] = result.to_json()["bracket"][-1]
    figures = [(each["wins"], each["games"], each["mean_score"]) for each in final["placings"]]
    assert figures == [(1, 2, -0.5), (1, 2, -1)]


def test_equal_scores_name_the_order_that_decided():
    plan = plan_for(6, kind="knockout", groups=2, advance=2)
    result = report(simulate(plan, lambda game: [0, -4]))
    decided = {str(stage.name): {each.by for each in stage.tie_breaks} for stage in result.stages}
    assert (decided["Group 1"], decided["Final"]) == ({"entry"}, {"seeding"})
    assert [(each.ahead, each.behind, each.by) for each in result.tie_breaks] == [
        ("bot3", "bot2", "bracket"),
        ("bot4", "bot5", "entry"),
    ]


@pytest.mark.parametrize("kind", ["round-robin", "knockout"])
@pytest.mark.parametrize(("score", "games"), [(lowest_wins, None), (level_wins, 4)])
def test_there_is_no_tie_break_without_equal_wins_or_before_the_end(kind, score, games):
    result = report(simulate(plan_for(3, kind=kind), score, games))
    assert result.standings
    assert not result.tie_breaks
    assert not any(stage.tie_breaks for stage in result.stages)


def test_a_pairing_has_its_group_games_and_its_knockout_games_apart():
    def score(game):
        in_the_group = game.deal < 2
        return [-each if in_the_group else each for each in game.entrants]

    plan = plan_for(3, kind="knockout", advance=2, deals=2, tie_deals=3)
    document = report(simulate(plan, score)).to_json()
    assert [
        (each["stage"], each["games"], each["ahead"])
        for each in document["pairings"]
        if (each["bot"], each["opponent"]) == ("bot0", "bot1")
    ] == [("Group 1", 4, 1), ("Knock-out rounds", 6, 0)]
    assert document["cross_table"][1][0] == 0.4


def test_a_game_counts_once_for_a_pairing_however_many_seats_a_bot_fills():
    result = report(simulate(plan_for(2, kind="duel", seats=4, deals=2), lowest_wins))
    assert result.cross_tables[0].pairs == {(0, 1): (8, 1), (1, 0): (8, 0)}


def words_of(plan):
    return {str(line.label): str(line.value) for line in setting_lines(plan, None)}


def test_the_settings_are_in_words():
    rules = dict(GAMES["pharao"].rules.read({"trading": True}))
    plan = replace(plan_for(4, kind="knockout", deals=2, tie_deals=3), game="pharao", rules=rules)
    assert words_of(plan).items() >= {
        ("Format", "Groups and knock-out"),
        ("Go through", "the best 2 of each group"),
        ("Deals in a tie", "3 for each table, played from every seat"),
        ("Time limit", "60 s for each action"),
        ("Trading", "yes"),
        ("A Thief rolls a die", "no"),
    }
    duel = words_of(plan_for(2, kind="duel", sprt=True, deals=1000))
    assert duel["Deals"] == "up to 1,000, each played from every seat"
    assert "whether bot0 wins at par or 5.0% above it" in duel["Early stop"]
