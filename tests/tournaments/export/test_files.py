import csv
import re
from collections import Counter

from markdown_it import MarkdownIt

from tests.support.paths import SAMPLES
from tests.support.results import made_up_folder, plan_for
from tests.support.runs import logged

NAMES = ["=1+1", "[bold]x", "<b>a|*b*", "_a_b_"]


def test_names_stay_text_in_the_terminal_and_in_both_formats(cardhall, home, tmp_path):
    (home / "config.toml").write_text(
        "".join(f'[bots."{n}"]\nstrategy = "greedy"\n' for n in NAMES)
    )
    printed = cardhall(
        f"tournament primo --bots {','.join(NAMES)} --deals 1 --out", tmp_path
    ).stdout
    assert all(name in printed for name in NAMES)
    cardhall("export", tmp_path)

    def rows(name):
        return list(csv.DictReader((tmp_path / name).read_text(encoding="utf-8-sig").splitlines()))

    assert {row["bot"] for row in rows("standings.csv")} == {"'=1+1", *NAMES[1:]}
    games = rows("games.csv")
    assert len(games) == 12
    # A minus sign is no formula.
    assert min(int(game["score_0"]) + int(game["score_1"]) for game in games) < 0

    for name in ("standings.md", "games.md"):
        tokens = MarkdownIt().enable("table").parse((tmp_path / name).read_text(encoding="utf-8"))
        cells = [token.children for token in tokens if token.type == "inline" and token.children]
        assert {child.type for cell in cells for child in cell} == {"text"}
        assert set(NAMES) <= {cell[0].content for cell in cells}


def read(path, **dialect):
    return list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines(), **dialect))


def test_each_seat_of_each_game_has_a_row_with_the_games_length(cardhall, tmp_path):
    cardhall("export", SAMPLES / "tournament-1", "--seeds --out", tmp_path)
    rows, games = read(tmp_path / "seats.csv"), logged(SAMPLES / "tournament-1")
    assert len(rows) == 2 * len(games)
    for row in rows:
        game, seat = games[row["id"]], int(row["seat"])
        assert (row["bot"], int(row["seed"])) == (game["players"][seat], game["seed"])
        assert int(row["score"]) == game["outcome"]["scores"][seat]
        ends = sum(each.split()[0] in ("end", "exchange") for each in game["actions"])
        assert int(row["turns"]) == ends + 1  # the winner goes out in the middle of a turn


def test_a_decimal_comma_changes_only_the_signs(cardhall, tmp_path):
    folder = made_up_folder(tmp_path, plan_for(["v1.5", "a;b", "c"], deals=2)).path
    cardhall("export", folder)
    plain = read(folder / "standings.csv")
    cardhall("export --decimal-comma", folder)
    german = read(folder / "standings.csv", delimiter=";")
    assert [row.pop("bot") for row in german] == [row.pop("bot") for row in plain]
    assert german == [{k: v.replace(".", ",") for k, v in row.items()} for row in plain] != plain


def test_the_markdown_has_the_cross_table_and_the_settings(cardhall, tmp_path):
    cardhall("export", SAMPLES / "tournament-1", "--out", tmp_path)
    text = (tmp_path / "standings.md").read_text(encoding="utf-8")
    assert "| bot | hasty | greedy | random |" in text
    assert "| random | 0% of 4 | 0% of 4 |  |" in text
    assert "| Deals in a group | 2 for each table, played from every seat |" in text
    assert "Positions searched (max_nodes) = 40" in text


def test_every_export_of_an_unfinished_run_says_so_until_it_has_finished(cardhall, tmp_path):
    plan, out = plan_for(3, kind="knockout"), tmp_path / "out"
    for games, unfinished in ((5, True), (None, False)):
        run = made_up_folder(tmp_path / f"after-{games}", plan, games).path
        cardhall("export --html --out", out, run)
        texts = [file.read_text("utf-8") for file in out.iterdir()]
        says = [bool(re.search(r"unfinished(:|, with) 5 of 8 games", text)) for text in texts]
        assert says == [unfinished] * 8
    assert {row["status"] for row in read(out / "games.csv")} == {"finished"}


def test_the_tables_of_a_knockout_show_what_decided_and_in_which_stage(cardhall, tmp_path):
    command = "tournament primo --kind knockout --bots greedy,easy --deals 1 --tie-deals 2 --out"
    [[final]] = cardhall(command, tmp_path, "--json")["bracket"]
    cardhall("export --html", tmp_path)
    rows = read(tmp_path / "bracket.csv")
    assert [(row["stage"], row["bot"], row["advances"], row["tie_break"]) for row in rows] == [
        ("Group 1", "greedy", "yes", "entry"),
        ("Group 1", "easy", "yes", ""),
        ("Final", "greedy", "yes", "seeding"),
        ("Final", "easy", "no", ""),
    ]
    assert float(rows[2]["mean_score"]) == final["placings"][0]["mean_score"]
    pairings = {(row["stage"], row["games"]) for row in read(tmp_path / "pairings.csv")}
    assert pairings == {("Group 1", "2"), ("Knock-out rounds", "4")}
    assert Counter(row["stage"] for row in read(tmp_path / "games.csv")) == {
        "Group 1": 2,
        "Final": 4,
    }
    for name in ("standings.md", "report.html"):
        text = (tmp_path / name).read_text("utf-8")
        assert re.search(r"greedy equals easy .*, and was seeded higher", text)
