import csv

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
    cardhall("export", SAMPLES / "tournament-1", "--out", tmp_path)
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
    assert "| random | 0% | 0% |  |" in text
    assert "| Deals for each table | 2 |" in text
    assert "max_nodes = 40" in text
