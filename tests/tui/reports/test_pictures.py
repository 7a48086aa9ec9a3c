"""The pictures of results that the app and the command line share."""

import re
from functools import partial

import pytest
from textual.geometry import Offset

from cardhall.tournaments.results.games import list_games, list_rounds
from cardhall.tournaments.results.report import report
from cardhall.tui.cli.printing import setting_columns
from cardhall.tui.drawing.canvas import Canvas
from cardhall.tui.drawing.heat_map import HeatMap
from cardhall.tui.drawing.sheet import Cell
from cardhall.tui.drawing.themes import PALETTES, Appearance
from cardhall.tui.reports.bracket import paint_bracket
from cardhall.tui.reports.cross_tables import paint_cross_tables
from cardhall.tui.reports.games import paint_games
from cardhall.tui.reports.rounds import paint_rounds
from cardhall.tui.reports.standings import paint_standings
from cardhall.tui.reports.tables import paint_details
from tests.support.canvases import text_on
from tests.support.colours import contrast
from tests.support.results import level_wins, lowest_wins, plan_for, simulate


def drawn(picture, size=(80, 40), down=0):
    canvas = Canvas(*size, Appearance(lines=True))
    picture(canvas, Offset(0, down))
    return text_on(canvas)


@pytest.mark.parametrize("page", ["standings", "bracket", "cross", "rounds", "games", "details"])
def test_long_names_keep_the_word_in_which_they_differ(page):
    people = ("anna", "bert", "cleo", "dora")
    names = [f"the_blue_team_of_class_9b_{who}_final_version" for who in people]
    progress = simulate(plan_for([*names, "x", "y"], kind="knockout", groups=3), lowest_wins)
    result, plan = report(progress), progress.plan
    picture = {
        "standings": partial(paint_standings, result, {}),
        "bracket": partial(paint_bracket, result),
        "cross": partial(paint_cross_tables, result),
        "rounds": partial(paint_rounds, plan, list(list_rounds(progress))),
        "games": partial(paint_games, plan, list_games(progress, result), 0),
        "details": partial(paint_details, result),
    }[page]
    labels = re.findall(r"\S*…\S*", drawn(picture))
    words = {"".join(re.findall("|".join(people), label)) for label in labels}
    assert words == set(people)


def test_long_values_of_a_sweep_stay_distinct():
    paths = [f"runs/of/last/week/{run}/checkpoints/weights.json" for run in ("deep", "wide")]
    [column] = setting_columns([{"weights": path} for path in paths])
    assert ["deep" in cell for cell in column.cells] == [True, False]


def test_the_scores_that_decided_are_shown_under_the_standings_and_the_bracket():
    reason = "bot0 wins as often as bot1, and has the better mean score: -0.5 against -1.0."
    league = report(simulate(plan_for(2), level_wins))
    assert f"Place 1: {reason}" in drawn(partial(paint_standings, league, {}), (100, 20))
    knockout = report(simulate(plan_for(2, kind="knockout"), level_wins))
    assert f"Final: {reason}" in drawn(partial(paint_bracket, knockout), (100, 20))


def test_each_part_of_a_knockout_has_a_cross_table_with_its_number_of_games():
    plan = plan_for(4, kind="knockout", deals=2, tie_deals=3)
    picture = partial(paint_cross_tables, report(simulate(plan, lowest_wins)))
    captions = re.findall(r"(?m)^(.+) · How often .* in (\d+) games", drawn(picture))
    assert captions == [("Group 1", "4"), ("Knock-out rounds", "6")]
    scrolled = drawn(picture, (80, 8), down=2)
    assert scrolled.startswith("Group 1 · ")
    assert re.findall(r"(?m)^(bot\d) ", scrolled) == ["bot2", "bot3"]


def test_pairings_with_different_numbers_of_games_show_them_in_their_cells():
    progress = simulate(plan_for(3, deals=2), lowest_wins, games=8)
    counts = re.findall(r"of (\d+)", drawn(partial(paint_cross_tables, report(progress))))
    assert sorted(counts) == ["2", "2", "2", "2", "4", "4"]
    assert "4 of 4" in drawn(partial(paint_rounds, progress.plan, list(list_rounds(progress))))


@pytest.mark.parametrize("palette", PALETTES)
def test_a_heat_map_can_be_read_in_every_theme(palette):
    canvas, shares = Canvas(80, 4, Appearance(PALETTES[palette])), [n / 10 for n in range(11)]
    HeatMap("Wins", [Cell("a")], [Cell("b")] * 11, [shares]).paint(canvas, Offset())
    styles = [segment.style for segment in canvas.line(3) if "%" in segment.text]
    assert len(styles) == 11
    assert min(contrast(style.color.triplet, style.bgcolor.triplet) for style in styles) >= 4.5
